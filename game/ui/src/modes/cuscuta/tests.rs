//! Checks the HUD at its fullest, and the music.

use std::collections::BTreeSet;

use glam::{IVec2, ivec2};
use tandem_render::{ArtKind, Viewport, pixels};
use tandem_sim::cuscuta::hud::{BeltItem, Notice, Tension};
use tandem_sim::geometry::{Angle, Distance, Vector};
use tandem_sim::scene::{self, Card, Percent, Scene, Sprite, Threat, ThreatShape};
use tandem_sim::{Button, Mode, PlayerId};

use super::*;
use crate::hud::lesson::LessonBox;
use crate::modes::{Huds, stems_of};
use crate::tests::{default_controls, drawn_hud, heard, new_game};

const HALVES: [Rect; 2] =
    [Rect::new(0, 0, MIDDLE, Canvas::HEIGHT), Rect::new(MIDDLE, 0, MIDDLE, Canvas::HEIGHT)];

/// What `seat` is shown late in a run, with everything going on at once.
fn fullest(seat: PlayerId) -> Scene {
    let mut scene = Scene { tick: Ticks(9999), ..new_game().scene(seat) };
    let scene::Hud::Cuscuta(hud) = &mut scene.hud else { unreachable!() };
    let card = |look: &'static str| Card {
        look: look.into(),
        title: "Adrenal gland".into(),
        text: "Ninety letters ".repeat(6).into(),
    };
    let mutations = ArtKind::Look.names().into_iter().filter(|look| look.contains("mutation"));
    let item = |name| BeltItem { look: format!("cuscuta/{name}").into(), count: Some(12) };
    for player in &mut hud.players {
        player.mutations = mutations.clone().take(12).map(card).collect();
        player.weapons = ["pike", "maul", "scattergun", "blowpipe"].map(item).into();
        (player.health, player.full_health, player.buff) = (11, 16, Percent(60));
        player.perk = Some("Butcher".into());
    }
    hud.card = mutations.map(card).next();
    hud.prompt = Some((Button::Interact, "Take it".into()));
    hud.boss = Some(("The Nepenthes".into(), Percent(55)));
    hud.notice = Some(Notice { text: "Something has your scent".into(), age: Ticks(20) });
    (hud.alarm, hud.hunter, hud.teamwork) = (Some(Ticks(900)), Some(Vector::ZERO), Some(Percent(40)));
    (hud.tension, hud.floor_age) = (Tension::Hunted, Ticks(9999));
    scene
}

fn drawn(scenes: &[Scene], areas: &[Rect]) -> Canvas {
    let viewport = |(scene, &area): (&Scene, &Rect)| Viewport { area, centre: pixels(scene.focus) };
    drawn_hud(scenes, &Vec::from_iter(scenes.iter().zip(areas).map(viewport)))
}

#[test]
fn only_a_player_who_has_a_partner_is_told_of_one_on_bleeding_out() {
    let tells_of_one = |has_partner| advice::downed_caption(Ticks::ZERO, has_partner).contains("partner");
    assert_eq!([false, true].map(tells_of_one), [false, true]);
}

#[test]
fn every_sign_on_the_map_has_its_picture() {
    assert!(map::SIGNS.iter().all(|sign| ArtKind::Picture.names().contains(&sign.picture)));
}

#[test]
fn the_fullest_hud_leaves_each_player_in_the_clear() {
    let scenes = PlayerId::BOTH.map(fullest);
    for (scenes, viewports) in [(&scenes[..1], &[Canvas::BOUNDS][..]), (&scenes[..], &HALVES[..])] {
        let canvas = drawn(scenes, viewports);
        for viewport in viewports {
            let clear = Rect::at(viewport.centre() - ivec2(90, 56), ivec2(180, 72));
            assert!(canvas.rasterise(clear).iter().all(|&pixel| pixel == [0; 3]), "in {viewport:?}");
        }
    }
}

#[test]
fn on_a_split_screen_a_belt_follows_its_players_half() {
    let mut scenes = PlayerId::BOTH.map(fullest);
    let [left, right] = HALVES;
    let first_on_the_right = drawn(&scenes, &[right, left]);
    let scene::Hud::Cuscuta(hud) = &mut scenes[0].hud else { unreachable!() };
    hud.players[0].health = 3;
    let hurt = drawn(&scenes, &[right, left]);
    assert_eq!(HALVES.map(|half| hurt.rasterise(half) != first_on_the_right.rasterise(half)), [false, true]);
}

/// The fullest HUD with no fight going on, and nobody else in view.
fn at_ease(seat: PlayerId) -> Scene {
    let mut scene = fullest(seat);
    scene.sprites.clear();
    hud_of(&mut scene).tension = Tension::Calm;
    scene
}

fn hud_of(scene: &mut Scene) -> &mut Hud {
    let scene::Hud::Cuscuta(hud) = &mut scene.hud else { unreachable!() };
    hud
}

/// The place in the world that a lone viewer sees at `point`.
fn shown_at(scene: &Scene, point: IVec2) -> Vector {
    let offset = (point - Canvas::BOUNDS.centre()) * Distance::PIXEL.0;
    scene.focus + Vector { x: offset.x, y: offset.y }
}

fn places_of(canvas: &Canvas, words: &str) -> Vec<Rect> {
    let mut places =
        Vec::from_iter(canvas.text_log().iter().filter(|line| line.0 == words).map(|line| line.1));
    // A label is written over its own shadow.
    places.dedup_by(|label, shadow| (label.corner() - shadow.corner()).abs().max_element() <= 2);
    places
}

#[test]
fn on_a_shared_view_neither_players_prompt_covers_the_others() {
    for gap in [-18, -5, 0, 9] {
        let mut scenes = PlayerId::BOTH.map(at_ease);
        scenes[1].focus = scenes[0].focus + Vector { x: 0, y: Distance::pixels(gap).0 };
        let viewport = Viewport { area: Canvas::BOUNDS, centre: pixels(scenes[0].focus) };
        let [first, second] = places_of(&drawn_hud(&scenes, &[viewport; 2]), "Take it")[..] else { panic!() };
        assert_eq!(first.grown(5).intersection(second).size().min_element(), 0, "{gap}");
    }
}

#[test]
fn a_prompt_leaves_the_players_feet_for_a_fight_an_attack_or_the_partner() {
    let is_at_feet = |scene: Scene| places_of(&drawn(&[scene], &[Canvas::BOUNDS]), "Take it")[0].y < 220;
    let calm = at_ease(PlayerId::One);
    let position = shown_at(&calm, Canvas::BOUNDS.centre() + ivec2(0, 36));
    let shape = ThreatShape::Disc { radius: Distance::TILE };
    let threats = vec![Threat { position, facing: Angle(0), shape, progress: Percent(50) }];
    let sprites = vec![Sprite::new(PlayerId::Two, "cuscuta/medic", "idle", position)];
    let scenes =
        [Scene { threats, ..calm.clone() }, Scene { sprites, ..calm.clone() }, fullest(PlayerId::One), calm];
    assert_eq!(scenes.map(is_at_feet), [false, false, false, true]);
}

#[test]
fn wherever_the_partner_stands_the_fullest_hud_is_faint_over_them() {
    let mut scene = fullest(PlayerId::One);
    // The floor's name is showing, and the hunter's arrow, which is small and has to be seen, is not.
    (hud_of(&mut scene).floor_age, hud_of(&mut scene).hunter) = (Ticks(90), None);
    for feet in (1..16).flat_map(|x| (1..=12).map(move |y| ivec2(x * 40, y * 29))) {
        scene.sprites = vec![Sprite::new(PlayerId::Two, "cuscuta/medic", "idle", shown_at(&scene, feet))];
        let body = Rect::at(feet - ivec2(4, 16), ivec2(8, 12));
        let pixels = drawn(std::slice::from_ref(&scene), &[Canvas::BOUNDS]).rasterise(body);
        assert!(pixels.into_iter().flatten().all(|channel| channel < 128), "at {feet}");
    }
}

#[test]
fn a_term_is_explained_once_and_not_during_a_fight() {
    let (mut scene, mut huds) = (at_ease(PlayerId::One), Huds::default());
    let term = Card { look: "cuscuta/serum".into(), title: "Elixir".into(), text: "It helps.".into() };
    (hud_of(&mut scene).terms, hud_of(&mut scene).card) = (vec![term], None);
    let (viewport, controls) =
        (Viewport { area: Canvas::BOUNDS, centre: pixels(scene.focus) }, default_controls(Mode::Cuscuta));
    let is_explained = |tension| {
        hud_of(&mut scene).tension = tension;
        let (mut canvas, frame) =
            (Canvas::logging_text(), Frame { names: [""; 2], pointer: None, seconds: 3.0 });
        huds.draw(&mut canvas, std::slice::from_ref(&scene), &[viewport], &controls, frame);
        !places_of(&canvas, "Elixir").is_empty()
    };
    let tensions = [Tension::Hunted, Tension::Calm, Tension::Calm, Tension::Calm, Tension::Calm];
    assert_eq!(tensions.map(is_explained), [false, true, true, false, false]);
}

#[test]
fn arriving_names_the_difficulty() {
    let mut scene = new_game().scene(PlayerId::One);
    hud_of(&mut scene).floor_age = Ticks(90);
    assert_eq!(places_of(&drawn(&[scene], &[Canvas::BOUNDS]), "Floor 1, Normal").len(), 1);
}

#[test]
fn a_lesson_moves_away_from_a_guard_who_stays_behind_it() {
    let top_with_a_guard_at = |y: i32| {
        let mut scene = at_ease(PlayerId::One);
        let position = shown_at(&scene, ivec2(Canvas::WIDTH / 2, y));
        scene.sprites = vec![Sprite { look: "cuscuta/hulk".into(), position, ..Sprite::default() }];
        scene.lesson = Some(scene::Lesson { number: 1, count: 2, text: "Crouch".into() });
        let viewports = [Viewport { area: Canvas::BOUNDS, centre: pixels(scene.focus) }];
        let (scenes, controls, mut lesson) = ([scene], default_controls(Mode::Cuscuta), LessonBox::default());
        let frames = (0..100).map(|_| {
            let mut canvas = Canvas::logging_text();
            lesson.draw(&mut canvas, &scenes, &viewports, &controls[..1], 0.1);
            places_of(&canvas, "Crouch")[0].y
        });
        frames.skip(30).collect::<BTreeSet<_>>()
    };
    let [clear, covered] = [180, 85].map(top_with_a_guard_at);
    assert!(clear.len() == 1 && covered.len() == 1 && covered.first() > Some(&200), "{clear:?} {covered:?}");
}

#[test]
fn the_bars_thin_while_a_boss_is_behind_them() {
    let brightness_with_a_boss_at = |y: i32| {
        let mut scene = fullest(PlayerId::One);
        let position = scene.focus + Vector { x: 0, y: Distance::pixels(y - Canvas::HEIGHT / 2).0 };
        scene.sprites = vec![Sprite { look: "cuscuta/corolla".into(), position, ..Sprite::default() }];
        let row = Rect { y: bars::AREA.y + 13, height: 1, ..bars::AREA };
        drawn(&[scene], &[Canvas::BOUNDS]).rasterise(row).into_iter().flatten().map(u32::from).sum::<u32>()
    };
    assert!(brightness_with_a_boss_at(40) < brightness_with_a_boss_at(140) * 2 / 3);
}

#[test]
fn cuscutas_music_follows_the_alert_state_the_shared_bar_and_the_floor() {
    let mut scene = new_game().scene(PlayerId::One);
    let mut pieces = BTreeSet::new();
    for (tension, bar, level, expected) in [
        (Tension::Calm, 10, 1, &["bed", "eyes", "laboratory"][..]),
        (Tension::Suspicious, 50, 2, &["bed", "eyes", "thorns", "unease", "cisterns"]),
        (Tension::Boss, 90, 3, &["bed", "thorns", "chase", "boss", "roots"]),
    ] {
        let scene::Hud::Cuscuta(hud) = &mut scene.hud else { unreachable!() };
        (hud.tension, hud.shared_carnage, hud.level) = (tension, Percent(bar), level);
        assert_eq!(heard(&scene), expected);
        assert!(pieces.insert(stems_of(&scene, true)[0].song), "floor {level} repeats a piece");
    }
}
