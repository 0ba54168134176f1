//! Thins a part of the HUD while something that fights is behind it.

use glam::ivec2;
use tandem_render::{Canvas, Look, Rect, approach, pixels};
use tandem_sim::scene::Sprite;

use super::Viewer;

/// Of any body, in pixels.
const TALLEST: i32 = 64;

/// It takes away this percentage of the part's opacity.
#[derive(Default)]
pub(super) struct AutoFade<const LOSS: u8 = 55> {
    transparency: f32,
}

impl<const LOSS: u8> AutoFade<LOSS> {
    pub(super) fn over(
        &mut self,
        canvas: &mut Canvas,
        viewers: &[Viewer],
        seconds: f32,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let opacity = |area: Rect| {
            let hides = |viewer: &Viewer| {
                let area = area.intersection(viewer.viewport.area);
                let mut bodies = viewer.scene.sprites.iter().filter_map(|sprite| body(sprite, viewer, area));
                bodies.any(|body| body.intersection(area).size().min_element() > 3)
            };
            let wanted = if viewers.iter().any(hides) { f32::from(LOSS) / 100.0 } else { 0.0 };
            self.transparency = approach(self.transparency, wanted, 0.08, seconds);
            1.0 - self.transparency
        };
        canvas.faded_by_place(opacity, draw);
    }
}

/// Where a player or a living enemy is on the canvas, if that is anywhere `near`.
fn body(sprite: &Sprite, viewer: &Viewer, near: Rect) -> Option<Rect> {
    let feet = viewer.viewport.on_canvas(pixels(sprite.position));
    let look = near.grown(TALLEST).contains(feet).then(|| Look::named(&sprite.look))??;
    let fights = look.is_marked() || (look.poses().any(|pose| pose == "wind_up") && sprite.pose != "dead");
    fights.then(|| Rect::at(feet - ivec2(look.shadow, look.height), ivec2(2 * look.shadow, look.height)))
}
