//! What each mode shows over the picture.

mod altair;
mod corner;
mod cuscuta;
mod lesson;
mod outbreak;
mod racers;

use tandem_sim::scene::{Hud, Scene};

use crate::{
    blurb::Blurb,
    canvas::Canvas,
    controls::{Hotspot, KeyNames},
    devices::Devices,
    pane::Pane,
};

/// What one of the players at this screen sees and steers with.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub(crate) scene: &'a Scene,
    pub(crate) pane: Pane,
    pub(crate) keys: KeyNames<'a>,
}

/// What the HUDs remember between frames, in order to animate.
#[derive(Default)]
pub(crate) struct HudState {
    cuscuta: cuscuta::State,
    altair: altair::State,
    racers: racers::State,
    /// Which lesson is showing, and for how many seconds it has been.
    lesson: (u8, f32),
}

impl HudState {
    /// Returns the parts that can be clicked.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        sights: &[Sight],
        devices: &Devices,
        names: [&str; 2],
        seconds: f32,
    ) -> Vec<Hotspot> {
        let hotspots = match &sights[0].scene.hud {
            Hud::Cuscuta(hud) => {
                self.cuscuta.draw(canvas, hud, sights, names, seconds);
                Vec::new()
            }
            Hud::Altair(hud) => self.altair.draw(canvas, hud, sights, devices.pointer(), seconds),
            Hud::Outbreak(hud) => {
                outbreak::draw(canvas, hud, sights, names);
                Vec::new()
            }
            Hud::Racers(hud) => {
                self.racers.draw(canvas, hud, sights, seconds);
                Vec::new()
            }
        };
        if let Sight { scene: Scene { lesson: Some(lesson), hud, .. }, keys, .. } = sights[0] {
            self.lesson =
                (lesson.number, if self.lesson.0 == lesson.number { self.lesson.1 + seconds } else { 0.0 });
            lesson::draw(canvas, lesson, keys, Blurb::of(hud.mode()).lesson_top, self.lesson.1);
        }
        hotspots
    }
}
