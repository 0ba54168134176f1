//! Passes the window's keyboard and mouse events to the stage, in the order in which they came.

use bevy::{
    input::{
        ButtonState,
        keyboard::{Key, KeyboardInput},
        mouse::MouseScrollUnit,
    },
    prelude::*,
    window::WindowEvent,
};
use tandem_stage::DeviceEvent;

use crate::{Frame, Staged, display::Placement};

/// A trackpad scrolls by pixels, in dozens of events to a swipe.
const PIXELS_PER_NOTCH: f32 = 120.0;
const COMMAND_KEYS: [KeyCode; 4] =
    [KeyCode::ControlLeft, KeyCode::ControlRight, KeyCode::SuperLeft, KeyCode::SuperRight];

pub(crate) fn plugin(app: &mut App) {
    app.add_systems(Update, forward.in_set(Frame::Devices));
}

pub(crate) fn forward(
    mut events: MessageReader<WindowEvent>,
    window: Single<&Window>,
    mut stage: ResMut<Staged>,
    mut command_key_down: Local<bool>,
    mut notches: Local<f32>,
) {
    for event in events.read() {
        match event {
            WindowEvent::KeyboardInput(input) => key(&mut stage, input, &mut command_key_down),
            WindowEvent::MouseButtonInput(input) => {
                stage.handle(change(format!("Mouse{:?}", input.button), input.state))
            }
            WindowEvent::MouseWheel(wheel) => {
                *notches +=
                    if wheel.unit == MouseScrollUnit::Line { wheel.y } else { wheel.y / PIXELS_PER_NOTCH };
                if notches.abs() >= 1.0 {
                    tap(
                        &mut stage,
                        if std::mem::take(&mut *notches) > 0.0 { "WheelUp" } else { "WheelDown" },
                    );
                }
            }
            WindowEvent::CursorMoved(moved) => {
                let placement = Placement::within(window.physical_size());
                stage.handle(DeviceEvent::Pointed(
                    placement.on_canvas(moved.position * window.scale_factor()),
                ));
            }
            WindowEvent::WindowFocused(focus) if !focus.focused => {
                *command_key_down = false;
                stage.handle(DeviceEvent::FocusLost);
            }
            _ => {}
        }
    }
    stage.read_controls();
}

fn key(stage: &mut Staged, input: &KeyboardInput, command_key_down: &mut bool) {
    // Bevy's names for keys are the W3C's, which the stage uses too.
    let name = format!("{:?}", input.key_code);
    if let Key::Character(text) = &input.logical_key
        && let Ok(character) = text.parse()
    {
        stage.handle(DeviceEvent::Labelled(name.clone(), character));
    }
    stage.handle(change(name, input.state));
    if COMMAND_KEYS.contains(&input.key_code) {
        *command_key_down = input.state.is_pressed();
    }
    match input.text.as_deref().filter(|_| input.state.is_pressed()) {
        Some("v" | "V") if *command_key_down => tap(stage, "Paste"),
        Some(text) => stage.handle(DeviceEvent::Typed(text.to_owned())),
        None => {}
    }
}

fn tap(stage: &mut Staged, key: &str) {
    for state in [ButtonState::Pressed, ButtonState::Released] {
        stage.handle(change(key.to_owned(), state));
    }
}

fn change(key: String, state: ButtonState) -> DeviceEvent {
    match state {
        ButtonState::Pressed => DeviceEvent::Pressed(key),
        ButtonState::Released => DeviceEvent::Released(key),
    }
}
