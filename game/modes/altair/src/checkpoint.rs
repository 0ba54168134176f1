//! What a saved game keeps: the facts of one tick, under names that outlast the rules.
//!
//! Whatever is read is cut down to today's limits, and what today's map has no place for is paid back.

mod aliens;
mod crews;
mod record;
mod towers;
mod waves;

use serde::{Deserialize, Serialize};

use self::{
    aliens::SavedAlien,
    crews::SavedJob,
    record::{SavedPlayer, SavedRecord},
    towers::{SavedShell, SavedTower},
    waves::SavedTide,
};
use super::{Altair, tuning::tuning, waves::place};
use tandem_core::{PlayerId, Progress as _, Ticks, geometry::Tile};

const MOST_SCRAP: u32 = 1 << 27;
/// Weeks, which leaves a snapshot's clock as long again to run.
const LONGEST_GAME: u32 = 1 << 27;
/// Longer than anything holds, chills or jams.
const LONGEST_EFFECT: u16 = 10 * Ticks::PER_SECOND as u16;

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
    tide: SavedTide,
    aliens: Vec<SavedAlien>,
    shells: Vec<SavedShell>,
    /// The first seat's, the second's, and the shared one.
    crews: [Option<SavedJob>; 3],
    players: [SavedPlayer; 2],
    /// Who has the overload. The other has the clamp.
    overloader: PlayerId,
    priority: PlayerId,
    record: SavedRecord,
}

impl tandem_core::Progress for Progress {
    fn mirrored(&self) -> Self {
        let mut mirror = self.clone();
        let Some(Moment { crews, players, overloader, priority, .. }) = mirror.moment.as_deref_mut() else {
            return mirror;
        };
        crews.swap(0, 1);
        players.swap(0, 1);
        let jobs = crews.iter_mut().flatten().map(|job| &mut job.by);
        let towers = mirror.towers.iter_mut().filter_map(|tower| tower.builder.as_mut());
        for player in jobs.chain(towers).chain([overloader, priority]) {
            *player = player.partner();
        }
        mirror
    }

    fn place(&self, _: u32) -> String {
        place(self.waves_survived)
    }

    fn is_under_attack(&self) -> bool {
        self.moment.as_ref().is_some_and(|moment| !moment.aliens.is_empty())
    }
}

impl Altair {
    pub(crate) fn saved_by(&self, seat: PlayerId) -> Progress {
        let towers_drawn: u32 = self.record.players.iter().map(|player| player.towers).sum();
        let moment = Moment {
            played_ticks: self.frame.0,
            hull_ticks: self.now.0,
            wave: self.record.wave(),
            tide: self.saved_tide(),
            aliens: self.aliens.iter().map(|alien| SavedAlien::of(alien, self.now)).collect(),
            shells: self.shells.iter().map(|shell| SavedShell::of(shell, self.now)).collect(),
            crews: self.crews.map(|job| job.map(|job| SavedJob::of(job, self.now))),
            players: PlayerId::BOTH.map(|player| self.saved_player(player)),
            overloader: self.overloader,
            priority: self.priority,
            record: SavedRecord::of(&self.record),
        };
        let progress = Progress {
            waves_survived: self.waves_survived(),
            scrap: self.scrap,
            life: self.life,
            towers: self.towers.iter().map(|tower| self.saved_tower(tower)).collect(),
            towers_drawn: towers_drawn.try_into().unwrap_or(u16::MAX),
            moment: Some(Box::new(moment)),
        };
        if seat == PlayerId::One { progress } else { progress.mirrored() }
    }

    /// Makes a new game go on from `progress`.
    pub(crate) fn resume(&mut self, progress: &Progress) {
        self.scrap = progress.scrap.min(MOST_SCRAP);
        self.life = progress.life.map(|life| life.clamp(1, tuning().ship.spot_life));
        for _ in 0..progress.towers_drawn {
            self.bag.draw();
        }
        let Some(moment) = &progress.moment else {
            self.restore_countdown_after(progress.waves_survived);
            self.restore_towers(&progress.towers);
            self.record.players[0].towers = progress.towers_drawn.into();
            return;
        };
        [self.frame, self.now] =
            [moment.played_ticks, moment.hull_ticks].map(|ticks| Ticks(ticks.min(LONGEST_GAME)));
        (self.overloader, self.priority) = (moment.overloader, moment.priority);
        self.restore_tide(moment.wave, moment.tide);
        self.restore_record(&moment.record, &moment.players);
        self.restore_towers(&progress.towers);
        self.restore_shells(&moment.shells);
        self.restore_crews(&moment.crews);
        // They come last, to find their way round all the rest.
        self.restore_aliens(&moment.aliens);
    }
}

/// A column and a row.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Place(u8, u8);

impl From<Tile> for Place {
    fn from(tile: Tile) -> Self {
        Self(tile.x as u8, tile.y as u8)
    }
}

impl From<Place> for Tile {
    fn from(Place(column, row): Place) -> Self {
        Self::new(column.into(), row.into())
    }
}
