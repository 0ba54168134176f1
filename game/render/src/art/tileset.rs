//! How the ground is drawn, as the files in `tilesets/` say.

use std::collections::BTreeMap;
use std::num::{NonZeroU8, NonZeroU16};

use serde::Deserialize;

use super::{Colour, NamedPicture};

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Tileset {
    /// The unlit floor. Light falls on this, under the floor's decals.
    pub(crate) floor_colour: Colour,
    /// It is a haze over the `depths`, and otherwise has to be opaque.
    pub(crate) outside_colour: Colour,
    /// What lies far below, from the deepest up.
    #[serde(default)]
    pub(crate) depths: Vec<Depth>,
    /// The tint of walls and props that no light reaches, and of bodies too in a dark scene.
    pub(crate) unlit: Colour,
    /// Specks that drift in the air.
    pub(crate) motes: Colour,
    /// What drifts past outside, from the furthest to the nearest.
    #[serde(default)]
    pub(crate) backdrop: Vec<Drift>,
    /// On every tile with a floor, and under the floor, so it shows only where it sticks out.
    #[serde(default)]
    pub(crate) rim: Vec<Decal>,
    /// On every tile that is open, unless it is `bare`.
    pub(crate) floor: Vec<Decal>,
    pub(crate) walls: Option<Walls>,
    /// Looks that are drawn as others here, such as a door that suits the walls.
    #[serde(default)]
    pub(crate) looks: BTreeMap<String, String>,
    pub(crate) tiles: BTreeMap<String, TileArt>,
}

/// Copies of a picture, on a grid far below the ground.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Depth {
    pub(crate) picture: NamedPicture,
    pub(crate) tint: Option<Colour>,
    /// The share of the camera's movement that it makes too. The deeper it is, the more.
    pub(crate) lag: f32,
    /// The size of a cell of the grid in pixels, if that is not the picture's.
    pub(crate) spacing: Option<[NonZeroU16; 2]>,
    /// The share of cells that get a copy, each somewhere in its cell and on a frame of its own.
    pub(crate) chance: Option<f32>,
    /// Its frames are an animation, at this rate.
    #[serde(default)]
    pub(crate) per_second: f32,
}

/// Copies of a picture, strewn over the canvas, that slide down it. Each starts on a frame of its own.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Drift {
    pub(crate) picture: NamedPicture,
    pub(crate) tint: Colour,
    pub(crate) count: u16,
    /// In pixels a second.
    pub(crate) speed: f32,
    /// The share of its opacity that comes and goes.
    #[serde(default)]
    pub(crate) twinkle: f32,
    /// Its frames are an animation, at this rate.
    #[serde(default)]
    pub(crate) per_second: f32,
    /// It is too far away to slide, and stays here, from the middle of the view.
    pub(crate) at: Option<[i32; 2]>,
}

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Walls {
    /// Half a tile high.
    pub(crate) top: NamedPicture,
    /// The rim of the top where it faces the light, and where it does not.
    pub(crate) rim: [Colour; 2],
    /// The tint of a face that looks outside.
    pub(crate) outer_face: Colour,
    pub(crate) face: Vec<Decal>,
    /// On the top, turned to run along the wall.
    pub(crate) along: Vec<Decal>,
    /// On the floor, turned to point away from the wall.
    pub(crate) foot: Vec<Decal>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Form {
    /// Light crosses it.
    #[default]
    Open,
    /// It stands on the floor and blocks light.
    Prop,
    Wall,
    Outside,
}

#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct TileArt {
    pub(crate) form: Form,
    /// It does without the tileset's floor.
    pub(crate) bare: bool,
    /// Under the floor and its rim.
    pub(crate) under: Vec<Decal>,
    /// Under everything that stands.
    pub(crate) flat: Vec<Decal>,
    /// On the floor, and over the darkness.
    pub(crate) glowing: Vec<Decal>,
    /// Sorted among the sprites.
    pub(crate) standing: Vec<Decal>,
}

/// A picture on some tiles of a kind. Which tiles, and which frame each gets, follows from where they are.
#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(crate) struct Decal {
    pub(crate) picture: NamedPicture,
    pub(crate) tint: Option<Colour>,
    /// The share of tiles that get it, if not all.
    pub(crate) chance: Option<f32>,
    /// It gathers in patches about this many tiles apart.
    pub(crate) patches: Option<f32>,
    /// The chance is taken once for this many tiles across and down, as a pipe needs.
    pub(crate) stretch: Option<[NonZeroU8; 2]>,
    /// Only tiles that are this many apart can get it, so that large copies do not overlap.
    pub(crate) apart: Option<NonZeroU8>,
    /// From the tile's middle.
    #[serde(default)]
    pub(crate) at: [i32; 2],
    /// It strays from there by up to this many pixels, and is reflected half of the time.
    pub(crate) scatter: Option<i32>,
    #[serde(default)]
    pub(crate) frames: Frames,
    #[serde(default)]
    pub(crate) needs: Neighbours,
    /// It is drawn a second time with left and right swapped, in `at` and `needs` too.
    #[serde(default)]
    pub(crate) both_sides: bool,
}

/// What must lie at these steps across and down from a tile.
#[derive(Default, Deserialize)]
#[serde(default, deny_unknown_fields)]
pub(crate) struct Neighbours {
    pub(crate) floor: Vec<[i32; 2]>,
    pub(crate) no_floor: Vec<[i32; 2]>,
    /// A tile of its own kind.
    pub(crate) same: Vec<[i32; 2]>,
    pub(crate) different: Vec<[i32; 2]>,
}

/// What a decal's frames are.
#[derive(Clone, Copy, Default, Deserialize)]
#[serde(rename_all = "snake_case")]
pub(crate) enum Frames {
    #[default]
    Variants,
    /// An animation, at this many a second.
    PerSecond(f32),
    /// A creeper's, which grows with the scene's intensity.
    Growth,
    /// It appears and runs through them as the intensity goes from about the first percentage to the second.
    Between([f32; 2]),
    /// The left half of a tile: where a run ends and where it goes on, then both again joined from above.
    Run,
    /// The top left quarter of a tile: an outer corner, a top edge, a left edge, an inner corner, the inside.
    Blob,
}
