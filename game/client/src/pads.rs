//! Passes the gamepads' events to the stage.

use bevy::prelude::*;
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs};
use tandem_stage::{DeviceEvent, PadEvent, PadId, Stick};

use crate::{Frame, Staged, devices};

pub(crate) fn plugin(app: &mut App) {
    match Gilrs::new() {
        Ok(gilrs) => {
            let mut stage = app.world_mut().resource_mut::<Staged>();
            gilrs
                .gamepads()
                .for_each(|(id, _)| stage.handle(DeviceEvent::Pad(PadId(id.into()), PadEvent::Connected)));
            app.insert_non_send(gilrs)
                .add_systems(Update, forward.in_set(Frame::Devices).before(devices::forward));
        }
        Err(error) => info!("There will be no gamepads: {error}"),
    }
}

fn forward(mut gilrs: NonSendMut<Gilrs>, window: Single<&Window>, mut stage: ResMut<Staged>) {
    while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
        let event = match event {
            EventType::Connected => Some(PadEvent::Connected),
            EventType::Disconnected => Some(PadEvent::Disconnected),
            // A pad is heard by every program at once, and is meant for the one in front.
            _ if !window.focused => None,
            EventType::ButtonPressed(button, _) => name_of(button).map(PadEvent::Pressed),
            EventType::ButtonReleased(button, _) => name_of(button).map(PadEvent::Released),
            EventType::AxisChanged(axis, ..) => movement(&gilrs.gamepad(id), axis),
            _ => None,
        };
        if let Some(event) = event {
            stage.handle(DeviceEvent::Pad(PadId(id.into()), event));
        }
    }
}

fn movement(pad: &Gamepad, axis: Axis) -> Option<PadEvent> {
    let (stick, across, up) = match axis {
        Axis::LeftStickX | Axis::LeftStickY => (Stick::Left, Axis::LeftStickX, Axis::LeftStickY),
        Axis::RightStickX | Axis::RightStickY => (Stick::Right, Axis::RightStickX, Axis::RightStickY),
        _ => return None,
    };
    Some(PadEvent::Moved(stick, Vec2::new(pad.value(across), -pad.value(up))))
}

fn name_of(button: Button) -> Option<&'static str> {
    Some(match button {
        Button::South => "PadSouth",
        Button::East => "PadEast",
        Button::West => "PadWest",
        Button::North => "PadNorth",
        Button::DPadUp => "PadUp",
        Button::DPadLeft => "PadLeft",
        Button::DPadDown => "PadDown",
        Button::DPadRight => "PadRight",
        Button::LeftTrigger => "PadLeftBumper",
        Button::RightTrigger => "PadRightBumper",
        Button::LeftTrigger2 => "PadLeftTrigger",
        Button::RightTrigger2 => "PadRightTrigger",
        Button::LeftThumb => "PadLeftStick",
        Button::RightThumb => "PadRightStick",
        Button::Select => "PadSelect",
        Button::Start => "PadStart",
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}
