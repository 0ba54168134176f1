//! Rectangles of whole pixels.

use glam::{IVec2, ivec2};

/// A rectangle of whole pixels.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Rect {
    /// Its leftmost column.
    pub x: i32,
    /// Its top row.
    pub y: i32,
    /// How many columns it has.
    pub width: i32,
    /// How many rows it has.
    pub height: i32,
}

impl Rect {
    /// The rectangle with its top left corner at (`x`, `y`).
    pub const fn new(x: i32, y: i32, width: i32, height: i32) -> Self {
        Self { x, y, width, height }
    }

    /// The rectangle with this top left corner.
    pub fn at(corner: IVec2, size: IVec2) -> Self {
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    /// The top left one.
    pub fn corner(self) -> IVec2 {
        ivec2(self.x, self.y)
    }

    /// Its width and height.
    pub fn size(self) -> IVec2 {
        ivec2(self.width, self.height)
    }

    /// The first column and row past it.
    pub fn end(self) -> IVec2 {
        self.corner() + self.size()
    }

    /// Rounded up and to the left.
    pub fn centre(self) -> IVec2 {
        self.corner() + self.size() / 2
    }

    /// Whether `point` is one of its pixels.
    pub fn contains(self, point: IVec2) -> bool {
        point.cmpge(self.corner()).all() && point.cmplt(self.end()).all()
    }

    /// This, `offset` further on.
    pub fn moved(self, offset: IVec2) -> Self {
        Self::at(self.corner() + offset, self.size())
    }

    /// This with `margin` more on every side, or less if that is negative.
    pub fn grown(self, margin: i32) -> Self {
        Self::at(self.corner() - margin, self.size() + 2 * margin)
    }

    /// What both cover, which may have no pixels.
    pub fn intersection(self, other: Self) -> Self {
        let corner = self.corner().max(other.corner());
        Self::at(corner, (self.end().min(other.end()) - corner).max(IVec2::ZERO))
    }
}
