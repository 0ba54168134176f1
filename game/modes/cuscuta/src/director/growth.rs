//! A room's coming to be: grown when someone steps up to its door, and hidden while the door opens.

use tandem_core::geometry::{Distance, Tile};
use tandem_core::snapshot::Shared;
use tandem_core::{Difficulty, Party, Random};

use super::{Director, Pacing, Tutorial, trials::set_trial, tutorial::drawn_room};
use crate::actors::{Actors, Carnage, Enemy, Family, Guard, Players, Pod};
use crate::cues::{CueKind, Part, Spot};
use crate::difficulty::Challenge;
use crate::dungeon::{Blueprint, DOORS, Dungeon, DungeonRoom};
use crate::hazards::Hazards;
use crate::items::{Item, Mutation, Origin, Pickup, Pickups, add_pickup, pedestals};
use crate::journal::{Event, GrownRoom, Journal, Notice};
use crate::layout::{Fixture, Floor, Plot, Role, RoomId};
use crate::run::Run;

/// Decides a room from the shared bar as it stands, unless it is decided.
pub(crate) fn grow_room(
    run: &Run,
    tutorial: Option<&Tutorial>,
    dungeon: &mut Dungeon,
    actors: &mut Actors,
    pacing: &mut Pacing,
    journal: &mut Journal,
    id: RoomId,
) {
    let Some(DungeonRoom::Ungrown) = dungeon.rooms.get(id.index()) else { return };
    let (plot, shared) = (dungeon.floor.plots[id.index()], run.shared_carnage(&actors.players));
    let room = blueprint(run, &dungeon.floor, tutorial.is_some(), plot, shared);
    let bars = actors.players.iter().map(|player| player.carnage).collect();
    let role = if plot.role == Role::Teamwork && room.lock.is_none() { Role::Main } else { plot.role };
    journal.events.push(Event::RoomGenerated(GrownRoom { room: id, role, measures: room.measures(), bars }));
    let hidden = DungeonRoom::Hidden { room: Shared::new(room), shown_at: run.tick + DOORS.opening_ticks };
    dungeon.rooms.edit(|rooms| rooms[id.index()] = hidden);

    journal.record.edit(|record| record.rooms_grown[shared.third() as usize] += 1);
    pacing.call_off_hunter(&mut actors.enemies, journal);
    actors.players.refill_pouches();
}

/// The room that grows on a plot from a bar, unless the tutorial has one drawn for it.
pub(crate) fn blueprint(run: &Run, floor: &Floor, is_tutorial: bool, plot: Plot, bar: Carnage) -> Blueprint {
    let drawn = is_tutorial.then(|| drawn_room(plot, run.party, bar)).flatten();
    // A gentle opening would hide what the tutorial's last rooms are there to show.
    let difficulty = if is_tutorial { Difficulty::Hard } else { run.difficulty };
    drawn.unwrap_or_else(|| Blueprint::grow(&Run { difficulty, ..*run }, floor, plot, bar))
}

pub(crate) fn announce_room(journal: &mut Journal, id: RoomId, room: &Blueprint) {
    let spot = Spot::at(Part::Room.of(id, 0), room.area.middle());
    journal.cue_reaching(CueKind::RoomGrown, spot, Distance::tiles(room.area.width / 2));
    journal.announce(Notice::Grown(id));
}

/// Brings a room's guards, its pods and its trial to life.
pub(crate) fn populate(
    run: &Run,
    actors: &mut Actors,
    director: &mut Director,
    id: RoomId,
    room: &Blueprint,
) {
    let hatched = |(index, &guard): (_, &Guard)| Enemy {
        is_wary: Challenge::Vigil.holds_at(run.difficulty) && guard.kind.stats().family == Family::Brute,
        ..Enemy::hatched(Part::Guard.of(id, index), id, guard)
    };
    actors.enemies.extend(room.guards.iter().enumerate().map(hatched));
    let pods = room.pods.iter().enumerate().map(|(index, &tile)| Pod::new(id, index, tile));
    actors.pods.edit(|all| all.extend(pods));
    if let Some(lock) = room.lock {
        set_trial(actors, director, id, lock);
    }
}

pub(crate) fn set_out_loot(pickups: &mut Pickups, id: RoomId, room: &Blueprint, finders: Party) {
    let find = |(index, &(item, tile)): (_, &(_, Tile))| {
        Pickup::for_all(Part::Loot.of(id, index), item, tile.centre(), finders)
    };
    pickups.edit(|all| all.extend(room.loot.iter().enumerate().map(find)));
}

pub(crate) fn set_out_fixtures(hazards: &mut Hazards, id: RoomId, room: &Blueprint) {
    let fixture = |(index, &(kind, tile))| Fixture::new(Part::Fixture.of(id, index), kind, tile);
    hazards.fixtures.edit(|all| all.extend(room.fixtures.iter().enumerate().map(fixture)));
}

/// Sets out a choice of mutations. Both players choose from the same three, which neither has, and may
/// choose the same one.
pub(crate) fn offer_mutations(
    seed: u64,
    floor: &Floor,
    players: &Players,
    pickups: &mut Pickups,
    room: RoomId,
    (middle, origin): (Tile, Origin),
    finders: Party,
) {
    let mut deck = Mutation::ALL;
    Random::stream(seed, "offer", room.on(floor.level)).shuffle(&mut deck);
    let is_new = |&mutation: &Mutation| players.iter().all(|player| !player.has(mutation));
    for (mutation, tile) in deck.into_iter().filter(is_new).zip(pedestals(middle)) {
        let (id, item) = (Part::Offer.of(room, mutation as usize), Item::Mutation(mutation));
        add_pickup(pickups, Pickup { origin, ..Pickup::for_all(id, item, tile.centre(), finders) });
    }
}
