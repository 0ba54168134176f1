//! Shows scenes and plays their sounds, whether they come from a game or from a replay.

use glam::Vec2;
use tandem_render::{Camera, Canvas, Rect, Viewport, World, merged, pixels};
use tandem_sim::scene::Scene;
use tandem_sound::{OneShot, Soundscape};

use crate::config::Settings;
use crate::controls::{Controls, Hotspot};
use crate::hud::bubbles::{self, Heard};
use crate::hud::{Frame, lesson::LessonBox};
use crate::modes::{Huds, stems_of};
use crate::soundtrack;

#[derive(Default)]
pub(super) struct Presenter {
    /// What to show next: one for each player at this screen.
    pub(super) scenes: Vec<Scene>,
    viewports: Vec<Viewport>,
    world: World,
    camera: Camera,
    huds: Huds,
    shots: Vec<OneShot>,
    heard_lesson: Option<u8>,
    heard_remarks: Heard,
    lesson: LessonBox,
}

impl Presenter {
    pub(super) fn new(scenes: Vec<Scene>, settings: &Settings) -> Self {
        let mut presenter = Self { scenes, ..Self::default() };
        presenter.configure(settings);
        presenter
    }

    pub(super) fn configure(&mut self, settings: &Settings) {
        self.world.set_comfort(settings.comfort());
    }

    /// Each scene with the part of the screen that it was last drawn in.
    pub(super) fn views(&self) -> impl Iterator<Item = (&Scene, Viewport)> {
        self.scenes.iter().zip(self.viewports.iter().copied())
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
        self.viewports = self.camera.viewports(&focuses, leading, seconds);

        let scene = merged(&self.scenes);
        let cues = self.world.advance(&scene, seconds);
        self.shots = cues.into_iter().filter_map(|cue| soundtrack::shot_of(cue, &self.viewports)).collect();
        self.shots.extend(self.heard_remarks.take_sounds(&scene).into_iter().map(soundtrack::plain));
        let lesson = scene.lesson.as_ref().map(|lesson| lesson.number);
        if std::mem::replace(&mut self.heard_lesson, lesson) != lesson {
            self.shots.push(soundtrack::plain("notice"));
        }
        let between_ticks = if scene.stands_still() { 0.0 } else { between_ticks };
        let split = self.viewports[0].area != Canvas::BOUNDS;
        // A half of the screen shows only what its own player can see, as it would online.
        let scenes = if split { &self.scenes[..] } else { std::slice::from_ref(&*scene) };
        for (scene, &viewport) in scenes.iter().zip(&self.viewports) {
            self.world.draw(canvas, scene, viewport, between_ticks);
        }
        if split {
            canvas.fill(Rect::new(Canvas::WIDTH / 2 - 1, 0, 2, Canvas::HEIGHT), "steel");
        }
    }

    /// Returns the parts that can be clicked.
    pub(super) fn draw_hud(
        &mut self,
        canvas: &mut Canvas,
        controls: &[Controls],
        frame: Frame,
    ) -> Vec<Hotspot> {
        let hotspots = self.huds.draw(canvas, &self.scenes, &self.viewports, controls, frame);
        self.lesson.draw(canvas, &self.scenes, &self.viewports, controls, frame.seconds);
        let is_split = self.viewports[0].area != Canvas::BOUNDS;
        for (scene, viewport) in self.views().take(if is_split { 2 } else { 1 }) {
            bubbles::draw(canvas, scene, viewport, frame.names);
        }
        hotspots
    }

    pub(super) fn soundscape(&self, is_running: bool) -> Soundscape {
        let stems = stems_of(&self.scenes[0], is_running);
        Soundscape { shots: self.shots.clone(), stems, ..Soundscape::default() }
    }
}
