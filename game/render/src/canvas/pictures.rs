//! Draws pictures from the atlas.

use glam::{IVec2, Vec2, vec2};

use super::{Canvas, Corner, Rect};
use crate::art::{Colour, Dye, Picture, Region, art};

/// How a picture is drawn. It is flipped, stretched and turned about its anchor, in that order.
#[derive(Clone, Copy, Debug)]
pub struct Style {
    /// Multiplies its colours.
    pub tint: Colour,
    /// Multiplies them again, but for those that glow.
    pub light: Colour,
    /// Which of its copies is drawn, if it takes dyes.
    pub dye: Option<&'static Dye>,
    /// Draws it all in the tint, but for its lines of ink unless the contrast is high.
    pub silhouette: bool,
    /// Left to right.
    pub flip_x: bool,
    /// Top to bottom.
    pub flip_y: bool,
    /// For squash and stretch. Anything far from one breaks the one pixel size.
    pub scale: Vec2,
    /// In radians, clockwise.
    pub rotation: f32,
}

impl Default for Style {
    fn default() -> Self {
        Self::tinted(Colour::WHITE)
    }
}

impl Style {
    /// With this tint, and nothing else.
    pub fn tinted(tint: impl Into<Colour>) -> Self {
        Self {
            tint: tint.into(),
            light: Colour::WHITE,
            dye: None,
            silhouette: false,
            flip_x: false,
            flip_y: false,
            scale: Vec2::ONE,
            rotation: 0.0,
        }
    }

    pub(crate) fn lit(light: Colour) -> Self {
        Self { light, ..Self::default() }
    }
}

impl Canvas {
    /// Draws a picture with its anchor, which is its middle unless its file says otherwise, at `position`.
    /// Frames count round. A name with no picture draws nothing.
    pub fn picture(&mut self, name: &str, frame: usize, position: IVec2, style: Style) {
        if let Some(picture) = art().picture(name) {
            self.stamp(picture, frame, position, style);
            let area = Rect::at(position - picture.anchor, picture.size);
            self.note_box(area);
            if let Some(words) = &picture.says {
                // It is centred on the line's capitals.
                self.note_line(words, area, position.y - 3, Colour::WHITE);
            }
        }
    }

    /// A picture's first frame, as it is.
    pub fn icon(&mut self, name: &str, position: IVec2) {
        self.picture(name, 0, position, Style::default());
    }

    /// A picture that has headings, in the one that is nearest to `facing`.
    pub fn picture_towards(&mut self, name: &str, facing: Vec2, position: IVec2, style: Style) {
        let frame = art().picture(name).map_or(0, |picture| picture.frame_towards(0, facing));
        self.picture(name, frame, position, style);
    }

    /// [`Canvas::picture`] for one that has been looked up already.
    pub(crate) fn stamp(&mut self, picture: &Picture, frame: usize, position: IVec2, style: Style) {
        let (dyed, frame) = (style.dye.and_then(|dye| picture.dyed(frame, dye)), picture.frame(frame));
        let region = if style.silhouette { frame.silhouette } else { dyed.unwrap_or(frame.coloured) };
        let sign = |flipped| if flipped { -1.0 } else { 1.0 };
        let scale = style.scale * vec2(sign(style.flip_x), sign(style.flip_y));
        let scaled = |corner: IVec2| (frame.inset + corner - picture.anchor).as_vec2() * scale;
        let whole = |corner| if style.scale == Vec2::ONE { scaled(corner) } else { scaled(corner).round() };
        let turn = if style.rotation == 0.0 { Vec2::X } else { Vec2::from_angle(style.rotation) };
        let place = |corner| position.as_vec2() + turn.rotate(corner);
        let corners = corners(whole(IVec2::ZERO), whole(region.size)).map(place);
        self.region(region, corners, style.tint.tinted(style.light));
        if let Some(glowing) = frame.glowing.filter(|_| style.light != Colour::WHITE) {
            self.region(glowing, corners, style.tint);
        }
    }

    pub(super) fn region(&mut self, region: Region, positions: [Vec2; 4], tint: Colour) {
        let sources = corners(region.corner.as_vec2(), (region.corner + region.size).as_vec2());
        let corner = |index: usize| Corner { position: positions[index], source: sources[index] };
        self.polygon([corner(0), corner(1), corner(2), corner(3)], tint);
    }
}

/// A rectangle's corners, clockwise from `start`.
pub(super) fn corners(start: Vec2, end: Vec2) -> [Vec2; 4] {
    [start, start.with_x(end.x), end, start.with_y(end.y)]
}
