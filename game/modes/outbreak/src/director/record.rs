//! What is remembered for the result: each player's deeds, and how the game went turn by turn.

use serde::{Deserialize, Serialize};
use tandem_core::{Outcome, Samples};

use crate::{board::Board, events::Event, seats::Roster, tuning::tuning};

/// More deeds than all robots could do before the clock ran out.
const MOST_DEEDS: u32 = 1 << 26;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Deeds {
    pub(crate) deliveries: u32,
    pub(crate) dodges: u32,
    pub(crate) hits: u32,
    pub(crate) cures: u32,
    pub(crate) infections: u32,
}

impl Deeds {
    pub(crate) fn counts(self) -> [(&'static str, u32); 5] {
        [
            ("things_delivered", self.deliveries),
            ("tags_dodged", self.dodges),
            ("zombies_hit", self.hits),
            ("robots_cured", self.cures),
            ("robots_infected", self.infections),
        ]
    }

    fn within_limits(self) -> Self {
        let [deliveries, dodges, hits, cures, infections] =
            self.counts().map(|(_, count)| count.min(MOST_DEEDS));
        Self { deliveries, dodges, hits, cures, infections }
    }

    pub(crate) fn score(self, outcome: Outcome) -> u32 {
        let score = &tuning().score;
        let earned = [
            (self.deliveries, score.delivery),
            (self.hits, score.hit),
            (self.cures, score.cure),
            (self.infections, score.infection),
            (u32::from(outcome == Outcome::Won), score.win),
        ];
        earned.into_iter().map(|(count, worth)| count.saturating_mul(worth)).fold(0, u32::saturating_add)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Sample {
    pub(crate) survivors: u8,
    pub(crate) delivered: u16,
}

impl Sample {
    pub(crate) fn of(board: &Board) -> Self {
        Self { survivors: board.survivors().count() as u8, delivered: board.delivered }
    }
}

/// Checkpoints store it, so its fields and theirs keep their names.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub(crate) struct Record {
    pub(crate) samples: Samples<Sample>,
    /// By seat. What the computer does with an absent player's robot is not theirs.
    pub(crate) deeds: [Deeds; 2],
    pub(crate) deeds_of_all: Deeds,
}

impl Record {
    /// The same, with nothing in it larger than a game can hold.
    pub(crate) fn within_limits(&self) -> Self {
        Self {
            samples: self.samples.map(|sample| sample),
            deeds: self.deeds.map(Deeds::within_limits),
            deeds_of_all: self.deeds_of_all.within_limits(),
        }
    }

    pub(crate) fn note_turn(&mut self, board: &Board) {
        self.samples.offer(board.turn().saturating_sub(1), Sample::of(board));
    }

    /// Counts a tick's events, for the whole city and for whoever has the robot that did each.
    pub(crate) fn count(&mut self, events: &[Event], board: &Board, roster: Roster) {
        for event in events {
            let (doer, count): (_, fn(&mut Deeds) -> &mut u32) = match *event {
                Event::Delivered { robot, .. } => (Some(robot), |deeds| &mut deeds.deliveries),
                Event::Dodged { robot, .. } => (Some(robot), |deeds| &mut deeds.dodges),
                Event::Struck { robot, .. } => (Some(robot), |deeds| &mut deeds.hits),
                Event::Infected { zombie, .. } => (Some(zombie), |deeds| &mut deeds.infections),
                Event::Cured { .. } => (board.medic(), |deeds| &mut deeds.cures),
                Event::DutyChanged { .. } | Event::Eaten => continue,
            };
            *count(&mut self.deeds_of_all) += 1;
            if let Some(seat) = doer.and_then(|id| roster.seat_of(id)) {
                *count(&mut self.deeds[seat]) += 1;
            }
        }
    }
}
