//! Turns one player's keys, pointer, pad and touches into an input for each tick.

mod body;
mod cursor;
mod talking;
#[cfg(test)]
mod tests;
mod toggles;
mod touch;
mod wheel;

use std::collections::BTreeMap;

use glam::{IVec2, Vec2};
use tandem_render::{Rect, Viewport};
use tandem_sim::geometry::TileRect;
use tandem_sim::scene::{Hud, Scene};
use tandem_sim::{Button, Input, Mode, PlayerId};

use self::body::Body;
use self::cursor::Cursor;
use self::talking::Talking;
pub(crate) use self::touch::Fingers;
use crate::config::{Action, Bindings, HoldMode, Layout, ModeText, Settings, Steering};
use crate::devices::{Device, Devices, Key, KeyLabel, PlayerDevices, Stick};

/// A part of the HUD that does what a key does when it is clicked.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Hotspot {
    pub(crate) area: Rect,
    pub(crate) action: Action,
}

/// What the pointer can be over.
#[derive(Clone, Copy)]
pub(crate) struct PointerTargets<'a> {
    pub(crate) viewport: Viewport,
    /// Where the player is, in the world's pixels.
    pub(crate) focus: Vec2,
    /// The tiles that a cursor can be on.
    pub(crate) board: TileRect,
    pub(crate) hotspots: &'a [Hotspot],
}

impl PointerTargets<'_> {
    fn hotspot_at(&self, point: Vec2) -> Option<&Hotspot> {
        self.hotspots.iter().find(|hotspot| hotspot.area.contains(point.as_ivec2()))
    }
}

/// One player's controls.
#[derive(Debug)]
pub(crate) struct Controls {
    mode: Mode,
    /// Which of two players at this screen they belong to.
    shared_seat: Option<PlayerId>,
    /// Those of their part of the keyboard and of a pad, together.
    bindings: Bindings,
    /// Someone who attacks with a key has no hand on the mouse, so a pointer lying about must not aim for them.
    device: Device,
    labels: BTreeMap<Action, KeyLabel>,
    scheme: Scheme,
    talking: Talking,
    /// As the devices had counted them at the last frame.
    focus_losses: u32,
}

#[derive(Debug)]
enum Scheme {
    Body(Body),
    Cursor(Cursor),
}

impl Controls {
    /// They start on whichever device got the player through the menus.
    pub(crate) fn new(
        mode: Mode,
        shared_seat: Option<PlayerId>,
        settings: &Settings,
        devices: &Devices,
    ) -> Self {
        let (device, bindings, labels, talking) = Default::default();
        let (scheme, focus_losses) = (Scheme::Body(Body::default()), devices.focus_losses());
        let mut controls =
            Self { mode, shared_seat, bindings, device, labels, scheme, talking, focus_losses };
        controls.configure(settings, devices);
        let prefers_pad = shared_seat.is_some() || devices.in_use() == Device::Pad;
        if prefers_pad && devices.of_player(shared_seat).has_pad() {
            controls.device = Device::Pad;
        } else if devices.in_use() == Device::Touch && devices.of_player(shared_seat).has_touch() {
            controls.device = Device::Touch;
        } else if controls.has_mouse() {
            controls.device = Device::Mouse;
        }
        controls.relabel(devices);
        controls
    }

    pub(crate) fn configure(&mut self, settings: &Settings, devices: &Devices) {
        self.bindings = settings.controls.bindings(self.mode, Layout::of(self.shared_seat));
        for (action, keys) in settings.controls.bindings(self.mode, Layout::Pad).iter() {
            self.bindings.add(action, keys);
        }
        let has_touch = devices.of_player(self.shared_seat).has_touch();
        for (key, button) in ModeText::of(self.mode).touch_buttons().filter(|_| has_touch) {
            self.bindings.add(button.action, &[key]);
        }
        match (ModeText::of(self.mode).steering, &self.scheme) {
            (Steering::Body, Scheme::Cursor(_)) => self.scheme = Scheme::Body(Body::default()),
            (Steering::Cursor, Scheme::Body(_)) => self.scheme = Scheme::Cursor(Cursor::default()),
            _ => {}
        }
        let mode = self.mode;
        let toggles = |&action: &Action| settings.hold_mode(mode, action) == Some(HoldMode::Toggle);
        self.talking.toggles = settings.hold_mode(mode, Action::PING) == Some(HoldMode::Toggle);
        match &mut self.scheme {
            Scheme::Body(body) => {
                body.toggles.wanted = ModeText::of(mode).can_toggle.iter().copied().filter(toggles).collect();
            }
            Scheme::Cursor(cursor) => {
                let is_held =
                    settings.hold_mode(mode, Action::Button(Button::FastForward)) == Some(HoldMode::Hold);
                cursor.held_fast_forward =
                    is_held.then(|| cursor.held_fast_forward.take().unwrap_or_default());
                let stick = [Key::StickUp, Key::StickLeft, Key::StickDown, Key::StickRight];
                for (action, key) in Action::DIRECTIONS.into_iter().zip(stick) {
                    self.bindings.add(action, &[key]);
                }
                self.bindings.add(Action::Button(Button::Primary), has_touch.then_some(Key::Tap).as_slice());
            }
        }
        self.relabel(devices);
    }

    pub(crate) fn binds(&self, key: Key) -> bool {
        self.bindings.action_of(key).is_some()
    }

    fn has_mouse(&self) -> bool {
        [Key::MouseLeft, Key::MouseRight].into_iter().any(|key| self.bindings.action_of(key).is_some())
    }

    fn relabel(&mut self, devices: &Devices) {
        if self.device == Device::Touch {
            let buttons = ModeText::of(self.mode).touch_buttons();
            self.labels = buttons.map(|(_, button)| (button.action, KeyLabel::Text(&button.label))).collect();
            let tapped = self.bindings.action_of(Key::Tap);
            return self.labels.extend(tapped.map(|action| (action, KeyLabel::Text("2 taps"))));
        }
        let is_at_hand = |key: &&Key| {
            key.device() == self.device || (key.device(), self.device) == (Device::Keyboard, Device::Mouse)
        };
        let steers_by_stick = self.device == Device::Pad && matches!(self.scheme, Scheme::Body(_));
        let label = |(action, keys): (Action, &[Key])| {
            let stick =
                (steers_by_stick && action.direction() != IVec2::ZERO).then_some(KeyLabel::LEFT_STICK);
            Some((action, keys.iter().find(is_at_hand).map(|&key| devices.labels.of(key)).or(stick)?))
        };
        self.labels = self.bindings.iter().filter_map(label).collect();
    }

    pub(crate) fn device(&self) -> Device {
        self.device
    }

    /// Whether they point in a direction, and not at a tile.
    pub(crate) fn aims(&self) -> bool {
        matches!(self.scheme, Scheme::Body(_)) && ModeText::of(self.mode).aims
    }

    /// Which way the right stick points.
    pub(crate) fn stick_aim(&self, devices: &Devices) -> Option<Vec2> {
        devices.of_player(self.shared_seat).tilt(Stick::Right).filter(|_| self.aims() && !self.is_talking())
    }

    /// What marks the pointer, unless this player is not using it.
    pub(crate) fn pointer_picture(&self) -> Option<&'static str> {
        let picture = match self.scheme {
            Scheme::Body(_) => (self.aims() && !self.is_talking()).then_some("ui/crosshair"),
            Scheme::Cursor(_) => Some("ui/pointer"),
        };
        picture.filter(|_| self.device == Device::Mouse)
    }

    /// Takes in what the game has made of the toggles that depend on it.
    pub(crate) fn observe(&mut self, scene: &Scene) {
        match (&mut self.scheme, &scene.hud) {
            (Scheme::Body(body), Hud::Cuscuta(_)) => {
                let own = scene.sprites.iter().find(|sprite| sprite.id == scene.viewer.into());
                body.toggles.is_working = own.is_some_and(|own| own.pose == "revive" || own.gauge.is_some());
            }
            (Scheme::Cursor(Cursor { held_fast_forward: Some(fast), .. }), Hud::Altair(hud)) => {
                fast.is_asked =
                    hud.players.get(scene.viewer.index()).is_some_and(|own| own.asks_fast_forward);
            }
            _ => {}
        }
    }

    /// Takes in one frame's keys.
    pub(crate) fn read(&mut self, devices: &Devices, targets: PointerTargets) {
        let own = devices.of_player(self.shared_seat);
        let before = self.device;
        self.follow_device(own);
        if self.device != before || own.presses().next().is_some() {
            self.relabel(devices);
        }
        if std::mem::replace(&mut self.focus_losses, devices.focus_losses()) != self.focus_losses {
            self.rest();
        }
        let pointer = devices.pointer().filter(|_| self.device == Device::Mouse);
        let to_pointer = pointer.map(|pointer| targets.viewport.in_world(pointer) - targets.focus);
        let aim = self.stick_aim(devices).or(to_pointer).filter(|_| self.aims());
        match &mut self.scheme {
            Scheme::Body(body) => body.read(&self.bindings, own, aim, self.talking.is_open()),
            Scheme::Cursor(cursor) if self.talking.is_open() => cursor.stand_still(),
            Scheme::Cursor(cursor) => cursor.read(&self.bindings, own, targets, self.device),
        }
        self.read_wheel(own, targets, aim);
    }

    fn follow_device(&mut self, own: PlayerDevices) {
        if self.has_mouse() && own.devices.pointer_moved().is_some() {
            self.device = Device::Mouse;
        }
        if [Stick::Left, Stick::Right].into_iter().any(|stick| own.tilt(stick).is_some()) {
            self.device = Device::Pad;
        }
        if own.has_touch() && own.devices.in_use() == Device::Touch {
            self.device = Device::Touch;
        }
        for (key, _) in own.presses() {
            let Some(action) = self.bindings.action_of(key) else { continue };
            let does_the_mouses_work = match self.scheme {
                Scheme::Body(_) => action == Action::Button(Button::Primary),
                Scheme::Cursor(_) => action.direction() != IVec2::ZERO,
            };
            if (self.device, key.device()) != (Device::Mouse, Device::Keyboard) || does_the_mouses_work {
                self.device = key.device();
            }
        }
    }

    /// Lets go of everything, while a menu has the keys.
    pub(crate) fn rest(&mut self) {
        self.talking.wheel = None;
        match &mut self.scheme {
            Scheme::Body(body) => body.rest(&self.bindings),
            Scheme::Cursor(cursor) => cursor.rest(),
        }
    }

    /// The input for the next tick. Presses wait until this is called, so none is lost in a stall.
    pub(crate) fn take_input(&mut self) -> Input {
        self.talking.add_to(match &mut self.scheme {
            Scheme::Body(body) => body.take_input(),
            Scheme::Cursor(cursor) => cursor.take_input(),
        })
    }

    /// What prompts show for an action, on the device in use.
    pub(crate) fn label(&self, action: Action) -> Option<KeyLabel> {
        self.labels.get(&action).copied()
    }

    /// The same for a standing reminder, which a touch screen's button needs none of.
    pub(crate) fn key_label(&self, action: Action) -> Option<KeyLabel> {
        self.label(action).filter(|_| self.device != Device::Touch)
    }

    /// Those of several actions, with a stick only once.
    pub(crate) fn labels(&self, actions: &[Action]) -> Vec<KeyLabel> {
        // The left stick always steers, whether or not the D-pad does too.
        if self.device == Device::Pad && actions == Action::DIRECTIONS {
            return vec![KeyLabel::LEFT_STICK];
        }
        if self.device == Device::Touch && actions == Action::DIRECTIONS {
            return vec![KeyLabel::Text(if matches!(self.scheme, Scheme::Body(_)) {
                "Stick"
            } else {
                "Tap"
            })];
        }
        // What has no button of its own on a touch screen has one in the HUD.
        let in_hud =
            |action| ModeText::of(self.mode).given_title(action).filter(|_| self.device == Device::Touch);
        let label = |&action: &Action| self.label(action).or(in_hud(action).map(KeyLabel::Text));
        let mut labels: Vec<_> = actions.iter().filter_map(label).collect();
        labels.dedup();
        labels
    }

    /// What they aim or point with.
    pub(crate) fn aim_labels(&self) -> Vec<KeyLabel> {
        match self.device {
            Device::Mouse => vec![KeyLabel::Text("Mouse")],
            Device::Pad if self.aims() => vec![KeyLabel::RIGHT_STICK],
            Device::Pad | Device::Keyboard | Device::Touch => self.labels(&Action::DIRECTIONS),
        }
    }

    /// Whether it has been switched on by a press.
    pub(crate) fn has_toggled(&self, action: Action) -> bool {
        matches!(&self.scheme, Scheme::Body(body) if body.toggles.is_on(action))
    }

    pub(crate) fn wants_overview(&self) -> bool {
        matches!(&self.scheme, Scheme::Body(body) if body.is_on(Action::Overview))
    }
}
