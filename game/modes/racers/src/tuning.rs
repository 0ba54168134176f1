//! The numbers in `assets/tuning/racers.toml`, which says what each is for.

use serde::{Deserialize, Serialize};
use tandem_core::assets::Asset;
use tandem_core::geometry::{Angle, Distance};
use tandem_core::tuning::{Pixels, PixelsPerSecond};
use tandem_core::{Ticks, asset_file, tables};

pub(crate) fn tuning() -> &'static Tuning {
    static TUNING: Asset<Tuning> = Asset::new(|| asset_file!("tuning/racers.toml").parse());
    &TUNING
}

const SECOND: i32 = Ticks::PER_SECOND as i32;

/// In pixels a second, each second.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Acceleration(i32);

impl Acceleration {
    pub(crate) fn per_tick(self) -> Distance {
        Distance::pixels(self.0) / (SECOND * SECOND)
    }
}

/// In degrees a second.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Turn(i32);

impl Turn {
    pub(crate) fn per_tick(self) -> Angle {
        Angle((i32::from(Angle::degrees(1).0) * self.0 / SECOND) as u16)
    }
}

tables! {
    Tuning {
        driving: Driving,
        drift: Drift,
        crashes: Crashes,
        obstacles: EachObstacle<Harm>,
        mishaps: Mishaps,
        cop: Cop,
        power_ups: PowerUps,
        computer: Computer,
        score: Score,
        night: Night,
        traffic: Traffic,
        colours: Colours,
        footing: Footings,
        weather: Weathers,
    }
    Driving {
        standing_turn_percent: i32,
        coasting: Acceleration,
        braking: Acceleration,
        carry_percent: i32,
        wrecked_speed_percent: i32,
        camera_lead_ticks: i32,
    }
    Drift {
        turn_percent: i32,
        grip_percent: i32,
        least_speed: PixelsPerSecond,
        least_degrees: i32,
        charge_ticks: Ticks,
        boost_ticks: Ticks,
        boost_speed_percent: i32,
    }
    Crashes {
        least_speed: PixelsPerSecond,
        full_speed: PixelsPerSecond,
        wall_damage: u32,
        traffic_damage: u32,
        damage_percent_a_minute: u32,
        bounce_percent: i32,
        grace_ticks: Ticks,
        repair_ticks: Ticks,
    }
    Harm { radius: Pixels, damage: u32, keep_percent: i32, ticks: Ticks }
    Mishaps { fouled_grip_percent: i32, dragging_speed_percent: i32, spurred_speed_percent: i32, spin: Turn }
    Cop {
        damage: u32,
        ram_damage: u32,
        obstacle_percent: u32,
        recoil_damage: u32,
        stall_ticks: Ticks,
        wind_up_ticks: Ticks,
        ram_ticks: Ticks,
        ram_speed_percent: i32,
        replaced_after_ticks: Ticks,
        arrives_beyond: Pixels,
        catches_up_beyond: Pixels,
        catch_up_speed_percent: i32,
        speed_percent_a_minute: u32,
        played: PlayedCop,
    }
    PlayedCop { damage_percent: u32, aim_reach: Pixels, aim_degrees: i32 }
    PowerUps {
        most: u8,
        lasts_ticks: Ticks,
        reach: Pixels,
        turbo_ticks: Ticks,
        turbo_speed_percent: i32,
        stealth_ticks: Ticks,
        immunity_ticks: Ticks,
        health: u32,
        computers: u8,
        most_computers: u8,
    }
    Computer { speed: PixelsPerSecond, lasts_ticks: Ticks, reach: Pixels, damage: u32, spin_ticks: Ticks, aim_degrees: i32 }
    Score { checkpoint_reach: Pixels, second: u32, checkpoint: u32, tent: u32, cop_wrecked: u32 }
    Night { headlights: Pixels, lamp: Pixels, car_lights: Pixels }
    Traffic { handling: Model }
    Model { speed: PixelsPerSecond, acceleration: Acceleration, turn: Turn, grip_percent: i32 }
    Colours { green: Pressure, blue: Pressure, orange: Pressure }
    Pressure { buggy: Model, cop: Model, temper: Temper }
    Temper { reaction_ticks: Ticks, foresight_ticks: i32, ram_every_ticks: Ticks }
    Footings { hard: Footing, soft: Footing, water: Footing }
    Footing { buggy_speed_percent: i32, cop_speed_percent: i32, grip_percent: i32 }
    Weathers { sunny: Sky, night: Sky, rain: Sky, snow: Sky }
    Sky { grip_percent: i32 }
    EachObstacle<T> { lamp_post: T, bin: T, bench: T, tree: T, gate: T, emergency_lamp: T, tent: T }
}
