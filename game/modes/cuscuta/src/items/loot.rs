//! What can be found, and how likely it is.

use serde::{Deserialize, Serialize};
use tandem_core::{Random, scene::Card, tuning::Pixels};

use super::{Gadget, Mutation, Stock, Supply, Weapon};
use crate::layout::{Plot, Role};
use crate::tuning::table;

table!(LOOT: LootTuning = loot {
    reach_pixels: Pixels,
    hand_reach_pixels: Pixels,
    heart_half_hearts: u8,
    most_carried: Stock,
    in_a_find: Stock,
    rare_weapons: Vec<Weapon>,
    rare_gadgets: Vec<Gadget>,
    in_first_rooms: Vec<Item>,
    in_vault: Vec<Item>,
    finds_per_room: u8,
    finds: Vec<Item>,
    gadget_percent: u32,
    drop_percent: u32,
    drops: Vec<Item>,
});

impl LootTuning {
    pub(crate) fn for_room(&self, plot: Plot, random: &mut Random) -> Vec<Item> {
        let mut items = match plot.role {
            Role::Start | Role::Boss => return Vec::new(),
            Role::Main | Role::Teamwork if plot.depth == 1 => self.in_first_rooms.clone(),
            Role::Main | Role::Teamwork | Role::Side => Vec::new(),
        };
        items.extend((0..self.finds_per_room).filter_map(|_| random.pick(&self.finds)));
        if random.chance(self.gadget_percent) {
            items.extend(random.pick(&Gadget::ALL).map(|&gadget| Item::Gadget(gadget)));
        }
        items
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Item {
    Weapon(Weapon),
    Gadget(Gadget),
    Mutation(Mutation),
    Arrows,
    /// One that was shot, which only its owner can pick up.
    SpentArrow,
    Bullets,
    Darts,
    Potion,
    Serum,
    Heart,
}

impl Item {
    pub(crate) fn look(self) -> &'static str {
        match self {
            Self::Weapon(weapon) => weapon.look(),
            Self::Gadget(gadget) => gadget.look(),
            Self::Mutation(mutation) => mutation.look(),
            Self::Arrows => "cuscuta/arrows",
            Self::SpentArrow => "cuscuta/arrow",
            Self::Bullets => "cuscuta/bullets",
            Self::Darts => "cuscuta/darts",
            Self::Potion => "cuscuta/potion",
            Self::Serum => "cuscuta/serum",
            Self::Heart => "cuscuta/heart",
        }
    }

    /// What the HUD says of something that has to be chosen.
    pub(crate) fn card(self) -> Option<Card> {
        let (title, text) = match self {
            Self::Weapon(weapon) => weapon.def().text(),
            Self::Gadget(gadget) => gadget.text(),
            Self::Mutation(mutation) => mutation.text(),
            _ => return None,
        };
        Some(Card { look: self.look().into(), title: title.into(), text: text.into() })
    }

    pub(crate) fn supply(self) -> Option<Supply> {
        match self {
            Self::Weapon(weapon) => weapon.def().ammunition(),
            Self::Gadget(_) => Some(Supply::Gadgets),
            Self::Arrows | Self::SpentArrow => Some(Supply::Arrows),
            Self::Bullets => Some(Supply::Bullets),
            Self::Darts => Some(Supply::Darts),
            Self::Potion => Some(Supply::Potions),
            Self::Serum => Some(Supply::Serums),
            Self::Mutation(_) | Self::Heart => None,
        }
    }
}
