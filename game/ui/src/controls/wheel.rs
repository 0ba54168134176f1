//! The wheel of phrases: when the Ping key opens it, what is chosen on it, and when that is said.

mod layout;

use glam::{IVec2, Vec2};
use tandem_sim::geometry::Tile;
use tandem_sim::{Button, Phrase};

pub(super) use self::layout::WheelLayout;
use crate::config::{Action, Bindings, ModeText};
use crate::devices::{Key, PlayerDevices, Stick};

/// A press that is shorter than this is a ping.
const TAP_TICKS: u32 = 14;
/// A pointer or a thumb has to move this far before it chooses.
const SLIDE_PIXELS: f32 = 12.0;
/// A stick chooses from this tilt on, once it is this far from how it was tilted as the wheel opened.
const TILT: f32 = 0.5;
/// A stick that springs back a moment before the key comes up still means what it chose.
const SPRING_TICKS: u32 = 20;

/// What a player was pointing at.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Pointing {
    pub(super) aim: Option<Vec2>,
    pub(super) tile: Option<Tile>,
}

/// What letting go of the key comes to.
#[derive(Clone, Copy, Debug)]
pub(super) enum Signal {
    Ping,
    Say(Phrase),
}

/// One use of the wheel, from the press of its key.
#[derive(Debug)]
pub(super) struct Wheel {
    pub(super) pointing: Pointing,
    pub(super) layout: WheelLayout,
    /// Which way from the middle the choice lies.
    way: IVec2,
    /// That which is holding it open. With none, it has been toggled open.
    key: Option<Key>,
    /// Whether the release of `key` leaves it open.
    stays_open: bool,
    toggles: bool,
    /// Until it opens.
    tap_ticks_left: u32,
    /// The pointer and each stick as they were when it opened, for as long as they have stayed so.
    resting_pointer: Option<Vec2>,
    resting_sticks: [Option<Vec2>; 3],
    /// Until the choice of a stick that has been let go lapses.
    spring_ticks_left: Option<u32>,
}

impl Wheel {
    pub(super) fn new(
        key: Key,
        toggles: bool,
        pointing: Pointing,
        layout: WheelLayout,
        own: PlayerDevices,
    ) -> Self {
        Self {
            pointing,
            layout,
            way: IVec2::ZERO,
            key: Some(key),
            stays_open: toggles,
            toggles,
            tap_ticks_left: if ModeText::of(layout.mode).pings && !toggles { TAP_TICKS } else { 0 },
            resting_pointer: own.devices.pointer(),
            resting_sticks: sticks(own).map(Some),
            spring_ticks_left: None,
        }
    }

    pub(super) fn is_open(&self) -> bool {
        self.tap_ticks_left == 0
    }

    pub(super) fn choice(&self) -> Option<Phrase> {
        self.layout.phrase_towards(self.way)
    }

    /// Whether closing it now would be a ping.
    pub(super) fn would_ping(&self) -> bool {
        ModeText::of(self.layout.mode).pings && self.way == IVec2::ZERO && (self.toggles || !self.is_open())
    }

    pub(super) fn signal(&self) -> Option<Signal> {
        self.choice().map(Signal::Say).or(self.would_ping().then_some(Signal::Ping))
    }

    pub(super) fn pass_a_tick(&mut self) {
        self.tap_ticks_left = self.tap_ticks_left.saturating_sub(1);
        self.spring_ticks_left = self.spring_ticks_left.map(|left| left.saturating_sub(1));
        if self.spring_ticks_left.take_if(|left| *left == 0).is_some() {
            self.way = IVec2::ZERO;
        }
    }

    /// Takes in a frame, with its `presses` since the one that began it. Returns whether it has closed.
    pub(super) fn read(&mut self, bindings: &Bindings, own: PlayerDevices, presses: &[Key]) -> bool {
        let slide = self.key.and_then(|key| own.devices.slide(key));
        if let Some(slide) =
            slide.filter(|slide| slide.length() > SLIDE_PIXELS || self.is_open() && !self.toggles)
        {
            (self.tap_ticks_left, self.way) = (0, layout::way_of(slide, SLIDE_PIXELS));
        }
        if !self.is_open() {
            (self.resting_pointer, self.resting_sticks) = (own.devices.pointer(), sticks(own).map(Some));
        } else {
            self.follow_pointer(own);
            self.follow_sticks(own);
            if presses.iter().any(|&key| self.press(key, bindings, own)) {
                return true;
            }
        }
        self.key.take_if(|key| !own.holds(*key)).is_some() && !std::mem::take(&mut self.stays_open)
    }

    /// Returns whether it closes the wheel.
    fn press(&mut self, key: Key, bindings: &Bindings, own: PlayerDevices) -> bool {
        let is_a_click = own.has_touch() && matches!(key, Key::MouseLeft | Key::Tap);
        match bindings.action_of(key) {
            // The sticks are keys too, in a mode with a cursor.
            _ if (Key::StickUp..=Key::RightStickRight).contains(&key) => {}
            Some(Action::PING) => self.key = self.key.or(Some(key)),
            _ if is_a_click => {
                self.way = own.devices.pointer().map_or(self.way, |point| self.layout.way_at(point));
                return true;
            }
            Some(Action::Button(Button::Primary)) => return true,
            // Steps, so that a corner needs no two keys at once and the middle can be come back to.
            Some(action) if action.direction() != IVec2::ZERO => {
                self.way = (self.way + action.direction()).clamp(IVec2::NEG_ONE, IVec2::ONE);
                self.spring_ticks_left = None;
            }
            Some(Action::Button(Button::Crouch)) | None => {}
            Some(_) => {
                (self.way, self.toggles) = (IVec2::ZERO, false);
                return true;
            }
        }
        false
    }

    fn follow_pointer(&mut self, own: PlayerDevices) {
        let Some(pointer) = own.devices.pointer_moved().filter(|_| own.has_touch()) else { return };
        self.resting_pointer.take_if(|resting| resting.distance(pointer) > SLIDE_PIXELS);
        if self.resting_pointer.is_none() {
            self.way = self.layout.way_at(pointer);
        }
    }

    fn follow_sticks(&mut self, own: PlayerDevices) {
        for (tilt, resting) in sticks(own).into_iter().zip(&mut self.resting_sticks) {
            resting.take_if(|resting| resting.distance(tilt) > TILT);
            if resting.is_none() && tilt.length() > TILT {
                self.way = layout::way_of(tilt, TILT);
                self.spring_ticks_left = (!self.toggles).then_some(SPRING_TICKS);
            }
        }
    }
}

fn sticks(own: PlayerDevices) -> [Vec2; 3] {
    [own.tilt(Stick::Left), own.tilt(Stick::Right), own.touch_tilt()].map(Option::unwrap_or_default)
}
