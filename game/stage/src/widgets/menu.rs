//! Buttons, choosers and text fields that answer to the keyboard alone and to the mouse alone.

use std::mem;

use glam::{Vec2, ivec2};

use super::Align;
use crate::{
    art::Colour,
    canvas::{Canvas, Rect, Style},
    devices::Devices,
};

/// More than any invitation or address needs.
const FIELD_LIMIT_CHARS: usize = 300;

/// Which of a screen's controls has the keyboard. It lasts from frame to frame.
#[derive(Debug, Default)]
pub(crate) struct Focus {
    index: usize,
    /// What the screen had in the last frame, in order.
    controls: Vec<Control>,
    /// Where it was when a sound was last asked for.
    index_heard: usize,
    has_chosen: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Control {
    Button,
    Chooser,
    Field,
}

impl Focus {
    /// The sound of whatever has been done since the last call.
    pub(crate) fn take_sound(&mut self) -> Option<&'static str> {
        let has_moved = mem::replace(&mut self.index_heard, self.index) != self.index;
        mem::take(&mut self.has_chosen).then_some("menu_choose").or(has_moved.then_some("menu_move"))
    }

    fn follow(&mut self, key: &str) {
        let Some(&control) = self.controls.get(self.index) else { return self.index = 0 };
        let count = self.controls.len();
        self.index += match (key, control) {
            ("ArrowDown" | "Tab", _) | ("KeyS", Control::Button | Control::Chooser) => 1,
            ("ArrowUp", _) | ("KeyW", Control::Button | Control::Chooser) => count - 1,
            ("ArrowRight" | "KeyD", Control::Button) => 1,
            ("ArrowLeft" | "KeyA", Control::Button) => count - 1,
            _ => 0,
        };
        self.index %= count;
    }
}

/// One frame of one screen. Each control is drawn and answered for by the same call.
pub(crate) struct Menu<'a> {
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) devices: &'a Devices,
    /// Since the screen opened.
    pub(crate) seconds: f32,
    focus: &'a mut Focus,
}

impl<'a> Menu<'a> {
    pub(crate) fn new(
        canvas: &'a mut Canvas,
        devices: &'a Devices,
        focus: &'a mut Focus,
        seconds: f32,
    ) -> Self {
        // Not the repeats: a key that is still held from play would run the focus round and round.
        devices.presses().for_each(|key| focus.follow(key));
        focus.controls.clear();
        Self { canvas, devices, seconds, focus }
    }

    /// Whether the control added last has the keyboard.
    pub(crate) fn focused(&self) -> bool {
        self.focus.index + 1 == self.focus.controls.len()
    }

    /// A button with nothing on it yet. Returns whether it was chosen.
    pub(crate) fn card(&mut self, area: Rect) -> bool {
        self.add(Control::Button, area);
        let by_key = self.focused() && (self.entered() || self.devices.pressed("Space"));
        self.choose(by_key || self.click_in(area).is_some())
    }

    /// Returns whether it was chosen.
    pub(crate) fn button(&mut self, area: Rect, text: &str) -> bool {
        let chosen = self.card(area);
        self.write(area, text);
        if self.focused() {
            let nudge = i32::from(self.seconds.fract() < 0.5);
            self.canvas.picture("ui/arrow", 0, ivec2(area.x + 9 + nudge, area.centre().y), Style::default());
        }
        chosen
    }

    /// A button that Escape also chooses.
    pub(crate) fn way_out(&mut self, area: Rect, text: &str) -> bool {
        self.shortcut(area, text, "Escape", "Esc")
    }

    /// A button that `key` also chooses, and that says so.
    pub(crate) fn shortcut(&mut self, area: Rect, text: &str, key: &str, key_label: &str) -> bool {
        let chosen = self.button(area, text);
        self.canvas.key_cap(key_label, ivec2(area.end().x - 4, area.centre().y - 6), Align::Right);
        self.choose(chosen || self.devices.pressed(key))
    }

    /// Shows one of `count` things, counted from 0. Returns the one chosen in its place, if any.
    pub(crate) fn chooser(&mut self, area: Rect, text: &str, index: usize, count: usize) -> Option<usize> {
        self.add(Control::Chooser, area);
        self.write(area, text);
        for (x, flip_x) in [(area.x + 9, true), (area.end().x - 9, false)] {
            self.canvas.picture(
                "ui/arrow",
                0,
                ivec2(x, area.centre().y),
                Style { flip_x, ..Style::default() },
            );
        }
        let by_key = self.devices.strokes().filter(|_| self.focused()).find_map(|key| match key {
            "ArrowLeft" | "KeyA" => Some(false),
            "ArrowRight" | "KeyD" | "Enter" | "Space" => Some(true),
            _ => None,
        });
        let forwards =
            by_key.or(self.click_in(area).map(|click| click.x as i32 > area.x + area.width / 4))?;
        self.choose(true);
        Some((index + if forwards { 1 } else { count - 1 }) % count)
    }

    /// A line to type in, which is the only one on its screen. Returns whether Enter was pressed in it.
    pub(crate) fn field(&mut self, area: Rect, text: &mut String, example: &str) -> bool {
        self.add(Control::Field, area);
        for _ in self.devices.strokes().filter(|&key| key == "Backspace") {
            text.pop();
        }
        // What is pasted is a whole invitation or address, so it takes the place of an old one.
        if self.devices.pasted() {
            text.clear();
        }
        // Typing goes to the field even after the pointer has wandered onto a button.
        let typed = self.devices.typed().chars().filter(|character| !character.is_control());
        text.extend(typed.take(FIELD_LIMIT_CHARS.saturating_sub(text.chars().count())));
        if !self.devices.typed().trim().is_empty() {
            self.focus.index = self.focus.controls.len() - 1;
        }

        let inside = area.grown(-4);
        let width = Canvas::text_width(text);
        let start = ivec2(inside.x + 2 + (inside.width - 6 - width).min(0), area.centre().y - 4);
        let caret_shows = self.focused() && self.seconds.fract() < 0.6;
        self.canvas.fill(area.grown(-2), Colour::named("ink"));
        self.canvas.clipped(inside, |canvas| {
            canvas.text(text, start, Colour::WHITE);
            if text.is_empty() {
                canvas.text(example, start + ivec2(4, 0), Colour::named("steel"));
            }
            if caret_shows {
                canvas.fill(Rect::new(start.x + width + 1, start.y - 2, 1, 11), Colour::named("cyan"));
            }
        });
        self.choose(self.focused() && self.entered())
    }

    fn choose(&mut self, is_chosen: bool) -> bool {
        self.focus.has_chosen |= is_chosen;
        is_chosen
    }

    fn add(&mut self, control: Control, area: Rect) {
        let pointer = self.devices.pointer_moved().or(self.devices.click());
        if pointer.is_some_and(|pointer| area.contains(pointer.as_ivec2())) {
            self.focus.index = self.focus.controls.len();
        }
        self.focus.controls.push(control);
        let (fill, rim) = if self.focused() { ("deep", "cyan") } else { ("abyss", "teal") };
        self.canvas.boxed(area.moved(ivec2(0, 2)), Colour::named("ink"), Colour::named("ink"));
        self.canvas.boxed(area, Colour::named(fill), Colour::named(rim));
    }

    fn write(&mut self, area: Rect, text: &str) {
        let colour = Colour::named(if self.focused() { "white" } else { "mint" });
        self.canvas.label(text, area.centre() - ivec2(0, 4), Align::Centre, colour);
    }

    fn entered(&self) -> bool {
        self.devices.pressed("Enter") || self.devices.pressed("NumpadEnter")
    }

    fn click_in(&self, area: Rect) -> Option<Vec2> {
        self.devices.click().filter(|click| area.contains(click.as_ivec2()))
    }
}
