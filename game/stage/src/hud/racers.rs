//! RIC Racers' HUD: where its parts go.

mod banners;
mod dashboard;
mod map;
mod pointers;
mod scoreboard;
#[cfg(test)]
mod tests;
mod weather;

use glam::ivec2;
use tandem_sim::{
    Mode,
    racers::hud::{Hud, Signal},
    scene,
};

use super::Sight;
use crate::{
    blurb::Blurb,
    canvas::{Canvas, Rect},
};

const MIDDLE: i32 = Canvas::WIDTH / 2;
/// Between the edge of the screen and each part.
const GAP: i32 = 4;

#[derive(Default)]
pub(super) struct State {
    /// It stands still in a pause, and the rain with it.
    seconds: f32,
    banners: banners::Banners,
}

/// One of the players at this screen.
struct Driver<'a> {
    sight: &'a Sight<'a>,
    /// As this player is told it.
    hud: &'a Hud,
    /// Which bottom corner is theirs.
    is_left: bool,
}

impl<'a> Driver<'a> {
    fn all(sights: &'a [Sight]) -> Vec<Self> {
        // On a split screen each dashboard stays under its player's half.
        let first_is_left = sights[0].pane.viewport.x == 0;
        let driver = |(sight, is_left): (&'a Sight, bool)| match &sight.scene.hud {
            scene::Hud::Racers(hud) => Some(Self { sight, hud, is_left }),
            _ => None,
        };
        sights.iter().zip([first_is_left, !first_is_left]).filter_map(driver).collect()
    }

    /// A box of this size in their corner, `rise` above the bottom.
    fn corner(&self, width: i32, height: i32, rise: i32) -> Rect {
        let x = if self.is_left { GAP } else { Canvas::WIDTH - GAP - width };
        Rect::new(x, Canvas::HEIGHT - GAP - rise - height, width, height)
    }
}

impl State {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, hud: &Hud, sights: &[Sight], seconds: f32) {
        let (scene, drivers) = (sights[0].scene, Driver::all(sights));
        let seconds = if scene.paused_by.is_some() { 0.0 } else { seconds };
        self.seconds += seconds;
        let is_split = sights[0].pane.viewport != Canvas::BOUNDS;
        for sight in sights.iter().take(if is_split { 2 } else { 1 }) {
            weather::draw(canvas, hud.weather, sight.pane, self.seconds);
        }
        for driver in &drivers {
            pointers::draw(canvas, driver, self.seconds);
            dashboard::draw(canvas, driver, self.seconds);
            if hud.signal != Signal::Green && scene.lesson.is_none() {
                controls(canvas, driver);
            }
        }
        scoreboard::draw(canvas, hud);
        map::draw(canvas, &drivers, self.seconds);
        self.banners.draw(canvas, &drivers, seconds);
    }
}

fn controls(canvas: &mut Canvas, driver: &Driver) {
    let blurb = Blurb::of(Mode::Racers);
    let size = Canvas::control_table_size(blurb) + 8;
    let area = driver.corner(size.x, size.y, dashboard::HEIGHT + GAP);
    canvas.plate(area);
    canvas.control_table(blurb, driver.sight.keys, area.corner() + ivec2(5, 5));
}
