//! The lines of a scene: routes, ranges and shots.

use tandem_core::Ticks;
use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::scene::Beam;

use super::Hover;
use crate::Altair;
use crate::crews::Work;
use crate::events::Refusal;
use crate::hull::{Routes, WeakSpot};
use crate::players::Order;
use crate::towers::{Tower, TowerKind};

/// By weak spot: the route when quiet, when aliens are on it or come next, and as it would become.
const ROUTE_LOOKS: [[&str; 3]; 3] = [
    ["altair/route_engines", "altair/route_engines_next", "altair/route_engines_preview"],
    ["altair/route_airlock", "altair/route_airlock_next", "altair/route_airlock_preview"],
    ["altair/route_bridge", "altair/route_bridge_next", "altair/route_bridge_preview"],
];
/// Sets the three apart where they share tiles.
const ROUTE_SHIFT_PIXELS: [i32; 3] = [0, -3, 3];
const RING_SIDES: u16 = 32;
const MUZZLE: Distance = Distance::pixels(6);

pub(super) fn all(game: &Altair, hover: &Hover) -> Vec<Beam> {
    let mut beams: Vec<Beam> =
        WeakSpot::ALL.into_iter().flat_map(|spot| routes_to(spot, game, hover)).collect();
    beams.extend(rings(game, hover).into_iter().flat_map(|(look, tile, radius)| ring(look, tile, radius)));
    beams.extend(game.crews.jobs().filter_map(|job| match job.work {
        Work::Move { to } => Some(Beam::new("altair/haul", job.tile.centre(), to.centre())),
        _ => None,
    }));
    beams.extend(game.towers.standing.iter().filter_map(|tower| shot(tower, game.now)));
    beams
}

fn routes_to(spot: WeakSpot, game: &Altair, hover: &Hover) -> Vec<Beam> {
    let [quiet, next, preview] = ROUTE_LOOKS[spot.index()];
    let mut kinds =
        game.coming().take(1).map(|wave| wave.alien).chain(game.aliens.living.iter().map(|alien| alien.kind));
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
