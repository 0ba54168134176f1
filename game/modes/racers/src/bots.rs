//! RIC Racers' bots. Each drives whichever car its seat has.

use super::{
    View,
    car::{Car, Pedals},
    cop::Pursuit,
    getaway::flee,
    hud::Side,
};
use tandem_core::{Input, Random, Ticks, geometry::Angle};

/// `skilled` holds what it chose for between these many ticks, as a practised hand does.
const REACTION: [i32; 2] = [6, 12];

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
enum Style {
    Idle,
    Circler,
    Skilled,
}

#[derive(Debug)]
pub struct Brain {
    style: Style,
    random: Random,
    pursuit: Pursuit,
    pedals: Pedals,
    until_next_look: Ticks,
}

impl tandem_core::Brain for Brain {
    type View<'a> = View<'a>;

    const NAMES: &[&str] = &["idle", "circler", "skilled"];

    fn named(name: &str, random: Random) -> Option<Self> {
        let style = [Style::Idle, Style::Circler, Style::Skilled]
            [Self::NAMES.iter().position(|&known| known == name)?];
        let (pursuit, pedals, until_next_look) = Default::default();
        Some(Self { style, random, pursuit, pedals, until_next_look })
    }

    fn input(&mut self, view: &View) -> Input {
        match (self.style, view.car()) {
            (Style::Idle, _) | (_, None) => Input::default(),
            (Style::Circler, Some(car)) => {
                Input::default().with_heading(Some(car.facing + Angle::degrees(60)))
            }
            (Style::Skilled, Some(car)) => self.drive(view, car).input(),
        }
    }
}

impl Brain {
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
