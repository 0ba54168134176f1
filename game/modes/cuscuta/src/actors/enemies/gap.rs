//! A distance that is only ever compared, and so needs no square root.

use std::cmp::Ordering;

use tandem_core::geometry::{Distance, Vector};

/// It compares with a [`Distance`] just as [`Vector::distance_to`] would, which rounds down.
#[derive(Clone, Copy)]
pub(crate) struct Gap {
    squared: i64,
}

impl Gap {
    pub(crate) fn between(one: Vector, other: Vector) -> Self {
        Self { squared: one.squared_gap(other) }
    }
}

impl PartialEq<Distance> for Gap {
    fn eq(&self, distance: &Distance) -> bool {
        self.partial_cmp(distance) == Some(Ordering::Equal)
    }
}

impl PartialOrd<Distance> for Gap {
    #[inline]
    fn partial_cmp(&self, distance: &Distance) -> Option<Ordering> {
        // With its sign, so that every gap is more than a negative distance.
        let square = |length: i64| length * length.abs();
        let length = i64::from(distance.0);
        Some(match self.squared {
            squared if squared >= square(length + 1) => Ordering::Greater,
            squared if squared >= square(length) => Ordering::Equal,
            _ => Ordering::Less,
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_gap_compares_as_its_rounded_length_does() {
        for place in (0..20).flat_map(|x| (0..20).map(move |y| Vector { x, y })) {
            for distance in (-3..30).map(Distance) {
                let expected = place.length().partial_cmp(&distance);
                assert_eq!(Gap::between(Vector::ZERO, place).partial_cmp(&distance), expected, "{place:?}");
            }
        }
    }
}
