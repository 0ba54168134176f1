//! The designer's numbers, as `assets/tuning/outbreak.toml` gives and explains them.

use tandem_core::assets::{Asset, File};
use tandem_core::{Difficulty, Ticks, asset_file, tables};

const FILE: File = asset_file!("tuning/outbreak.toml");

pub(crate) fn tuning() -> &'static Tuning {
    static TUNING: Asset<Tuning> = Asset::new(|| FILE.parse().and_then(Tuning::checked));
    &TUNING
}

tables! {
    Tuning {
        turns: Turns,
        robots: Robots,
        zombies: Zombies,
        medic: Medic,
        things: Things,
        safe_zone: SafeZone,
        hands: Hands,
        minds: Minds,
        score: Score,
        difficulties: Difficulties,
    }
    Turns { ticks: Ticks, opening: u32 }
    Robots { survivors: u8, speed: [u8; 2], dodge: [u8; 2], dashes: u8, grace_turns: u8 }
    Zombies {
        dashes: u8,
        touch_pixels: i32,
        heat: u8,
        cooling: u8,
        waking_turns: u8,
        overheated_turns: u8,
        fallen_turns: u8,
        struck_turns: u8,
        feeding_turns: u8,
        turning_turns: u8,
    }
    Medic { hit_points: u8, meal: u8, reach_pixels: i32, working_turns: u8 }
    Things { fewer_than_robots: u8, threshold: u8, throw_squares: u8 }
    SafeZone { stay_turns: u8, away_turns: u8 }
    Hands { buffer_ticks: Ticks, repeat_ticks: Ticks }
    Minds { fear: u32, daring_dodge: u8, shielded: u32, shared: u32, empty_handed: u32 }
    Difficulties { easy: Pressure, normal: Pressure, hard: Pressure }
    Pressure {
        extra_waking_turns: u8,
        extra_rest_turns: u8,
        extra_turning_turns: u8,
        players_extra_dodge: u8,
        lone_zombie_quota_percent: u16,
    }
    Score { delivery: u32, cure: u32, infection: u32, hit: u32, win: u32 }
}

pub(crate) fn pressure(difficulty: Difficulty) -> &'static Pressure {
    let all = &tuning().difficulties;
    match difficulty {
        Difficulty::Easy => &all.easy,
        Difficulty::Normal => &all.normal,
        Difficulty::Hard | Difficulty::Challenge(_) => &all.hard,
    }
}

impl Tuning {
    /// Refuses the numbers that would have the rules divide by zero, or leave the tutorial short of robots.
    fn checked(self) -> Result<Self, String> {
        let Robots { survivors, speed, dodge, .. } = self.robots;
        let needs = [
            (self.turns.ticks > Ticks::ZERO, "turns.ticks has to be at least 1"),
            ((3..=100).contains(&survivors), "robots.survivors has to be from 3 to 100"),
            ([10, speed[0], speed[1], 100].is_sorted(), "robots.speed has to be a range within 10 to 100"),
            ([dodge[0], dodge[1], 100].is_sorted(), "robots.dodge has to be a range within 0 to 100"),
            (self.zombies.heat > 0, "zombies.heat has to be at least 1"),
            (self.medic.hit_points > 0, "medic.hit_points has to be at least 1"),
        ];
        let unmet = needs.iter().find(|(is_met, _)| !is_met);
        unmet.map_or(Ok(self), |(_, need)| Err(format!("{}: {need}", FILE.path)))
    }
}
