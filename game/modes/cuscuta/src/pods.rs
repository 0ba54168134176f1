//! Pods, which swell while players linger or spill blood, and hatch what the shared bar calls for at that moment.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, Event,
    carnage::Carnage,
    cues::{CueKind, Part, Spot},
    enemies::{Enemy, Family},
    floor::{Role, RoomId},
    room::Guard,
    tuning,
    tuning::Pixels,
};
use tandem_core::{
    Party, Ticks,
    geometry::{Tile, Vector},
    scene::SpriteId,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    in_main_room: [[i32; 3]; 2],
    in_teamwork_room: u8,
    in_arena: u8,
    pub(crate) radius_pixels: Pixels,
    linger_ticks: Ticks,
    pub(crate) swell_ticks: Ticks,
}

impl Tuning {
    pub(crate) fn count(&self, role: Role, party: Party, shared: Carnage) -> u8 {
        match role {
            Role::Start | Role::Side => 0,
            Role::Main => shared.blend(self.in_main_room[party.seats().len() - 1]) as u8,
            Role::Teamwork => self.in_teamwork_room,
            Role::Boss => self.in_arena,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Ripeness {
    Closed,
    Swelling,
    Burst,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pod {
    id: SpriteId,
    room: RoomId,
    pub(crate) position: Vector,
    pub(crate) ripeness: Ripeness,
    /// When it came to be as ripe as it is.
    pub(crate) since: Ticks,
    /// Whether it was blood that made it swell.
    is_fed: bool,
}

impl Pod {
    pub(crate) fn new(room: RoomId, index: usize, tile: Tile) -> Self {
        Self {
            id: Part::Pod.of(room, index),
            room,
            position: tile.centre(),
            ripeness: Ripeness::Closed,
            since: Ticks::ZERO,
            is_fed: false,
        }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot::at(self.id, self.position)
    }

    pub(crate) fn is_swelling(&self) -> bool {
        self.ripeness == Ripeness::Swelling
    }
}

impl Cuscuta {
    pub(crate) fn ripen_pods(&mut self) {
        let tuning = &tuning().pods;
        for &seat in self.party.seats() {
            let Some(visit) = self.players[seat].visit else { continue };
            let stay = self.tick.since(visit.since);
            // Two in one room wake its pods no faster than one.
            let is_second =
                self.players.partner_of(seat).and_then(|partner| partner.visit).is_some_and(|other| {
                    other.room == visit.room && (other.since, seat.partner()) < (visit.since, seat)
                });
            if stay > Ticks::ZERO
                && stay.0.is_multiple_of(tuning.linger_ticks.0)
                && !is_second
                && !self.is_resting()
                && self.is_ordinary(visit.room)
            {
                self.swell_fresh_pod(visit.room);
            }
        }
        for index in 0..self.pods.len() {
            if self.pods[index].is_swelling() && self.tick.since(self.pods[index].since) >= tuning.swell_ticks
            {
                self.hatch(index);
            }
        }
    }

    /// Makes one of a room's pods that has never hatched swell, and says whether there was one.
    pub(crate) fn swell_fresh_pod(&mut self, room: RoomId) -> bool {
        self.swell_pod(room, Ripeness::Closed)
    }

    /// The blood of a loud kill in an ordinary room swells the nearest pod that has never hatched.
    pub(crate) fn feed_pod(&mut self, blood: Vector) {
        let Some(room) = self.floor.plot_at(blood.tile()).map(|plot| plot.id) else { return };
        let fresh = self
            .pods
            .iter()
            .enumerate()
            .filter(|(_, pod)| pod.room == room && pod.ripeness == Ripeness::Closed);
        let nearest = fresh.min_by_key(|(_, pod)| pod.position.distance_to(blood)).map(|(index, _)| index);
        if let Some(index) = nearest.filter(|_| self.is_ordinary(room)) {
            self.pods.edit(|pods| pods[index].is_fed = true);
            self.set_ripeness(index, Ripeness::Swelling, CueKind::PodSwell);
        }
    }

    /// A lone player's lock room is as ordinary as any.
    fn is_ordinary(&self, room: RoomId) -> bool {
        match self.floor.role_of(room) {
            Some(Role::Teamwork) => self.party == Party::Solo || self.teamwork.is_none(),
            role => role == Some(Role::Main),
        }
    }

    /// Makes one of a room's pods swell, even if all have hatched before.
    pub(crate) fn force_pod(&mut self, room: RoomId) {
        if !self.swell_fresh_pod(room) {
            self.swell_pod(room, Ripeness::Burst);
        }
    }

    fn swell_pod(&mut self, room: RoomId, from: Ripeness) -> bool {
        let fit = self.pods.iter().enumerate().filter(|(_, pod)| pod.room == room && pod.ripeness == from);
        let oldest = fit.min_by_key(|(_, pod)| pod.since).map(|(index, _)| index);
        oldest.inspect(|&index| self.set_ripeness(index, Ripeness::Swelling, CueKind::PodSwell)).is_some()
    }

    /// A pod that is hit while it swells hatches nothing.
    pub(crate) fn burst_pod(&mut self, index: usize) {
        self.set_ripeness(index, Ripeness::Burst, CueKind::EnemyDied);
    }

    fn hatch(&mut self, index: usize) {
        self.set_ripeness(index, Ripeness::Burst, CueKind::Hatch);
        let (pod, shared) = (self.pods[index], self.shared_carnage());
        let is_brute = self.combat_random.chance(shared.blend(tuning().room.brutes_percent) as u32);
        let kind = self
            .floor
            .level
            .breed(if is_brute { Family::Brute } else { Family::Watcher }, &mut self.combat_random);
        let nearest =
            self.players.iter().map(|player| player.position).min_by_key(|&at| at.distance_to(pod.position));
        let middle = self.grown_room(pod.room).map_or(pod.position, |room| room.area.middle());
        let guard = Guard { kind, beat: [pod.position.tile(); 2], facing: pod.position.angle_to(middle) };
        let mut enemy = Enemy::hatched(Part::Hatchling.born(pod.id, self.tick, 0), pod.room, guard);
        // The lock, the boss, the alarm and blood hatch defenders, which know roughly where the trouble is.
        if let Some(place) =
            nearest.filter(|_| !self.is_ordinary(pod.room) || self.is_alarmed() || pod.is_fed)
        {
            enemy.wonder_about(place, self.tick);
        }
        self.enemies.push(enemy);
        self.events.push(Event::PodHatched { enemy: kind, shared });
    }

    fn set_ripeness(&mut self, index: usize, ripeness: Ripeness, cue: CueKind) {
        self.pods.edit(|pods| (pods[index].ripeness, pods[index].since) = (ripeness, self.tick));
        self.cue(cue, self.pods[index].spot());
    }
}
