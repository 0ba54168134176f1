//! The teamwork room: a trial that one player cannot pass alone, which opens a vault and unseals the boss.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Vector};
use tandem_core::scene::Percent;
use tandem_core::tuning::{Pixels, Tiles};
use tandem_core::{Party, PlayerId, Ticks};

use super::Lock;
use crate::actors::{EnemyKind, Players};
use crate::cues::{Part, Spot};
use crate::layout::{Floor, Role, RoomId, Terrain, Trial};
use crate::tuning::table;

table!(TEAMWORK: TeamworkTuning = teamwork {
    plate_reach_pixels: Pixels,
    plates_ticks: Ticks,
    lever_reach_pixels: Pixels,
    winch_ticks: Ticks,
    knot_ticks: Ticks,
    arc_tiles: Tiles,
    arc_width_pixels: Pixels,
    arc_points: u16,
    arc_every_ticks: Ticks,
    hatch_every_ticks: Ticks,
    noise_tiles: Tiles,
});

impl Trial {
    /// How much work it takes in all.
    pub(crate) fn work(self) -> u32 {
        match self {
            Self::Plates => TEAMWORK.plates_ticks.0,
            Self::Winch => TEAMWORK.winch_ticks.0,
            Self::Bait => EnemyKind::Aegis.stats().health_points.into(),
            Self::Arc => 4 * TEAMWORK.knot_ticks.0,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Teamwork {
    pub(crate) room: RoomId,
    pub(crate) lock: Lock,
    /// Which parts are being stood on, wound or burnt.
    pub(crate) in_use: [bool; 4],
    /// The work done, for the arc by knot. Stopping to fight loses none.
    pub(crate) work: [u16; 4],
    pub(crate) done_at: Option<Ticks>,
}

impl Teamwork {
    pub(crate) fn is_done(&self) -> bool {
        self.done_at.is_some()
    }

    pub(crate) fn progress(&self) -> Percent {
        Percent::of(self.work_done(), self.lock.trial.work())
    }

    pub(crate) fn parts(&self) -> impl Iterator<Item = Spot> {
        (0..self.lock.trial.parts()).map(|index| self.part(index))
    }

    pub(crate) fn part(&self, index: usize) -> Spot {
        Spot::at(Part::Plate.of(self.room, index), self.lock.posts[index].centre())
    }

    pub(crate) fn is_burnt(&self, knot: usize) -> bool {
        u32::from(self.work[knot]) >= TEAMWORK.knot_ticks.0
    }

    pub(crate) fn gate(&self) -> Spot {
        Spot::at(Part::Gate.of(self.room, 0), self.lock.gate.middle()).turned(Angle::degrees(270))
    }

    /// The ends of the arc, while both players stand in its room, near each other and in sight.
    pub(crate) fn arc_ends(&self, terrain: &Terrain, players: &Players) -> Option<[Vector; 2]> {
        let inside = players.standing().filter(|player| player.is_in(self.room)).count();
        let [from, to] = PlayerId::BOTH.map(|seat| players[seat].position);
        let is_joined = || from.is_within(TEAMWORK.arc_tiles.distance(), to) && terrain.is_in_sight(from, to);
        (self.lock.trial == Trial::Arc && inside == 2 && is_joined()).then_some([from, to])
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.work_done() <= self.lock.trial.work()
    }

    pub(crate) fn work_done(&self) -> u32 {
        self.work.iter().copied().map(u32::from).sum()
    }
}

/// The trial, from when its room has grown until it is passed. It waits while a player is alone.
pub(crate) fn open_trial(party: Party, teamwork: Option<&Teamwork>) -> Option<&Teamwork> {
    teamwork.filter(|teamwork| party == Party::Pair && !teamwork.is_done())
}

/// A lone player's trial room is as ordinary as any.
pub(crate) fn is_ordinary(party: Party, floor: &Floor, teamwork: Option<&Teamwork>, room: RoomId) -> bool {
    match floor.role_of(room) {
        Some(Role::Teamwork) => party == Party::Solo || teamwork.is_none(),
        role => role == Some(Role::Main),
    }
}
