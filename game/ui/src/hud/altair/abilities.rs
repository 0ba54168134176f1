//! Each player's ability, in a bottom corner.

use glam::ivec2;
use tandem_sim::{Button, PlayerId, altair::hud::Hud, scene::Percent};

use super::{
    MARGIN,
    buttons::{Buttons, Lamp},
};
use crate::{
    art::Colour,
    bindings::Action,
    canvas::{Canvas, Rect},
    hud::Sight,
    widgets::{Align, seat_colour},
    world::portrait,
};

const LEFT: Rect = Rect::new(MARGIN, Canvas::HEIGHT - MARGIN - 26, 104, 26);
const RIGHT: Rect = Rect { x: Canvas::WIDTH - MARGIN - LEFT.width, ..LEFT };

/// Only those at this screen show a key.
pub(super) fn draw(canvas: &mut Canvas, hud: &Hud, sights: &[Sight], buttons: &mut Buttons, seconds: f32) {
    for (seat, player) in PlayerId::BOTH.into_iter().zip(&hud.players) {
        let place = sights.iter().position(|sight| sight.scene.viewer == seat);
        let area = if place == Some(0) { LEFT } else { RIGHT };
        let lamp = if player.charge >= Percent(100) { Lamp::Ready } else { Lamp::Off };
        let action = Action::Button(Button::Ability);
        // It calls for attention while there is something to use it on.
        let is_urged = lamp == Lamp::Ready && hud.aliens > 0 && place.is_some();
        let glow = seat_colour(seat).with_alpha(0.55 + 0.35 * (seconds * 4.0).sin());
        canvas.boxed(
            area.grown(1),
            Colour::named("night"),
            if is_urged { glow } else { Colour::named("ink") },
        );
        let room = match place {
            Some(0) => buttons.add(canvas, area, action, sights[0].keys, lamp),
            Some(other) => Buttons::new(None).add(canvas, area, action, sights[other].keys, lamp),
            None => area.grown(-5),
        };
        portrait(canvas, &player.look, "idle", ivec2(room.x + 7, area.centre().y), 0.0);
        canvas.label(&player.ability, ivec2(room.x + 18, area.y + 5), Align::Left, lamp.text());
        let meter = Rect::new(room.x + 19, area.y + 17, room.width - 20, 3);
        canvas.meter(meter, player.charge, seat_colour(seat));
    }
}
