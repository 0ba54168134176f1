//! The codex: what it says of each thing, and when that has been met.

use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::Card;
use tandem_core::{Chapter, Ticks};

use crate::actors::Culprit;
use crate::items::Item;
use crate::journal::Specimen;
use crate::state::Cuscuta;

/// Often enough that nothing comes into view and is gone between two looks, and too seldom to cost a rollback much.
const LOOK_EVERY: Ticks = Ticks(30);
/// Well inside the screen.
const FOE_MET_WITHIN: Distance = Distance::tiles(10);
const ITEM_MET_WITHIN: Distance = Distance::tiles(3);

pub(crate) fn chapters() -> Vec<Chapter> {
    let mut chapters = Vec::<Chapter>::new();
    for specimen in Specimen::all() {
        let (chapter, (title, text)) = match specimen {
            Specimen::Enemy(kind) => ("Enemies", (kind.name(), kind.def().advice())),
            Specimen::Boss(kind) => ("Bosses", (kind.name(), kind.advice())),
            Specimen::Weapon(weapon) => ("Weapons", weapon.def().text()),
            Specimen::Gadget(gadget) => ("Gadgets", gadget.text()),
            Specimen::Mutation(mutation) => ("Mutations", mutation.text()),
        };
        let entry = Card { look: specimen.look().into(), title: title.into(), text: text.into() };
        match chapters.last_mut().filter(|last| last.title == chapter) {
            Some(last) => last.entries.push(entry),
            None => chapters.push(Chapter { title: chapter, entries: vec![entry] }),
        }
    }
    chapters
}

impl Cuscuta {
    /// Adds to the record whatever either player carries, or has come near and can make out.
    pub(crate) fn note_what_is_met(&mut self) {
        if !self.run.tick.0.is_multiple_of(LOOK_EVERY.0) {
            return;
        }
        let (before, sight) = (self.journal.record.met, self.sight());
        let mut met = before;
        for player in self.actors.players.iter() {
            let is_near = |position: Vector, reach| position.is_within(reach, player.position);
            let enemies = self.actors.enemies.iter().filter(|enemy| {
                !before.contains(Specimen::Enemy(enemy.kind))
                    && is_near(enemy.position, FOE_MET_WITHIN)
                    && !enemy.is_lurking()
                    && sight.is_discernible(enemy, player)
            });
            let boss = self.boss.iter().filter(|boss| is_near(boss.position, FOE_MET_WITHIN));
            let finds = self.pickups.iter().filter(|pickup| is_near(pickup.position, ITEM_MET_WITHIN));
            met = (met.and(enemies.map(|enemy| Specimen::Enemy(enemy.kind))))
                .and(boss.map(|boss| Specimen::Boss(boss.kind)))
                .and(finds.filter_map(|pickup| specimen_of(pickup.item)))
                .and(player.belt.weapons().map(Specimen::Weapon))
                .and([Specimen::Gadget(player.belt.gadget)])
                .and(player.mutations.iter().map(Specimen::Mutation));
        }
        // It may have struck from further off.
        met = met.and(match self.journal.record.culprit {
            Some(Culprit::Enemy(kind)) => Some(Specimen::Enemy(kind)),
            Some(Culprit::Boss) => self.boss.as_ref().map(|boss| Specimen::Boss(boss.kind)),
            _ => None,
        });
        if met != before {
            self.journal.record.edit(|record| record.met = met);
        }
    }
}

fn specimen_of(item: Item) -> Option<Specimen> {
    match item {
        Item::Weapon(weapon) => Some(Specimen::Weapon(weapon)),
        Item::Gadget(gadget) => Some(Specimen::Gadget(gadget)),
        Item::Mutation(mutation) => Some(Specimen::Mutation(mutation)),
        _ => None,
    }
}
