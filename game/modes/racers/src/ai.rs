//! How a car is driven by anything but a person. The computer's drivers and the bots share all of it.

mod getaway;
mod pursuit;
mod steering;
mod view;

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;

pub(crate) use self::getaway::flee;
pub(crate) use self::pursuit::{Pursuit, with_aim_help};
pub(crate) use self::steering::Hands;
pub(crate) use self::view::{GLOW, Glimpse, View};
use crate::{cars::CarInput, settings::Side};

/// The computer holds what it chose for the buggy for this long, which is what `skilled` averages.
const REACTION: Ticks = Ticks(9);

/// The computer's drivers, for the cars that no seat has. Unlike a bot, they are part of the state.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Ai {
    pub(crate) pursuit: Pursuit,
    /// What it last chose for the buggy.
    pub(crate) getaway: CarInput,
}

impl Ai {
    /// It looks only now and then, and holds its last choice in between.
    pub(crate) fn input(&mut self, view: &View) -> CarInput {
        let looks_every = |ticks: Ticks| view.env.now.0.is_multiple_of(ticks.0);
        match view.side {
            Side::Buggy if looks_every(REACTION) => {
                self.getaway = flee(view);
                self.getaway
            }
            Side::Buggy => self.getaway.held(),
            Side::Cop if looks_every(view.temper().reaction_ticks) => self.pursuit.think(view),
            Side::Cop => self.pursuit.input.held(),
        }
    }
}
