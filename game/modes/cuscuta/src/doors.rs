//! Doors, which open for whoever steps up to them, and the boss's, which waits for both.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    cues::{CueKind, Part, Spot},
    floor::{Doorway, Role},
    growth::Room,
    player::Action,
    terrain::Cell,
    tuning,
    tuning::{Pixels, Tiles},
};
use tandem_core::{
    Party, Ticks,
    geometry::{Angle, Distance, Tile, TileRect, flood},
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    reach_pixels: Pixels,
    pub(crate) opening_ticks: Ticks,
    pub(crate) gathering_tiles: Tiles,
    pub(crate) boss_wait_ticks: Ticks,
}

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
    pub(crate) fn unseen(way: Doorway) -> Self {
        Self { way, state: DoorState::Unseen }
    }

    pub(crate) fn spot(&self) -> Spot {
        let Doorway { room, area, inward } = self.way;
        let id = Part::Door.of(room, (area.corner.x << 16 | area.corner.y) as usize);
        Spot { id, position: self.way.position(), facing: Angle::of(inward.x, inward.y) }
    }
}

impl Cuscuta {
    /// Doors are kept in the order of their rooms, so two that open on one tick resolve by room id.
    pub(crate) fn work_doors(&mut self) {
        for index in 0..self.doors.len() {
            let door = self.doors[index];
            match door.state {
                DoorState::Closed if !self.is_kept_shut(&door) && self.is_called_open(&door) => {
                    self.set_door(index, DoorState::Opening { since: self.tick });
                    self.cue(CueKind::DoorOpen, door.spot());
                    self.grow(door.way.room);
                }
                DoorState::Opening { since } if self.tick.since(since) >= tuning().doors.opening_ticks => {
                    self.throw_open(index);
                }
                DoorState::Open if self.is_boss_door(&door) => self.shut_in(index),
                _ => {}
            }
        }
    }

    /// The tutorial opens a door only once the lessons before it are done.
    pub(crate) fn is_kept_shut(&self, door: &Door) -> bool {
        self.tutorial.is_some_and(|tutorial| !tutorial.allows(&door.way))
    }

    pub(crate) fn is_boss_door(&self, door: &Door) -> bool {
        self.floor.role_of(door.way.room) == Some(Role::Boss)
    }

    /// A pair has to do the teamwork room before the boss's door will open, unless one of them came upon
    /// that room or that door while playing alone.
    pub(crate) fn is_boss_sealed(&self) -> bool {
        let grown = |role| match self.rooms.get(self.floor.plot_for(role)?.id.index())? {
            Room::Ungrown => None,
            Room::Hidden { room, .. } | Room::Shown(room) => Some(room),
        };
        self.party == Party::Pair
            && !self.teamwork.as_ref().is_some_and(|teamwork| teamwork.is_done())
            && grown(Role::Teamwork).is_none_or(|room| room.lock.is_some())
            && grown(Role::Boss).is_none()
    }

    fn is_called_open(&mut self, door: &Door) -> bool {
        let tuning = &tuning().doors;
        let near = |reach: Distance| {
            let position = door.way.position();
            self.players.standing().filter(|player| player.position.is_within(reach, position)).count()
        };
        let is_at_hand = near(tuning.reach_pixels.distance()) > 0;
        if !self.is_boss_door(door) {
            return is_at_hand;
        }
        let gathered = near(tuning.gathering_tiles.distance());
        let is_waiting =
            gathered > 0 && (is_at_hand || self.boss_wait > Ticks::ZERO) && !self.is_boss_sealed();
        self.boss_wait = if is_waiting { self.boss_wait + Ticks(1) } else { Ticks::ZERO };
        is_waiting && (gathered == self.party.seats().len() || self.boss_wait >= tuning.boss_wait_ticks)
    }

    /// Once one player is well inside the arena, fetches the other and bars the door.
    fn shut_in(&mut self, index: usize) {
        let way = self.doors[index].way;
        let Some(arena) = self.floor.plots.get(way.room.index()).map(|plot| plot.area) else { return };
        if !self.players.iter().any(|player| arena.grown(-2).contains(player.position.tile())) {
            return;
        }
        for &seat in self.party.seats() {
            if !arena.contains(self.players[seat].position.tile()) {
                self.players[seat].position = way.stepped(1).middle();
                if self.players[seat].is_in_locker() {
                    self.players[seat].begin(Action::Free);
                }
            }
            if !self.players[seat].is_standing() {
                self.raise(seat);
            }
        }
        self.set_door(index, DoorState::Barred);
        self.terrain.edit(|terrain| terrain.fill(way.area, Cell::Shut));
    }

    /// Opens a doorway, and shows all the hallway that lies outside it with the doors along it.
    pub(crate) fn throw_open(&mut self, index: usize) {
        self.set_door(index, DoorState::Open);
        let (way, plan) = (self.doors[index].way, &self.floor.plan);
        let outside = way.stepped(-1).corner;
        let is_new = self.terrain.at(outside) == Cell::Void;
        let is_hallway = |tile: Tile| plan.at(tile) == Cell::Hallway;
        let hallway = if is_new { flood(plan.bounds(), outside, is_hallway) } else { Vec::new() };
        self.terrain.edit(|terrain| {
            for near in hallway.into_iter().flat_map(|tile| TileRect::spanning(tile, tile).grown(1).tiles()) {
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

    fn set_door(&mut self, index: usize, state: DoorState) {
        self.doors.edit(|doors| doors[index].state = state);
    }
}
