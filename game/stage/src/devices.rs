//! The keyboard and the mouse, as plain events.

use std::collections::BTreeSet;

use glam::Vec2;

/// Something done with the keyboard or the mouse.
///
/// Keys are named by position, with the W3C's key codes (`KeyW`, `ShiftLeft`). The mouse adds `MouseLeft`,
/// `MouseRight`, `MouseMiddle`, `WheelUp` and `WheelDown`. The shortcut for pasting is `Paste`.
#[derive(Clone, Debug, PartialEq)]
#[non_exhaustive]
pub enum DeviceEvent {
    /// A key went down, or the system repeated it.
    Pressed(String),
    /// A key came up.
    Released(String),
    /// Text was typed.
    Typed(String),
    /// The clipboard held this text when [`Request::Paste`](crate::Request::Paste) asked for it.
    Pasted(String),
    /// The pointer moved to this point of the canvas.
    Pointed(Vec2),
    /// The window lost the keyboard, and will not hear of the keys that come up meanwhile.
    FocusLost,
}

/// What is held, and what has happened since the last frame.
#[derive(Debug, Default)]
pub(crate) struct Devices {
    held: BTreeSet<String>,
    presses: Vec<Press>,
    typed: String,
    pasted: bool,
    pointer: Option<Vec2>,
    pointer_moved: bool,
}

#[derive(Debug)]
struct Press {
    key: String,
    repeated: bool,
    pointer: Option<Vec2>,
}

impl Devices {
    pub(crate) fn handle(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::Pressed(key) => self.presses.push(Press {
                repeated: !self.held.insert(key.clone()),
                key,
                pointer: self.pointer,
            }),
            DeviceEvent::Released(key) => drop(self.held.remove(&key)),
            DeviceEvent::Typed(text) => self.typed.push_str(&text),
            DeviceEvent::Pasted(text) => (self.typed, self.pasted) = (text, true),
            DeviceEvent::Pointed(point) => (self.pointer, self.pointer_moved) = (Some(point), true),
            DeviceEvent::FocusLost => self.held.clear(),
        }
    }

    pub(crate) fn end_frame(&mut self) {
        self.presses.clear();
        self.typed.clear();
        (self.pasted, self.pointer_moved) = (false, false);
    }

    pub(crate) fn forget_presses_but(&mut self, key: &str) {
        self.presses.retain(|press| press.key == key);
    }

    pub(crate) fn holds(&self, key: &str) -> bool {
        self.held.contains(key)
    }

    /// The keys that went down in this frame, in order.
    pub(crate) fn presses(&self) -> impl Iterator<Item = &str> {
        self.pointed_presses().map(|(key, _)| key)
    }

    /// The same, each with where the pointer was. In a slow frame it has moved on by the end.
    pub(crate) fn pointed_presses(&self) -> impl Iterator<Item = (&str, Option<Vec2>)> {
        self.presses.iter().filter(|press| !press.repeated).map(|press| (press.key.as_str(), press.pointer))
    }

    /// The keys that went down, with the system's repeats of a held key.
    pub(crate) fn strokes(&self) -> impl Iterator<Item = &str> {
        self.presses.iter().map(|press| press.key.as_str())
    }

    pub(crate) fn pressed(&self, key: &str) -> bool {
        self.presses().any(|pressed| pressed == key)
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
        self.pointed_presses().find(|&(key, _)| key == "MouseLeft")?.1
    }
}
