//! How a body moves in each pose, as the files in `motions/` say.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use glam::FloatExt;
use serde::Deserialize;
use tandem_core::assets::Asset;

use super::Colour;
use super::source::entries;

/// Values at even steps from a pose's start to its end. With none it is zero throughout.
#[derive(Debug, Default, Deserialize)]
pub(crate) struct Track(Vec<f32>);

impl Track {
    pub(crate) fn at(&self, progress: f32) -> f32 {
        let Some(last) = self.0.len().checked_sub(1) else { return 0.0 };
        let place = progress.clamp(0.0, 1.0) * last as f32;
        self.0[place as usize].lerp(self.0[(place as usize + 1).min(last)], place.fract())
    }

    pub(crate) fn mean(&self) -> f32 {
        self.0.iter().sum::<f32>() / self.0.len().max(1) as f32
    }
}

/// One pose. Lengths are in pixels and angles in degrees.
#[derive(Debug, Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Motion {
    /// How long it takes, unless the scene says.
    ticks: Option<f32>,
    /// It stops at its end and does not loop.
    once: bool,
    /// It keeps to its own `ticks`, and loops, whatever length the scene gives.
    paced: bool,
    /// It is drawn over whoever stands or hides in it.
    pub(crate) covers: bool,
    /// It lies on the floor, under everything that stands, and has no shadow.
    pub(crate) flat: bool,
    /// Off the ground. Feet stay behind.
    pub(crate) rise: Track,
    /// Along its facing.
    pub(crate) lunge: Track,
    /// Along its facing, by this share of each part's height.
    pub(crate) lean: Track,
    /// Wider and lower by this share.
    pub(crate) squash: Track,
    /// Smaller by this share.
    pub(crate) shrink: Track,
    /// Turns each picture about its anchor.
    pub(crate) spin: Track,
    /// Trembles from side to side.
    pub(crate) shiver: Track,
    /// How far its feet step.
    pub(crate) stride: Track,
    /// The share of its `reach` that each part moves along the facing.
    pub(crate) extend: Track,
    /// The share of its `shift` that each part moves.
    pub(crate) shift: Track,
    /// How see-through it is.
    pub(crate) fade: Track,
    /// How much of `glow_colour` covers it.
    pub(crate) glow: Track,
    pub(crate) glow_colour: Option<Colour>,
}

impl Motion {
    /// Whether it goes round and round, in a pose that the scene may give a `length`.
    pub(crate) fn loops(&self, length: Option<f32>) -> bool {
        self.paced || (!self.once && length.is_none())
    }

    /// From 0 to 1, after `age` ticks of a pose that the scene may give a `length`.
    pub(crate) fn progress(&self, age: f32, length: Option<f32>) -> f32 {
        let laps = age / length.filter(|_| !self.paced).or(self.ticks).unwrap_or(60.0).max(1.0);
        if self.loops(length) { laps.fract() } else { laps.min(1.0) }
    }
}

type Sets = BTreeMap<String, BTreeMap<String, Motion>>;

pub(super) fn sets() -> &'static Sets {
    static SETS: Asset<Sets> = Asset::of(&["art/palette.toml", "art/motions/"], || entries("motions"));
    &SETS
}

/// The poses of the named sets of motions. A later set's pose replaces an earlier one's.
#[derive(Debug, Default, Deserialize)]
#[serde(try_from = "Vec<String>")]
pub(crate) struct Poses(BTreeMap<&'static str, &'static Motion>);

impl Poses {
    pub(crate) fn get(&self, pose: &str) -> Option<&'static Motion> {
        self.0.get(pose).copied()
    }

    pub(super) fn names(&self) -> impl Iterator<Item = &str> {
        self.0.keys().copied()
    }

    /// The motion of `pose`, or else that of `idle`, or else standing still.
    pub(crate) fn nearest(&self, pose: &str) -> &'static Motion {
        static STILL: LazyLock<Motion> = LazyLock::new(Motion::default);
        self.get(pose).or(self.get("idle")).unwrap_or(&STILL)
    }
}

impl TryFrom<Vec<String>> for Poses {
    type Error = String;

    fn try_from(names: Vec<String>) -> Result<Self, String> {
        let mut poses = BTreeMap::new();
        for name in names {
            let set = sets().get(&name).ok_or_else(|| format!("there is no set of motions `{name}`"))?;
            poses.extend(set.iter().map(|(pose, motion)| (pose.as_str(), motion)));
        }
        Ok(Self(poses))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_track_runs_straight_between_its_values() {
        let track = Track(vec![0.0, 4.0, 2.0]);
        assert_eq!([0.0, 0.25, 0.75, 1.0].map(|progress| track.at(progress)), [0.0, 2.0, 3.0, 2.0]);
    }

    #[test]
    fn a_pose_loops_unless_the_scene_gives_its_length() {
        let motion = Motion { ticks: Some(20.0), ..Motion::default() };
        let lengths = [None, Some(50.0), Some(10.0)];
        assert_eq!(lengths.map(|length| motion.progress(25.0, length)), [0.25, 0.5, 1.0]);
    }
}
