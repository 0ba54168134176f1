//! The `skilled` bot: what it attends to, most urgent first.

use super::{company::Company, errands::Errands, eyes::Eyes, legs::Legs};
use crate::{
    Button, Input, Ticks,
    cuscuta::{
        View,
        loot::Supply,
        player::{Player, Task},
        tuning,
        view::Glimpse,
    },
    geometry::{Angle, Distance, Vector},
    random::Random,
    scene::Alertness,
};

/// How often its slips are drawn afresh.
const SLIP_LIFE: u32 = 24;
const AIM_ERROR_DEGREES: i32 = 12;
const TIMING_ERROR_TICKS: i32 = 5;
/// It stops to revive only while no hunter is this near, until time runs short.
const ROOM_TO_REVIVE: Distance = Distance::tiles(5);
const LAST_CHANCE: Ticks = Ticks(600);

/// The ways in which it is off just now.
#[derive(Clone, Copy, Debug, Default)]
pub(super) struct Slips {
    pub(super) aim: Angle,
    pub(super) timing_ticks: i32,
}

#[derive(Debug)]
pub(super) struct Skilled {
    random: Random,
    eyes: Eyes,
    mind: Memory,
}

/// What it carries from tick to tick. All of it can start empty at any point of a run.
#[derive(Debug, Default)]
pub(super) struct Memory {
    pub(super) legs: Legs,
    pub(super) company: Company,
    pub(super) errands: Errands,
    pub(super) slips: Slips,
    pub(super) next_decoy_at: Ticks,
    /// Since when the boss has not been awake.
    pub(super) sneaking_since: Option<Ticks>,
    held: Input,
}

/// One tick's thinking.
pub(super) struct Turn<'a> {
    pub(super) view: &'a View<'a>,
    pub(super) me: &'a Player,
    pub(super) seen: &'a Glimpse,
    pub(super) mind: &'a mut Memory,
}

impl Skilled {
    pub(super) fn new(random: Random) -> Self {
        Self { random, eyes: Eyes::default(), mind: Memory::default() }
    }

    pub(super) fn input(&mut self, view: &View) -> Input {
        let Some(mut seen) = self.eyes.look(view) else { return Input::default() };
        if view.is_in_start_room() {
            seen.foes.clear();
        }
        if view.tick().0.is_multiple_of(SLIP_LIFE) {
            self.mind.slips = Slips {
                aim: Angle::degrees(self.random.within(-AIM_ERROR_DEGREES..=AIM_ERROR_DEGREES)),
                timing_ticks: self.random.within(-TIMING_ERROR_TICKS..=TIMING_ERROR_TICKS),
            };
        }
        self.mind.held = Turn { view, me: view.me(), seen: &seen, mind: &mut self.mind }.decide();
        self.mind.held
    }
}

impl Turn<'_> {
    fn decide(&mut self) -> Input {
        if !self.me.is_standing() {
            return self.crawl();
        }
        self.mind.company.observe(self.view, self.seen.partner);
        let wish = (self.drink())
            .or_else(|| self.revive())
            .or_else(|| self.fight())
            .or_else(|| self.take_down())
            .or_else(|| self.face_boss())
            .or_else(|| self.answer_ping())
            .or_else(|| self.stalk())
            .or_else(|| self.fetch_loot())
            .or_else(|| self.hold_plate())
            .or_else(|| self.follow())
            .or_else(|| self.explore());
        self.evade(wish.unwrap_or_else(|| self.stand()))
    }

    fn crawl(&mut self) -> Input {
        match self.seen.partner {
            Some(partner) => self.go(partner.position, 1).unwrap_or_default(),
            None => Input::default().with(Button::Interact, true),
        }
    }

    fn drink(&self) -> Option<Input> {
        let is_low = self.me.health + tuning().gadgets.potion_half_hearts < tuning().player.half_hearts;
        (is_low && self.me.belt.count(Supply::Potions) > 0)
            .then(|| self.press(Input::default(), Button::Heal))
    }

    fn revive(&mut self) -> Option<Input> {
        let partner = self.seen.partner?;
        let is_pressed = self.seen.foes.iter().any(|foe| {
            foe.alertness == Alertness::Alert && foe.position.is_within(ROOM_TO_REVIVE, self.me.position)
        });
        if partner.crawl_left? > LAST_CHANCE && is_pressed {
            None
        } else if self.view.prompted_task() == Some(Task::Revive) {
            Some(Input::default().with(Button::Interact, true))
        } else {
            self.hurry(partner.position, 0)
        }
    }

    /// Holds a button for one tick in two, so that the rules see a press.
    pub(super) fn press(&self, input: Input, button: Button) -> Input {
        input.with(button, !self.mind.held.holds(button))
    }

    pub(super) fn distance_to(&self, point: Vector) -> Distance {
        self.me.position.distance_to(point)
    }

    /// Stays put, and low if anything might see it.
    pub(super) fn stand(&self) -> Input {
        Input::default().with(Button::Crouch, self.has_cause_to_sneak())
    }

    /// Heads for a place at the pace that its surroundings allow.
    pub(super) fn go(&mut self, goal: Vector, slack: u32) -> Option<Input> {
        let heading = self.mind.legs.heading(self.view, self.seen, goal, slack)?;
        let is_clear = self.seen.foes.is_empty() && !self.has_cause_to_sneak();
        let sprints = is_clear && self.distance_to(goal) > Distance::tiles(5);
        Some(self.stand().with_heading(Some(heading)).with(Button::Sprint, sprints))
    }

    pub(super) fn hurry(&mut self, goal: Vector, slack: u32) -> Option<Input> {
        Some(self.go(goal, slack)?.with(Button::Crouch, false).with(Button::Sprint, true))
    }

    fn has_cause_to_sneak(&self) -> bool {
        let could_notice = self.seen.foes.iter().any(|foe| {
            let sight = foe.kind.stats().sight_tiles.distance() + Distance::TILE;
            let is_exposed = self.view.terrain().is_in_sight(foe.position, self.me.position);
            foe.position.is_within(if is_exposed { sight } else { Distance::tiles(3) }, self.me.position)
        });
        could_notice || self.mind.company.is_shadowing(self.seen.partner, self.me.position)
    }
}
