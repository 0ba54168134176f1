//! What the rules announce for eyes and ears, and the ids of the sprites that it comes from.

use serde::{Deserialize, Serialize, de::value};
use tandem_core::geometry::{Angle, Distance, Tile, Vector};
use tandem_core::scene::{Cue, CueLog, Name, SpriteId};
use tandem_core::{PlayerId, Ticks, cue_kinds};

use crate::hull::{AlienId, SLOTS, WeakSpot, slot};
use crate::towers::TowerKind;

cue_kinds! {
    ShellBurst "shell_burst"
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
    Cryo "cryo"
    Surge "surge"
    Combo "combo"
    RoutesSwitched "routes_switched"
    Sketch "sketch"
    PartnersTower "partners_tower"
}

/// Each kind of tower has two cues beside those, which are named after it.
///
/// A snapshot holds one number: the shots come first, then a shell's burst, the turns and all the rest.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(into = "u32", try_from = "u32")]
pub(crate) enum AnyCue {
    Shot(TowerKind),
    Turn(TowerKind),
    Other(CueKind),
}

const TOWERS: u32 = TowerKind::COUNT as u32;

impl From<AnyCue> for u32 {
    fn from(cue: AnyCue) -> Self {
        match cue {
            AnyCue::Shot(tower) => tower as u32,
            AnyCue::Other(CueKind::ShellBurst) => TOWERS,
            AnyCue::Turn(tower) => TOWERS + 1 + tower as u32,
            AnyCue::Other(kind) => 2 * TOWERS + kind as u32,
        }
    }
}

impl TryFrom<u32> for AnyCue {
    type Error = value::Error;

    fn try_from(number: u32) -> Result<Self, value::Error> {
        let tower = |first| TowerKind::ALL.get(number.checked_sub(first)? as usize).copied();
        let of_tower = tower(0).map(Self::Shot).or(tower(TOWERS + 1).map(Self::Turn));
        let other = value::U32Deserializer::new(number.saturating_sub(2 * TOWERS));
        of_tower.map_or_else(|| CueKind::deserialize(other).map(Self::Other), Ok)
    }
}

impl From<AnyCue> for Name {
    fn from(cue: AnyCue) -> Self {
        match cue {
            AnyCue::Shot(tower) => TowerKind::SHOT_CUES[tower as usize].into(),
            AnyCue::Turn(tower) => TowerKind::TURN_CUES[tower as usize].into(),
            AnyCue::Other(kind) => kind.into(),
        }
    }
}

/// Whatever has a sprite. All but aliens are known by their place, so a rollback cannot renumber them.
#[derive(Clone, Copy)]
pub(crate) enum Source {
    Cursor(PlayerId),
    Ping(PlayerId),
    Landing,
    Selection(PlayerId),
    Ghost(PlayerId),
    /// The chance of a combo, for this player.
    Opening(PlayerId),
    Spot(WeakSpot),
    Crew(Tile),
    Site(Tile),
    Mount(Tile),
    Turret(Tile),
    /// The one shell in the air from the mortar on this tile.
    Shell(Tile),
    /// A door or a landing.
    Fixture(Tile),
    /// What is said of a landing, a weak spot or a free tile.
    Sign(Tile),
    Sketch(Tile),
    Planned(Tile),
    Alien(AlienId),
}

impl From<Source> for SpriteId {
    fn from(source: Source) -> Self {
        let on = |layer: usize, tile| (layer * SLOTS + slot(tile).unwrap_or(0)) as u32;
        Self(match source {
            Source::Cursor(player) => return player.into(),
            Source::Ping(player) => 2 + player as u32,
            Source::Landing => 4,
            Source::Selection(player) => 5 + player as u32,
            Source::Spot(spot) => 7 + spot as u32,
            Source::Ghost(player) => 10 + player as u32,
            Source::Opening(player) => 12 + player as u32,
            Source::Crew(tile) => on(1, tile),
            Source::Site(tile) => on(2, tile),
            Source::Mount(tile) => on(3, tile),
            Source::Turret(tile) => on(4, tile),
            Source::Shell(tile) => on(5, tile),
            Source::Fixture(tile) => on(6, tile),
            Source::Sign(tile) => on(7, tile),
            Source::Sketch(tile) => on(8, tile),
            Source::Planned(tile) => on(9, tile),
            Source::Alien(id) => id.0.wrapping_add(10 * SLOTS as u32),
        })
    }
}

/// The recent cues.
#[derive(Clone, Debug, Default, Serialize, Deserialize)]
pub(crate) struct Cues {
    pub(crate) recent: CueLog<AnyCue>,
    /// What new ones are stamped with. Each step sets it first.
    #[serde(skip)]
    frame: Ticks,
}

impl Cues {
    pub(crate) fn begin_frame(&mut self, frame: Ticks) {
        self.frame = frame;
        self.recent.forget_old(frame);
    }

    pub(crate) fn at(&mut self, kind: CueKind, source: Source, tile: Tile) {
        self.around(kind, source, tile.centre(), Distance::ZERO);
    }

    pub(crate) fn around(&mut self, kind: CueKind, source: Source, position: Vector, radius: Distance) {
        let (kind, source, direction) = (AnyCue::Other(kind), source.into(), Angle::default());
        self.recent.push(Cue { tick: self.frame, kind, source, position, direction, radius });
    }

    pub(crate) fn at_turret(&mut self, kind: AnyCue, tile: Tile, direction: Angle) {
        let (source, position) = (Source::Turret(tile).into(), tile.centre());
        self.recent.push(Cue { tick: self.frame, kind, source, position, direction, radius: Distance::ZERO });
    }
}
