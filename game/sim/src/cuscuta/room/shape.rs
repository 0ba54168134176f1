//! A room's size and outline, and the passages that join it to its plot's doors.

use super::Draft;
use crate::{
    cuscuta::{floor::Role, terrain::Cell, tuning},
    geometry::{Tile, TileRect},
};

#[derive(Clone, Copy)]
enum Shape {
    /// The corners are cut off.
    Octagon,
    /// One corner is missing.
    Ell,
    /// Two opposite corners are missing.
    Zigzag,
    Cross,
    /// Stubs of wall divide the long sides into bays.
    Alcoves,
    /// It runs round a block of wall.
    Ring,
}

impl Shape {
    const ALL: [Self; 6] = [Self::Octagon, Self::Ell, Self::Zigzag, Self::Cross, Self::Alcoves, Self::Ring];

    /// Whether the tile (`x`, `y`) of a room of this size is left as rock.
    fn omits(self, Tile { x, y }: Tile, width: i32, height: i32) -> bool {
        let (from_side, from_end) = (x.min(width - 1 - x), y.min(height - 1 - y));
        match self {
            Self::Octagon => from_side + from_end < height / 5,
            Self::Ell => x < width * 2 / 5 && y < height * 2 / 5,
            Self::Zigzag => {
                from_side < width / 4 && from_end < height / 3 && (x < width / 2) == (y < height / 2)
            }
            Self::Cross => from_side < width / 5 && from_end < height / 4,
            Self::Alcoves => from_end < 2 && from_side % 5 == 3 && from_side < width / 2 - 1,
            Self::Ring => from_side >= width * 2 / 5 && from_end > height * 2 / 5,
        }
    }
}

impl Draft {
    pub(super) fn carve(&mut self) {
        let [width, height] = self.size();
        let area = self.plot.area.centred(width.min(self.plot.area.width), height.min(self.plot.area.height));
        self.room.area = area;
        let shapes = if self.plot.role == Role::Main { &Shape::ALL[..] } else { &[Shape::Octagon] };
        let shape = *self.random.pick(shapes).unwrap_or(&Shape::Octagon);
        let flips = [self.random.chance(50), self.random.chance(50)];
        for tile in area.tiles() {
            let (near, far) = (tile - area.corner, area.far_corner() - tile);
            let offset =
                Tile::new(if flips[0] { far.x } else { near.x }, if flips[1] { far.y } else { near.y });
            if !shape.omits(offset, area.width, area.height) {
                self.room.terrain.set(tile, Cell::Floor);
            }
        }
        self.dig_passages();
        for tile in self.plot.area.tiles() {
            if !self.room.terrain.is_solid(tile) {
                self.room.terrain.wall_in(tile);
            }
        }
    }

    fn size(&mut self) -> [i32; 2] {
        let tuning = &tuning().room;
        match self.plot.role {
            Role::Start => tuning.start_size_tiles,
            Role::Boss => tuning.arena_size_tiles,
            Role::Side => [self.plot.area.width, self.plot.area.height],
            Role::Main | Role::Teamwork => [tuning.width_tiles, tuning.height_tiles]
                .map(|tiles| self.room.shared.blend(tiles) + self.random.within(-1..=1)),
        }
    }

    fn dig_passages(&mut self) {
        for doorway in self.doorways.clone() {
            self.room.terrain.fill(doorway.area, Cell::Shut);
            let mut strips = (1..self.plot.area.width).map(|steps| doorway.stepped(steps));
            let mouth = strips.find(|strip| {
                let has_arrived = strip.tiles().all(|tile| self.room.terrain.at(tile) == Cell::Floor);
                strip.tiles().for_each(|tile| self.room.terrain.fill_void(tile, Cell::Hallway));
                has_arrived
            });
            if let Some(mouth) = mouth {
                self.mouths.push(mouth.corner);
                self.reserve(mouth.grown(1));
            }
        }
    }

    /// The same rectangle on the other side of the room.
    pub(super) fn mirrored(&self, piece: TileRect) -> TileRect {
        let x = self.room.area.corner.x + self.room.area.far_corner().x - piece.far_corner().x;
        TileRect { corner: Tile::new(x, piece.corner.y), ..piece }
    }
}
