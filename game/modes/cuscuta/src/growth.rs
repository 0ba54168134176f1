//! A room's coming to be: grown when someone steps up to its door, and hidden while the door opens.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, Event,
    boss::Boss,
    cues::{CueKind, Part, Spot},
    enemies::Enemy,
    fixtures::Fixture,
    floor::{Role, RoomId},
    loot::Pickup,
    news::Notice,
    pods::Pod,
    room::Blueprint,
    terrain::Cell,
    tuning,
};
use tandem_core::{
    PlayerId, Ticks,
    geometry::{Distance, Vector},
    snapshot::Shared,
};

#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) enum Room {
    Ungrown,
    /// It is decided, but touches nothing until `shown_at`. That is further off than any rollback reaches,
    /// so a room that was grown from a mispredicted bar is never seen.
    Hidden {
        room: Shared<Blueprint>,
        shown_at: Ticks,
    },
    Shown(Shared<Blueprint>),
}

impl Cuscuta {
    /// Grows the start room at once and stands the players in it.
    pub(crate) fn arrive(&mut self) {
        let Some(&start) = self.floor.plot_for(Role::Start) else { return };
        let room = self.blueprint(start, self.party, self.shared_carnage());
        for (seat, side) in PlayerId::BOTH.into_iter().zip([-1, 1]) {
            self.players[seat].position = room.area.middle() + Vector { x: side, y: 1 } * Distance::TILE.0;
        }
        self.pacing.third = self.shared_carnage().third();
        self.plant(start.id, Shared::new(room));
    }

    /// Decides a room from the shared bar as it stands, unless it is decided.
    pub(crate) fn grow(&mut self, id: RoomId) {
        let (Some(Room::Ungrown), Some(&plot)) =
            (self.rooms.get(id.index()), self.floor.plots.get(id.index()))
        else {
            return;
        };
        let room = self.blueprint(plot, self.party, self.shared_carnage());
        let bars = self.players.iter().map(|player| player.carnage).collect();
        let role = if plot.role == Role::Teamwork && room.lock.is_none() { Role::Main } else { plot.role };
        self.events.push(Event::RoomGenerated { room: id, role, measures: room.measures(), bars });
        let hidden =
            Room::Hidden { room: Shared::new(room), shown_at: self.tick + tuning().doors.opening_ticks };
        self.rooms.edit(|rooms| rooms[id.index()] = hidden);
        let third = self.shared_carnage().third();
        self.record.edit(|record| record.rooms_grown[third as usize] += 1);
        self.call_off_hunter();
        self.refill_pouches();
    }

    pub(crate) fn reveal_grown_rooms(&mut self) {
        for id in (0..self.rooms.len() as u8).map(RoomId) {
            if let Room::Hidden { room, shown_at } = &self.rooms[id.index()]
                && *shown_at <= self.tick
            {
                let (room, spot) = (room.clone(), Spot::at(Part::Room.of(id, 0), room.area.middle()));
                self.cue_reaching(CueKind::RoomGrown, spot, Distance::tiles(room.area.width / 2));
                self.announce(Notice::Grown(id));
                self.plant(id, room);
            }
        }
    }

    pub(crate) fn plant(&mut self, id: RoomId, room: Shared<Blueprint>) {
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
        let guards = room.guards.iter().enumerate();
        self.enemies
            .extend(guards.map(|(index, &guard)| Enemy::hatched(Part::Guard.of(id, index), id, guard)));
        let pods = room.pods.iter().enumerate().map(|(index, &tile)| Pod::new(id, index, tile));
        self.pods.edit(|all| all.extend(pods));
        let (loot, finders) = (room.loot.iter().enumerate(), self.finders_in(id));
        let loot = loot.map(|(index, &(item, tile))| {
            Pickup::for_all(Part::Loot.of(id, index), item, tile.centre(), finders)
        });
        self.pickups.edit(|all| all.extend(loot));
        if let Some(lock) = room.lock {
            self.set_trial(id, lock);
        }
        let fixtures = room.fixtures.iter().enumerate();
        let fixtures =
            fixtures.map(|(index, &(kind, tile))| Fixture::new(Part::Fixture.of(id, index), kind, tile));
        self.fixtures.edit(|all| all.extend(fixtures));
        if let Some((middle, terms)) = room.offer {
            self.offer_mutations(id, middle, terms);
        }
        if self.floor.role_of(id) == Some(Role::Boss) {
            self.boss = Some(Boss::rooted(self.floor.level.habitat().boss, id, &room, self.party));
        }
        self.rooms.edit(|rooms| rooms[id.index()] = Room::Shown(room));
    }

    pub(crate) fn grown_room(&self, id: RoomId) -> Option<&Blueprint> {
        match self.rooms.get(id.index())? {
            Room::Shown(room) => Some(room),
            Room::Ungrown | Room::Hidden { .. } => None,
        }
    }

    pub(crate) fn grown_rooms(&self) -> impl Iterator<Item = (RoomId, &Blueprint)> {
        self.floor.plots.iter().filter_map(|plot| Some((plot.id, self.grown_room(plot.id)?)))
    }
}
