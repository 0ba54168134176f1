//! The toll on juggling: holding aliens between two ways by blocking each in turn.
//!
//! Only a new site can lengthen an alien's way. A tower that stays is paid for, and one that is scrapped loses part
//! of its price. That leaves moves and cancelled builds, which would be free. So past the first few, those that send
//! aliens back cost what scrapping a tower does, and no wave is held for longer than the scrap lasts.

use super::{
    Altair,
    aliens::Alien,
    crews::{Job, Work},
    tuning::tuning,
    waves::share,
};
use tandem_core::geometry::Tile;

impl Altair {
    /// Whether blocking `site` would leave some alien further to walk. Part of a step counts, since an alien can be
    /// held on one tile between two ways of equal length.
    pub(crate) fn would_send_back(&self, site: Tile) -> bool {
        let routes = self.routes.around(self.routes.blocked.with(site));
        self.aliens.iter().any(|alien| {
            let mut turned: Alien = *alien;
            turned.reroute(&routes);
            turned.way_left(&routes) > alien.way_left(&self.routes)
        })
    }

    /// What the next detour costs, of those that leave no new tower behind.
    fn toll(&self) -> u32 {
        let (ship, free) = (&tuning().ship, tuning().crews.free_detours);
        let is_due = self.aliens.iter().any(|alien| alien.detours >= free);
        if is_due { ship.tower_scrap - share(ship.tower_scrap, ship.refund_percent) } else { 0 }
    }

    /// What it takes to start `work`. A build's toll waits until it is cancelled.
    pub(crate) fn cost(&self, work: Work) -> u32 {
        match work {
            Work::Move { to } if self.would_send_back(to) => self.toll(),
            _ => work.price(),
        }
    }

    /// What cancelling `job` gives back.
    pub(crate) fn refund(&self, job: &Job) -> u32 {
        job.work.price() - if job.is_detour_if_cancelled() { self.toll() } else { 0 }
    }

    /// The count is kept by the aliens, so that it ends with the last of those who were there.
    pub(crate) fn count_detour(&mut self) {
        for alien in &mut self.aliens {
            alien.detours = (alien.detours.saturating_add(1)).min(tuning().crews.free_detours);
        }
    }
}

impl Job {
    pub(crate) fn is_detour_if_cancelled(&self) -> bool {
        self.work == Work::Build && self.sent_aliens_back
    }
}
