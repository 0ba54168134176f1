//! Which board a run is on, and where on it, as numbers that an index can hold.

use serde::{Deserialize, Serialize};
use tandem_sim::{Day, Difficulty, Game, Mode, Outcome, Party, RULES_VERSION, Ticks, tuning_hash};

use crate::secrets::{as_number, hash};

/// Over four hours, which is longer than any run.
const SECONDS_BITS: u32 = 14;
const MOST_SECONDS: u32 = (1 << SECONDS_BITS) - 1;
/// The score, a win, the stars and the seconds. The table `shifts` has room for 50.
const KEY_BITS: u32 = u32::BITS + 1 + 2 + SECONDS_BITS;

/// What the runs on one board have all played.
#[derive(Clone, Copy)]
pub(crate) enum Contest {
    Daily(Day),
    Level(u32, Difficulty),
}

impl Contest {
    /// Other rules or other tuning give another board.
    pub(crate) fn board(self, mode: Mode, party: Party) -> i64 {
        let contest = match self {
            Self::Daily(day) => day.to_string(),
            Self::Level(level, difficulty) => format!("{level} {}", difficulty.answer()),
        };
        as_number(hash(format!("{RULES_VERSION} {} {mode} {contest} {}", tuning_hash(), party.seats().len())))
    }
}

/// How good a run is.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Merit {
    pub(crate) score: u32,
    pub(crate) is_won: bool,
    stars: u8,
    pub(crate) played: Ticks,
}

impl Merit {
    /// That of the player with the better score, since two can be on opposite sides.
    pub(crate) fn of(game: &Game) -> Option<Self> {
        let (score, played) = (game.score()?, game.played());
        let tallies = game.setup().party.seats().iter().filter_map(|&seat| game.tally(seat));
        let best = tallies.filter(|tally| tally.score == Some(score));
        let (is_won, stars) =
            best.map(|tally| (tally.outcome == Outcome::Won, tally.stars.unwrap_or(0))).max()?;
        Some(Self { score, is_won, stars, played })
    }

    /// The lower, the better: by score, then a win, then stars, and then the quicker win or the longer stand.
    pub(crate) fn sort_key(self) -> i64 {
        let seconds = self.played.seconds().min(MOST_SECONDS);
        let time = if self.is_won { MOST_SECONDS - seconds } else { seconds };
        let result = i64::from(self.score) << 3 | i64::from(self.is_won) << 2 | i64::from(self.stars.min(3));
        (1 << KEY_BITS) - 1 - (result << SECONDS_BITS | i64::from(time))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn ties_go_to_a_win_then_to_stars_then_to_the_quicker_win_or_the_longer_stand() {
        let keys = [
            (u32::MAX, true, 3, 0),
            (11, false, 0, 1),
            (10, true, 3, 900),
            (10, true, 2, 100),
            (10, true, 2, 101),
            (10, false, 0, 1_000_000),
            (10, false, 0, 100),
            (0, false, 0, 0),
        ]
        .map(|(score, is_won, stars, seconds)| {
            Merit { score, is_won, stars, played: Ticks(seconds * 60) }.sort_key()
        });
        assert!(keys.is_sorted_by(|better, worse| better < worse), "{keys:?}");
        assert_eq!((keys[0], keys[7]), (0, (1 << KEY_BITS) - 1));
    }
}
