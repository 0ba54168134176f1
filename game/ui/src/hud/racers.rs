//! RIC Racers' HUD: where its parts go.

mod banners;
mod dashboard;
mod map;
mod pointers;
mod scoreboard;
#[cfg(test)]
mod tests;
mod weather;

use tandem_sim::{
    racers::hud::{Hud, Signal},
    scene,
};

use super::{
    Sight,
    corner::{Corner, draw_controls},
};
use crate::canvas::{Canvas, Rect};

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
    corner: Corner,
}

impl<'a> Driver<'a> {
    fn all(sights: &'a [Sight]) -> Vec<Self> {
        let driver = |(sight, corner): (&'a Sight, Corner)| match &sight.scene.hud {
            scene::Hud::Racers(hud) => Some(Self { sight, hud, corner }),
            _ => None,
        };
        Corner::shared_out(sights).filter_map(driver).collect()
    }

    /// A box of this size in their corner, `rise` above the bottom.
    fn area(&self, width: i32, height: i32, rise: i32) -> Rect {
        Rect::new(self.corner.left_of(width, GAP), Canvas::HEIGHT - GAP - rise - height, width, height)
    }
}

impl State {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, hud: &Hud, sights: &[Sight], seconds: f32) {
        let (scene, drivers) = (sights[0].scene, Driver::all(sights));
        let seconds = if scene.stands_still() { 0.0 } else { seconds };
        self.seconds += seconds;
        let is_split = sights[0].pane.viewport != Canvas::BOUNDS;
        for sight in sights.iter().take(if is_split { 2 } else { 1 }) {
            weather::draw(canvas, hud.weather, sight.pane, self.seconds);
        }
        for driver in &drivers {
            pointers::draw(canvas, driver, self.seconds);
            dashboard::draw(canvas, driver, self.seconds);
            if hud.signal != Signal::Green && scene.lesson.is_none() {
                draw_controls(canvas, driver.sight, |width, height| {
                    driver.area(width, height, dashboard::HEIGHT + GAP)
                });
            }
        }
        scoreboard::draw(canvas, hud);
        map::draw(canvas, &drivers, self.seconds);
        self.banners.draw(canvas, &drivers, seconds);
    }
}
