//! A room's size and outline, and the passages that join it to its plot's doors.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Tile, TileRect};

use super::{Draft, ROOM};
use crate::layout::{Cell, Role};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Shape {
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
    Round,
    /// Two halls with a waist between them.
    Dumbbell,
    Diamond,
    /// Two rows of thick piers carry its vault.
    Piers,
    /// An oval whose wall swells in and out.
    Cave,
    /// An oval full of trunks.
    Grove,
    /// Walls reach in from each long side in turn, so that the way winds.
    Comb,
}

impl Shape {
    /// Whether the tile (`x`, `y`) of a room of this size is left as rock.
    fn omits(self, Tile { x, y }: Tile, width: i32, height: i32) -> bool {
        let (from_side, from_end) = (x.min(width - 1 - x), y.min(height - 1 - y));
        // How far the tile is from the middle, where 100 is the middle of a side.
        let (across, down) = ((2 * x + 1 - width) * 100 / width, (2 * y + 1 - height) * 100 / height);
        let is_beyond = |radius: i32| across * across + down * down > radius * radius;
        match self {
            Self::Round => is_beyond(110),
            Self::Dumbbell => from_side + from_end < 2 || (across.abs() < 20 && from_end < height / 4),
            Self::Diamond => across.abs() + down.abs() > 140,
            Self::Piers => from_side % 5 >= 3 && from_side < width / 2 - 1 && from_end == 3,
            Self::Cave => {
                is_beyond(104 + Angle(Angle::of(across, down).0.wrapping_mul(5)).sin() * 14 / Angle::UNIT)
            }
            Self::Grove => is_beyond(120) || (!is_beyond(85) && y % 3 == 1 && (x + y / 3 * 2) % 5 == 0),
            Self::Comb => {
                x % 6 == 4 && from_side > 2 && from_end < height / 3 && (x / 6 % 2 == 0) == (y < height / 2)
            }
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
        let shapes =
            if self.plot.role == Role::Main { &self.level.habitat().shapes[..] } else { &[Shape::Octagon] };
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
        self.fill_pockets();
        for tile in self.plot.area.tiles() {
            if !self.room.terrain.is_solid(tile) {
                self.room.terrain.wall_in(tile);
            }
        }
    }

    fn size(&mut self) -> [i32; 2] {
        match self.plot.role {
            Role::Start => ROOM.start_size_tiles,
            Role::Boss => ROOM.arena_size_tiles,
            Role::Side => [self.plot.area.width, self.plot.area.height],
            Role::Main | Role::Teamwork => [ROOM.width_tiles, ROOM.height_tiles]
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

    /// A curved outline can leave a tile that touches the rest only at a corner.
    fn fill_pockets(&mut self) {
        let terrain = &mut self.room.terrain;
        for tile in self.room.area.tiles() {
            if tile.neighbours().iter().all(|&near| terrain.is_solid(near)) {
                terrain.set(tile, Cell::Void);
            }
        }
    }

    /// The same rectangle on the other side of the room.
    pub(super) fn mirrored(&self, piece: TileRect) -> TileRect {
        let x = self.room.area.corner.x + self.room.area.far_corner().x - piece.far_corner().x;
        TileRect { corner: Tile::new(x, piece.corner.y), ..piece }
    }
}
