//! Which of a crowd's bodies overlap, found without comparing every pair.

use tandem_core::geometry::{Distance, Vector};

/// Nearly every enemy's radius is within this. A wider one takes longer to place.
const USUAL_RADIUS: u32 = Distance::pixels(9).0.cast_unsigned();
/// The floor is cut into lanes each way, so narrow that two of the usual size can be this many apart and touch.
const REACH: usize = 2;
const LANE: u32 = 2 * USUAL_RADIUS / REACH as u32;
/// After this many the lanes repeat, which only brings a few more pairs to be compared.
const LANES: usize = 128;
/// As many enemies as a word has bits.
const GROUP: usize = u64::BITS as usize;

/// The room that an enemy takes up.
pub(super) struct Body {
    pub(super) position: Vector,
    radius: Distance,
    /// The column and the row of its middle.
    lanes: [u8; 2],
}

impl Body {
    pub(super) fn new(position: Vector, radius: Distance) -> Self {
        // The offset keeps lanes in order across zero, and a division with no sign is quicker.
        let lanes =
            [position.x, position.y].map(|along| (along.cast_unsigned().wrapping_add(1 << 30) / LANE) as u8);
        Self { position, radius, lanes }
    }

    /// How many lanes further it reaches than one of the usual size, if it is wider.
    #[inline(always)]
    fn excess(&self) -> Option<usize> {
        let radius = self.radius.0.cast_unsigned();
        (radius > USUAL_RADIUS).then(|| (radius - USUAL_RADIUS).div_ceil(LANE) as usize)
    }

    /// Those within `reach` of its middle, along one axis.
    fn lanes_within(&self, reach: usize, axis: usize) -> impl Iterator<Item = usize> {
        let first = usize::from(self.lanes[axis]).wrapping_sub(reach);
        (0..=2 * reach).map(move |lane| first.wrapping_add(lane) % LANES)
    }
}

/// For each column and row, a bit for each of a group that one of the usual size could touch from there. The first few
/// are filled from past the end, so that a run of them need not wrap.
struct Lanes([[u64; 2]; LANES + 2 * REACH]);

impl Lanes {
    #[inline(never)]
    fn enter(&mut self, group: &[Body]) {
        let (Self(lanes), mut member) = (self, 1_u64);
        for body in group {
            for axis in 0..2 {
                let first = usize::from(body.lanes[axis]).wrapping_sub(REACH) % LANES;
                lanes[first..=first + 2 * REACH].iter_mut().for_each(|lane| lane[axis] |= member);
            }
            if let Some(excess) = body.excess() {
                for axis in [0, 1] {
                    body.lanes_within(REACH + excess, axis).for_each(|lane| lanes[lane][axis] |= member);
                }
            }
            member <<= 1;
        }
        for lane in 0..2 * REACH {
            lanes[lane] = [0, 1].map(|axis| lanes[lane][axis] | lanes[LANES + lane][axis]);
        }
    }

    /// Those that a body could touch.
    #[inline(always)]
    fn near(&self, body: &Body) -> u64 {
        if let Some(excess) = body.excess() {
            return self.near_wide(body, excess);
        }
        let [column, row] = body.lanes.map(|lane| usize::from(lane) % LANES);
        self.0[column][0] & self.0[row][1]
    }

    #[cold]
    #[inline(never)]
    fn near_wide(&self, body: &Body, excess: usize) -> u64 {
        let along = |axis| body.lanes_within(excess, axis).fold(0, |near, lane| near | self.0[lane][axis]);
        along(0) & along(1)
    }
}

/// The places of each two that overlap, the earlier first. Only those that are near in both column and row are compared.
pub(super) fn overlaps(bodies: &[Body]) -> Vec<[usize; 2]> {
    let mut pairs = Vec::with_capacity(bodies.len());
    for first in (0..bodies.len()).step_by(GROUP) {
        add_overlaps(&mut pairs, &bodies[first..], first);
    }
    pairs
}

/// Adds those whose earlier one is in the first group of `bodies`, which start at the place `first`.
#[inline(never)]
fn add_overlaps(pairs: &mut Vec<[usize; 2]>, bodies: &[Body], first: usize) {
    let (mut lanes, mut earlier) = (Lanes([[0; 2]; _]), 0);
    lanes.enter(&bodies[..bodies.len().min(GROUP)]);
    for (place, body) in bodies.iter().enumerate() {
        let mut near = lanes.near(body) & earlier;
        while near != 0 {
            let member = near.trailing_zeros() as usize;
            let other = &bodies[member];
            if body.position.is_within(body.radius + other.radius, other.position) {
                pairs.push([first + member, first + place]);
            }
            near &= near - 1;
        }
        earlier = earlier << 1 | 1;
    }
}
