//! What is kept for the result screen and for measuring balance.

use serde::{Deserialize, Serialize};
use tandem_core::{Outcome, PlayerId, Samples, Tally, Ticks};

use super::Met;
use crate::actors::{Carnage, Culprit};
use crate::items::{KIT_QUESTION, StartingKit};

/// More than a run counts of anything, with room left to add the counts up.
const MOST_COUNTED: u32 = 1 << 24;
const FLOOR_POINTS: u64 = 1000;
const BOSS_POINTS: u64 = 500;
const ROOM_POINTS: u64 = 40;
/// For each floor that the run has been on.
const MOST_ROOMS_PAID: u64 = 8;
const HALF_HEART_POINTS: u64 = 5;

/// Something counted for each player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Count {
    LoudKills,
    SilentKills,
    TimesSpotted,
    UnseenCrossings,
    HalfHeartsLost,
    TimesDowned,
    Revivals,
    /// Detections that ended with the last enemy on their trail giving up.
    Escapes,
    /// Rooms left by another door, seen or not.
    Crossings,
    /// The part of [`Self::HalfHeartsLost`] that was lost to bosses and their brood.
    LostInArenas,
    /// Takedowns made at the same moment as one of the partner's.
    TwinTakedowns,
    /// Weapons, potions and gadgets given to the partner.
    HandOvers,
    AbilitiesUsed,
    /// Rooms opened while the partner stood far off.
    RoomsOpenedAlone,
    /// Whole seconds with the partner off the screen.
    SecondsApart,
}

impl Count {
    /// Each with its name among the figures and its label on the result screen, if it is shown there.
    pub(crate) const ALL: [(Self, &str, Option<&str>); 15] = [
        (Self::LoudKills, "loud_kills", Some("Loud kills")),
        (Self::SilentKills, "silent_kills", Some("Silent kills")),
        (Self::TimesSpotted, "times_spotted", Some("Times spotted")),
        (Self::UnseenCrossings, "unseen_crossings", Some("Rooms crossed unseen")),
        (Self::HalfHeartsLost, "half_hearts_lost", Some("Half hearts lost")),
        (Self::TimesDowned, "times_downed", Some("Times downed")),
        (Self::Revivals, "revivals", Some("Revivals")),
        (Self::Escapes, "escapes", None),
        (Self::Crossings, "rooms_crossed", None),
        (Self::LostInArenas, "half_hearts_lost_in_arenas", None),
        (Self::TwinTakedowns, "twin_takedowns", None),
        (Self::HandOvers, "things_handed_over", None),
        (Self::AbilitiesUsed, "abilities_used", None),
        (Self::RoomsOpenedAlone, "rooms_opened_alone", None),
        (Self::SecondsApart, "seconds_apart", None),
    ];
}

#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Record {
    pub(super) counts: [[u32; Count::ALL.len()]; 2],
    /// Both seats' bars, at even steps.
    pub(crate) bars: Samples<[Carnage; 2]>,
    /// When each floor after the first was reached.
    pub(crate) arrivals: Vec<Ticks>,
    /// By the third that the shared bar was in.
    pub(crate) rooms_grown: [u32; 3],
    pub(crate) bosses_killed: u32,
    /// What last brought a player down.
    pub(crate) culprit: Option<Culprit>,
    pub(crate) met: Met,
}

impl Record {
    pub(crate) fn count(&self, seat: PlayerId, count: Count) -> u32 {
        self.counts[seat][count as usize]
    }

    pub(crate) fn swap_seats(&mut self) {
        self.counts.reverse();
        self.bars = self.bars.map(|[one, two]| [two, one]);
    }

    pub(crate) fn is_sound(&self) -> bool {
        let counts = self.counts.as_flattened().iter().chain(&self.rooms_grown).chain([&self.bosses_killed]);
        counts.max().is_none_or(|&most| most < MOST_COUNTED)
    }

    /// The kit that suits how these players have played, taken together.
    pub(crate) fn kit_earned(&self, seats: &[PlayerId]) -> StartingKit {
        let total = |count| seats.iter().map(|&seat| self.count(seat, count)).sum::<u32>();
        let (loud, quiet) =
            (total(Count::LoudKills), total(Count::SilentKills) + 2 * total(Count::UnseenCrossings));
        match () {
            () if loud > 2 * quiet => StartingKit::Reaver,
            () if quiet > 2 * loud => StartingKit::Shade,
            () => StartingKit::Graft,
        }
    }

    pub(crate) fn tally(&self, seat: PlayerId, outcome: Outcome) -> Tally {
        // The rest are only for measuring the balance.
        let deeds =
            [Count::Crossings, Count::Escapes, Count::TwinTakedowns, Count::HandOvers, Count::AbilitiesUsed];
        let kept =
            Count::ALL.into_iter().filter(|(count, _, label)| label.is_some() || deeds.contains(count));
        let counts = kept.map(|(count, name, _)| (name, self.count(seat, count)));
        let earned = (KIT_QUESTION.name, self.kit_earned(&[seat]).answer().name);
        let unlocks = (outcome == Outcome::Won).then_some(earned).into_iter().collect();
        let counts = counts.chain([("bosses_killed", self.bosses_killed)]).collect();
        Tally { score: Some(self.score(outcome)), unlocks, counts, ..Tally::new(outcome) }
    }

    /// The party's. It pays for getting further, and for nothing that could be done again and again on one floor.
    pub(crate) fn score(&self, outcome: Outcome) -> u32 {
        let total = |count| PlayerId::BOTH.map(|seat| u64::from(self.count(seat, count))).iter().sum::<u64>();
        let floors = self.arrivals.len() as u64 + u64::from(outcome == Outcome::Won);
        let rooms = total(Count::Crossings).min(MOST_ROOMS_PAID * (floors + 1));
        let earned =
            FLOOR_POINTS * floors + BOSS_POINTS * u64::from(self.bosses_killed) + ROOM_POINTS * rooms;
        let lost = (HALF_HEART_POINTS * total(Count::HalfHeartsLost)).min(earned / 2);
        u32::try_from(earned - lost).unwrap_or(u32::MAX)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn record(floors_left: usize, bosses_killed: u32, crossings: u32, half_hearts_lost: u32) -> Record {
        let mut record =
            Record { arrivals: vec![Ticks::ZERO; floors_left], bosses_killed, ..Record::default() };
        record.counts[0][Count::Crossings as usize] = crossings;
        record.counts[1][Count::HalfHeartsLost as usize] = half_hearts_lost;
        record
    }

    #[test]
    fn the_score_pays_the_party_for_floors_bosses_and_rooms_less_its_wounds() {
        assert_eq!(record(1, 1, 10, 6).score(Outcome::Lost), 1000 + 500 + 400 - 30);
        let won = record(2, 3, 20, 0);
        assert_eq!(
            PlayerId::BOTH.map(|seat| won.tally(seat, Outcome::Won).score),
            [Some(3000 + 1500 + 800); 2]
        );
    }

    #[test]
    fn walking_to_and_fro_pays_for_eight_rooms_a_floor_and_wounds_cost_at_most_half() {
        assert_eq!(record(0, 0, 500, 0).score(Outcome::Lost), 320);
        assert_eq!(record(1, 1, 0, 9000).score(Outcome::Lost), 750);
    }
}
