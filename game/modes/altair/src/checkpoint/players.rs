//! The players of a saved game: their abilities, their plans and their counts.

use serde::{Deserialize, Serialize};
use tandem_core::{PlayerId, Ticks, geometry::Tile};

use super::{LONGEST_EFFECT, MOST_IN_A_GAME, SavedTile};
use crate::Altair;
use crate::planning::MOST_PLANNED;
use crate::players::{Ability, Order};
use crate::record::PlayerRecord;

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(super) struct SavedPlayer {
    /// Until the ability is ready.
    cooldown_ticks: u32,
    towers: u32,
    upgrades: u32,
    moves: u32,
    rushes: u32,
    aliens_caught: u32,
    #[serde(default)]
    combos: u32,
    #[serde(default)]
    ability: Option<Ability>,
    /// Where it was just used, and for how many more ticks the partner's would be a combo.
    #[serde(default)]
    opening: Option<(SavedTile, u32)>,
    #[serde(default)]
    sketch: Vec<SavedTile>,
    #[serde(default)]
    planned: Vec<Order>,
}

impl SavedPlayer {
    pub(super) fn of(game: &Altair, seat: PlayerId) -> Self {
        let PlayerRecord { towers, upgrades, moves, rushes, aliens_caught, combos } =
            game.record.players[seat];
        let player = &game.players.seats[seat];
        Self {
            cooldown_ticks: player.ability_ready.since(game.now).0,
            towers,
            upgrades,
            moves,
            rushes,
            aliens_caught,
            combos,
            ability: Some(player.ability),
            opening: game
                .players
                .opening_for(seat.partner(), game.now)
                .map(|(tile, left)| (tile.into(), left.0)),
            sketch: player.sketch.tiles().into_iter().map(SavedTile::from).collect(),
            planned: player.planned.clone(),
        }
    }
}

pub(super) fn restore(game: &mut Altair, saved: &[SavedPlayer; 2]) {
    let Altair { map, party, ship, players, record, now, .. } = game;
    let hull = map.hull();
    for (seat, saved) in PlayerId::BOTH.into_iter().zip(saved) {
        let [towers, upgrades, moves, rushes, aliens_caught, combos] =
            [saved.towers, saved.upgrades, saved.moves, saved.rushes, saved.aliens_caught, saved.combos]
                .map(|count| count.min(MOST_IN_A_GAME));
        record.players[seat] = PlayerRecord { towers, upgrades, moves, rushes, aliens_caught, combos };
        let usual = if seat == players.founder { Ability::Overload } else { Ability::Clamp };
        let player = &mut players.seats[seat];
        player.ability = saved.ability.unwrap_or(usual);
        let cooldown = player.ability.tuning().cooldown(ship.difficulty);
        player.ability_ready = *now + cooldown.min(Ticks(saved.cooldown_ticks));
        let opening =
            saved.opening.map(|(tile, left)| (tile.into(), *now + Ticks(left.min(LONGEST_EFFECT.into()))));
        player.opening = opening.filter(|&(tile, _)| hull.contains(tile));
        let sketch = saved.sketch.iter().map(|&tile| Tile::from(tile));
        player.sketch = sketch.filter(|&tile| hull.terrain(tile).takes_a_tower()).collect();
        if party.seats().contains(&seat) {
            let planned = saved.planned.iter().filter(|order| order.tiles().all(|tile| hull.contains(tile)));
            player.planned = planned.take(MOST_PLANNED).copied().collect();
        }
    }
}
