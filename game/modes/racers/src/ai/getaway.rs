//! How the buggy is driven: to the next checkpoint, by way of whatever is worth picking up.

use tandem_core::geometry::{Angle, Distance, Vector};

use super::View;
use super::steering::{self, Danger};
use crate::campus::PowerUp;
use crate::cars::{Car, CarInput, FULL_HEALTH};
use crate::power_ups::Pickup;
use crate::tuning::tuning;

/// How far out of its way it goes for a power-up, and for health that it needs.
const DETOUR: Distance = Distance::pixels(60);
const DETOUR_IN_NEED: Distance = Distance::pixels(200);
const THROWS_WITHIN: Distance = Distance::pixels(75);
const THROWING_CONE: Angle = Angle::degrees(35);

pub(crate) fn flee(view: &View) -> CarInput {
    let Some(buggy) = view.car() else { return CarInput::default() };
    let checkpoint = view.checkpoint().unwrap_or(buggy.position);
    let tempting = view.pickups().filter(|pickup| is_worth_it(pickup, buggy, checkpoint));
    let goal = tempting.map(|pickup| pickup.position).min_by_key(|&place| buggy.position.distance_to(place));
    let mut dangers = view.dangers();
    dangers.extend(view.opponent().map(|cop| Danger::car(cop, tuning().cop.ram_damage)));
    let is_on_its_tail = |cop: &Car| {
        !cop.is_wrecked()
            && cop.position.is_within(THROWS_WITHIN, buggy.position)
            && cop.position.angle_to(buggy.position).gap_to(buggy.facing) < THROWING_CONE
            && cop.velocity.dot(buggy.position - cop.position) > 0
    };
    let acts = view.computers() > 0 && view.opponent().is_some_and(is_on_its_tail);
    CarInput { acts, ..steering::steer(view, buggy, goal.unwrap_or(checkpoint), &dangers) }
}

fn is_worth_it(pickup: &Pickup, buggy: &Car, checkpoint: Vector) -> bool {
    let is_needed = pickup.kind == PowerUp::Health && buggy.health < FULL_HEALTH * 2 / 3;
    let by_way_of = buggy.position.distance_to(pickup.position) + pickup.position.distance_to(checkpoint);
    let is_ahead = buggy.position.angle_to(pickup.position).gap_to(buggy.facing) < Angle::degrees(70);
    is_ahead
        && by_way_of - buggy.position.distance_to(checkpoint)
            < if is_needed { DETOUR_IN_NEED } else { DETOUR }
}
