//! RIC Racers' HUD: where its parts go.

mod banners;
mod dashboard;
pub(super) mod music;
mod navigation;
#[cfg(test)]
mod tests;
mod weather;

use tandem_render::{Canvas, Rect};
use tandem_sim::racers::hud::{Hud, Signal};

use crate::controls::Hotspot;
use crate::hud::{Frame, ModeHud};

const MIDDLE: i32 = Canvas::WIDTH / 2;
/// Between the edge of the screen and each part.
const GAP: i32 = 4;

#[derive(Default)]
pub(super) struct State {
    /// It stands still in a pause, and the rain with it.
    seconds: f32,
    banners: banners::Banners,
}

type Viewer<'a> = crate::hud::Viewer<'a, Hud>;

impl Viewer<'_> {
    /// A box of this size in their corner, `rise` above the bottom.
    fn area(&self, width: i32, height: i32, rise: i32) -> Rect {
        Rect::new(self.corner.left_of(width, GAP), Canvas::HEIGHT - GAP - rise - height, width, height)
    }
}

impl ModeHud for State {
    type Hud = Hud;

    fn draw(&mut self, canvas: &mut Canvas, viewers: &[Viewer], frame: Frame) -> Vec<Hotspot> {
        let Viewer { scene, hud, .. } = viewers[0];
        let seconds = if scene.stands_still() { 0.0 } else { frame.seconds };
        self.seconds += seconds;
        let is_split = viewers[0].viewport.area != Canvas::BOUNDS;
        for viewer in viewers.iter().take(if is_split { 2 } else { 1 }) {
            weather::draw(canvas, hud.weather, viewer.viewport, self.seconds);
        }
        for viewer in viewers {
            navigation::draw_pointers(canvas, viewer, self.seconds);
            dashboard::draw(canvas, viewer, self.seconds);
            if hud.signal != Signal::Green && scene.lesson.is_none() {
                viewer.draw_controls(canvas, |width, height| {
                    viewer.area(width, height, dashboard::HEIGHT + GAP)
                });
            }
        }
        dashboard::draw_scoreboard(canvas, hud);
        navigation::draw_map(canvas, viewers, self.seconds);
        self.banners.draw(canvas, viewers, seconds);
        Vec::new()
    }
}
