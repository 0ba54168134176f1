//! Doors, and the hallways that they bring to light.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Tile, TileRect, flood};
use tandem_core::tuning::{Pixels, Tiles};

use super::Dungeon;
use crate::cues::{Part, Spot};
use crate::layout::{Cell, Doorway, Floor, Role};
use crate::tuning::table;

table!(DOORS: DoorsTuning = doors {
    reach_pixels: Pixels,
    opening_ticks: Ticks,
    gathering_tiles: Tiles,
    boss_wait_ticks: Ticks,
});

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum DoorState {
    Unseen,
    Closed,
    Opening {
        since: Ticks,
    },
    Open,
    /// Shut for good, behind the players in the arena.
    Barred,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Door {
    pub(crate) way: Doorway,
    pub(crate) state: DoorState,
}

impl Door {
    pub(crate) fn spot(&self) -> Spot {
        let Doorway { room, area, inward } = self.way;
        let id = Part::Door.of(room, (area.corner.x << 16 | area.corner.y) as usize);
        Spot { id, position: self.way.position(), facing: Angle::of(inward.x, inward.y) }
    }
}

pub(crate) fn is_boss_door(floor: &Floor, door: &Door) -> bool {
    floor.role_of(door.way.room) == Some(Role::Boss)
}

/// Until the arena's door is barred the boss keeps to itself, or it could be fought from the hallway.
pub(crate) fn is_shut_in(floor: &Floor, doors: &[Door]) -> bool {
    doors.iter().all(|door| !is_boss_door(floor, door) || door.state == DoorState::Barred)
}

impl Dungeon {
    /// Opens a doorway, and shows all the hallway that lies outside it with the doors along it.
    pub(crate) fn throw_open(&mut self, index: usize) {
        self.set_door(index, DoorState::Open);
        let (way, plan) = (self.doors[index].way, &self.floor.plan);
        let outside = way.stepped(-1).corner;
        let is_new = self.terrain.at(outside) == Cell::Void;
        let is_hallway = |tile: Tile| plan.at(tile) == Cell::Hallway;
        let hallway = if is_new { flood(plan.bounds(), outside, is_hallway) } else { Vec::new() };
        self.terrain.edit(|terrain| {
            for near in hallway.into_iter().flat_map(|tile| TileRect::around(tile, 1).tiles()) {
                terrain.fill_void(near, if plan.at(near) == Cell::Void { Cell::Wall } else { plan.at(near) });
            }
            terrain.fill(way.area, Cell::Hallway);
        });
        self.notice_doors();
    }

    /// Marks as seen the doors whose doorways have come to light.
    pub(crate) fn notice_doors(&mut self) {
        self.doors.edit(|doors| {
            for door in doors.iter_mut().filter(|door| door.state == DoorState::Unseen) {
                if self.terrain.at(door.way.area.corner) == Cell::Shut {
                    door.state = DoorState::Closed;
                }
            }
        });
    }

    pub(crate) fn set_door(&mut self, index: usize, state: DoorState) {
        self.doors.edit(|doors| doors[index].state = state);
    }
}
