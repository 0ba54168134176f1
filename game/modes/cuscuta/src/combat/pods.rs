//! Pods being made to swell, and being burst.

use tandem_core::{Ticks, geometry::Vector};

use super::Combat;
use crate::actors::{Pod, Pods, Ripeness};
use crate::cues::CueKind;
use crate::dungeon::is_ordinary;
use crate::journal::Journal;
use crate::layout::RoomId;

impl Combat<'_> {
    /// The blood of a loud kill in an ordinary room swells the nearest pod that has never hatched.
    pub(super) fn feed_pod(&mut self, blood: Vector) {
        let Some(room) = self.floor.plot_at(blood.tile()).map(|plot| plot.id) else { return };
        let pods = &mut self.actors.pods;
        let fresh = in_room(pods, room, Ripeness::Closed);
        let nearest = fresh.min_by_key(|(_, pod)| pod.position.distance_to(blood)).map(|(index, _)| index);
        if let Some(index) = nearest.filter(|_| is_ordinary(self.party, self.floor, self.teamwork, room)) {
            pods.edit(|pods| pods[index].is_fed = true);
            swell(self.now, pods, self.journal, index);
        }
    }
}

/// Makes one of a room's pods that has never hatched swell, and says whether there was one.
pub(crate) fn swell_fresh_pod(now: Ticks, pods: &mut Pods, journal: &mut Journal, room: RoomId) -> bool {
    longest(pods, room, Ripeness::Closed).map(|index| swell(now, pods, journal, index)).is_some()
}

/// Makes one of a room's pods swell, even if all have hatched before.
pub(crate) fn force_pod(now: Ticks, pods: &mut Pods, journal: &mut Journal, room: RoomId) {
    if let Some(index) = longest(pods, room, Ripeness::Closed).or(longest(pods, room, Ripeness::Burst)) {
        swell(now, pods, journal, index);
    }
}

/// A pod that is hit while it swells hatches nothing.
pub(super) fn burst_pod(now: Ticks, pods: &mut Pods, journal: &mut Journal, index: usize) {
    journal.cue(CueKind::EnemyDied, pods.edit(|pods| pods[index].turn(Ripeness::Burst, now)));
}

fn swell(now: Ticks, pods: &mut Pods, journal: &mut Journal, index: usize) {
    journal.cue(CueKind::PodSwell, pods.edit(|pods| pods[index].turn(Ripeness::Swelling, now)));
}

/// The pod of a room that has been so ripe for longest.
fn longest(pods: &[Pod], room: RoomId, ripeness: Ripeness) -> Option<usize> {
    in_room(pods, room, ripeness).min_by_key(|(_, pod)| pod.since).map(|(index, _)| index)
}

fn in_room(pods: &[Pod], room: RoomId, ripeness: Ripeness) -> impl Iterator<Item = (usize, &Pod)> {
    pods.iter().enumerate().filter(move |(_, pod)| pod.room == room && pod.ripeness == ripeness)
}
