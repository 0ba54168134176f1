//! Which gamepads are plugged in, whose they are, and how their sticks lean.

use std::collections::BTreeMap;

use glam::Vec2;
use tandem_sim::PlayerId;

use super::Key;

/// A worn stick rests this far from the middle.
pub(super) const DEAD_ZONE: f32 = 0.28;

/// Each stick is also four keys. The left one's are for menus and cursors.
pub(super) fn keys_of(stick: Stick) -> impl Iterator<Item = (Key, Vec2)> {
    let keys = match stick {
        Stick::Left => [Key::StickUp, Key::StickLeft, Key::StickDown, Key::StickRight],
        Stick::Right => [Key::RightStickUp, Key::RightStickLeft, Key::RightStickDown, Key::RightStickRight],
    };
    keys.into_iter().zip([Vec2::NEG_Y, Vec2::NEG_X, Vec2::Y, Vec2::X])
}

/// Whether a stick holds the key for `way`. It lets go later than it takes hold, so that it cannot chatter.
pub(super) fn leans(stick: Stick, tilt: Vec2, way: Vec2, was_down: bool) -> bool {
    let along = tilt.dot(way);
    match stick {
        _ if was_down => along > 0.35,
        Stick::Left => along > 0.6,
        // Its keys are orders, and a diagonal must not give two.
        Stick::Right => along > 0.6 && along > 1.5 * tilt.perp_dot(way).abs(),
    }
}

/// Tells one gamepad from the others.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct PadId(pub usize);

/// One of a gamepad's two sticks.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Stick {
    /// It moves.
    Left,
    /// It aims.
    Right,
}

/// Something that has happened on a gamepad.
#[derive(Clone, Copy, Debug, PartialEq)]
#[non_exhaustive]
pub enum PadEvent {
    /// It was plugged in.
    Connected,
    /// It was pulled out, or its battery is flat.
    Disconnected,
    /// A button, such as [`Key::PadSouth`], went down.
    Pressed(Key),
    /// A button came up.
    Released(Key),
    /// A stick now leans this way, by up to 1. Down is positive.
    Moved(Stick, Vec2),
}

#[derive(Debug, Default)]
pub(super) struct Pads {
    sticks: BTreeMap<PadId, [Vec2; 2]>,
    /// By seat. A pad keeps its seat when the other is pulled out.
    seats: [Option<PadId>; 2],
}

impl Pads {
    pub(super) fn handle(&mut self, pad: PadId, event: PadEvent) {
        if event == PadEvent::Disconnected {
            self.sticks.remove(&pad);
            return self.seats.iter_mut().for_each(|seat| _ = seat.take_if(|held| *held == pad));
        }
        let sticks = self.sticks.entry(pad).or_default();
        if let PadEvent::Moved(stick, tilt) = event {
            sticks[stick as usize] = tilt;
        }
        // The second seat comes first, since the first has the mouse.
        if self.seat_of(pad).is_none()
            && let Some(free) = self.seats.iter_mut().rfind(|seat| seat.is_none())
        {
            *free = Some(pad);
        }
    }

    pub(super) fn centre_sticks(&mut self) {
        self.sticks.values_mut().for_each(|sticks| *sticks = Default::default());
    }

    pub(super) fn connected(&self) -> impl Iterator<Item = PadId> {
        self.sticks.keys().copied()
    }

    /// The seat that it plays when two share the screen.
    pub(super) fn seat_of(&self, pad: PadId) -> Option<PlayerId> {
        PlayerId::BOTH.into_iter().find(|seat| self.seats[seat.index()] == Some(pad))
    }

    pub(super) fn tilt(&self, pad: PadId, stick: Stick) -> Option<Vec2> {
        Some(self.sticks.get(&pad)?[stick as usize]).filter(|tilt| tilt.length() > DEAD_ZONE)
    }
}
