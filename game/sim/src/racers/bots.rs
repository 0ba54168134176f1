//! RIC Racers' bots. Each drives whichever car its seat has.

use super::{
    View,
    car::{Car, FULL_HEALTH, Pedals},
    cop::Pursuit,
    driver::{self, Hazard},
    hud::{PowerUp, Side},
    power_ups::Pickup,
    tuning::tuning,
};
use crate::{
    Input, Ticks,
    geometry::{Angle, Distance, Vector},
    random::Random,
};

/// `skilled` holds what it chose for between these many ticks, as a practised hand does.
const REACTION: [i32; 2] = [6, 12];
/// How far out of its way it goes for a power-up, and for health that it needs.
const DETOUR: Distance = Distance::pixels(60);
const DETOUR_IN_NEED: Distance = Distance::pixels(200);
const THROWS_WITHIN: Distance = Distance::pixels(75);
const THROWING_CONE: Angle = Angle::degrees(35);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Idle,
    Circler,
    Skilled,
}

#[derive(Debug)]
pub(crate) struct Brain {
    style: Style,
    random: Random,
    pursuit: Pursuit,
    pedals: Pedals,
    until_next_look: Ticks,
}

impl Brain {
    pub(crate) const NAMES: &[&str] = &["idle", "circler", "skilled"];

    pub(crate) fn named(name: &str, random: Random) -> Option<Self> {
        let style = [Style::Idle, Style::Circler, Style::Skilled]
            [Self::NAMES.iter().position(|&known| known == name)?];
        let (pursuit, pedals, until_next_look) = Default::default();
        Some(Self { style, random, pursuit, pedals, until_next_look })
    }

    pub(crate) fn input(&mut self, view: &View) -> Input {
        match (self.style, view.car()) {
            (Style::Idle, _) | (_, None) => Input::default(),
            (Style::Circler, Some(car)) => {
                Input::default().with_heading(Some(car.facing + Angle::degrees(60)))
            }
            (Style::Skilled, Some(car)) => self.drive(view, car).input(),
        }
    }

    fn drive(&mut self, view: &View, car: &Car) -> Pedals {
        self.until_next_look = self.until_next_look.since(Ticks(1));
        if self.until_next_look > Ticks::ZERO {
            return Pedals { acts: false, ..self.pedals };
        }
        self.until_next_look = Ticks(self.random.within(REACTION[0]..=REACTION[1]).unsigned_abs());
        self.pedals = match view.side {
            Side::Buggy => flee(view, car),
            Side::Cop => self.pursuit.think(view, view.temper()),
        };
        self.pedals
    }
}

fn flee(view: &View, buggy: &Car) -> Pedals {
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
