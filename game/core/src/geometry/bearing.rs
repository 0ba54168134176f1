//! Trigonometry in integers. It is all done in the first eighth of a turn, and mirrored from there.

use std::hint::select_unpredictable;

use super::{Angle, Distance, Vector};

const TURN: u64 = 1 << u16::BITS;
const QUARTER: u32 = Angle::degrees(90).0 as u32;

/// The cosine and the sine of each angle of the first eighth, in parts of [`Angle::UNIT`].
static COSINES_AND_SINES: [[u16; 2]; QUARTER as usize / 2 + 1] = {
    let (mut table, mut angle) = ([[0; 2]; QUARTER as usize / 2 + 1], 0);
    while angle <= QUARTER / 2 {
        table[angle as usize] = [sine(QUARTER - angle), sine(angle)];
        angle += 1;
    }
    table
};

/// An odd polynomial of degree five, exact at both ends of the first quarter and within 0.0002 between.
const fn sine(x: u32) -> u16 {
    let square = x * x / QUARTER;
    (x * (25_728 - square * (10_520 - square * 1_176 / QUARTER) / QUARTER) / QUARTER) as u16
}

/// The angle of a slope of at most one: the line through both ends, plus a fitted bulge.
#[inline(always)]
fn arctangent(rise: u32, run: u32) -> Angle {
    let slope = (u64::from(rise) * TURN).checked_div(run.into()).unwrap_or(0);
    // No product reaches 2³³, so none needs an overflow check.
    let times = |one: u64, other: u64| one.wrapping_mul(other) / TURN;
    Angle((slope / 8 + times(times(slope, TURN.wrapping_sub(slope)), 2_552 + times(692, slope))) as u16)
}

/// For each octant, clockwise from the right, the signs of x and y, and whether y is the longer.
const OCTANTS: [(i32, i32, bool); 8] = [
    (1, 1, false),
    (1, 1, true),
    (-1, 1, true),
    (-1, 1, false),
    (-1, -1, false),
    (-1, -1, true),
    (1, -1, true),
    (1, -1, false),
];
const OCTANT_BITS: u32 = Angle::degrees(45).0.ilog2();

/// A direction as an octant and an angle within that. Whatever walks towards a point has one on every tick, and gets
/// its step sooner from that than by way of an [`Angle`].
///
/// No branch predictor can foresee which octant comes next, so nothing here branches on it.
#[derive(Clone, Copy, Debug)]
pub struct Bearing {
    octant: u16,
    /// From the nearest axis.
    slant: Angle,
}

impl Bearing {
    /// That of `way`, to a tenth of a degree. The zero vector points right.
    #[inline(always)]
    pub fn of(way: Vector) -> Self {
        let (across, down) = (way.x.unsigned_abs(), way.y.unsigned_abs());
        // Each mirror reverses the order of the octants: all eight, then each four, then each two.
        let mirror = |along: i32, octants: u16| (along >> (i32::BITS - 1)) as u16 & (octants - 1);
        let octant = mirror(way.y, 8) ^ mirror(way.x, 4) ^ u16::from(down > across);
        Self { octant, slant: arctangent(across.min(down), across.max(down)) }
    }

    /// The same direction.
    #[inline(always)]
    pub fn angle(self) -> Angle {
        // An even octant starts at its axis, and an odd one ends at it.
        let axis = Angle(((self.octant + 1) & !1) << OCTANT_BITS);
        axis + select_unpredictable(self.octant.is_multiple_of(2), self.slant, Angle(0) - self.slant)
    }

    /// The way that goes `length` in this direction, with each part rounded towards zero.
    #[inline(always)]
    pub fn step(self, length: Distance) -> Vector {
        // A negative length goes the opposite way.
        let (x, y, is_steep) = OCTANTS[usize::from(self.octant ^ if length.0 < 0 { 4 } else { 0 })];
        let (ratios, length) = (&COSINES_AND_SINES[usize::from(self.slant.0)], length.0.unsigned_abs());
        let part = |ratio: u16| (u64::from(ratio) * u64::from(length) / Angle::UNIT as u64) as i32;
        let [across, down] = [ratios[usize::from(is_steep)], ratios[usize::from(!is_steep)]];
        Vector { x: part(across).wrapping_mul(x), y: part(down).wrapping_mul(y) }
    }
}

impl From<Angle> for Bearing {
    #[inline(always)]
    fn from(angle: Angle) -> Self {
        // Four times the angle wraps round at each axis.
        Self {
            octant: angle.0 >> OCTANT_BITS,
            slant: Angle((angle.0 << 2).cast_signed().unsigned_abs() >> 2),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_step_towards_a_point_is_the_one_that_its_angle_gives() {
        let along = [-9_000, -4_096, -4_095, -700, -1, 0, 1, 700, 4_095, 4_096, 9_000];
        for way in along.into_iter().flat_map(|x| along.map(|y| Vector { x, y })) {
            for length in [0, 1, 333, 50_000].map(Distance) {
                let (bearing, angle) = (Bearing::of(way), way.angle());
                assert_eq!(bearing.step(length), Vector::polar(angle, length), "{way:?}");
                assert_eq!(bearing.step(-length), -bearing.step(length), "{way:?}");
                let turned = Vector::polar(angle + Angle::degrees(90), length);
                assert_eq!(bearing.step(length).perpendicular(), turned, "{way:?}");
            }
        }
    }
}
