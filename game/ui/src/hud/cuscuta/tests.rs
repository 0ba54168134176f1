//! Checks the HUD at its fullest.

use glam::ivec2;
use tandem_sim::{
    Button, Mode, PlayerId,
    cuscuta::hud::{BeltItem, Notice, Tension},
    geometry::{Distance, Vector},
    scene::{Card, Percent, Scene, Sprite},
};

use super::*;
use crate::{
    Settings,
    art::{art, catalogue},
    canvas::raster,
    controls::Hands,
    devices::Devices,
    fixtures::new_game,
    pane::Pane,
    world::pixels,
};

const HALVES: [Rect; 2] =
    [Rect::new(0, 0, MIDDLE, Canvas::HEIGHT), Rect::new(MIDDLE, 0, MIDDLE, Canvas::HEIGHT)];

/// What `seat` is shown late in a run, with everything going on at once.
fn fullest(seat: PlayerId) -> Scene {
    let mut scene = Scene { tick: Ticks(9999), ..new_game().scene(seat) };
    let scene::Hud::Cuscuta(hud) = &mut scene.hud else { unreachable!() };
    let card = |look: &String| Card {
        look: look.clone().into(),
        title: "Adrenal gland".into(),
        text: "Ninety letters ".repeat(6).into(),
    };
    let mutations = catalogue().looks.keys().filter(|look| look.contains("mutation"));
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

fn hands() -> Hands {
    Hands::new(Mode::Cuscuta, None, &Settings::default(), &Devices::default())
}

fn drawn(scenes: &[Scene], viewports: &[Rect]) -> Canvas {
    let hands = hands();
    let sights: Vec<_> = (scenes.iter().zip(viewports))
        .map(|(scene, &viewport)| Sight {
            scene,
            pane: Pane { viewport, centre: pixels(scene.focus) },
            keys: hands.key_names(),
        })
        .collect();
    let mut canvas = Canvas::default();
    crate::hud::HudState::default().draw(&mut canvas, &sights, &Devices::default(), ["Host", "Guest"], 9.0);
    canvas
}

#[test]
fn only_a_player_who_has_a_partner_is_told_of_one_on_bleeding_out() {
    let tells_of_one = |has_partner| belt::downed_caption(Ticks::ZERO, has_partner).contains("partner");
    assert_eq!([false, true].map(tells_of_one), [false, true]);
}

#[test]
fn every_sign_on_the_map_has_its_picture() {
    assert!(map::SIGNS.iter().all(|sign| art().picture(sign.picture).is_some()));
}

#[test]
fn the_fullest_hud_leaves_each_player_in_the_clear() {
    let scenes = PlayerId::BOTH.map(fullest);
    for (scenes, viewports) in [(&scenes[..1], &[Canvas::BOUNDS][..]), (&scenes[..], &HALVES[..])] {
        let picture = raster::pixels(&drawn(scenes, viewports));
        for viewport in viewports {
            let clear = Rect::at(viewport.centre() - ivec2(90, 56), ivec2(180, 72));
            let mut points =
                (0..).map(|index| ivec2(index % Canvas::WIDTH, index / Canvas::WIDTH)).zip(&picture);
            assert_eq!(points.find(|&(point, pixel)| clear.contains(point) && *pixel != [0; 3]), None);
        }
    }
}

#[test]
fn on_a_split_screen_a_belt_follows_its_players_half() {
    let mut scenes = PlayerId::BOTH.map(fullest);
    let [left, right] = HALVES;
    let first_on_the_right = raster::pixels(&drawn(&scenes, &[right, left]));
    let scene::Hud::Cuscuta(hud) = &mut scenes[0].hud else { unreachable!() };
    hud.players[0].health = 3;
    let hurt = raster::pixels(&drawn(&scenes, &[right, left]));
    let changed: Vec<i32> = (0..)
        .zip(hurt.iter().zip(&first_on_the_right))
        .filter(|(_, (a, b))| a != b)
        .map(|(index, _)| index % Canvas::WIDTH)
        .collect();
    assert!(!changed.is_empty() && changed.iter().all(|&x| x >= MIDDLE));
}

#[test]
fn on_a_shared_view_neither_players_prompt_covers_the_others() {
    let prompt_pixels = |gap: i32| {
        let mut scenes = PlayerId::BOTH.map(fullest);
        scenes[1].focus = scenes[0].focus + Vector { x: 0, y: Distance::pixels(gap).0 };
        let pane = Pane { viewport: Canvas::BOUNDS, centre: pixels(scenes[0].focus) };
        let hands = hands();
        let keys = hands.key_names();
        let sights = scenes.each_ref().map(|scene| Sight { scene, pane, keys });
        let mut canvas = Canvas::default();
        offer::draw_prompts(&mut canvas, &Viewer::all(&sights));
        raster::pixels(&canvas).into_iter().filter(|&pixel| pixel != [0; 3]).count()
    };
    assert_eq!([-18, -5, 0, 9].map(prompt_pixels), [prompt_pixels(80); 4]);
}

#[test]
fn the_bars_thin_while_a_boss_is_behind_them() {
    let brightness_with_a_boss_at = |y: i32| {
        let mut scene = fullest(PlayerId::One);
        let position = scene.focus + Vector { x: 0, y: Distance::pixels(y - Canvas::HEIGHT / 2).0 };
        scene.sprites = vec![Sprite { look: "cuscuta/corolla".into(), position, ..Sprite::default() }];
        let picture = raster::pixels(&drawn(&[scene], &[Canvas::BOUNDS]));
        let row = &picture[(bars::AREA.y + 13) as usize * Canvas::WIDTH as usize..];
        row[bars::AREA.x as usize..bars::AREA.end().x as usize]
            .iter()
            .flatten()
            .map(|&part| u32::from(part))
            .sum::<u32>()
    };
    assert!(brightness_with_a_boss_at(40) < brightness_with_a_boss_at(140) * 2 / 3);
}
