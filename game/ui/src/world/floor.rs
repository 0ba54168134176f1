//! Draws the floor, and what lies flat on it.

use glam::{IVec2, ivec2, vec2};

use super::{
    decals::{self, Placing},
    ground::{Terrain, is_floored},
    lighting::Lighting,
    units::{self, TILE},
};
use crate::{
    art::{
        Colour,
        tileset::{Decal, TileArt},
    },
    canvas::{Canvas, Rect},
    noise::noise,
};

impl Terrain<'_> {
    /// Covers the view with the floor's colour, the light on it, and then the outside.
    pub(super) fn draw_base(&self, canvas: &mut Canvas, lighting: &Lighting) {
        self.fill_runs(canvas, true, self.tileset.floor_colour);
        lighting.draw(canvas);
        self.fill_runs(canvas, false, self.tileset.outside_colour);
    }

    fn fill_runs(&self, canvas: &mut Canvas, floored: bool, colour: Colour) {
        let runs = self
            .near
            .chunk_by(|left, right| left.0.y == right.0.y && is_floored(left.1) == is_floored(right.1));
        for run in runs.filter(|run| is_floored(run[0].1) == floored) {
            canvas.fill(
                Rect::at(units::middle(run[0].0) - TILE / 2, ivec2(run.len() as i32 * TILE, TILE)),
                colour,
            );
        }
    }

    /// What sticks out from under the floor.
    pub(super) fn draw_underside(&self, canvas: &mut Canvas) {
        for (tile, art) in self.tiles() {
            art.under.iter().for_each(|decal| decals::draw(canvas, self, decal, tile, Placing::PLAIN));
        }
        for decal in &self.tileset.rim {
            for (tile, _) in self.tiles().filter(|(_, art)| is_floored(art)) {
                decals::draw(canvas, self, decal, tile, Placing::PLAIN);
            }
        }
    }

    pub(super) fn draw_floor(&self, canvas: &mut Canvas) {
        for decal in &self.tileset.floor {
            for (tile, _) in self.tiles().filter(|(_, art)| is_floored(art) && !art.bare) {
                decals::draw(canvas, self, decal, tile, Placing::PLAIN);
            }
        }
        self.draw_layers(canvas, |art| &art.flat);
    }

    pub(super) fn draw_glowing(&self, canvas: &mut Canvas) {
        self.draw_layers(canvas, |art| &art.glowing);
    }

    /// Every tile's first decal, then every tile's second, and so on.
    fn draw_layers(&self, canvas: &mut Canvas, decals: fn(&TileArt) -> &[Decal]) {
        let layers = self.legend.iter().map(|art| decals(art).len()).max().unwrap_or(0);
        for layer in 0..layers {
            for (tile, art) in self.tiles() {
                if let Some(decal) = decals(art).get(layer) {
                    decals::draw(canvas, self, decal, tile, Placing::PLAIN);
                }
            }
        }
    }

    /// Specks that rise from the floor and fade, more of them as intensity grows.
    pub(super) fn draw_motes(&self, canvas: &mut Canvas) {
        let chance = 0.04 + 0.16 * self.intensity;
        for (tile, _) in self.tiles().filter(|&(tile, art)| is_floored(art) && noise(tile, 1) < chance) {
            let life = (self.seconds / 6.0 + noise(tile, 2)).fract();
            let drift = vec2((life * 7.0 + noise(tile, 3) * 6.0).sin() * 6.0, -28.0 * life);
            let colour = self.tileset.motes.with_alpha(4.0 * life * (1.0 - life));
            canvas.fill(Rect::at(units::middle(tile) + units::whole(drift), IVec2::ONE), colour);
        }
    }
}
