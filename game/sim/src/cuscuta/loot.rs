//! What lies about to be picked up, and the belt that it goes on. Each player has their own of every find.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    cues::{CueKind, Part, Spot},
    floor::{Plot, Role},
    player::Player,
    tuning,
    tuning::Pixels,
    weapons::Weapon,
};
use crate::{
    Party, PlayerId,
    geometry::{Angle, Vector},
    random::Random,
    scene::SpriteId,
};

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    reach_pixels: Pixels,
    heart_half_hearts: u8,
    carried_at_start: Stock,
    most_carried: Stock,
    in_a_find: Stock,
    pub(super) at_start: Vec<Item>,
    in_first_rooms: Vec<Item>,
    pub(super) in_vault: Vec<Item>,
    in_every_side_room: Vec<Item>,
    finds_per_room: u8,
    finds: Vec<Item>,
    drop_percent: u32,
    drops: Vec<Item>,
}

impl Tuning {
    pub(super) fn for_room(&self, plot: Plot, random: &mut Random) -> Vec<Item> {
        let certain = match plot.role {
            Role::Start | Role::Boss => return Vec::new(),
            Role::Side => &self.in_every_side_room[..],
            Role::Main | Role::Teamwork if plot.depth == 1 => &self.in_first_rooms,
            Role::Main | Role::Teamwork => &[],
        };
        certain
            .iter()
            .chain((0..self.finds_per_room).filter_map(|_| random.pick(&self.finds)))
            .copied()
            .collect()
    }
}

/// Something that is counted and used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Supply {
    Arrows,
    Bullets,
    Potions,
    Serums,
    Decoys,
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Stock {
    arrows: u8,
    bullets: u8,
    potions: u8,
    serums: u8,
    decoys: u8,
}

impl Stock {
    fn of(mut self, supply: Supply) -> u8 {
        *self.slot(supply)
    }

    fn slot(&mut self, supply: Supply) -> &mut u8 {
        match supply {
            Supply::Arrows => &mut self.arrows,
            Supply::Bullets => &mut self.bullets,
            Supply::Potions => &mut self.potions,
            Supply::Serums => &mut self.serums,
            Supply::Decoys => &mut self.decoys,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(super) enum Item {
    Bow,
    Gun,
    Arrows,
    /// One that was shot, which only its owner can pick up.
    SpentArrow,
    Bullets,
    Potion,
    Serum,
    Decoy,
    Heart,
}

impl Item {
    pub(super) fn look(self) -> &'static str {
        match self {
            Self::Bow => Weapon::Bow.arm().look(),
            Self::Gun => Weapon::Gun.arm().look(),
            Self::Arrows => "cuscuta/arrows",
            Self::SpentArrow => "cuscuta/arrow",
            Self::Bullets => "cuscuta/bullets",
            Self::Potion => "cuscuta/potion",
            Self::Serum => "cuscuta/serum",
            Self::Decoy => "cuscuta/decoy",
            Self::Heart => "cuscuta/heart",
        }
    }

    fn contents(self) -> (Option<Weapon>, Option<Supply>) {
        match self {
            Self::Bow => (Some(Weapon::Bow), Some(Supply::Arrows)),
            Self::Gun => (Some(Weapon::Gun), Some(Supply::Bullets)),
            Self::Arrows | Self::SpentArrow => (None, Some(Supply::Arrows)),
            Self::Bullets => (None, Some(Supply::Bullets)),
            Self::Potion => (None, Some(Supply::Potions)),
            Self::Serum => (None, Some(Supply::Serums)),
            Self::Decoy => (None, Some(Supply::Decoys)),
            Self::Heart => (None, None),
        }
    }
}

/// What a player carries.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Belt {
    /// In the order in which they were found.
    slots: [Option<Weapon>; 4],
    wielded: Weapon,
    stock: Stock,
}

impl Belt {
    pub(super) fn at_start() -> Self {
        let slots = [Some(Weapon::Sword), Some(Weapon::Knife), None, None];
        Self { slots, wielded: Weapon::Sword, stock: tuning().loot.carried_at_start }
    }

    pub(super) fn weapons(&self) -> impl Iterator<Item = Weapon> {
        self.slots.into_iter().flatten()
    }

    pub(super) fn slot_of(&self, weapon: Weapon) -> Option<u8> {
        self.weapons().position(|carried| carried == weapon).map(|slot| slot as u8)
    }

    pub(super) fn wielded(&self) -> Weapon {
        self.wielded
    }

    pub(super) fn wield(&mut self, slot: u8) {
        self.wielded = self.slots.get(usize::from(slot)).copied().flatten().unwrap_or(self.wielded);
    }

    pub(super) fn wield_next(&mut self) {
        let next = self.weapons().skip_while(|&weapon| weapon != self.wielded).nth(1);
        self.wielded = next.or(self.slots[0]).unwrap_or(self.wielded);
    }

    pub(super) fn can_attack(&self) -> bool {
        self.wielded.arm().ammunition().is_none_or(|supply| self.count(supply) > 0)
    }

    pub(super) fn count(&self, supply: Supply) -> u8 {
        self.stock.of(supply)
    }

    /// Uses one up, and says whether there was one.
    pub(super) fn spend(&mut self, supply: Supply) -> bool {
        let count = self.stock.slot(supply);
        count.checked_sub(1).map(|left| *count = left).is_some()
    }
}

impl Player {
    /// Whether an item would do any good. One that would not is left lying for later.
    pub(super) fn wants(&self, item: Item) -> bool {
        match item.contents() {
            (Some(weapon), _) if self.belt.slot_of(weapon).is_none() => true,
            (_, Some(supply)) => self.belt.count(supply) < tuning().loot.most_carried.of(supply),
            (_, None) => self.health < tuning().player.half_hearts,
        }
    }

    pub(super) fn take(&mut self, item: Item) {
        let (tuning, (weapon, supply)) = (&tuning().loot, item.contents());
        if let Some(slot) = self.belt.slots.iter_mut().find(|slot| slot.is_none() || **slot == weapon) {
            *slot = weapon;
        }
        let Some(supply) = supply else { return self.heal(tuning.heart_half_hearts) };
        let found = if item == Item::SpentArrow { 1 } else { tuning.in_a_find.of(supply) };
        let count = self.belt.stock.slot(supply);
        *count = count.saturating_add(found).min(tuning.most_carried.of(supply));
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Pickup {
    id: SpriteId,
    pub(super) item: Item,
    pub(super) position: Vector,
    facing: Angle,
    /// Which seats have yet to take theirs.
    waits_for: [bool; 2],
}

impl Pickup {
    pub(super) fn for_all(id: SpriteId, item: Item, position: Vector, party: Party) -> Self {
        Self { id, item, position, facing: Angle::default(), waits_for: [true, party == Party::Pair] }
    }

    pub(super) fn spent_arrow(Spot { id, position, facing }: Spot, owner: PlayerId) -> Self {
        Self {
            id,
            item: Item::SpentArrow,
            position,
            facing,
            waits_for: PlayerId::BOTH.map(|seat| seat == owner),
        }
    }

    pub(super) fn spot(&self) -> Spot {
        Spot { id: self.id, position: self.position, facing: self.facing }
    }

    pub(super) fn is_for(&self, seat: PlayerId) -> bool {
        self.waits_for[seat.index()]
    }
}

impl Cuscuta {
    pub(super) fn collect_loot(&mut self, seat: PlayerId) {
        let (player, reach) = (&self.players[seat], tuning().loot.reach_pixels.distance());
        let is_taken = |pickup: &Pickup| {
            pickup.position.is_within(reach, player.position)
                && pickup.is_for(seat)
                && player.wants(pickup.item)
        };
        let Some(index) = self.pickups.iter().position(is_taken).filter(|_| player.is_standing()) else {
            return;
        };
        let pickup = self.pickups[index];
        self.players[seat].take(pickup.item);
        self.cue(
            if pickup.item == Item::Heart { CueKind::Healed } else { CueKind::Pickup },
            self.players[seat].spot(),
        );
        self.pickups.edit(|pickups| {
            pickups[index].waits_for[seat.index()] = false;
            pickups.retain(|pickup| pickup.waits_for.contains(&true));
        });
    }

    /// Now and then leaves something where an enemy fell.
    pub(super) fn drop_loot(&mut self, fallen: Spot) {
        let tuning = &tuning().loot;
        if self.combat_random.chance(tuning.drop_percent)
            && let Some(&item) = self.combat_random.pick(&tuning.drops)
        {
            let pickup =
                Pickup::for_all(Part::Loot.born(fallen.id, self.tick, 0), item, fallen.position, self.party);
            self.pickups.edit(|pickups| pickups.push(pickup));
        }
    }
}
