//! What a saved game keeps: the facts of one tick, under names that outlast the rules.
//!
//! Whatever is read is cut down to today's limits, and what today's map has no place for is paid back.

mod aliens;
mod crews;
mod players;
mod record;
mod towers;
mod waves;

use serde::{Deserialize, Serialize};
use tandem_core::{PlayerId, Progress as _, Ticks, geometry::Tile, snapshot::Shared};

use self::aliens::SavedAlien;
use self::crews::SavedJob;
use self::players::SavedPlayer;
use self::record::SavedRecord;
use self::towers::{SavedShell, SavedTower};
use self::waves::SavedPhase;
use crate::hull::{Parity, SHIP};
use crate::{Altair, waves::place};

const MOST_SCRAP: u32 = 1 << 27;
/// Past what any game comes to, with room left for a snapshot to go on counting.
const MOST_IN_A_GAME: u32 = 1 << 24;
/// Weeks, which leaves a snapshot's clock as long again to run.
const LONGEST_GAME: u32 = 1 << 27;
/// Longer than anything holds, chills, jams or surges.
const LONGEST_EFFECT: u16 = 20 * Ticks::PER_SECOND as u16;

/// A game at any tick, with whoever saved it in the first seat.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    /// The waves before the one that is being fought, or waited for on a clear hull.
    waves_survived: u16,
    scrap: u32,
    /// Of the engines, the airlock and the bridge.
    life: [u32; 3],
    towers: Vec<SavedTower>,
    /// How far the bag has been drawn from, so that resuming deals the towers that were to come.
    towers_drawn: u16,
    /// Without this the hull is clear, and the next wave has its whole countdown.
    #[serde(default)]
    moment: Option<Box<Moment>>,
}

/// What was under way, and what had happened until then.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Moment {
    played_ticks: u32,
    /// The same by the hull's clock, which fast-forward hurries. All other times are by that one.
    hull_ticks: u32,
    /// The wave that last began to land.
    wave: u16,
    #[serde(rename = "tide")]
    phase: SavedPhase,
    aliens: Vec<SavedAlien>,
    shells: Vec<SavedShell>,
    /// The first seat's, the second's, and the shared one.
    crews: [Option<SavedJob>; 3],
    players: [SavedPlayer; 2],
    /// Who had the first seat when the run began. Where no player names an ability, theirs is the overload.
    #[serde(rename = "overloader")]
    founder: PlayerId,
    priority: PlayerId,
    record: SavedRecord,
    /// How the doors stand, and which landing is in use.
    #[serde(default)]
    is_set_for_even_waves: bool,
}

impl tandem_core::Progress for Progress {
    fn mirrored(&self) -> Self {
        let mut mirror = self.clone();
        let Some(Moment { crews, players, founder, priority, .. }) = mirror.moment.as_deref_mut() else {
            return mirror;
        };
        crews.swap(0, 1);
        players.swap(0, 1);
        let jobs = crews.iter_mut().flatten().map(|job| &mut job.by);
        let towers = mirror.towers.iter_mut().filter_map(|tower| tower.builder.as_mut());
        jobs.chain(towers).chain([founder, priority]).for_each(PlayerId::swap);
        mirror
    }

    fn place(&self, _: u32) -> String {
        place(self.waves_survived)
    }

    fn is_under_attack(&self) -> bool {
        self.moment.as_ref().is_some_and(|moment| !moment.aliens.is_empty())
    }
}

pub(crate) fn save(game: &Altair, seat: PlayerId) -> Progress {
    let Altair { ship, aliens, towers, now, .. } = game;
    let towers_drawn: u32 = game.record.players.iter().map(|player| player.towers).sum();
    let moment = Moment {
        played_ticks: game.frame.0,
        hull_ticks: game.now.0,
        wave: game.record.wave(),
        phase: SavedPhase::of(game),
        aliens: aliens.living.iter().map(|alien| SavedAlien::of(alien, game.now)).collect(),
        shells: towers.shells.iter().map(|shell| SavedShell::of(shell, game.now)).collect(),
        crews: game.crews.0.map(|job| job.map(|job| SavedJob::of(job, game.now))),
        players: PlayerId::BOTH.map(|seat| SavedPlayer::of(game, seat)),
        founder: game.players.founder,
        priority: game.players.priority,
        record: SavedRecord::of(&game.record),
        is_set_for_even_waves: ship.routes.parity == Parity::Even,
    };
    let progress = Progress {
        waves_survived: game.waves_survived(),
        scrap: ship.scrap,
        life: ship.life,
        towers: towers.standing.iter().map(|tower| SavedTower::of(tower, aliens, *now)).collect(),
        towers_drawn: towers_drawn.try_into().unwrap_or(u16::MAX),
        moment: Some(Box::new(moment)),
    };
    if seat == PlayerId::One { progress } else { progress.mirrored() }
}

/// Makes a new game go on from `progress`.
pub(crate) fn restore(game: &mut Altair, progress: &Progress) {
    game.ship.scrap = progress.scrap.min(MOST_SCRAP);
    game.ship.life = progress.life.map(|life| life.clamp(1, SHIP.spot_life));
    for _ in 0..progress.towers_drawn {
        game.towers.bag.draw();
    }
    let Some(moment) = &progress.moment else {
        waves::restore_countdown_after(game, progress.waves_survived);
        towers::restore(game, &progress.towers);
        game.record.players[0].towers = progress.towers_drawn.into();
        return;
    };
    [game.frame, game.now] =
        [moment.played_ticks, moment.hull_ticks].map(|ticks| Ticks(ticks.min(LONGEST_GAME)));
    (game.players.founder, game.players.priority) = (moment.founder, moment.priority);
    waves::restore(game, moment.wave, moment.phase);
    record::restore(game, &moment.record);
    players::restore(game, &moment.players);
    if moment.is_set_for_even_waves
        && let Some(routes) = game.ship.routes.alternate()
    {
        game.ship.routes = Shared::new(routes);
    }
    towers::restore(game, &progress.towers);
    towers::restore_shells(game, &moment.shells);
    crews::restore(game, &moment.crews);
    // They come last, to find their way round all the rest.
    aliens::restore(game, &moment.aliens);
}

/// A column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedTile(u8, u8);

impl From<Tile> for SavedTile {
    fn from(tile: Tile) -> Self {
        Self(tile.x as u8, tile.y as u8)
    }
}

impl From<SavedTile> for Tile {
    fn from(SavedTile(column, row): SavedTile) -> Self {
        Self::new(column.into(), row.into())
    }
}
