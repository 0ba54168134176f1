//! The art and the cues of real games, as the world draws them.

use std::collections::BTreeSet;

use glam::{IVec2, Vec2, ivec2};
use tandem_render::{Canvas, Look, Rect, Viewport, World, merged, missing_art, portrait};
use tandem_sim::geometry::{Angle, Distance, Grid, Tile, Vector};
use tandem_sim::scene::{Beam, Percent, Scene, Sprite, SpriteId};
use tandem_sim::{Button, Game, Input, Mode, Party, Picks, PlayerId, Setup, Ticks};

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

const ROLES: [&str; 4] = ["cuscuta/scout", "cuscuta/medic", "cuscuta/bruiser", "cuscuta/trickster"];

#[test]
fn in_every_pose_each_roles_silhouette_differs_from_the_others_by_a_fifth() {
    let silhouette = |look: &str, pose: &str| {
        let mut canvas = Canvas::default();
        canvas.fill(AREA, "yellow");
        portrait(
            &mut canvas,
            look,
            pose,
            AREA.centre() - ivec2(0, Look::named(look).unwrap().height / 2),
            0.1,
        );
        let pixels = canvas.rasterise(AREA);
        BTreeSet::from_iter((0..pixels.len()).filter(|&index| pixels[index] != pixels[0]))
    };
    let mut alike = Vec::new();
    for pose in Look::named(ROLES[0]).unwrap().poses() {
        let shapes = ROLES.map(|look| silhouette(look, pose));
        for (first, second) in (0..4).flat_map(|first| (0..first).map(move |second| (first, second))) {
            let (one, other) = (&shapes[first], &shapes[second]);
            let percent = 100 * one.symmetric_difference(other).count() / one.union(other).count();
            alike.extend((percent < 20).then_some((ROLES[first], ROLES[second], pose, percent)));
        }
    }
    assert_eq!(alike, []);
}

#[test]
fn every_role_in_every_colour_has_art_and_looks_like_no_other() {
    let answers =
        |name| Mode::Cuscuta.questions().iter().find(|question| question.name == name).unwrap().answers;
    let mut pictures = BTreeSet::new();
    for (role, colour) in
        answers("role").iter().flat_map(|role| answers("colour").iter().map(move |it| (role, it)))
    {
        let picks = [Picks::default().with("role", role.name).with("colour", colour.name), Picks::default()];
        let game = Game::new(&Setup { picks, ..Setup::new(Mode::Cuscuta, 1, 1, Party::Solo) }).unwrap();
        let scene = game.scene(PlayerId::One);
        assert_eq!(missing_art(&scene), [""; 0]);
        let hero = scene.sprites.into_iter().find(|sprite| sprite.id == PlayerId::One.into()).unwrap();
        assert_eq!(
            (&*hero.look, hero.dye.as_deref()),
            (&*format!("cuscuta/{}", role.name), Some(colour.name))
        );
        let alone = Scene { sprites: vec![Sprite { position: Vector::ZERO, ..hero }], ..scene_with("", 0) };
        assert!(pictures.insert(whole(&alone)), "{} in {}", role.name, colour.name);
    }
}

#[test]
fn no_enemy_cloud_or_badge_is_drawn_over_a_player() {
    let (alone, face) = (scene_with(ROLES[0], 0), Rect::new(-3, -17, 6, 6));
    let mut crowded = alone.clone();
    for (look, below) in [("cuscuta/hulk", 4), ("cuscuta/smoke_cloud", 1), ("cuscuta/lash", 11)] {
        let position = Vector { x: 0, y: Distance::pixels(below).0 };
        let sprite = Sprite { pose_age: Ticks(60), ..Sprite::new(SpriteId(9), look, "idle", position) };
        crowded.sprites.push(Sprite { badge: Some("badge/alert".into()), ..sprite });
    }
    assert!(whole(&crowded) != whole(&alone) && picture(&crowded, face) == picture(&alone, face));
}

#[test]
fn two_players_on_one_spot_both_show() {
    let mut scene = scene_with("", 0);
    scene.sprites =
        PlayerId::BOTH.map(|seat| Sprite::new(seat, ROLES[seat.index()], "idle", Vector::ZERO)).into();
    let shown_of_scout = |scene: &Scene| {
        let (mut world, mut canvas) = (World::default(), Canvas::default());
        world.advance(scene, 1.0);
        world.draw(&mut canvas, scene, Viewport { area: AREA, centre: Vec2::ZERO }, 0.0);
        canvas.rasterise(AREA).into_iter().filter(|&[red, _, blue]| red < 60 && blue > 200).count()
    };
    let together = shown_of_scout(&scene);
    scene.sprites.pop();
    assert!(together * 3 > shown_of_scout(&scene) * 2, "{together}");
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
