//! The tests that belong to no one module, and what all tests start from.

mod naming;
mod world;

use tandem_render::{Canvas, Viewport};
use tandem_sim::{Game, Mode, Party, Setup, scene::Scene};

use crate::{config::Settings, controls::Controls, devices::Devices, hud::Frame, soundtrack::sounds};

pub(crate) fn new_game() -> Game {
    Game::new(&Setup::new(Mode::Cuscuta, 1, 1, Party::Pair)).unwrap()
}

/// The names of the stems that a scene calls for, all of which have to exist.
pub(crate) fn heard(scene: &Scene) -> Vec<&'static str> {
    let stems = crate::modes::stems_of(scene, true);
    assert!(stems.iter().all(|stem| sounds().stem_names().any(|known| known == (stem.song, stem.name))));
    stems.iter().map(|stem| stem.name).collect()
}

/// The HUD over nothing, for one or two players who have the default controls.
pub(crate) fn drawn_hud(scenes: &[Scene], viewports: &[Viewport]) -> Canvas {
    let controls = [(); 2]
        .map(|()| Controls::new(scenes[0].hud.mode(), None, &Settings::default(), &Devices::default()));
    let (mut canvas, frame) =
        (Canvas::default(), Frame { names: ["Host", "Guest"], pointer: None, seconds: 9.0 });
    crate::modes::Huds::default().draw(&mut canvas, scenes, viewports, &controls, frame);
    canvas
}
