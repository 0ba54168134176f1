//! A choice of one mutation in three, made by walking up to a pedestal.

use super::{
    Cuscuta,
    cues::Part,
    floor::RoomId,
    loot::{Item, Pickup, Terms},
    mutations::Mutation,
};
use tandem_core::{
    Random,
    geometry::{Distance, Tile},
};

const SPACING: Tile = Tile::new(2, 0);

pub(crate) fn pedestals(middle: Tile) -> [Tile; 3] {
    [middle - SPACING, middle, middle + SPACING]
}

impl Pickup {
    /// Whether taking this forgoes `other`.
    pub(crate) fn is_offered_with(&self, other: &Self) -> bool {
        matches!((self.item, other.item), (Item::Mutation(_), Item::Mutation(_)))
            && self.position.is_within(Distance::tiles(2 * SPACING.x), other.position)
    }
}

impl Cuscuta {
    /// Both players choose from the same three, which neither has, and may choose the same one.
    pub(crate) fn offer_mutations(&mut self, room: RoomId, middle: Tile, terms: Terms) {
        let mut deck = Mutation::ALL;
        Random::stream(self.seed, "offer", room.on(self.floor.level)).shuffle(&mut deck);
        let is_new = |&mutation: &Mutation| self.players.iter().all(|player| !player.has(mutation));
        let offered = deck.into_iter().filter(is_new).zip(pedestals(middle)).map(|(mutation, tile)| {
            Pickup::for_all(
                Part::Offer.of(room, mutation as usize),
                Item::Mutation(mutation),
                tile.centre(),
                self.finders_in(room),
            )
        });
        for pickup in offered.collect::<Vec<_>>() {
            self.leave(pickup.on_terms(terms));
        }
    }
}
