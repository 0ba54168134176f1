//! What one player can see and hear at one tick, as plain data.
//!
//! Whatever draws is given scenes, and never reads a game. Everything is called by a [`Name`] that the art
//! under `assets/` answers to, so drawing needs no knowledge of a mode.

mod cue;
mod ending;
mod overlay;
mod sprite;

use std::borrow::Cow;

use serde::{Deserialize, Serialize};

pub use cue::{Cue, CueLog};
pub use ending::{Card, Ending, Series, Statistic};
pub use overlay::{Alertness, Beam, Cone, Light, Threat, ThreatShape};
pub use sprite::{Gauge, Sprite, SpriteId};

use crate::geometry::{Grid, Vector};
use crate::{PlayerId, Remark, Ticks};

/// The stable name of a picture, a pose or a cue.
pub type Name = Cow<'static, str>;

/// A share of a whole, from 0 to 100.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord, Serialize, Deserialize)]
pub struct Percent(pub u8);

impl Percent {
    /// What share `part` is of `whole`, rounded up so that only nothing shows as empty.
    #[inline]
    pub fn of(part: u32, whole: u32) -> Self {
        Self((u64::from(part.min(whole)) * 100).div_ceil(whole.max(1).into()) as u8)
    }
}

/// What one player can see and hear at one tick.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Scene<Hud> {
    /// The rules' clock, which stands still in a pause.
    pub tick: Ticks,
    /// Whose eyes these are.
    pub viewer: PlayerId,
    /// Who is keeping the game paused. If both are, it is the viewer's partner.
    pub paused_by: Option<PlayerId>,
    /// The number that is showing in the countdown that ends a pause.
    #[serde(default)]
    pub countdown: Option<u8>,
    /// What the camera looks at.
    pub focus: Vector,
    /// The map, as far as the players know it.
    pub ground: Ground,
    /// How far the place's look leans from calm to savage.
    pub intensity: Percent,
    /// How dark the ground is where no light reaches.
    pub darkness: Percent,
    /// How far the whole picture has faded to black.
    pub fade: Percent,
    /// Everything that is not a tile, in no particular order.
    pub sprites: Vec<Sprite>,
    /// Where enemies look.
    pub cones: Vec<Cone>,
    /// Where announced attacks will land.
    pub threats: Vec<Threat>,
    /// Lines between two points.
    pub beams: Vec<Beam>,
    /// What lights the place.
    pub lights: Vec<Light>,
    /// What happened in the last few ticks.
    pub cues: Vec<Cue>,
    /// What each player has just said.
    #[serde(default)]
    pub bubbles: Vec<Bubble>,
    /// The mode's own values.
    pub hud: Hud,
    /// What a tutorial asks for now.
    pub lesson: Option<Lesson>,
    /// How the game ended, once it has.
    pub ending: Option<Ending>,
}

impl<Hud> Scene<Hud> {
    /// The ground in full light, with nothing on it.
    pub fn new(tick: Ticks, viewer: PlayerId, focus: Vector, ground: Ground, hud: Hud) -> Self {
        Self {
            tick,
            viewer,
            paused_by: None,
            countdown: None,
            focus,
            ground,
            intensity: Percent(0),
            darkness: Percent(0),
            fade: Percent(0),
            sprites: Vec::new(),
            cones: Vec::new(),
            threats: Vec::new(),
            beams: Vec::new(),
            lights: Vec::new(),
            cues: Vec::new(),
            bubbles: Vec::new(),
            hud,
            lesson: None,
            ending: None,
        }
    }

    /// The same scene under another kind of HUD.
    pub fn map_hud<Other>(self, convert: impl FnOnce(Hud) -> Other) -> Scene<Other> {
        Scene {
            tick: self.tick,
            viewer: self.viewer,
            paused_by: self.paused_by,
            countdown: self.countdown,
            focus: self.focus,
            ground: self.ground,
            intensity: self.intensity,
            darkness: self.darkness,
            fade: self.fade,
            sprites: self.sprites,
            cones: self.cones,
            threats: self.threats,
            beams: self.beams,
            lights: self.lights,
            cues: self.cues,
            bubbles: self.bubbles,
            hud: convert(self.hud),
            lesson: self.lesson,
            ending: self.ending,
        }
    }

    /// Whether the rules are stopped, by a pause or by the countdown that ends one.
    pub fn stands_still(&self) -> bool {
        self.paused_by.is_some() || self.countdown.is_some()
    }
}

/// What a player has just said.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Bubble {
    /// Who.
    pub seat: PlayerId,
    /// What.
    pub remark: Remark,
    /// How long ago.
    pub age: Ticks,
    /// What stands for that player and where it is, unless nothing does or the viewer may not know.
    pub speaker: Option<(SpriteId, Vector)>,
}

impl Bubble {
    /// How long one stays in the scenes.
    pub const LIFETIME: Ticks = Ticks(3 * Ticks::PER_SECOND);
}

/// One step of a tutorial.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lesson {
    /// Which it is, from 1.
    pub number: u8,
    /// How many there are.
    pub count: u8,
    /// What to do. An action in braces, such as `{crouch}`, `{move}` or `{aim}`, stands for its key or button.
    pub text: Name,
}

/// A map of tiles.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Ground {
    /// The set of tiles that it is drawn with.
    pub tileset: Name,
    /// What each number in `cells` stands for. The first is what lies outside the map and out of sight.
    pub legend: Vec<Name>,
    /// An index into `legend` for each tile.
    pub cells: Grid<u8>,
}
