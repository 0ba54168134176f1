//! The list of triangles that one frame is.

mod notes;
mod pictures;
mod raster;
mod rect;
pub(crate) mod shapes;
mod sight;
pub(crate) mod text;

use std::mem::take;
use std::sync::Arc;

use bytemuck::NoUninit;
use glam::{IVec2, Vec2};

pub use self::notes::{Notes, TextLine};
pub use self::pictures::Style;
pub use self::rect::Rect;
pub use self::shapes::Strand;
use self::sight::Grade;
pub use self::sight::Sight;
use crate::art::{Art, Atlas, Colour, art};

/// One corner of a triangle, laid out for a graphics card.
#[derive(Clone, Copy, Debug, PartialEq, NoUninit)]
#[repr(C)]
pub struct Vertex {
    /// In pixels from the canvas's top left corner.
    pub position: [f32; 2],
    /// Where it is in the [atlas](Canvas::atlas), from 0 to 1.
    pub uv: [f32; 2],
    /// The sRGB colour and alpha that the atlas is multiplied by. A triangle has the same at every corner.
    pub colour: [u8; 4],
}

/// Textured, tinted triangles, to be drawn in order with nearest sampling and alpha blending.
/// They wind either way.
#[derive(Clone, Debug)]
pub struct Canvas {
    vertices: Vec<Vertex>,
    indices: Vec<u32>,
    atlas: Arc<Atlas>,
    sight: Sight,
    /// Unless the colours are shown as they are.
    grade: Option<Grade>,
    notes: Option<Notes>,
    clip: Rect,
    /// Added to every position.
    origin: IVec2,
    /// The size of one of the atlas's pixels in texture coordinates.
    texel: Vec2,
    /// The atlas pixel that plain shapes are textured with.
    blank: Vec2,
    /// Each line of text and the room that it takes, if that has been asked for.
    text_log: Option<Vec<(String, Rect)>>,
}

/// A corner before clipping, with its place in the atlas in pixels.
#[derive(Clone, Copy)]
struct Corner {
    position: Vec2,
    source: Vec2,
}

impl Default for Canvas {
    fn default() -> Self {
        let Art { atlas, blank, .. } = art();
        Self {
            vertices: Vec::new(),
            indices: Vec::new(),
            atlas: Arc::clone(atlas),
            sight: Sight::default(),
            grade: None,
            notes: None,
            clip: Self::BOUNDS,
            origin: IVec2::ZERO,
            texel: Vec2::new(atlas.width as f32, atlas.height as f32).recip(),
            blank: blank.corner.as_vec2() + 1.0,
            text_log: None,
        }
    }
}

impl Canvas {
    /// In pixels.
    pub const WIDTH: i32 = 640;
    /// In pixels.
    pub const HEIGHT: i32 = 360;
    /// All of it.
    pub const BOUNDS: Rect = Rect::new(0, 0, Self::WIDTH, Self::HEIGHT);

    /// Forgets what was drawn, and takes up the art as it now is.
    pub fn clear(&mut self) {
        self.vertices.clear();
        self.indices.clear();
        let (vertices, indices) = (take(&mut self.vertices), take(&mut self.indices));
        let text_log = self.text_log.as_ref().map(|_| Vec::new());
        let (sight, grade) = (self.sight, self.grade.take());
        *self = Self { vertices, indices, text_log, grade, ..Self::default() };
        self.set_sight(sight);
    }

    /// The one texture that it is drawn with.
    pub fn atlas(&self) -> Arc<Atlas> {
        Arc::clone(&self.atlas)
    }

    /// An empty one that keeps a [`Canvas::text_log`].
    pub fn logging_text() -> Self {
        Self { text_log: Some(Vec::new()), ..Self::default() }
    }

    /// Each line that has been written, with the room that it takes, so that a test can read a screen.
    pub fn text_log(&self) -> &[(String, Rect)] {
        self.text_log.as_deref().unwrap_or_default()
    }

    /// The corners that [`Canvas::indices`] counts in.
    pub fn vertices(&self) -> &[Vertex] {
        &self.vertices
    }

    /// Three for each triangle, from the back to the front.
    pub fn indices(&self) -> &[u32] {
        &self.indices
    }

    /// Keeps what `draw` draws inside `area`, and inside any clip that is already set.
    pub fn clipped(&mut self, area: Rect, draw: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersection(area.moved(self.origin));
        draw(self);
        self.clip = outer;
    }

    /// Moves what `draw` draws by `offset`.
    pub fn shifted(&mut self, offset: IVec2, draw: impl FnOnce(&mut Self)) {
        self.origin += offset;
        draw(self);
        self.origin -= offset;
    }

    /// Multiplies the opacity of what `draw` draws.
    pub fn faded(&mut self, opacity: f32, draw: impl FnOnce(&mut Self)) {
        self.faded_by_place(|_| opacity, draw);
    }

    /// [`Canvas::faded`], by an opacity that depends on the part of the canvas that was drawn on.
    pub fn faded_by_place(&mut self, opacity: impl FnOnce(Rect) -> f32, draw: impl FnOnce(&mut Self)) {
        let first = self.vertices.len();
        draw(self);
        let drawn = &mut self.vertices[first..];
        let points = || drawn.iter().map(|vertex| Vec2::from(vertex.position).as_ivec2());
        let [least, most] = [IVec2::min, IVec2::max].map(|pick| points().reduce(pick).unwrap_or_default());
        let opacity = opacity(Rect::at(least, most - least));
        drawn.iter_mut().for_each(|vertex| vertex.colour = Colour(vertex.colour).with_alpha(opacity).0);
    }

    /// Makes all that `draw` draws one colour, as far as it is untextured or a solid silhouette.
    pub(crate) fn in_one_colour(&mut self, colour: Colour, draw: impl FnOnce(&mut Self)) {
        let (first, colour) = (self.vertices.len(), self.graded(colour));
        draw(self);
        self.vertices[first..]
            .iter_mut()
            .for_each(|vertex| vertex.colour[..3].copy_from_slice(&colour.0[..3]));
    }

    /// Adds a convex polygon.
    fn polygon<const SIDES: usize>(&mut self, mut corners: [Corner; SIDES], colour: Colour) {
        let (mut least, mut most) = (Vec2::INFINITY, Vec2::NEG_INFINITY);
        for corner in &mut corners {
            corner.position += self.origin.as_vec2();
            (least, most) = (least.min(corner.position), most.max(corner.position));
        }
        let (start, end) = (self.clip.corner().as_vec2(), self.clip.end().as_vec2());
        if colour.0[3] == 0 || most.cmple(start).any() || least.cmpge(end).any() {
            return;
        }
        if least.cmpge(start).all() && most.cmple(end).all() {
            return self.fan(&corners, colour);
        }
        let inside = cut(&corners, |point| point.x - start.x);
        let inside = cut(&inside, |point| point.y - start.y);
        let inside = cut(&inside, |point| end.x - point.x);
        self.fan(&cut(&inside, |point| end.y - point.y), colour);
    }

    fn fan(&mut self, corners: &[Corner], colour: Colour) {
        let (first, colour) = (self.vertices.len() as u32, self.graded(colour));
        self.vertices.extend(corners.iter().map(|corner| Vertex {
            position: corner.position.into(),
            uv: (corner.source * self.texel).into(),
            colour: colour.0,
        }));
        for last in first + 2..first + corners.len() as u32 {
            self.indices.extend_from_slice(&[first, last - 1, last]);
        }
    }
}

/// The part of a convex polygon where `depth` is not negative.
fn cut(corners: &[Corner], depth: impl Fn(Vec2) -> f32) -> Vec<Corner> {
    let mut kept = Vec::with_capacity(corners.len() + 1);
    for (index, from) in corners.iter().enumerate() {
        let to = corners[(index + 1) % corners.len()];
        let (from_depth, to_depth) = (depth(from.position), depth(to.position));
        if from_depth >= 0.0 {
            kept.push(*from);
        }
        if from_depth * to_depth < 0.0 {
            let share = from_depth / (from_depth - to_depth);
            let position = from.position.lerp(to.position, share);
            kept.push(Corner { position, source: from.source.lerp(to.source, share) });
        }
    }
    kept
}

#[cfg(test)]
mod tests {
    use glam::ivec2;

    use super::*;

    #[test]
    fn clipping_hides_what_is_outside_and_changes_nothing_inside() {
        let draw = |canvas: &mut Canvas| {
            canvas.large_text("Tandem", ivec2(3, 4), Colour::WHITE);
            canvas.picture("ui/heart", 2, ivec2(30, 9), Style { flip_x: true, ..Style::default() });
        };
        let area = Rect::new(8, 7, 24, 9);
        let (mut whole, mut clipped) = (Canvas::default(), Canvas::default());
        draw(&mut whole);
        clipped.clipped(area, draw);
        let (whole, clipped) = (whole.rasterise(Canvas::BOUNDS), clipped.rasterise(Canvas::BOUNDS));
        assert!(clipped.contains(&[255; 3]));
        for (index, (whole, clipped)) in (0..).zip(whole.into_iter().zip(clipped)) {
            let point = ivec2(index % Canvas::WIDTH, index / Canvas::WIDTH);
            assert_eq!(clipped, if area.contains(point) { whole } else { [0; 3] }, "{point}");
        }
    }

    #[test]
    fn a_picture_that_does_not_exist_draws_nothing() {
        let mut canvas = Canvas::default();
        canvas.picture("ui/nothing", 0, ivec2(9, 9), Style::default());
        assert!(canvas.indices().is_empty());
    }
}
