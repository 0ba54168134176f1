//! Turns one player's keys, pointer and pad into an input for each tick.

mod body;
mod cursor;
mod latch;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use body::Body;
use cursor::Cursor;
use glam::{IVec2, Vec2};
use tandem_sim::{Button, Input, Mode, PlayerId, geometry::TileRect};

use crate::{
    Settings, Stick,
    bindings::{Action, Bindings, Layout},
    blurb::{Blurb, Steering},
    canvas::Rect,
    devices::{Device, Devices, Key, Reach},
    pane::Pane,
};

/// The labels of a pad's sticks, which have pictures.
pub(crate) const STICKS: [&str; 2] = ["PadMove", "PadAim"];

/// A part of the HUD that does what a key does when it is clicked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hotspot {
    pub(crate) area: Rect,
    pub(crate) action: Action,
}

/// What the pointer can be over.
#[derive(Clone, Copy)]
pub(crate) struct Surroundings<'a> {
    pub(crate) pane: Pane,
    /// Where the player is, in the world's pixels.
    pub(crate) focus: Vec2,
    /// The tiles that a cursor can be on.
    pub(crate) board: TileRect,
    pub(crate) hotspots: &'a [Hotspot],
}

/// One player's hands.
#[derive(Debug)]
pub(crate) struct Hands {
    mode: Mode,
    /// Which of two players at this screen they belong to.
    sharer: Option<PlayerId>,
    /// Those of their part of the keyboard and of a pad, together.
    bindings: Bindings,
    /// Someone who attacks with a key has no hand on the mouse, so a pointer lying about must not aim for them.
    device: Device,
    labels: BTreeMap<Action, String>,
    wants_overview: bool,
    steered: Steered,
}

#[derive(Debug)]
enum Steered {
    Body(Body),
    Cursor(Cursor),
}

impl Hands {
    /// They start on whichever device got the player through the menus.
    pub(crate) fn new(mode: Mode, sharer: Option<PlayerId>, settings: &Settings, devices: &Devices) -> Self {
        let steered = match Blurb::of(mode).steering {
            Steering::Body => Steered::Body(Body::default()),
            Steering::Cursor => Steered::Cursor(Cursor::default()),
        };
        let (bindings, labels) = Default::default();
        let mut hands =
            Self { mode, sharer, bindings, device: Device::Keyboard, labels, wants_overview: false, steered };
        hands.configure(settings, devices);
        let prefers_pad = sharer.is_some() || devices.in_use() == Device::Pad;
        if prefers_pad && devices.within_reach_of(sharer).has_pad() {
            hands.device = Device::Pad;
        } else if hands.has_mouse() {
            hands.device = Device::Mouse;
        }
        hands.relabel(devices);
        hands
    }

    pub(crate) fn configure(&mut self, settings: &Settings, devices: &Devices) {
        self.bindings = settings.controls.bindings(self.mode, Layout::of(self.sharer));
        for (action, keys) in settings.controls.bindings(self.mode, Layout::Pad).iter() {
            self.bindings.add(action, keys);
        }
        match &mut self.steered {
            Steered::Body(body) => {
                let toggled = Blurb::of(self.mode).can_toggle.iter().copied();
                body.set_toggles(toggled.map(|button| (button, settings.toggles(button))).collect());
            }
            Steered::Cursor(_) => {
                for (action, key) in
                    Action::DIRECTIONS.into_iter().zip(["StickUp", "StickLeft", "StickDown", "StickRight"])
                {
                    self.bindings.add(action, &[Key(key)]);
                }
            }
        }
        self.relabel(devices);
    }

    fn has_mouse(&self) -> bool {
        self.bindings.action_of("MouseLeft").is_some() || self.bindings.action_of("MouseRight").is_some()
    }

    fn relabel(&mut self, devices: &Devices) {
        let is_at_hand = |key: &&Key| {
            key.device() == self.device || (key.device(), self.device) == (Device::Keyboard, Device::Mouse)
        };
        let label = |(action, keys): (Action, &[Key])| match (self.device, &self.steered) {
            (Device::Pad, Steered::Body(_))
                if action.direction() != IVec2::ZERO && !keys.iter().any(|key| is_at_hand(&key)) =>
            {
                Some((action, STICKS[0].into()))
            }
            _ => Some((action, devices.labels.of(keys.iter().find(is_at_hand)?.0))),
        };
        self.labels = self.bindings.iter().filter_map(label).collect();
    }

    pub(crate) fn key_names(&self) -> KeyNames<'_> {
        KeyNames(self)
    }

    pub(crate) fn device(&self) -> Device {
        self.device
    }

    /// Whether they point in a direction, and not at a tile.
    pub(crate) fn aims(&self) -> bool {
        matches!(self.steered, Steered::Body(_)) && Blurb::of(self.mode).aims
    }

    /// Which way the right stick points.
    pub(crate) fn stick_aim(&self, devices: &Devices) -> Option<Vec2> {
        devices.within_reach_of(self.sharer).tilt(Stick::Right).filter(|_| self.aims())
    }

    /// What marks the pointer, unless this player is not using it.
    pub(crate) fn pointer_picture(&self) -> Option<&'static str> {
        let picture = match self.steered {
            Steered::Body(_) => self.aims().then_some("ui/crosshair"),
            Steered::Cursor(_) => Some("ui/pointer"),
        };
        picture.filter(|_| self.device == Device::Mouse)
    }

    /// Takes in one frame's keys.
    pub(crate) fn read(&mut self, devices: &Devices, around: Surroundings) {
        let reach = devices.within_reach_of(self.sharer);
        let before = self.device;
        self.follow_device(reach);
        if self.device != before || reach.presses().next().is_some() {
            self.relabel(devices);
        }
        self.wants_overview = self.bindings.keys_of(Action::Overview).iter().any(|key| reach.holds(key.0));
        let pointer = devices.pointer().filter(|_| self.device == Device::Mouse);
        let aim =
            self.stick_aim(devices).or(pointer.map(|pointer| around.pane.in_world(pointer) - around.focus));
        let aim = aim.filter(|_| self.aims());
        match &mut self.steered {
            Steered::Body(body) => body.read(&self.bindings, reach, aim),
            Steered::Cursor(cursor) => {
                cursor.read(&self.bindings, reach, around, self.device == Device::Mouse)
            }
        }
    }

    fn follow_device(&mut self, reach: Reach) {
        if self.has_mouse() && reach.devices.pointer_moved().is_some() {
            self.device = Device::Mouse;
        }
        if [Stick::Left, Stick::Right].into_iter().any(|stick| reach.tilt(stick).is_some()) {
            self.device = Device::Pad;
        }
        for (key, _) in reach.presses() {
            let Some(action) = self.bindings.action_of(key) else { continue };
            let does_the_mouses_work = match self.steered {
                Steered::Body(_) => action == Action::Button(Button::Primary),
                Steered::Cursor(_) => action.direction() != IVec2::ZERO,
            };
            if (self.device, Device::of(key)) != (Device::Mouse, Device::Keyboard) || does_the_mouses_work {
                self.device = Device::of(key);
            }
        }
    }

    /// Lets go of everything, while a menu has the keys.
    pub(crate) fn rest(&mut self) {
        match &mut self.steered {
            Steered::Body(body) => body.rest(&self.bindings),
            Steered::Cursor(cursor) => cursor.rest(),
        }
    }

    /// The input for the next tick. Presses wait until this is called, so none is lost in a stall.
    pub(crate) fn take_input(&mut self) -> Input {
        match &mut self.steered {
            Steered::Body(body) => body.take_input(),
            Steered::Cursor(cursor) => cursor.take_input(),
        }
    }
}

/// What prompts call one player's keys, on the device that they are using.
#[derive(Clone, Copy)]
pub(crate) struct KeyNames<'a>(&'a Hands);

impl<'a> KeyNames<'a> {
    pub(crate) fn of(self, action: Action) -> Option<&'a str> {
        self.0.labels.get(&action).map(String::as_str)
    }

    /// Those of several actions, with a stick only once.
    pub(crate) fn of_all(self, actions: &[Action]) -> Vec<&'a str> {
        // The left stick always steers, whether or not the D-pad does too.
        if self.0.device == Device::Pad && actions == Action::DIRECTIONS {
            return vec![STICKS[0]];
        }
        let mut labels: Vec<_> = actions.iter().filter_map(|&action| self.of(action)).collect();
        labels.dedup();
        labels
    }

    /// What they aim or point with.
    pub(crate) fn aim(self) -> Vec<&'a str> {
        match self.0.device {
            Device::Mouse => vec!["Mouse"],
            Device::Pad if self.0.aims() => vec![STICKS[1]],
            Device::Pad | Device::Keyboard => self.of_all(&Action::DIRECTIONS),
        }
    }

    pub(crate) fn wants_overview(self) -> bool {
        self.0.wants_overview
    }
}
