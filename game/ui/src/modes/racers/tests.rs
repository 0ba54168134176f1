//! RIC Racers' HUD on real scenes, and its music.

use tandem_render::{Viewport, pixels};
use tandem_sim::geometry::Grid;
use tandem_sim::racers::hud::Weather;
use tandem_sim::scene::{self, Scene};
use tandem_sim::{Game, Mode, Party, PlayerId, Setup, Ticks};

use super::*;
use crate::tests::{drawn_hud, heard};

fn scene_of(level: u32, seconds: u32) -> Scene {
    let mut game = Game::new(&Setup::new(Mode::Racers, 1, level, Party::Solo)).unwrap();
    (0..seconds * Ticks::PER_SECOND).for_each(|_| game.step(Default::default()));
    game.scene(PlayerId::One)
}

fn viewport(scene: &Scene) -> Viewport {
    Viewport { area: Canvas::BOUNDS, centre: pixels(scene.focus) }
}

#[test]
fn the_band_and_the_siren_start_on_green_and_each_weather_has_its_ambience() {
    assert_eq!(heard(&scene_of(1, 0)), ["idling", "birds"]);
    assert_eq!(heard(&scene_of(2, 5)), ["idling", "running", "cornered", "siren", "crickets"]);
    assert_eq!([3, 4].map(|level| heard(&scene_of(level, 0))[1]), ["rain", "wind"]);
}

#[test]
fn rain_and_snow_fall_and_nothing_falls_from_a_clear_sky() {
    let viewport = viewport(&scene_of(1, 0));
    for (sky, falls) in [(Weather::Sunny, false), (Weather::Rain, true), (Weather::Snow, true)] {
        let [before, after] = [0.0, 0.1].map(|seconds| {
            let mut canvas = Canvas::default();
            weather::draw(&mut canvas, sky, viewport, seconds);
            canvas.vertices().to_vec()
        });
        assert_eq!(before != after, falls);
    }
}

#[test]
fn a_scene_from_a_damaged_replay_is_still_drawn() {
    let mut scene = scene_of(1, 5);
    let scene::Hud::Racers(hud) = &mut scene.hud else { unreachable!() };
    (hud.next_checkpoint, hud.laps, hud.speed, hud.circuit) = (Some(200), u32::MAX, u32::MAX, Vec::new());
    (scene.sprites, scene.ground.legend, scene.ground.cells) =
        (Vec::new(), Vec::new(), Grid::filled(900, 900, 7));
    let canvas = drawn_hud(std::slice::from_ref(&scene), &[viewport(&scene)]);
    assert!((100..3000).contains(&canvas.vertices().len()));
}
