//! Altair's HUD: the ship in one top corner, the swarm in the other, and below them only what is needed now.

mod buttons;
pub(super) mod music;
mod notices;
mod plans;
mod ship;
mod tower;
mod waves;

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, approach, paragraph_height};
use tandem_sim::altair::hud::Hud;
use tandem_sim::{Mode, Ticks};

use self::buttons::Buttons;
use self::waves::Banner;
use crate::config::ModeText;
use crate::controls::Hotspot;
use crate::devices::Device;
use crate::hud::{Frame, ModeHud};
use crate::widgets;

const MARGIN: i32 = 4;
const CORNER_WIDTH: i32 = 166;
const PANEL_WIDTH: i32 = 188;
/// A player's panel stands on this row, above the abilities.
const PANEL_BOTTOM: i32 = 325;
/// And on this one above a tutorial's lesson.
const PANEL_BOTTOM_IN_A_LESSON: i32 = 310;
const ABOUT_PLANNING: &str = "Give orders as you do in play. They are numbered, and carried out in turn \
    once you resume and there are crews and scrap for them.";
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
        let (hud, Frame { pointer, seconds, names }) = (viewers[0].hud, frame);
        self.seconds += seconds;
        self.shown_scrap = approach(self.shown_scrap, hud.scrap as f32, 0.07, seconds);
        let mut buttons = Buttons::new(viewers[0].keys, pointer);
        let [left, right] = [MARGIN, Canvas::WIDTH - MARGIN - CORNER_WIDTH].map(|x| ivec2(x, MARGIN));
        plans::draw_numbers(canvas, &viewers[0]);
        plans::draw_buttons(canvas, &viewers[0], &mut buttons);
        ship::draw(canvas, hud, left, self.shown_scrap.round() as u32, self.seconds);
        waves::draw(canvas, &viewers[0], right, &mut buttons, self.seconds);
        buttons::draw_abilities(canvas, viewers, &mut buttons, self.seconds);
        for (viewer, side) in viewers.iter().zip([Align::Left, Align::Right]) {
            // Only the first player has the mouse, so nothing on the second's panel can be clicked.
            let unreachable = &mut Buttons::new(viewer.keys, None);
            let buttons = if matches!(side, Align::Left) { &mut buttons } else { unreachable };
            self.player_panel(canvas, viewer, side, names, buttons);
            notices::draw_prompt(canvas, viewer, side, names, buttons);
        }
        if viewers.len() == 1 && is_beginning(hud, &viewers[0]) {
            controls(canvas, &viewers[0], Align::Right);
        }
        notices::draw_leak(canvas, viewers, self.seconds);
        self.banner.draw(canvas, hud, seconds);
        buttons.hotspots
    }
}

impl State {
    /// What one player at this screen is doing.
    fn player_panel(
        &self,
        canvas: &mut Canvas,
        viewer: &Viewer,
        side: Align,
        names: [&str; 2],
        buttons: &mut Buttons,
    ) {
        let (hud, is_first) = (viewer.hud, matches!(side, Align::Left));
        let needs_controls = viewer.shares_the_screen
            && is_beginning(hud, viewer)
            && (!is_first || viewer.scene.tick >= SHARED_BRIEFING);
        if let Some(panel) = &hud.tower {
            let inside = player_plate(canvas, viewer, side, ivec2(PANEL_WIDTH - 10, tower::height(panel)));
            let builder = panel.builder.map(|seat| (seat, names[seat.index()]));
            tower::draw(canvas, panel, (builder, hud.scrap), inside, buttons, self.seconds);
        } else if let Some(tile) = &hud.tile {
            note(canvas, viewer, side, &tile.label, &tile.text);
        } else if plans::are_listed_for(viewer) {
            plans::draw_list(canvas, viewer, side);
        } else if needs_controls {
            controls(canvas, viewer, side);
        } else if is_first && viewer.scene.paused_by.is_some() && hud.wave > 0 {
            note(canvas, viewer, side, "Planning", ABOUT_PLANNING);
        } else if let Some(text) = hud.briefing.as_ref().filter(|_| is_first) {
            note(canvas, viewer, side, "Briefing", text);
        }
    }
}

/// The controls stay until the first wave lands. A tutorial does without them.
fn is_beginning(hud: &Hud, viewer: &Viewer) -> bool {
    hud.wave == 0 && viewer.scene.lesson.is_none()
}

/// A few sentences under a title, in a player's panel.
fn note(canvas: &mut Canvas, viewer: &Viewer, side: Align, title: &str, text: &str) {
    let height = paragraph_height(text, CORNER_WIDTH - 10).min(13 * LINE_HEIGHT);
    let inside = player_plate(canvas, viewer, side, ivec2(CORNER_WIDTH - 10, height + LINE_HEIGHT));
    canvas.label(title, inside.corner() + ivec2(0, 1), Align::Left, Colour::of_seat(viewer.scene.viewer));
    canvas.paragraph(text, Rect { y: inside.y + LINE_HEIGHT + 2, height, ..inside }, Align::Left, "cream");
}

/// Draws a plate in a player's colour, and returns the room of that `size` inside it.
fn player_plate(canvas: &mut Canvas, viewer: &Viewer, side: Align, size: IVec2) -> Rect {
    let size = size + 10;
    let x = if matches!(side, Align::Left) { MARGIN } else { Canvas::WIDTH - MARGIN - size.x };
    let bottom = if viewer.scene.lesson.is_some() { PANEL_BOTTOM_IN_A_LESSON } else { PANEL_BOTTOM };
    let area = Rect::at(ivec2(x, bottom - size.y), size);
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
