//! Checks the drawing against scenes set by hand.

use std::collections::BTreeSet;

use glam::{ivec2, vec2};
use tandem_sim::{
    Game, Mode, Party, PlayerId, Setup,
    geometry::{Angle, Distance, Grid, Vector},
    scene::{Beam, Light, Percent, Sprite, SpriteId},
};

use super::*;
use crate::{
    art::{catalogue, effect::Effect},
    canvas::raster,
};

/// A scene of the map, where `#` is a wall and `.` is floor, with its corner at the canvas's.
fn scene_of(map: &[&str]) -> Scene {
    let setup = Setup::new(Mode::Cuscuta, 1, 1, Party::Solo);
    let mut scene = Game::new(&setup).unwrap().scene(PlayerId::One);
    scene.ground.legend = vec!["void".into(), "wall".into(), "floor".into()];
    scene.ground.cells = Grid::filled(map[0].len() as u16, map.len() as u16, 0);
    for (y, row) in (0..).zip(map) {
        for (x, sign) in (0..).zip(row.chars()) {
            scene.ground.cells.set(Tile::new(x, y), if sign == '#' { 1 } else { 2 });
        }
    }
    Scene { sprites: Vec::new(), lights: Vec::new(), focus: Tile::new(2, 2).centre(), ..scene }
}

fn two_rooms() -> Scene {
    scene_of(&["#########", "#...#...#", "#...#...#", "#...#...#", "#########"])
}

fn drawn(world: &mut World, scene: &Scene, viewport: Rect) -> Canvas {
    let mut canvas = Canvas::default();
    world.draw(
        &mut canvas,
        scene,
        Framing { viewport, centre: viewport.centre().as_vec2(), between_ticks: 0.0 },
    );
    canvas
}

fn picture(world: &mut World, scene: &Scene) -> Vec<[u8; 3]> {
    raster::pixels(&drawn(world, scene, Rect::new(0, 0, 144, 80)))
}

fn cue(kind: &str) -> Cue {
    let (position, direction, radius) = (Tile::new(2, 2).centre(), Angle(0), Distance::tiles(2));
    Cue { tick: Ticks::ZERO, kind: kind.to_owned().into(), source: SpriteId(0), position, direction, radius }
}

#[test]
fn every_look_shows_in_every_pose_and_names_only_poses_and_frames_that_it_has() {
    for (name, look) in &catalogue().looks {
        for pose in look.motions.names() {
            let mut canvas = Canvas::default();
            portrait(&mut canvas, name, pose, ivec2(99, 99), 0.1);
            assert!(!canvas.indices().is_empty(), "{name} {pose}");
        }
        for part in &look.parts {
            for pose in part.frames.keys().chain(&part.only).chain(&part.except) {
                assert!(look.motions.get(pose).is_some(), "{name} has no pose {pose}");
            }
            let frames = part.picture.map_or(0, |picture| picture.0.frame_count());
            assert!(part.frames.values().flatten().all(|&frame| frame < frames), "{name}");
        }
    }
}

#[test]
fn a_look_that_a_tileset_swaps_in_has_every_pose_of_the_one_it_replaces() {
    let poses = |look: &String| catalogue().looks[look].motions.names().collect::<Vec<_>>();
    let swaps: Vec<_> = catalogue().tilesets.values().flat_map(|tileset| &tileset.looks).collect();
    assert!(!swaps.is_empty() && swaps.iter().all(|(usual, own)| poses(usual) == poses(own)));
}

#[test]
fn every_light_that_a_cue_sets_off_has_art() {
    for (cue, effects) in &catalogue().cues {
        let is_dark = |effect: &Effect| matches!(effect, Effect::Light(light) if !catalogue().lights.contains_key(&light.look));
        assert!(!effects.iter().any(is_dark), "{cue}");
    }
}

#[test]
fn a_name_with_no_art_draws_nothing() {
    let (mut scene, mut world) = (two_rooms(), World::default());
    let (from, to) = (Tile::new(2, 2).centre(), Vector::ZERO);
    scene.sprites.push(Sprite { look: "new".into(), position: from, ..Sprite::default() });
    scene.beams.push(Beam { look: "new".into(), from, to });
    scene.lights.push(Light { look: "new".into(), position: from, radius: Distance::TILE });
    world.play(&cue("new"), &scene);
    assert!(picture(&mut world, &scene) == picture(&mut World::default(), &two_rooms()));
}

#[test]
fn light_stops_at_a_wall() {
    let mut scene = two_rooms();
    let dark = picture(&mut World::default(), &scene);
    scene.lights.push(Light { look: "lamp".into(), position: scene.focus, radius: Distance::tiles(9) });
    let lit = picture(&mut World::default(), &scene);
    let is_lit = |column| {
        let middle = units::middle(Tile::new(column, 2));
        let index = (middle.y * Canvas::WIDTH + middle.x) as usize;
        lit[index] != dark[index]
    };
    assert_eq!([1, 3, 5, 7].map(is_lit), [true, true, false, false]);
}

/// The brightest channel of any pixel within `reach` of the middle of `tile`.
fn brightest(scene: &Scene, tile: Tile, reach: i32) -> u16 {
    let (picture, area) =
        (picture(&mut World::default(), scene), Rect::at(units::middle(tile), IVec2::ONE).grown(reach));
    let within = (0..)
        .zip(picture)
        .filter(|(index, _)| area.contains(ivec2(index % Canvas::WIDTH, index / Canvas::WIDTH)));
    within.flat_map(|(_, pixel)| pixel).max().unwrap().into()
}

#[test]
fn darkness_covers_only_the_floor_that_no_light_reaches() {
    let mut scene = two_rooms();
    scene.lights.push(Light { look: "lamp".into(), position: scene.focus, radius: Distance::tiles(9) });
    let dark = Scene { darkness: Percent(85), ..scene.clone() };
    let [lit, beyond] =
        [2, 6].map(|column| [&scene, &dark].map(|scene| brightest(scene, Tile::new(column, 2), 2)));
    assert!(lit[1] == lit[0] && beyond[1] < beyond[0] * 2 / 3, "{lit:?} {beyond:?}");
}

#[test]
fn in_the_dark_a_body_is_dim_but_for_what_glows() {
    let shows = |look: &'static str| {
        let mut scene = Scene { darkness: Percent(85), ..two_rooms() };
        scene.ground.tileset = "cuscuta/roots".into();
        let (position, facing) = (Tile::new(2, 3).centre(), Angle::degrees(90));
        scene.sprites.push(Sprite { look: look.into(), position, facing, ..Sprite::default() });
        brightest(&scene, Tile::new(2, 2), 7)
    };
    assert!(shows("cuscuta/ear") < 160 && shows("cuscuta/mender") == 255);
}

#[test]
fn each_boss_looks_different_in_each_phase() {
    for look in ["cuscuta/haustorium", "cuscuta/nepenthes", "cuscuta/corolla"] {
        let scene = two_rooms();
        let in_phase = |phase| {
            let boss =
                Sprite { look: look.into(), position: Tile::new(3, 3).centre(), phase, ..Sprite::default() };
            picture(&mut World::default(), &Scene { sprites: vec![boss], ..scene.clone() })
        };
        assert_eq!(BTreeSet::from([0, 1, 2].map(in_phase)).len(), 3, "{look}");
    }
}

#[test]
fn a_ray_is_drawn_over_a_sprite_and_a_route_under_it() {
    let mut scene = two_rooms();
    let (from, to) = (Tile::new(1, 2).centre(), Tile::new(3, 2).centre());
    scene.sprites.push(Sprite { look: "altair/bridge".into(), position: scene.focus, ..Sprite::default() });
    let bare = picture(&mut World::default(), &scene);
    let covers_the_sprite = |look: &'static str| {
        let beams = vec![Beam { look: look.into(), from, to }];
        let crossed = picture(&mut World::default(), &Scene { beams, ..scene.clone() });
        assert!(crossed != bare, "{look} does not show");
        let middle = units::whole_pixels(scene.focus);
        let mut column = (-4..=1).map(|down| ((middle.y + down) * Canvas::WIDTH + middle.x) as usize);
        column.any(|index| crossed[index] != bare[index])
    };
    assert_eq!(["altair/laser_ray", "altair/route_bridge"].map(covers_the_sprite), [true, false]);
}

#[test]
fn a_stain_stays_and_a_ring_does_not() {
    let scene = two_rooms();
    let clean = picture(&mut World::default(), &scene);
    let shows_after = |kind, seconds| {
        let mut world = World::default();
        world.play(&cue(kind), &scene);
        world.advance(seconds);
        picture(&mut world, &scene) != clean
    };
    assert!(shows_after("noise", 0.1) && !shows_after("noise", 600.0));
    assert!(shows_after("enemy_died", 600.0));
}

#[test]
fn vines_grow_towards_the_intensity_over_seconds() {
    let [calm, savage] = [0, 100].map(|percent| Scene { intensity: Percent(percent), ..two_rooms() });
    let mut world = World::default();
    let before = picture(&mut world, &calm);
    assert!(picture(&mut world, &savage) == before);
    world.advance(20.0);
    let after = picture(&mut world, &savage);
    assert!(after != before && after == picture(&mut World::default(), &savage));
}

#[test]
fn nothing_is_drawn_outside_the_viewport() {
    let (scene, mut world) = (two_rooms(), World::default());
    catalogue().cues.keys().for_each(|kind| world.play(&cue(kind), &scene));
    world.advance(0.05);
    let canvas = drawn(&mut world, &scene, Rect::new(30, 20, 40, 30));
    let positions = || canvas.vertices().iter().map(|vertex| Vec2::from(vertex.position));
    assert!(positions().reduce(Vec2::min).unwrap().abs_diff_eq(vec2(30.0, 20.0), 0.01));
    assert!(positions().reduce(Vec2::max).unwrap().abs_diff_eq(vec2(70.0, 50.0), 0.01));
}

#[test]
fn with_no_shake_a_blast_moves_nothing() {
    let far_room = |shake| {
        let (scene, mut world) = (two_rooms(), World::default());
        world.set_comfort(Comfort { shake, flashes: true });
        world.play(&cue("blast"), &scene);
        raster::pixels(&drawn(&mut world, &scene, Rect::new(100, 0, 44, 80)))
    };
    let still = raster::pixels(&drawn(&mut World::default(), &two_rooms(), Rect::new(100, 0, 44, 80)));
    assert!(far_room(0.0) == still && far_room(1.0) != still);
}

#[test]
fn without_flashes_a_dazzle_is_under_half_as_bright() {
    let brightness =
        |world: &mut World| picture(world, &two_rooms()).into_iter().flatten().map(i64::from).sum::<i64>();
    let [with, without] = [true, false].map(|flashes| {
        let mut world = World::default();
        world.set_comfort(Comfort { shake: 0.0, flashes });
        world.play(&cue("dazzle"), &two_rooms());
        world.advance(0.1);
        brightness(&mut world) - brightness(&mut World::default())
    });
    assert!(without > 0 && without < with / 2, "{without} of {with}");
}
