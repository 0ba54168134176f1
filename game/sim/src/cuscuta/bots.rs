//! Cuscuta's bots.

use super::View;
use crate::{Input, random::Random};

#[derive(Debug)]
pub(crate) enum Brain {
    Idle,
}

impl Brain {
    pub(crate) const NAMES: &[&str] = &["idle"];

    pub(crate) fn named(name: &str, _random: Random) -> Option<Self> {
        (name == "idle").then_some(Self::Idle)
    }

    pub(crate) fn input(&mut self, _view: &View) -> Input {
        Input::default()
    }
}
