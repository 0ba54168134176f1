//! Checks the drawing against scenes set by hand.

use glam::{Vec2, ivec2, vec2};
use tandem_core::PlayerId;
use tandem_core::geometry::{Angle, Distance, Grid, Vector};
use tandem_core::scene::{Beam, Ground, Light, Percent, Sprite, Threat, ThreatShape};

use super::*;
use crate::art::{Effect, catalog};
use crate::canvas::Sight;

const ROOMS: Rect = Rect::new(0, 0, 144, 80);

pub(crate) fn empty_scene() -> Scene<()> {
    let tileset = catalog().tilesets.keys().find(|name| name.ends_with("laboratory")).unwrap().into();
    let legend = ["void", "wall", "floor"].map(Name::from).into();
    let ground = Ground { tileset, legend, cells: Grid::default() };
    Scene::new(Ticks::ZERO, PlayerId::One, Vector::ZERO, ground, ())
}

/// Where `#` is a wall and `.` is floor, with the corner at the canvas's.
fn two_rooms() -> Scene<()> {
    let (mut scene, map) = (empty_scene(), ["#########", "#...#...#", "#...#...#", "#...#...#", "#########"]);
    scene.ground.cells = Grid::filled(map[0].len() as u16, map.len() as u16, 0);
    for (y, row) in (0..).zip(map) {
        for (x, sign) in (0..).zip(row.chars()) {
            scene.ground.cells.set(Tile::new(x, y), if sign == '#' { 1 } else { 2 });
        }
    }
    Scene { focus: Tile::new(2, 2).centre(), ..scene }
}

fn drawn(world: &mut World, scene: &Scene<()>, area: Rect) -> Canvas {
    let mut canvas = Canvas::default();
    world.draw(&mut canvas, scene, Viewport { area, centre: area.centre().as_vec2() }, 0.0);
    canvas
}

fn picture(world: &mut World, scene: &Scene<()>) -> Vec<[u8; 3]> {
    drawn(world, scene, ROOMS).rasterise(ROOMS)
}

/// Has these cues happen in the middle of the left room.
fn play<'a>(world: &mut World, kinds: impl IntoIterator<Item = &'a str>) {
    let (position, direction, radius) = (Tile::new(2, 2).centre(), Angle(0), Distance::tiles(2));
    let (tick, source) = (Ticks::ZERO, SpriteId(0));
    let cue = |kind: &str| Cue { tick, kind: kind.to_owned().into(), source, position, direction, radius };
    world.advance(&Scene { cues: kinds.into_iter().map(cue).collect(), ..two_rooms() }, 0.0);
}

#[test]
fn every_look_shows_in_every_pose_and_names_only_poses_and_frames_that_it_has() {
    for (name, look) in &catalog().looks {
        for pose in look.poses() {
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
    let poses = |look: &String| catalog().looks[look].poses().collect::<Vec<_>>();
    let swaps: Vec<_> = catalog().tilesets.values().flat_map(|tileset| &tileset.looks).collect();
    assert!(!swaps.is_empty() && swaps.iter().all(|(usual, own)| poses(usual) == poses(own)));
}

#[test]
fn every_light_that_a_cue_sets_off_has_art() {
    for (cue, effects) in &catalog().cues {
        let is_dark = |effect: &Effect| matches!(effect, Effect::Light(light) if !catalog().lights.contains_key(&light.look));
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
    play(&mut world, ["new"]);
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
        let index = (middle.y * ROOMS.width + middle.x) as usize;
        lit[index] != dark[index]
    };
    assert_eq!([1, 3, 5, 7].map(is_lit), [true, true, false, false]);
}

/// The brightest channel of any pixel within `reach` of the middle of `tile`.
fn brightest(scene: &Scene<()>, tile: Tile, reach: i32) -> u16 {
    let area = Rect::at(units::middle(tile), IVec2::ONE).grown(reach);
    drawn(&mut World::default(), scene, ROOMS).rasterise(area).into_iter().flatten().max().unwrap().into()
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
fn a_stain_stays_and_a_ring_does_not() {
    let scene = two_rooms();
    let clean = picture(&mut World::default(), &scene);
    let shows_after = |kind, seconds| {
        let mut world = World::default();
        play(&mut world, [kind]);
        world.advance(&two_rooms(), seconds);
        picture(&mut world, &scene) != clean
    };
    assert!(shows_after("noise", 0.1) && !shows_after("noise", 600.0));
    assert!(shows_after("enemy_died", 600.0));
}

#[test]
fn a_noise_gives_way_in_a_fight_and_a_blast_does_not() {
    let shape = ThreatShape::Disc { radius: Distance::PIXEL };
    let threat = Threat { position: Vector::ZERO, facing: Angle(0), shape, progress: Percent(0) };
    let fight = Scene { threats: vec![threat; 4], ..two_rooms() };
    let shows = |kind| {
        let mut world = World::default();
        play(&mut world, [kind]);
        world.advance(&two_rooms(), 0.1);
        picture(&mut world, &fight) != picture(&mut World::default(), &fight)
    };
    assert_eq!(["noise", "call", "blast"].map(shows), [false, false, true]);
}

#[test]
fn vines_grow_towards_the_intensity_over_seconds() {
    let [calm, savage] = [0, 100].map(|percent| Scene { intensity: Percent(percent), ..two_rooms() });
    let mut world = World::default();
    let before = picture(&mut world, &calm);
    assert!(picture(&mut world, &savage) == before);
    world.advance(&two_rooms(), 20.0);
    let after = picture(&mut world, &savage);
    assert!(after != before && after == picture(&mut World::default(), &savage));
}

#[test]
fn nothing_is_drawn_outside_the_viewport() {
    let (scene, mut world) = (two_rooms(), World::default());
    play(&mut world, catalog().cues.keys().map(String::as_str));
    world.advance(&two_rooms(), 0.05);
    let canvas = drawn(&mut world, &scene, Rect::new(30, 20, 40, 30));
    let positions = || canvas.vertices().iter().map(|vertex| Vec2::from(vertex.position));
    assert!(positions().reduce(Vec2::min).unwrap().abs_diff_eq(vec2(30.0, 20.0), 0.01));
    assert!(positions().reduce(Vec2::max).unwrap().abs_diff_eq(vec2(70.0, 50.0), 0.01));
}

#[test]
fn with_no_shake_a_blast_moves_nothing() {
    let (scene, area) = (two_rooms(), Rect::new(100, 0, 44, 80));
    let far_room = |shake| {
        let mut world = World::default();
        world.set_comfort(Comfort { shake, flashes: true });
        play(&mut world, ["blast"]);
        drawn(&mut world, &scene, area).rasterise(area)
    };
    let still = drawn(&mut World::default(), &scene, area).rasterise(area);
    assert!(far_room(0.0) == still && far_room(1.0) != still);
}

#[test]
fn without_flashes_a_dazzle_is_under_half_as_bright() {
    let brightness =
        |world: &mut World| picture(world, &two_rooms()).into_iter().flatten().map(i64::from).sum::<i64>();
    let [with, without] = [true, false].map(|flashes| {
        let mut world = World::default();
        world.set_comfort(Comfort { shake: 0.0, flashes });
        play(&mut world, ["dazzle"]);
        world.advance(&two_rooms(), 0.1);
        brightness(&mut world) - brightness(&mut World::default())
    });
    assert!(without > 0 && without < with / 2, "{without} of {with}");
}

#[test]
fn high_contrast_outlines_an_actor_unless_it_hides_and_quietens_the_floor() {
    let picture = |high_contrast, sprites| {
        let mut canvas = Canvas::default();
        canvas.set_sight(Sight { high_contrast, ..Sight::default() });
        let viewport = Viewport { area: ROOMS, centre: ROOMS.centre().as_vec2() };
        World::default().draw(&mut canvas, &Scene { sprites, ..two_rooms() }, viewport, 0.0);
        canvas.rasterise(ROOMS)
    };
    let (look, _) = catalog().looks.iter().find(|(_, look)| look.attacks() && look.height < 24).unwrap();
    let enemy = Sprite::new(SpriteId(9), look.as_str(), "idle", Tile::new(2, 2).centre());
    let pink =
        |picture: Vec<[u8; 3]>| picture.iter().filter(|&&it| it == Colour::named("pink").0[..3]).count();
    let [plain, outlined] = [false, true].map(|is_high| pink(picture(is_high, vec![enemy.clone()])));
    assert!(outlined > plain + 30, "{plain} and {outlined}");
    assert_eq!(pink(picture(true, vec![Sprite { faded: true, ..enemy }])), 0);

    let floor = |is_high| picture(is_high, Vec::new())[(40 * ROOMS.width + 100) as usize][1];
    assert!(floor(true) < floor(false) / 4 * 3);
}
