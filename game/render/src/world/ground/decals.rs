//! Decides which tiles get a decal, and which of its frames.

use glam::{IVec2, Vec2, ivec2};
use tandem_core::geometry::Tile;

use super::Terrain;
use crate::art::{Colour, Decal, Frames, Neighbours, STAGES};
use crate::canvas::{Canvas, Style};
use crate::maths::{noise, smooth_noise};
use crate::units;

/// What a decal's surroundings add to it.
#[derive(Clone, Copy)]
pub(crate) struct Placement {
    pub(crate) light: Colour,
    /// The way that the picture's right points, along an axis.
    pub(crate) heading: IVec2,
}

impl Placement {
    pub(crate) const PLAIN: Self = Self::lit(Colour::WHITE);

    pub(crate) const fn lit(light: Colour) -> Self {
        Self { light, heading: IVec2::X }
    }
}

/// A frame asks this of tens of thousands of pairs, and most come to nothing.
#[inline]
pub(crate) fn draw(canvas: &mut Canvas, terrain: &Terrain, decal: &Decal, tile: Tile, placement: Placement) {
    if is_chosen(decal, tile) {
        sides(terrain, decal, tile).for_each(|side| draw_side(canvas, terrain, decal, tile, placement, side));
    }
}

/// Whether [`draw`] can draw anything.
pub(crate) fn is_on(terrain: &Terrain, decal: &Decal, tile: Tile) -> bool {
    is_chosen(decal, tile) && sides(terrain, decal, tile).next().is_some()
}

/// Sets a decal's rolls apart from those of every other.
fn salt(decal: &Decal) -> i32 {
    let home = decal.picture.0.frame(0).coloured.corner;
    (home.x + home.y * 1024 + decal.at[0] + decal.at[1] * 7) * 8
}

#[inline]
fn is_chosen(decal: &Decal, tile: Tile) -> bool {
    decal.apart.is_none_or(|gap| is_on_lattice(tile, gap.get().into()))
        && decal.chance.is_none_or(|chance| roll(decal, tile) < chance)
}

fn roll(decal: &Decal, tile: Tile) -> f32 {
    let stretch = decal.stretch.map_or(tile, |[across, down]| {
        Tile::new(tile.x.div_euclid(across.get().into()), tile.y.div_euclid(down.get().into()))
    });
    noise(stretch, salt(decal))
}

/// Those that have the neighbours it needs: 1, and -1 with left and right swapped.
fn sides(terrain: &Terrain, decal: &Decal, tile: Tile) -> impl Iterator<Item = i32> {
    let sides = if decal.both_sides { &[1, -1][..] } else { &[1] };
    sides.iter().copied().filter(move |&side| is_among(&decal.needs, terrain, tile, side))
}

/// Its rows are staggered, as bricks are.
fn is_on_lattice(tile: Tile, gap: i32) -> bool {
    tile.y % gap == 0 && (tile.x + tile.y / gap * (gap / 2)) % gap == 0
}

fn is_among(needs: &Neighbours, terrain: &Terrain, tile: Tile, side: i32) -> bool {
    let at = |&[x, y]: &[i32; 2]| tile + Tile::new(x * side, y);
    let has_floor = |step| terrain.has_floor(at(step));
    let is_same = |step| terrain.kind(at(step)) == terrain.kind(tile);
    !needs.no_floor.iter().any(has_floor)
        && needs.floor.iter().all(has_floor)
        && !needs.different.iter().any(is_same)
        && needs.same.iter().all(is_same)
}

// Inlined, its arithmetic would be done ahead for the tiles that get nothing too.
#[inline(never)]
fn draw_side(
    canvas: &mut Canvas,
    terrain: &Terrain,
    decal: &Decal,
    tile: Tile,
    placement: Placement,
    side: i32,
) {
    let (picture, salt) = (decal.picture.0, salt(decal));
    // The dearest test, so it is the last.
    if let (Some(chance), Some(spacing)) = (decal.chance, decal.patches) {
        let crowding = ((smooth_noise(tile, spacing, salt + 1) - 0.5) * 5.0).clamp(0.0, 1.0);
        if roll(decal, tile) >= chance * crowding {
            return;
        }
    }
    let mut position = units::middle(tile) + placement.heading.rotate(IVec2::from(decal.at) * ivec2(side, 1));
    let mut style = Style { tint: decal.tint.unwrap_or(Colour::WHITE), ..Style::lit(placement.light) };
    style.flip_x = side < 0;
    if placement.heading != IVec2::X {
        style.rotation = placement.heading.as_vec2().to_angle();
    }
    if let Some(scatter) = decal.scatter {
        let stray = Vec2::new(noise(tile, salt + 2), noise(tile, salt + 3)) * 2.0 - 1.0;
        position += units::whole(stray * scatter as f32);
        style.flip_x = noise(tile, salt + 4) < 0.5;
    }
    let variant = (noise(tile, salt + 5) * picture.frame_count() as f32) as usize;
    let joins = |x, y| terrain.kind(tile + Tile::new(x, y)) == terrain.kind(tile);
    match decal.frames {
        Frames::Variants => canvas.stamp(picture, variant, position, style),
        Frames::PerSecond(rate) => {
            let frame = terrain.seconds * rate + noise(tile, salt + 5) * picture.frame_count() as f32;
            canvas.stamp(picture, frame as usize, position, style);
        }
        Frames::Growth => {
            let vigour = noise(tile, salt + 6) + smooth_noise(tile, 5.0, 0) * 1.4 - 1.5;
            let stage = terrain.intensity * STAGES as f32 + vigour * 1.6;
            if stage >= 0.0 {
                let frame = variant / STAGES * STAGES + (stage as usize).min(STAGES - 1);
                canvas.stamp(picture, frame, position, style);
            }
        }
        Frames::Between([start, end]) => {
            let grown = (terrain.intensity * 100.0 - start) / (end - start) - noise(tile, salt + 6) * 0.6;
            if grown > 0.0 {
                let frame = ((grown * picture.frame_count() as f32) as usize).min(picture.frame_count() - 1);
                // An eye stays level on a wall that runs down the screen.
                canvas.stamp(picture, frame, position, Style { rotation: 0.0, ..style });
            }
        }
        Frames::Run => {
            for side in [-1, 1] {
                let frame = usize::from(joins(side, 0)) + 2 * usize::from(joins(0, -1));
                canvas.stamp(picture, frame, position, Style { flip_x: side > 0, ..style });
            }
        }
        Frames::Blob => {
            for IVec2 { x, y } in [ivec2(-1, -1), ivec2(1, -1), ivec2(-1, 1), ivec2(1, 1)] {
                let frame = blob_frame(joins(x, 0), joins(0, y), joins(x, y));
                canvas.stamp(picture, frame, position, Style { flip_x: x > 0, flip_y: y > 0, ..style });
            }
        }
    }
}

/// The frame for a quarter of a tile, from which of the three tiles that touch it are of its kind.
fn blob_frame(beside: bool, above: bool, diagonal: bool) -> usize {
    match (beside, above, diagonal) {
        (false, false, _) => 0,
        (true, false, _) => 1,
        (false, true, _) => 2,
        (true, true, false) => 3,
        (true, true, true) => 4,
    }
}
