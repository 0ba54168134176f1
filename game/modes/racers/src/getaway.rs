//! How the buggy is driven by anything but a person: a bot, or the computer in an absent player's place.

use super::{
    Racers, View,
    car::{Car, FULL_HEALTH, Pedals},
    driver::{self, Hazard},
    hud::{PowerUp, Side},
    power_ups::Pickup,
    tuning::tuning,
};
use tandem_core::{
    Ticks,
    geometry::{Angle, Distance, Vector},
};

/// The computer holds what it chose for this long, which is what `skilled` averages.
const REACTION: Ticks = Ticks(9);
/// How far out of its way it goes for a power-up, and for health that it needs.
const DETOUR: Distance = Distance::pixels(60);
const DETOUR_IN_NEED: Distance = Distance::pixels(200);
const THROWS_WITHIN: Distance = Distance::pixels(75);
const THROWING_CONE: Angle = Angle::degrees(35);

impl Racers {
    pub(crate) fn think_for_the_buggy(&mut self) -> Pedals {
        if !self.now.0.is_multiple_of(REACTION.0) {
            return Pedals { acts: false, ..self.getaway };
        }
        self.getaway = flee(&View::new(self, Side::Buggy), &self.buggy);
        self.getaway
    }
}

pub(crate) fn flee(view: &View, buggy: &Car) -> Pedals {
    let checkpoint = view.checkpoint().unwrap_or(buggy.position);
    let tempting = view.pickups().filter(|pickup| is_worth_it(pickup, buggy, checkpoint));
    let goal = tempting.map(|pickup| pickup.position).min_by_key(|&place| buggy.position.distance_to(place));
    let mut hazards = view.hazards();
    hazards.extend(view.opponent().map(|cop| Hazard::car(cop, tuning().cop.ram_damage)));
    let is_on_its_tail = |cop: &Car| {
        !cop.is_wrecked()
            && cop.position.is_within(THROWS_WITHIN, buggy.position)
            && cop.position.angle_to(buggy.position).gap_to(buggy.facing) < THROWING_CONE
            && cop.velocity.dot(buggy.position - cop.position) > 0
    };
    let acts = view.computers() > 0 && view.opponent().is_some_and(is_on_its_tail);
    Pedals { acts, ..driver::steer(view, buggy, goal.unwrap_or(checkpoint), &hazards) }
}

fn is_worth_it(pickup: &Pickup, buggy: &Car, checkpoint: Vector) -> bool {
    let is_needed = pickup.kind == PowerUp::Health && buggy.health < FULL_HEALTH * 2 / 3;
    let by_way_of = buggy.position.distance_to(pickup.position) + pickup.position.distance_to(checkpoint);
    let is_ahead = buggy.position.angle_to(pickup.position).gap_to(buggy.facing) < Angle::degrees(70);
    is_ahead
        && by_way_of - buggy.position.distance_to(checkpoint)
            < if is_needed { DETOUR_IN_NEED } else { DETOUR }
}
