//! Ways from tile to tile.

use std::collections::BinaryHeap;

use super::{Grid, Tile, TileRect};

/// What a step costs beside a turn's one, so that of two equally short paths the straighter is taken.
const STEP: u32 = 4;
/// Enough for the way round a piece of furniture, which is what most searches are for.
const USUAL_FRONTIER: usize = 64;
const USUAL_PATH: usize = 32;

/// How the search first came to a tile.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Arrival(u8);

impl Arrival {
    const NOT_YET: Self = Self(0);
    const START: Self = Self(1);
    /// In the order of [`Tile::neighbours`].
    const HEADINGS: [Self; 4] = [Self(2), Self(3), Self(4), Self(5)];

    #[inline]
    fn tile_before(self, tile: Tile) -> Option<Tile> {
        let heading = usize::from(self.0.checked_sub(Self::HEADINGS[0].0)?);
        Some(tile.neighbours()[(heading + 2) % 4])
    }
}

/// A way onto a tile that has yet to be tried. The greatest has the lowest estimate, and of those has come furthest.
///
/// Its parts are one number, which a heap compares without a branch. All of them count, so the heap's own treatment of
/// ties cannot change a path.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
struct Lead(u128);

impl Lead {
    /// `place` is counted from the corner of the search's bounds, and lies within them.
    #[inline]
    fn new(estimate: u32, spent: u32, place: Tile, arrival: Arrival) -> Self {
        let place = u32::from(place.x as u16) << 16 | u32::from(place.y as u16);
        let parts = [!estimate, spent, place, arrival.0.into()];
        Self(parts.into_iter().fold(0, |packed, part| packed << 32 | u128::from(part)))
    }

    fn spent(self) -> u32 {
        (self.0 >> 64) as u32
    }

    fn place(self) -> Tile {
        Tile::new(((self.0 >> 48) as u16).into(), ((self.0 >> 32) as u16).into())
    }

    fn arrival(self) -> Arrival {
        Arrival(self.0 as u8)
    }
}

/// The leads, of which the greatest comes out first.
///
/// A search mostly goes on from a lead that it has only just found, so the best of the latest waits outside the heap.
struct Frontier {
    latest: Option<Lead>,
    others: BinaryHeap<Lead>,
}

impl Frontier {
    #[inline]
    fn push(&mut self, lead: Lead) {
        match &mut self.latest {
            Some(latest) => {
                self.others.push(lead.min(*latest));
                *latest = lead.max(*latest);
            }
            None => self.latest = Some(lead),
        }
    }

    #[inline]
    fn pop(&mut self) -> Option<Lead> {
        let Some(latest) = self.latest.take() else { return self.others.pop() };
        match self.others.peek_mut() {
            Some(mut best) if *best > latest => Some(std::mem::replace(&mut best, latest)),
            _ => Some(latest),
        }
    }
}

/// The cheapest path along rows and columns from any of `starts` to a goal, both ends included.
///
/// `steps_left` is a lower bound that is zero on the goals alone. `cost` is what entering a tile counts
/// for in steps, or `None` where there is no way. The search stays within `bounds`.
pub fn find_path(
    bounds: TileRect,
    starts: &[Tile],
    steps_left: impl Fn(Tile) -> u32,
    cost: impl Fn(Tile) -> Option<u32>,
) -> Option<Vec<Tile>> {
    let mut arrivals = Grid::filled(bounds.width as u16, bounds.height as u16, Arrival::NOT_YET);
    let lead = |spent, tile, arrival| {
        Lead::new(spent + STEP * steps_left(tile), spent, tile - bounds.corner, arrival)
    };
    let mut open = Frontier { latest: None, others: BinaryHeap::with_capacity(USUAL_FRONTIER) };
    for &start in starts.iter().filter(|&&start| bounds.contains(start)) {
        open.push(lead(0, start, Arrival::START));
    }
    while let Some(best) = open.pop() {
        let (place, arrival) = (best.place(), best.arrival());
        if arrivals.get(place) != Some(Arrival::NOT_YET) {
            continue;
        }
        arrivals.set(place, arrival);
        let tile = place + bounds.corner;
        if steps_left(tile) == 0 {
            let before = |&tile: &Tile| arrivals.get(tile - bounds.corner)?.tile_before(tile);
            let mut path = Vec::with_capacity(USUAL_PATH);
            path.extend(std::iter::successors(Some(tile), before));
            path.reverse();
            return Some(path);
        }
        for (heading, next) in Arrival::HEADINGS.into_iter().zip(tile.neighbours()) {
            if arrivals.get(next - bounds.corner) == Some(Arrival::NOT_YET)
                && let Some(cost) = cost(next)
            {
                open.push(lead(best.spent() + STEP * cost + u32::from(heading != arrival), next, heading));
            }
        }
    }
    None
}

/// Every tile within `bounds` that can be reached from `start`, the nearest first.
pub fn flood(bounds: TileRect, start: Tile, is_open: impl Fn(Tile) -> bool) -> Vec<Tile> {
    let mut seen = Grid::filled(bounds.width as u16, bounds.height as u16, false);
    seen.set(start - bounds.corner, true);
    let mut reached = vec![start];
    let mut next = 0;
    while let Some(&tile) = reached.get(next) {
        for neighbour in tile.neighbours() {
            if seen.get(neighbour - bounds.corner) == Some(false) && is_open(neighbour) {
                seen.set(neighbour - bounds.corner, true);
                reached.push(neighbour);
            }
        }
        next += 1;
    }
    reached
}

#[cfg(test)]
mod tests {
    use super::*;

    /// The length of the path from the top left of `rows` to its top right, where digits are costs.
    fn steps(rows: &[&str]) -> Option<usize> {
        let goal = Tile::new(rows[0].len() as i32 - 1, 0);
        let bounds = TileRect { corner: Tile::default(), width: goal.x + 1, height: rows.len() as i32 };
        let cost = |tile: Tile| char::from(rows[tile.y as usize].as_bytes()[tile.x as usize]).to_digit(10);
        find_path(bounds, &[Tile::default()], |tile| tile.steps_to(goal), cost).map(|path| path.len() - 1)
    }

    #[test]
    fn a_path_goes_round_what_is_shut_or_dearer_than_the_detour() {
        assert_eq!(steps(&["1#1", "111"]), Some(4));
        assert_eq!(steps(&["191", "111"]), Some(4));
        assert_eq!(steps(&["121", "111"]), Some(2));
    }

    #[test]
    fn a_frontier_gives_its_leads_in_the_order_of_a_heap() {
        let mut random = crate::Random::stream(0, "test", 0);
        let (mut frontier, mut heap) =
            (Frontier { latest: None, others: BinaryHeap::new() }, BinaryHeap::new());
        for _ in 0..1_000 {
            if random.chance(55) {
                let lead = Lead(random.below(100).into());
                frontier.push(lead);
                heap.push(lead.0);
            } else {
                assert_eq!(frontier.pop().map(|lead| lead.0), heap.pop());
            }
        }
    }

    #[test]
    fn there_is_no_path_through_a_wall() {
        assert_eq!(steps(&["1#1", "1#1"]), None);
    }
}
