//! Each player's ability, in a bottom corner.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, portrait};
use tandem_sim::{Button, PlayerId, altair::hud::Hud, scene::Percent};

use super::{
    MARGIN, Viewer,
    buttons::{ButtonState, Buttons},
};
use crate::{config::Action, widgets};

const LEFT: Rect = Rect::new(MARGIN, Canvas::HEIGHT - MARGIN - 26, 104, 26);
const RIGHT: Rect = Rect { x: Canvas::WIDTH - MARGIN - LEFT.width, ..LEFT };

/// Only those at this screen show a key.
pub(super) fn draw(canvas: &mut Canvas, hud: &Hud, viewers: &[Viewer], buttons: &mut Buttons, seconds: f32) {
    for (seat, player) in PlayerId::BOTH.into_iter().zip(&hud.players) {
        let place = viewers.iter().position(|viewer| viewer.scene.viewer == seat);
        let area = if place == Some(0) { LEFT } else { RIGHT };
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
