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
const THINNEST: f32 = 0.7;

#[derive(Default)]
pub(super) struct Veil {
    thinning: f32,
}

impl Veil {
    /// Draws the part that covers `area`.
    pub(super) fn over(
        &mut self,
        canvas: &mut Canvas,
        area: Rect,
        viewers: &[Viewer],
        seconds: f32,
        draw: impl FnOnce(&mut Canvas),
    ) {
        let hides = |viewer: &Viewer| {
            let area = area.intersection(viewer.sight.pane.viewport);
            let mut bodies = viewer.sight.scene.sprites.iter().filter_map(|sprite| body(sprite, viewer));
            bodies.any(|body| body.intersection(area).size().min_element() > 3)
        };
        let wanted = if viewers.iter().any(hides) { THINNEST } else { 0.0 };
        self.thinning = approach(self.thinning, wanted, 0.08, seconds);
        canvas.faded(1.0 - self.thinning, draw);
    }
}

/// Where a player, an awake enemy or a boss is on the canvas.
fn body(sprite: &Sprite, viewer: &Viewer) -> Option<Rect> {
    let look = catalogue().looks.get(&*sprite.look)?;
    let is_boss = look.motions.get("dormant").is_some() && sprite.pose != "dead";
    let is_player = look.overhead.is_some();
    let is_roused = sprite.badge.is_some() && look.motions.get("wind_up").is_some();
    let feet = viewer.sight.pane.on_canvas(pixels(sprite.position));
    let size = ivec2(2 * look.shadow, look.height);
    (is_boss || is_player || is_roused).then(|| Rect::at(feet - ivec2(look.shadow, look.height), size))
}
