//! Turns one player's keys and pointer into an input for each tick.

mod bindings;
mod body;
mod cursor;
mod latch;
#[cfg(test)]
mod tests;

pub(crate) use bindings::{Action, KeyNames, Layout};
use bindings::{Bindings, is_mouse};
use body::Body;
use cursor::Cursor;
use glam::{IVec2, Vec2};
use serde::Deserialize;
use tandem_sim::{Button, Input, Mode, geometry::TileRect};

use crate::{blurb::Blurb, canvas::Rect, devices::Devices, play::Pane};

/// What a mode's direction keys move.
#[derive(Clone, Copy, Debug, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Steering {
    Body,
    Cursor,
}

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
    bindings: &'static Bindings,
    /// Someone who attacks with a key has no hand on the mouse, so a pointer lying about must not aim for them.
    on_mouse: bool,
    steered: Steered,
}

#[derive(Debug)]
enum Steered {
    Body(Body),
    Cursor(Cursor),
}

impl Hands {
    pub(crate) fn new(mode: Mode, layout: Layout) -> Self {
        let bindings = Bindings::of(mode, layout);
        let steered = match Blurb::of(mode).steering {
            Steering::Body => Steered::Body(Body::default()),
            Steering::Cursor => Steered::Cursor(Cursor::default()),
        };
        Self { bindings, on_mouse: bindings.has_mouse(), steered }
    }

    pub(crate) fn key_names(&self) -> KeyNames {
        KeyNames { bindings: self.bindings, on_mouse: self.on_mouse }
    }

    pub(crate) fn aims_with_mouse(&self) -> bool {
        self.on_mouse && matches!(self.steered, Steered::Body(_))
    }

    /// What marks the pointer, unless this player is not using it.
    pub(crate) fn pointer_picture(&self) -> Option<&'static str> {
        self.on_mouse.then_some(if self.aims_with_mouse() { "ui/crosshair" } else { "ui/pointer" })
    }

    /// Takes in one frame's keys.
    pub(crate) fn read(&mut self, devices: &Devices, around: Surroundings) {
        self.on_mouse |= self.bindings.has_mouse() && devices.pointer_moved().is_some();
        for key in devices.presses() {
            let Some(action) = self.bindings.action_of(key) else { continue };
            let does_the_mouses_work = match self.steered {
                Steered::Body(_) => action == Action::Button(Button::Primary),
                Steered::Cursor(_) => action.direction() != IVec2::ZERO,
            };
            self.on_mouse = is_mouse(key) || (self.on_mouse && !does_the_mouses_work);
        }
        match &mut self.steered {
            Steered::Body(body) => {
                let pointer = devices.pointer().filter(|_| self.on_mouse);
                body.read(
                    self.bindings,
                    devices,
                    pointer.map(|pointer| around.pane.in_world(pointer) - around.focus),
                );
            }
            Steered::Cursor(cursor) => cursor.read(self.bindings, devices, around, self.on_mouse),
        }
    }

    /// Lets go of everything, while a menu has the keys.
    pub(crate) fn rest(&mut self) {
        match &mut self.steered {
            Steered::Body(body) => body.rest(),
            Steered::Cursor(cursor) => cursor.rest(),
        }
    }

    pub(crate) fn tap(&mut self, button: Button) {
        match &mut self.steered {
            Steered::Body(body) => body.tap(Action::Button(button)),
            Steered::Cursor(cursor) => cursor.tap(Action::Button(button), None),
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
