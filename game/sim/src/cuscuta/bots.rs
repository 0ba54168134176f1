//! Cuscuta's bots. They know only what a [`View`] tells them.

mod company;
mod errands;
mod evasion;
mod eyes;
mod fighting;
mod legs;
mod skilled;
mod stalking;

use super::View;
use crate::{Input, random::Random};
use skilled::Skilled;

#[derive(Debug)]
pub(crate) struct Brain(Style);

#[derive(Debug)]
enum Style {
    Idle,
    Skilled(Box<Skilled>),
}

impl Brain {
    pub(crate) const NAMES: &[&str] = &["idle", "skilled"];

    pub(crate) fn named(name: &str, random: Random) -> Option<Self> {
        match name {
            "idle" => Some(Self(Style::Idle)),
            "skilled" => Some(Self(Style::Skilled(Box::new(Skilled::new(random))))),
            _ => None,
        }
    }

    pub(crate) fn input(&mut self, view: &View) -> Input {
        match &mut self.0 {
            Style::Idle => Input::default(),
            Style::Skilled(bot) => bot.input(view),
        }
    }
}
