//! The teamwork room: two plates, far apart, that have to be held together while the room fights back.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta, Event,
    cues::{CueKind, Part, Spot},
    floor::RoomId,
    news::Notice,
    room::Lock,
    terrain::Cell,
    tuning,
    tuning::{Pixels, Tiles},
};
use crate::{Ticks, geometry::Angle, scene::Percent};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    plate_reach_pixels: Pixels,
    hold_ticks: Ticks,
    hatch_every_ticks: Ticks,
    noise_tiles: Tiles,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Teamwork {
    pub(super) room: RoomId,
    lock: Lock,
    pub(super) pressed: [bool; 2],
    /// How long both plates have been down in all. Stepping off to fight loses nothing.
    held: Ticks,
    pub(super) done_at: Option<Ticks>,
}

impl Teamwork {
    pub(super) fn new(room: RoomId, lock: Lock) -> Self {
        Self { room, lock, pressed: [false; 2], held: Ticks::ZERO, done_at: None }
    }

    pub(super) fn is_done(&self) -> bool {
        self.done_at.is_some()
    }

    pub(super) fn progress(&self) -> Percent {
        Percent::of(self.held.0, tuning().teamwork.hold_ticks.0)
    }

    pub(super) fn plates(&self) -> [Spot; 2] {
        [0, 1].map(|index| Spot::at(Part::Plate.of(self.room, index), self.lock.plates[index].centre()))
    }

    pub(super) fn gate(&self) -> Spot {
        Spot {
            id: Part::Gate.of(self.room, 0),
            position: self.lock.gate.middle(),
            facing: Angle::degrees(270),
        }
    }
}

impl Cuscuta {
    pub(super) fn work_plates(&mut self) {
        let Some(mut teamwork) = self.teamwork.filter(|teamwork| !teamwork.is_done()) else { return };
        let tuning = &tuning().teamwork;
        for (plate, pressed) in teamwork.plates().into_iter().zip(&mut teamwork.pressed) {
            let reach = tuning.plate_reach_pixels.distance();
            let is_stood_on =
                self.players.standing().any(|player| player.position.is_within(reach, plate.position));
            if is_stood_on && !*pressed {
                self.cue(CueKind::PlateDown, plate);
            }
            *pressed = is_stood_on;
        }
        if teamwork.pressed == [true; 2] {
            if teamwork.held.0.is_multiple_of(tuning.hatch_every_ticks.0) {
                self.force_pod(teamwork.room);
                self.make_noise(teamwork.gate(), tuning.noise_tiles.distance());
            }
            teamwork.held += Ticks(1);
        }
        if teamwork.held >= tuning.hold_ticks {
            teamwork.done_at = Some(self.tick);
            self.terrain.edit(|terrain| terrain.fill(teamwork.lock.gate, Cell::Floor));
            self.cue(CueKind::GateOpen, teamwork.gate());
            self.announce(Notice::Unsealed);
            self.events.push(Event::TeamworkDone);
        }
        self.teamwork = Some(teamwork);
    }
}
