//! What the game tells of itself: events for logs, and notices for the players.

use serde::{Deserialize, Serialize};

use super::{
    Cuscuta,
    blows::Culprit,
    carnage::{Carnage, Third},
    enemies::Kind,
    floor::{Role, RoomId},
    mutations::Mutation,
    room::Measures,
};
use tandem_core::PlayerId;

#[derive(Clone, Debug, Serialize)]
#[serde(tag = "event", rename_all = "snake_case")]
pub(crate) enum Event {
    RoomGenerated {
        room: RoomId,
        role: Role,
        #[serde(flatten)]
        measures: Measures,
        bars: Vec<Carnage>,
    },
    RoomCrossedUnseen {
        player: PlayerId,
        room: RoomId,
    },
    PodHatched {
        enemy: Kind,
        shared: Carnage,
    },
    PlayerSpotted {
        player: PlayerId,
        by: Culprit,
    },
    EnemyKilled {
        player: PlayerId,
        enemy: Kind,
        silent: bool,
    },
    PlayerHit {
        player: PlayerId,
        by: Culprit,
        half_hearts: u8,
    },
    PlayerDowned {
        player: PlayerId,
        by: Culprit,
    },
    PlayerRevived {
        player: PlayerId,
    },
    TeamworkDone,
    TapCut {
        player: PlayerId,
        unseen: bool,
    },
    BossPhase {
        phase: u8,
    },
    BossAmbushed {
        player: PlayerId,
    },
    BossKilled,
    FloorReached {
        floor: u8,
    },
    MutationTaken {
        player: PlayerId,
        mutation: Mutation,
    },
    PlayerEscaped {
        player: PlayerId,
    },
    AlarmRung,
    RestGranted,
    HunterSent,
    DungeonStirred {
        third: Third,
    },
}

/// A line of news. Its words are the HUD's business.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub(crate) enum Notice {
    Grown(RoomId),
    CrossedUnseen(PlayerId),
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
    Caught,
}

impl Cuscuta {
    pub(crate) fn announce(&mut self, notice: Notice) {
        self.notice = Some((notice, self.tick));
    }
}
