//! The shuffled bag that decides each new tower's kind.

use serde::{Deserialize, Serialize};
use tandem_core::Random;

use super::TowerKind;
use crate::hull::SHIP;

/// The kinds still to be drawn. It is refilled only when empty, so no kind can stay away for long.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bag {
    random: Random,
    left: Vec<TowerKind>,
}

impl Bag {
    pub(crate) fn new(seed: u64) -> Self {
        Self { random: Random::stream(seed, "bag", 0), left: Vec::new() }
    }

    pub(crate) fn draw(&mut self) -> TowerKind {
        if self.left.is_empty() {
            self.left = TowerKind::ALL.repeat(SHIP.bag_towers_of_each_kind as usize);
            self.random.shuffle(&mut self.left);
        }
        self.left.pop().expect("the tuning puts at least one of each kind in the bag")
    }
}
