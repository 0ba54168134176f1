//! The HUD's buttons, each of which shows the key that does the same.

use glam::{Vec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, portrait, shortened};
use tandem_sim::scene::Percent;
use tandem_sim::{Button, PlayerId, Ticks};

use super::{MARGIN, PANEL_WIDTH, Viewer};
use crate::config::Action;
use crate::controls::{Controls, Hotspot};
use crate::widgets;

const ABILITY_HEIGHT: i32 = 29;
/// Beside a tutorial's lesson.
const NARROW_ABILITY_WIDTH: i32 = 139;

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
        Colour::named(if self == Self::Off { "silver" } else { "white" })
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
            widgets::key_cap(
                canvas,
                key,
                ivec2(area.x + 4, (area.centre().y - 6).min(area.y + 6)),
                Align::Left,
            );
        }
        let indent = 8 + key.map_or(0, widgets::key_cap_width);
        Rect { x: area.x + indent, width: area.width - indent - 4, ..area }
    }
}

/// Each player's, in a bottom corner, over what it does. Only those at this screen show a key.
pub(super) fn draw_abilities(canvas: &mut Canvas, viewers: &[Viewer], buttons: &mut Buttons, seconds: f32) {
    let (hud, has_lesson) = (viewers[0].hud, viewers[0].scene.lesson.is_some());
    let width = if has_lesson { NARROW_ABILITY_WIDTH } else { PANEL_WIDTH };
    for (seat, player) in PlayerId::BOTH.into_iter().zip(&hud.players) {
        let place = viewers.iter().position(|viewer| viewer.scene.viewer == seat);
        let x = if place == Some(0) { MARGIN } else { Canvas::WIDTH - MARGIN - width };
        let plate = Rect::new(x, Canvas::HEIGHT - ABILITY_HEIGHT - 3, width, ABILITY_HEIGHT);
        let state = if player.charge >= Percent(100) { ButtonState::Ready } else { ButtonState::Off };
        let action = Action::Button(Button::Ability);
        // It calls for attention while there is something to use it on.
        let is_urged = state == ButtonState::Ready && hud.aliens > 0 && place.is_some();
        let rim = match player.combo {
            Some(_) => Colour::named("yellow"),
            None if is_urged => Colour::of_seat(seat).with_alpha(0.55 + 0.35 * (seconds * 4.0).sin()),
            None => Colour::named("ink"),
        };
        canvas.boxed(plate.grown(1), "night", rim);
        let area = Rect { height: 18, ..plate };
        let room = match place {
            Some(0) => {
                buttons.hotspots.push(Hotspot { area: plate, action });
                buttons.add(canvas, area, action, state)
            }
            Some(other) => Buttons::new(viewers[other].keys, None).add(canvas, area, action, state),
            None => area.grown(-4),
        };
        portrait(canvas, &player.look, "idle", ivec2(room.x + 7, area.centre().y), 0.0);
        canvas.label(&player.ability, ivec2(room.x + 18, area.y + 5), Align::Left, state.text());
        let meter = Rect::new(room.x + 64, area.y + 7, room.width - 65, 4);
        widgets::meter(canvas, meter, player.charge, Colour::of_seat(seat));
        let pen = plate.corner() + ivec2(3, 20);
        if let Some(left) = player.combo {
            let words = format!("Combo in the ring: {} s", left.0.div_ceil(Ticks::PER_SECOND));
            canvas.label(&words, pen, Align::Left, "yellow");
        } else {
            canvas.label(&shortened(&player.hint, width - 4), pen, Align::Left, "silver");
        }
    }
}
