//! Thins a part of the HUD while something that fights is behind it.

use glam::ivec2;
use tandem_sim::scene::Sprite;

use super::Viewer;
use crate::{
    art::catalogue,
    canvas::{Canvas, Rect},
    easing::approach,
    world::pixels,
};

/// The share of its opacity that a part loses.
const THINNEST: f32 = 0.55;
/// Of any body, in pixels.
const TALLEST: i32 = 64;

#[derive(Default)]
pub(super) struct Veil {
    thinning: f32,
}

impl Veil {
    pub(super) fn over(
        &mut self,
        canvas: &mut Canvas,
        viewers: &[Viewer],
        seconds: f32,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let opacity = |area: Rect| {
            let hides = |viewer: &Viewer| {
                let area = area.intersection(viewer.sight.pane.viewport);
                let mut bodies =
                    viewer.sight.scene.sprites.iter().filter_map(|sprite| body(sprite, viewer, area));
                bodies.any(|body| body.intersection(area).size().min_element() > 3)
            };
            let wanted = if viewers.iter().any(hides) { THINNEST } else { 0.0 };
            self.thinning = approach(self.thinning, wanted, 0.08, seconds);
            1.0 - self.thinning
        };
        canvas.faded_by_place(opacity, draw);
    }
}

/// Where a player or a living enemy is on the canvas, if that is anywhere `near`.
fn body(sprite: &Sprite, viewer: &Viewer, near: Rect) -> Option<Rect> {
    let feet = viewer.sight.pane.on_canvas(pixels(sprite.position));
    let look = near.grown(TALLEST).contains(feet).then(|| catalogue().looks.get(&*sprite.look))??;
    let fights = look.overhead.is_some() || (look.motions.get("wind_up").is_some() && sprite.pose != "dead");
    fights.then(|| Rect::at(feet - ivec2(look.shadow, look.height), ivec2(2 * look.shadow, look.height)))
}
