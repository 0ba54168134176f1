//! What a player can start a run with.

use tandem_core::{Answer, AskedOf, Question, scene::Card, tables};

use super::{Gadget, Mutation, Stock, Weapon};
use crate::tuning::table;

table!(KITS: KitsTuning = kits {
    standard: Outfit,
    shade: Outfit,
    reaver: Outfit,
    graft: Outfit,
});

tables!(Outfit {
    weapons: Vec<Weapon>,
    gadget: Gadget,
    stock: Stock,
    mutations: Vec<Mutation>,
});

pub(crate) const KIT_QUESTION: Question = Question {
    name: "kit",
    title: "Kit",
    asked_of: AskedOf::EachSeat,
    defaults: [0; 2],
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

/// The answers to [`KIT_QUESTION`], in its order.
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
        &KIT_QUESTION.answers[self as usize]
    }

    pub(crate) fn outfit(self) -> &'static Outfit {
        let KitsTuning { standard, shade, reaver, graft } = &*KITS;
        [standard, shade, reaver, graft][self as usize]
    }

    pub(crate) fn card(self) -> Card {
        let weapon = [Weapon::Sword, Weapon::Blowpipe, Weapon::Maul, Weapon::Pike][self as usize];
        let &Answer { title, text, .. } = self.answer();
        Card { look: weapon.look().into(), title: title.into(), text: text.into() }
    }
}
