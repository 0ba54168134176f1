//! Pods swelling for those who linger, and hatching.

use tandem_core::{Random, Ticks};

use super::Director;
use crate::actors::{Actors, Enemy, Family, Guard, PODS, Pod, Ripeness};
use crate::combat::swell_fresh_pod;
use crate::cues::{CueKind, Part};
use crate::difficulty::Challenge;
use crate::dungeon::{Dungeon, Niche, ROOM, is_ordinary};
use crate::journal::{Event, Journal};
use crate::layout::Floor;
use crate::run::Run;

impl Director {
    /// Swells one for each player who lingers in a room.
    pub(crate) fn swell_pods(&self, now: Ticks, floor: &Floor, actors: &mut Actors, journal: &mut Journal) {
        let Actors { players, pods, .. } = actors;
        for &seat in players.party.seats() {
            let Some(visit) = players[seat].visit else { continue };
            let stay = now.since(visit.since);
            // Two in one room wake its pods no faster than one.
            let is_second = players.partner_of(seat).and_then(|partner| partner.visit).is_some_and(|other| {
                other.room == visit.room && (other.since, seat.partner()) < (visit.since, seat)
            });
            if stay > Ticks::ZERO
                && stay.0.is_multiple_of(PODS.linger_ticks.0)
                && !is_second
                && !self.pacing.is_resting(now)
                && is_ordinary(players.party, floor, self.teamwork.as_ref(), visit.room)
            {
                swell_fresh_pod(now, pods, journal, visit.room);
            }
        }
    }
}

/// Under that challenge, swells one in the room of each player who has just been spotted.
pub(crate) fn trip_pods(run: &Run, actors: &mut Actors, journal: &mut Journal) {
    for &seat in run.party.seats().iter().filter(|_| Challenge::Tripwire.holds_at(run.difficulty)) {
        let is_spotting =
            |event: &Event| matches!(*event, Event::PlayerSpotted { player, .. } if player == seat);
        if let Some(visit) = actors.players[seat].visit.filter(|_| journal.events.iter().any(is_spotting)) {
            swell_fresh_pod(run.tick, &mut actors.pods, journal, visit.room);
        }
    }
}

pub(crate) fn hatch_pods(
    run: &Run,
    dungeon: &Dungeon,
    director: &Director,
    actors: &mut Actors,
    random: &mut Random,
    journal: &mut Journal,
) {
    let (now, Actors { players, enemies, pods, .. }) = (run.tick, actors);
    let is_ripe = |pod: &Pod| pod.is_swelling() && now.since(pod.since) >= PODS.swell_ticks;
    while let Some(index) = pods.iter().position(is_ripe) {
        journal.cue(CueKind::Hatch, pods.edit(|pods| pods[index].turn(Ripeness::Burst, now)));
        let (pod, shared) = (pods[index], run.shared_carnage(players));
        let is_brute = random.chance(shared.blend(ROOM.brutes_percent) as u32);
        let depth = dungeon.floor.plots.get(pod.room.index()).map_or(0, |plot| plot.depth);
        let niche = Niche::at(dungeon.floor.level, depth, run.difficulty);
        let kind = niche.breed(if is_brute { Family::Brute } else { Family::Watcher }, random);
        let middle = dungeon.grown_room(pod.room).map_or(pod.position, |room| room.area.middle());
        let guard = Guard { kind, beat: [pod.position.tile(); 2], facing: pod.position.angle_to(middle) };
        let mut enemy = Enemy::hatched(Part::Hatchling.born(pod.id, now, 0), pod.room, guard);
        // The lock, the boss, the alarm and blood hatch defenders, which know roughly where the trouble is.
        let is_defender = pod.is_fed
            || director.alarm.is_raised(now)
            || !is_ordinary(run.party, &dungeon.floor, director.teamwork.as_ref(), pod.room);
        let nearest =
            players.iter().map(|player| player.position).min_by_key(|&at| at.distance_to(pod.position));
        if let Some(place) = nearest.filter(|_| is_defender) {
            enemy.wonder_about(place, now);
        }
        for twin in 0..=usize::from(Challenge::Twins.holds_at(run.difficulty)) {
            enemies.push(Enemy { id: Part::Hatchling.born(pod.id, now, twin), ..enemy });
            journal.events.push(Event::PodHatched { enemy: kind, shared });
        }
    }
}
