//! Passes the window's keyboard and mouse events to the stage, in the order in which they came.
//!
//! They are winit's own, since Bevy's leave out which modifiers the desktop takes to be down.

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use tandem_ui::{DeviceEvent, Keystroke, Modifiers};
use winit::{
    event::{KeyEvent, MouseScrollDelta, WindowEvent},
    keyboard::{Key, ModifiersState, NamedKey, PhysicalKey},
};

use crate::{Frame, Staged, display::Placement};

/// A trackpad scrolls by pixels, in dozens of events to a swipe.
const PIXELS_PER_NOTCH: f32 = 120.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, forward.in_set(Frame::Devices));
}

pub(crate) fn forward(
    mut events: MessageReader<RawWinitWindowEvent>,
    window: Single<&Window>,
    mut stage: ResMut<Staged>,
    mut keyboard: Local<Keyboard>,
    mut notches: Local<f32>,
) {
    for RawWinitWindowEvent { event, .. } in events.read() {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => keyboard.modifiers = modifiers.state(),
            // The synthetic ones are keys that were pressed for another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                stage.handle(keyboard.translate(event));
            }
            WindowEvent::MouseInput { button, state, .. } => {
                let change = if state.is_pressed() { DeviceEvent::Pressed } else { DeviceEvent::Released };
                stage.handle(change(format!("Mouse{button:?}")));
            }
            WindowEvent::MouseWheel { delta, .. } => {
                *notches += match delta {
                    MouseScrollDelta::LineDelta(_, lines) => *lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
                };
                if notches.abs() >= 1.0 {
                    let way = if std::mem::take(&mut *notches) > 0.0 { "WheelUp" } else { "WheelDown" };
                    DeviceEvent::tap(way).into_iter().for_each(|event| stage.handle(event));
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                let pixel = vec2(position.x as f32, position.y as f32);
                stage
                    .handle(DeviceEvent::Pointed(Placement::within(window.physical_size()).on_canvas(pixel)));
            }
            WindowEvent::Focused(false) => {
                *keyboard = Keyboard::default();
                stage.handle(DeviceEvent::FocusLost);
            }
            _ => {}
        }
    }
    stage.read_controls();
}

#[derive(Default)]
pub(crate) struct Keyboard {
    modifiers: ModifiersState,
    /// The key that is down as AltGr, which winit does not count among the modifiers.
    alt_graph: Option<PhysicalKey>,
}

impl Keyboard {
    fn translate(&mut self, event: &KeyEvent) -> DeviceEvent {
        // winit's names for keys are the W3C's, which the stage uses too.
        let key = match event.physical_key {
            PhysicalKey::Code(code) => format!("{code:?}"),
            PhysicalKey::Unidentified(code) => format!("{code:?}"),
        };
        if !event.state.is_pressed() {
            self.alt_graph.take_if(|held| *held == event.physical_key);
            return DeviceEvent::Released(key);
        }
        if event.logical_key == Key::Named(NamedKey::AltGraph) {
            self.alt_graph = Some(event.physical_key);
        }
        DeviceEvent::Struck(Keystroke {
            key,
            character: if let Key::Character(text) = &event.logical_key { text.parse().ok() } else { None },
            text: event.text.as_deref().unwrap_or_default().to_owned(),
            modifiers: self.held(),
            is_repeat: event.repeat,
        })
    }

    fn held(&self) -> Modifiers {
        let (is_command, is_alt) =
            (self.modifiers.control_key() || self.modifiers.super_key(), self.modifiers.alt_key());
        match (is_command, is_alt) {
            // These are their systems' ways of typing what AltGr types.
            (true, true) if cfg!(windows) => Modifiers::AltGraph,
            (false, true) if cfg!(target_os = "macos") => Modifiers::AltGraph,
            (true, _) => Modifiers::Command,
            (false, true) => Modifiers::Alt,
            _ if self.alt_graph.is_some() => Modifiers::AltGraph,
            _ if self.modifiers.shift_key() => Modifiers::Shift,
            _ => Modifiers::None,
        }
    }
}
