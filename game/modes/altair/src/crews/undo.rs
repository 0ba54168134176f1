//! What one player does to the other's tower, for as long as it can be undone.
//!
//! A partner's tower stands for a few seconds after it is scrapped. Were it to go at once and come back, the two of
//! them could open and shut a gate for nothing.

use tandem_core::{Party, PlayerId, Ticks, geometry::Tile};

use super::{Crews, Work};
use crate::towers::{Tower, Towers};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Deed {
    Moving,
    Scrapping,
}

/// Cancelling on its tile undoes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Undoable {
    pub(crate) deed: Deed,
    pub(crate) tile: Tile,
    pub(crate) by: PlayerId,
    pub(crate) ends: Ticks,
}

pub(crate) fn is_partners(tower: &Tower, seat: PlayerId, party: Party) -> bool {
    party == Party::Pair && tower.builder != seat
}

/// What `seat` would undo now: of the deeds to their own towers the latest, or else the latest that they did.
pub(crate) fn latest(seat: PlayerId, towers: &Towers, crews: &Crews, party: Party) -> Option<Undoable> {
    let undoable = towers.standing.iter().filter(|_| party == Party::Pair).filter_map(|tower| {
        let (tile, by) = (tower.tile, tower.builder.partner());
        let job = crews.job_on(tile).filter(|job| job.by == by && matches!(job.work, Work::Move { .. }));
        let moving = job.map(|job| (Deed::Moving, job.started + job.length));
        let (deed, ends) = tower.scrapped_at.map(|ends| (Deed::Scrapping, ends)).or(moving)?;
        Some(Undoable { deed, tile, by, ends })
    });
    undoable.max_by_key(|it| (it.by != seat, it.ends))
}
