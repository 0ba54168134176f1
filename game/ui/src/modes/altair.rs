//! Altair's HUD: the ship in one top corner, the swarm in the other, and below them only what is needed now.

mod buttons;
pub(super) mod music;
mod ship;
mod tower;
mod waves;

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, approach, paragraph_height};
use tandem_sim::altair::hud::Hud;
use tandem_sim::{Button, Mode, Ticks};

use self::buttons::Buttons;
use self::waves::Banner;
use crate::config::{Action, ModeText};
use crate::controls::Hotspot;
use crate::devices::Device;
use crate::hud::{Frame, ModeHud};
use crate::widgets;

const MARGIN: i32 = 4;
const CORNER_WIDTH: i32 = 166;
const PANEL_WIDTH: i32 = 188;
/// A player's panel stands on this row, above the abilities and a tutorial's lesson.
const PANEL_BOTTOM: i32 = 310;
/// On a shared screen the first player's panel has the briefing for this long, and then their controls.
const SHARED_BRIEFING: Ticks = Ticks(8 * Ticks::PER_SECOND);

#[derive(Default)]
pub(super) struct State {
    seconds: f32,
    /// It counts up and down to the real sum.
    shown_scrap: f32,
    banner: Banner,
}

type Viewer<'a> = crate::hud::Viewer<'a, Hud>;

impl ModeHud for State {
    type Hud = Hud;

    fn draw(&mut self, canvas: &mut Canvas, viewers: &[Viewer], frame: Frame) -> Vec<Hotspot> {
        let (hud, Frame { pointer, seconds, .. }) = (viewers[0].hud, frame);
        self.seconds += seconds;
        self.shown_scrap = approach(self.shown_scrap, hud.scrap as f32, 0.07, seconds);
        let mut buttons = Buttons::new(viewers[0].keys, pointer);
        let [left, right] = [MARGIN, Canvas::WIDTH - MARGIN - CORNER_WIDTH].map(|x| ivec2(x, MARGIN));
        ship::draw(canvas, hud, left, self.shown_scrap.round() as u32, self.seconds);
        waves::draw(canvas, &viewers[0], right, &mut buttons, self.seconds);
        buttons::draw_abilities(canvas, viewers, &mut buttons, self.seconds);
        for (viewer, side) in viewers.iter().zip([Align::Left, Align::Right]) {
            // Only the first player has the mouse, so nothing on the second's panel can be clicked.
            let unreachable = &mut Buttons::new(viewer.keys, None);
            let buttons = if matches!(side, Align::Left) { &mut buttons } else { unreachable };
            self.player_panel(canvas, viewer, side, buttons);
        }
        if viewers.len() == 1 && is_beginning(hud, &viewers[0]) {
            controls(canvas, &viewers[0], Align::Right);
        }
        self.banner.draw(canvas, hud, seconds);
        buttons.hotspots
    }
}

impl State {
    /// What one player at this screen is doing.
    fn player_panel(&self, canvas: &mut Canvas, viewer: &Viewer, side: Align, buttons: &mut Buttons) {
        let (hud, shared) = (viewer.hud, viewer.shares_the_screen);
        let is_first = matches!(side, Align::Left);
        let is_briefed = is_first && (!shared || viewer.scene.tick < SHARED_BRIEFING);
        if let Some(panel) = &hud.tower {
            let inside = player_plate(canvas, viewer, side, ivec2(PANEL_WIDTH - 10, tower::height(panel)));
            tower::draw(canvas, panel, inside, buttons, self.seconds);
        } else if let Some(text) = hud.briefing.as_ref().filter(|_| is_briefed && is_beginning(hud, viewer)) {
            let height = paragraph_height(text, CORNER_WIDTH - 10).min(15 * LINE_HEIGHT);
            let inside = player_plate(canvas, viewer, side, ivec2(CORNER_WIDTH - 10, height));
            canvas.paragraph(text, inside.moved(ivec2(0, 2)), Align::Left, "cream");
        } else if shared && is_beginning(hud, viewer) {
            controls(canvas, viewer, side);
        }
        let bottom = if viewer.scene.lesson.is_some() { PANEL_BOTTOM - 14 } else { Canvas::HEIGHT - 18 };
        prompt(canvas, hud, viewer, if is_first { bottom } else { 2 });
    }
}

/// The briefing and the controls stay until the first wave lands. A tutorial does without them.
fn is_beginning(hud: &Hud, viewer: &Viewer) -> bool {
    hud.wave == 0 && viewer.scene.lesson.is_none()
}

/// Draws a plate in a player's colour, and returns the room of that `size` inside it.
fn player_plate(canvas: &mut Canvas, viewer: &Viewer, side: Align, size: IVec2) -> Rect {
    let size = size + 10;
    let x = if matches!(side, Align::Left) { MARGIN } else { Canvas::WIDTH - MARGIN - size.x };
    let area = Rect::at(ivec2(x, PANEL_BOTTOM - size.y), size);
    console(canvas, area, Colour::of_seat(viewer.scene.viewer));
    area.grown(-5)
}

/// A plate of the ship's own metal, with a light along its top.
fn console(canvas: &mut Canvas, area: Rect, light: Colour) {
    canvas.boxed(area.grown(1), Colour::named("night").with_alpha(0.9), "ink");
    canvas.boxed(area, Colour::WHITE.with_alpha(0.0), "slate");
    canvas.fill(Rect::new(area.x + 6, area.y, area.width / 3, 1), light);
}

fn controls(canvas: &mut Canvas, viewer: &Viewer, side: Align) {
    if viewer.keys.device() == Device::Touch {
        return;
    }
    let text = ModeText::of(Mode::Altair);
    let inside = player_plate(canvas, viewer, side, widgets::control_table_size(text));
    widgets::control_table(canvas, text, viewer.keys, inside.corner() + 1);
}

/// Why the last order was refused, or else what a click would do or why it would not.
fn prompt(canvas: &mut Canvas, hud: &Hud, viewer: &Viewer, y: i32) {
    let position = ivec2(Canvas::WIDTH / 2, y);
    if let Some((reason, age)) = &hud.refusal {
        let shake = if *age < Ticks(12) { [-2, 2][age.0 as usize / 2 % 2] } else { 0 };
        return widgets::caption(canvas, reason, position + ivec2(shake, 0), Align::Centre, "red");
    }
    let Some(prompt) = &hud.prompt else { return };
    if let Some(reason) = &prompt.refusal {
        return widgets::caption(canvas, reason, position, Align::Centre, "pink");
    }
    let (label, price) = (&prompt.label, prompt.price);
    let verb = if price > 0 { format!("{label} for {price}") } else { label.to_string() };
    if let Some(key) = viewer.keys.label(Action::Button(Button::Primary)) {
        widgets::prompt(canvas, key, &verb, position + ivec2(0, 2));
    }
}
