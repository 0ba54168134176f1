//! A replay as the viewer is given it, and what the player can ask for there.

use std::ops::RangeInclusive;

use tandem_sim::scene::Scene;
use tandem_sim::{Mode, Party, PlayerId, Ticks};

/// Something that the player has asked for in the replay viewer.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum ReplayRequest {}

/// The stored scenes of a match.
pub trait SceneSource: Send + Sync {
    /// The tick of the last scene at or before `tick`, and that of the next.
    fn ticks_around(&self, tick: Ticks) -> (Ticks, Option<Ticks>);
    /// What `seat` saw at `tick`, or a line that says why it cannot be read.
    fn scene(&mut self, seat: PlayerId, tick: Ticks) -> Result<Scene, String>;
}

/// A replay to watch.
pub struct ReplayView {
    /// Which game it is of.
    pub mode: Mode,
    /// Whose views it has.
    pub party: Party,
    /// What the seats were called.
    pub names: [String; 2],
    /// Whose view to begin with.
    pub viewer: PlayerId,
    /// From its first scene to its last.
    pub ticks: RangeInclusive<Ticks>,
    /// Its scenes.
    pub scenes: Box<dyn SceneSource>,
}
