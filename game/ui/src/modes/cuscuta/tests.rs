//! Checks the HUD at its fullest, and the music.

use std::collections::BTreeSet;

use glam::ivec2;
use tandem_render::{ArtKind, Viewport, pixels};
use tandem_sim::cuscuta::hud::{BeltItem, Notice, Tension};
use tandem_sim::geometry::{Distance, Vector};
use tandem_sim::scene::{self, Card, Percent, Scene, Sprite};
use tandem_sim::{Button, Mode, PlayerId};

use super::*;
use crate::modes::stems_of;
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
    let tells_of_one = |has_partner| belt::downed_caption(Ticks::ZERO, has_partner).contains("partner");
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

#[test]
fn on_a_shared_view_neither_players_prompt_covers_the_others() {
    let prompt_pixels = |gap: i32| {
        let mut scenes = PlayerId::BOTH.map(fullest);
        scenes[1].focus = scenes[0].focus + Vector { x: 0, y: Distance::pixels(gap).0 };
        let viewport = Viewport { area: Canvas::BOUNDS, centre: pixels(scenes[0].focus) };
        let controls = default_controls(Mode::Cuscuta);
        let viewers = Viewer::all(&scenes, &[viewport; 2], &controls, |scene| {
            if let scene::Hud::Cuscuta(hud) = &scene.hud { Some(hud) } else { None }
        });
        let mut canvas = Canvas::default();
        offer::draw_prompts(&mut canvas, &viewers);
        canvas.rasterise(Canvas::BOUNDS).into_iter().filter(|&pixel| pixel != [0; 3]).count()
    };
    assert_eq!([-18, -5, 0, 9].map(prompt_pixels), [prompt_pixels(80); 4]);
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
