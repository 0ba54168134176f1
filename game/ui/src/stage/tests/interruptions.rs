//! Screens that come up while the players are still at their keys.

use super::*;

const KEYS: [&str; 8] = ["KeyR", "Space", "Enter", "Escape", "PadSouth", "PadNorth", "PadEast", "MouseLeft"];

/// The result, a failure and the offer of a bot, each with a point on its first button.
fn interruptions(game: &Game) -> [(Situation<'_>, Vec2); 3] {
    let mut alone = situation(Phase::Stalled, game);
    alone.online.as_mut().unwrap().can_play_on = true;
    [
        (situation(Phase::Finished, game), Vec2::new(80.0, 330.0)),
        (Situation { finished: None, ..situation(Phase::Failed, game) }, Vec2::new(320.0, 205.0)),
        (alone, Vec2::new(160.0, 214.0)),
    ]
}

#[test]
fn nothing_that_is_still_being_tapped_dismisses_a_screen_that_interrupts_play() {
    for &mode in Mode::ALL {
        let game = Game::new(&Setup::new(mode, 1, 1, Party::Pair)).unwrap();
        for (situation, button) in interruptions(&game) {
            let mut stage = playing(&game);
            stage.handle(DeviceEvent::Pointed(button));
            for key in KEYS.into_iter().flat_map(|key| [key; 2]) {
                assert_eq!(tap(&mut stage, Some(&situation), &[key]), [], "{key} in {mode}");
                stage.frame(1.0, Some(&situation));
            }
            stage.frame(DEAF_SECONDS, Some(&situation));
            assert_eq!(tap(&mut stage, Some(&situation), &["MouseLeft"]).len(), 1, "{:?}", situation.phase);
        }
    }
}

#[test]
fn a_key_that_is_held_into_the_result_and_tapped_again_does_not_dismiss_it() {
    let game = new_game();
    let [(finished, button), ..] = interruptions(&game);
    for key in KEYS {
        let mut stage = playing(&game);
        stage.handle(DeviceEvent::Pointed(button));
        stage.handle(press(key));
        for _ in 0..4 {
            assert_eq!(stage.frame(DEAF_SECONDS, Some(&finished)), None);
        }
        assert_eq!(tap(&mut stage, Some(&finished), &[key, key]), [], "{key}");
        stage.frame(DEAF_SECONDS, Some(&finished));
        assert_eq!(tap(&mut stage, Some(&finished), &["KeyR"]), [Request::Ready(true)]);
    }
}
