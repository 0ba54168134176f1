//! Passes the gamepads' events to the app.

use std::collections::BTreeSet;

use bevy::prelude::*;
use gilrs::{Axis, Button, EventType, Gamepad, Gilrs, MappingSource};
use tandem_ui::{DeviceEvent, Key, PadEvent, PadId, Stick};

use crate::{
    devices,
    shell::{Frame, Tandem},
};

/// The devices that are known to be gamepads.
///
/// gilrs lists anything with two axes and a button, which some keyboards, mice and wheels have. So a device that
/// is not a known model goes unheard until one of a gamepad's buttons is pressed on it.
#[derive(Resource, Default)]
struct Pads(BTreeSet<PadId>);

impl Pads {
    /// What the app is to hear of this event.
    fn admit(&mut self, pad: PadId, event: PadEvent) -> impl Iterator<Item = DeviceEvent> + use<> {
        let is_new = matches!(event, PadEvent::Connected | PadEvent::Pressed(_)) && self.0.insert(pad);
        let is_heard = match event {
            PadEvent::Connected => false,
            PadEvent::Disconnected => self.0.remove(&pad),
            _ => self.0.contains(&pad),
        };
        let events = is_new.then_some(PadEvent::Connected).into_iter().chain(is_heard.then_some(event));
        events.map(move |event| DeviceEvent::Pad(pad, event))
    }
}

fn is_known_model(pad: &Gamepad) -> bool {
    pad.mapping_source() == MappingSource::SdlMappings
}

pub(crate) fn plugin(app: &mut App) {
    match Gilrs::new() {
        Ok(gilrs) => {
            let mut tandem = app.world_mut().resource_mut::<Tandem>();
            let mut pads = Pads::default();
            for (id, _) in gilrs.gamepads().filter(|(_, pad)| is_known_model(pad)) {
                pads.admit(PadId(id.into()), PadEvent::Connected).for_each(|event| tandem.handle(event));
            }
            app.insert_non_send(gilrs)
                .insert_resource(pads)
                .add_systems(Update, forward.in_set(Frame::Devices).before(devices::forward));
        }
        Err(error) => info!("There will be no gamepads: {error}"),
    }
}

fn forward(
    mut gilrs: NonSendMut<Gilrs>,
    window: Single<&Window>,
    mut pads: ResMut<Pads>,
    mut tandem: ResMut<Tandem>,
) {
    while let Some(gilrs::Event { id, event, .. }) = gilrs.next_event() {
        let event = match event {
            EventType::Connected => is_known_model(&gilrs.gamepad(id)).then_some(PadEvent::Connected),
            EventType::Disconnected => Some(PadEvent::Disconnected),
            // A pad is heard by every program at once, and is meant for the one in front.
            _ if !window.focused => None,
            EventType::ButtonPressed(button, _) => key_of(button).map(PadEvent::Pressed),
            EventType::ButtonReleased(button, _) => key_of(button).map(PadEvent::Released),
            EventType::AxisChanged(axis, ..) => movement(&gilrs.gamepad(id), axis),
            _ => None,
        };
        if let Some(event) = event {
            pads.admit(PadId(id.into()), event).for_each(|event| tandem.handle(event));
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

fn key_of(button: Button) -> Option<Key> {
    Some(match button {
        Button::South => Key::PadSouth,
        Button::East => Key::PadEast,
        Button::West => Key::PadWest,
        Button::North => Key::PadNorth,
        Button::DPadUp => Key::PadUp,
        Button::DPadLeft => Key::PadLeft,
        Button::DPadDown => Key::PadDown,
        Button::DPadRight => Key::PadRight,
        Button::LeftTrigger => Key::PadLeftBumper,
        Button::RightTrigger => Key::PadRightBumper,
        Button::LeftTrigger2 => Key::PadLeftTrigger,
        Button::RightTrigger2 => Key::PadRightTrigger,
        Button::LeftThumb => Key::PadLeftStick,
        Button::RightThumb => Key::PadRightStick,
        Button::Select => Key::PadSelect,
        Button::Start => Key::PadStart,
        Button::C | Button::Z | Button::Mode | Button::Unknown => return None,
    })
}

#[cfg(test)]
mod tests {
    use PadEvent::{Connected, Disconnected, Moved, Pressed};

    use super::*;

    const TILT: PadEvent = Moved(Stick::Left, Vec2::NEG_ONE);

    fn assert_heard(events: &[PadEvent], expected: &[PadEvent]) {
        let mut pads = Pads::default();
        let heard: Vec<_> = events.iter().flat_map(|&event| pads.admit(PadId(3), event)).collect();
        assert_eq!(heard, Vec::from_iter(expected.iter().map(|&event| DeviceEvent::Pad(PadId(3), event))));
    }

    #[test]
    fn a_device_that_only_has_axes_takes_no_seat_and_pauses_nothing() {
        assert_heard(&[TILT, Disconnected], &[]);
    }

    #[test]
    fn a_known_model_is_a_pad_at_once_and_any_other_from_its_first_button() {
        let press = Pressed(Key::PadSouth);
        assert_heard(&[Connected, TILT, Connected, press], &[Connected, TILT, press]);
        assert_heard(&[TILT, press, TILT, Disconnected, TILT], &[Connected, press, TILT, Disconnected]);
    }
}
