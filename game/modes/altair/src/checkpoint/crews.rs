//! The work in hand in a saved game. A site has no kind to save: that is drawn from the bag as the work ends.

use serde::{Deserialize, Serialize};

use super::Place;
use crate::{
    Altair,
    crews::{Job, Work},
    towers::Branch,
};
use tandem_core::{PlayerId, Ticks};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedJob {
    work: SavedWork,
    place: Place,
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
    MoveTo(Place),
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

impl Altair {
    pub(super) fn restore_crews(&mut self, saved: &[Option<SavedJob>; 3]) {
        for (crew, job) in saved.iter().enumerate() {
            let Some(job) = job else { continue };
            let Some(work) = self.possible_work(job) else {
                self.scrap += u32::from(job.paid);
                continue;
            };
            self.crews[crew] = Some(Job {
                work,
                tile: job.place.into(),
                by: job.by,
                started: self.now.since(Ticks(job.ticks_done)),
                length: Ticks(job.ticks_in_all.clamp(1, work.length().0)),
                sent_aliens_back: job.sent_aliens_back,
            });
            self.redraw_routes();
        }
    }

    fn possible_work(&self, job: &SavedJob) -> Option<Work> {
        let tower = self.idle_tower(job.place.into()).ok();
        let is_free = |place: Place| self.check_site(place.into()).is_ok();
        match job.work {
            SavedWork::Build => is_free(job.place).then_some(Work::Build),
            SavedWork::MoveTo(to) => (tower.is_some() && is_free(to)).then(|| Work::Move { to: to.into() }),
            SavedWork::Rebuild => tower.map(|_| Work::Rebuild),
            SavedWork::Upgrade(branch) => {
                tower?.grade.next(branch).map(|(to, price)| Work::Upgrade { to, price })
            }
        }
    }
}
