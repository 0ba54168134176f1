//! What lies over the board and is not on it yet: the sketch, the plans, a combo's opening and the assists' marks.

use tandem_core::geometry::Tile;
use tandem_core::scene::{Gauge, Name, Percent, Sprite};
use tandem_core::{Party, PlayerId, Ticks};

use super::hud::PlanHud;
use super::sprites::standing;
use crate::Altair;
use crate::cues::Source;
use crate::players::{COMBO, Order};

pub(super) fn sprites(game: &Altair, viewer: PlayerId) -> Vec<Sprite> {
    let mut sprites = Vec::new();
    for seat in PlayerId::BOTH {
        let look = ["altair/sketch_one", "altair/sketch_two"][seat];
        game.players.seats[seat]
            .sketch
            .visit(|tile| sprites.push(standing(Source::Sketch(tile), look, tile)));
        sprites.extend(opening(game, seat).map(|(tile, left)| Sprite {
            gauge: Some(Gauge::Suspicion(Percent::of(left.0, COMBO.window_ticks.0))),
            ..standing(Source::Opening(seat), "altair/opening", tile)
        }));
    }
    game.planned_sites().visit(|tile| {
        sprites.push(Sprite { faded: true, ..standing(Source::Planned(tile), "altair/site", tile) });
    });
    let sign = |look, tile| standing(Source::Sign(tile), look, tile);
    game.suggestions_for(viewer).visit(|tile| sprites.push(sign("altair/suggestion", tile)));
    sprites.extend(
        game.leaks_for(viewer).map(|(spot, _)| sign("altair/leak", game.ship.routes.spots[spot.index()])),
    );
    sprites
}

/// Where `seat` can make a combo and for how much longer, if their ability is ready in time.
pub(super) fn opening(game: &Altair, seat: PlayerId) -> Option<(Tile, Ticks)> {
    let wait = game.players.seats[seat].ability_ready.since(game.now);
    game.players.opening_for(seat, game.now).filter(|&(_, left)| game.party == Party::Pair && wait < left)
}

/// Both players' planned orders.
pub(super) fn plans(game: &Altair) -> Vec<PlanHud> {
    let of = |&by: &PlayerId| {
        (1..).zip(&game.players.seats[by].planned).map(move |(number, &order)| PlanHud {
            by,
            number,
            label: label(game, by, order),
            tile: order.tiles().last(),
        })
    };
    game.party.seats().iter().flat_map(of).collect()
}

fn label(game: &Altair, by: PlayerId, order: Order) -> Name {
    let tower = order.tiles().next().and_then(|tile| game.towers.on(tile));
    match (order, tower) {
        (Order::Upgrade(_, branch), Some(tower)) => {
            format!("Upgrade to {}", tower.kind.tuning().branches[branch as usize][0].label).into()
        }
        (Order::Move { .. }, Some(tower)) => format!("Move the {}", tower.weapon().label).into(),
        (Order::Scrap(_), Some(tower)) => format!("Scrap the {}", tower.weapon().label).into(),
        (Order::Ability(_), _) => game.players.ability(by).label.as_str().into(),
        (Order::Build(_), _) => "Build a tower".into(),
        (Order::Rush, _) => "Rush the wave".into(),
        (Order::Cancel(_), _) => "Cancel the work".into(),
        _ => "Its tower is gone".into(),
    }
}
