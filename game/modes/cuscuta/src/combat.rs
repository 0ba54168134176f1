//! Attacks, and all that a blow or a hazard leads to.

mod abilities;
mod afflictions;
mod aim;
mod areas;
mod attacks;
mod bosses;
mod fixtures;
mod gadgets;
mod hits;
mod missiles;
mod mutations;
mod pods;
mod quiet_kills;
mod rescue;
mod takedowns;
mod wounds;

use tandem_core::{Difficulty, Party, Random, Ticks, snapshot::Shared};

#[cfg(test)]
pub(crate) use self::afflictions::daze;
use crate::actors::{Actors, Boss};
use crate::dungeon::{Door, Teamwork};
use crate::hazards::Hazards;
use crate::items::Pickups;
use crate::journal::Journal;
use crate::layout::{Floor, Terrain};
use crate::stealth::{Alarm, Sight, Stealth};
pub(crate) use aim::{AIM, AimTuning};
pub(crate) use bosses::rouse;
pub(crate) use fixtures::drink_from;
pub(crate) use gadgets::{drink_potion, take_serum};
pub(crate) use pods::{force_pod, swell_fresh_pod};
pub(crate) use rescue::{bring_back, check_lost_players, down, raise, revive};
pub(crate) use takedowns::start_takedown;
pub(crate) use wounds::{Death, dispose_of, raise_body};

/// What a blow may touch.
///
/// One kill drops loot, swells a pod, moves a bar and is heard, all before the next blow lands, so whatever can
/// deal one needs all of this. Whatever cannot takes only the parts that it uses.
pub(crate) struct Combat<'a> {
    pub(crate) now: Ticks,
    pub(crate) party: Party,
    pub(crate) difficulty: Difficulty,
    pub(crate) is_leaving: bool,
    pub(crate) is_tutorial: bool,
    pub(crate) floor: &'a Floor,
    pub(crate) doors: &'a [Door],
    pub(crate) teamwork: Option<&'a Teamwork>,
    pub(crate) terrain: &'a mut Shared<Terrain>,
    pub(crate) actors: &'a mut Actors,
    pub(crate) boss: &'a mut Option<Boss>,
    pub(crate) pickups: &'a mut Pickups,
    pub(crate) hazards: &'a mut Hazards,
    pub(crate) alarm: &'a mut Alarm,
    pub(crate) random: &'a mut Random,
    pub(crate) journal: &'a mut Journal,
}

impl Combat<'_> {
    pub(crate) fn stealth(&mut self) -> Stealth<'_> {
        let Self { now, difficulty, floor, terrain, hazards, alarm, actors, boss, journal, .. } = self;
        Stealth { now: *now, difficulty: *difficulty, floor, terrain, hazards, alarm, actors, boss, journal }
    }

    pub(crate) fn sight(&self) -> Sight<'_> {
        let Self { now, floor, terrain, actors, hazards, .. } = self;
        Sight { now: *now, floor, terrain, actors, hazards }
    }
}
