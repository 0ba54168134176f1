//! RIC Racers' bots. Each drives whichever car its seat has.

use std::collections::VecDeque;

use tandem_core::{Input, Random, Ticks, geometry::Angle};

use crate::ai::{Glimpse, Hands, Pursuit, View, flee};
use crate::cars::CarInput;
use crate::settings::Side;

/// `skilled` holds what it chose for between these many ticks, as a practised hand does.
const REACTION: [i32; 2] = [6, 12];
/// How late `novice` sees. This and its [`Hands`] are fixed: the game is tuned to it, and never it to the game.
const NOVICE_LAG: Ticks = Ticks(27);

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Skill {
    Idle,
    Circler,
    Novice,
    Skilled,
}

#[derive(Debug)]
pub struct Brain {
    skill: Skill,
    random: Random,
    pursuit: Pursuit,
    input: CarInput,
    until_next_look: Ticks,
    /// What `novice` has yet to take in, the oldest first.
    unseen: VecDeque<Glimpse>,
}

impl tandem_core::Brain for Brain {
    type View<'a> = View<'a>;

    const NAMES: &[&str] = &["idle", "circler", "novice", "skilled"];

    fn named(name: &str, random: Random) -> Option<Self> {
        let skill = [Skill::Idle, Skill::Circler, Skill::Novice, Skill::Skilled]
            [Self::NAMES.iter().position(|&known| known == name)?];
        let (pursuit, input, until_next_look, unseen) = Default::default();
        Some(Self { skill, random, pursuit, input, until_next_look, unseen })
    }

    fn input(&mut self, view: &View) -> Input {
        match (self.skill, view.car()) {
            (Skill::Idle, _) | (_, None) => Input::default(),
            (Skill::Circler, Some(car)) => {
                Input::default().with_heading(Some(car.facing + Angle::degrees(60)))
            }
            (Skill::Novice, Some(_)) => self.drive_late(view).to_input(),
            (Skill::Skilled, Some(_)) => self.drive(view).to_input(),
        }
    }
}

impl Brain {
    fn drive_late(&mut self, view: &View) -> CarInput {
        // A pause shows the same tick again, and a new round or a recovery shows another game.
        let now = view.env.now;
        self.unseen.retain(|old| old.side == view.side && old.at < now && now.since(old.at) <= NOVICE_LAG);
        self.unseen.push_back(view.glimpse());
        let Some(mut seen) = self.unseen.pop_front_if(|old| now.since(old.at) == NOVICE_LAG) else {
            return self.input.held();
        };
        let mut believed = seen.believed(view);
        believed.hands = Hands::Novice;
        self.drive(&believed)
    }

    fn drive(&mut self, view: &View) -> CarInput {
        self.until_next_look = self.until_next_look.since(Ticks(1));
        if self.until_next_look > Ticks::ZERO {
            return self.input.held();
        }
        self.until_next_look = Ticks(self.random.within(REACTION[0]..=REACTION[1]).unsigned_abs());
        self.input = match view.side {
            Side::Buggy => flee(view),
            Side::Cop => self.pursuit.think(view),
        };
        self.input
    }
}
