//! Going down, and the ways of getting up again.

use tandem_core::{Input, Outcome, Party, PlayerId, Ticks};

use crate::actors::{Action, Actors, Culprit, EnemyKind, Player, Players, RESCUE, Task};
use crate::cues::CueKind;
use crate::journal::{Count, Event, Journal, Notice};
use crate::layout::{Floor, Role};

pub(crate) fn down(players: &mut Players, journal: &mut Journal, seat: PlayerId, by: Culprit) {
    players[seat].begin(Action::Down);
    players[seat].fell_in_company = players.party == Party::Pair;
    journal.cue(CueKind::PlayerDowned, players[seat].spot());
    journal.count_up(seat, Count::TimesDowned, 1);
    journal.record.edit(|record| record.culprit = Some(by));
    journal.announce(Notice::Downed(seat));
    journal.events.push(Event::PlayerDowned { player: seat, by });
}

pub(crate) fn revive(now: Ticks, actors: &mut Actors, journal: &mut Journal, seat: PlayerId, input: Input) {
    let is_helped =
        actors.players.partner_of(seat).is_some_and(|partner| partner.action == Action::Work(Task::Revive));
    if !is_helped && !actors.is_struggling(seat, input) {
        return;
    }
    let player = &mut actors.players[seat];
    player.revival += Ticks(1);
    // A revival that is under way is not lost to the clock.
    player.age = player.age.since(Ticks(1));
    if player.revival >= RESCUE.revive_ticks {
        actors.lone_revives_used += u8::from(!is_helped);
        journal.count_up(if is_helped { seat.partner() } else { seat }, Count::Revivals, 1);
        raise(now, journal, &mut actors.players[seat]);
    }
}

pub(crate) fn raise(now: Ticks, journal: &mut Journal, player: &mut Player) {
    player.begin(Action::Free);
    player.revival = Ticks::ZERO;
    player.health = RESCUE.revived_half_hearts.min(player.full_health());
    player.invulnerable_until = now + RESCUE.revived_invulnerable_ticks;
    journal.cue(CueKind::Revived, player.spot());
    journal.events.push(Event::PlayerRevived { player: player.seat });
}

/// Stands a player who was past reviving beside the partner.
pub(crate) fn bring_back(now: Ticks, players: &mut Players, journal: &mut Journal, seat: PlayerId) {
    let is_lost = players.party == Party::Pair && players[seat].action == Action::Lost;
    if is_lost && players[seat.partner()].is_standing() {
        players[seat].position = players[seat.partner()].position;
        players[seat].visit = None;
        raise(now, journal, &mut players[seat]);
        journal.announce(Notice::Returned(seat));
    }
}

/// Ends the run if nobody can get up, and brings back whoever's partner has cleared a room.
pub(crate) fn check_lost_players(now: Ticks, floor: &Floor, actors: &mut Actors, journal: &mut Journal) {
    let is_alone = actors.players.party == Party::Solo;
    let lone = &mut actors.players[PlayerId::One];
    if is_alone && lone.action == Action::Lost && lone.fell_in_company && journal.finale.is_none() {
        lone.begin(Action::Down);
    }
    let can_rise = |player: &Player| player.action == Action::Down && actors.can_rise_alone(player);
    if !actors.players.iter().any(|player| player.is_standing() || can_rise(player)) {
        journal.conclude(Outcome::Lost);
    }
    for &seat in actors.players.party.seats() {
        if actors.players[seat].action == Action::Lost
            && let Some(visit) = actors.players.partner_of(seat).and_then(|partner| partner.visit)
            && floor.role_of(visit.room) != Some(Role::Boss)
            && !actors.enemies.iter().any(|enemy| {
                // One player cannot kill an Aegis.
                enemy.kind != EnemyKind::Aegis && (enemy.home == visit.room || enemy.is_hunting())
            })
        {
            bring_back(now, &mut actors.players, journal, seat);
        }
    }
}
