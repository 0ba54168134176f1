//! The work in hand in a saved game. A site has no kind to save: that is drawn from the bag as the work ends.

use serde::{Deserialize, Serialize};
use tandem_core::{PlayerId, Ticks};

use super::SavedTile;
use crate::Altair;
use crate::crews::{self, Job, Work};
use crate::towers::Branch;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedJob {
    work: SavedWork,
    place: SavedTile,
    pub(super) by: PlayerId,
    /// What is given back if today's map has no place for the work.
    paid: u16,
    ticks_done: u32,
    ticks_in_all: u32,
    sent_aliens_back: bool,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
enum SavedWork {
    Build,
    MoveTo(SavedTile),
    Rebuild,
    Upgrade(Branch),
}

impl SavedJob {
    pub(super) fn of(job: Job, now: Ticks) -> Self {
        Self {
            work: match job.work {
                Work::Build => SavedWork::Build,
                Work::Move { to } => SavedWork::MoveTo(to.into()),
                Work::Rebuild => SavedWork::Rebuild,
                Work::Upgrade { to, .. } => SavedWork::Upgrade(to.branch().unwrap_or(Branch::First)),
            },
            place: job.tile.into(),
            by: job.by,
            paid: job.work.price() as u16,
            ticks_done: now.since(job.started).0,
            ticks_in_all: job.length.0,
            sent_aliens_back: job.sent_aliens_back,
        }
    }
}

pub(super) fn restore(game: &mut Altair, saved: &[Option<SavedJob>; 3]) {
    for (crew, job) in saved.iter().enumerate() {
        let Some(job) = job else { continue };
        let Some(work) = possible_work(game, job) else {
            game.ship.scrap += u32::from(job.paid);
            continue;
        };
        game.crews.0[crew] = Some(Job {
            work,
            tile: job.place.into(),
            by: job.by,
            started: game.now.since(Ticks(job.ticks_done)),
            length: Ticks(job.ticks_in_all.clamp(1, work.length(game.ship.difficulty).0)),
            sent_aliens_back: job.sent_aliens_back,
        });
        crews::update_routes(&mut game.ship, &mut game.aliens, &game.towers, &game.crews);
    }
}

fn possible_work(game: &Altair, job: &SavedJob) -> Option<Work> {
    let tower = crews::idle_tower(job.place.into(), &game.towers, &game.crews).ok();
    let is_free = |place: SavedTile| game.check_site(place.into()).is_ok();
    match job.work {
        SavedWork::Build => is_free(job.place).then_some(Work::Build),
        SavedWork::MoveTo(to) => (tower.is_some() && is_free(to)).then(|| Work::Move { to: to.into() }),
        SavedWork::Rebuild => tower.map(|_| Work::Rebuild),
        SavedWork::Upgrade(branch) => {
            tower?.grade.next(branch).map(|(to, price)| Work::Upgrade { to, price })
        }
    }
}
