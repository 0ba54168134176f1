//! What lies about to be picked up. Each player has their own of every find.

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::scene::SpriteId;
use tandem_core::snapshot::Shared;
use tandem_core::{Party, PlayerId, Random, Ticks};

use super::{Item, LOOT};
use crate::cues::{Part, Spot};

/// The oldest things go when more than this lie about, since drops have no end.
const MOST_PICKUPS: usize = 200;
const SPACING: Tile = Tile::new(2, 0);

/// What taking something gives or costs.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Origin {
    /// As many uses as any find has.
    Find,
    /// Just so many uses, because a player has left it here.
    Left(u8),
    /// One of three, on a pedestal.
    Gift,
    /// One of three, on an altar, for a heart.
    Bargain,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Pickup {
    pub(crate) id: SpriteId,
    pub(crate) item: Item,
    pub(crate) origin: Origin,
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
    /// Which seats have yet to take theirs.
    pub(crate) waits_for: [bool; 2],
}

impl Pickup {
    pub(crate) fn for_all(id: SpriteId, item: Item, position: Vector, party: Party) -> Self {
        let waits_for = [true, party == Party::Pair];
        Self { id, item, origin: Origin::Find, position, facing: Angle::default(), waits_for }
    }

    /// Something that only `owner` can take up again.
    pub(crate) fn left(spot: Spot, item: Item, origin: Origin, owner: PlayerId) -> Self {
        let Spot { id, position, facing } = spot;
        Self { id, item, origin, position, facing, waits_for: PlayerId::BOTH.map(|seat| seat == owner) }
    }

    pub(crate) fn spot(&self) -> Spot {
        Spot { id: self.id, position: self.position, facing: self.facing }
    }

    pub(crate) fn is_for(&self, seat: PlayerId) -> bool {
        self.waits_for[seat]
    }

    /// Whether taking this forgoes `other`.
    pub(crate) fn is_offered_with(&self, other: &Self) -> bool {
        matches!((self.item, other.item), (Item::Mutation(_), Item::Mutation(_)))
            && self.position.is_within(Distance::tiles(2 * SPACING.x), other.position)
    }
}

pub(crate) type Pickups = Shared<Vec<Pickup>>;

pub(crate) fn add_pickup(pickups: &mut Pickups, pickup: Pickup) {
    pickups.edit(|pickups| {
        pickups.push(pickup);
        pickups.drain(..pickups.len().saturating_sub(MOST_PICKUPS));
    });
}

/// Leaves something where an enemy fell.
pub(crate) fn drop_loot(now: Ticks, party: Party, pickups: &mut Pickups, random: &mut Random, fallen: Spot) {
    if let Some(&item) = random.pick(&LOOT.drops) {
        let pickup = Pickup::for_all(Part::Loot.born(fallen.id, now, 0), item, fallen.position, party);
        add_pickup(pickups, pickup);
    }
}

/// Where the three mutations of a choice stand.
pub(crate) fn pedestals(middle: Tile) -> [Tile; 3] {
    [middle - SPACING, middle, middle + SPACING]
}
