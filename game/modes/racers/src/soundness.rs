//! Refuses a snapshot that no game could have made, since stepping it might overflow.

use super::{
    Racers,
    campus::Campus,
    car::{Car, FASTEST, FULL_HEALTH},
    computers::MOST_THROWN,
    obstacles::Kind,
    rounds::Phase,
    skids::MOST_MARKS,
    tuning::tuning,
};
use tandem_core::{
    Outcome,
    geometry::{Distance, Vector},
};

/// Knocks add to a car's speed after it has been held to [`FASTEST`] for the tick.
const FASTEST_KNOCKED: Distance = Distance(FASTEST.0 * 4);
const FURTHEST_GAZE: Distance = Distance::tiles(20);

impl Racers {
    pub(crate) fn find_impossible_part(&self) -> Option<&'static str> {
        let has_a_campus = (1..=Campus::all().len() as u32).contains(&self.terms.level);
        if !has_a_campus || (self.terms.is_tutorial && self.is_duel()) {
            return Some("terms");
        }
        let traffic = self.traffic.iter().map(|commuter| &commuter.car);
        let parts = [
            ("phases", self.is_phase_sound()),
            ("lists", self.are_lists_sound()),
            ("cars", traffic.chain(&self.cop).chain([&self.buggy]).all(|car| self.is_car_sound(car))),
            ("places", self.are_places_sound()),
            (
                "counts",
                self.earlier.iter().chain([&self.record]).all(|record| *record == record.within_limits()),
            ),
        ];
        parts.into_iter().find_map(|(part, is_sound)| (!is_sound).then_some(part))
    }

    /// Nothing harms a wreck, so a chase of one would never end.
    fn is_phase_sound(&self) -> bool {
        let is_after_wreck = matches!(self.phase, Phase::Wrecked { .. } | Phase::Over(Outcome::Lost));
        let is_teaching = self.course.is_some() || self.phase == Phase::Over(Outcome::Won);
        self.buggy.is_wrecked() == is_after_wreck && (self.terms.is_tutorial || !is_teaching)
    }

    fn are_lists_sound(&self) -> bool {
        let (campus, power_ups) = (self.campus(), &tuning().power_ups);
        let obstacles = Kind::ALL.iter().map(|kind| usize::from(*kind.among(&campus.obstacles))).sum();
        self.obstacles.len() <= obstacles
            && self.traffic.len() <= campus.traffic.into()
            && self.computers.len() <= MOST_THROWN
            && self.skids.0.len() <= MOST_MARKS
            && self.supplies.pickups.len() <= power_ups.most.into()
            && self.supplies.computers <= power_ups.most_computers
    }

    fn is_open(&self, place: Vector) -> bool {
        !self.campus().under(place).is_solid()
    }

    fn is_car_sound(&self, car: &Car) -> bool {
        self.is_open(car.position)
            && car.health <= FULL_HEALTH
            && car.velocity.is_within(FASTEST_KNOCKED, Vector::ZERO)
            && car.gaze.is_within(FURTHEST_GAZE, Vector::ZERO)
    }

    fn are_places_sound(&self) -> bool {
        let places = (self.obstacles.iter().map(|obstacle| obstacle.position))
            .chain(self.supplies.pickups.iter().map(|pickup| pickup.position))
            .chain(self.computers.iter().map(|computer| computer.position));
        places.into_iter().all(|place| self.is_open(place))
            && self.computers.iter().all(|computer| computer.velocity.is_within(FASTEST, Vector::ZERO))
            && self.traffic.iter().all(|commuter| self.campus().plot(commuter.next).is_road())
    }
}
