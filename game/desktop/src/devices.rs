//! Passes the window's keyboard and mouse events to the app, in the order in which they came.
//!
//! They are winit's own, since Bevy's leave out which modifiers the desktop takes to be down.

use bevy::{prelude::*, winit::RawWinitWindowEvent};
use tandem_ui::{DeviceEvent, Key, Keystroke, Modifiers, keyboard_keys};
use winit::{
    event::{KeyEvent, MouseButton, MouseScrollDelta, WindowEvent},
    keyboard::{self, KeyCode, ModifiersState, NamedKey, PhysicalKey},
};

use crate::{
    display::Placement,
    shell::{Frame, Tandem},
};

/// A trackpad scrolls by pixels, in dozens of events to a swipe.
const PIXELS_PER_NOTCH: f32 = 120.0;

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, forward.in_set(Frame::Devices));
}

pub(crate) fn forward(
    mut events: MessageReader<RawWinitWindowEvent>,
    window: Single<&Window>,
    mut tandem: ResMut<Tandem>,
    mut keyboard: Local<Keyboard>,
    mut notches: Local<f32>,
) {
    for RawWinitWindowEvent { event, .. } in events.read() {
        match event {
            WindowEvent::ModifiersChanged(modifiers) => keyboard.modifiers = modifiers.state(),
            // The synthetic ones are keys that were pressed for another window.
            WindowEvent::KeyboardInput { event, is_synthetic: false, .. } => {
                tandem.handle(keyboard.translate(event));
            }
            WindowEvent::MouseInput { button, state, .. } => {
                let change = if state.is_pressed() { DeviceEvent::Pressed } else { DeviceEvent::Released };
                tandem.handle(change(key_of_button(*button)));
            }
            WindowEvent::MouseWheel { delta, .. } => {
                *notches += match delta {
                    MouseScrollDelta::LineDelta(_, lines) => *lines,
                    MouseScrollDelta::PixelDelta(pixels) => pixels.y as f32 / PIXELS_PER_NOTCH,
                };
                if notches.abs() >= 1.0 {
                    let way = if std::mem::take(&mut *notches) > 0.0 { Key::WheelUp } else { Key::WheelDown };
                    DeviceEvent::tap(way).into_iter().for_each(|event| tandem.handle(event));
                }
            }
            WindowEvent::CursorMoved { position, .. } => {
                let pixel = vec2(position.x as f32, position.y as f32);
                tandem.handle(DeviceEvent::PointerMoved(
                    Placement::within(window.physical_size()).on_canvas(pixel),
                ));
            }
            WindowEvent::Focused(false) => {
                *keyboard = Keyboard::default();
                tandem.handle(DeviceEvent::FocusLost);
            }
            _ => {}
        }
    }
}

fn key_at(place: PhysicalKey) -> Key {
    macro_rules! by_name {
        ($($name:ident)+) => {
            match place {
                $(PhysicalKey::Code(KeyCode::$name) => Key::$name,)+
                _ => Key::Unidentified,
            }
        };
    }
    keyboard_keys!(by_name)
}

fn key_of_button(button: MouseButton) -> Key {
    match button {
        MouseButton::Left => Key::MouseLeft,
        MouseButton::Right => Key::MouseRight,
        MouseButton::Middle => Key::MouseMiddle,
        MouseButton::Back => Key::MouseBack,
        MouseButton::Forward => Key::MouseForward,
        MouseButton::Other(_) => Key::MouseOther,
    }
}

#[derive(Default)]
pub(crate) struct Keyboard {
    modifiers: ModifiersState,
    /// The key that is down as AltGr, which winit does not count among the modifiers.
    alt_graph: Option<PhysicalKey>,
}

impl Keyboard {
    fn translate(&mut self, event: &KeyEvent) -> DeviceEvent {
        let key = key_at(event.physical_key);
        if !event.state.is_pressed() {
            self.alt_graph.take_if(|held| *held == event.physical_key);
            return DeviceEvent::Released(key);
        }
        if event.logical_key == keyboard::Key::Named(NamedKey::AltGraph) {
            self.alt_graph = Some(event.physical_key);
        }
        DeviceEvent::Keystroke(Keystroke {
            key,
            character: if let keyboard::Key::Character(text) = &event.logical_key {
                text.parse().ok()
            } else {
                None
            },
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
