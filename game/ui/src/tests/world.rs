//! The art and the cues of real games, as the world draws them.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2, ivec2};
use tandem_render::{Canvas, Rect, Viewport, World, merged};
use tandem_sim::geometry::{Angle, Grid, Tile, Vector};
use tandem_sim::scene::{Beam, Percent, Scene, Sprite};
use tandem_sim::{Button, Input, PlayerId};

use super::new_game;

const AREA: Rect = Rect::new(0, 0, 144, 96);

/// Endless floor, with one sprite in the middle.
fn scene_with(look: &'static str, phase: u8) -> Scene {
    let mut scene = new_game().scene(PlayerId::One);
    (scene.ground.legend, scene.ground.cells, scene.lights) =
        (vec!["floor".into()], Grid::default(), Vec::new());
    scene.sprites =
        vec![Sprite { look: look.into(), phase, facing: Angle::degrees(90), ..Sprite::default() }];
    scene
}

/// The pixels of `part`, which is counted from the sprite's feet.
fn picture(scene: &Scene, part: Rect) -> Vec<[u8; 3]> {
    let mut canvas = Canvas::default();
    World::default().draw(&mut canvas, scene, Viewport { area: AREA, centre: Vec2::ZERO }, 0.0);
    canvas.rasterise(part.moved(AREA.centre()))
}

fn whole(scene: &Scene) -> Vec<[u8; 3]> {
    picture(scene, AREA.moved(-AREA.centre()))
}

#[test]
fn in_the_dark_a_body_is_dim_but_for_what_glows() {
    let brightest = |look| {
        let mut scene = Scene { darkness: Percent(85), ..scene_with(look, 0) };
        scene.ground.tileset = "cuscuta/roots".into();
        picture(&scene, Rect::at(ivec2(0, -16), IVec2::ONE).grown(7)).into_iter().flatten().max().unwrap()
    };
    assert!(brightest("cuscuta/ear") < 160 && brightest("cuscuta/mender") == 255);
}

#[test]
fn each_boss_looks_different_in_each_phase() {
    for look in ["cuscuta/haustorium", "cuscuta/nepenthes", "cuscuta/corolla"] {
        assert_eq!(BTreeSet::from([0, 1, 2].map(|phase| whole(&scene_with(look, phase)))).len(), 3, "{look}");
    }
}

#[test]
fn a_ray_is_drawn_over_a_sprite_and_a_route_under_it() {
    let (bare, column) = (scene_with("altair/bridge", 0), Rect::new(0, -4, 1, 6));
    let covers_the_sprite = |look: &'static str| {
        let to = Tile::new(1, 0).centre() - Tile::new(0, 0).centre();
        let crossed =
            Scene { beams: vec![Beam { look: look.into(), from: Vector::ZERO - to, to }], ..bare.clone() };
        assert!(whole(&crossed) != whole(&bare), "{look} does not show");
        picture(&crossed, column) != picture(&bare, column)
    };
    assert_eq!(["altair/laser_ray", "altair/route_bridge"].map(covers_the_sprite), [true, false]);
}

#[test]
fn a_cue_that_is_replayed_eight_times_is_played_once() {
    let (mut world, mut rolls) = (World::default(), 0);
    for depth in 4..12 {
        let mut game = new_game();
        (0..depth).for_each(|_| game.step([Input::default().with(Button::Dodge, true), Input::default()]));
        rolls +=
            world.advance(&game.scene(PlayerId::One), 0.0).iter().filter(|cue| cue.kind == "roll").count();
    }
    assert_eq!(rolls, 1);
}

#[test]
fn what_both_players_see_is_drawn_once() {
    let scenes = PlayerId::BOTH.map(|seat| new_game().scene(seat));
    let scene = merged(&scenes);
    let ids: BTreeSet<_> = scene.sprites.iter().map(|sprite| sprite.id).collect();
    assert!(ids.contains(&PlayerId::Two.into()));
    assert_eq!(ids.len(), scene.sprites.len());
}
