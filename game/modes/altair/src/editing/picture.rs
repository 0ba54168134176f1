//! A hull that no game is played on, as a scene.

use tandem_core::geometry::{Angle, Grid, Tile, Vector};
use tandem_core::scene::{Scene, Sprite, SpriteId};
use tandem_core::{PlayerId, Ticks};

use super::{Picture, Stage};
use crate::hull::{Hull, Parity, Routes, SLOTS, Terrain, WeakSpot};
use crate::scene;

pub(super) fn stage(hull: &Hull, routes: &Routes) -> Stage {
    let mut picture = bare(hull, routes.parity);
    // Routes take the first tile for an end that is missing.
    let has_landing = matches!(hull.terrain(routes.landing), Terrain::Landing | Terrain::SecondLanding);
    let steps = WeakSpot::ALL.map(|spot| {
        let has_ends = has_landing && hull.terrain(routes.spots[spot.index()]) == Terrain::Spot(spot);
        let steps = routes.length(spot).filter(|_| has_ends)?;
        picture.beams.extend(scene::lit_route(routes, spot));
        Some(steps)
    });
    Stage { scene: picture, steps }
}

/// A stretch of deck of this many columns and rows, with these marks on it.
pub fn picture_of_marks(columns: u16, rows: u16, marks: &[(Tile, char)]) -> Picture {
    let mut grid = Grid::filled(columns, rows, Terrain::Deck);
    for &(tile, mark) in marks {
        Terrain::MARKS.iter().filter(|it| it.0 == mark).for_each(|it| grid.set(tile, it.1));
    }
    bare(&Hull(grid), Parity::Odd)
}

/// With the doors as they stand for the waves of `parity`.
fn bare(hull: &Hull, parity: Parity) -> Picture {
    let fittings = (0..).zip(hull.bounds().tiles()).filter_map(|(id, tile)| {
        let (look, pose) = match hull.terrain(tile) {
            Terrain::Landing | Terrain::SecondLanding => ("altair/landing", "idle"),
            Terrain::Spot(spot) => (scene::spot_look(spot), "idle"),
            Terrain::Door(open_for) => (
                ["altair/door_odd", "altair/door_even"][open_for as usize],
                if open_for == parity { "open" } else { "idle" },
            ),
            _ => return None,
        };
        Some(Sprite { facing: Angle::degrees(90), ..Sprite::new(SpriteId(id), look, pose, tile.centre()) })
    });
    let has_two = hull.tiles_of(Terrain::SecondLanding).next().is_some();
    let landings =
        [(Terrain::Landing, "idle"), (Terrain::SecondLanding, "even")].into_iter().filter(|_| has_two);
    let signs = (SLOTS as u32..).zip(landings).filter_map(|(id, (landing, pose))| {
        Some(Sprite::new(SpriteId(id), "altair/landing_sign", pose, hull.tiles_of(landing).next()?.centre()))
    });
    let ground = scene::ground(hull);
    Scene {
        sprites: fittings.chain(signs).collect(),
        ..Scene::new(Ticks::ZERO, PlayerId::One, Vector::default(), ground, ())
    }
}
