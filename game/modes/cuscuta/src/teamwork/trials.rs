//! One tick of each of the four trials.

use super::{Teamwork, Trial};
use crate::{
    Cuscuta,
    blows::{Blow, Manner, covers},
    cues::CueKind,
    enemies::Kind,
    player::{Action, Task},
    terrain::Cell,
    tuning,
};
use tandem_core::{
    PlayerId,
    geometry::{Distance, Vector},
    scene::{Percent, Threat, ThreatShape},
};

/// The winch's gate does not close on a body this near its middle, which takes in the whole vault.
const GATEWAY: Distance = Distance::pixels(30);

impl Cuscuta {
    pub(super) fn hold_plates(&mut self, teamwork: &mut Teamwork) {
        if self.weigh_plate(teamwork, 0) & self.weigh_plate(teamwork, 1) {
            teamwork.work[0] += 1;
        }
    }

    pub(super) fn wind_winch(&mut self, teamwork: &mut Teamwork) {
        let is_held = self.weigh_plate(teamwork, 0);
        teamwork.in_use[1] =
            is_held && self.players.iter().any(|player| player.action == Action::Work(Task::Wind));
        teamwork.work[0] += u16::from(teamwork.in_use[1]);

        let (gate, was_open) = (teamwork.gate(), !self.terrain.is_solid(teamwork.lock.gate.corner));
        let inside = gate.position - Vector { x: 0, y: Distance::TILE.0 };
        let bodies = self
            .players
            .iter()
            .map(|player| player.position)
            .chain(self.enemies.iter().map(|enemy| enemy.position));
        let in_the_way = bodies
            .filter(|&body| [gate.position, inside].iter().any(|at| at.is_within(GATEWAY, body)))
            .count();
        let is_open = is_held || (was_open && in_the_way > 0);
        if is_open != was_open {
            self.terrain.edit(|terrain| {
                terrain.fill(teamwork.lock.gate, if is_open { Cell::Floor } else { Cell::Shut })
            });
            self.cue(CueKind::DoorOpen, gate);
        }
    }

    pub(super) fn bait_aegis(&self, teamwork: &mut Teamwork) {
        let aegis = self.enemies.iter().chain(self.sleepers.iter()).find(|enemy| enemy.kind == Kind::Aegis);
        teamwork.work[0] =
            Kind::Aegis.stats().health_points.saturating_sub(aegis.map_or(0, |aegis| aegis.health));
    }

    pub(super) fn burn_knots(&mut self, teamwork: &mut Teamwork) {
        let tuning = &tuning().teamwork;
        teamwork.in_use = [false; 4];
        let Some([from, to]) = self.arc() else { return };
        let shape =
            ThreatShape::Lane { length: from.distance_to(to), width: tuning.arc_width_pixels.distance() };
        let arc = Threat { position: from, facing: from.angle_to(to), shape, progress: Percent(100) };
        for index in 0..Trial::Arc.parts() {
            let knot = teamwork.part(index);
            if !teamwork.is_burnt(index) && covers(&arc, knot.position, Distance::ZERO) {
                teamwork.in_use[index] = true;
                teamwork.work[index] += 1;
                if teamwork.is_burnt(index) {
                    self.cue(CueKind::KnotBurnt, knot);
                }
            }
        }
        if self.tick.0.is_multiple_of(tuning.arc_every_ticks.0) {
            let shock = Blow::indirect(PlayerId::One, tuning.arc_points, Manner::Stray);
            self.wound_all(shock, |enemy| covers(&arc, enemy.position, enemy.radius()));
        }
    }

    /// The ends of the arc, while both players stand in its room, near each other and in sight.
    pub(crate) fn arc(&self) -> Option<[Vector; 2]> {
        let room = self.open_trial().filter(|teamwork| teamwork.lock.trial == Trial::Arc)?.room;
        let inside = self.players.standing().filter(|player| player.is_in(room)).count();
        let [from, to] = PlayerId::BOTH.map(|seat| self.players[seat].position);
        let reach = tuning().teamwork.arc_tiles.distance();
        (inside == 2 && from.is_within(reach, to) && self.terrain.is_in_sight(from, to)).then_some([from, to])
    }

    /// Says whether someone stands on a plate.
    fn weigh_plate(&mut self, teamwork: &mut Teamwork, index: usize) -> bool {
        let (plate, reach) = (teamwork.part(index), tuning().teamwork.plate_reach_pixels.distance());
        let is_down = self.players.standing().any(|player| player.position.is_within(reach, plate.position));
        if is_down && !teamwork.in_use[index] {
            self.cue(CueKind::PlateDown, plate);
        }
        teamwork.in_use[index] = is_down;
        is_down
    }
}
