//! The shortest ways from every tile to each weak spot.

use std::{borrow::Cow, iter};

use serde::{Deserialize, Serialize};
use tandem_core::geometry::{Angle, Tile};

use super::{Hull, Parity, SLOTS, Terrain, TileSet, WeakSpot, slot};

/// A way to step. It is one byte, since every alien has one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Heading(u8);

impl Heading {
    pub(crate) const DOWN: Self = Self(1);
    /// Right, left, down, up. Of equally short ways aliens take the first, so the routes fan out across an
    /// empty hull, and bringing them together is the players' work.
    pub(crate) const ALL: [Self; 4] = [Self(0), Self(2), Self::DOWN, Self(3)];

    /// The heading this many quarter turns clockwise from the right.
    pub(crate) fn turned(quarter_turns: u8) -> Self {
        Self(quarter_turns % 4)
    }

    pub(crate) fn quarter_turns(self) -> u8 {
        self.0
    }

    pub(crate) fn step(self) -> Tile {
        Tile::default().neighbours()[usize::from(self.0 % 4)]
    }

    pub(crate) fn reversed(self) -> Self {
        Self(self.0 ^ 2)
    }

    pub(crate) fn angle(self) -> Angle {
        Angle::degrees(90 * i32::from(self.0))
    }
}

/// How many steps each tile is from one weak spot.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct DistanceField(Vec<u16>);

impl DistanceField {
    const CUT_OFF: u16 = u16::MAX;

    fn flood_fill(spot: Tile, open: TileSet) -> Self {
        let mut steps = vec![Self::CUT_OFF; SLOTS];
        let (mut frontier, mut unreached, mut distance) = (TileSet::from(spot), open, 0);
        while !frontier.is_empty() {
            frontier.visit(|tile| steps[slot(tile).unwrap_or_default()] = distance);
            unreached = unreached.without(frontier);
            frontier = frontier.neighbours(unreached);
            distance += 1;
        }
        Self(steps)
    }

    /// How far `tile` is from the spot, unless it is cut off.
    pub(crate) fn steps(&self, tile: Tile) -> Option<u16> {
        self.0.get(slot(tile)?).copied().filter(|&steps| steps != Self::CUT_OFF)
    }

    /// Whether a step from `tile` this way is on a shortest path.
    pub(crate) fn leads_on(&self, tile: Tile, heading: Heading) -> bool {
        self.steps(tile + heading.step()).is_some_and(|steps| Some(steps + 1) == self.steps(tile))
    }

    pub(crate) fn way_on(&self, tile: Tile) -> Option<Heading> {
        Heading::ALL.into_iter().find(|&heading| self.leads_on(tile, heading))
    }

    pub(crate) fn path_from(&self, tile: Tile) -> impl Iterator<Item = Tile> {
        iter::successors(Some(tile), |&tile| Some(tile + self.way_on(tile)?.step()))
    }
}

/// What a hull offers the odd waves, or the even ones.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct Floor {
    landing: Tile,
    /// It leaves out the weak spots, so that no alien walks over one on its way to another.
    walkable: TileSet,
}

/// The ways round one set of towers.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) struct Routes {
    /// The one that these routes start from.
    pub(crate) landing: Tile,
    pub(crate) spots: [Tile; 3],
    /// The tiles that towers and sites stand on.
    pub(crate) blocked: TileSet,
    /// How the doors stand, and which landing is in use.
    pub(crate) parity: Parity,
    floors: [Floor; 2],
    fields: [DistanceField; 3],
}

impl Routes {
    /// Those of the first wave, with no towers.
    pub(crate) fn across(hull: &Hull) -> Self {
        let find = |terrain| hull.tiles_of(terrain).next();
        let spots = WeakSpot::ALL.map(|spot| find(Terrain::Spot(spot)).unwrap_or_default());
        let floors = Parity::BOTH.map(|parity| {
            let second = find(Terrain::SecondLanding).filter(|_| parity == Parity::Even);
            Floor {
                landing: second.or(find(Terrain::Landing)).unwrap_or_default(),
                walkable: hull.bounds().tiles().filter(|&tile| hull.terrain(tile).is_floor(parity)).collect(),
            }
        });
        Self::new(spots, floors, Parity::Odd, TileSet::default())
    }

    fn new(spots: [Tile; 3], floors: [Floor; 2], parity: Parity, blocked: TileSet) -> Self {
        let Floor { landing, walkable } = floors[parity as usize];
        let fields = spots.map(|spot| DistanceField::flood_fill(spot, walkable.without(blocked)));
        Self { landing, spots, blocked, parity, floors, fields }
    }

    /// The routes on the same hull if just these tiles were blocked.
    pub(crate) fn around(&self, blocked: TileSet) -> Self {
        Self::new(self.spots, self.floors, self.parity, blocked)
    }

    /// Whether the odd and the even waves take different ways.
    #[inline]
    pub(crate) fn alternates(&self) -> bool {
        self.floors[0] != self.floors[1]
    }

    /// The routes round the same towers for every second wave, on a hull where those differ.
    pub(crate) fn alternate(&self) -> Option<Self> {
        self.alternates().then(|| Self::new(self.spots, self.floors, self.parity.other(), self.blocked))
    }

    /// The routes round the same towers for the wave with this number.
    pub(crate) fn for_wave(&self, number: u16) -> Cow<'_, Self> {
        let other = (self.parity != Parity::of_wave(number)).then(|| self.alternate()).flatten();
        other.map_or(Cow::Borrowed(self), Cow::Owned)
    }

    pub(crate) fn to(&self, spot: WeakSpot) -> &DistanceField {
        &self.fields[spot.index()]
    }

    /// The steps from the landing to `spot`, unless it is sealed off.
    pub(crate) fn length(&self, spot: WeakSpot) -> Option<u16> {
        self.to(spot).steps(self.landing)
    }

    pub(crate) fn total_length(&self) -> u32 {
        WeakSpot::ALL.into_iter().filter_map(|spot| self.length(spot)).map(u32::from).sum()
    }

    /// A weak spot that this wave or the next could not reach.
    pub(crate) fn sealed_spot(&self) -> Option<WeakSpot> {
        let sealed = |routes: &Self| WeakSpot::ALL.into_iter().find(|&spot| routes.length(spot).is_none());
        sealed(self).or_else(|| sealed(&self.alternate()?))
    }

    /// The tiles from the landing to `spot`, both included.
    pub(crate) fn path(&self, spot: WeakSpot) -> impl Iterator<Item = Tile> {
        self.to(spot).path_from(self.landing)
    }
}
