//! What a player carries and has become: taking things up, and what that makes of their life and their blows.

use serde::{Deserialize, Serialize};
use tandem_core::Ticks;

use super::{CARNAGE, Carnage, PLAYER, Perk, Player, Players};
use crate::actors::{Blow, BlowKind};
use crate::items::{
    Belt, GADGETS, Item, LOOT, MUTATIONS, Mutation, Mutations, Origin, StartingKit, Supply, Weapon,
};

/// All that a player takes down the stairs. With the seed and the floor, two of these start a game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(crate) struct Kit {
    pub(crate) belt: Belt,
    pub(crate) mutations: Mutations,
    pub(crate) health: u8,
    /// How many hearts have been left on altars.
    pub(crate) hearts_paid: u8,
    pub(crate) carnage: Carnage,
}

impl Kit {
    pub(crate) fn starting(kit: StartingKit) -> Self {
        let outfit = kit.outfit();
        let mutations: Mutations = outfit.mutations.iter().copied().collect();
        let belt = Belt::new(&outfit.weapons, outfit.gadget, outfit.stock);
        Self { belt, mutations, health: mutations.full_health(), hearts_paid: 0, carnage: CARNAGE.start_bar }
    }
}

impl Mutations {
    /// The life of an unhurt body that has these, in half hearts.
    pub(crate) fn full_health(self) -> u8 {
        let (base, tuning) = (PLAYER.half_hearts, &*MUTATIONS);
        let with = |mutation, half_hearts| if self.contains(mutation) { half_hearts } else { 0 };
        let grown = base.saturating_add(with(Mutation::Heartwood, tuning.heartwood_half_hearts));
        grown.saturating_sub(with(Mutation::GlassSap, tuning.glass_sap_half_hearts))
    }
}

impl Player {
    pub(crate) fn has(&self, mutation: Mutation) -> bool {
        self.mutations.contains(mutation)
    }

    /// Nothing takes a player's last heart.
    pub(crate) fn full_health(&self) -> u8 {
        let paid = self.hearts_paid.saturating_mul(MUTATIONS.altar_half_hearts);
        self.mutations.full_health().saturating_sub(paid).max(2)
    }

    fn can_spare_heart(&self) -> bool {
        self.full_health() > 2
    }

    fn mutate(&mut self, mutation: Mutation, origin: Origin) {
        let before = self.full_health();
        self.mutations = self.mutations.iter().chain([mutation]).collect();
        self.hearts_paid = self.hearts_paid.saturating_add((origin == Origin::Bargain).into());
        self.heal(self.full_health().saturating_sub(before));
    }

    /// Whether walking over an item takes it: it does some good, and nothing has to be given up for it.
    pub(crate) fn wants(&self, item: Item) -> bool {
        match item {
            Item::Mutation(_) => false,
            Item::Heart => self.health < self.full_health(),
            Item::Weapon(weapon) if self.belt.slot_of(weapon).is_none() => self.belt.has_free_slot(),
            Item::Gadget(gadget) if gadget != self.belt.gadget => !self.belt.has(Supply::Gadgets),
            _ => item.supply().is_some_and(|supply| self.belt.has_room_for(supply)),
        }
    }

    /// Whether Interact takes an item, at the cost of what is held or of the others on offer.
    pub(crate) fn could_choose(&self, item: Item, origin: Origin) -> bool {
        match item {
            Item::Mutation(mutation) => {
                !self.has(mutation) && (origin != Origin::Bargain || self.can_spare_heart())
            }
            Item::Weapon(weapon) => self.belt.slot_of(weapon).is_none(),
            Item::Gadget(gadget) => gadget != self.belt.gadget,
            _ => false,
        }
    }

    /// Takes an item, and returns what had to be put down for it.
    pub(crate) fn take(&mut self, item: Item, origin: Origin) -> Option<(Item, Origin)> {
        let left = match item {
            Item::Weapon(weapon) => self.belt.hang(weapon).map(|left| (Item::Weapon(left), Origin::Left(0))),
            Item::Gadget(gadget) => {
                self.belt.pocket(gadget).map(|(left, count)| (Item::Gadget(left), Origin::Left(count)))
            }
            _ => None,
        };
        match (item, item.supply(), origin) {
            (Item::Mutation(mutation), ..) => self.mutate(mutation, origin),
            (Item::Heart, ..) => self.heal(LOOT.heart_half_hearts),
            (_, Some(supply), Origin::Left(count)) => self.belt.add(supply, count),
            (_, Some(supply), _) => self.belt.add(supply, LOOT.in_a_find.of(supply)),
            (_, None, _) => {}
        }
        left
    }

    /// So many points, with the perk, the serum and mutations.
    pub(crate) fn empower(&self, points: u16, now: Ticks) -> u16 {
        let is_butcher = self.carnage.perk() == Some(Perk::Butcher) && points > 0;
        let points = points + if is_butcher { CARNAGE.butcher_extra_points } else { 0 };
        let percent = if self.is_buffed(now) { GADGETS.serum_damage_percent } else { 100 };
        (points * percent).div_ceil(100)
            * if self.has(Mutation::GlassSap) { MUTATIONS.glass_sap_times } else { 1 }
    }

    /// The blow that they deal with a weapon, perk and serum included.
    pub(crate) fn blow_with(&self, now: Ticks, weapon: Weapon) -> Blow {
        let weapon = weapon.stats();
        Blow {
            by: self.seat,
            points: self.empower(weapon.damage_points, now),
            direction: self.facing,
            knock: weapon.knock_pixels.distance(),
            stop: weapon.hit_stop_ticks,
            kind: if weapon.is_silent() { BlowKind::Silent } else { BlowKind::Loud },
            daze: Ticks::ZERO,
            pierces: false,
        }
    }
}

impl Players {
    pub(crate) fn refill_pouches(&mut self) {
        for &seat in self.party.seats() {
            if self[seat].has(Mutation::BroodPouch) {
                self[seat].belt.add(Supply::Gadgets, 1);
            }
        }
    }
}
