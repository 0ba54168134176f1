//! The HUD's buttons, each of which shows the key that does the same.

use glam::{Vec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, portrait};
use tandem_sim::scene::Percent;
use tandem_sim::{Button, PlayerId};

use super::{MARGIN, Viewer};
use crate::config::Action;
use crate::controls::{Controls, Hotspot};
use crate::widgets;

const LEFT_ABILITY: Rect = Rect::new(MARGIN, Canvas::HEIGHT - MARGIN - 26, 104, 26);
const RIGHT_ABILITY: Rect = Rect { x: Canvas::WIDTH - MARGIN - LEFT_ABILITY.width, ..LEFT_ABILITY };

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

/// Each player's, in a bottom corner. Only those at this screen show a key.
pub(super) fn draw_abilities(canvas: &mut Canvas, viewers: &[Viewer], buttons: &mut Buttons, seconds: f32) {
    let hud = viewers[0].hud;
    for (seat, player) in PlayerId::BOTH.into_iter().zip(&hud.players) {
        let place = viewers.iter().position(|viewer| viewer.scene.viewer == seat);
        let area = if place == Some(0) { LEFT_ABILITY } else { RIGHT_ABILITY };
        let state = if player.charge >= Percent(100) { ButtonState::Ready } else { ButtonState::Off };
        let action = Action::Button(Button::Ability);
        // It calls for attention while there is something to use it on.
        let is_urged = state == ButtonState::Ready && hud.aliens > 0 && place.is_some();
        let glow = Colour::of_seat(seat).with_alpha(0.55 + 0.35 * (seconds * 4.0).sin());
        canvas.boxed(area.grown(1), "night", if is_urged { glow } else { Colour::named("ink") });
        let room = match place {
            Some(0) => buttons.add(canvas, area, action, state),
            Some(other) => Buttons::new(viewers[other].keys, None).add(canvas, area, action, state),
            None => area.grown(-5),
        };
        portrait(canvas, &player.look, "idle", ivec2(room.x + 7, area.centre().y), 0.0);
        canvas.label(&player.ability, ivec2(room.x + 18, area.y + 5), Align::Left, state.text());
        let meter = Rect::new(room.x + 19, area.y + 17, room.width - 20, 3);
        widgets::meter(canvas, meter, player.charge, Colour::of_seat(seat));
    }
}
