//! The lines of a scene: routes, ranges and shots.

use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::scene::Beam;
use tandem_core::{PlayerId, Ticks};

use super::{Hover, marks};
use crate::Altair;
use crate::crews::Work;
use crate::events::Refusal;
use crate::hull::{Parity, Routes, WeakSpot};
use crate::players::Order;
use crate::towers::{Tower, TowerKind};

/// By weak spot: the route when quiet, when aliens are on it or come next, and as it would become.
const ROUTE_LOOKS: [[&str; 3]; 3] = [
    ["altair/route_engines", "altair/route_engines_next", "altair/route_engines_preview"],
    ["altair/route_airlock", "altair/route_airlock_next", "altair/route_airlock_preview"],
    ["altair/route_bridge", "altair/route_bridge_next", "altair/route_bridge_preview"],
];
/// By weak spot: the route of every second wave, and the one round the sketch and the plans.
const OTHER_LOOKS: [&str; 3] =
    ["altair/route_engines_other", "altair/route_airlock_other", "altair/route_bridge_other"];
const PLANNED_LOOKS: [&str; 3] =
    ["altair/route_engines_planned", "altair/route_airlock_planned", "altair/route_bridge_planned"];
/// Sets the three apart where they share tiles.
const ROUTE_SHIFT_PIXELS: [i32; 3] = [0, -3, 3];
const RING_SIDES: u16 = 32;
const MUZZLE: Distance = Distance::pixels(6);

pub(super) fn all(game: &Altair, hover: &Hover) -> Vec<Beam> {
    let mut beams = Vec::from_iter(game.leaks_for(hover.viewer).flat_map(|(spot, _)| leak(spot, game)));
    let routes = &*game.ship.routes;
    if let Some(other) = hover.routes.as_ref().unwrap_or(routes).alternate() {
        beams.extend(
            WeakSpot::ALL.into_iter().flat_map(|spot| route(OTHER_LOOKS[spot.index()], &other, spot)),
        );
    }
    let sketched = game.blocked_as_planned().union(game.players.sketch());
    if sketched != routes.blocked {
        let planned = routes.around(sketched);
        let changed = WeakSpot::ALL.into_iter().filter(|&spot| !planned.path(spot).eq(routes.path(spot)));
        beams.extend(changed.flat_map(|spot| route(PLANNED_LOOKS[spot.index()], &planned, spot)));
    }
    beams.extend(WeakSpot::ALL.into_iter().flat_map(|spot| routes_to(spot, game, hover)));
    beams.extend(game.party.seats().iter().flat_map(|&seat| intentions(game, seat)));
    beams.extend(rings(game, hover).into_iter().flat_map(|(look, tile, radius)| ring(look, tile, radius)));
    beams.extend(game.crews.jobs().filter_map(|job| match job.work {
        Work::Move { to } => Some(Beam::new("altair/haul", job.tile.centre(), to.centre())),
        _ => None,
    }));
    beams.extend(game.towers.standing.iter().filter_map(|tower| shot(tower, game.now)));
    beams
}

/// Under the route of the aliens that will get through, which may be that of a wave still to land.
fn leak(spot: WeakSpot, game: &Altair) -> Vec<Beam> {
    let is_aboard = game.aliens.living.iter().any(|alien| alien.kind.tuning().target == spot);
    match game.coming().next().filter(|wave| !is_aboard && wave.alien.tuning().target == spot) {
        Some(wave) => route("altair/route_leak", &game.ship.routes.for_wave(wave.number), spot),
        None => route("altair/route_leak", &game.ship.routes, spot),
    }
}

/// Where this player can make a combo, and the moves and the ability that they have planned.
fn intentions(game: &Altair, seat: PlayerId) -> Vec<Beam> {
    let [own, theirs] =
        [seat, seat.partner()].map(|seat| game.players.ability(seat).radius_centitiles.distance());
    let opening =
        marks::opening(game, seat).map(|(tile, _)| ring("altair/opening_reach", tile, own + theirs));
    let mut beams = Vec::from_iter(opening.into_iter().flatten());
    for &order in &game.players.seats[seat].planned {
        match order {
            Order::Move { from, to } => beams.push(Beam::new("altair/haul", from.centre(), to.centre())),
            Order::Ability(tile) => beams.extend(ring("altair/reach", tile, own)),
            _ => {}
        }
    }
    beams
}

fn routes_to(spot: WeakSpot, game: &Altair, hover: &Hover) -> Vec<Beam> {
    let [quiet, next, preview] = ROUTE_LOOKS[spot.index()];
    let routes = &game.ship.routes;
    let soon = game
        .coming()
        .next()
        .filter(|wave| !routes.alternates() || Parity::of_wave(wave.number) == routes.parity);
    let mut kinds =
        soon.map(|wave| wave.alien).into_iter().chain(game.aliens.living.iter().map(|alien| alien.kind));
    let look = match hover.refusal {
        Some(Refusal::Seals(sealed)) if sealed == spot => "altair/route_cut",
        _ if kinds.any(|kind| kind.tuning().target == spot) => next,
        _ => quiet,
    };
    let mut beams = route(look, &game.ship.routes, spot);
    if let Some(routes) =
        hover.routes.as_ref().filter(|routes| !routes.path(spot).eq(game.ship.routes.path(spot)))
    {
        beams.extend(route(preview, routes, spot));
    }
    beams
}

/// A route as it looks when aliens are on it.
pub(crate) fn lit_route(routes: &Routes, spot: WeakSpot) -> Vec<Beam> {
    route(ROUTE_LOOKS[spot.index()][1], routes, spot)
}

/// One beam for each straight run.
fn route(look: &'static str, routes: &Routes, spot: WeakSpot) -> Vec<Beam> {
    let shift = Distance::pixels(ROUTE_SHIFT_PIXELS[spot.index()]).0;
    let point = |tile: Tile| tile.centre() + Vector { x: shift, y: shift };
    let steps: Vec<(Tile, Tile)> = routes.path(spot).zip(routes.path(spot).skip(1)).collect();
    let runs = steps.chunk_by(|one, next| one.1 - one.0 == next.1 - next.0);
    runs.map(|run| Beam::new(look, point(run[0].0), point(run[run.len() - 1].1))).collect()
}

fn rings(game: &Altair, hover: &Hover) -> Vec<(&'static str, Tile, Distance)> {
    let range_at =
        |tile, tower: Tile| game.towers.on(tower).map(|tower| ("altair/range", tile, tower.range()));
    match hover.order() {
        Some(Order::Ability(tile)) => {
            vec![("altair/reach", tile, game.players.ability(hover.viewer).radius_centitiles.distance())]
        }
        Some(Order::Move { from, to }) => range_at(to, from).into_iter().collect(),
        Some(Order::Build(tile)) if hover.routes.is_some() => {
            let mut ranges = TowerKind::ALL.map(|kind| kind.tuning().base.range_centitiles.distance());
            ranges.sort();
            vec![("altair/range", tile, ranges[0]), ("altair/range_faint", tile, ranges[ranges.len() - 1])]
        }
        _ => hover.focus.and_then(|tile| range_at(tile, tile)).into_iter().collect(),
    }
}

fn ring(look: &'static str, tile: Tile, radius: Distance) -> impl Iterator<Item = Beam> {
    let side = u16::MAX / RING_SIDES + 1;
    let corner = move |index: u16| tile.centre() + Vector::polar(Angle(index.wrapping_mul(side)), radius);
    (0..RING_SIDES).map(move |index| Beam::new(look, corner(index), corner(index + 1)))
}

fn shot(tower: &Tower, now: Ticks) -> Option<Beam> {
    let (fired, to) = tower.shot?;
    let (look, shown) = tower.beam()?;
    let centre = tower.tile.centre();
    let from = centre + Vector::polar((to - centre).angle(), MUZZLE);
    (now.since(fired) < shown).then(|| Beam::new(look, from, to))
}
