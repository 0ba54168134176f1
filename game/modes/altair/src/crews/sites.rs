//! Where a crew may work, and what its work does to the routes.

use tandem_core::{geometry::Tile, snapshot::Shared};

use super::{Crews, Job};
use crate::aliens::Aliens;
use crate::events::Refusal;
use crate::hull::{Hull, Routes, Ship, Terrain};
use crate::towers::{Tower, Towers};

/// Whether `tile` may be blocked. A tower that is being moved there still blocks its old tile too.
pub(crate) fn check_site(tile: Tile, hull: &Hull, routes: &Routes, aliens: &Aliens) -> Result<(), Refusal> {
    match hull.terrain(tile) {
        Terrain::Deck if routes.blocked.contains(tile) => return Err(Refusal::Taken),
        Terrain::Deck => {}
        Terrain::Grating => return Err(Refusal::Grating),
        _ => return Err(Refusal::NotDeck),
    }
    let routes = routes.around(routes.blocked.with(tile));
    if let Some(spot) = routes.sealed_spot() {
        Err(Refusal::Seals(spot))
    } else if aliens.living.iter().any(|alien| alien.tile == tile) {
        Err(Refusal::OnAnAlien)
    } else if aliens.living.iter().any(|alien| alien.field(&routes).steps(alien.tile).is_none()) {
        Err(Refusal::TrapsAnAlien)
    } else {
        Ok(())
    }
}

pub(crate) fn idle_tower<'a>(tile: Tile, towers: &'a Towers, crews: &Crews) -> Result<&'a Tower, Refusal> {
    if crews.job_on(tile).is_some() { Err(Refusal::Busy) } else { towers.on(tile).ok_or(Refusal::NoTower) }
}

/// Brings the routes, and every alien's way, into line with the towers and sites.
pub(crate) fn update_routes(ship: &mut Ship, aliens: &mut Aliens, towers: &Towers, crews: &Crews) {
    let sites = crews.jobs().filter_map(Job::site);
    let blocked = towers.standing.iter().map(|tower| tower.tile).chain(sites).collect();
    if blocked != ship.routes.blocked {
        ship.routes = Shared::new(ship.routes.around(blocked));
        aliens.living.iter_mut().for_each(|alien| alien.reroute(&ship.routes));
    }
}
