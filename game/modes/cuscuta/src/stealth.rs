//! Who sees and hears whom, and what comes of being noticed.

mod alerts;
mod light;
mod noise;
mod sight;

use serde::{Deserialize, Serialize};
use tandem_core::{Difficulty, Ticks};

use crate::actors::{Actors, Boss, CARNAGE, Player};
use crate::cues::CueKind;
use crate::hazards::Hazards;
use crate::journal::{Count, Journal};
use crate::layout::{Floor, Terrain};
pub(crate) use light::{LIGHT, LightTuning};
pub(crate) use noise::{NOISE, NoiseTuning};
pub(crate) use sight::{Exposure, is_hidden};

/// What decides who can see whom. It changes nothing.
#[derive(Clone, Copy)]
pub(crate) struct Sight<'a> {
    pub(crate) now: Ticks,
    pub(crate) floor: &'a Floor,
    pub(crate) terrain: &'a Terrain,
    pub(crate) actors: &'a Actors,
    pub(crate) hazards: &'a Hazards,
}

/// What a sighting or a noise may touch: what the actors know, and the players' bars.
pub(crate) struct Stealth<'a> {
    pub(crate) now: Ticks,
    pub(crate) difficulty: Difficulty,
    pub(crate) floor: &'a Floor,
    pub(crate) terrain: &'a Terrain,
    pub(crate) hazards: &'a Hazards,
    pub(crate) alarm: &'a Alarm,
    pub(crate) actors: &'a mut Actors,
    pub(crate) boss: &'a mut Option<Boss>,
    pub(crate) journal: &'a mut Journal,
}

impl Stealth<'_> {
    pub(crate) fn sight(&self) -> Sight<'_> {
        let Self { now, floor, terrain, hazards, .. } = *self;
        Sight { now, floor, terrain, actors: self.actors, hazards }
    }
}

#[derive(Clone, Copy, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Alarm {
    pub(crate) until: Ticks,
}

impl Alarm {
    /// While the alarm lasts every enemy on the floor is wary, even in rooms that grow meanwhile.
    pub(crate) fn is_raised(&self, now: Ticks) -> bool {
        now < self.until
    }
}

/// Something that moves a player's bar.
#[derive(Clone, Copy, Debug)]
pub(crate) enum Deed {
    LoudKill,
    /// A loud kill in an arena.
    BroodKill,
    Spotted,
    SilentKill,
    UnseenCrossing,
    TwinTakedown,
}

pub(crate) fn credit(journal: &mut Journal, player: &mut Player, deed: Deed) {
    let (change, count) = match deed {
        Deed::LoudKill => (CARNAGE.loud_kill_bar, Count::LoudKills),
        Deed::BroodKill => (CARNAGE.brood_kill_bar, Count::LoudKills),
        Deed::Spotted => (CARNAGE.spotted_bar, Count::TimesSpotted),
        Deed::SilentKill => (CARNAGE.silent_kill_bar, Count::SilentKills),
        Deed::UnseenCrossing => (CARNAGE.unseen_crossing_bar, Count::UnseenCrossings),
        Deed::TwinTakedown => (CARNAGE.twin_takedown_bar, Count::TwinTakedowns),
    };
    journal.count_up(player.seat, count, 1);
    move_bar(journal, player, change);
}

pub(crate) fn move_bar(journal: &mut Journal, player: &mut Player, change: i32) {
    let before = player.carnage;
    let after = before.moved(change);
    player.carnage = after;
    if after != before {
        journal.cue(if after > before { CueKind::CarnageUp } else { CueKind::CarnageDown }, player.spot());
    }
}
