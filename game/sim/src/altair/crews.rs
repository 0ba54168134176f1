//! The three work crews, and what comes of their work.

use serde::{Deserialize, Serialize};

use super::{
    Altair,
    events::{CueKind, Event, Source},
    towers::{Grade, Tower},
    tuning::tuning,
};
use crate::{Party, PlayerId, Ticks, geometry::Tile};

/// What a crew can be doing on a tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) enum Work {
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
    /// What it costs, all of which cancelling gives back.
    pub(super) fn price(self) -> u32 {
        match self {
            Self::Build => tuning().ship.tower_scrap,
            Self::Upgrade { price, .. } => price,
            Self::Move { .. } | Self::Rebuild => 0,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Job {
    pub(super) work: Work,
    pub(super) tile: Tile,
    pub(super) by: PlayerId,
    pub(super) started: Ticks,
    pub(super) length: Ticks,
}

impl Job {
    /// The tile that it keeps blocked for a tower that is not there yet.
    pub(super) fn site(&self) -> Option<Tile> {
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
    pub(super) fn crew_owner(&self, index: usize) -> Option<PlayerId> {
        match self.party {
            Party::Solo => Some(PlayerId::One),
            Party::Pair => PlayerId::BOTH.get(index).copied(),
        }
    }

    /// The player's own crew comes before the shared one, which is so left for the partner.
    pub(super) fn free_crew(&self, player: PlayerId) -> Option<usize> {
        (0..self.crews.len()).find(|&index| {
            self.crews[index].is_none() && self.crew_owner(index).is_none_or(|owner| owner == player)
        })
    }

    pub(super) fn job_on(&self, tile: Tile) -> Option<&Job> {
        self.crews.iter().flatten().find(|job| job.touches(tile))
    }

    pub(super) fn start_work(&mut self, by: PlayerId, work: Work, tile: Tile) {
        let Some(crew) = self.free_crew(by) else { return };
        let times = &tuning().crews;
        let (length, cue) = match work {
            Work::Build => (times.build_ticks, CueKind::BuildStart),
            Work::Move { .. } | Work::Rebuild => (times.move_ticks, CueKind::MoveStart),
            Work::Upgrade { .. } => (times.upgrade_ticks, CueKind::UpgradeStart),
        };
        self.scrap -= work.price();
        self.crews[crew] = Some(Job { work, tile, by, started: self.now, length });
        self.cue_at(cue, Source::Mount(tile), tile);
        self.redraw_routes();
    }

    pub(super) fn cancel_work(&mut self, tile: Tile) {
        let Some(crew) = self.crews.iter_mut().find(|crew| crew.is_some_and(|job| job.touches(tile))) else {
            return;
        };
        let Some(job) = crew.take() else { return };
        if let Work::Move { .. } = job.work {
            // Putting it back takes as long as taking it apart has so far.
            let length = self.now.since(job.started).max(tuning().crews.shortest_rebuild_ticks);
            *crew = Some(Job { work: Work::Rebuild, started: self.now, length, ..job });
        }
        self.scrap += job.work.price();
        self.cue_at(CueKind::WorkCancelled, Source::Mount(tile), tile);
        self.redraw_routes();
    }

    pub(super) fn finish_work(&mut self) {
        for crew in 0..self.crews.len() {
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
