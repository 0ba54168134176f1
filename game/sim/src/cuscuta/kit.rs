//! What a player starts a run with, and carries from floor to floor.

use std::str::FromStr;

use serde::{Deserialize, Serialize};

use super::{
    belt::{Belt, Stock},
    carnage::Carnage,
    gadgets::Gadget,
    mutations::{Mutation, Mutations},
    tuning,
    weapons::Weapon,
};
use crate::{Party, scene::Card};

/// All that a player takes down the stairs. With the seed and the floor, two of these start a game.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
pub(super) struct Kit {
    pub(super) belt: Belt,
    pub(super) mutations: Mutations,
    pub(super) health: u8,
    /// How many hearts have been left on altars.
    pub(super) hearts_paid: u8,
    pub(super) carnage: Carnage,
    pub(super) lone_revives: u8,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Tuning {
    standard: Outfit,
    shade: Outfit,
    reaver: Outfit,
    graft: Outfit,
}

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
struct Outfit {
    weapons: Vec<Weapon>,
    gadget: Gadget,
    stock: Stock,
    mutations: Vec<Mutation>,
}

/// What a player starts a run with. All but the first are rewards for winning one.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "snake_case")]
pub enum StartingKit {
    /// A sword, a knife and decoys.
    #[default]
    Standard,
    /// For a run won by stealth.
    Shade,
    /// For a run won by slaughter.
    Reaver,
    /// For a run won by both.
    Graft,
}

impl StartingKit {
    const ALL: [Self; 4] = [Self::Standard, Self::Shade, Self::Reaver, Self::Graft];

    /// Its name on the command line.
    pub fn name(self) -> &'static str {
        match self {
            Self::Standard => "standard",
            Self::Shade => "shade",
            Self::Reaver => "reaver",
            Self::Graft => "graft",
        }
    }

    pub(super) fn unpack(self, party: Party) -> Kit {
        let tuning = tuning();
        let Tuning { standard, shade, reaver, graft } = &tuning.kits;
        let outfit = [standard, shade, reaver, graft][self as usize];
        let mutations: Mutations = outfit.mutations.iter().copied().collect();
        Kit {
            belt: Belt::new(&outfit.weapons, outfit.gadget, outfit.stock),
            mutations,
            health: mutations.full_health(),
            hearts_paid: 0,
            carnage: tuning.carnage.start_bar,
            lone_revives: if party == Party::Solo { tuning.rescue.lone_revives } else { 0 },
        }
    }

    pub(super) fn card(self) -> Card {
        let (weapon, title, text) = match self {
            Self::Standard => (Weapon::Sword, "Standard", "Start with a sword, a knife and decoys."),
            Self::Shade => (
                Weapon::Blowpipe,
                "Shade",
                "Start with a knife, a blowpipe, smoke and Soft Soles: --kit shade",
            ),
            Self::Reaver => (
                Weapon::Maul,
                "Reaver",
                "Start with a maul, a scattergun, firebombs and Frenzy: --kit reaver",
            ),
            Self::Graft => {
                (Weapon::Pike, "Graft", "Start with a pike, a bow, pheromones and Brood Pouch: --kit graft")
            }
        };
        Card { look: weapon.arm().look().into(), title: title.into(), text: text.into() }
    }
}

/// A name that is no kit's.
#[derive(Clone, Debug, thiserror::Error)]
#[error("there is no kit {0:?}: choose from {names}", names = StartingKit::ALL.map(StartingKit::name).join(", "))]
pub struct UnknownKit(String);

impl FromStr for StartingKit {
    type Err = UnknownKit;

    fn from_str(name: &str) -> Result<Self, UnknownKit> {
        let kit = Self::ALL.into_iter().find(|kit| kit.name().eq_ignore_ascii_case(name));
        kit.ok_or_else(|| UnknownKit(name.to_owned()))
    }
}
