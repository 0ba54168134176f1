//! RIC Racers' bots. Each drives whichever car its seat has.

use tandem_core::{Input, Random, Ticks, geometry::Angle};

use crate::ai::{Pursuit, View, flee};
use crate::cars::CarInput;
use crate::settings::Side;

/// `skilled` holds what it chose for between these many ticks, as a practised hand does.
const REACTION: [i32; 2] = [6, 12];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Skill {
    Idle,
    Circler,
    Skilled,
}

#[derive(Debug)]
pub struct Brain {
    skill: Skill,
    random: Random,
    pursuit: Pursuit,
    input: CarInput,
    until_next_look: Ticks,
}

impl tandem_core::Brain for Brain {
    type View<'a> = View<'a>;

    const NAMES: &[&str] = &["idle", "circler", "skilled"];

    fn named(name: &str, random: Random) -> Option<Self> {
        let skill = [Skill::Idle, Skill::Circler, Skill::Skilled]
            [Self::NAMES.iter().position(|&known| known == name)?];
        let (pursuit, input, until_next_look) = Default::default();
        Some(Self { skill, random, pursuit, input, until_next_look })
    }

    fn input(&mut self, view: &View) -> Input {
        match (self.skill, view.car()) {
            (Skill::Idle, _) | (_, None) => Input::default(),
            (Skill::Circler, Some(car)) => {
                Input::default().with_heading(Some(car.facing + Angle::degrees(60)))
            }
            (Skill::Skilled, Some(_)) => self.drive(view).to_input(),
        }
    }
}

impl Brain {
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
