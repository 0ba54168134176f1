//! Draws a scene, with everything that is only for show.

use glam::{IVec2, Vec2};
use tandem_sim::{
    geometry::{Distance, Vector},
    scene::{Cue, Scene},
};

use crate::{
    art::Colour,
    canvas::{Canvas, Rect, Style},
};

/// Which part of the world is drawn, where and when.
#[derive(Clone, Copy, Debug)]
pub struct Shot {
    /// The part of the canvas to draw on.
    pub viewport: Rect,
    /// The point in the middle of the viewport, in the world's pixels.
    pub centre: Vec2,
    /// How far time has gone past the scene's tick, from 0 to 1.
    pub between_ticks: f32,
}

/// What one viewport shows that the rules know nothing of.
#[derive(Default)]
pub struct World {
    seconds: f32,
    cues: Vec<(f32, Vector)>,
}

impl World {
    /// Lets time pass.
    pub fn advance(&mut self, seconds: f32) {
        self.seconds += seconds;
        self.cues.retain(|&(start, _)| self.seconds - start < 0.2);
    }

    /// Starts a cue's effects. Call it once for each cue.
    pub fn play(&mut self, cue: &Cue, _scene: &Scene) {
        self.cues.push((self.seconds, cue.position));
    }

    /// Draws `scene` over the whole of the shot's viewport.
    pub fn draw(&mut self, canvas: &mut Canvas, scene: &Scene, shot: Shot) {
        let pixels = |point: Vector| IVec2::new(point.x, point.y) / Distance::PIXEL.0;
        canvas.clipped(shot.viewport, |canvas| {
            canvas.fill(shot.viewport, Colour::named("night"));
            canvas.shifted(shot.viewport.centre() - shot.centre.round().as_ivec2(), |canvas| {
                for sprite in &scene.sprites {
                    portrait(canvas, &sprite.look, &sprite.pose, pixels(sprite.position), self.seconds);
                }
            });
        });
    }
}

/// Draws one animated actor or item, with its middle at `position`.
pub(crate) fn portrait(canvas: &mut Canvas, look: &str, _pose: &str, position: IVec2, seconds: f32) {
    canvas.picture(look, (seconds * 8.0) as usize, position, Style::default());
}
