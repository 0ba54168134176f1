//! Pixels before they are packed: parsed from grids, and derived from each other.

use std::ops::Range;

use glam::{IVec2, Vec2, ivec2, vec2};

use super::Colour;

const SIDES: [IVec2; 4] = [IVec2::X, IVec2::Y, IVec2::NEG_X, IVec2::NEG_Y];

#[derive(Clone, Debug, PartialEq)]
pub(super) struct Bitmap {
    pub(super) size: IVec2,
    pixels: Vec<Option<Colour>>,
}

impl Bitmap {
    pub(super) fn from_fn(size: IVec2, pixel: impl FnMut(IVec2) -> Option<Colour>) -> Self {
        Self { size, pixels: Self::points(size).map(pixel).collect() }
    }

    /// The frames of a grid, which stand side by side with spaces between. A dot is a clear pixel.
    pub(super) fn parse(grid: &str, colour: impl Fn(char) -> Option<Colour>) -> Result<Vec<Self>, String> {
        let mut lines = grid.lines().peekable();
        let first = lines.peek().copied().unwrap_or_default();
        let widths = |line: &str| line.split_whitespace().map(str::len).collect::<Vec<_>>();
        let expected = widths(first);
        let start = |&width: &usize| Self { size: ivec2(width as i32, 0), pixels: Vec::new() };
        let mut frames: Vec<Self> = expected.iter().map(start).collect();
        for (row, line) in (1..).zip(lines) {
            if widths(line) != expected {
                return Err(format!("row {row} has widths {:?}, but row 1 has {expected:?}", widths(line)));
            }
            for (frame, keys) in frames.iter_mut().zip(line.split_whitespace()) {
                frame.size.y += 1;
                for key in keys.chars() {
                    let unknown = || format!("row {row} has `{key}`, which is no colour's key");
                    frame.pixels.push(if key == '.' { None } else { Some(colour(key).ok_or_else(unknown)?) });
                }
            }
        }
        if frames.is_empty() { Err("the grid is empty".to_owned()) } else { Ok(frames) }
    }

    pub(super) fn points(size: IVec2) -> impl Iterator<Item = IVec2> {
        (0..size.y).flat_map(move |y| (0..size.x).map(move |x| ivec2(x, y)))
    }

    pub(super) fn offsets_within(reach: i32) -> impl Iterator<Item = IVec2> {
        Self::points(IVec2::splat(2 * reach + 1)).map(move |point| point - reach)
    }

    pub(super) fn get(&self, point: IVec2) -> Option<Colour> {
        self.pixels[self.index(point)?]
    }

    pub(super) fn set(&mut self, point: IVec2, colour: Colour) {
        if let Some(index) = self.index(point) {
            self.pixels[index] = Some(colour);
        }
    }

    fn index(&self, IVec2 { x, y }: IVec2) -> Option<usize> {
        ((0..self.size.x).contains(&x) && (0..self.size.y).contains(&y))
            .then(|| (y * self.size.x + x) as usize)
    }

    /// This as the left half, and its reflection as the right.
    pub(super) fn mirrored(&self) -> Self {
        let size = self.size * ivec2(2, 1);
        Self::from_fn(size, |point| self.get(point.with_x(point.x.min(size.x - 1 - point.x))))
    }

    /// This with a line round it, one pixel larger on every side.
    pub(super) fn outlined(&self, line: Colour) -> Self {
        Self::from_fn(self.size + 2, |point| {
            let touches = || SIDES.iter().any(|&side| self.get(point - 1 + side).is_some());
            self.get(point - 1).or_else(|| touches().then_some(line))
        })
    }

    /// This with its rows pushed right by one pixel for every `rows` from the bottom.
    pub(super) fn slanted(&self, rows: i32) -> Self {
        let push = |y: i32| ivec2((self.size.y - 1 - y) / rows.max(1), 0);
        Self::from_fn(self.size + push(0), |point| self.get(point - push(point.y)))
    }

    /// This turned clockwise about `pivot`, which becomes the middle of a square that holds any turn.
    /// Each pixel takes the colour that covers most of it, so that edges stay clean.
    pub(super) fn turned(&self, pivot: IVec2, radians: f32) -> Self {
        let radius = pivot.max(self.size - pivot).as_vec2().length().ceil() as i32;
        let back = Vec2::from_angle(-radians);
        Self::from_fn(IVec2::splat(2 * radius), |point| {
            let samples = [vec2(0.2, 0.4), vec2(0.6, 0.2), vec2(0.8, 0.6), vec2(0.4, 0.8), vec2(0.5, 0.5)]
                .map(|within| back.rotate((point - radius).as_vec2() + within).floor().as_ivec2())
                .map(|source| self.get(pivot + source));
            let votes = |colour: &Option<Colour>| samples.iter().filter(|&other| other == colour).count();
            samples.into_iter().max_by_key(votes).flatten()
        })
    }

    /// The smallest part that holds every pixel that is not clear, and where that part starts.
    pub(super) fn trimmed(&self) -> (Self, IVec2) {
        let drawn = || Self::points(self.size).filter(|&point| self.get(point).is_some());
        let start = drawn().reduce(IVec2::min).unwrap_or_default();
        let end = drawn().fold(start, IVec2::max) + 1;
        (Self::from_fn(end - start, |point| self.get(start + point)), start)
    }

    /// From the first that is not all clear to the last.
    pub(super) fn drawn_rows(&self) -> Range<i32> {
        let mut rows =
            (0..self.size.y).filter(|&y| (0..self.size.x).any(|x| self.get(ivec2(x, y)).is_some()));
        rows.next().map_or(0..0, |first| first..rows.next_back().unwrap_or(first) + 1)
    }

    /// Corners and sizes that between them cover what is not clear: each row's runs, joined to those above.
    pub(super) fn rectangles(&self) -> Vec<(IVec2, IVec2)> {
        let mut rectangles: Vec<(IVec2, IVec2)> = Vec::new();
        let is_drawn = |point| self.get(point).is_some();
        for start in Self::points(self.size).filter(|&point| is_drawn(point) && !is_drawn(point - IVec2::X)) {
            let width = (start.x..self.size.x).take_while(|&x| is_drawn(start.with_x(x))).count() as i32;
            match rectangles.iter_mut().find(|(at, size)| *at + size.with_x(0) == start && size.x == width) {
                Some((_, size)) => size.y += 1,
                None => rectangles.push((start, ivec2(width, 1))),
            }
        }
        rectangles
    }

    pub(super) fn recoloured(&self, change: impl Fn(Colour) -> Colour) -> Self {
        Self::from_fn(self.size, |point| self.get(point).map(&change))
    }

    /// This at twice the size, with the steps of its diagonals filled so that the pixels do not look doubled.
    pub(super) fn doubled(&self) -> Self {
        Self::from_fn(self.size * 2, |point| {
            let (centre, outwards) = (point / 2, point % 2 * 2 - 1);
            let [beside, above, across] =
                [outwards.with_y(0), outwards.with_x(0), outwards].map(|step| self.get(centre + step));
            let is_clear = |step: IVec2| self.get(centre + step).is_none();
            let on_a_diagonal =
                across.is_none() || is_clear(outwards * ivec2(1, -1)) || is_clear(outwards * ivec2(-1, 1));
            self.get(centre).or(beside.filter(|_| beside == above && on_a_diagonal))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn parse(grid: &str) -> Result<Vec<Bitmap>, String> {
        Bitmap::parse(grid, Colour::keyed)
    }

    #[test]
    fn a_bad_grid_names_its_row_and_its_fault() {
        assert_eq!(parse("ww w\nww ww"), Err("row 2 has widths [2, 2], but row 1 has [2, 1]".to_owned()));
        assert_eq!(parse("w\n?"), Err("row 2 has `?`, which is no colour's key".to_owned()));
        assert_eq!(parse(""), Err("the grid is empty".to_owned()));
    }

    #[test]
    fn a_quarter_turn_loses_no_pixel() {
        let turned = parse("cw\nr.\nr.").unwrap()[0].turned(IVec2::ONE, std::f32::consts::FRAC_PI_2);
        assert_eq!(turned.trimmed().0, parse("rrc\n..w").unwrap()[0]);
    }

    #[test]
    fn an_outline_follows_the_sides_and_leaves_the_corners() {
        let outlined = parse("c").unwrap()[0].mirrored().outlined(Colour::named("ink"));
        assert_eq!(outlined, parse(".kk.\nkcck\n.kk.").unwrap()[0]);
    }
}
