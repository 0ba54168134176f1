//! The whole state of a game, and how it stands for each seat.

use serde::{Deserialize, Serialize};
use tandem_core::{Outcome, PlayerId, Random, Start, Ticks};

use crate::board::{Board, Kind, RobotId};
use crate::city::City;
use crate::director::{Deeds, Director};
use crate::events::Log;
use crate::rules::things::Supply;
use crate::seats::{self, InputBuffer, Roster};

/// The whole state of a game. The order of its fields, and of theirs, is the layout of a snapshot.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Outbreak {
    pub(crate) roster: Roster,
    pub(crate) board: Board,
    /// By seat.
    pub(crate) inputs: [InputBuffer; 2],
    pub(crate) supply: Supply,
    pub(crate) dodges: Random,
    /// For survivors that play at random.
    pub(crate) wandering: Random,
    pub(crate) director: Director,
    pub(crate) log: Log,
}

impl Outbreak {
    /// The robots in their first places, and no things. The random streams go by the turn, so that a game which is
    /// resumed does not draw its first numbers again.
    pub(crate) fn empty(start: &Start<Self>, roster: Roster, now: Ticks) -> Self {
        let level = start.level as u8 - 1;
        let (city, difficulty) = (&City::all()[usize::from(level)], seats::difficulty(start));
        let (robots, quota) = (roster.robots(city, start.seed, difficulty), roster.quota(city, difficulty));
        let board = Board { level, now, robots, lying: Vec::new(), delivered: 0, quota };
        // A stream's name decides its numbers, so it outlives the name of its field.
        let stream = |name| Random::stream(start.seed, name, board.turn());
        let (supply, dodges, wandering) = (Supply::new(stream("things")), stream("dodges"), stream("whims"));
        let (inputs, director, log) = Default::default();
        Self { roster, board, inputs, supply, dodges, wandering, director, log }
    }

    /// Whoever watches has none.
    pub(crate) fn deeds_of(&self, seat: PlayerId) -> Option<Deeds> {
        self.roster.robot_of(seat).and(Some(self.director.record.deeds[seat]))
    }

    /// Being caught is no way to win: an infected player changes sides only by infecting somebody.
    pub(crate) fn sides_with_zombies(&self, seat: PlayerId) -> bool {
        self.roster.robot_of(seat).is_some_and(|id| {
            id == RobotId::FIRST_ZOMBIE
                || matches!(self.board[id].kind, Kind::Zombie { has_bitten: true, .. })
        })
    }

    pub(crate) fn outcome_for(&self, seat: PlayerId) -> Option<Outcome> {
        let survivors_won = self.director.outcome(&self.board)? == Outcome::Won;
        Some(if survivors_won == self.sides_with_zombies(seat) { Outcome::Lost } else { Outcome::Won })
    }
}
