//! What a saved run keeps: what each player carried down the stairs, and how they had played until then.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    belt::{Belt, Stock, Supply},
    carnage::Carnage,
    descent::Passage,
    gadgets::Gadget,
    kit::Kit,
    mutations::Mutation,
    record::Count,
    tuning,
    weapons::Weapon,
};
use crate::{Party, PlayerId};

const SUPPLIES: [(Supply, &str); 6] = [
    (Supply::Arrows, "arrows"),
    (Supply::Bullets, "bullets"),
    (Supply::Darts, "darts"),
    (Supply::Potions, "potions"),
    (Supply::Serums, "serums"),
    (Supply::Gadgets, "gadgets"),
];

/// A run on arriving at a floor.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Progress {
    player: SavedPlayer,
    partner: Option<SavedPlayer>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
struct SavedPlayer {
    weapons: Vec<Weapon>,
    gadget: Gadget,
    supplies: BTreeMap<String, u8>,
    mutations: Vec<Mutation>,
    half_hearts: u8,
    hearts_paid: u8,
    carnage: Carnage,
    lone_revives: u8,
    counts: BTreeMap<String, u16>,
}

impl Progress {
    pub(crate) fn mirrored(&self) -> Self {
        let partner = self.partner.as_ref().map(|_| self.player.clone());
        Self { player: self.of(PlayerId::Two).clone(), partner }
    }

    /// Whoever joins a run that was played alone starts as well equipped as its player.
    fn of(&self, seat: PlayerId) -> &SavedPlayer {
        self.partner.as_ref().filter(|_| seat == PlayerId::Two).unwrap_or(&self.player)
    }

    /// Every amount is held to today's limits, which may be lower than when it was saved.
    pub(super) fn kit(&self, seat: PlayerId, party: Party) -> Kit {
        let saved = self.of(seat);
        let mut belt =
            Belt::new(&[*saved.weapons.first().unwrap_or(&Weapon::Knife)], saved.gadget, Stock::default());
        for &weapon in &saved.weapons {
            belt.hang(weapon);
        }
        for (supply, name) in SUPPLIES {
            belt.add(supply, saved.supplies.get(name).copied().unwrap_or(0));
        }
        // Only a lone player has any, so one who has just lost a partner has used none.
        let unused = if self.partner.is_some() { u8::MAX } else { saved.lone_revives };
        Kit {
            belt,
            mutations: saved.mutations.iter().copied().collect(),
            health: saved.half_hearts.max(1),
            hearts_paid: saved.hearts_paid,
            carnage: saved.carnage,
            lone_revives: if party == Party::Solo { unused.min(tuning().rescue.lone_revives) } else { 0 },
        }
    }
}

impl Cuscuta {
    pub(super) fn progress_on_arrival(&self, seat: PlayerId) -> Option<Progress> {
        (self.passage == Passage::Arrived(self.tick)).then(|| Progress {
            player: self.save(seat),
            partner: self.players.partner_of(seat).map(|partner| self.save(partner.seat)),
        })
    }

    fn save(&self, seat: PlayerId) -> SavedPlayer {
        let Kit { belt, mutations, health, hearts_paid, carnage, lone_revives } = self.players[seat].kit();
        let counted = |count| self.record.count(seat, count).try_into().unwrap_or(u16::MAX);
        SavedPlayer {
            weapons: belt.weapons().collect(),
            gadget: belt.gadget,
            supplies: SUPPLIES.map(|(supply, name)| (name.to_owned(), belt.count(supply))).into(),
            mutations: mutations.iter().collect(),
            half_hearts: health,
            hearts_paid,
            carnage,
            lone_revives,
            counts: Count::ALL.map(|(count, name, _)| (name.to_owned(), counted(count))).into(),
        }
    }

    /// Restores what the kits do not hold. The counts decide the reward, which is for the whole run.
    pub(super) fn resume(&mut self, progress: &Progress) {
        for &seat in self.party.seats() {
            self.players[seat].health = self.players[seat].health.min(self.players[seat].full_health());
        }
        for (&seat, saved) in
            self.party.seats().iter().zip([Some(&progress.player), progress.partner.as_ref()])
        {
            for (count, name, _) in Count::ALL {
                let amount = saved.and_then(|saved| saved.counts.get(name)).copied().unwrap_or(0);
                self.count_up(seat, count, amount.into());
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    /// A name that is not found counts as none, so a renaming would rob old saves without a word.
    #[test]
    fn the_names_that_saves_have_for_supplies_and_counts_are_still_read() {
        let known = [&SUPPLIES.map(|(_, name)| name)[..], &Count::ALL.map(|(_, name, _)| name)].concat();
        let stored = "arrows bullets darts potions serums gadgets loud_kills silent_kills times_spotted \
            unseen_crossings half_hearts_lost times_downed revivals escapes rooms_crossed half_hearts_lost_in_arenas";
        assert_eq!(stored.split(' ').find(|name| !known.contains(name)), None);
    }
}
