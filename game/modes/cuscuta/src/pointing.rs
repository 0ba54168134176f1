//! What a player means by "here" and by "this one".

use tandem_core::geometry::{Angle, Distance, Vector};
use tandem_core::{Input, Phrase, PlayerId};

use crate::actors::PLAYER;
use crate::state::Cuscuta;

/// Somebody who has only a direction to point in means what lies within this of it.
const LEEWAY: Angle = Angle::degrees(30);
/// A pointer means what lies within this of it.
const NEAR_THE_POINTER: Distance = Distance::tiles(2);

pub(crate) fn place_meant(game: &Cuscuta, seat: PlayerId, phrase: Phrase, input: Input) -> Vector {
    let (player, terrain) = (&game.actors.players[seat], &game.dungeon.terrain);
    let from = player.position;
    let pointed = input.cursor().filter(|&tile| !terrain.is_solid(tile)).map(|tile| tile.centre());
    let direction = input.cursor().map(|tile| from.angle_to(tile.centre())).or(input.aim());
    let (direction, reach) = (direction.unwrap_or(player.facing), PLAYER.ping_tiles.distance());
    let clear = terrain.reach(from, direction, reach) - PLAYER.radius_pixels.distance();
    let ground = pointed.unwrap_or(from + Vector::polar(direction, clear.max(Distance::ZERO)));
    match phrase {
        Phrase::Help => from,
        Phrase::Mine => {
            let enemies = game.actors.enemies.iter();
            let enemies =
                enemies.filter(|enemy| !enemy.is_lurking() && game.sight().is_discernible(enemy, player));
            let loot = game.pickups.iter().map(|pickup| pickup.position);
            let is_meant = |&place: &Vector| match pointed {
                Some(pointed) => pointed.is_within(NEAR_THE_POINTER, place),
                None => {
                    from.is_within(reach, place)
                        && from.angle_to(place).gap_to(direction) <= LEEWAY
                        && terrain.is_in_sight(from, place)
                }
            };
            let meant = enemies.map(|enemy| enemy.position).chain(loot).filter(is_meant);
            meant.min_by_key(|&place| pointed.unwrap_or(from).squared_gap(place)).unwrap_or(ground)
        }
        _ => ground,
    }
}
