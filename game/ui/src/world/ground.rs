//! The tiles in view.

use tandem_sim::{
    geometry::{Tile, TileRect},
    scene::Ground,
};

use super::units::{self, TILE};
use crate::{
    art::{
        catalogue,
        tileset::{Form, TileArt, Tileset},
    },
    canvas::Rect,
};

/// How many tiles outside the view can have a decal that reaches into it.
const MARGIN: i32 = 3;

/// What a tile with no art is: plain floor.
static PLAIN: TileArt = TileArt {
    form: Form::Open,
    bare: false,
    under: Vec::new(),
    flat: Vec::new(),
    glowing: Vec::new(),
    standing: Vec::new(),
};

/// A scene's ground as one frame shows it.
pub(super) struct Terrain<'a> {
    pub(super) ground: &'a Ground,
    pub(super) tileset: &'static Tileset,
    /// The art for each entry of the legend.
    pub(super) legend: Vec<&'static TileArt>,
    /// In the world's pixels.
    pub(super) view: Rect,
    /// The tiles that can show, row by row.
    pub(super) near: Vec<(Tile, &'static TileArt)>,
    pub(super) intensity: f32,
    pub(super) seconds: f32,
}

impl<'a> Terrain<'a> {
    /// A tileset with no art is drawn as the first that has some.
    pub(super) fn new(ground: &'a Ground, view: Rect, intensity: f32, seconds: f32) -> Option<Self> {
        let tilesets = &catalogue().tilesets;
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
    pub(super) fn kind(&self, tile: Tile) -> u8 {
        self.ground.cells.get(tile).unwrap_or(0)
    }

    fn art(&self, tile: Tile) -> &'static TileArt {
        self.legend.get(usize::from(self.kind(tile))).unwrap_or(&&PLAIN)
    }

    pub(super) fn form(&self, tile: Tile) -> Form {
        self.art(tile).form
    }

    pub(super) fn has_floor(&self, tile: Tile) -> bool {
        is_floored(self.art(tile))
    }

    pub(super) fn tiles(&self) -> impl Iterator<Item = (Tile, &'static TileArt)> {
        self.near.iter().copied()
    }
}

pub(super) fn is_floored(art: &TileArt) -> bool {
    matches!(art.form, Form::Open | Form::Prop)
}
