//! The three work crews, and what comes of their work.

use serde::{Deserialize, Serialize};

use super::{
    Altair,
    events::{CueKind, Event, Source},
    towers::{Grade, Tower},
    tuning::tuning,
};
use tandem_core::{Party, PlayerId, Ticks, geometry::Tile};

const SHARED_CREW: usize = 2;

/// What a crew can be doing on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Work {
    Build,
    Move {
        to: Tile,
    },
    /// Putting a tower back together after its move was cancelled.
    Rebuild,
    Upgrade {
        to: Grade,
        price: u32,
    },
}

impl Work {
    /// What it costs and cancelling gives back, but for any toll on juggling.
    pub(crate) fn price(self) -> u32 {
        match self {
            Self::Build => tuning().ship.tower_scrap,
            Self::Upgrade { price, .. } => price,
            Self::Move { .. } | Self::Rebuild => 0,
        }
    }

    pub(crate) fn length(self) -> Ticks {
        let times = &tuning().crews;
        match self {
            Self::Build => times.build_ticks,
            Self::Move { .. } | Self::Rebuild => times.move_ticks,
            Self::Upgrade { .. } => times.upgrade_ticks,
        }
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

impl Altair {
    /// The only player who may use the crew at `index`, unless it goes to whoever asks first.
    pub(crate) fn crew_owner(&self, index: usize) -> Option<PlayerId> {
        match self.party {
            Party::Solo => Some(PlayerId::One),
            Party::Pair => PlayerId::BOTH.get(index).copied(),
        }
    }

    /// The player's own crew comes before the shared one, which is so left for the partner.
    pub(crate) fn free_crew(&self, player: PlayerId) -> Option<usize> {
        (0..self.crews.len()).find(|&index| {
            self.crews[index].is_none() && self.crew_owner(index).is_none_or(|owner| owner == player)
        })
    }

    pub(crate) fn job_on(&self, tile: Tile) -> Option<&Job> {
        self.crews.iter().flatten().find(|job| job.touches(tile))
    }

    pub(crate) fn start_work(&mut self, by: PlayerId, work: Work, tile: Tile) {
        let Some(crew) = self.free_crew(by) else { return };
        let cue = match work {
            Work::Build => CueKind::BuildStart,
            Work::Move { .. } | Work::Rebuild => CueKind::MoveStart,
            Work::Upgrade { .. } => CueKind::UpgradeStart,
        };
        let mut job =
            Job { work, tile, by, started: self.now, length: work.length(), sent_aliens_back: false };
        job.sent_aliens_back = job.site().is_some_and(|site| self.would_send_back(site));
        self.scrap -= self.cost(work);
        if job.sent_aliens_back && work != Work::Build {
            self.count_detour();
        }
        self.crews[crew] = Some(job);
        self.cue_at(cue, Source::Mount(tile), tile);
        self.redraw_routes();
    }

    pub(crate) fn cancel_work(&mut self, tile: Tile) {
        let Some(crew) = self.crews.iter_mut().find(|crew| crew.is_some_and(|job| job.touches(tile))) else {
            return;
        };
        let Some(job) = crew.take() else { return };
        if let Work::Move { .. } = job.work {
            // Putting it back takes as long as taking it apart has so far.
            let length = self.now.since(job.started).max(tuning().crews.shortest_rebuild_ticks);
            *crew = Some(Job { work: Work::Rebuild, started: self.now, length, ..job });
        }
        self.scrap += self.refund(&job);
        if job.is_detour_if_cancelled() {
            self.count_detour();
        }
        self.cue_at(CueKind::WorkCancelled, Source::Mount(tile), tile);
        self.redraw_routes();
    }

    pub(crate) fn finish_work(&mut self) {
        // Sites that end on one tick draw from the bag in this order, which a change of seats must not alter.
        for crew in [self.overloader.index(), self.overloader.partner().index(), SHARED_CREW] {
            if let Some(job) = self.crews[crew].take_if(|job| self.now.since(job.started) >= job.length) {
                self.finish(job);
                self.redraw_routes();
            }
        }
    }

    fn finish(&mut self, Job { work, tile, by, .. }: Job) {
        if work == Work::Build {
            self.towers.push(Tower::new(tile, self.bag.draw(), by, self.now));
        }
        let Some(tower) = self.towers.iter_mut().find(|tower| tower.tile == tile) else { return };
        tower.standing_since = self.now;
        let cue = match work {
            Work::Build => CueKind::TowerBuilt,
            Work::Rebuild => CueKind::TowerMoved,
            Work::Move { to } => {
                tower.tile = to;
                CueKind::TowerMoved
            }
            Work::Upgrade { to, .. } => {
                tower.grade = to;
                CueKind::TowerUpgraded
            }
        };
        let Tower { tile, kind, .. } = *tower;
        self.record.note_work(by, work);
        self.cue_at(cue, Source::Mount(tile), tile);
        self.events.extend(match work {
            Work::Build => Some(Event::TowerBuilt { player: by, tile, kind }),
            Work::Move { .. } => Some(Event::TowerMoved { player: by, tile, kind }),
            Work::Upgrade { .. } => Some(Event::TowerUpgraded { player: by, tile, kind }),
            Work::Rebuild => None,
        });
    }
}
