//! What aliens and towers do to each other and to the ship: walking, biting, firing and dying.

use tandem_core::{Ticks, geometry::Angle, scene::Percent};

use crate::aliens::{Alien, AlienIndex, Aliens, Despawned, Movement};
use crate::crews::Crews;
use crate::cues::{AnyCue, CueKind, Cues, Source};
use crate::difficulty::{CHALLENGES, Challenge};
use crate::events::{Event, Log};
use crate::hull::{Hull, Routes, Ship, SpatialGrid, Terrain};
use crate::record::Record;
use crate::towers::{HITS, Shell, Shot, Targeting, Tower, TowerKind, Towers, Weapon};
use crate::tuning::share;

/// Walks every alien, and gives those that have reached their weak spot and are gone.
pub(crate) fn move_aliens(
    aliens: &mut Aliens,
    towers: &mut Towers,
    cues: &mut Cues,
    hull: &Hull,
    ship: &Ship,
    now: Ticks,
) -> Vec<Alien> {
    let mut arrived = Vec::new();
    aliens.living.retain_mut(|alien| {
        let mut pace_percent = hull.terrain(alien.tile).speed_percent();
        if alien.is_dashing(&ship.routes, ship.difficulty) {
            pace_percent = share(pace_percent, CHALLENGES.dash_speed_percent.into());
        }
        match alien.walk(&ship.routes, pace_percent) {
            Movement::Walked => {
                alien.kind.tuning().for_each_special(|it| it.on_tick(alien, towers, cues, now));
            }
            Movement::Leapt => alien.cue(CueKind::AlienLeap, cues),
            Movement::Arrived => {
                arrived.push(*alien);
                aliens.despawned.push(Despawned { alien: *alien, since: now });
                return false;
            }
        }
        true
    });
    arrived
}

/// Takes life from the alien's weak spot, down to `least_life` at most.
pub(crate) fn bite(alien: &Alien, ship: &mut Ship, record: &mut Record, log: &mut Log, least_life: u32) {
    record.note_leak(alien);
    let spot = alien.kind.tuning().target;
    let extra = if Challenge::DeepBite.holds(ship.difficulty) { CHALLENGES.extra_bite_life } else { 0 };
    let life = ship.life[spot.index()].saturating_sub(alien.kind.tuning().bite_life + extra).max(least_life);
    ship.life[spot.index()] = life;
    let cue = if life == 0 { CueKind::SpotWrecked } else { CueKind::SpotBitten };
    log.cues.at(cue, Source::Alien(alien.id), alien.tile);
    log.events.push(Event::SpotBitten { spot, alien: alien.kind, life });
}

/// Bursts the shells that have fallen, and then has each tower pick, turn and fire.
pub(crate) fn fire_towers(
    towers: &mut Towers,
    aliens: &mut Aliens,
    record: &mut Record,
    cues: &mut Cues,
    crews: &Crews,
    (hull, routes): (&Hull, &Routes),
    now: Ticks,
) {
    let index = AlienIndex::of(&aliens.living);
    let has_fallen = |shell: &mut Shell| now.since(shell.fired) >= shell.weapon().flight_ticks;
    for shell in towers.shells.extract_if(.., has_fallen).collect::<Vec<_>>() {
        let blast = shell.weapon().blast_centitiles.distance();
        let dealt = hit(&index.grid.near(shell.to, blast), Shell::KIND, shell.weapon(), aliens, &index);
        record.damage[Shell::KIND as usize] += u64::from(dealt);
        if let Some(mortar) = towers.on_mut(shell.from) {
            mortar.dealt = mortar.dealt.saturating_add(dealt);
        }
        cues.around(CueKind::ShellBurst, Source::Shell(shell.from), shell.to, blast);
    }
    for tower in &mut towers.standing {
        let is_able = now >= tower.jammed_until && crews.job_on(tower.tile).is_none();
        let target = if is_able { pick_target(tower, aliens, &index.grid, hull, routes) } else { None };
        tower.target = target.map(|target| aliens.living[target].id);
        tower.swinging &= target.is_some();
        let Some(target) = target else { continue };
        let bearing = (index.grid.position(target) - tower.tile.centre()).angle();
        if tower.turn_towards(bearing) {
            cues.at_turret(AnyCue::Turn(tower.kind), tower.tile, Angle::default());
        }
        if tower.facing != bearing || !tower.is_loaded(hull.terrain(tower.tile), now) {
            continue;
        }
        let (dealt, end) = match tower.fire(target, &index.grid) {
            Shot::Hitscan { hits, end } => (hit(&hits, tower.kind, tower.weapon(), aliens, &index), end),
            Shot::Shell { to } => {
                towers.shells.push(Shell { from: tower.tile, to, fired: now, grade: tower.grade });
                (0, to)
            }
        };
        record.damage[tower.kind as usize] += u64::from(dealt);
        (tower.dealt, tower.shot) = (tower.dealt.saturating_add(dealt), Some((now, end)));
        cues.at_turret(AnyCue::Shot(tower.kind), tower.tile, bearing);
    }
}

/// The alien that it had, while that lives and is in sight; or else the one that its targeting puts first.
fn pick_target(
    tower: &Tower,
    aliens: &Aliens,
    grid: &SpatialGrid,
    hull: &Hull,
    routes: &Routes,
) -> Option<usize> {
    let (centre, range) = (tower.tile.centre(), tower.range());
    let is_seen = |&index: &usize| {
        aliens.living[index].health > 0 && hull.terrain(aliens.living[index].tile) != Terrain::Steam
    };
    let rank = |&index: &usize| {
        let (alien, way) = (&aliens.living[index], grid.position(index) - centre);
        let way_left = i64::from(alien.way_left(routes));
        let preference = match tower.targeting {
            Targeting::First => way_left,
            Targeting::Last => -way_left,
            Targeting::Strongest => -i64::from(alien.health),
            Targeting::Nearest => way.dot(way),
        };
        (preference, way_left, index)
    };
    let held = tower.target.and_then(|id| aliens.index_of(id)).filter(is_seen);
    held.filter(|&index| centre.is_within(range, grid.position(index)))
        .or_else(|| grid.near(centre, range).into_iter().filter(is_seen).min_by_key(rank))
}

/// Hits each of `targets` in turn, and gives the health that they lost.
fn hit(targets: &[usize], kind: TowerKind, weapon: &Weapon, aliens: &mut Aliens, index: &AlienIndex) -> u32 {
    let mut lost = 0;
    for &target in targets {
        let shield = if weapon.breaks_shields { None } else { index.shield_over(target, &aliens.living) };
        let alien = &mut aliens.living[target];
        alien.chilled_ticks = alien.chilled_ticks.max(weapon.chill_ticks);
        let mut damage = kind.damage_to(alien.kind.tuning().weakness, weapon);
        if weapon.hold_ticks > 0 || weapon.damage_permille_of_health > 0 {
            let felt = if alien.kind.tuning().boss { HITS.boss_ability_percent } else { 100 };
            alien.still_ticks = alien.still_ticks.max(share(weapon.hold_ticks.into(), felt) as u16);
            damage += share(alien.permille_of_health(weapon.damage_permille_of_health), felt);
        }
        lost += alien.hurt(share(damage, shield.unwrap_or(100)));
    }
    lost
}

impl Aliens {
    /// Takes the dead off the hull, and pays their bounties.
    pub(crate) fn remove_dead(&mut self, ship: &mut Ship, record: &mut Record, cues: &mut Cues, now: Ticks) {
        self.despawned.retain(|gone| now.since(gone.since) < Despawned::SHOWN);
        for alien in self.living.extract_if(.., |alien| alien.health == 0).collect::<Vec<_>>() {
            let kind = alien.kind.tuning();
            let route = u32::from(ship.routes.length(kind.target).unwrap_or(0));
            let left = u32::from(alien.field(&ship.routes).steps(alien.tile).unwrap_or(0));
            ship.scrap += u32::from(alien.bounty);
            record.note_kill(&alien, Percent::of(route.saturating_sub(left), route));
            self.despawned.push(Despawned { alien, since: now });
            alien.cue(if kind.boss { CueKind::BossDied } else { CueKind::AlienDied }, cues);
            kind.for_each_special(|it| it.on_death(&alien, self, cues));
        }
    }
}
