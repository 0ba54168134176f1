//! What the players can do next, and where the partner stands on it.

use tandem_render::Rect;
use tandem_sim::{Game, Outcome, PlayerId, Setup};

use crate::{
    config::full_title,
    model::{MatchScreen, MatchView, Request},
    screens::{MainMenu, PLAY_AGAIN, Page, bottom_row},
    widgets::Menu,
};

/// The level after this one, if it has just been won and we are the one who chooses.
fn next_level(view: &MatchView, game: &Game) -> Option<Request> {
    let &Setup { mode, level, ref map, .. } = game.setup();
    let we_choose = view.online.as_ref().is_none_or(|online| online.seat == PlayerId::One);
    // A mode whose levels have no names plays through them in one game.
    let goes_on = view.outcome().or(game.outcome()) == Some(Outcome::Won)
        && map.is_none()
        && mode.level_name(level + 1).is_some();
    (we_choose && goes_on).then_some(Request::Propose { mode, level: level + 1, seed: None, ready: true })
}

pub(super) fn choices(
    menu: &mut Menu,
    view: &MatchView,
    game: &Game,
    state: &mut MainMenu,
    area: Rect,
) -> Option<Request> {
    let mut request = None;
    let [again, other, leave] = match next_level(view, game).filter(|_| is_same_again(view, game)) {
        Some(next) if view.screen != MatchScreen::Failure => {
            let [first, rest @ ..] = bottom_row::<4>(area);
            request = menu.button(first, "Next level").then_some(next);
            rest
        }
        _ => bottom_row(area),
    };
    if view.screen != MatchScreen::Failure {
        let asked = view.online.as_ref().is_some_and(|online| online.ready[online.seat.index()]);
        let verb = if is_same_again(view, game) { "Play again" } else { "Play that" };
        let (verb, answer) = match &view.online {
            Some(online) if online.can_play_on => ("Again, with a bot", Request::PlayOn),
            _ if asked => ("Not yet", Request::Ready(false)),
            _ => (verb, Request::Ready(true)),
        };
        if menu.shortcut(again, verb, PLAY_AGAIN) {
            request = Some(answer);
        }
        if menu.button(other, "Another game") {
            state.jump(&[Page::Modes]);
            request = Some(if view.online.is_some() { Request::ReturnToLobby } else { Request::Leave });
        }
    }
    if menu.back_button(leave, "Leave") {
        state.jump(&[]);
        request = Some(Request::Leave);
    }
    request
}

/// Whether what is on offer is a rematch of the game just played, on whatever seed.
fn is_same_again(view: &MatchView, game: &Game) -> bool {
    view.setup.is_some_and(|offer| {
        Setup { seed: offer.seed, picks: offer.picks.clone(), ..game.next_setup() } == *offer
    })
}

/// Where the partner stands on a rematch.
pub(super) fn status(view: &MatchView, game: &Game) -> Option<String> {
    if view.screen == MatchScreen::Failure {
        return Some(view.message.clone());
    }
    let online = view.online.as_ref()?;
    let partner = view.name(online.seat.partner());
    match [online.seat, online.seat.partner()].map(|seat| online.ready[seat.index()]) {
        [true, _] => Some(format!("Waiting for {partner}")),
        [false, _] if !is_same_again(view, game) => Some(format!("Next is {}", full_title(view.setup?))),
        [false, true] => Some(format!("{partner} wants to play again")),
        [false, false] => None,
    }
}
