//! Altair's HUD: a column of panels on each side of the hull.

mod buttons;
mod ship;
mod tower;
mod waves;

use buttons::Buttons;
use glam::{Vec2, ivec2};
use tandem_sim::{Button, Mode, Ticks, altair::hud::Hud, scene};

use super::Sight;
use crate::{
    art::Colour,
    blurb::Blurb,
    canvas::{Canvas, Rect},
    controls::{Action, Hotspot},
    easing::approach,
    widgets::{Align, seat_colour},
};

const COLUMN_WIDTH: i32 = 188;
const LEFT: Rect = Rect::new(4, 4, COLUMN_WIDTH, 194);
const RIGHT: Rect = Rect { x: Canvas::WIDTH - 4 - COLUMN_WIDTH, ..LEFT };
/// Below each column: what one player at this screen is doing.
const DESKS: [Rect; 2] = [Rect { y: 202, height: 154, ..LEFT }, Rect { y: 202, height: 154, ..RIGHT }];

#[derive(Default)]
pub(super) struct State {
    seconds: f32,
    /// It counts up and down to the real sum.
    shown_scrap: f32,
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
        self.shown_scrap = approach(self.shown_scrap, hud.scrap as f32, 0.05, seconds);
        let mut buttons = Buttons::new(pointer);
        ship::draw(canvas, hud, LEFT, self.shown_scrap.round() as u32, self.seconds);
        ship::draw_abilities(canvas, hud, LEFT, sights, &mut buttons);
        waves::draw(canvas, hud, RIGHT, &sights[0], &mut buttons, self.seconds);
        for (sight, area) in sights.iter().zip(DESKS) {
            // Only the first player has the mouse, so nothing on the second's desk can be clicked.
            let unreachable = &mut Buttons::new(None);
            let buttons = if area == DESKS[0] { &mut buttons } else { unreachable };
            self.desk(canvas, sight, area, sights.len() > 1, buttons);
        }
        if sights.len() == 1 {
            canvas.plate(DESKS[1]);
            controls(canvas, &sights[0], DESKS[1]);
        }
        buttons.into_hotspots()
    }

    fn desk(&self, canvas: &mut Canvas, sight: &Sight, area: Rect, shared: bool, buttons: &mut Buttons) {
        let scene::Hud::Altair(hud) = &sight.scene.hud else { return };
        canvas.plate(area);
        canvas.fill(
            Rect { x: area.x + 1, width: area.width - 2, height: 1, ..area },
            seat_colour(sight.scene.viewer),
        );
        match &hud.tower {
            Some(panel) => tower::draw(canvas, panel, area.grown(-5), sight.keys, buttons, self.seconds),
            None if shared => controls(canvas, sight, area),
            None => tower::draw_advice(canvas, hud, area.grown(-7), sight.keys),
        }
        prompt(canvas, hud, sight, if area == DESKS[0] { Canvas::HEIGHT - 18 } else { 2 });
    }
}

fn controls(canvas: &mut Canvas, sight: &Sight, area: Rect) {
    let blurb = Blurb::of(Mode::Altair);
    canvas.control_table(blurb, sight.keys, area.centre() - Canvas::control_table_size(blurb) / 2 + 1);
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
