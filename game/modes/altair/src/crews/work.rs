//! Where a crew may work, and starting, cancelling and finishing a job. The routes have to be updated after each.

use tandem_core::snapshot::Shared;
use tandem_core::{PlayerId, Ticks, geometry::Tile};

use super::{CREWS, Crews, Job, Work, juggling};
use crate::aliens::Aliens;
use crate::cues::{CueKind, Cues, Source};
use crate::events::{Event, Log, Refusal};
use crate::hull::{Hull, Routes, Ship, Terrain, TileSet};
use crate::record::Record;
use crate::towers::{Tower, Towers};

pub(crate) fn start_job(mut job: Job, ship: &mut Ship, aliens: &mut Aliens, cues: &mut Cues) -> Job {
    job.sent_aliens_back =
        job.site().is_some_and(|site| juggling::would_send_back(site, &ship.routes, aliens));
    ship.scrap -= juggling::cost(job.work, ship, aliens);
    if job.sent_aliens_back && job.work != Work::Build {
        juggling::count_detour(aliens);
    }
    let cue = match job.work {
        Work::Build => CueKind::BuildStart,
        Work::Move { .. } | Work::Rebuild => CueKind::MoveStart,
        Work::Upgrade { .. } => CueKind::UpgradeStart,
    };
    cues.at(cue, Source::Mount(job.tile), job.tile);
    job
}

pub(crate) fn cancel_job(
    tile: Tile,
    crews: &mut Crews,
    ship: &mut Ship,
    aliens: &mut Aliens,
    cues: &mut Cues,
    now: Ticks,
) {
    let Some(crew) = crews.0.iter_mut().find(|crew| crew.is_some_and(|job| job.touches(tile))) else {
        return;
    };
    let Some(job) = crew.take() else { return };
    if let Work::Move { .. } = job.work {
        // Putting it back takes as long as taking it apart has so far.
        let length = now.since(job.started).max(CREWS.shortest_rebuild_ticks);
        *crew = Some(Job { work: Work::Rebuild, started: now, length, ..job });
    }
    ship.scrap += juggling::refund(&job, ship, aliens);
    if juggling::is_detour_if_cancelled(&job) {
        juggling::count_detour(aliens);
    }
    cues.at(CueKind::WorkCancelled, Source::Mount(tile), tile);
}

pub(crate) fn finish_job(job: Job, towers: &mut Towers, record: &mut Record, log: &mut Log, now: Ticks) {
    let Job { work, mut tile, by: player, .. } = job;
    if work == Work::Build {
        towers.standing.push(Tower::new(tile, towers.bag.draw(), player, now));
    }
    let Some(tower) = towers.on_mut(tile) else { return };
    let (kind, counts) = (tower.kind, &mut record.players[player]);
    tower.standing_since = now;
    let (cue, event) = match work {
        Work::Build => {
            counts.towers += 1;
            (CueKind::TowerBuilt, Some(Event::TowerBuilt { player, tile, kind }))
        }
        Work::Move { to } => {
            (tower.tile, tile) = (to, to);
            counts.moves += 1;
            (CueKind::TowerMoved, Some(Event::TowerMoved { player, tile, kind }))
        }
        Work::Rebuild => (CueKind::TowerMoved, None),
        Work::Upgrade { to, .. } => {
            tower.grade = to;
            counts.upgrades += 1;
            (CueKind::TowerUpgraded, Some(Event::TowerUpgraded { player, tile, kind }))
        }
    };
    if let Some(wave) = record.waves.last_mut() {
        wave.purchases += u32::from(work.price() > 0);
    }
    log.cues.at(cue, Source::Mount(tile), tile);
    log.events.extend(event);
}

/// Takes the tower off its tile, and pays for it.
pub(crate) fn scrap_tower(tile: Tile, player: PlayerId, towers: &mut Towers, ship: &mut Ship, log: &mut Log) {
    for tower in towers.standing.extract_if(.., |tower| tower.tile == tile) {
        let refund = ship.refund(tower.price());
        ship.scrap += refund;
        log.cues.at(CueKind::TowerScrapped, Source::Mount(tile), tile);
        log.events.push(Event::TowerScrapped { player, tile, kind: tower.kind, refund });
    }
}

/// The routes with `tile` and all that is `planned` blocked too, if a hull without aliens could have that.
pub(crate) fn check_plan(
    tile: Tile,
    planned: TileSet,
    hull: &Hull,
    routes: &Routes,
) -> Result<Routes, Refusal> {
    let blocked = routes.blocked.union(planned);
    match hull.terrain(tile) {
        Terrain::Grating => return Err(Refusal::Grating),
        ground if !ground.takes_a_tower() => return Err(Refusal::NotDeck),
        _ if blocked.contains(tile) => return Err(Refusal::Taken),
        _ => {}
    }
    let routes = routes.around(blocked.with(tile));
    routes.sealed_spot().map_or(Ok(routes), |spot| Err(Refusal::Seals(spot)))
}

/// Whether `tile` may be blocked. A tower that is being moved there still blocks its old tile too.
pub(crate) fn check_site(tile: Tile, hull: &Hull, routes: &Routes, aliens: &Aliens) -> Result<(), Refusal> {
    let routes = check_plan(tile, TileSet::default(), hull, routes)?;
    if aliens.living.iter().any(|alien| alien.tile == tile) {
        Err(Refusal::OnAnAlien)
    } else if aliens.living.iter().any(|alien| alien.field(&routes).steps(alien.tile).is_none()) {
        Err(Refusal::TrapsAnAlien)
    } else {
        Ok(())
    }
}

pub(crate) fn idle_tower<'a>(tile: Tile, towers: &'a Towers, crews: &Crews) -> Result<&'a Tower, Refusal> {
    match towers.on(tile) {
        _ if crews.job_on(tile).is_some() => Err(Refusal::Busy),
        Some(tower) if tower.scrapped_at.is_some() => Err(Refusal::BeingScrapped),
        tower => tower.ok_or(Refusal::NoTower),
    }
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
