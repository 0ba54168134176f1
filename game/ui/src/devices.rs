//! The keyboard, the mouse, the gamepads and a touch screen, as plain events.

mod chords;
mod key;
mod labels;
mod pads;

use std::collections::{BTreeSet, VecDeque};

use glam::Vec2;
use tandem_sim::PlayerId;

use self::pads::Pads;
pub(crate) use chords::Chords;
pub use chords::{Keystroke, Modifiers};
pub use key::Key;
pub(crate) use key::{Device, Nav};
pub(crate) use labels::{KeyLabel, KeyLabels, Keyboard};
pub use pads::{PadEvent, PadId, Stick};

/// A pad has no system to repeat a held direction, so that is done here: after the first time, at the second.
const PAD_REPEAT_SECONDS: [f32; 2] = [0.4, 0.09];

/// Something done with a device.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum DeviceEvent {
    /// A key of the keyboard went down. The UI makes presses, labels, text and shortcuts of it.
    Keystroke(Keystroke),
    /// A key went down, or the system repeated it.
    Pressed(Key),
    /// A key came up.
    Released(Key),
    /// The system's layout has this character on this key.
    Labelled(Key, char),
    /// Text was typed.
    Typed(String),
    /// The clipboard held this text when [`Request::Paste`](crate::Request::Paste) asked for it.
    Pasted(String),
    /// The device's own field, over the [`TextField`](crate::TextField), now holds this.
    Edited(String),
    /// A finger did something. The UI makes taps, presses and a stick of it.
    Touch(Touch),
    /// A finger clicked at this point of the canvas.
    Tapped(Vec2),
    /// The stick on the screen leans this way, by up to 1.
    Tilted(Vec2),
    /// The finger on this button of the screen is now this far from where it came down.
    Slid(Key, Vec2),
    /// The pointer moved to this point of the canvas.
    PointerMoved(Vec2),
    /// Something happened on a gamepad.
    Pad(PadId, PadEvent),
    /// The window lost the keyboard, and will not hear of the keys that come up meanwhile.
    FocusLost,
}

/// A change in one finger on the screen.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Touch {
    /// Tells it from the others that are down.
    pub finger: i32,
    /// What it has done.
    pub phase: TouchPhase,
    /// Where it is on the canvas, or beside it.
    pub point: Vec2,
}

/// What a finger can do.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum TouchPhase {
    /// It has come down.
    Began,
    /// It has slid.
    Moved,
    /// It has been lifted.
    Ended,
    /// The system has taken it for a gesture of its own.
    Cancelled,
}

impl DeviceEvent {
    /// A key going down and coming up.
    pub fn tap(key: Key) -> [Self; 2] {
        [Self::Pressed(key), Self::Released(key)]
    }
}

/// What is held, and what has happened since the last frame.
#[derive(Debug, Default)]
pub(crate) struct Devices {
    /// Events that have yet to reach the screen.
    queue: VecDeque<DeviceEvent>,
    held: BTreeSet<(Option<PadId>, Key)>,
    presses: Vec<Press>,
    /// The key pressed last, which is the only one that repeats, and the time until a pad's does.
    repeating: Option<(Option<PadId>, Key, f32)>,
    typed: String,
    pasted: bool,
    edited: Option<String>,
    pointer: Option<Vec2>,
    pointer_moved: bool,
    pads: Pads,
    touch_tilt: Vec2,
    slide: Option<(Key, Vec2)>,
    /// How often the window has lost the keyboard.
    focus_losses: u32,
    /// The first that is down: which it is, where it came down, and where it is.
    finger: Option<(i32, Vec2, Vec2)>,
    in_use: Device,
    pub(crate) labels: KeyLabels,
}

#[derive(Debug)]
struct Press {
    pad: Option<PadId>,
    key: Key,
    repeated: bool,
    pointer: Option<Vec2>,
}

impl Devices {
    pub(crate) fn enqueue(&mut self, event: DeviceEvent) {
        self.queue.push_back(event);
    }

    /// Delivers events up to the first that presses a key, and the text that the key types. A slow frame can bring
    /// "down, choose, down" at once, where the last is meant for a page that is not open yet.
    pub(crate) fn deliver_one_press(&mut self) {
        while (self.presses().next().is_none() || matches!(self.queue.front(), Some(DeviceEvent::Typed(_))))
            && let Some(event) = self.queue.pop_front()
        {
            self.handle(event);
        }
    }

    pub(crate) fn deliver_all(&mut self) {
        std::mem::take(&mut self.queue).into_iter().for_each(|event| self.handle(event));
    }

    pub(crate) fn handle(&mut self, event: DeviceEvent) {
        match event {
            // It depends on the screen, so the UI has resolved it.
            DeviceEvent::Keystroke(_) => {}
            DeviceEvent::Pressed(key) => self.press(None, key),
            DeviceEvent::Released(key) => _ = self.held.remove(&(None, key)),
            DeviceEvent::Labelled(key, character) => self.labels.learn(key, character),
            // Enter and Tab type characters too.
            DeviceEvent::Typed(text) => self.typed.extend(text.chars().filter(|it| !it.is_control())),
            DeviceEvent::Pasted(text) => (self.typed, self.pasted) = (text, true),
            DeviceEvent::Edited(text) => self.edited = Some(text),
            DeviceEvent::Touch(touch) => self.handle_touch(touch),
            DeviceEvent::Tapped(point) => {
                self.pointer = Some(point);
                DeviceEvent::tap(Key::Tap).into_iter().for_each(|event| self.handle(event));
            }
            DeviceEvent::Tilted(tilt) => self.touch_tilt = tilt,
            DeviceEvent::Slid(key, offset) => self.slide = Some((key, offset)),
            DeviceEvent::PointerMoved(point) => {
                (self.pointer, self.pointer_moved, self.in_use) = (Some(point), true, Device::Mouse);
            }
            DeviceEvent::Pad(pad, event) => self.handle_pad(pad, event),
            DeviceEvent::FocusLost => {
                self.held.clear();
                self.focus_losses = self.focus_losses.wrapping_add(1);
                self.pads.centre_sticks();
                (self.touch_tilt, self.finger) = (Vec2::ZERO, None);
            }
        }
    }

    fn handle_touch(&mut self, Touch { finger, phase, point }: Touch) {
        self.in_use = Device::Touch;
        self.finger = match (self.finger, phase) {
            (Some((first, ..)), _) if first != finger => self.finger,
            (_, TouchPhase::Began) => Some((finger, point, point)),
            (Some((_, start, _)), TouchPhase::Moved) => Some((finger, start, point)),
            _ => None,
        };
    }

    fn handle_pad(&mut self, pad: PadId, event: PadEvent) {
        self.pads.handle(pad, event);
        match event {
            PadEvent::Pressed(button) => self.press(Some(pad), button),
            PadEvent::Released(button) => drop(self.held.remove(&(Some(pad), button))),
            PadEvent::Disconnected => self.held.retain(|&(holder, _)| holder != Some(pad)),
            PadEvent::Moved(stick, tilt) => {
                for (key, way) in pads::keys_of(stick) {
                    let was_down = self.held.contains(&(Some(pad), key));
                    if !pads::leans(stick, tilt, way, was_down) {
                        self.held.remove(&(Some(pad), key));
                    } else if !was_down {
                        self.press(Some(pad), key);
                    }
                }
            }
            PadEvent::Connected => {}
        }
    }

    fn press(&mut self, pad: Option<PadId>, key: Key) {
        let repeated = !self.held.insert((pad, key));
        if !repeated {
            self.slide.take_if(|(slid, _)| *slid == key);
            self.repeating = Some((pad, key, PAD_REPEAT_SECONDS[0]));
        }
        if self.repeating.as_ref().is_some_and(|(_, last, _)| *last == key) {
            self.in_use = key.device();
            self.presses.push(Press { pad, key, repeated, pointer: self.pointer });
        }
    }

    /// Repeats what is held on a pad.
    pub(crate) fn advance(&mut self, seconds: f32) {
        let Some((pad @ Some(_), key, ref mut wait)) = self.repeating else { return };
        *wait -= seconds;
        if *wait <= 0.0 && self.held.contains(&(pad, key)) {
            *wait = PAD_REPEAT_SECONDS[1];
            self.presses.push(Press { pad, key, repeated: true, pointer: None });
        }
    }

    /// A key that is still held from play would otherwise run a new screen's focus round and round.
    pub(crate) fn stop_repeating(&mut self) {
        self.repeating = None;
    }

    pub(crate) fn end_frame(&mut self) {
        self.presses.clear();
        self.typed.clear();
        (self.pasted, self.pointer_moved, self.edited) = (false, false, None);
    }

    /// What one of two players at this screen has of the devices, or with `None` a lone player.
    pub(crate) fn of_player(&self, shared_seat: Option<PlayerId>) -> PlayerDevices<'_> {
        PlayerDevices { devices: self, shared_seat }
    }

    pub(crate) fn holds(&self, key: Key) -> bool {
        self.of_player(None).holds(key)
    }

    /// The keys that went down in this frame, in order.
    pub(crate) fn presses(&self) -> impl Iterator<Item = Key> {
        self.of_player(None).presses().map(|(key, _)| key)
    }

    /// The keys that went down, with the repeats of a held key.
    pub(crate) fn strokes(&self) -> impl Iterator<Item = Key> {
        self.presses.iter().map(|press| press.key)
    }

    pub(crate) fn pressed(&self, key: Key) -> bool {
        self.presses().any(|pressed| pressed == key)
    }

    pub(crate) fn asks(&self, nav: Nav) -> bool {
        self.presses().any(|key| nav.is_asked_by(key))
    }

    /// The device that was touched last.
    pub(crate) fn in_use(&self) -> Device {
        self.in_use
    }

    /// The label of the first of `keys` that is on a pad if one is in use, and otherwise of the first that is not.
    /// Someone who plays by touch has no keys.
    pub(crate) fn label_of(&self, keys: &[Key]) -> KeyLabel {
        let key = keys.iter().find(|key| (key.device() == Device::Pad) == (self.in_use == Device::Pad));
        key.filter(|_| self.in_use != Device::Touch).map_or(KeyLabel::NONE, |&key| self.labels.of(key))
    }

    pub(crate) fn typed(&self) -> &str {
        &self.typed
    }

    /// Whether what was typed came from the clipboard.
    pub(crate) fn pasted(&self) -> bool {
        self.pasted
    }

    pub(crate) fn edited(&self) -> Option<&str> {
        self.edited.as_deref()
    }

    pub(crate) fn pointer(&self) -> Option<Vec2> {
        self.pointer
    }

    /// Where the pointer is, if it moved in this frame.
    pub(crate) fn pointer_moved(&self) -> Option<Vec2> {
        self.pointer.filter(|_| self.pointer_moved)
    }

    /// Where the first finger on the screen came down, and where it is.
    pub(crate) fn finger(&self) -> Option<(Vec2, Vec2)> {
        self.finger.map(|(_, start, point)| (start, point))
    }

    /// How far the finger that last pressed this button of the screen has slid.
    pub(crate) fn slide(&self, key: Key) -> Option<Vec2> {
        self.slide.filter(|&(slid, _)| slid == key).map(|(_, offset)| offset)
    }

    /// It changes whenever the window loses the keyboard.
    pub(crate) fn focus_losses(&self) -> u32 {
        self.focus_losses
    }

    /// Where the left button was clicked, or a finger tapped, in this frame.
    pub(crate) fn click(&self) -> Option<Vec2> {
        self.of_player(None).presses().find(|&(key, _)| matches!(key, Key::MouseLeft | Key::Tap))?.1
    }
}

/// The keyboard and the mouse, and the pads that are one player's.
#[derive(Clone, Copy)]
pub(crate) struct PlayerDevices<'a> {
    pub(crate) devices: &'a Devices,
    shared_seat: Option<PlayerId>,
}

impl<'a> PlayerDevices<'a> {
    fn has(self, pad: Option<PadId>) -> bool {
        self.shared_seat.is_none() || pad.is_none_or(|pad| self.devices.pads.seat_of(pad) == self.shared_seat)
    }

    /// The screen is the first player's, as the mouse is.
    pub(crate) fn has_touch(self) -> bool {
        self.shared_seat != Some(PlayerId::Two)
    }

    /// How the stick on the screen is tilted, unless it is at rest.
    pub(crate) fn touch_tilt(self) -> Option<Vec2> {
        Some(self.devices.touch_tilt).filter(|tilt| self.has_touch() && tilt.length() > pads::DEAD_ZONE)
    }

    pub(crate) fn has_pad(self) -> bool {
        self.devices.pads.connected().any(|pad| self.has(Some(pad)))
    }

    pub(crate) fn holds(self, key: Key) -> bool {
        self.devices.held.iter().any(|(pad, held)| *held == key && self.has(*pad))
    }

    /// The keys that went down in this frame, each with where the pointer was. In a slow frame it has moved on.
    pub(crate) fn presses(self) -> impl Iterator<Item = (Key, Option<Vec2>)> {
        let ours = self.devices.presses.iter().filter(move |press| !press.repeated && self.has(press.pad));
        ours.map(|press| (press.key, press.pointer))
    }

    /// How a stick is tilted, unless it is at rest. Down is positive.
    pub(crate) fn tilt(self, stick: Stick) -> Option<Vec2> {
        let pads = &self.devices.pads;
        pads.connected().filter(|&pad| self.has(Some(pad))).find_map(|pad| pads.tilt(pad, stick))
    }
}
