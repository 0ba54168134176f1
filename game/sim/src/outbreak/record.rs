//! What is remembered for the result: each robot's deeds, how the tide went, and who was on which side.

use serde::{Deserialize, Serialize};

use super::{
    Outbreak,
    board::Board,
    robot::{Kind, RobotId},
    tuning::tuning,
};
use crate::{Outcome, PlayerId, samples::Samples};

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(super) struct Deeds {
    pub(super) deliveries: u32,
    pub(super) dodges: u32,
    pub(super) hits: u32,
    pub(super) cures: u32,
    pub(super) infections: u32,
}

impl Deeds {
    pub(super) fn counts(self) -> [(&'static str, u32); 5] {
        [
            ("things_delivered", self.deliveries),
            ("tags_dodged", self.dodges),
            ("zombies_hit", self.hits),
            ("robots_cured", self.cures),
            ("robots_infected", self.infections),
        ]
    }

    pub(super) fn score(self, outcome: Outcome) -> u32 {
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

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Sample {
    pub(super) survivors: u8,
    pub(super) delivered: u16,
}

impl Sample {
    pub(super) fn of(board: &Board) -> Self {
        Self { survivors: board.survivors().count() as u8, delivered: board.delivered }
    }
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(super) struct Record {
    pub(super) samples: Samples<Sample>,
}

impl Record {
    pub(super) fn note_turn(&mut self, board: &Board) {
        self.samples.offer(board.turn().saturating_sub(1), Sample::of(board));
    }
}

impl Outbreak {
    pub(super) fn deeds_of_all(&self) -> Deeds {
        let sum = |count: fn(&Deeds) -> u32| self.board.robots.iter().map(|robot| count(&robot.deeds)).sum();
        Deeds {
            deliveries: sum(|deeds| deeds.deliveries),
            dodges: sum(|deeds| deeds.dodges),
            hits: sum(|deeds| deeds.hits),
            cures: sum(|deeds| deeds.cures),
            infections: sum(|deeds| deeds.infections),
        }
    }

    /// Being caught is no way to win: an infected player changes sides only by infecting somebody.
    pub(super) fn sides_with_zombies(&self, seat: PlayerId) -> bool {
        self.cast.robot_of(seat).is_some_and(|id| {
            id == RobotId::FIRST_ZOMBIE
                || matches!(self.board[id].kind, Kind::Zombie { has_bitten: true, .. })
        })
    }

    pub(super) fn outcome_for(&self, seat: PlayerId) -> Option<Outcome> {
        let survivors_won = self.decided()? == Outcome::Won;
        Some(if survivors_won == self.sides_with_zombies(seat) { Outcome::Lost } else { Outcome::Won })
    }
}
