//! Buttons, choosers and sliders that answer to the keyboard alone, the mouse alone and a pad alone.

use glam::{IVec2, Vec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, Style, shortened};

use super::Focus;
use super::focus::Control;
use crate::devices::{Devices, Key, KeyLabel, Nav};
use crate::widgets;

/// One frame of one screen. Each control is drawn and answered for by the same call.
pub(crate) struct Menu<'a> {
    pub(crate) canvas: &'a mut Canvas,
    pub(crate) devices: &'a Devices,
    /// Since the screen opened.
    pub(crate) seconds: f32,
    /// A few words on whichever control has the focus.
    pub(crate) explanation: Option<String>,
    pub(super) focus: &'a mut Focus,
    is_first_frame: bool,
    /// The key that leads onto a chooser must not also turn it.
    pub(super) has_moved: bool,
    /// Whether a finger is down that began on a grid. It taps nothing where it is lifted.
    is_finger_drawing: bool,
}

/// What has been done to a slider.
#[derive(Clone, Copy, Debug, PartialEq)]
pub(crate) enum Slide {
    /// One step left, -1, or right, 1.
    By(i32),
    /// To this share of its length.
    To(f32),
}

impl<'a> Menu<'a> {
    pub(crate) fn new(
        canvas: &'a mut Canvas,
        devices: &'a Devices,
        focus: &'a mut Focus,
        seconds: f32,
    ) -> Self {
        if !focus.controls.is_empty() {
            focus.index = focus.index.min(focus.controls.len() - 1);
        }
        let before = focus.index;
        devices.strokes().for_each(|key| focus.follow(key));
        let has_moved = focus.index != before;
        let is_finger_drawing = devices.finger().is_some_and(|(start, _)| {
            let mut grids =
                focus.controls.iter().filter(|(control, _)| matches!(control, Control::Grid { .. }));
            grids.any(|(_, area)| area.contains(start.as_ivec2()))
        });
        focus.controls.clear();
        (focus.text_field, focus.explanation) = (None, None);
        focus.dragged.take_if(|_| !devices.holds(Key::MouseLeft));
        let is_first_frame = !std::mem::replace(&mut focus.is_placed, true);
        Self {
            canvas,
            devices,
            seconds,
            explanation: None,
            focus,
            is_first_frame,
            has_moved,
            is_finger_drawing,
        }
    }

    /// Whether the screen has just been opened, and not come back to.
    pub(crate) fn is_first_frame(&self) -> bool {
        self.is_first_frame
    }

    /// Has the screen open with the focus on the control that is added next.
    pub(crate) fn start_here(&mut self) {
        self.focus_next_if(self.is_first_frame);
    }

    /// Moves the focus to the control that is added next, with no sound.
    pub(crate) fn focus_next_if(&mut self, is_wanted: bool) {
        if is_wanted {
            (self.focus.index, self.focus.index_heard) =
                (self.focus.controls.len(), self.focus.controls.len());
        }
    }

    /// Whether the control added last has the focus.
    pub(crate) fn focused(&self) -> bool {
        self.focus.index + 1 == self.focus.controls.len() && !self.focus.is_locked
    }

    /// Says what the control added last is for.
    pub(crate) fn explain(&mut self, words: &str) {
        if self.focused() {
            self.explanation = Some(words.to_owned());
            self.focus.explanation.clone_from(&self.explanation);
        }
    }

    /// A button with nothing on it yet. Returns whether it was chosen.
    pub(crate) fn card(&mut self, area: Rect) -> bool {
        let is_chosen = self.hotspot(area);
        self.draw_box(area);
        is_chosen
    }

    /// A button that the caller draws all of. Returns whether it was chosen.
    pub(crate) fn hotspot(&mut self, area: Rect) -> bool {
        self.register(Control::Button, area);
        let by_key = self.focused() && self.devices.asks(Nav::Choose);
        self.choose(by_key || self.click_in(area).is_some())
    }

    /// Returns whether it was chosen.
    pub(crate) fn button(&mut self, area: Rect, text: &str) -> bool {
        self.button_beside(area, text, 0)
    }

    /// One that leaves some room at its right end.
    fn button_beside(&mut self, area: Rect, text: &str, room: i32) -> bool {
        let chosen = self.card(area);
        let spare = area.width - Canvas::text_width(text);
        self.write(Rect { width: area.width - if spare / 2 < room + 4 { room } else { 0 }, ..area }, text);
        if self.focused() && spare - room > 32 {
            let nudge = i32::from(self.seconds.fract() < 0.5);
            self.canvas.icon("ui/arrow", ivec2(area.x + 9 + nudge, area.centre().y));
        }
        chosen
    }

    /// A button that Escape and the pad's east button also choose.
    pub(crate) fn back_button(&mut self, area: Rect, text: &str) -> bool {
        self.shortcut(area, text, Nav::Back.keys())
    }

    /// A button that a key and a pad's button also choose, and that says so.
    pub(crate) fn shortcut(&mut self, area: Rect, text: &str, keys: &[Key]) -> bool {
        let label = self.devices.label_of(keys);
        let chosen = self.button_beside(area, text, widgets::key_cap_width(label) + 4);
        if label != KeyLabel::NONE {
            widgets::key_cap(self.canvas, label, ivec2(area.end().x - 4, area.centre().y - 6), Align::Right);
        }
        self.choose(chosen || keys.iter().any(|&key| self.devices.pressed(key)))
    }

    /// A button that the shortcut for copying also chooses.
    pub(crate) fn copy_button(&mut self, area: Rect, text: &str) -> bool {
        self.shortcut(area, text, &[Key::KeyC, Key::PadNorth]) || self.choose(self.devices.pressed(Key::Copy))
    }

    /// Says what the key that pauses would do, centred on `position`.
    pub(crate) fn pause_hint(&mut self, verb: &str, position: IVec2) {
        widgets::hint(self.canvas, self.devices.label_of(Nav::Pause.keys()), verb, position, Align::Centre);
    }

    /// Shows one of `count` things, counted from 0. Returns the one chosen in its place, if any.
    pub(crate) fn chooser(&mut self, area: Rect, text: &str, index: usize, count: usize) -> Option<usize> {
        self.add(Control::Chooser, area);
        self.write(area.grown(-8), text);
        for (x, flip_x) in [(area.x + 9, true), (area.end().x - 9, false)].into_iter().filter(|_| count > 1) {
            let style = Style { flip_x, ..Style::default() };
            self.canvas.picture("ui/arrow", 0, ivec2(x, area.centre().y), style);
        }
        let by_click =
            self.click_in(area).map(|click| if click.x as i32 > area.x + area.width / 4 { 1 } else { -1 });
        let by_choosing = (self.focused() && self.devices.asks(Nav::Choose)).then_some(1);
        let step = self.sideways().or(by_choosing).or(by_click).filter(|_| count > 1)?;
        self.choose(true);
        Some((index as i32 + step).rem_euclid(count as i32) as usize)
    }

    /// A bar that is filled to `share`, with `text` over it.
    pub(crate) fn slider(&mut self, area: Rect, text: &str, share: f32) -> Option<Slide> {
        self.add(Control::Chooser, area);
        let track = area.grown(-3);
        let filled = (track.width as f32 * share.clamp(0.0, 1.0)).round() as i32;
        let colour = Colour::named(if self.focused() { "navy" } else { "teal" });
        self.canvas.fill(track, "ink");
        self.canvas.fill(Rect { width: filled, ..track }, colour);
        self.canvas.fill(Rect::new(track.x + filled - 1, area.y + 1, 2, area.height - 2), "cyan");
        self.write(area, text);

        let (index, click) = (self.focus.controls.len() - 1, self.click_in(area));
        self.focus.dragged = click.map(|_| index).or(self.focus.dragged);
        let dragged_to = click.or(self.devices.pointer_moved().filter(|_| self.focus.dragged == Some(index)));
        let along = |point: Vec2| ((point.x - track.x as f32) / track.width as f32).clamp(0.0, 1.0);
        let stepped = self.sideways().map(Slide::By);
        self.choose(stepped.is_some() || click.is_some());
        stepped.or(dragged_to.map(along).map(Slide::To))
    }

    pub(super) fn sideways(&self) -> Option<i32> {
        let mut ways = self.devices.strokes().filter_map(Nav::direction_of);
        ways.find(|way| way.x != 0 && self.focused() && !self.has_moved).map(|way| way.x)
    }

    pub(super) fn choose(&mut self, is_chosen: bool) -> bool {
        self.focus.has_chosen |= is_chosen;
        is_chosen
    }

    pub(super) fn add(&mut self, control: Control, area: Rect) {
        self.register(control, area);
        self.draw_box(area);
    }

    pub(super) fn register(&mut self, control: Control, area: Rect) {
        let pointer =
            self.devices.pointer_moved().or(self.click_in(area)).filter(|_| self.focus.dragged.is_none());
        if pointer.is_some_and(|pointer| area.contains(pointer.as_ivec2())) {
            self.focus.index = self.focus.controls.len();
        }
        self.focus.controls.push((control, area));
    }

    fn draw_box(&mut self, area: Rect) {
        if self.canvas.sight().high_contrast {
            self.canvas.boxed(area, "ink", "steel");
            if self.focused() {
                self.canvas.border(area.grown(1), 2, "white");
            }
            return;
        }
        let (fill, rim, sheen) =
            if self.focused() { ("deep", "cyan", "jade") } else { ("abyss", "teal", "deep") };
        self.canvas.boxed(area.moved(ivec2(0, 2)), "ink", "ink");
        self.canvas.boxed(area, fill, rim);
        self.canvas.fill(Rect { height: 1, ..area.grown(-1) }, sheen);
    }

    /// The colour of whatever is written on the control added last.
    pub(crate) fn text_colour(&self) -> Colour {
        Colour::named(match self.focused() {
            true => "white",
            false if self.focus.is_locked => "steel",
            false => "mint",
        })
    }

    pub(super) fn write(&mut self, area: Rect, text: &str) {
        let (text, colour) = (shortened(text, area.width - 8), self.text_colour());
        self.canvas.label(&text, area.centre() - ivec2(0, 4), Align::Centre, colour);
    }

    pub(crate) fn click_in(&self, area: Rect) -> Option<Vec2> {
        self.devices.click().filter(|click| area.contains(click.as_ivec2()) && !self.is_finger_drawing)
    }
}
