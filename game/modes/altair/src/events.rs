//! What the rules announce: events for logs, and cues for eyes and ears.

use serde::Serialize;

use super::{
    Altair,
    aliens::{AlienId, AlienKind},
    hull::WeakSpot,
    orders::Refusal,
    tile_set::{SLOTS, slot},
    towers::TowerKind,
};
use tandem_core::{
    PlayerId, cue_kinds,
    geometry::{Angle, Distance, Tile, Vector},
    scene::{Cue, SpriteId},
};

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
    AbilityUsed { player: PlayerId, tile: Tile, aliens: u32 },
    SpotBitten { spot: WeakSpot, alien: AlienKind, life: u32 },
}

cue_kinds! {
    LaserShot "laser_shot"
    RailgunShot "railgun_shot"
    MortarShot "mortar_shot"
    ShellBurst "shell_burst"
    LaserTurn "laser_turn"
    RailgunTurn "railgun_turn"
    MortarTurn "mortar_turn"
    BuildStart "build_start"
    TowerBuilt "tower_built"
    MoveStart "move_start"
    TowerMoved "tower_moved"
    UpgradeStart "upgrade_start"
    TowerUpgraded "tower_upgraded"
    WorkCancelled "work_cancelled"
    TowerScrapped "tower_scrapped"
    Select "select"
    PickUp "pick_up"
    Refused "refused"
    Ping "ping"
    Overload "overload"
    Clamp "clamp"
    AbilityReady "ability_ready"
    WaveStart "wave_start"
    Rush "rush"
    AlienLanded "alien_landed"
    AlienDied "alien_died"
    AlienSplit "alien_split"
    AlienLeap "alien_leap"
    SpotBitten "spot_bitten"
    SpotWrecked "spot_wrecked"
    BossLanded "boss_landed"
    BossShriek "boss_shriek"
    BossDied "boss_died"
}

/// Whatever has a sprite. All but aliens are known by their place, so a rollback cannot renumber them.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Cursor(PlayerId),
    Ping(PlayerId),
    Landing,
    Selection,
    Ghost,
    Spot(WeakSpot),
    Crew(Tile),
    Site(Tile),
    Mount(Tile),
    Turret(Tile),
    /// The one shell in the air from the mortar on this tile.
    Shell(Tile),
    Alien(AlienId),
}

impl From<Source> for SpriteId {
    fn from(source: Source) -> Self {
        let on = |layer: usize, tile| (layer * SLOTS + slot(tile).unwrap_or(0)) as u32;
        Self(match source {
            Source::Cursor(player) => return player.into(),
            Source::Ping(player) => 2 + player as u32,
            Source::Landing => 4,
            Source::Selection => 5,
            Source::Ghost => 6,
            Source::Spot(spot) => 7 + spot as u32,
            Source::Crew(tile) => on(1, tile),
            Source::Site(tile) => on(2, tile),
            Source::Mount(tile) => on(3, tile),
            Source::Turret(tile) => on(4, tile),
            Source::Shell(tile) => on(5, tile),
            Source::Alien(id) => id.0.wrapping_add(6 * SLOTS as u32),
        })
    }
}

impl Altair {
    pub(crate) fn shaped_cue(
        &mut self,
        kind: CueKind,
        source: Source,
        position: Vector,
        direction: Angle,
        radius: Distance,
    ) {
        self.cues.push(Cue { tick: self.frame, kind, source: source.into(), position, direction, radius });
    }

    pub(crate) fn cue(&mut self, kind: CueKind, source: Source, position: Vector) {
        self.shaped_cue(kind, source, position, Angle::default(), Distance::ZERO);
    }

    pub(crate) fn cue_at(&mut self, kind: CueKind, source: Source, tile: Tile) {
        self.cue(kind, source, tile.centre());
    }
}
