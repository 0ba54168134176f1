//! What a player carries: four weapons, one kind of gadget, and things that are counted.

use serde::{Deserialize, Serialize};

use super::{Gadget, LOOT, Weapon};

/// Something that is counted and used up.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Supply {
    Arrows,
    Bullets,
    Darts,
    Potions,
    Serums,
    /// Of the kind that is in the pocket.
    Gadgets,
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Stock {
    arrows: u8,
    bullets: u8,
    darts: u8,
    potions: u8,
    serums: u8,
    gadgets: u8,
}

impl Stock {
    pub(crate) fn of(mut self, supply: Supply) -> u8 {
        *self.slot(supply)
    }

    fn slot(&mut self, supply: Supply) -> &mut u8 {
        match supply {
            Supply::Arrows => &mut self.arrows,
            Supply::Bullets => &mut self.bullets,
            Supply::Darts => &mut self.darts,
            Supply::Potions => &mut self.potions,
            Supply::Serums => &mut self.serums,
            Supply::Gadgets => &mut self.gadgets,
        }
    }
}

#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Belt {
    /// In the order in which they were found.
    slots: [Option<Weapon>; 4],
    wielded: Weapon,
    pub(crate) gadget: Gadget,
    stock: Stock,
}

impl Belt {
    pub(crate) fn new(weapons: &[Weapon], gadget: Gadget, stock: Stock) -> Self {
        let slots = std::array::from_fn(|slot| weapons.get(slot).copied());
        Self { slots, wielded: slots[0].unwrap_or(Weapon::Knife), gadget, stock }
    }

    pub(crate) fn weapons(&self) -> impl Iterator<Item = Weapon> {
        self.slots.into_iter().flatten()
    }

    pub(crate) fn slot_of(&self, weapon: Weapon) -> Option<u8> {
        self.weapons().position(|carried| carried == weapon).map(|slot| slot as u8)
    }

    pub(crate) fn has_free_slot(&self) -> bool {
        self.slots.contains(&None)
    }

    pub(crate) fn wielded(&self) -> Weapon {
        self.wielded
    }

    pub(crate) fn wield(&mut self, slot: u8) {
        self.wielded = self.slots.get(usize::from(slot)).copied().flatten().unwrap_or(self.wielded);
    }

    pub(crate) fn wield_next(&mut self) {
        let next = self.weapons().skip_while(|&weapon| weapon != self.wielded).nth(1);
        self.wielded = next.or(self.slots[0]).unwrap_or(self.wielded);
    }

    /// Hangs a weapon in a free slot, or with none in place of the one in hand, which it returns.
    pub(crate) fn hang(&mut self, weapon: Weapon) -> Option<Weapon> {
        let slot = [Some(weapon), None, Some(self.wielded)]
            .into_iter()
            .find_map(|held| self.slots.iter().position(|&slot| slot == held))?;
        let dropped = self.slots[slot].replace(weapon).filter(|&dropped| dropped != weapon)?;
        self.wielded = weapon;
        Some(dropped)
    }

    /// Gives up the weapon in hand unless it is the last, and says whether it did.
    pub(crate) fn unhang(&mut self) -> bool {
        let kept: Vec<Weapon> = self.weapons().filter(|&weapon| weapon != self.wielded).collect();
        if !kept.is_empty() {
            *self = Self::new(&kept, self.gadget, self.stock);
        }
        !kept.is_empty()
    }

    /// Changes the kind of gadget, and returns the old kind and how many of it there were.
    pub(crate) fn pocket(&mut self, gadget: Gadget) -> Option<(Gadget, u8)> {
        let old = std::mem::replace(&mut self.gadget, gadget);
        (old != gadget)
            .then(|| (old, std::mem::take(&mut self.stock.gadgets)))
            .filter(|&(_, count)| count > 0)
    }

    pub(crate) fn can_attack(&self) -> bool {
        self.wielded.def().ammunition().is_none_or(|supply| self.has(supply))
    }

    pub(crate) fn count(&self, supply: Supply) -> u8 {
        self.stock.of(supply)
    }

    pub(crate) fn has(&self, supply: Supply) -> bool {
        self.count(supply) > 0
    }

    pub(crate) fn has_room_for(&self, supply: Supply) -> bool {
        self.room_for(supply) > 0
    }

    pub(crate) fn room_for(&self, supply: Supply) -> u8 {
        LOOT.most_carried.of(supply).saturating_sub(self.count(supply))
    }

    /// Takes out up to `most`, and says how many that was.
    pub(crate) fn remove(&mut self, supply: Supply, most: u8) -> u8 {
        let removed = self.count(supply).min(most);
        *self.stock.slot(supply) -= removed;
        removed
    }

    pub(crate) fn add(&mut self, supply: Supply, found: u8) {
        let count = self.stock.slot(supply);
        *count = count.saturating_add(found).min(LOOT.most_carried.of(supply));
    }

    /// Uses one up, and says whether there was one.
    pub(crate) fn spend(&mut self, supply: Supply) -> bool {
        self.remove(supply, 1) == 1
    }
}
