//! What a player starts a run with, and carries from floor to floor.

use serde::{Deserialize, Serialize};

use super::{
    belt::{Belt, Stock},
    carnage::Carnage,
    gadgets::Gadget,
    mutations::{Mutation, Mutations},
    tuning,
    weapons::Weapon,
};
use tandem_core::{Answer, AskedOf, Question, scene::Card};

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

#[derive(Debug, Serialize, Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tuning {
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

pub(crate) const QUESTION: Question = Question {
    name: "kit",
    title: "Kit",
    asked_of: AskedOf::EachSeat,
    answers: &[
        Answer::new("standard", "Standard", "Start with a sword, a knife and decoys."),
        Answer {
            earned_by: Some("Win a run by stealth."),
            ..Answer::new("shade", "Shade", "Start with a knife, a blowpipe, smoke and Soft Soles.")
        },
        Answer {
            earned_by: Some("Win a run by slaughter."),
            ..Answer::new("reaver", "Reaver", "Start with a maul, a scattergun, firebombs and Frenzy.")
        },
        Answer {
            earned_by: Some("Win a run by a mix of stealth and slaughter."),
            ..Answer::new("graft", "Graft", "Start with a pike, a bow, pheromones and Brood Pouch.")
        },
    ],
};

/// The answers to [`QUESTION`], in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartingKit {
    Standard,
    Shade,
    Reaver,
    Graft,
}

impl StartingKit {
    pub(crate) const ALL: [Self; 4] = [Self::Standard, Self::Shade, Self::Reaver, Self::Graft];

    pub(crate) fn answer(self) -> &'static Answer {
        &QUESTION.answers[self as usize]
    }

    pub(crate) fn unpack(self) -> Kit {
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
        }
    }

    pub(crate) fn card(self) -> Card {
        let weapon = [Weapon::Sword, Weapon::Blowpipe, Weapon::Maul, Weapon::Pike][self as usize];
        let &Answer { title, text, .. } = self.answer();
        Card { look: weapon.arm().look().into(), title: title.into(), text: text.into() }
    }
}
