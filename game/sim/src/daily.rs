//! The daily run: one setup for everybody, for a UTC day.

use std::fmt;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use tandem_core::Random;
use time::{Date, Month};

use crate::{AskedOf, Mode, Party, Picks, PlayerId, Setup};

const SECONDS_A_DAY: u64 = 24 * 60 * 60;
const JULIAN_DAY_OF_1970: i32 = 2_440_588;

/// A UTC day from 1970 to 2149. It reads, displays and serialises as `2027-01-31`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(try_from = "String", into = "String")]
pub struct Day(pub u16);

impl Day {
    /// The one that this many seconds since 1970 fall in.
    pub fn at(seconds: u64) -> Self {
        Self(u16::try_from(seconds / SECONDS_A_DAY).unwrap_or(u16::MAX))
    }

    /// The seed of its run where there is no server to give one.
    pub fn seed(self, mode: Mode) -> u64 {
        Random::stream(self.0.into(), mode.name(), 0).below(u32::MAX).into()
    }
}

impl fmt::Display for Day {
    fn fmt(&self, formatter: &mut fmt::Formatter) -> fmt::Result {
        let date = Date::from_julian_day(JULIAN_DAY_OF_1970 + i32::from(self.0)).map_err(|_| fmt::Error)?;
        date.fmt(formatter)
    }
}

impl FromStr for Day {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let read = || {
            let [year, month, day] = text.trim().splitn(3, '-').collect::<Vec<_>>().try_into().ok()?;
            let month = Month::try_from(month.parse::<u8>().ok()?).ok()?;
            let date = Date::from_calendar_date(year.parse().ok()?, month, day.parse().ok()?).ok()?;
            u16::try_from(date.to_julian_day() - JULIAN_DAY_OF_1970).ok()
        };
        read().map(Self).ok_or_else(|| "a date is written as 2027-01-31".into())
    }
}

impl TryFrom<String> for Day {
    type Error = String;

    fn try_from(text: String) -> Result<Self, String> {
        text.parse()
    }
}

impl From<Day> for String {
    fn from(day: Day) -> Self {
        day.to_string()
    }
}

impl Setup {
    /// The run of `day`, on normal. Its seed chooses the level, and whatever a player would have had to earn.
    pub fn daily(mode: Mode, day: Day, seed: u64, party: Party) -> Self {
        let mut random = Random::stream(seed, "daily", 0);
        let level = if mode.level_name(1).is_some() { 1 + random.below(mode.levels()) } else { 1 };
        let earned = mode.questions().iter().filter(|question| {
            question.asked_of == AskedOf::EachSeat
                && question.answers.iter().any(|answer| answer.goal.is_some() || answer.price_stars > 0)
        });
        let picks = PlayerId::BOTH.map(|seat| {
            let picks = earned.clone().fold(Picks::default(), |picks, question| {
                let answer = random.below(question.answers.len() as u32) as usize;
                picks.with(question.name, question.answers[answer].name)
            });
            picks.fitted_to(mode.questions(), seat)
        });
        Self { picks, daily: Some(day), ..Self::new(mode, seed, level, party) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::{Difficulty, Game};

    #[test]
    fn a_day_ends_at_midnight_in_utc_and_reads_back() {
        let days = [1_709_251_199, 1_709_251_200].map(Day::at);
        assert_eq!(days.map(String::from), ["2024-02-29", "2024-03-01"]);
        assert_eq!("2024-02-29".parse(), Ok(days[0]));
        for wrong in ["2023-02-29", "1969-12-31", "2024-02", "today", "2024-02-29-1"] {
            assert!(wrong.parse::<Day>().is_err(), "{wrong}");
        }
    }

    #[test]
    fn every_days_run_can_be_played_on_normal_with_no_assist_and_again_on_the_same_seed() {
        for (&mode, day) in Mode::ALL.iter().flat_map(|mode| (20_800..20_812).map(move |it| (mode, Day(it))))
        {
            for party in [Party::Solo, Party::Pair] {
                let setup = Setup::daily(mode, day, day.seed(mode), party);
                let mut game = Game::new(&setup).unwrap();
                game.step(Default::default());
                assert_eq!((setup.difficulty(), game.was_assisted()), (Some(Difficulty::Normal), false));
                assert_eq!(game.next_setup(), setup);
            }
            assert_ne!(day.seed(mode), Day(day.0 + 1).seed(mode));
        }
    }
}
