//! Scatters plots, pushes them apart and chooses the main ones. Everything here is measured in blocks.

use serde::{Deserialize, Serialize};
use tandem_core::Random;
use tandem_core::geometry::{Tile, TileRect};

use super::FLOOR;

/// The least and the most, from 3 up: a floor has a start, a trial and a boss, and a side has a door between its corners.
#[derive(Clone, Copy, Debug, Serialize, Deserialize)]
#[serde(try_from = "[i32; 2]")]
pub(crate) struct Span(i32, i32);

impl TryFrom<[i32; 2]> for Span {
    type Error = &'static str;

    fn try_from([least, most]: [i32; 2]) -> Result<Self, Self::Error> {
        let runs_upwards = (3..=most).contains(&least);
        runs_upwards.then_some(Self(least, most)).ok_or("it has to run upwards, from 3 or more")
    }
}

pub(super) fn scatter(random: &mut Random) -> Vec<TileRect> {
    let mut between = |Span(least, most)| random.within(least..=most);
    let large = (0..between(FLOOR.main_plots)).map(|_| (FLOOR.main_width_blocks, FLOOR.main_height_blocks));
    let small = (0..FLOOR.lesser_plots).map(|_| (FLOOR.lesser_width_blocks, FLOOR.lesser_height_blocks));
    let spread = Span(-FLOOR.scatter_blocks, FLOOR.scatter_blocks);
    let plot = |(widths, heights)| {
        let middle = Tile::new(between(spread), between(spread));
        TileRect::spanning(middle, middle).centred(between(widths), between(heights))
    };
    let mut plots: Vec<TileRect> = large.chain(small).map(plot).collect();
    random.shuffle(&mut plots);
    plots
}

/// Settles the plots one by one. Each is pushed the least distance that clears all that have settled, which
/// always ends, as mutual shoving need not, and packs them tightly enough for short hallways.
pub(super) fn push_apart(plots: Vec<TileRect>) -> Vec<TileRect> {
    let gap = FLOOR.gap_blocks;
    let mut settled: Vec<TileRect> = Vec::new();
    for plot in plots {
        let ring = |steps: i32| {
            (-steps..=steps).flat_map(move |x| [1, -1].map(|side| Tile::new(x, side * (steps - x.abs()))))
        };
        let mut places = (0..).flat_map(ring).map(|push| TileRect { corner: plot.corner + push, ..plot });
        settled.extend(places.find(|&place| !settled.iter().any(|other| other.grown(gap).overlaps(place))));
    }
    // A margin all round leaves hallways a way past the outermost plots.
    let least = |coordinate: fn(&TileRect) -> i32| settled.iter().map(coordinate).min().unwrap_or(0) - gap;
    let origin = Tile::new(least(|plot| plot.corner.x), least(|plot| plot.corner.y));
    settled.iter().map(|&plot| TileRect { corner: plot.corner - origin, ..plot }).collect()
}

/// The plots that can hold the largest room, and the lesser ones.
pub(super) fn choose_main(plots: Vec<TileRect>) -> (Vec<TileRect>, Vec<TileRect>) {
    let is_main = |plot: &TileRect| {
        plot.width >= FLOOR.main_width_blocks.0 && plot.height >= FLOOR.main_height_blocks.0
    };
    plots.into_iter().partition(is_main)
}
