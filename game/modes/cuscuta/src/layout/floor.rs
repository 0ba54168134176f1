//! A floor's layout: plots of reserved ground, and the hallways between them.
//!
//! It is laid out on a lattice of blocks. A block is two tiles of hallway and one of wall each way, so
//! hallways that run side by side stay apart and every doorway lies in a wall.

mod hallways;
mod network;
mod plots;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use tandem_core::Random;
use tandem_core::geometry::{Tile, TileRect, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::tuning::positive;

use super::{Level, Terrain, Trial};
use crate::tuning::table;
use hallways::lay_hallways;
use network::Network;
use plots::{Span, choose_main, push_apart, scatter};

const BLOCK_TILES: i32 = 3;

table!(FLOOR: FloorTuning = floor {
    main_plots: Span,
    main_width_blocks: Span,
    main_height_blocks: Span,
    lesser_plots: u32,
    lesser_width_blocks: Span,
    lesser_height_blocks: Span,
    scatter_blocks: i32,
    #[serde(deserialize_with = "positive")]
    gap_blocks: i32,
    loops_percent: u32,
    meeting_blocks: i32,
    most_side_rooms: u8,
});

/// A plot's place among the floor's, and so its room's.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct RoomId(pub(crate) u8);

impl RoomId {
    /// The home of an enemy that belongs to no room.
    pub(crate) const NOWHERE: Self = Self(u8::MAX);

    /// A number that no other room of the run has, for its streams of random numbers.
    pub(crate) fn on(self, level: Level) -> u32 {
        (level as u32) << u8::BITS | u32::from(self.0)
    }

    pub(crate) fn index(self) -> usize {
        self.0.into()
    }
}

/// What a plot is reserved for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Role {
    Start,
    Main,
    /// A task for two. For a lone player it is a main room like any other.
    Teamwork,
    Boss,
    Side,
}

/// What makes a side room worth the detour.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Prize {
    /// A guarded choice of mutations.
    Shrine,
    /// A weapon and a gadget.
    Armoury,
    /// A fountain and a potion.
    Clinic,
    /// A choice of mutations that costs a heart.
    Altar,
}

/// Ground reserved for a room that does not exist yet.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Plot {
    pub(crate) id: RoomId,
    pub(crate) role: Role,
    /// What it holds, if it is a side room.
    pub(crate) prize: Option<Prize>,
    /// How many hallways lie between it and the start.
    pub(crate) depth: u8,
    /// The tiles inside its outer wall.
    pub(crate) area: TileRect,
}

/// Two tiles of a plot's outer wall where a hallway meets it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Doorway {
    pub(crate) room: RoomId,
    pub(crate) area: TileRect,
    /// One step towards the room.
    pub(crate) inward: Tile,
}

impl Doorway {
    pub(crate) fn position(&self) -> Vector {
        self.area.middle()
    }

    /// The two tiles `steps` further in, or further out if that is negative.
    pub(crate) fn stepped(&self, steps: i32) -> TileRect {
        TileRect { corner: self.area.corner + self.inward * steps, ..self.area }
    }
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Floor {
    pub(crate) level: Level,
    /// What its teamwork room asks of a pair.
    pub(crate) trial: Trial,
    /// The main plots, then those of the side rooms.
    pub(crate) plots: Vec<Plot>,
    /// In the order of their rooms.
    pub(crate) doorways: Vec<Doorway>,
    /// The main plots that a hallway joins: the tree, then the loops.
    pub(crate) links: Vec<[RoomId; 2]>,
    /// The hallways and doorways, with no walls yet.
    pub(crate) plan: Terrain,
}

impl Floor {
    pub(crate) fn lay_out(seed: u64, level: Level) -> Self {
        let mut random = Random::stream(seed, "floor", level as u32);
        let scattered = scatter(&mut random);
        let (main, lesser) = choose_main(push_apart(scattered));
        let mut floor = Self::join(&main, &lesser, &mut random);

        let mut prizes = [Prize::Shrine, Prize::Armoury, Prize::Clinic, Prize::Altar];
        // A floor with only one side room still has its shrine.
        random.shuffle(&mut prizes[1..]);
        let sides = floor.plots.iter_mut().filter(|plot| plot.role == Role::Side);
        sides.zip(prizes.into_iter().cycle()).for_each(|(plot, prize)| plot.prize = Some(prize));
        // One shuffle serves the whole run, so that no trial comes twice.
        let mut trials = Trial::ALL;
        Random::stream(seed, "trials", 0).shuffle(&mut trials);
        Self { level, trial: trials[level as usize], ..floor }
    }

    /// Plots of the first floor, with no doorways yet.
    pub(crate) fn unjoined(plots: Vec<Plot>, plan: Terrain) -> Self {
        let (doorways, links) = Default::default();
        Self { level: Level::Laboratory, trial: Trial::Plates, plots, doorways, links, plan }
    }

    /// Joins plots, given in blocks, into a floor.
    fn join(main: &[TileRect], lesser: &[TileRect], random: &mut Random) -> Self {
        let centres: Vec<Tile> = main.iter().map(|plot| plot.corner + plot.far_corner()).collect();
        let mut network = Network::spanning_tree(&centres);
        let [start, boss] = network.farthest_ends();
        network.restore_loops(boss, FLOOR.loops_percent, random);

        let (depths, from_boss) = (network.hops_from(start), network.hops_from(boss));
        let ids = || (0..main.len() as u8).map(RoomId);
        // As far from both ends as can be, so that a pair sees most of the floor.
        let teamwork = ids().max_by_key(|id| {
            let (depth, back) = (depths[id.index()], from_boss[id.index()]);
            (depth.min(back), depth + back, depth)
        });
        let role = |id| match id {
            _ if id == start => Role::Start,
            _ if id == boss => Role::Boss,
            _ if Some(id) == teamwork => Role::Teamwork,
            _ => Role::Main,
        };
        let area = |id: RoomId| tiles_of(main[id.index()]);
        let plot = |id| Plot { id, role: role(id), prize: None, area: area(id), depth: depths[id.index()] };
        lay_hallways(ids().map(plot).collect(), network.links, main, lesser)
    }

    pub(crate) fn plot_at(&self, tile: Tile) -> Option<&Plot> {
        self.plots.iter().find(|plot| plot.area.contains(tile))
    }

    pub(crate) fn plot_for(&self, role: Role) -> Option<&Plot> {
        self.plots.iter().find(|plot| plot.role == role)
    }

    pub(crate) fn role_of(&self, room: RoomId) -> Option<Role> {
        self.plots.get(room.index()).map(|plot| plot.role)
    }

    pub(crate) fn doorways_of(&self, room: RoomId) -> impl Iterator<Item = &Doorway> {
        self.doorways.iter().filter(move |doorway| doorway.room == room)
    }
}

/// The tiles inside the wall that runs round some blocks.
fn tiles_of(blocks: TileRect) -> TileRect {
    let [width, height] = [blocks.width, blocks.height].map(|blocks| blocks * BLOCK_TILES - 1);
    TileRect { corner: blocks.corner * BLOCK_TILES + Tile::new(1, 1), width, height }
}

impl From<RoomId> for SpriteId {
    fn from(room: RoomId) -> Self {
        Self(room.0.into())
    }
}
