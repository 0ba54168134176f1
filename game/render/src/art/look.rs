//! What a sprite is made of, as the files in `looks/` say.
//!
//! Lengths are in pixels from where the sprite meets the ground, and angles in degrees clockwise.

use std::collections::BTreeMap;

use serde::Deserialize;

use super::motion::Poses;
use super::{Colour, NamedDye, NamedPicture, catalog};

/// What a sprite is made of.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub struct Look {
    /// Badges and gauges go above this, and a portrait is centred on half of it.
    #[serde(default)]
    pub height: i32,
    /// Half the width of its shadow.
    #[serde(default)]
    pub shadow: i32,
    /// It is drawn facing right, and reflected when it faces left.
    #[serde(default)]
    pub(crate) flips: bool,
    /// How far it swings from side to side between the middles of tiles, so that those in a queue show apart.
    #[serde(default)]
    pub(crate) weave: f32,
    /// A hit only pales it, by this share, where a large body turning white again and again would strobe.
    pub(crate) flash: Option<f32>,
    /// It is drawn over everything else, as a cursor is.
    #[serde(default)]
    pub(crate) on_top: bool,
    /// Darkness does not dim it.
    #[serde(default)]
    pub(crate) luminous: bool,
    /// Its gauge is a thin line of this width, so that a crowd is not hidden by its gauges.
    pub(crate) thin_gauge: Option<i32>,
    /// What it wears while its sprite names no dye.
    pub(crate) dye: Option<NamedDye>,
    pub(crate) motions: Poses,
    /// From the back to the front.
    pub(crate) parts: Vec<Part>,
    /// Lies on the floor under it in every pose. Its last frame is used, which is a creeper at its fullest.
    pub(crate) underfoot: Option<NamedPicture>,
    /// Marks it out from above while it has no badge, with a frame for each seat. One that has it is drawn over
    /// everything else in the world.
    pub(crate) overhead: Option<NamedPicture>,
    /// How it shows in a hand.
    pub(crate) held: Option<Held>,
}

impl Look {
    /// The look of that name, if there is one.
    pub fn named(name: &str) -> Option<&'static Self> {
        catalog().looks.get(name)
    }

    /// The poses that it has a motion for.
    pub fn poses(&self) -> impl Iterator<Item = &str> {
        self.motions.names()
    }

    /// Whether it is an enemy's, which winds up to strike.
    pub fn attacks(&self) -> bool {
        self.motions.get("wind_up").is_some()
    }

    /// Whether it gets about or strikes, as no prop does.
    pub(crate) fn is_actor(&self) -> bool {
        self.attacks() || ["walk", "move"].into_iter().any(|pose| self.motions.get(pose).is_some())
    }

    /// Whether it is marked out from above, as a player is.
    pub fn is_marked(&self) -> bool {
        self.overhead.is_some()
    }
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Held {
    /// Pointing right, with its anchor in the hand.
    pub(crate) picture: NamedPicture,
    /// For each of the holder's poses: `spin` from the facing, `lunge` from the body, and `shift` as the frame.
    pub(crate) motions: Poses,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Part {
    pub(crate) picture: Option<NamedPicture>,
    pub(crate) tint: Option<Colour>,
    pub(crate) swarm: Option<Swarm>,
    pub(crate) legs: Option<Legs>,
    pub(crate) tendrils: Option<Tendrils>,
    pub(crate) arm: Option<Arm>,
    /// What the sprite holds goes here.
    pub(crate) hand: bool,
    pub(crate) at: [f32; 2],
    /// How far it moves towards the facing, across and down.
    pub(crate) orbit: [f32; 2],
    /// How far it is to the right of the facing.
    pub(crate) beside: f32,
    /// It goes behind the rest when `orbit` or `beside` puts it on the far side.
    pub(crate) circles: bool,
    /// How far a motion's `extend` moves it along the facing.
    pub(crate) reach: f32,
    /// How far a motion's `shift` moves it, across and down.
    pub(crate) shift: [f32; 2],
    /// How far it drifts by itself, across and down.
    pub(crate) sway: [f32; 2],
    /// The picture's frames are views, from facing down through facing right to facing up.
    pub(crate) views: bool,
    /// The picture points right, and is turned to the facing.
    pub(crate) turns: bool,
    /// The picture is reflected left to right, or top to bottom.
    pub(crate) reflect: [bool; 2],
    /// The frames that it runs through in a pose. In any other it shows `first_frame`.
    pub(crate) frames: BTreeMap<String, Vec<usize>>,
    pub(crate) first_frame: usize,
    /// It runs through all its frames at this rate, whatever the pose.
    pub(crate) per_second: Option<f32>,
    /// It shows only inside this left, top, width and height, as a door does in its doorway.
    pub(crate) window: Option<[i32; 4]>,
    /// It shows only when the sprite faces along this axis.
    axis: Option<Axis>,
    /// It shows only in these poses, if any are listed.
    pub(crate) only: Vec<String>,
    /// It does not show in these poses.
    pub(crate) except: Vec<String>,
    /// It shows only in these of the sprite's phases, if any are listed.
    phases: Vec<u8>,
}

impl Part {
    pub(crate) fn shows(&self, pose: &str, phase: u8, axis: Axis) -> bool {
        let lists = |poses: &[String]| poses.iter().any(|listed| listed == pose);
        (self.only.is_empty() || lists(&self.only))
            && !lists(&self.except)
            && (self.phases.is_empty() || self.phases.contains(&phase))
            && self.axis.is_none_or(|own| own == axis)
    }
}

#[derive(Clone, Copy, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Axis {
    Across,
    Down,
}

/// Copies of the part's picture that fill a disc and drift in it, as a cloud's do.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Swarm {
    pub(crate) count: u8,
    pub(crate) radius: f32,
}

/// Legs from the part down to the ground, which step in turn.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Legs {
    pub(crate) count: u8,
    /// From the middle to the outermost hip, and to the outermost foot.
    pub(crate) spread: [f32; 2],
    /// How far a knee stands up and out.
    pub(crate) knee: f32,
    pub(crate) thickness: f32,
    /// It narrows to a point, as a root does. Its `colours` are then its body and its lit side.
    #[serde(default)]
    pub(crate) tapers: bool,
    /// Above the knee and below it.
    pub(crate) colours: [Colour; 2],
}

/// Joins the part to the body.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Arm {
    /// Where it starts, as a part that has no shape.
    pub(crate) shoulder: Box<Part>,
    /// At the shoulder and at the wrist.
    pub(crate) thickness: [f32; 2],
    /// Its body and its lit side.
    pub(crate) colours: [Colour; 2],
}

/// A fan of waving strands.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tendrils {
    /// One for each strand, from the right, or from the facing if the part `turns`.
    pub(crate) headings: Vec<f32>,
    /// How far from the part each starts.
    #[serde(default)]
    pub(crate) start: f32,
    /// At rest, and at a motion's full `extend`, which also pulls it straight towards the facing.
    pub(crate) length: [f32; 2],
    /// At the root.
    pub(crate) thickness: f32,
    /// How far it bends in all, towards the middle of the fan.
    #[serde(default)]
    pub(crate) curl: f32,
    /// How far it waves, and how many times a second.
    pub(crate) wave: [f32; 2],
    /// Its body, and its lit side and tip.
    pub(crate) colours: [Colour; 2],
}
