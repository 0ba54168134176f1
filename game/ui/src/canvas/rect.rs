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

    pub(crate) fn at(corner: IVec2, size: IVec2) -> Self {
        Self::new(corner.x, corner.y, size.x, size.y)
    }

    pub(crate) fn corner(self) -> IVec2 {
        ivec2(self.x, self.y)
    }

    pub(crate) fn size(self) -> IVec2 {
        ivec2(self.width, self.height)
    }

    /// The first column and row past it.
    pub(crate) fn end(self) -> IVec2 {
        self.corner() + self.size()
    }

    pub(crate) fn centre(self) -> IVec2 {
        self.corner() + self.size() / 2
    }

    pub(crate) fn contains(self, point: IVec2) -> bool {
        point.cmpge(self.corner()).all() && point.cmplt(self.end()).all()
    }

    pub(crate) fn moved(self, offset: IVec2) -> Self {
        Self::at(self.corner() + offset, self.size())
    }

    /// This with `margin` more on every side, or less if that is negative.
    pub(crate) fn grown(self, margin: i32) -> Self {
        Self::at(self.corner() - margin, self.size() + 2 * margin)
    }

    pub(crate) fn intersection(self, other: Self) -> Self {
        let corner = self.corner().max(other.corner());
        Self::at(corner, (self.end().min(other.end()) - corner).max(IVec2::ZERO))
    }
}
