//! Grows pictures of vines, so that one tangle exists at every stage from a shoot to a thicket.

use fastrand::Rng;
use glam::Vec2;
use serde::Deserialize;

use super::Colour;
use super::bitmap::Bitmap;

/// A creeper's frames are this many stages of its first variant, then of its second, and so on.
pub(crate) const STAGES: usize = 5;
/// How far a vine wound through a grid runs in front of it, and then behind.
const WEAVE_LENGTH: f32 = 19.0;

#[derive(Deserialize)]
#[serde(deny_unknown_fields)]
pub(super) struct Creeper {
    size: [i32; 2],
    root: [f32; 2],
    /// One stem leaves the root in each of these directions, in degrees.
    headings: Vec<f32>,
    /// Of a stem at the last stage.
    length: f32,
    /// Of a stem at the root, at the last stage.
    thickness: f32,
    /// How far a stem winds to either side of its heading, in degrees.
    winding: f32,
    /// The average distance between a stem's shoots.
    shoots_every: f32,
    /// Its shadow, its body, its lit side and its buds.
    colours: [Colour; 4],
    variants: u64,
}

/// One step along a stem or a shoot.
struct Node {
    position: Vec2,
    /// How far the creeper has to have grown to reach it.
    age: f32,
    on_stem: bool,
    has_bud: bool,
}

impl Creeper {
    /// Refuses numbers that could not be grown, or would take minutes to.
    pub(super) fn check(&self) -> Result<(), String> {
        let fits = self.size.iter().all(|side| (1..=1024).contains(side));
        let is_modest = fits && self.length <= 1024.0 && self.thickness <= 64.0 && self.variants <= 64;
        let limits = "a creeper's sides and length go up to 1024, and its thickness and variants to 64";
        if is_modest { Ok(()) } else { Err(limits.into()) }
    }

    pub(super) fn frames(&self) -> Vec<Bitmap> {
        let mut frames = Vec::new();
        for variant in 0..self.variants {
            let nodes = self.nodes(variant);
            frames.extend((1..=STAGES).map(|stage| self.paint(&nodes, stage as f32 / STAGES as f32)));
        }
        frames
    }

    /// `trellis` in the middle of the creeper's area, with a creeper seeded by `variants` passing over and under it.
    pub(super) fn wound_through(&self, trellis: &Bitmap) -> Bitmap {
        let mut nodes = self.nodes(self.variants);
        let whole = self.paint(&nodes, 1.0);
        nodes.retain(|node| node.on_stem && ((node.age / WEAVE_LENGTH) as u32).is_multiple_of(2));
        let front = self.paint(&nodes, 1.0);
        let trellis = trellis.outlined(Colour::named("ink"));
        let whole = whole.recoloured(|colour| colour.towards(self.colours[0], 0.4));
        let corner = (whole.size - trellis.size) / 2;
        Bitmap::from_fn(whole.size, |point| {
            front.get(point).or(trellis.get(point - corner)).or(whole.get(point))
        })
    }

    fn nodes(&self, seed: u64) -> Vec<Node> {
        let mut random = Rng::with_seed(seed);
        let mut nodes = Vec::new();
        for heading in &self.headings {
            let (phase, pace) = (random.f32() * 6.0, 0.16 + random.f32() * 0.1);
            let mut position = Vec2::from(self.root);
            for step in 0..self.length as u32 {
                let age = step as f32;
                let angle = (heading + self.winding * (phase + age * pace).sin()).to_radians();
                position += Vec2::from_angle(angle);
                nodes.push(Node { position, age, on_stem: true, has_bud: random.f32() < 0.05 });
                if random.f32() * self.shoots_every < 1.0 {
                    sprout(&mut nodes, position, angle, age, &mut random);
                }
            }
        }
        nodes
    }

    fn paint(&self, nodes: &[Node], growth: f32) -> Bitmap {
        let mut bitmap = Bitmap::from_fn(self.size.into(), |_| None);
        let reach = self.length * (0.2 + 0.8 * growth);
        let grown = || nodes.iter().filter(|node| node.age < reach);
        let radius = |node: &Node| {
            let taper = ((reach - node.age) / self.length).sqrt();
            if node.on_stem { self.thickness / 2.0 * taper * growth.sqrt() } else { 0.0 }
        };
        let [shadow, body, lit, bud] = self.colours;
        grown().for_each(|node| dab(&mut bitmap, node.position + Vec2::new(0.4, 1.0), radius(node), shadow));
        grown().for_each(|node| dab(&mut bitmap, node.position, radius(node), body));
        for node in grown().filter(|node| radius(node) > 0.9 && node.age % 7.0 < 5.0) {
            dab(&mut bitmap, node.position - radius(node) * 0.4, radius(node) * 0.35, lit);
        }
        for node in grown().filter(|node| node.has_bud && node.age < reach - 6.0 && growth > 0.5) {
            dab(&mut bitmap, node.position + Vec2::Y, 1.7, shadow);
            dab(&mut bitmap, node.position, 1.5, lit);
            dab(&mut bitmap, node.position - 0.4, 0.0, bud);
        }
        bitmap
    }
}

/// Adds a thin shoot that curls tighter as it goes.
fn sprout(nodes: &mut Vec<Node>, mut position: Vec2, stem_angle: f32, age: f32, random: &mut Rng) {
    let side = if random.bool() { 1.0 } else { -1.0 };
    let mut angle = stem_angle + side * 0.8;
    let length = random.u32(9..22);
    for step in 0..length {
        angle += side * 0.75 * (step as f32 / length as f32).powi(2);
        position += Vec2::from_angle(angle);
        nodes.push(Node { position, age: age + step as f32 * 0.5, on_stem: false, has_bud: false });
    }
}

/// Paints a disc, of one pixel at the least.
fn dab(bitmap: &mut Bitmap, centre: Vec2, radius: f32, colour: Colour) {
    let (middle, reach) = (centre.floor().as_ivec2(), radius.ceil() as i32);
    for point in Bitmap::offsets_within(reach).map(|offset| middle + offset) {
        if point == middle || (point.as_vec2() + 0.5).distance(centre) <= radius {
            bitmap.set(point, colour);
        }
    }
}
