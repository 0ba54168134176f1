//! Altair's HUD: the ship in one top corner, the swarm in the other, and below them only what is needed now.

mod abilities;
mod banner;
mod buttons;
mod ship;
mod tower;
mod waves;

use banner::Banner;
use buttons::Buttons;
use glam::{IVec2, Vec2, ivec2};
use tandem_sim::{Button, Mode, Ticks, altair::hud::Hud, scene};

use super::Sight;
use crate::{
    art::Colour,
    bindings::Action,
    blurb::Blurb,
    canvas::{Canvas, Rect},
    controls::Hotspot,
    easing::approach,
    widgets::{Align, LINE_HEIGHT, paragraph_height, seat_colour},
};

const MARGIN: i32 = 4;
const CORNER_WIDTH: i32 = 166;
const DESK_WIDTH: i32 = 188;
/// A desk stands on this row, above the abilities and a tutorial's lesson.
const DESK_FOOT: i32 = 310;
/// On a shared screen the first player's desk has the briefing for this long, and then their controls.
const SHARED_BRIEFING: Ticks = Ticks(8 * Ticks::PER_SECOND);

#[derive(Default)]
pub(super) struct State {
    seconds: f32,
    /// It counts up and down to the real sum.
    shown_scrap: f32,
    banner: Banner,
}

impl State {
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        hud: &Hud,
        sights: &[Sight],
        pointer: Option<Vec2>,
        seconds: f32,
    ) -> Vec<Hotspot> {
        self.seconds += seconds;
        self.shown_scrap = approach(self.shown_scrap, hud.scrap as f32, 0.07, seconds);
        let mut buttons = Buttons::new(pointer);
        let [left, right] = [MARGIN, Canvas::WIDTH - MARGIN - CORNER_WIDTH].map(|x| ivec2(x, MARGIN));
        ship::draw(canvas, hud, left, self.shown_scrap.round() as u32, self.seconds);
        waves::draw(canvas, hud, right, &sights[0], &mut buttons, self.seconds);
        abilities::draw(canvas, hud, sights, &mut buttons, self.seconds);
        for (sight, side) in sights.iter().zip([Align::Left, Align::Right]) {
            // Only the first player has the mouse, so nothing on the second's desk can be clicked.
            let unreachable = &mut Buttons::new(None);
            let buttons = if matches!(side, Align::Left) { &mut buttons } else { unreachable };
            self.desk(canvas, sight, side, sights.len() > 1, buttons);
        }
        if sights.len() == 1 && is_beginning(hud, &sights[0]) {
            controls(canvas, &sights[0], Align::Right);
        }
        self.banner.draw(canvas, hud, seconds);
        buttons.into_hotspots()
    }

    /// What one player at this screen is doing.
    fn desk(&self, canvas: &mut Canvas, sight: &Sight, side: Align, shared: bool, buttons: &mut Buttons) {
        let scene::Hud::Altair(hud) = &sight.scene.hud else { return };
        let is_first = matches!(side, Align::Left);
        let is_briefed = is_first && (!shared || sight.scene.tick < SHARED_BRIEFING);
        if let Some(panel) = &hud.tower {
            let inside = desk_plate(canvas, sight, side, ivec2(DESK_WIDTH - 10, tower::height(panel)));
            tower::draw(canvas, panel, inside, sight.keys, buttons, self.seconds);
        } else if let Some(text) = hud.briefing.as_ref().filter(|_| is_briefed && is_beginning(hud, sight)) {
            let height = paragraph_height(text, CORNER_WIDTH - 10).min(15 * LINE_HEIGHT);
            let inside = desk_plate(canvas, sight, side, ivec2(CORNER_WIDTH - 10, height));
            canvas.paragraph(text, inside.moved(ivec2(0, 2)), Align::Left, Colour::named("cream"));
        } else if shared && is_beginning(hud, sight) {
            controls(canvas, sight, side);
        }
        let bottom = if sight.scene.lesson.is_some() { DESK_FOOT - 14 } else { Canvas::HEIGHT - 18 };
        prompt(canvas, hud, sight, if is_first { bottom } else { 2 });
    }
}

/// The briefing and the controls stay until the first wave lands. A tutorial does without them.
fn is_beginning(hud: &Hud, sight: &Sight) -> bool {
    hud.wave == 0 && sight.scene.lesson.is_none()
}

/// Draws a plate in a player's colour, and returns the room of that `size` inside it.
fn desk_plate(canvas: &mut Canvas, sight: &Sight, side: Align, size: IVec2) -> Rect {
    let size = size + 10;
    let x = if matches!(side, Align::Left) { MARGIN } else { Canvas::WIDTH - MARGIN - size.x };
    let area = Rect::at(ivec2(x, DESK_FOOT - size.y), size);
    console(canvas, area, seat_colour(sight.scene.viewer));
    area.grown(-5)
}

/// A plate of the ship's own metal, with a light along its top.
fn console(canvas: &mut Canvas, area: Rect, light: Colour) {
    canvas.boxed(area.grown(1), Colour::named("night").with_alpha(0.9), Colour::named("ink"));
    canvas.boxed(area, Colour::WHITE.with_alpha(0.0), Colour::named("slate"));
    canvas.fill(Rect::new(area.x + 6, area.y, area.width / 3, 1), light);
}

fn controls(canvas: &mut Canvas, sight: &Sight, side: Align) {
    let blurb = Blurb::of(Mode::Altair);
    let inside = desk_plate(canvas, sight, side, Canvas::control_table_size(blurb));
    canvas.control_table(blurb, sight.keys, inside.corner() + 1);
}

/// Why the last order was refused, or else what a click would do or why it would not.
fn prompt(canvas: &mut Canvas, hud: &Hud, sight: &Sight, y: i32) {
    let position = ivec2(Canvas::WIDTH / 2, y);
    if let Some((reason, age)) = &hud.refusal {
        let shake = if *age < Ticks(12) { [-2, 2][age.0 as usize / 2 % 2] } else { 0 };
        return canvas.caption(reason, position + ivec2(shake, 0), Align::Centre, Colour::named("red"));
    }
    let Some(prompt) = &hud.prompt else { return };
    if let Some(reason) = &prompt.refusal {
        return canvas.caption(reason, position, Align::Centre, Colour::named("pink"));
    }
    let deed = if prompt.price > 0 {
        format!("{} for {}", prompt.label, prompt.price)
    } else {
        prompt.label.to_string()
    };
    if let Some(key) = sight.keys.of(Action::Button(Button::Primary)) {
        canvas.prompt(key, &deed, position + ivec2(0, 2));
    }
}
