//! Shows scenes and plays their sounds, whether they come from a game or from a replay.

use glam::Vec2;
use tandem_sim::scene::Scene;
use tandem_sound::{OneShot, Soundscape};

use super::{
    camera::Camera,
    scenery::{self, Scenery},
};
use crate::{
    Settings,
    art::Colour,
    canvas::{Canvas, Rect},
    controls::{Hands, Hotspot},
    devices::Devices,
    hud::{HudState, Sight},
    pane::Pane,
    soundtrack,
    world::{Framing, pixels},
};

pub(super) struct Screening {
    /// What to show next: one for each player at this screen.
    pub(super) scenes: Vec<Scene>,
    panes: Vec<Pane>,
    scenery: Scenery,
    camera: Camera,
    hud: HudState,
    shots: Vec<OneShot>,
    lesson: Option<u8>,
}

impl Screening {
    pub(super) fn new(scenes: Vec<Scene>, settings: &Settings) -> Self {
        let (panes, scenery, camera, hud, shots, lesson) = Default::default();
        let mut screening = Self { scenes, panes, scenery, camera, hud, shots, lesson };
        screening.configure(settings);
        screening
    }

    pub(super) fn configure(&mut self, settings: &Settings) {
        self.scenery.set_comfort(settings.comfort());
    }

    /// Each scene with the part of the screen that it was last drawn in.
    pub(super) fn views(&self) -> impl Iterator<Item = (&Scene, Pane)> {
        self.scenes.iter().zip(self.panes.iter().copied())
    }

    /// The camera leans towards `leading`, a point of the canvas.
    pub(super) fn draw_world(
        &mut self,
        canvas: &mut Canvas,
        leading: Option<Vec2>,
        between_ticks: f32,
        seconds: f32,
    ) {
        let focuses: Vec<Vec2> = self.scenes.iter().map(|scene| pixels(scene.focus)).collect();
        self.panes = self.camera.panes(&focuses, leading, seconds);

        let scene = scenery::united(&self.scenes);
        let cues = self.scenery.advance(&scene, seconds);
        self.shots = cues.into_iter().filter_map(|cue| soundtrack::shot_of(cue, &self.panes)).collect();
        let lesson = scene.lesson.as_ref().map(|lesson| lesson.number);
        if std::mem::replace(&mut self.lesson, lesson) != lesson {
            self.shots.push(soundtrack::plain("notice"));
        }
        let between_ticks = if scene.stands_still() { 0.0 } else { between_ticks };
        let split = self.panes[0].viewport != Canvas::BOUNDS;
        // A half of the screen shows only what its own player can see, as it would online.
        let scenes = if split { &self.scenes[..] } else { std::slice::from_ref(&*scene) };
        for (scene, &Pane { viewport, centre }) in scenes.iter().zip(&self.panes) {
            self.scenery.draw(canvas, scene, Framing { viewport, centre, between_ticks });
        }
        if split {
            canvas.fill(Rect::new(Canvas::WIDTH / 2 - 1, 0, 2, Canvas::HEIGHT), Colour::named("steel"));
        }
    }

    /// Returns the parts that can be clicked.
    pub(super) fn draw_hud(
        &mut self,
        canvas: &mut Canvas,
        hands: &[Hands],
        devices: &Devices,
        names: [&str; 2],
        seconds: f32,
    ) -> Vec<Hotspot> {
        let sights: Vec<Sight> = (self.scenes.iter().zip(&self.panes).zip(hands))
            .map(|((scene, &pane), hands)| Sight { scene, pane, keys: hands.key_names() })
            .collect();
        self.hud.draw(canvas, &sights, devices, names, seconds)
    }

    pub(super) fn soundscape(&self, is_running: bool) -> Soundscape {
        let stems = soundtrack::stems_of(&self.scenes[0], is_running);
        Soundscape { shots: self.shots.clone(), stems, ..Soundscape::default() }
    }
}
