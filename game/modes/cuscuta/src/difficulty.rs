//! What each difficulty, each challenge and each assist does to the rules.

use tandem_core::tuning::{Degrees, Pixels, positive};
use tandem_core::{Assist, Difficulty, Ticks, tables};

use crate::tuning::table;

table!(DIFFICULTIES: DifficultiesTuning = difficulties { easy: Pressure, normal: Pressure, hard: Pressure });

tables! {
    /// How hard the dungeon presses.
    Pressure {
        /// Added to the wind-up of every enemy and boss.
        extra_warning_ticks: Ticks,
        /// Added to the time between their attacks.
        extra_rest_ticks: Ticks,
        most_attackers: u8,
        suspicion_percent: u32,
        harm_percent: u32,
        enemies_percent: i32,
        #[serde(deserialize_with = "positive")]
        boss_health_percent: u32,
        /// The share of their enemies and pods that the first floor's rooms get, by depth. With any, the floor also
        /// brings in its kinds one at a time.
        opening_percent: Vec<i32>,
    }
}

pub(crate) fn pressure(difficulty: Difficulty) -> &'static Pressure {
    match difficulty {
        Difficulty::Easy => &DIFFICULTIES.easy,
        Difficulty::Normal => &DIFFICULTIES.normal,
        Difficulty::Hard | Difficulty::Challenge(_) => &DIFFICULTIES.hard,
    }
}

table!(ASSISTS: AssistsTuning = assists { off: Help, some: Help, full: Help });

tables! {
    /// What an assist gives its seat.
    Help {
        harm_percent: u32,
        /// Added to a roll, and to the part of it that nothing can hit.
        extra_roll_ticks: Ticks,
        extra_aim_degrees: Degrees,
        suspicion_percent: u32,
    }
}

pub(crate) fn help(assist: Assist) -> &'static Help {
    [&ASSISTS.off, &ASSISTS.some, &ASSISTS.full][assist as usize]
}

table!(CHALLENGES: ChallengesTuning = challenges {
    lean_pickings_drop_percent: u32,
    short_fuse_stall_ticks: Ticks,
    sour_blood_ticks: Ticks,
    sour_blood_pixels: Pixels,
    sour_blood_half_hearts: u8,
    bleeding_out_ticks: Ticks,
    weariness_percent: u32,
});

/// The named rules, by rank. Each is found beside the rule that it bends.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Challenge {
    /// Enemies drop less.
    LeanPickings = 1,
    /// A room's brutes are wary from the start.
    Vigil,
    /// The hunter comes sooner.
    ShortFuse,
    /// A brute that is killed loudly bursts into acid.
    SourBlood,
    /// A downed player crawls for less long.
    BleedingOut,
    /// Being spotted swells a pod.
    Tripwire,
    /// Abilities take longer to come back.
    Weariness,
    /// No rest comes after a hard fight.
    NoRespite,
    /// Pods hatch in pairs.
    Twins,
    /// A shrine's mutations cost a heart.
    BloodPrice,
}

impl Challenge {
    pub(crate) fn holds_at(self, difficulty: Difficulty) -> bool {
        difficulty.challenge() >= self as u8
    }
}
