//! Random numbers that live in the state, one stream to a purpose.

use std::ops::RangeInclusive;

use rand_pcg::{Pcg32, rand_core::Rng};
use serde::{Deserialize, Serialize};
use xxhash_rust::xxh3::xxh3_64_with_seed;

/// A stream of random numbers.
///
/// Ranges and shuffles are drawn here and not by `rand`, whose algorithms may change between releases
/// and would take every seed with them.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Random(Pcg32);

impl Random {
    /// The stream for one purpose, so that drawing more for combat does not reshuffle the rooms.
    /// `index` tells apart streams of one purpose, such as each room's.
    pub fn stream(seed: u64, purpose: &str, index: u32) -> Self {
        let stream = xxh3_64_with_seed(purpose.as_bytes(), index.into());
        Self(Pcg32::new(xxh3_64_with_seed(&seed.to_le_bytes(), stream), stream))
    }

    /// A number from 0 up to, and not including, `bound`. Its bias is under `bound` in 2³².
    #[inline]
    pub fn below(&mut self, bound: u32) -> u32 {
        ((u64::from(self.0.next_u32()) * u64::from(bound)) >> u32::BITS) as u32
    }

    /// A number in `range`.
    pub fn within(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start().wrapping_add_unsigned(self.below(range.end().abs_diff(*range.start()) + 1))
    }

    /// True this many times in 100.
    #[inline]
    pub fn chance(&mut self, percent: u32) -> bool {
        self.below(100) < percent
    }

    /// One of `items`, if there are any.
    pub fn pick<'a, T>(&mut self, items: &'a [T]) -> Option<&'a T> {
        items.get(self.below(items.len() as u32) as usize)
    }

    /// Makes every order as likely as any other.
    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last as u32 + 1) as usize);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn seed_purpose_and_index_each_give_another_stream() {
        let first = |seed, purpose, index| Random::stream(seed, purpose, index).below(u32::MAX);
        let draws = [first(1, "room", 0), first(2, "room", 0), first(1, "floor", 0), first(1, "room", 1)];
        assert_eq!(BTreeSet::from(draws).len(), 4);
        assert_eq!(draws[0], first(1, "room", 0));
    }

    #[test]
    fn a_range_includes_both_ends_and_nothing_else() {
        let mut random = Random::stream(0, "test", 0);
        let drawn: BTreeSet<i32> = (0..200).map(|_| random.within(-2..=2)).collect();
        assert_eq!(drawn, (-2..=2).collect());
    }
}
