//! Finds room on a frame that is already drawn.

use tandem_render::Rect;

/// How many pixels of `taken` are under `area`.
pub(super) fn cover(area: Rect, taken: &[Rect]) -> i32 {
    taken.iter().map(|other| other.intersection(area).size().element_product()).sum()
}

/// The first of the places that cover least. Where something stands now comes first, so that it moves only for a reason.
pub(super) fn clearest<Place: Copy>(
    now: Option<Place>,
    places: impl Iterator<Item = Place>,
    cost: impl Fn(Place) -> i32,
) -> Option<Place> {
    now.filter(|&now| cost(now) == 0)
        .or_else(|| now.into_iter().chain(places).min_by_key(|&place| cost(place)))
}
