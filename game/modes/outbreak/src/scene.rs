//! Outbreak as one player sees it.

mod ending;
mod hud;
mod markers;
mod robots;
mod scenery;

use tandem_core::{
    PlayerId,
    geometry::{Distance, Vector},
    scene::{Cue, Percent, Scene},
};

use crate::{
    city::{BOUNDS, SQUARE},
    director::Lesson,
    hud::Hud,
    state::Outbreak,
};

/// The HUD has the top of the screen, so the city sits this far below the middle.
const HEADROOM: Distance = Distance::pixels(10);
/// A robot stands a little below the middle of its square, so that its body is over it.
const FOOTING: Vector = Vector { x: 0, y: Distance::pixels(5).0 };

pub(crate) fn scene(state: &Outbreak, viewer: PlayerId) -> Scene<Hud> {
    let (board, city) = (&state.board, state.board.city());
    let (zombies, survivors) = (board.zombies().count() as u32, board.survivors().count() as u32);
    let infection = Percent::of(zombies.saturating_sub(1), (zombies + survivors).saturating_sub(1));
    let sprites = scenery::fixtures(board)
        .into_iter()
        .chain(robots::sprites(state, viewer))
        .chain(markers::sprites(state));
    Scene {
        tick: board.now,
        viewer,
        paused_by: None,
        countdown: None,
        focus: Vector { x: (SQUARE * BOUNDS.width / 2).0, y: (SQUARE * BOUNDS.height / 2 - HEADROOM).0 },
        ground: scenery::ground(city),
        intensity: infection,
        darkness: Percent(0),
        fade: Percent(0),
        sprites: sprites.collect(),
        cones: Vec::new(),
        threats: Vec::new(),
        beams: scenery::lines(city).chain(markers::beams(state, viewer)).collect(),
        lights: scenery::lights(board).chain(robots::lights(board)).collect(),
        cues: state.log.cues.named().map(|cue| Cue { position: cue.position + FOOTING, ..cue }).collect(),
        hud: hud::of(state, viewer),
        lesson: state.director.lesson.and_then(Lesson::shown),
        ending: ending::of(state, viewer),
    }
}
