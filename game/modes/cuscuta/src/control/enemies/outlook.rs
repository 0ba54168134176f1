//! What every enemy goes by, worked out once for all of them.

use tandem_core::{Difficulty, PlayerId, Random, Ticks};

use crate::actors::{Actors, Boss, Bulk, Corpse, Enemy, Players};
use crate::combat::Combat;
use crate::difficulty::pressure;
use crate::hazards::Hazards;
use crate::layout::{Floor, Terrain};
use crate::stealth::Exposure;

/// Room for as many as any difficulty lets attack two players.
const USUAL_ATTACKERS: usize = 8;

pub(super) struct Outlook<'a> {
    pub(super) now: Ticks,
    pub(super) difficulty: Difficulty,
    pub(super) floor: &'a Floor,
    pub(super) terrain: &'a Terrain,
    pub(super) hazards: &'a Hazards,
    pub(super) corpses: &'a [Corpse],
    /// Only for blowing their cover, which changes nothing else here.
    pub(super) players: &'a mut Players,
    pub(super) random: &'a mut Random,
    pub(super) exposure: Exposure<'a>,
    pub(super) boss: Option<Bulk>,
    /// Whether few enough are attacking each player for one more to join in.
    pub(super) has_opening: [bool; 2],
}

impl<'a> Outlook<'a> {
    /// It comes with the enemies, which it leaves free to be changed.
    #[inline(never)]
    pub(super) fn of(combat: &'a mut Combat, attackers: &Attackers) -> (&'a mut [Enemy], Self) {
        let Combat { now, difficulty, floor, terrain, actors, boss, hazards, random, .. } = combat;
        let (now, difficulty, Actors { enemies, players, corpses, .. }) = (*now, *difficulty, actors);
        // The boss, while it is awake, is always one of the attackers.
        let bosses = boss.iter().filter(|boss| boss.is_awake()).count();
        let most = usize::from(pressure(difficulty).most_attackers);
        let has_opening = PlayerId::BOTH.map(|seat| attackers.count(enemies, seat) + bosses < most);
        let (exposure, boss) =
            (Exposure::of(now, floor, terrain, hazards, players), boss.as_ref().and_then(Boss::bulk));
        (
            enemies,
            Self {
                now,
                difficulty,
                floor,
                terrain,
                hazards,
                corpses,
                players,
                random,
                exposure,
                boss,
                has_opening,
            },
        )
    }
}

/// The places of those who have been attacking in this tick, so that a crowd need not count itself to take turns.
pub(super) struct Attackers(Vec<usize>);

impl Attackers {
    pub(super) fn among(enemies: &[Enemy]) -> Self {
        let mut places = Vec::with_capacity(USUAL_ATTACKERS);
        places.extend((0..enemies.len()).filter(|&index| enemies[index].victim().is_some()));
        Self(places)
    }

    pub(super) fn add(&mut self, index: usize) {
        if !self.0.contains(&index) {
            self.0.push(index);
        }
    }

    fn count(&self, enemies: &[Enemy], victim: PlayerId) -> usize {
        self.0.iter().filter(|&&index| enemies[index].victim() == Some(victim)).count()
    }
}
