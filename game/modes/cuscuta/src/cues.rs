//! The moments that are seen and heard once, and the ids that say whom they happened to.

use tandem_core::geometry::{Angle, Vector};
use tandem_core::scene::{Percent, SpriteId, Threat, ThreatShape};
use tandem_core::{Ticks, cue_kinds};
use xxhash_rust::xxh3::xxh3_64_with_seed;

cue_kinds! {
    Noise "noise"  Step "step"  Splash "splash"  Roll "roll"
    Swing "swing"  Stab "stab"  BowDraw "bow_draw"  BowShot "bow_shot"  Gunshot "gunshot"  Empty "empty"
    Ricochet "ricochet"  EnemyHit "enemy_hit"  EnemyDied "enemy_died"  Takedown "takedown"
    PlayerHit "player_hit"  PlayerDowned "player_downed"  Revived "revived"
    Pickup "pickup"  Healed "healed"  Buffed "buffed"  Throw "throw"  DecoyRing "decoy_ring"
    Suspicious "suspicious"  Spotted "spotted"  Call "call"  LostInterest "lost_interest"
    WindUp "wind_up"  Strike "strike"  Flare "flare"  Slam "slam"  Spit "spit"  VineBurst "vine_burst"
    PodSwell "pod_swell"  Hatch "hatch"  DoorOpen "door_open"  RoomGrown "room_grown"
    PlateDown "plate_down"  GateOpen "gate_open"  TapCut "tap_cut"  BossRoar "boss_roar"  BossDied "boss_died"
    Ping "ping"  CarnageUp "carnage_up"  CarnageDown "carnage_down"
    Blast "blast"  Blocked "blocked"  Thrust "thrust"  Smash "smash"  Scatter "scatter"  DartShot "dart_shot"
    SporeBurst "spore_burst"  Cough "cough"  SmokeBurst "smoke_burst"  Ignite "ignite"  Sizzle "sizzle"
    AcidSplash "acid_splash"  Dazzle "dazzle"  Maddened "maddened"  Dazed "dazed"  LampBroken "lamp_broken"
    Alarm "alarm"  Hide "hide"  BodyGone "body_gone"  Scream "scream"  Charge "charge"  Raised "raised"
    Burrow "burrow"  Ambush "ambush"  Mutated "mutated"  KnotBurnt "knot_burnt"
    Descend "descend"  Arrive "arrive"  Howl "howl"  Rest "rest"
    Shroud "shroud"  Mend "mend"  Shield "shield"  ShieldHit "shield_hit"  Feint "feint"
    TwinTakedown "twin_takedown"  HandOver "hand_over"
    DungeonEyes "dungeon_eyes"  DungeonEven "dungeon_even"  DungeonThorns "dungeon_thorns"
}

/// Who a cue comes from, where they are and which way they face.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Spot {
    pub(crate) id: SpriteId,
    pub(crate) position: Vector,
    pub(crate) facing: Angle,
}

impl Spot {
    /// For something that faces no way in particular.
    pub(crate) fn at(id: SpriteId, position: Vector) -> Self {
        Self { id, position, facing: Angle::default() }
    }

    pub(crate) fn turned(self, facing: Angle) -> Self {
        Self { facing, ..self }
    }

    /// An attack from here that lands now.
    pub(crate) fn threat(self, shape: ThreatShape) -> Threat {
        Threat { position: self.position, facing: self.facing, shape, progress: Percent(100) }
    }
}

/// What a thing is to the player, enemy or room that it comes from.
#[derive(Clone, Copy)]
pub(crate) enum Part {
    Boss,
    Thrown,
    Door,
    Gate,
    Ghost,
    Guard,
    Hatchling,
    Eruption,
    Fixture,
    Loot,
    Missile,
    Ping,
    Plate,
    Pod,
    Room,
    Tap,
    Blast,
    Den,
    Offer,
    Patch,
    Pedestal,
    Stairs,
}

impl Part {
    /// The id of the `index`th such thing that `parent` made at `tick`.
    ///
    /// Ids are hashed and not counted, so a rollback that puts a partner's arrow into the past does not
    /// renumber everything made since.
    pub(crate) fn born(self, parent: SpriteId, tick: Ticks, index: usize) -> SpriteId {
        let key = [parent.0, tick.0, index as u32].map(u32::to_le_bytes);
        // The top bit keeps it clear of the players' ids.
        SpriteId(xxh3_64_with_seed(key.as_flattened(), self as u64) as u32 | 1 << 31)
    }

    /// The id of the `index`th such thing in a room.
    pub(crate) fn of(self, room: impl Into<SpriteId>, index: usize) -> SpriteId {
        self.born(room.into(), Ticks::ZERO, index)
    }
}
