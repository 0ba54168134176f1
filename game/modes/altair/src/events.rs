//! What the rules announce for logs, and why they may refuse an order.

use serde::{Deserialize, Serialize};
use tandem_core::{PlayerId, geometry::Tile};

use crate::{aliens::AlienKind, cues::Cues, hull::WeakSpot, towers::TowerKind};

/// All that the systems announce. No rule reads it.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Log {
    pub(crate) cues: Cues,
    /// Those of the last step.
    #[serde(skip)]
    pub(crate) events: Vec<Event>,
}

#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    WaveStarted { wave: u16, alien: AlienKind, count: u32 },
    Rushed { player: PlayerId, bonus: u32 },
    TowerBuilt { player: PlayerId, tile: Tile, kind: TowerKind },
    TowerMoved { player: PlayerId, tile: Tile, kind: TowerKind },
    TowerUpgraded { player: PlayerId, tile: Tile, kind: TowerKind },
    TowerScrapped { player: PlayerId, tile: Tile, kind: TowerKind, refund: u32 },
    OrderRefused { player: PlayerId, reason: Refusal },
    AbilityUsed { player: PlayerId, tile: Tile, aliens: u32, is_combo: bool },
    SpotBitten { spot: WeakSpot, alien: AlienKind, life: u32 },
}

/// Why an order is refused, in the words that the player is shown.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, thiserror::Error)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Refusal {
    #[error("Towers need bare deck")]
    NotDeck,
    #[error("A grating will not bear a tower")]
    Grating,
    #[error("That tile is taken")]
    Taken,
    #[error("An alien is standing there")]
    OnAnAlien,
    #[error("That would seal off the {}", .0.name())]
    Seals(WeakSpot),
    #[error("That would wall an alien in")]
    TrapsAnAlien,
    #[error("No crew is free")]
    NoCrew,
    #[error("That takes {0} more scrap")]
    ShortOfScrap(u32),
    #[error("No tower stands there")]
    NoTower,
    #[error("A crew is working on it")]
    Busy,
    #[error("It took the other branch")]
    OtherBranch,
    #[error("It is fully upgraded")]
    FullyUpgraded,
    #[error("There is no work to cancel")]
    NothingToCancel,
    #[error("There is no countdown to skip")]
    NoCountdown,
    #[error("It is still recharging")]
    Recharging,
    #[error("No alien is within its reach")]
    NoAlienInReach,
    #[error("Your partner got there first")]
    PartnerFirst,
    #[error("The waves wait until this lesson is done")]
    LessonFirst,
    #[error("It is about to be scrapped")]
    BeingScrapped,
    #[error("There is nothing to undo")]
    NothingToUndo,
    #[error("That is planned already")]
    AlreadyPlanned,
    #[error("No more can be planned")]
    TooManyPlans,
    #[error("One each, until the last lesson")]
    OneEach,
}
