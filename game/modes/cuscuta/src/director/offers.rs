//! A choice of one mutation in three, made by walking up to a pedestal.

use tandem_core::{Party, Random, geometry::Tile};

use crate::actors::Players;
use crate::cues::Part;
use crate::items::{Item, Mutation, Origin, Pickup, Pickups, add_pickup, pedestals};
use crate::layout::{Floor, RoomId};

/// Both players choose from the same three, which neither has, and may choose the same one.
pub(crate) fn offer_mutations(
    seed: u64,
    floor: &Floor,
    players: &Players,
    pickups: &mut Pickups,
    room: RoomId,
    (middle, origin): (Tile, Origin),
    finders: Party,
) {
    let mut deck = Mutation::ALL;
    Random::stream(seed, "offer", room.on(floor.level)).shuffle(&mut deck);
    let is_new = |&mutation: &Mutation| players.iter().all(|player| !player.has(mutation));
    for (mutation, tile) in deck.into_iter().filter(is_new).zip(pedestals(middle)) {
        let (id, item) = (Part::Offer.of(room, mutation as usize), Item::Mutation(mutation));
        add_pickup(pickups, Pickup::for_all(id, item, tile.centre(), finders).with_origin(origin));
    }
}
