//! The tests that belong to no one module, and what all tests start from.

mod naming;
mod world;

use tandem_render::{Canvas, Viewport};
use tandem_sim::scene::Scene;
use tandem_sim::{Game, Mode, Party, Setup};

use crate::config::Settings;
use crate::controls::Controls;
use crate::devices::Devices;
use crate::hud::Frame;
use crate::soundtrack::sounds;

pub(crate) fn game_of(mode: Mode, party: Party) -> Game {
    Game::new(&Setup::new(mode, 1, 1, party)).unwrap()
}

pub(crate) fn new_game() -> Game {
    game_of(Mode::Cuscuta, Party::Pair)
}

pub(crate) fn default_controls(mode: Mode) -> [Controls; 2] {
    [(); 2].map(|()| Controls::new(mode, None, &Settings::default(), &Devices::default()))
}

/// The names of the stems that a scene calls for, all of which have to exist.
pub(crate) fn heard(scene: &Scene) -> Vec<&'static str> {
    let stems = crate::modes::stems_of(scene, true);
    assert!(stems.iter().all(|stem| sounds().stem_names().any(|known| known == (stem.song, stem.name))));
    stems.iter().map(|stem| stem.name).collect()
}

/// The HUD over nothing, for one or two players who have the default controls.
pub(crate) fn drawn_hud(scenes: &[Scene], viewports: &[Viewport]) -> Canvas {
    let (mut canvas, controls) = (Canvas::logging_text(), default_controls(scenes[0].hud.mode()));
    let frame = Frame { names: ["Host", "Guest"], pointer: None, seconds: 9.0 };
    crate::modes::Huds::default().draw(&mut canvas, scenes, viewports, &controls, frame);
    canvas
}
