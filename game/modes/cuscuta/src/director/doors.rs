//! Doors, which open for whoever steps up to them, and the boss's, which waits for both.

use tandem_core::{Ticks, geometry::Distance};

use super::{Director, Tutorial, grow_room};
use crate::actors::{Action, Actors, Player, Players};
use crate::combat::raise;
use crate::cues::CueKind;
use crate::dungeon::{DOORS, Door, DoorState, Dungeon, DungeonRoom, is_boss_door};
use crate::journal::{Count, Journal};
use crate::layout::Cell;
use crate::run::Run;

/// A door is opened alone when the partner stands further from it than this.
const COMPANY: Distance = Distance::tiles(10);

/// Doors are kept in the order of their rooms, so two that open on one tick resolve by room id.
pub(crate) fn update_doors(
    run: &Run,
    tutorial: Option<&Tutorial>,
    dungeon: &mut Dungeon,
    actors: &mut Actors,
    director: &mut Director,
    journal: &mut Journal,
) {
    for index in 0..dungeon.doors.len() {
        let door = dungeon.doors[index];
        match door.state {
            DoorState::Closed
                if !is_kept_shut(tutorial, &door)
                    && is_called_open(dungeon, &actors.players, director, &door) =>
            {
                dungeon.set_door(index, DoorState::Opening { since: run.tick });
                journal.cue(CueKind::DoorOpen, door.spot());
                note_lone_opening(dungeon, &actors.players, journal, &door);
                grow_room(run, tutorial, dungeon, actors, &mut director.pacing, journal, door.way.room);
            }
            DoorState::Opening { since } if run.tick.since(since) >= DOORS.opening_ticks => {
                dungeon.throw_open(index);
            }
            DoorState::Open if is_boss_door(&dungeon.floor, &door) => {
                shut_in(run.tick, dungeon, &mut actors.players, journal, index)
            }
            _ => {}
        }
    }
}

fn note_lone_opening(dungeon: &Dungeon, players: &Players, journal: &mut Journal, door: &Door) {
    let is_far = |player: &&Player| !player.position.is_within(COMPANY, door.way.position());
    if let Some(DungeonRoom::Ungrown) = dungeon.rooms.get(door.way.room.index())
        && let Some(absent) = players.standing().find(is_far)
    {
        journal.count_up(absent.seat.partner(), Count::RoomsOpenedAlone, 1);
    }
}

/// The tutorial opens a door only once the lessons before it are done.
pub(crate) fn is_kept_shut(tutorial: Option<&Tutorial>, door: &Door) -> bool {
    tutorial.is_some_and(|tutorial| !tutorial.allows(&door.way))
}

fn is_called_open(dungeon: &Dungeon, players: &Players, director: &mut Director, door: &Door) -> bool {
    let near = |reach: Distance| {
        let position = door.way.position();
        players.standing().filter(|player| player.position.is_within(reach, position)).count()
    };
    let is_at_hand = near(DOORS.reach_pixels.distance()) > 0;
    if !is_boss_door(&dungeon.floor, door) {
        return is_at_hand;
    }
    let gathered = near(DOORS.gathering_tiles.distance());
    let is_waiting = gathered > 0
        && (is_at_hand || director.boss_wait > Ticks::ZERO)
        && !dungeon.is_boss_sealed(players.party, director.teamwork.as_ref());
    director.boss_wait = if is_waiting { director.boss_wait + Ticks(1) } else { Ticks::ZERO };
    is_waiting && (gathered == players.party.seats().len() || director.boss_wait >= DOORS.boss_wait_ticks)
}

/// Once one player is well inside the arena, fetches the other and bars the door.
fn shut_in(now: Ticks, dungeon: &mut Dungeon, players: &mut Players, journal: &mut Journal, index: usize) {
    let way = dungeon.doors[index].way;
    let Some(arena) = dungeon.floor.plots.get(way.room.index()).map(|plot| plot.area) else { return };
    if !players.iter().any(|player| arena.grown(-2).contains(player.position.tile())) {
        return;
    }
    for &seat in players.party.seats() {
        if !arena.contains(players[seat].position.tile()) {
            players[seat].position = way.stepped(1).middle();
            if players[seat].is_in_locker() {
                players[seat].begin(Action::Free);
            }
        }
        if !players[seat].is_standing() {
            raise(now, journal, &mut players[seat]);
        }
    }
    dungeon.set_door(index, DoorState::Barred);
    dungeon.terrain.edit(|terrain| terrain.fill(way.area, Cell::Shut));
}
