//! What the game tells of itself: events for logs, and notices for the players.

use serde::{Deserialize, Serialize};
use tandem_core::PlayerId;

use crate::actors::{Carnage, Culprit, EnemyKind, PlayerRole, Third};
use crate::dungeon::Measures;
use crate::items::{Item, Mutation};
use crate::layout::{Role, RoomId};

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    RoomGenerated(GrownRoom),
    RoomCrossedUnseen { player: PlayerId, room: RoomId },
    PodHatched { enemy: EnemyKind, shared: Carnage },
    PlayerSpotted { player: PlayerId, by: Culprit },
    EnemyKilled { player: PlayerId, enemy: EnemyKind, silent: bool },
    PlayerHit { player: PlayerId, by: Culprit, half_hearts: u8 },
    PlayerDowned { player: PlayerId, by: Culprit },
    PlayerRevived { player: PlayerId },
    TeamworkDone,
    TapCut { player: PlayerId, unseen: bool },
    BossPhase { phase: u8 },
    BossAmbushed { player: PlayerId },
    BossKilled,
    FloorReached { floor: u8 },
    MutationTaken { player: PlayerId, mutation: Mutation },
    PlayerEscaped { player: PlayerId },
    TwinTakedown,
    AbilityUsed { player: PlayerId, role: PlayerRole },
    HandedOver { player: PlayerId, item: Item },
    AlarmRung,
    RestGranted,
    HunterSent,
    DungeonStirred { third: Third },
}

#[derive(Clone, Debug, Serialize)]
pub(crate) struct GrownRoom {
    pub(crate) room: RoomId,
    pub(crate) role: Role,
    #[serde(flatten)]
    pub(crate) measures: Measures,
    pub(crate) bars: Vec<Carnage>,
}

/// A message for the players. Its words are the HUD's business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Notice {
    Grown(RoomId),
    CrossedUnseen(PlayerId),
    TwinTakedown,
    BodyFound,
    Downed(PlayerId),
    Returned(PlayerId),
    Unsealed,
    BossWoke,
    BossBlinded,
    BossClosed,
    TapCutUnseen,
    Arrived,
    Alarm,
    Rest,
    HunterComing,
    Stirred(Third),
    /// The tutorial has started a room again.
    Restarted,
}
