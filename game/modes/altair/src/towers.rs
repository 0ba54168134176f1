//! The towers: where they come from, whom they pick, and what a hit does.

mod laser;
mod mortar;
mod railgun;

use serde::{Deserialize, Serialize};

pub(crate) use mortar::Shell;

use super::{
    Altair,
    aliens::{Alien, AlienId},
    crowd::Crowd,
    events::{CueKind, Source},
    tuning::{TowerTuning, Weapon, tuning},
    waves::share,
};
use tandem_core::{
    PlayerId, Random, Ticks,
    geometry::{Angle, Distance, Tile, Vector},
};

const FLASH_TICKS: u8 = 4;
/// A smaller turn than this is tracking, which is neither heard nor shown as turning.
const SWING: Angle = Angle::degrees(30);

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum TowerKind {
    Laser,
    Railgun,
    Mortar,
}

impl TowerKind {
    pub(crate) const ALL: [Self; 3] = [Self::Laser, Self::Railgun, Self::Mortar];

    pub(crate) fn tuning(self) -> &'static TowerTuning {
        &tuning().towers[self as usize]
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Branch {
    First,
    Second,
}

impl Branch {
    pub(crate) const BOTH: [Self; 2] = [Self::First, Self::Second];
}

/// How far a tower has been upgraded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Grade {
    Base,
    Once(Branch),
    Twice(Branch),
}

impl Grade {
    pub(crate) fn upgrades(self) -> usize {
        match self {
            Self::Base => 0,
            Self::Once(_) => 1,
            Self::Twice(_) => 2,
        }
    }

    pub(crate) fn branch(self) -> Option<Branch> {
        if let Self::Once(branch) | Self::Twice(branch) = self { Some(branch) } else { None }
    }

    /// The grade after an upgrade along `branch` and its price, if that branch is open.
    pub(crate) fn next(self, branch: Branch) -> Option<(Self, u32)> {
        let next = match self {
            Self::Base => Self::Once(branch),
            Self::Once(chosen) if chosen == branch => Self::Twice(branch),
            _ => return None,
        };
        Some((next, tuning().ship.upgrade_scrap[self.upgrades()]))
    }

    pub(crate) fn weapon(self, kind: TowerKind) -> &'static Weapon {
        match self {
            Self::Base => &kind.tuning().base,
            Self::Once(branch) => &kind.tuning().branches[branch as usize][0],
            Self::Twice(branch) => &kind.tuning().branches[branch as usize][1],
        }
    }
}

/// The kinds still to be drawn. It is refilled only when empty, so no kind can stay away for long.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub(crate) struct Bag {
    random: Random,
    left: Vec<TowerKind>,
}

impl Bag {
    pub(crate) fn new(seed: u64) -> Self {
        Self { random: Random::stream(seed, "bag", 0), left: Vec::new() }
    }

    pub(crate) fn draw(&mut self) -> TowerKind {
        if self.left.is_empty() {
            self.left = TowerKind::ALL.repeat(tuning().ship.bag_towers_of_each_kind as usize);
            self.random.shuffle(&mut self.left);
        }
        self.left.pop().expect("the tuning puts at least one of each kind in the bag")
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Tower {
    pub(crate) tile: Tile,
    pub(crate) kind: TowerKind,
    pub(crate) grade: Grade,
    pub(crate) builder: PlayerId,
    /// When a crew last finished with it.
    pub(crate) standing_since: Ticks,
    pub(crate) facing: Angle,
    pub(crate) swinging: bool,
    pub(crate) target: Option<AlienId>,
    /// When it last fired, and where that shot ended.
    pub(crate) shot: Option<(Ticks, Vector)>,
    pub(crate) jammed_until: Ticks,
    pub(crate) dealt: u32,
}

impl Tower {
    pub(crate) fn new(tile: Tile, kind: TowerKind, builder: PlayerId, now: Ticks) -> Self {
        Self {
            tile,
            kind,
            grade: Grade::Base,
            builder,
            standing_since: now,
            facing: Angle::degrees(270),
            swinging: false,
            target: None,
            shot: None,
            jammed_until: Ticks::ZERO,
            dealt: 0,
        }
    }

    pub(crate) fn weapon(&self) -> &'static Weapon {
        self.grade.weapon(self.kind)
    }

    pub(crate) fn range(&self) -> Distance {
        self.weapon().range_centitiles.distance()
    }

    /// All that was paid for it.
    pub(crate) fn price(&self) -> u32 {
        let ship = &tuning().ship;
        ship.tower_scrap + ship.upgrade_scrap[..self.grade.upgrades()].iter().sum::<u32>()
    }

    pub(crate) fn refund(&self) -> u32 {
        share(self.price(), tuning().ship.refund_percent)
    }

    fn is_loaded(&self, now: Ticks) -> bool {
        self.shot.is_none_or(|(fired, _)| now.since(fired) >= self.weapon().reload_ticks)
    }
}

impl Altair {
    pub(crate) fn tower_on(&self, tile: Tile) -> Option<&Tower> {
        self.towers.iter().find(|tower| tower.tile == tile)
    }

    pub(crate) fn fire_towers(&mut self) {
        let crowd = Crowd::of(&self.aliens);
        self.burst_shells(&crowd);
        let mut towers = std::mem::take(&mut self.towers);
        for tower in &mut towers {
            let able = self.now >= tower.jammed_until && self.job_on(tower.tile).is_none();
            let target = if able { self.target_of(tower, &crowd) } else { None };
            tower.target = target.map(|index| self.aliens[index].id);
            match target {
                Some(index) => self.aim_and_fire(tower, index, &crowd),
                None => tower.swinging = false,
            }
        }
        self.towers = towers;
    }

    /// The alien that it had, while that lives and is in range; or else the one with the least way left.
    fn target_of(&self, tower: &Tower, crowd: &Crowd) -> Option<usize> {
        let (centre, range) = (tower.tile.centre(), tower.range());
        let held = tower.target.and_then(|id| self.index_of(id));
        held.filter(|&index| self.aliens[index].health > 0 && centre.is_within(range, crowd.position(index)))
            .or_else(|| {
                let living =
                    crowd.near(centre, range).into_iter().filter(|&index| self.aliens[index].health > 0);
                living.min_by_key(|&index| (self.aliens[index].way_left(&self.routes), index))
            })
    }

    fn aim_and_fire(&mut self, tower: &mut Tower, target: usize, crowd: &Crowd) {
        let bearing = (crowd.position(target) - tower.tile.centre()).angle();
        if !tower.swinging && tower.facing.gap_to(bearing) > SWING {
            tower.swinging = true;
            let cue = match tower.kind {
                TowerKind::Laser => CueKind::LaserTurn,
                TowerKind::Railgun => CueKind::RailgunTurn,
                TowerKind::Mortar => CueKind::MortarTurn,
            };
            self.cue_at(cue, Source::Turret(tower.tile), tower.tile);
        }
        let turn = Angle::degrees(tower.kind.tuning().turn_degrees_per_second / Ticks::PER_SECOND as i32);
        tower.facing = tower.facing.turned_towards(bearing, turn);
        tower.swinging &= tower.facing != bearing;
        if tower.facing == bearing && tower.is_loaded(self.now) {
            let (cue, end) = match tower.kind {
                TowerKind::Laser => (CueKind::LaserShot, self.fire_laser(tower, target, crowd)),
                TowerKind::Railgun => (CueKind::RailgunShot, self.fire_railgun(tower, crowd)),
                TowerKind::Mortar => (CueKind::MortarShot, self.fire_mortar(tower, crowd.position(target))),
            };
            tower.shot = Some((self.now, end));
            self.shaped_cue(cue, Source::Turret(tower.tile), tower.tile.centre(), bearing, Distance::ZERO);
        }
    }

    /// Hits the alien at `index`, and gives the health that it lost.
    fn hit(&mut self, index: usize, kind: TowerKind, weapon: &Weapon, crowd: &Crowd) -> u32 {
        let shield = if weapon.breaks_shields { None } else { crowd.shield_over(index, &self.aliens) };
        let alien = &mut self.aliens[index];
        alien.chilled_ticks = alien.chilled_ticks.max(weapon.chill_ticks);
        let damage = kind.damage_to(alien.kind.tuning().weakness, weapon);
        let lost = alien.hurt(share(damage, shield.unwrap_or(100)));
        self.record.damage[kind as usize] += u64::from(lost);
        lost
    }
}

impl TowerKind {
    /// What one hit takes from an unshielded alien with this weakness.
    pub(crate) fn damage_to(self, weakness: Option<Self>, weapon: &Weapon) -> u32 {
        share(weapon.damage, if weakness == Some(self) { tuning().hits.weakness_damage_percent } else { 100 })
    }
}

impl Alien {
    /// Takes health, and gives how much there was to take.
    pub(crate) fn hurt(&mut self, damage: u32) -> u32 {
        let lost = damage.min(self.health);
        self.health -= lost;
        self.flash_ticks = FLASH_TICKS;
        lost
    }
}
