//! The towers of a saved game, and their shells in the air.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::{PlayerId, Ticks};

use super::{LONGEST_EFFECT, SavedTile};
use crate::aliens::Aliens;
use crate::hull::AlienId;
use crate::towers::{Branch, Grade, Shell, Targeting, Tower, TowerKind};
use crate::{Altair, crews};

/// More than any hull has room for.
const MOST_TOWERS: usize = 1_000;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedTower {
    column: u8,
    row: u8,
    kind: TowerKind,
    branch: Option<Branch>,
    upgrades: u8,
    #[serde(default)]
    pub(super) builder: Option<PlayerId>,
    #[serde(default)]
    facing: Option<Angle>,
    /// Its target's place in the list of aliens.
    #[serde(default)]
    target: Option<u32>,
    #[serde(default)]
    ticks_since_shot: Option<u32>,
    #[serde(default)]
    jammed_ticks: u32,
    #[serde(default)]
    dealt: u32,
    #[serde(default)]
    targeting: Targeting,
    #[serde(default)]
    surged_ticks: u32,
    /// Until it goes, if its builder's partner has scrapped it.
    #[serde(default)]
    scrapped_in_ticks: Option<u32>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedShell {
    from: SavedTile,
    /// Right and down from the hull's corner, in 4,096ths of a tile.
    to: [i32; 2],
    ticks_flown: u32,
    branch: Option<Branch>,
    upgrades: u8,
}

impl SavedTower {
    pub(super) fn of(tower: &Tower, aliens: &Aliens, now: Ticks) -> Self {
        let target = tower.target.and_then(|id| aliens.index_of(id));
        Self {
            column: tower.tile.x as u8,
            row: tower.tile.y as u8,
            kind: tower.kind,
            branch: tower.grade.branch(),
            upgrades: tower.grade.upgrades() as u8,
            builder: Some(tower.builder),
            facing: Some(tower.facing),
            target: target.map(|index| index as u32),
            ticks_since_shot: tower.shot.map(|(fired, _)| now.since(fired).0),
            jammed_ticks: tower.jammed_until.since(now).0,
            dealt: tower.dealt,
            targeting: tower.targeting,
            surged_ticks: tower.surged_until.since(now).0,
            scrapped_in_ticks: tower.scrapped_at.map(|at| at.since(now).0),
        }
    }
}

impl SavedShell {
    pub(super) fn of(&Shell { from, to, fired, grade }: &Shell, now: Ticks) -> Self {
        Self {
            from: from.into(),
            to: [to.x, to.y],
            ticks_flown: now.since(fired).0,
            branch: grade.branch(),
            upgrades: grade.upgrades() as u8,
        }
    }
}

fn grade(branch: Option<Branch>, upgrades: u8) -> Grade {
    match (branch, upgrades) {
        (None, _) | (_, 0) => Grade::Base,
        (Some(branch), 1) => Grade::Once(branch),
        (Some(branch), _) => Grade::Twice(branch),
    }
}

pub(super) fn restore(game: &mut Altair, saved: &[SavedTower]) {
    let now = game.now;
    let after = |ticks: u32| now + Ticks(ticks.min(LONGEST_EFFECT.into()));
    for saved in saved.iter().take(MOST_TOWERS) {
        let tile = Tile::from(SavedTile(saved.column, saved.row));
        let new = Tower::new(tile, saved.kind, saved.builder.unwrap_or(PlayerId::One), Ticks::ZERO);
        let tower = Tower {
            grade: grade(saved.branch, saved.upgrades),
            facing: saved.facing.unwrap_or(new.facing),
            target: saved.target.map(AlienId),
            shot: saved.ticks_since_shot.map(|ticks| (game.now.since(Ticks(ticks)), tile.centre())),
            jammed_until: after(saved.jammed_ticks),
            surged_until: after(saved.surged_ticks),
            scrapped_at: saved.scrapped_in_ticks.map(after),
            targeting: saved.targeting,
            dealt: saved.dealt,
            ..new
        };
        if game.check_site(tile).is_ok() {
            game.towers.standing.push(tower);
            crews::update_routes(&mut game.ship, &mut game.aliens, &game.towers, &game.crews);
        } else {
            game.ship.scrap += tower.price();
        }
    }
}

pub(super) fn restore_shells(game: &mut Altair, saved: &[SavedShell]) {
    let bounds = game.map.hull().bounds();
    let within = |along: i32, tiles: i32| along.clamp(0, Distance::tiles(tiles).0);
    let shells = saved.iter().take(MOST_TOWERS).map(|shell| Shell {
        from: shell.from.into(),
        to: Vector { x: within(shell.to[0], bounds.width), y: within(shell.to[1], bounds.height) },
        fired: game.now.since(Ticks(shell.ticks_flown)),
        grade: grade(shell.branch, shell.upgrades),
    });
    game.towers.shells = shells.filter(|shell| game.map.hull().contains(shell.from)).collect();
}
