//! The toll on juggling: holding aliens between two ways by blocking each in turn.
//!
//! Only a new site can lengthen an alien's way. A tower that stays is paid for, and one that is scrapped loses part
//! of its price. That leaves moves and cancelled builds, which would be free. So past the first few, those that send
//! aliens back cost what scrapping a tower does, and no wave is held for longer than the scrap lasts.

use tandem_core::geometry::Tile;

use super::{CREWS, Job, Work};
use crate::aliens::Aliens;
use crate::difficulty::{CHALLENGES, Challenge};
use crate::hull::{Routes, SHIP, Ship};

/// Whether blocking `site` would leave some alien further to walk. Part of a step counts, since an alien can be
/// held on one tile between two ways of equal length.
pub(super) fn would_send_back(site: Tile, routes: &Routes, aliens: &Aliens) -> bool {
    let after = routes.around(routes.blocked.with(site));
    aliens.living.iter().any(|&alien| {
        let mut turned = alien;
        turned.reroute(&after);
        turned.way_left(&after) > alien.way_left(routes)
    })
}

/// What the next detour costs, of those that leave no new tower behind.
fn toll(ship: &Ship, aliens: &Aliens) -> u32 {
    let is_due = aliens.living.iter().any(|alien| alien.detours >= CREWS.free_detours);
    if is_due { SHIP.tower_scrap - ship.refund(SHIP.tower_scrap) } else { 0 }
}

/// What it takes to start `work`. A build's toll waits until it is cancelled.
pub(crate) fn cost(work: Work, ship: &Ship, aliens: &Aliens) -> u32 {
    match work {
        Work::Move { to } => {
            let fee = if Challenge::SunkCost.holds(ship.difficulty) { CHALLENGES.move_scrap } else { 0 };
            u32::from(fee) + if would_send_back(to, &ship.routes, aliens) { toll(ship, aliens) } else { 0 }
        }
        _ => work.price(),
    }
}

/// What cancelling `job` gives back.
pub(crate) fn refund(job: &Job, ship: &Ship, aliens: &Aliens) -> u32 {
    job.work.price() - if is_detour_if_cancelled(job) { toll(ship, aliens) } else { 0 }
}

pub(super) fn is_detour_if_cancelled(job: &Job) -> bool {
    job.work == Work::Build && job.sent_aliens_back
}

/// The count is kept by the aliens, so that it ends with the last of those who were there.
pub(super) fn count_detour(aliens: &mut Aliens) {
    for alien in &mut aliens.living {
        alien.detours = alien.detours.saturating_add(1).min(CREWS.free_detours);
    }
}
