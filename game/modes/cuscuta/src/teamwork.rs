//! The teamwork room: a trial that one player cannot pass alone, which opens a vault and unseals the boss.

mod trials;

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, Event,
    cues::{CueKind, Part, Spot},
    enemies::{Enemy, Kind},
    floor::RoomId,
    loot::Terms,
    news::Notice,
    room::{Guard, Lock},
    terrain::Cell,
    tuning,
    tuning::{Pixels, Tiles},
};
use tandem_core::{
    Party, Ticks,
    geometry::{Angle, Tile},
    scene::Percent,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    plate_reach_pixels: Pixels,
    plates_ticks: Ticks,
    pub(crate) lever_reach_pixels: Pixels,
    winch_ticks: Ticks,
    knot_ticks: Ticks,
    arc_tiles: Tiles,
    arc_width_pixels: Pixels,
    arc_points: u16,
    arc_every_ticks: Ticks,
    hatch_every_ticks: Ticks,
    noise_tiles: Tiles,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Trial {
    /// Two plates, far apart, are stood on at once.
    Plates,
    /// One holds the vault's gate open from a plate, while the other winds the lever inside.
    Winch,
    /// One draws the Aegis's shield, and the other strikes its back.
    Bait,
    /// An arc joins the two players, who hold it across four knots.
    Arc,
}

impl Trial {
    pub(crate) const ALL: [Self; 4] = [Self::Plates, Self::Winch, Self::Bait, Self::Arc];

    /// How many parts it has on the floor: two plates, a plate and a lever, none, or four knots.
    pub(crate) fn parts(self) -> usize {
        [2, 2, 0, 4][self as usize]
    }

    /// How much work it takes in all.
    fn work(self) -> u32 {
        let tuning = &tuning().teamwork;
        match self {
            Self::Plates => tuning.plates_ticks.0,
            Self::Winch => tuning.winch_ticks.0,
            Self::Bait => Kind::Aegis.stats().health_points.into(),
            Self::Arc => 4 * tuning.knot_ticks.0,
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
    work: [u16; 4],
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
        u32::from(self.work[knot]) >= tuning().teamwork.knot_ticks.0
    }

    pub(crate) fn gate(&self) -> Spot {
        Spot {
            id: Part::Gate.of(self.room, 0),
            position: self.lock.gate.middle(),
            facing: Angle::degrees(270),
        }
    }

    pub(crate) fn is_sound(&self) -> bool {
        self.work_done() <= self.lock.trial.work()
    }

    fn work_done(&self) -> u32 {
        self.work.iter().copied().map(u32::from).sum()
    }
}

impl Cuscuta {
    pub(crate) fn set_trial(&mut self, room: RoomId, lock: Lock) {
        self.teamwork = Some(Teamwork { room, lock, in_use: [false; 4], work: [0; 4], done_at: None });
        if lock.trial == Trial::Bait {
            let guard = Guard { kind: Kind::Aegis, beat: [lock.posts[0]; 2], facing: Angle::degrees(90) };
            self.enemies.push(Enemy::hatched(Part::Plate.of(room, 0), room, guard));
        }
    }

    /// The trial, from when its room has grown until it is passed. It waits while a player is alone.
    pub(crate) fn open_trial(&self) -> Option<&Teamwork> {
        self.teamwork.as_ref().filter(|teamwork| self.party == Party::Pair && !teamwork.is_done())
    }

    pub(crate) fn work_trial(&mut self) {
        let Some(mut teamwork) = self.open_trial().copied() else { return };
        let (tuning, before) = (&tuning().teamwork, teamwork.work_done());
        match teamwork.lock.trial {
            Trial::Plates => self.hold_plates(&mut teamwork),
            Trial::Winch => self.wind_winch(&mut teamwork),
            Trial::Bait => self.bait_aegis(&mut teamwork),
            Trial::Arc => self.burn_knots(&mut teamwork),
        }
        if teamwork.work_done() > before {
            self.pacing.note_progress();
            // The room fights back for as long as the work goes on.
            if before.is_multiple_of(tuning.hatch_every_ticks.0) {
                self.force_pod(teamwork.room);
                self.make_noise(teamwork.gate(), tuning.noise_tiles.distance());
            }
        }
        if teamwork.work_done() >= teamwork.lock.trial.work() {
            teamwork.done_at = Some(self.tick);
            self.terrain.edit(|terrain| terrain.fill(teamwork.lock.gate, Cell::Floor));
            self.offer_mutations(teamwork.room, teamwork.lock.gate.corner + Tile::new(1, 1), Terms::Gift);
            self.cue(CueKind::GateOpen, teamwork.gate());
            self.announce(Notice::Unsealed);
            self.events.push(Event::TeamworkDone);
        }
        self.teamwork = Some(teamwork);
    }
}
