//! Screens that come up while the players are still at their keys.

use super::*;

const KEYS: [Key; 8] = [KeyR, Space, Enter, Escape, PadSouth, PadNorth, PadEast, MouseLeft];

/// The result, a failure and the offer of a bot, each with a point on its first button.
fn interruptions(game: &Game) -> [(MatchView<'_>, Vec2); 3] {
    let mut alone = view(MatchScreen::Stall, game);
    alone.online.as_mut().unwrap().can_play_on = true;
    [
        (view(MatchScreen::Result, game), Vec2::new(80.0, 330.0)),
        (MatchView { finished: None, ..view(MatchScreen::Failure, game) }, Vec2::new(320.0, 205.0)),
        (alone, Vec2::new(160.0, 214.0)),
    ]
}

#[test]
fn nothing_that_is_still_being_tapped_dismisses_a_screen_that_interrupts_play() {
    for &mode in Mode::ALL {
        let game = game_of(mode, Party::Pair);
        for (view, button) in interruptions(&game) {
            let mut ui = playing(&game);
            ui.handle(DeviceEvent::PointerMoved(button));
            for key in KEYS.into_iter().flat_map(|key| [key; 2]) {
                assert_eq!(tap(&mut ui, Some(&view), &[key]), [], "{key:?} in {mode}");
                ui.frame(1.0, Some(&view));
            }
            ui.frame(LOCKOUT_SECONDS, Some(&view));
            assert_eq!(tap(&mut ui, Some(&view), &[MouseLeft]).len(), 1, "{:?}", view.screen);
        }
    }
}

#[test]
fn a_key_that_is_held_into_the_result_and_tapped_again_does_not_dismiss_it() {
    let game = new_game();
    let [(finished, button), ..] = interruptions(&game);
    for key in KEYS {
        let mut ui = playing(&game);
        ui.handle(DeviceEvent::PointerMoved(button));
        ui.handle(press(key));
        for _ in 0..4 {
            assert_eq!(ui.frame(LOCKOUT_SECONDS, Some(&finished)), None);
        }
        assert_eq!(tap(&mut ui, Some(&finished), &[key, key]), [], "{key:?}");
        ui.frame(LOCKOUT_SECONDS, Some(&finished));
        assert_eq!(tap(&mut ui, Some(&finished), &[KeyR]), [Request::Ready(true)]);
    }
}
