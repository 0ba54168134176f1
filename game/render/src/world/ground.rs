//! The tiles in view, and their floor.

use std::sync::LazyLock;

use glam::{IVec2, ivec2, vec2};
use tandem_core::geometry::{Tile, TileRect};
use tandem_core::scene::Ground;

use self::decals::Placement;
use super::lighting::Lighting;
use crate::art::{Colour, Decal, Form, TileArt, Tileset, catalog};
use crate::canvas::{Canvas, Rect};
use crate::maths::noise;
use crate::units::{self, TILE};

pub(super) mod background;
pub(super) mod decals;
pub(super) mod walls;

/// How many tiles outside the view can have a decal that reaches into it.
const MARGIN: i32 = 3;

/// What a tile with no art is: plain floor.
static PLAIN: LazyLock<TileArt> = LazyLock::new(TileArt::default);

/// A scene's ground as one frame shows it.
pub(crate) struct Terrain<'a> {
    pub(crate) ground: &'a Ground,
    pub(crate) tileset: &'static Tileset,
    /// The art for each entry of the legend.
    legend: Vec<&'static TileArt>,
    /// In the world's pixels.
    pub(crate) view: Rect,
    /// The tiles that can show, row by row.
    near: Vec<(Tile, &'static TileArt)>,
    pub(crate) intensity: f32,
    pub(crate) seconds: f32,
}

impl<'a> Terrain<'a> {
    /// A tileset with no art is drawn as the first that has some.
    pub(crate) fn new(ground: &'a Ground, view: Rect, intensity: f32, seconds: f32) -> Option<Self> {
        let tilesets = &catalog().tilesets;
        let tileset = tilesets.get(&*ground.tileset).or(tilesets.values().next())?;
        let legend = ground.legend.iter().map(|name| tileset.tiles.get(&**name).unwrap_or(&PLAIN)).collect();
        let mut terrain = Self { ground, tileset, legend, view, near: Vec::new(), intensity, seconds };
        let area = view.grown(MARGIN * TILE);
        let (corner, size) = (units::tile_at(area.corner()), area.size() / TILE + 1);
        let tiles = TileRect { corner, width: size.x, height: size.y }.tiles();
        terrain.near = tiles.map(|tile| (tile, terrain.art(tile))).collect();
        Some(terrain)
    }

    /// The tile's place in the legend.
    pub(crate) fn kind(&self, tile: Tile) -> u8 {
        self.ground.cells.get(tile).unwrap_or(0)
    }

    fn art(&self, tile: Tile) -> &'static TileArt {
        self.legend.get(usize::from(self.kind(tile))).copied().unwrap_or_else(|| &PLAIN)
    }

    pub(crate) fn form(&self, tile: Tile) -> Form {
        self.art(tile).form
    }

    pub(crate) fn has_floor(&self, tile: Tile) -> bool {
        is_floored(self.art(tile))
    }

    pub(crate) fn tiles(&self) -> impl Iterator<Item = (Tile, &'static TileArt)> {
        self.near.iter().copied()
    }

    /// Covers the view with the floor's colour, the light on it, and then the outside.
    pub(crate) fn draw_base(&self, canvas: &mut Canvas, lighting: &Lighting) {
        self.fill_runs(canvas, true, self.tileset.floor_colour);
        lighting.draw(canvas);
        self.fill_runs(canvas, false, self.tileset.outside_colour);
    }

    fn fill_runs(&self, canvas: &mut Canvas, floored: bool, colour: Colour) {
        let runs = self
            .near
            .chunk_by(|left, right| left.0.y == right.0.y && is_floored(left.1) == is_floored(right.1));
        for run in runs.filter(|run| is_floored(run[0].1) == floored) {
            let corner = units::middle(run[0].0) - TILE / 2;
            canvas.fill(Rect::at(corner, ivec2(run.len() as i32 * TILE, TILE)), colour);
        }
    }

    /// What sticks out from under the floor.
    pub(crate) fn draw_underside(&self, canvas: &mut Canvas) {
        for (tile, art) in self.tiles() {
            art.under.iter().for_each(|decal| decals::draw(canvas, self, decal, tile, Placement::PLAIN));
        }
        self.draw_decals(canvas, &self.tileset.rim, is_floored);
    }

    /// What every floor has, and which therefore means nothing.
    pub(crate) fn draw_pattern(&self, canvas: &mut Canvas) {
        self.draw_decals(canvas, &self.tileset.floor, |art| is_floored(art) && !art.bare);
    }

    /// What each kind of tile has.
    pub(crate) fn draw_flat(&self, canvas: &mut Canvas) {
        self.draw_layers(canvas, |art| &art.flat);
    }

    fn draw_decals(&self, canvas: &mut Canvas, decals: &[Decal], is_on: impl Fn(&TileArt) -> bool) {
        for decal in decals {
            for (tile, _) in self.tiles().filter(|(_, art)| is_on(art)) {
                decals::draw(canvas, self, decal, tile, Placement::PLAIN);
            }
        }
    }

    pub(crate) fn draw_glowing(&self, canvas: &mut Canvas) {
        self.draw_layers(canvas, |art| &art.glowing);
    }

    /// Every tile's first decal, then every tile's second, and so on.
    fn draw_layers(&self, canvas: &mut Canvas, decals: fn(&TileArt) -> &[Decal]) {
        let layers = self.legend.iter().map(|art| decals(art).len()).max().unwrap_or(0);
        for layer in 0..layers {
            for (tile, art) in self.tiles() {
                if let Some(decal) = decals(art).get(layer) {
                    decals::draw(canvas, self, decal, tile, Placement::PLAIN);
                }
            }
        }
    }

    /// Specks that rise from the floor and fade, more of them as intensity grows.
    pub(crate) fn draw_motes(&self, canvas: &mut Canvas) {
        let chance = 0.04 + 0.16 * self.intensity;
        for (tile, _) in self.tiles().filter(|&(tile, art)| is_floored(art) && noise(tile, 1) < chance) {
            let life = (self.seconds / 6.0 + noise(tile, 2)).fract();
            let drift = vec2((life * 7.0 + noise(tile, 3) * 6.0).sin() * 6.0, -28.0 * life);
            let colour = self.tileset.motes.with_alpha(4.0 * life * (1.0 - life));
            canvas.fill(Rect::at(units::middle(tile) + units::whole(drift), IVec2::ONE), colour);
        }
    }
}

fn is_floored(art: &TileArt) -> bool {
    matches!(art.form, Form::Open | Form::Prop)
}
