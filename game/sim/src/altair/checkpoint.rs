//! What a saved game keeps: the waves survived, the towers, the scrap and the life left.

use serde::{Deserialize, Serialize};

use super::{
    Altair, Event,
    model::Capacity,
    towers::{Branch, Grade, Tower, TowerKind},
    tuning::tuning,
    waves::Tide,
};
use crate::{PlayerId, Ticks, geometry::Tile};

/// More than any endless game survives.
const MOST_WAVES: u16 = 10_000;
/// More than any hull has room for.
const MOST_TOWERS: usize = 1_000;
const MOST_SCRAP: u32 = 1 << 24;

/// A game between two waves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    pub(crate) waves_survived: u16,
    scrap: u32,
    /// Of the engines, the airlock and the bridge.
    life: [u32; 3],
    towers: Vec<SavedTower>,
    /// How far the bag has been drawn from, so that resuming deals the towers that were to come.
    towers_drawn: u16,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedTower {
    column: u8,
    row: u8,
    kind: TowerKind,
    branch: Option<Branch>,
    upgrades: u8,
}

impl Altair {
    /// There is one each second while the hull is clear, and one as each wave lands in case it never was.
    pub(super) fn progress_between_waves(&self) -> Option<Progress> {
        let is_landing = self.events.iter().any(|event| matches!(event, Event::WaveStarted { .. }));
        let is_clear = self.countdown_left().is_some() && self.aliens.is_empty();
        let is_due = is_landing || (is_clear && self.frame.0.is_multiple_of(Ticks::PER_SECOND));
        let waves_survived = self.record.wave() - u16::from(is_landing);
        (is_due && waves_survived > 0 && self.decided().is_none()).then(|| Progress {
            waves_survived,
            // Unfinished work is not kept, so its price is.
            scrap: self.scrap + self.crews.iter().flatten().map(|job| job.work.price()).sum::<u32>(),
            life: self.life,
            towers: self.towers.iter().map(SavedTower::of).collect(),
            towers_drawn: self.record.players.iter().map(|player| player.towers).sum::<u32>() as u16,
        })
    }

    /// Goes on from `progress` as far as today's map allows: a tower with no place on it is paid back.
    pub(super) fn resume(&mut self, progress: &Progress) {
        let ship = &tuning().ship;
        let most_waves =
            self.map.0.endless_growth_percent.map_or(self.map.0.waves.len() as u16 - 1, |_| MOST_WAVES);
        for _ in 0..progress.waves_survived.min(most_waves) {
            self.record.open_wave(Capacity::Unbounded, 0);
        }
        let next = self.coming().next();
        self.tide = Tide::before(next, self.now);
        self.scrap = progress.scrap.min(MOST_SCRAP);
        self.life = progress.life.map(|life| life.clamp(1, ship.spot_life));
        self.record.players[0].towers = progress.towers_drawn.into();
        for _ in 0..progress.towers_drawn {
            self.bag.draw();
        }
        for saved in progress.towers.iter().take(MOST_TOWERS) {
            let (tile, grade) = (Tile::new(saved.column.into(), saved.row.into()), saved.grade());
            if self.check_site(tile).is_ok() {
                self.towers.push(Tower { grade, ..Tower::new(tile, saved.kind, PlayerId::One, self.now) });
                self.redraw_routes();
            } else {
                self.scrap += ship.tower_scrap + ship.upgrade_scrap[..grade.upgrades()].iter().sum::<u32>();
            }
        }
    }
}

impl SavedTower {
    fn of(&Tower { tile, kind, grade, .. }: &Tower) -> Self {
        let branch = match grade {
            Grade::Base => None,
            Grade::Once(branch) | Grade::Twice(branch) => Some(branch),
        };
        Self { column: tile.x as u8, row: tile.y as u8, kind, branch, upgrades: grade.upgrades() as u8 }
    }

    fn grade(self) -> Grade {
        match (self.branch, self.upgrades) {
            (None, _) | (_, 0) => Grade::Base,
            (Some(branch), 1) => Grade::Once(branch),
            (Some(branch), _) => Grade::Twice(branch),
        }
    }
}
