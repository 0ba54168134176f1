//! The floor as far as it has grown: its ground, its rooms and its doors.

mod blueprint;
mod doors;
mod habitats;
mod report;
mod teamwork;

use serde::{Deserialize, Serialize};
use tandem_core::{Party, Ticks, snapshot::Shared};

use crate::layout::{Cell, Floor, Role, RoomId, Terrain};
pub(crate) use blueprint::{Blueprint, Lock, Measures, ROOM, RoomTuning};
pub(crate) use doors::{DOORS, Door, DoorState, DoorsTuning, is_boss_door, is_shut_in};
pub(crate) use habitats::{LevelsTuning, Niche};
pub use report::{FloorReport, RoomReport, floor_report};
pub(crate) use teamwork::{TEAMWORK, Teamwork, TeamworkTuning, is_ordinary, open_trial};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Dungeon {
    pub(crate) floor: Shared<Floor>,
    /// The ground that the players have seen. Nothing else exists.
    pub(crate) terrain: Shared<Terrain>,
    pub(crate) rooms: Shared<Vec<DungeonRoom>>,
    pub(crate) doors: Shared<Vec<Door>>,
}

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum DungeonRoom {
    Ungrown,
    /// It is decided, but touches nothing until `shown_at`. That is further off than any rollback reaches,
    /// so a room that was grown from a mispredicted bar is never seen.
    Hidden {
        room: Shared<Blueprint>,
        shown_at: Ticks,
    },
    Shown(Shared<Blueprint>),
}

impl Dungeon {
    pub(crate) fn ungrown(floor: Floor) -> Self {
        let unseen = |&way| Door { way, state: DoorState::Unseen };
        Self {
            terrain: Shared::new(Terrain::void(floor.plan.bounds())),
            rooms: Shared::new(vec![DungeonRoom::Ungrown; floor.plots.len()]),
            doors: Shared::new(floor.doorways.iter().map(unseen).collect()),
            floor: Shared::new(floor),
        }
    }

    /// Makes a room's ground part of the floor's.
    pub(crate) fn reveal(&mut self, id: RoomId, room: Shared<Blueprint>) {
        self.terrain.edit(|terrain| {
            for tile in room.terrain.bounds().tiles() {
                // A hallway that runs past has walled in what is now a doorway.
                match (terrain.at(tile), room.terrain.at(tile)) {
                    (Cell::Void, cell) | (Cell::Wall, cell @ Cell::Shut) => terrain.set(tile, cell),
                    _ => {}
                }
            }
        });
        self.notice_doors();
        self.rooms.edit(|rooms| rooms[id.index()] = DungeonRoom::Shown(room));
    }

    pub(crate) fn grown_room(&self, id: RoomId) -> Option<&Blueprint> {
        match self.rooms.get(id.index())? {
            DungeonRoom::Shown(room) => Some(room),
            DungeonRoom::Ungrown | DungeonRoom::Hidden { .. } => None,
        }
    }

    pub(crate) fn grown_rooms(&self) -> impl Iterator<Item = (RoomId, &Blueprint)> {
        self.floor.plots.iter().filter_map(|plot| Some((plot.id, self.grown_room(plot.id)?)))
    }

    /// A pair has to do the teamwork room before the boss's door will open, unless one of them came upon
    /// that room or that door while playing alone.
    pub(crate) fn is_boss_sealed(&self, party: Party, teamwork: Option<&Teamwork>) -> bool {
        let grown = |role| match self.rooms.get(self.floor.plot_for(role)?.id.index())? {
            DungeonRoom::Ungrown => None,
            DungeonRoom::Hidden { room, .. } | DungeonRoom::Shown(room) => Some(room),
        };
        party == Party::Pair
            && !teamwork.is_some_and(Teamwork::is_done)
            && grown(Role::Teamwork).is_none_or(|room| room.lock.is_some())
            && grown(Role::Boss).is_none()
    }
}
