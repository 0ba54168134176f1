//! The HUD's buttons, each of which shows the key that does the same.

use glam::{Vec2, ivec2};

use crate::{
    art::Colour,
    bindings::Action,
    canvas::{Canvas, Rect},
    controls::{Hotspot, KeyNames},
    widgets::Align,
};

#[derive(Clone, Copy, PartialEq)]
pub(super) enum Lamp {
    /// It would be refused. It can still be clicked, to be told why.
    Off,
    Ready,
    /// It is switched on.
    On,
}

impl Lamp {
    pub(super) fn text(self) -> Colour {
        Colour::named(if self == Self::Off { "steel" } else { "white" })
    }
}

/// The buttons drawn so far in this frame.
pub(super) struct Buttons {
    pointer: Option<Vec2>,
    hotspots: Vec<Hotspot>,
}

impl Buttons {
    pub(super) fn new(pointer: Option<Vec2>) -> Self {
        Self { pointer, hotspots: Vec::new() }
    }

    /// Draws a button with its key at the left, and returns the room beside that.
    pub(super) fn add(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        action: Action,
        keys: KeyNames,
        lamp: Lamp,
    ) -> Rect {
        self.hotspots.push(Hotspot { area, action });
        let hovered = self.pointer.is_some_and(|pointer| area.contains(pointer.as_ivec2()));
        let (fill, rim) = match lamp {
            Lamp::Off => ("night", "gunmetal"),
            Lamp::Ready => ("gunmetal", "steel"),
            Lamp::On => ("navy", "azure"),
        };
        canvas.boxed(area, Colour::named(fill), Colour::named(if hovered { "cyan" } else { rim }));
        let key = keys.of(action);
        if let Some(key) = key {
            canvas.key_cap(key, ivec2(area.x + 4, area.centre().y - 6), Align::Left);
        }
        let indent = 8 + key.map_or(0, Canvas::key_cap_width);
        Rect { x: area.x + indent, width: area.width - indent - 4, ..area }
    }

    pub(super) fn into_hotspots(self) -> Vec<Hotspot> {
        self.hotspots
    }
}
