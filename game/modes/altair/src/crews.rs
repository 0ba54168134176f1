//! The three work crews, and the jobs that they can be given.

pub(crate) mod juggling;
pub(crate) mod undo;
mod work;

use serde::{Deserialize, Serialize};
use tandem_core::{Difficulty, Party, PlayerId, Ticks, assets::Asset, geometry::Tile, tables};

pub(crate) use self::work::{
    cancel_job, check_plan, check_site, finish_job, idle_tower, scrap_tower, start_job, update_routes,
};
use crate::difficulty::{CHALLENGES, Challenge};
use crate::tuning::{TUNING_FILE, share};
use crate::{hull::SHIP, towers::Grade};

const SHARED_CREW: usize = 2;

pub(crate) static CREWS: Asset<CrewTuning> = Asset::new(|| TUNING_FILE.table("crews"));

tables! {
    CrewTuning {
        build_ticks: Ticks,
        move_ticks: Ticks,
        shortest_rebuild_ticks: Ticks,
        upgrade_ticks: Ticks,
        free_detours: u8,
        undo_ticks: Ticks,
    }
}

/// What a crew can be doing on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Work {
    /// A new tower, of a kind that is drawn when it is done.
    Build,
    /// The tower blocks both tiles meanwhile.
    Move { to: Tile },
    /// Putting a tower back together after its move was cancelled.
    Rebuild,
    /// It keeps its price, to give back if it is cancelled.
    Upgrade { to: Grade, price: u32 },
}

impl Work {
    /// What it costs and cancelling gives back, but for any toll on juggling.
    pub(crate) fn price(self) -> u32 {
        match self {
            Self::Build => SHIP.tower_scrap,
            Self::Upgrade { price, .. } => price,
            Self::Move { .. } | Self::Rebuild => 0,
        }
    }

    pub(crate) fn length(self, difficulty: Difficulty) -> Ticks {
        let usual = match self {
            Self::Build => CREWS.build_ticks,
            Self::Move { .. } | Self::Rebuild => CREWS.move_ticks,
            Self::Upgrade { .. } => CREWS.upgrade_ticks,
        };
        Ticks(share(usual.0, Challenge::Overtime.percent(difficulty, CHALLENGES.work_percent)))
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Job {
    pub(crate) work: Work,
    pub(crate) tile: Tile,
    pub(crate) by: PlayerId,
    pub(crate) started: Ticks,
    pub(crate) length: Ticks,
    /// Whether its site left some alien further to walk.
    pub(crate) sent_aliens_back: bool,
}

impl Job {
    pub(crate) fn new(work: Work, tile: Tile, by: PlayerId, difficulty: Difficulty, now: Ticks) -> Self {
        Self { work, tile, by, started: now, length: work.length(difficulty), sent_aliens_back: false }
    }

    /// The tile that it keeps blocked for a tower that is not there yet.
    pub(crate) fn site(&self) -> Option<Tile> {
        match self.work {
            Work::Build => Some(self.tile),
            Work::Move { to } => Some(to),
            Work::Rebuild | Work::Upgrade { .. } => None,
        }
    }

    fn touches(&self, tile: Tile) -> bool {
        self.tile == tile || self.site() == Some(tile)
    }
}

/// What each is doing: the first seat's, the second's, and the shared one.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Crews(pub(crate) [Option<Job>; 3]);

impl Crews {
    /// The only player who may use the crew at `index`, unless it goes to whoever asks first.
    pub(crate) fn owner(index: usize, party: Party) -> Option<PlayerId> {
        match party {
            Party::Solo => Some(PlayerId::One),
            Party::Pair => PlayerId::BOTH.get(index).copied(),
        }
    }

    /// The player's own crew comes before the shared one, which is so left for the partner.
    pub(crate) fn free_for(&self, seat: PlayerId, party: Party) -> Option<usize> {
        let may_use = |index| Self::owner(index, party).is_none_or(|owner| owner == seat);
        (0..self.0.len()).find(|&index| self.0[index].is_none() && may_use(index))
    }

    pub(crate) fn jobs(&self) -> impl Iterator<Item = &Job> {
        self.0.iter().flatten()
    }

    pub(crate) fn is_any_busy(&self) -> bool {
        self.jobs().next().is_some()
    }

    pub(crate) fn job_on(&self, tile: Tile) -> Option<&Job> {
        self.jobs().find(|job| job.touches(tile))
    }

    /// Frees a crew whose time is up. Sites that end on one tick draw from the bag in this order, so `first` has to
    /// be the same person after a change of seats.
    pub(crate) fn take_finished(&mut self, first: PlayerId, now: Ticks) -> Option<Job> {
        let order = [first.index(), first.partner().index(), SHARED_CREW];
        order.into_iter().find_map(|crew| self.0[crew].take_if(|job| now.since(job.started) >= job.length))
    }
}
