//! What a run is, on whichever floor: its seed, its party and its clock.

use serde::{Deserialize, Serialize};
use tandem_core::{Difficulty, Party, PlayerId, Ticks};

use crate::actors::{Carnage, Players};

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Run {
    pub(crate) seed: u64,
    pub(crate) party: Party,
    pub(crate) difficulty: Difficulty,
    /// What the shared bar is held at, to measure what it does.
    pub(crate) pinned_bar: Option<Carnage>,
    pub(crate) tick: Ticks,
}

impl Run {
    pub(crate) fn new(seed: u64, party: Party, difficulty: Difficulty) -> Self {
        Self { seed, party, difficulty, pinned_bar: None, tick: Ticks::ZERO }
    }

    pub(crate) fn shared_carnage(&self, players: &Players) -> Carnage {
        let partner = players.partner_of(PlayerId::One).map(|partner| partner.carnage);
        self.pinned_bar.unwrap_or(Carnage::shared(players[PlayerId::One].carnage, partner))
    }
}
