//! The keyboard, the mouse and the gamepads, as plain events.

mod backlog;
mod chords;
mod keys;
mod nav;
mod pads;

use std::collections::BTreeSet;

pub(crate) use backlog::Backlog;
pub(crate) use chords::Chords;
pub use chords::{Keystroke, Modifiers};
use glam::Vec2;
pub(crate) use keys::{Device, Key, KeyLabels, Keyboard};
pub(crate) use nav::Nav;
use pads::Pads;
pub use pads::{PadEvent, PadId, Stick};
use tandem_sim::PlayerId;

/// A pad has no system to repeat a held direction, so that is done here: after the first time, at the second.
const PAD_REPEAT_SECONDS: [f32; 2] = [0.4, 0.09];

/// Something done with a device.
///
/// Keys are named by position, with the W3C's key codes (`KeyW`, `ShiftLeft`). The mouse adds `MouseLeft`,
/// `MouseRight`, `MouseMiddle`, `WheelUp` and `WheelDown`. Shortcuts are `Paste`, `Copy`, `Cut`,
/// `SelectAll` and `DeleteWord`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum DeviceEvent {
    /// A key of the keyboard went down. The stage makes presses, labels, text and shortcuts of it.
    Struck(Keystroke),
    /// A key went down, or the system repeated it.
    Pressed(String),
    /// A key came up.
    Released(String),
    /// The system's layout has this character on this key.
    Labelled(String, char),
    /// Text was typed.
    Typed(String),
    /// The clipboard held this text when [`Request::Paste`](crate::Request::Paste) asked for it.
    Pasted(String),
    /// The pointer moved to this point of the canvas.
    Pointed(Vec2),
    /// Something happened on a gamepad.
    Pad(PadId, PadEvent),
    /// The window lost the keyboard, and will not hear of the keys that come up meanwhile.
    FocusLost,
}

impl DeviceEvent {
    /// A key going down and coming up.
    pub fn tap(key: &str) -> [Self; 2] {
        [Self::Pressed(key.into()), Self::Released(key.into())]
    }
}

/// What is held, and what has happened since the last frame.
#[derive(Debug, Default)]
pub(crate) struct Devices {
    held: BTreeSet<(Option<PadId>, String)>,
    presses: Vec<Press>,
    /// The key pressed last, which is the only one that repeats, and the time until a pad's does.
    repeating: Option<(Option<PadId>, String, f32)>,
    typed: String,
    pasted: bool,
    pointer: Option<Vec2>,
    pointer_moved: bool,
    pads: Pads,
    in_use: Device,
    pub(crate) labels: KeyLabels,
}

#[derive(Debug)]
struct Press {
    pad: Option<PadId>,
    key: String,
    repeated: bool,
    pointer: Option<Vec2>,
}

impl Devices {
    pub(crate) fn handle(&mut self, event: DeviceEvent) {
        match event {
            // It depends on the screen, so the stage has resolved it.
            DeviceEvent::Struck(_) => {}
            DeviceEvent::Pressed(key) => self.press(None, key),
            DeviceEvent::Released(key) => drop(self.held.remove(&(None, key))),
            DeviceEvent::Labelled(key, character) => self.labels.learn(&key, character),
            // Enter and Tab type characters too.
            DeviceEvent::Typed(text) => self.typed.extend(text.chars().filter(|it| !it.is_control())),
            DeviceEvent::Pasted(text) => (self.typed, self.pasted) = (text, true),
            DeviceEvent::Pointed(point) => {
                (self.pointer, self.pointer_moved, self.in_use) = (Some(point), true, Device::Mouse);
            }
            DeviceEvent::Pad(pad, event) => self.handle_pad(pad, event),
            DeviceEvent::FocusLost => {
                self.held.clear();
                self.pads.centre_sticks();
            }
        }
    }

    fn handle_pad(&mut self, pad: PadId, event: PadEvent) {
        self.pads.handle(pad, event);
        match event {
            PadEvent::Pressed(button) => self.press(Some(pad), button.into()),
            PadEvent::Released(button) => drop(self.held.remove(&(Some(pad), button.into()))),
            PadEvent::Disconnected => self.held.retain(|&(holder, _)| holder != Some(pad)),
            PadEvent::Moved(Stick::Left, tilt) => {
                for (key, way) in pads::STICK_KEYS {
                    let was_down = self.held.contains(&(Some(pad), key.into()));
                    if !pads::leans(tilt, way, was_down) {
                        self.held.remove(&(Some(pad), key.into()));
                    } else if !was_down {
                        self.press(Some(pad), key.into());
                    }
                }
            }
            PadEvent::Connected | PadEvent::Moved(Stick::Right, _) => {}
        }
    }

    fn press(&mut self, pad: Option<PadId>, key: String) {
        let repeated = !self.held.insert((pad, key.clone()));
        if !repeated {
            self.repeating = Some((pad, key.clone(), PAD_REPEAT_SECONDS[0]));
        }
        if self.repeating.as_ref().is_some_and(|(_, last, _)| *last == key) {
            self.in_use = Device::of(&key);
            self.presses.push(Press { pad, key, repeated, pointer: self.pointer });
        }
    }

    /// Repeats what is held on a pad.
    pub(crate) fn advance(&mut self, seconds: f32) {
        let Some((pad @ Some(_), key, wait)) = &mut self.repeating else { return };
        *wait -= seconds;
        if *wait <= 0.0 && self.held.contains(&(*pad, key.clone())) {
            *wait = PAD_REPEAT_SECONDS[1];
            self.presses.push(Press { pad: *pad, key: key.clone(), repeated: true, pointer: None });
        }
    }

    /// A key that is still held from play would otherwise run a new screen's focus round and round.
    pub(crate) fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub(crate) fn end_frame(&mut self) {
        self.presses.clear();
        self.typed.clear();
        (self.pasted, self.pointer_moved) = (false, false);
    }

    /// What one of two players at this screen has of the devices, or with `None` a lone player.
    pub(crate) fn within_reach_of(&self, sharer: Option<PlayerId>) -> Reach<'_> {
        Reach { devices: self, sharer }
    }

    pub(crate) fn holds(&self, key: &str) -> bool {
        self.within_reach_of(None).holds(key)
    }

    /// The keys that went down in this frame, in order.
    pub(crate) fn presses(&self) -> impl Iterator<Item = &str> {
        self.within_reach_of(None).presses().map(|(key, _)| key)
    }

    /// The keys that went down, with the repeats of a held key.
    pub(crate) fn strokes(&self) -> impl Iterator<Item = &str> {
        self.presses.iter().map(|press| press.key.as_str())
    }

    pub(crate) fn pressed(&self, key: &str) -> bool {
        self.presses().any(|pressed| pressed == key)
    }

    pub(crate) fn asks(&self, nav: Nav) -> bool {
        self.presses().any(|key| nav.is_asked_by(key))
    }

    /// The device that was touched last.
    pub(crate) fn in_use(&self) -> Device {
        self.in_use
    }

    /// What to call whichever of a key and a pad's button is on the device in use.
    pub(crate) fn label_of(&self, [key, button]: [&str; 2]) -> String {
        self.labels.of(if self.in_use == Device::Pad { button } else { key })
    }

    /// The seat that a pad plays when two share the screen.
    pub(crate) fn seat_of(&self, pad: PadId) -> Option<PlayerId> {
        self.pads.seat_of(pad)
    }

    pub(crate) fn typed(&self) -> &str {
        &self.typed
    }

    /// Whether what was typed came from the clipboard.
    pub(crate) fn pasted(&self) -> bool {
        self.pasted
    }

    pub(crate) fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// Where the pointer is, if it moved in this frame.
    pub(crate) fn pointer_moved(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.pointer_moved)
    }

    /// Where the left button was clicked in this frame.
    pub(crate) fn click(&self) -> Option<Vec2> {
        self.within_reach_of(None).presses().find(|&(key, _)| key == "MouseLeft")?.1
    }
}

/// The keyboard and the mouse, and the pads that are one player's.
#[derive(Clone, Copy)]
pub(crate) struct Reach<'a> {
    pub(crate) devices: &'a Devices,
    sharer: Option<PlayerId>,
}

impl<'a> Reach<'a> {
    fn has(self, pad: Option<PadId>) -> bool {
        self.sharer.is_none() || pad.is_none_or(|pad| self.devices.seat_of(pad) == self.sharer)
    }

    pub(crate) fn has_pad(self) -> bool {
        self.devices.pads.connected().any(|pad| self.has(Some(pad)))
    }

    pub(crate) fn holds(self, key: &str) -> bool {
        self.devices.held.iter().any(|(pad, held)| held == key && self.has(*pad))
    }

    /// The keys that went down in this frame, each with where the pointer was. In a slow frame it has moved on.
    pub(crate) fn presses(self) -> impl Iterator<Item = (&'a str, Option<Vec2>)> {
        let ours = self.devices.presses.iter().filter(move |press| !press.repeated && self.has(press.pad));
        ours.map(|press| (press.key.as_str(), press.pointer))
    }

    /// How a stick is tilted, unless it is at rest. Down is positive.
    pub(crate) fn tilt(self, stick: Stick) -> Option<Vec2> {
        let pads = &self.devices.pads;
        pads.connected().filter(|&pad| self.has(Some(pad))).find_map(|pad| pads.tilt(pad, stick))
    }
}
