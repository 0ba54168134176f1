//! What `easy` and `normal` take off a map, and the named rules that the challenges add to `hard`.

use tandem_core::{Difficulty, Ticks, assets::Asset, tables, tuning::positive};

use crate::tuning::{Centitiles, TUNING_FILE};

pub(crate) static EASING: Asset<EasingTuning> = Asset::new(|| TUNING_FILE.table("easing"));
pub(crate) static CHALLENGES: Asset<ChallengeTuning> = Asset::new(|| TUNING_FILE.table("challenges"));

tables! {
    EasingTuning { easy: Easing, normal: Easing }
    /// How one difficulty differs from the map as it is written, which is `hard`.
    Easing {
        starting_scrap_percent: u32,
        count_percent: u32,
        gap_percent: u32,
        countdown_percent: u32,
        toughness_percent: u32,
        opening_count_percent: u32,
        opening_health_percent: u32,
        opening_waves: u32,
    }
    ChallengeTuning {
        move_scrap: u16,
        countdown_percent: u32,
        work_percent: u32,
        cooldown_percent: u32,
        vanguard_health_percent: u32,
        dash_steps: u16,
        dash_speed_percent: u8,
        extra_bite_life: u32,
        acid_radius_centitiles: Centitiles,
        acid_jam_ticks: Ticks,
        regrowth_permille_per_second: u16,
        #[serde(deserialize_with = "positive")]
        springer_every: u32,
    }
}

impl Easing {
    pub(crate) fn of(difficulty: Difficulty) -> Option<&'static Self> {
        match difficulty {
            Difficulty::Easy => Some(&EASING.easy),
            Difficulty::Normal => Some(&EASING.normal),
            Difficulty::Hard | Difficulty::Challenge(_) => None,
        }
    }
}

/// A named rule, in the order of the ranks that add them.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    SunkCost,
    ShortNotice,
    Overtime,
    SlowCharge,
    Vanguard,
    LastDash,
    DeepBite,
    AcidBlood,
    Regrowth,
    SpringHeels,
}

impl Challenge {
    #[inline]
    pub(crate) fn holds(self, difficulty: Difficulty) -> bool {
        difficulty.challenge() > self as u8
    }

    /// `percent` where it holds, and no change elsewhere.
    pub(crate) fn percent(self, difficulty: Difficulty, percent: u32) -> u32 {
        if self.holds(difficulty) { percent } else { 100 }
    }
}
