//! Red at the edges of a player's view: for a moment after a hit, and with each heartbeat near death.

use tandem_render::{Canvas, Colour, approach};

use super::Viewer;
use super::belt::NEAR_DEATH;

const WIDTHS: [i32; 4] = [3, 8, 15, 24];

#[derive(Default)]
pub(super) struct Vignette {
    health: u8,
    /// From 1, just after a hit, down to 0.
    flash: f32,
}

impl Vignette {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, viewer: &Viewer, clock: f32, seconds: f32) {
        let Some(player) = viewer.hud.players.get(viewer.scene.viewer.index()) else { return };
        self.flash = if player.health < self.health { 1.0 } else { approach(self.flash, 0.0, 0.16, seconds) };
        self.health = player.health;
        let throb = if player.health <= NEAR_DEATH { 0.35 + 0.12 * (clock * 5.0).sin() } else { 0.0 };
        let colour = Colour::named("crimson").with_alpha(0.22 * self.flash.max(throb));
        for width in WIDTHS {
            canvas.border(viewer.viewport.area, width, colour);
        }
    }
}
