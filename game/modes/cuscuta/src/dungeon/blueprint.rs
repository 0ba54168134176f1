//! Grows a room on its plot, from the seed, the difficulty, the plot, the number of players and the shared bar alone.

mod fittings;
mod furniture;
mod garrison;
mod set_pieces;
mod shape;
#[cfg(test)]
mod tests;
mod unseen_way;

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Grid, Tile, TileRect};
use tandem_core::tuning::positive;
use tandem_core::{Difficulty, Party, Random};

use super::Niche;
use crate::actors::{Carnage, Family, Guard};
use crate::items::{Item, LOOT, Origin};
use crate::layout::{Cell, Doorway, FixtureKind, Floor, Level, Plot, Role, Terrain, Trial};
use crate::run::Run;
use crate::tuning::table;
pub(crate) use shape::Shape;

table!(ROOM: RoomTuning = room {
    // Each list of three is for a shared bar of 0, 50 and 100.
    width_tiles: [i32; 3],
    height_tiles: [i32; 3],
    cover_percent: [i32; 3],
    fewest_enemies: [i32; 3],
    most_enemies: [i32; 3],
    brutes_percent: [i32; 3],
    #[serde(deserialize_with = "positive")]
    full_budget_depth: i32,
    pair_enemies_percent: i32,
    side_enemies_percent: i32,
    shrine_enemies_percent: i32,
    doorstep_tiles: u32,
    unseen_way_from_bar: Carnage,
    growth_share_percent: i32,
    most_pools: i32,
    lockers: [i32; 3],
    start_size_tiles: [i32; 2],
    arena_size_tiles: [i32; 2],
    arena_cover_percent: i32,
});

/// A task for two, and the gate of the vault that it opens.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Lock {
    pub(crate) trial: Trial,
    /// Where its parts stand. [`Trial::parts`] says how many of these count.
    pub(crate) posts: [Tile; 4],
    pub(crate) gate: TileRect,
}

/// A room as it was grown.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Blueprint {
    /// The bar that it was grown from.
    pub(crate) shared: Carnage,
    /// Whom it was grown for. It stays as it is when a partner comes or goes.
    pub(crate) party: Party,
    /// The room without the passages to its doors.
    pub(crate) area: TileRect,
    pub(crate) terrain: Terrain,
    pub(crate) guards: Vec<Guard>,
    pub(crate) pods: Vec<Tile>,
    pub(crate) loot: Vec<(Item, Tile)>,
    pub(crate) fixtures: Vec<(FixtureKind, Tile)>,
    /// The middle one of three pedestals, and what their mutations cost.
    pub(crate) offer: Option<(Tile, Origin)>,
    pub(crate) lock: Option<Lock>,
    /// The boss's feeding roots. Only the Haustorium's arena has any.
    pub(crate) taps: Vec<Tile>,
}

/// What the `room` command and the `room_generated` event tell of a room.
#[derive(Clone, Copy, Debug, Serialize)]
pub(crate) struct Measures {
    pub(crate) shared: Carnage,
    pub(super) width: i32,
    pub(super) height: i32,
    pub(crate) watchers: u32,
    pub(crate) brutes: u32,
    pub(super) cover: u32,
}

impl Blueprint {
    pub(crate) fn grow(run: &Run, floor: &Floor, plot: Plot, shared: Carnage) -> Self {
        let mut draft = Draft::new(run, floor, plot, shared);
        draft.carve();
        draft.build_set_piece();
        let way = draft.reserve_unseen_way();
        draft.post_guards(&way);
        draft.screen_unseen_way(&way);
        draft.plant_pods();
        draft.leave_loot();
        draft.furnish();
        draft.install_fixtures();
        draft.room
    }

    /// A plot with nothing on it yet.
    pub(crate) fn bare(plot: Plot, party: Party, shared: Carnage) -> Self {
        Self {
            party,
            shared,
            area: plot.area,
            terrain: Terrain::void(plot.area.grown(1)),
            guards: Vec::new(),
            pods: Vec::new(),
            loot: Vec::new(),
            fixtures: Vec::new(),
            offer: None,
            lock: None,
            taps: Vec::new(),
        }
    }

    pub(crate) fn measures(&self) -> Measures {
        let count = |family| self.guards.iter().filter(|guard| guard.kind.stats().family == family).count();
        Measures {
            shared: self.shared,
            width: self.area.width,
            height: self.area.height,
            watchers: count(Family::Watcher) as u32,
            brutes: count(Family::Brute) as u32,
            cover: self.count(Cell::is_cover) as u32,
        }
    }

    fn count(&self, is_counted: impl Fn(Cell) -> bool) -> i32 {
        self.area.tiles().filter(|&tile| is_counted(self.terrain.at(tile))).count() as i32
    }
}

/// A room while it is being grown.
struct Draft {
    room: Blueprint,
    level: Level,
    difficulty: Difficulty,
    niche: Niche,
    trial: Trial,
    plot: Plot,
    doorways: Vec<Doorway>,
    /// Where each doorway's passage opens into the room.
    mouths: Vec<Tile>,
    /// Tiles that have a use already, on which nothing more may be put.
    reserved: Grid<bool>,
    random: Random,
}

impl Draft {
    fn new(
        &Run { seed, party, difficulty, .. }: &Run,
        floor: &Floor,
        mut plot: Plot,
        shared: Carnage,
    ) -> Self {
        if (plot.role, party) == (Role::Teamwork, Party::Solo) {
            plot.role = Role::Main;
        }
        Self {
            room: Blueprint::bare(plot, party, shared),
            level: floor.level,
            difficulty,
            niche: Niche::at(floor.level, plot.depth, difficulty),
            trial: floor.trial,
            plot,
            doorways: floor.doorways_of(plot.id).copied().collect(),
            mouths: Vec::new(),
            reserved: Grid::filled(plot.area.width as u16, plot.area.height as u16, false),
            random: Random::stream(seed, "room", plot.id.on(floor.level)),
        }
    }

    fn reserve(&mut self, area: TileRect) {
        area.tiles().for_each(|tile| self.reserved.set(tile - self.plot.area.corner, true));
    }

    fn is_free(&self, tile: Tile) -> bool {
        self.room.terrain.at(tile) == Cell::Floor
            && self.reserved.get(tile - self.plot.area.corner) == Some(false)
    }

    /// The free tiles, shuffled.
    fn free_tiles(&mut self) -> Vec<Tile> {
        let mut tiles: Vec<Tile> = self.room.area.tiles().filter(|&tile| self.is_free(tile)).collect();
        self.random.shuffle(&mut tiles);
        tiles
    }

    fn steps_from_doors(&self, tile: Tile) -> u32 {
        self.mouths.iter().map(|mouth| mouth.steps_to(tile)).min().unwrap_or(0)
    }

    /// Reserves the free tile that scores highest.
    fn claim_best(&mut self, score: impl Fn(&Self, Tile) -> u32) -> Option<Tile> {
        let tile = self.free_tiles().into_iter().max_by_key(|&tile| score(self, tile))?;
        self.reserve(TileRect::spanning(tile, tile));
        Some(tile)
    }

    fn leave_loot(&mut self) {
        for item in LOOT.for_room(self.plot, &mut self.random) {
            // Loot lies away from the doors, so that taking it is a risk which sneaking straight past is not.
            let spot = self.claim_best(|draft, tile| {
                draft.steps_from_doors(tile).min(draft.room.area.height as u32 / 2)
            });
            self.room.loot.extend(spot.map(|tile| (item, tile)));
        }
    }
}
