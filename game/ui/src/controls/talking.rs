//! One player's use of the wheel: from the press of its key to a ping, or to a phrase in an input.

use glam::{Vec2, ivec2};
use tandem_render::{Canvas, Colour, tile_at};
use tandem_sim::{Input, Phrase, PlayerId};

use super::body::angle_of;
use super::wheel::{Pointing, Signal, Wheel, WheelLayout};
use super::{Controls, PointerTargets, Scheme};
use crate::config::Action;
use crate::devices::{Device, Key, PlayerDevices};

#[derive(Debug, Default)]
pub(super) struct Talking {
    pub(super) toggles: bool,
    pub(super) wheel: Option<Wheel>,
    has_opened: bool,
    /// It waits for a tick on which the game will take it.
    unsaid: Option<(Phrase, Pointing)>,
    quiet_ticks_left: u32,
}

impl Talking {
    pub(super) fn is_open(&self) -> bool {
        self.wheel.as_ref().is_some_and(Wheel::is_open)
    }

    /// `input` with the phrase that is due. An order that is given at a tile keeps that tile, and so goes first.
    pub(super) fn add_to(&mut self, input: Input) -> Input {
        self.wheel.iter_mut().for_each(Wheel::pass_a_tick);
        self.has_opened |= self.is_open();
        self.quiet_ticks_left = self.quiet_ticks_left.saturating_sub(1);
        let is_an_order = input.cursor().is_some() && input.with_cursor(None) != Input::default();
        let is_due = self.quiet_ticks_left == 0 && !is_an_order;
        let Some((phrase, Pointing { aim, tile })) = self.unsaid.take_if(|_| is_due) else { return input };
        self.quiet_ticks_left = Phrase::INTERVAL.0;
        input.with_phrase(Some(phrase)).with_cursor(tile).with_aim(aim.map(angle_of).or(input.aim()))
    }
}

impl Controls {
    /// Takes in one frame's keys, after the body or the cursor has.
    pub(super) fn read_wheel(&mut self, own: PlayerDevices, targets: PointerTargets, aim: Option<Vec2>) {
        let mut presses = own.presses().map(|(key, _)| key);
        if self.talking.wheel.is_none() {
            let Some(key) = presses.find(|&key| self.bindings.action_of(key) == Some(Action::PING)) else {
                return;
            };
            self.talking.wheel = Some(self.new_wheel(key, own, targets, aim));
        }
        let presses: Vec<_> = presses.collect();
        let Some(wheel) = self.talking.wheel.take_if(|wheel| wheel.read(&self.bindings, own, &presses))
        else {
            return;
        };
        match (wheel.signal(), &mut self.scheme) {
            (Some(Signal::Say(phrase)), _) => self.talking.unsaid = Some((phrase, wheel.pointing)),
            (Some(Signal::Ping), Scheme::Body(body)) => body.ping(wheel.pointing.aim),
            (Some(Signal::Ping), Scheme::Cursor(cursor)) => cursor.order(Action::PING, wheel.pointing.tile),
            (None, _) => {}
        }
    }

    /// Under the pointer of somebody who is using it, and otherwise in the middle of their part of the screen.
    fn new_wheel(&self, key: Key, own: PlayerDevices, targets: PointerTargets, aim: Option<Vec2>) -> Wheel {
        let uses_pointer =
            key.device() == Device::Mouse || (self.device == Device::Mouse && self.has_mouse());
        let pointer = own.devices.pointer().filter(|_| uses_pointer);
        let tile = match &self.scheme {
            Scheme::Body(_) => {
                pointer.map(|point| tile_at(targets.viewport.in_world(point).floor().as_ivec2()))
            }
            Scheme::Cursor(cursor) => cursor.shown(),
        };
        let area = targets.viewport.area;
        let aside = match self.shared_seat.filter(|_| area == Canvas::BOUNDS) {
            Some(seat) => Canvas::WIDTH / if seat == PlayerId::One { -4 } else { 4 },
            None => 0,
        };
        let centre = pointer.map_or(area.centre() + ivec2(aside, 0), |point| point.as_ivec2());
        Wheel::new(
            key,
            self.talking.toggles,
            Pointing { aim, tile },
            WheelLayout::new(self.mode, centre),
            own,
        )
    }

    /// Whether the wheel is open, and has the keys.
    pub(crate) fn is_talking(&self) -> bool {
        self.talking.is_open()
    }

    /// How to open the wheel, until it has been opened.
    pub(crate) fn talking_hint(&self) -> Option<&'static str> {
        let hint = if self.talking.toggles { "Press to talk" } else { "Hold to talk" };
        (!self.talking.has_opened).then_some(hint)
    }

    pub(crate) fn draw_wheel(&self, canvas: &mut Canvas, colour: Colour) {
        if let Some(wheel) = self.talking.wheel.as_ref().filter(|wheel| wheel.is_open()) {
            wheel.layout.draw(
                canvas,
                wheel.choice(),
                if wheel.would_ping() { "Ping" } else { "Cancel" },
                colour,
            );
        }
    }
}
