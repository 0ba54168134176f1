//! What a player can start a run with.

use tandem_core::{Answer, AskedOf, Goal, Question, scene::Card, tables};

use super::{Gadget, Mutation, Stock, Weapon, goals};
use crate::tuning::table;

table!(KITS: KitsTuning = kits {
    standard: Outfit,
    shade: Outfit,
    reaver: Outfit,
    graft: Outfit,
    sapper: Outfit,
    lancer: Outfit,
    gunner: Outfit,
    gardener: Outfit,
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
        Answer::new("standard", "Standard", "Start with a sword, a knife and decoys.")
            .shown_as("cuscuta/sword"),
        Answer::new("shade", "Shade", "Start with a knife, a blowpipe, smoke and Soft Soles.")
            .shown_as("cuscuta/blowpipe")
            .earned_by(Goal::Feat("Win a run by stealth.")),
        Answer::new("reaver", "Reaver", "Start with a maul, a scattergun, firebombs and Frenzy.")
            .shown_as("cuscuta/maul")
            .earned_by(Goal::Feat("Win a run by slaughter.")),
        Answer::new("graft", "Graft", "Start with a pike, a bow, pheromones and Brood Pouch.")
            .shown_as("cuscuta/pike")
            .earned_by(Goal::Feat("Win a run in a mixed style.")),
        Answer::new("sapper", "Sapper", "Start with a sword, a knife and mines.")
            .shown_as("cuscuta/mine")
            .earned_by(goals::SAPPER),
        Answer::new("lancer", "Lancer", "Start with a pike, a knife and flares.")
            .shown_as("cuscuta/flare")
            .earned_by(goals::LANCER),
        Answer::new("gunner", "Gunner", "Start with a knife, a gun and smoke bombs.")
            .shown_as("cuscuta/gun")
            .earned_by(goals::GUNNER),
        Answer::new("gardener", "Gardener", "Start with a sword, a blowpipe and firebombs.")
            .shown_as("cuscuta/firebomb")
            .earned_by(goals::GARDENER),
    ],
};

/// The answers to [`KIT_QUESTION`], in its order.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum StartingKit {
    Standard,
    Shade,
    Reaver,
    Graft,
    Sapper,
    Lancer,
    Gunner,
    Gardener,
}

impl StartingKit {
    pub(crate) const ALL: [Self; 8] = [
        Self::Standard,
        Self::Shade,
        Self::Reaver,
        Self::Graft,
        Self::Sapper,
        Self::Lancer,
        Self::Gunner,
        Self::Gardener,
    ];

    pub(crate) fn answer(self) -> &'static Answer {
        &KIT_QUESTION.answers[self as usize]
    }

    pub(crate) fn outfit(self) -> &'static Outfit {
        let KitsTuning { standard, shade, reaver, graft, sapper, lancer, gunner, gardener } = &*KITS;
        [standard, shade, reaver, graft, sapper, lancer, gunner, gardener][self as usize]
    }

    pub(crate) fn card(self) -> Card {
        let &Answer { title, text, look, .. } = self.answer();
        Card { look: look.unwrap_or_default().into(), title: title.into(), text: text.into() }
    }
}
