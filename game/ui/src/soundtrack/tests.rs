//! What is heard of a scene.

use std::collections::BTreeSet;

use glam::{Vec2, vec2};
use tandem_sim::{Bot, Game, Input, Mode, Party, PlayerId, Setup, scene::Percent};
use tandem_sound::stem_names;

use tandem_sim::cuscuta::hud::Tension;

use super::*;
use crate::fixtures::new_game;

fn heard(scene: &Scene) -> Vec<&'static str> {
    stems_of(scene, true).iter().map(|stem| stem.name).collect()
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
        let Hud::Cuscuta(hud) = &mut scene.hud else { unreachable!() };
        (hud.tension, hud.shared_carnage, hud.level) = (tension, Percent(bar), level);
        assert_eq!(heard(&scene), expected);
        assert!(pieces.insert(stems_of(&scene, true)[0].song), "floor {level} repeats a piece");
        assert!(
            stems_of(&scene, true)
                .iter()
                .all(|stem| stem_names().any(|known| known == (stem.song, stem.name)))
        );
    }
}

#[test]
fn altairs_towers_hum_and_its_waves_bring_the_drums() {
    let mut game = Game::new(&Setup::new(Mode::Altair, 1, 1, Party::Solo)).unwrap();
    assert_eq!(heard(&game.scene(PlayerId::One)), ["building", "engines"]);
    let mut bot = Bot::named(Mode::Altair, tandem_sim::PARTNER_BOT, 1, PlayerId::One).unwrap();
    let is_in_a_wave = (0..5000).any(|_| {
        game.step([bot.input(&game.view(PlayerId::One)), Input::default()]);
        matches!(
            heard(&game.scene(PlayerId::One))[..],
            ["building", "wave", "engines", "lasers" | "railguns" | "mortars", .., "aliens"]
        )
    });
    assert!(is_in_a_wave);
}

#[test]
fn a_cue_comes_from_its_side_and_fades_with_distance() {
    let scene = new_game().scene(PlayerId::One);
    let (direction, radius, source) = Default::default();
    let cue =
        Cue { tick: scene.tick, kind: "gunshot".into(), source, position: scene.focus, direction, radius };
    let from = |offset: Vec2| {
        shot_of(&cue, &[Pane { viewport: Canvas::BOUNDS, centre: pixels(cue.position) - offset }])
    };
    let (near_left, far_right) = (from(vec2(-100.0, 0.0)).unwrap(), from(vec2(400.0, 0.0)).unwrap());
    assert!(near_left.pan < 0.0 && near_left.gain == 1.0 && far_right.pan > 0.7 && far_right.gain < 0.5);
    assert_eq!(from(vec2(0.0, 600.0)), None);
}
