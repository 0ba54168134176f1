//! The carnage bars, what moves them, and the perks at their ends.

use serde::{Deserialize, Serialize};

use super::{Cuscuta, cues::CueKind, record::Count, tuning};
use tandem_core::{PlayerId, scene::Percent, snapshot::bounded};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
    pub(crate) start_bar: Carnage,
    loud_kill_bar: i32,
    spotted_bar: i32,
    silent_kill_bar: i32,
    unseen_crossing_bar: i32,
    ghost_up_to_bar: Carnage,
    pub(crate) ghost_crouch_speed_percent: i32,
    pub(crate) ghost_noise_percent: i32,
    butcher_from_bar: Carnage,
    pub(crate) butcher_extra_points: u16,
    pub(crate) butcher_kills_per_half_heart: u8,
}

/// A bar, from 0 for pure stealth to 100 for pure carnage.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub(crate) struct Carnage(#[serde(deserialize_with = "bounded::<100, _, _>")] u8);

/// Which third of its length a bar is in.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Third {
    Stealth,
    #[default]
    Middle,
    Carnage,
}

/// What a player's own bar grants near one of its ends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Perk {
    /// Quieter, and faster in a crouch.
    Ghost,
    /// Harder hits, and health from kills.
    Butcher,
}

/// Something that moves a player's bar.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Deed {
    LoudKill,
    Spotted,
    SilentKill,
    UnseenCrossing,
}

impl Carnage {
    pub(crate) fn new(value: i32) -> Self {
        Self(value.clamp(0, 100) as u8)
    }

    /// The average weighted towards carnage, or a lone player's own bar.
    pub(crate) fn shared(one: Self, other: Option<Self>) -> Self {
        let other = other.unwrap_or(one);
        Self::new((2 * i32::from(one.max(other).0) + i32::from(one.min(other).0)) / 3)
    }

    /// The value at this bar of something given at 0, 50 and 100, to the nearest whole number.
    pub(crate) fn blend(self, [low, middle, high]: [i32; 3]) -> i32 {
        let from_middle = i32::from(self.0) - 50;
        let end = if from_middle < 0 { low } else { high };
        (middle * (50 - from_middle.abs()) + end * from_middle.abs() + 25) / 50
    }

    pub(crate) fn moved(self, change: i32) -> Self {
        Self::new(i32::from(self.0) + change)
    }

    pub(crate) fn third(self) -> Third {
        match self.0 {
            0..34 => Third::Stealth,
            34..67 => Third::Middle,
            _ => Third::Carnage,
        }
    }

    pub(crate) fn percent(self) -> Percent {
        Percent(self.0)
    }

    pub(crate) fn perk(self) -> Option<Perk> {
        let tuning = &tuning().carnage;
        let ghost = (self <= tuning.ghost_up_to_bar).then_some(Perk::Ghost);
        ghost.or((self >= tuning.butcher_from_bar).then_some(Perk::Butcher))
    }
}

impl Cuscuta {
    pub(crate) fn shared_carnage(&self) -> Carnage {
        let partner = self.players.partner_of(PlayerId::One).map(|partner| partner.carnage);
        self.pinned_bar.unwrap_or(Carnage::shared(self.players[PlayerId::One].carnage, partner))
    }

    pub(crate) fn credit(&mut self, seat: PlayerId, deed: Deed) {
        let tuning = &tuning().carnage;
        let (change, count) = match deed {
            Deed::LoudKill => (tuning.loud_kill_bar, Count::LoudKills),
            Deed::Spotted => (tuning.spotted_bar, Count::TimesSpotted),
            Deed::SilentKill => (tuning.silent_kill_bar, Count::SilentKills),
            Deed::UnseenCrossing => (tuning.unseen_crossing_bar, Count::UnseenCrossings),
        };
        let before = self.players[seat].carnage;
        let after = before.moved(change);
        self.players[seat].carnage = after;
        self.count_up(seat, count, 1);
        if after != before {
            self.cue(
                if after > before { CueKind::CarnageUp } else { CueKind::CarnageDown },
                self.players[seat].spot(),
            );
        }
    }
}
