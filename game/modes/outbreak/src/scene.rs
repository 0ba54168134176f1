//! Outbreak as one player sees it.

mod ending;
pub mod hud;
mod markers;
mod panel;
mod robots;
mod scenery;

use tandem_core::PlayerId;
use tandem_core::geometry::{Distance, Vector};
use tandem_core::scene::{Cue, Percent, Scene};

use self::hud::Hud;
use crate::city::{BOUNDS, SQUARE};
use crate::director::Lesson;
use crate::state::Outbreak;

/// The HUD has the top of the screen, so the city sits this far below the middle.
const HEADROOM: Distance = Distance::pixels(10);
/// A robot stands a little below the middle of its square, so that its body is over it.
const FOOTING: Vector = Vector { x: 0, y: Distance::pixels(5).0 };

pub(crate) fn of(state: &Outbreak, viewer: PlayerId) -> Scene<Hud> {
    let (board, city) = (&state.board, state.board.city());
    let (zombies, survivors) = (board.zombies().count() as u32, board.survivors().count() as u32);
    let infection = Percent::of(zombies.saturating_sub(1), (zombies + survivors).saturating_sub(1));
    let moving = robots::sprites(state, viewer).chain(markers::sprites(state));
    let focus = Vector { x: (SQUARE * BOUNDS.width / 2).0, y: (SQUARE * BOUNDS.height / 2 - HEADROOM).0 };
    Scene {
        intensity: infection,
        sprites: scenery::fixtures(board).into_iter().chain(moving).collect(),
        beams: [scenery::lines(city), markers::beams(state, viewer)].concat(),
        lights: scenery::lights(board).chain(robots::lights(board)).collect(),
        cues: state.log.cues.named().map(|cue| Cue { position: cue.position + FOOTING, ..cue }).collect(),
        lesson: state.director.lesson.and_then(Lesson::shown),
        ending: ending::of(state, viewer),
        ..Scene::new(board.now, viewer, focus, scenery::ground(city), panel::hud(state, viewer))
    }
}
