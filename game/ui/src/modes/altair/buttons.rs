//! The HUD's buttons, each of which shows the key that does the same.

use glam::{Vec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect};

use crate::{
    config::Action,
    controls::{Controls, Hotspot},
    widgets,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum ButtonState {
    /// It would be refused. It can still be clicked, to be told why.
    Off,
    Ready,
    /// It is switched on.
    On,
}

impl ButtonState {
    pub(super) fn text(self) -> Colour {
        Colour::named(if self == Self::Off { "steel" } else { "white" })
    }
}

/// One player's buttons, as drawn so far in this frame.
pub(super) struct Buttons<'a> {
    keys: &'a Controls,
    pointer: Option<Vec2>,
    pub(super) hotspots: Vec<Hotspot>,
}

impl<'a> Buttons<'a> {
    pub(super) fn new(keys: &'a Controls, pointer: Option<Vec2>) -> Self {
        Self { keys, pointer, hotspots: Vec::new() }
    }

    /// Draws a button with its key at the left, and returns the room beside that.
    pub(super) fn add(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        action: Action,
        state: ButtonState,
    ) -> Rect {
        self.hotspots.push(Hotspot { area, action });
        let hovered = self.pointer.is_some_and(|pointer| area.contains(pointer.as_ivec2()));
        let (fill, rim) = match state {
            ButtonState::Off => ("night", "gunmetal"),
            ButtonState::Ready => ("gunmetal", "steel"),
            ButtonState::On => ("navy", "azure"),
        };
        canvas.boxed(area, fill, if hovered { "cyan" } else { rim });
        let key = self.keys.label(action);
        if let Some(key) = key {
            widgets::key_cap(canvas, key, ivec2(area.x + 4, area.centre().y - 6), Align::Left);
        }
        let indent = 8 + key.map_or(0, widgets::key_cap_width);
        Rect { x: area.x + indent, width: area.width - indent - 4, ..area }
    }
}
