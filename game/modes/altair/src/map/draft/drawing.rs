//! Drawing a draft's hull. A tile is called by its mark in a file.

use tandem_core::geometry::{Grid, Tile, TileRect};

use super::Draft;
use crate::hull::{Terrain, WeakSpot};

impl Draft {
    /// Every kind of tile.
    pub fn marks() -> [char; Terrain::MARKS.len()] {
        Terrain::MARKS.map(|(mark, _)| mark)
    }

    /// A sheet with `hull` in its middle.
    pub(in crate::map) fn centred(hull: &Grid<Terrain>) -> Grid<Terrain> {
        let mut sheet = Grid::filled(Self::COLUMNS as u16, Self::ROWS as u16, Terrain::Space);
        let bounds = hull.bounds();
        let corner = Tile::new((Self::COLUMNS - bounds.width) / 2, (Self::ROWS - bounds.height) / 2);
        bounds.tiles().for_each(|tile| sheet.set(tile + corner, hull.get(tile).unwrap_or(Terrain::Space)));
        sheet
    }

    pub(super) fn terrain(&self, tile: Tile) -> Terrain {
        self.sheet.get(tile).unwrap_or(Terrain::Space)
    }

    /// What is on a tile of the sheet.
    pub fn mark(&self, tile: Tile) -> char {
        Terrain::MARKS.iter().find(|it| it.1 == self.terrain(tile)).map_or(' ', |it| it.0)
    }

    /// The part of the sheet that the hull takes up, which has no tiles if the sheet is blank.
    pub fn bounds(&self) -> TileRect {
        let drawn = self.sheet.bounds().tiles().filter(|&tile| self.terrain(tile) != Terrain::Space);
        let corners = drawn.map(|tile| (tile, tile)).reduce(|(first, last), (tile, _)| {
            (Tile::new(first.x.min(tile.x), first.y), Tile::new(last.x.max(tile.x), tile.y))
        });
        let blank = TileRect { corner: Tile::new(Self::COLUMNS / 2, 0), width: 0, height: 0 };
        corners.map_or(blank, |(first, last)| TileRect::spanning(first, last))
    }

    /// The hull as a file has it, row by row.
    pub fn rows(&self) -> Vec<String> {
        let TileRect { corner, width, height } = self.bounds();
        let row = |y| String::from_iter((0..width).map(|x| self.mark(corner.shifted(x, y))));
        (0..height).map(|y| row(y).trim_end().to_owned()).collect()
    }

    /// Puts `mark` on `tile`, and its mirror image on `twin`. What a hull has only one of is moved there.
    pub fn draw(&mut self, mark: char, tile: Tile, twin: Option<Tile>) {
        let Some(&(_, terrain)) = Terrain::MARKS.iter().find(|it| it.0 == mark) else { return };
        let image = match terrain {
            Terrain::Spot(WeakSpot::Airlock) => Some(Terrain::Spot(WeakSpot::Bridge)),
            Terrain::Spot(WeakSpot::Bridge) => Some(Terrain::Spot(WeakSpot::Airlock)),
            _ => Some(terrain).filter(|&it| leaves_behind(it).is_none()),
        };
        self.put(terrain, tile);
        if let (Some(image), Some(twin)) = (image, twin.filter(|&twin| twin != tile)) {
            self.put(image, twin);
        }
    }

    fn put(&mut self, terrain: Terrain, tile: Tile) {
        if let Some(left) = leaves_behind(terrain).filter(|_| self.sheet.get(tile).is_some()) {
            self.sheet = self.sheet.map(|it| if it == terrain { left } else { it });
        }
        self.sheet.set(tile, terrain);
    }

    /// Moves the whole hull by `step`, unless some of it would leave the sheet.
    pub fn shift(&mut self, step: Tile) {
        let (bounds, before) = (self.bounds(), self.clone());
        let sheet = self.sheet.bounds();
        if sheet.contains(bounds.corner + step) && sheet.contains(bounds.far_corner() + step) {
            sheet.tiles().for_each(|tile| self.sheet.set(tile, before.terrain(tile - step)));
        }
    }
}

/// What takes the place of something that a hull has only one of, when that is moved.
fn leaves_behind(terrain: Terrain) -> Option<Terrain> {
    match terrain {
        Terrain::Landing | Terrain::SecondLanding => Some(Terrain::Grating),
        Terrain::Spot(_) => Some(Terrain::Deck),
        _ => None,
    }
}
