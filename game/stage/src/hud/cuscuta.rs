//! Cuscuta's HUD: where its parts go.

mod bars;
mod belt;
mod map;
mod pointers;

use glam::ivec2;
use tandem_sim::{Mode, Ticks, cuscuta::hud::Hud, scene};

use super::Sight;
use crate::{
    art::Colour,
    blurb::Blurb,
    canvas::{Canvas, Rect},
    controls::Action,
    devices::Devices,
    widgets::Align,
    world::pixels,
};

const MIDDLE: i32 = Canvas::WIDTH / 2;
const MAP_KEY: &str = "Tab";
/// The table of controls stays for this long, or until the first door opens.
const CONTROLS_SHOW_FOR: Ticks = Ticks(20 * Ticks::PER_SECOND);

#[derive(Default)]
pub(super) struct State {
    seconds: f32,
    bars: bars::Bars,
    has_set_out: bool,
}

impl State {
    pub(super) fn draw(
        &mut self,
        canvas: &mut Canvas,
        hud: &Hud,
        sights: &[Sight],
        devices: &Devices,
        names: [&str; 2],
        seconds: f32,
    ) {
        self.seconds += seconds;
        let scene = sights[0].scene;
        self.has_set_out |=
            scene.tick > CONTROLS_SHOW_FOR || scene.cues.iter().any(|cue| cue.kind == "door_open");
        for (sight, side) in sights.iter().zip([Align::Left, Align::Right]) {
            pointers::draw(canvas, hud, sight, self.seconds);
            belt::draw(canvas, hud, sight, side, self.seconds);
            prompt(canvas, sight);
            if !self.has_set_out && !devices.holds(MAP_KEY) {
                controls(canvas, sight, side);
            }
        }
        if sights.len() < hud.players.len() {
            let partner = scene.viewer.partner();
            belt::draw_partner(canvas, hud, partner, names[partner.index()], self.seconds);
        }
        self.bars.draw(canvas, hud, seconds);
        headlines(canvas, hud);
        if devices.holds(MAP_KEY) {
            map::draw_whole(canvas, hud, scene, self.seconds);
        } else {
            map::draw_corner(canvas, hud, scene, MAP_KEY, self.seconds);
        }
    }
}

/// The objective, the dungeon's news and the boss's life.
fn headlines(canvas: &mut Canvas, hud: &Hud) {
    canvas.paragraph(&hud.objective, Rect::new(8, 9, 180, 36), Align::Left, Colour::named("cream"));
    if let Some((name, life)) = &hud.boss {
        canvas.label(name, ivec2(MIDDLE, Canvas::HEIGHT - 21), Align::Centre, Colour::named("pink"));
        canvas.meter(Rect::new(MIDDLE - 100, Canvas::HEIGHT - 11, 200, 5), *life, Colour::named("red"));
    }
    if let Some(notice) = &hud.notice {
        let colour = if notice.age < Ticks(8) { "white" } else { "amber" };
        canvas.caption(
            &notice.text,
            ivec2(MIDDLE, bars::AREA.end().y + 4),
            Align::Centre,
            Colour::named(colour),
        );
    }
}

/// What this player could do here, under their feet.
fn prompt(canvas: &mut Canvas, sight: &Sight) {
    let scene::Hud::Cuscuta(hud) = &sight.scene.hud else { return };
    let Some((button, deed)) = &hud.prompt else { return };
    let Some(key) = sight.keys.of(Action::Button(*button)) else { return };
    canvas.prompt(key, deed, sight.pane.on_canvas(pixels(sight.scene.focus)) + ivec2(0, 30));
}

fn controls(canvas: &mut Canvas, sight: &Sight, side: Align) {
    let blurb = Blurb::of(Mode::Cuscuta);
    let size = Canvas::control_table_size(blurb);
    let x = if matches!(side, Align::Left) { 8 } else { Canvas::WIDTH - 8 - size.x };
    let area = Rect::at(ivec2(x, 116), size);
    canvas.plate(area.grown(4));
    canvas.control_table(blurb, sight.keys, area.corner() + 1);
}
