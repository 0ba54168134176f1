//! Round bodies moving among solid tiles.

use super::{Angle, Distance, Tile, Vector};

const HALF_TILE: i32 = Distance::TILE.0 / 2;

/// Where a body of `radius`, which is under half a tile, ends up after `step`. It slides along what it meets.
pub fn slide(from: Vector, step: Vector, radius: Distance, is_solid: impl Fn(Tile) -> bool) -> Vector {
    let span = step.x.unsigned_abs() + step.y.unsigned_abs();
    if span < radius.0.cast_unsigned() {
        return pushed_out(from + step, radius, is_solid);
    }
    // No part is as long as the radius, so the body's centre never enters a solid tile.
    let parts = 1 + span.cast_signed() / radius.0;
    (0..parts).fold(from, |position, _| pushed_out(position + step / parts, radius, &is_solid))
}

/// Like [`slide`], but a body that would be stopped within `help` of an opening is steered into it.
#[inline]
pub fn slide_round_corners(
    from: Vector,
    step: Vector,
    radius: Distance,
    help: Distance,
    is_solid: impl Fn(Tile) -> bool,
) -> Vector {
    let plain = slide(from, step, radius, &is_solid);
    if !plain.is_within(step.length() * 2 / 3, from) {
        return plain;
    }
    let ahead = Vector::polar(step.angle(), radius + Distance::pixels(2));
    let sides = [90, -90].map(|degrees| step.angle() + Angle::degrees(degrees));
    let opening = [help / 2, help].into_iter().find_map(|offset| {
        sides.into_iter().find(|&side| {
            let beside = from + Vector::polar(side, offset);
            !is_solid(beside.tile()) && !is_solid((beside + ahead).tile())
        })
    });
    opening.map_or(plain, |side| slide(plain, Vector::polar(side, step.length() * 2 / 3), radius, &is_solid))
}

#[inline(always)]
fn pushed_out(position: Vector, radius: Distance, is_solid: impl Fn(Tile) -> bool) -> Vector {
    let tile = position.tile();
    let [x, y] = [position.x, position.y].map(|place| place.rem_euclid(Distance::TILE.0) - HALF_TILE);
    let (mut offset, side) = (Vector { x, y }, Tile::new(x.signum(), y.signum()));
    let [beside, below, diagonal] = [
        is_solid(tile.shifted(side.x, 0)),
        is_solid(tile.shifted(0, side.y)),
        is_solid(tile.shifted(side.x, side.y)),
    ];
    let slack = HALF_TILE - radius.0;
    if !(beside | below | diagonal) || x.abs().max(y.abs()) < slack {
        return position;
    }
    if beside {
        offset.x = offset.x.clamp(-slack, slack);
    }
    if below {
        offset.y = offset.y.clamp(-slack, slack);
    }
    let corner = Vector { x: side.x, y: side.y } * HALF_TILE;
    if !beside && !below && offset.is_within(radius, corner) {
        offset = corner + Vector::polar(corner.angle_to(offset), radius);
    }
    tile.centre() + offset
}
