//! The balance model: how many aliens of a wave the towers can stop, by formula.
//!
//! Its unit is the base laser. Towers that cover `L` tiles of path stop `N` aliens of `h` hits each while
//! `(3 + N·gap·speed) · rate · L / speed ≥ N·h`.

use tandem_core::{Ticks, geometry::Vector};

use crate::aliens::AlienKind;
use crate::hull::{Hull, Routes, Terrain};
use crate::map::Wave;
use crate::record::Capacity;
use crate::towers::{Tower, TowerKind, Weapon};
use crate::tuning::Centitiles;

/// The formula's 3: the path along which a laser follows one alien.
const FOLLOWED: Centitiles = Centitiles(300);
const SAMPLES_PER_TILE: i32 = 4;

/// The formula's `N`, for aliens of this kind's speed that take `hits` each and come `gap` apart.
pub(crate) fn capacity(covered: Centitiles, hits: u32, kind: AlienKind, gap: Ticks) -> Capacity {
    let reload = i64::from(unit().reload_ticks.0);
    let ticks_followed = i64::from(FOLLOWED.0) * i64::from(Ticks::PER_SECOND)
        / i64::from(kind.tuning().speed_centitiles_per_second);
    let head_start_shots = (ticks_followed + reload / 2) / reload;
    // Both are in hits, times the reload and a hundred, so as to stay whole.
    let head_start = head_start_shots * i64::from(covered.0) * reload;
    let shortfall_each = i64::from(hits) * 100 * reload - i64::from(gap.0) * i64::from(covered.0);
    if shortfall_each <= 0 {
        Capacity::Unbounded
    } else {
        Capacity::Aliens((head_start / shortfall_each) as u32)
    }
}

fn unit() -> &'static Weapon {
    &TowerKind::Laser.tuning().base
}

/// How many base lasers a weapon is worth against aliens with this weakness, in percent.
pub(crate) fn lasers_percent(kind: TowerKind, weapon: &Weapon, weakness: Option<TowerKind>) -> u32 {
    kind.damage_to(weakness, weapon) * weapon.usual_hits_percent * unit().reload_ticks.0
        / (weapon.reload_ticks.0 * unit().damage)
}

/// The formula's `h`: the base laser's hits to kill one alien, its shield and its young included.
fn hits_to_kill(wave: &Wave) -> u32 {
    let kind = wave.alien.tuning();
    let through_shield = kind.shield.as_ref().map_or(100, |shield| shield.damage_percent);
    let split = kind.split.as_ref();
    let young = split.map_or(0, |it| u32::from(it.count) * hits_to_kill(&Wave { alien: it.into, ..*wave }));
    (u64::from(wave.health()) * 100).div_ceil((unit().damage * through_shield).into()) as u32 + young
}

/// How much of the route of these aliens is within the tower's range. Each tile counts by its exposure.
pub(crate) fn covered_by(tower: &Tower, aliens: AlienKind, hull: &Hull, routes: &Routes) -> Centitiles {
    let path: Vec<Vector> = routes.path(aliens.tuning().target).map(|tile| tile.centre()).collect();
    let samples = path.windows(2).flat_map(|ends| {
        (0..SAMPLES_PER_TILE).map(|at| ends[0] + (ends[1] - ends[0]) * at / SAMPLES_PER_TILE)
    });
    let ground = samples.filter(|&point| tower.reaches(point)).map(|point| hull.terrain(point.tile()));
    Centitiles(ground.map(exposure_percent).sum::<u32>() as i32 / SAMPLES_PER_TILE)
}

/// For how long towers can aim at an alien that crosses this ground, against bare deck.
pub(crate) fn exposure_percent(ground: Terrain) -> u32 {
    if ground == Terrain::Steam { 0 } else { 100 * 100 / ground.speed_percent() }
}

/// What the formula says of the towers as they stand, each counted as the base lasers that it is worth.
pub(crate) fn predict(wave: &Wave, towers: &[Tower], hull: &Hull, routes: &Routes) -> Capacity {
    stopped_by(coverage(wave, towers, hull, routes), wave)
}

/// The formula's `N` for this wave.
pub(crate) fn stopped_by(covered: Centitiles, wave: &Wave) -> Capacity {
    capacity(covered, hits_to_kill(wave), wave.alien, wave.gap)
}

/// The formula's `L` against this wave.
pub(crate) fn coverage(wave: &Wave, towers: &[Tower], hull: &Hull, routes: &Routes) -> Centitiles {
    let covered = towers.iter().map(|tower| {
        let worth = lasers_percent(tower.kind, tower.weapon(), wave.alien.tuning().weakness);
        let worth = worth * hull.terrain(tower.tile).fire_rate_percent() / 100;
        covered_by(tower, wave.alien, hull, routes).0 * worth as i32 / 100
    });
    Centitiles(covered.sum())
}
