//! What a saved run keeps: what each player carried down the stairs, and how they had played until then.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};
use tandem_core::{Party, PlayerId, Samples, Ticks};

use crate::actors::{Actors, Carnage, Kit, RESCUE};
use crate::items::{Belt, Gadget, Mutation, Stock, Supply, Weapon};
use crate::journal::{Count, Journal, Met, Record};
use crate::layout::Level;
use crate::run::Run;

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
    /// Whether present or not, once the run has had one.
    partner: Option<SavedPlayer>,
    #[serde(default)]
    lone_revives_used: u8,
    #[serde(default)]
    history: History,
}

/// What the result tells of the floors above.
#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
struct History {
    played: Ticks,
    /// When each floor after the first was reached.
    arrivals: Vec<Ticks>,
    /// The player's and the partner's.
    bars: Samples<[Carnage; 2]>,
    bosses_killed: u16,
    /// With the shared bar in its lowest, middle and highest third.
    rooms_grown: [u16; 3],
    /// The looks of what the codex has come across.
    met: Vec<String>,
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

impl tandem_core::Progress for Progress {
    fn mirrored(&self) -> Self {
        let mut mirrored = self.clone();
        if let Some(partner) = &mut mirrored.partner {
            std::mem::swap(&mut mirrored.player, partner);
            mirrored.history.bars = self.history.bars.map(|[own, other]| [other, own]);
        }
        mirrored
    }

    fn place(&self, level: u32) -> String {
        format!("Floor {level}")
    }
}

impl Progress {
    /// Gives a run that was played alone the partner who has joined it, and who has done nothing yet.
    pub(crate) fn admit_partner(&mut self) {
        let counts = Count::ALL.map(|(_, name, _)| (name.to_owned(), 0)).into();
        self.partner.get_or_insert_with(|| SavedPlayer { counts, ..self.player.clone() });
    }

    /// Whoever joins a run that was played alone starts as well equipped as its player.
    fn of(&self, seat: PlayerId) -> &SavedPlayer {
        self.partner.as_ref().filter(|_| seat == PlayerId::Two).unwrap_or(&self.player)
    }

    /// Every amount is held to today's limits, which may be lower than when it was saved.
    pub(crate) fn kit(&self, seat: PlayerId) -> Kit {
        let saved = self.of(seat);
        let mut belt =
            Belt::new(&[*saved.weapons.first().unwrap_or(&Weapon::Knife)], saved.gadget, Stock::default());
        for &weapon in &saved.weapons {
            belt.hang(weapon);
        }
        for (supply, name) in SUPPLIES {
            belt.add(supply, saved.supplies.get(name).copied().unwrap_or(0));
        }
        let (mutations, health) = (saved.mutations.iter().copied().collect(), saved.half_hearts.max(1));
        Kit { belt, mutations, health, hearts_paid: saved.hearts_paid, carnage: saved.carnage }
    }

    /// Restores what the kits do not hold. The counts decide the reward, which is for the whole run.
    pub(crate) fn resume(&self, level: Level, run: &mut Run, actors: &mut Actors, journal: &mut Journal) {
        for (seat, saved) in PlayerId::BOTH.into_iter().zip([Some(&self.player), self.partner.as_ref()]) {
            actors.players[seat].health = actors.players[seat].health.min(actors.players[seat].full_health());
            for (count, name, _) in Count::ALL {
                let amount = saved.and_then(|saved| saved.counts.get(name)).copied().unwrap_or(0);
                journal.count_up(seat, count, amount.into());
            }
        }
        let (history, floors_above) = (&self.history, level.number() - 1);
        run.tick = history.played.min(Ticks::MOST_RESUMED);
        journal.begin_tick(run.tick);
        journal.record.edit(|record| {
            record.arrivals = history.arrivals.iter().copied().take(floors_above.into()).collect();
            record.bars = history.bars.map(|bars| bars);
            record.bosses_killed = history.bosses_killed.into();
            record.rooms_grown = history.rooms_grown.map(u32::from);
            record.met = Met::named(&history.met);
        });
        actors.partner_left = (run.party == Party::Solo && self.partner.is_some()).then_some(run.tick);
        // The first release stored only how many were left, and that only for a lone player.
        let left = if self.partner.is_some() { u8::MAX } else { self.player.lone_revives };
        actors.lone_revives_used = self.lone_revives_used.max(RESCUE.lone_revives.saturating_sub(left));
    }
}

/// The run as it stands, which is kept for a checkpoint at any time on this floor.
pub(crate) fn checkpoint(now: Ticks, actors: &Actors, record: &Record) -> Progress {
    Progress {
        player: save(actors, record, PlayerId::One),
        partner: actors.has_had_partner().then(|| save(actors, record, PlayerId::Two)),
        lone_revives_used: actors.lone_revives_used,
        history: History {
            played: now,
            arrivals: record.arrivals.clone(),
            bars: record.bars.clone(),
            bosses_killed: saturated(record.bosses_killed),
            rooms_grown: record.rooms_grown.map(saturated),
            met: record.met.looks().map(str::to_owned).collect(),
        },
    }
}

fn save(actors: &Actors, record: &Record, seat: PlayerId) -> SavedPlayer {
    let Kit { belt, mutations, health, hearts_paid, carnage } = actors.players[seat].kit();
    let counted = |count| saturated(record.count(seat, count));
    SavedPlayer {
        weapons: belt.weapons().collect(),
        gadget: belt.gadget,
        supplies: SUPPLIES.map(|(supply, name)| (name.to_owned(), belt.count(supply))).into(),
        mutations: mutations.iter().collect(),
        half_hearts: health,
        hearts_paid,
        carnage,
        lone_revives: actors.lone_revives_left(),
        counts: Count::ALL.map(|(count, name, _)| (name.to_owned(), counted(count))).into(),
    }
}

fn saturated(count: u32) -> u16 {
    count.try_into().unwrap_or(u16::MAX)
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
