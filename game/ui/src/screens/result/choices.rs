//! What the players can do after a game, and where the partner stands on that.

use tandem_render::Rect;
use tandem_sim::{Game, Outcome, PlayerId, Setup};

use crate::config::full_title;
use crate::model::{LocalPlayers, MatchScreen, MatchView, Request};
use crate::screens::{MainMenu, PLAY_AGAIN, Page, across, bottom_row, editor, voyage};
use crate::widgets::Menu;

#[derive(Clone, Copy)]
enum Button {
    Retry,
    NextLevel(u32),
    Again,
    Hero,
    Chart,
    KeepMap,
    AnotherGame,
    Leave,
}

/// A row of buttons at the bottom of `area`.
pub(super) fn show(
    menu: &mut Menu,
    view: &MatchView,
    game: &Game,
    players: LocalPlayers,
    state: &mut MainMenu,
    area: Rect,
) -> Option<Request> {
    let (mode, buttons, [row]) = (game.setup().mode, buttons(view, game), bottom_row(area));
    let to_choose = if view.online.is_some() { Request::ReturnToLobby } else { Request::Leave };
    let setup_page = [Page::Modes, Page::Players, Page::Setup(view.online.is_none().then_some(players))];
    let (mut next, mut request) = (across(row, buttons.len()), None);
    for button in buttons {
        let asked = match button {
            Button::Retry if wants_retry(view, view.seat()) => {
                menu.button(next(), "Not yet").then_some(Request::Ready(false))
            }
            Button::Retry => {
                menu.button(next(), &format!("Retry from {}", retry_place(view))).then_some(Request::Retry)
            }
            Button::NextLevel(level) => {
                let label = if voyage::is_charted(mode) { "Next hull" } else { "Next level" };
                menu.button(next(), label).then_some(Request::Propose {
                    mode,
                    level,
                    seed: None,
                    is_tutorial: false,
                    ready: true,
                })
            }
            Button::Again => {
                let (verb, answer) = again(view, game);
                menu.shortcut(next(), verb, PLAY_AGAIN).then_some(answer)
            }
            Button::Hero => menu.button(next(), "Change role or kit").then(|| {
                state.choose_mode(mode);
                state.jump(&setup_page);
                to_choose.clone()
            }),
            Button::Chart => menu.button(next(), "The voyage").then(|| {
                state.choose_mode(mode);
                state.jump(&setup_page);
                if view.online.is_some() {
                    state.wants_chart = true
                } else {
                    state.open(Page::Voyage)
                }
                to_choose.clone()
            }),
            Button::KeepMap => editor::keep_button(menu, state, next(), view),
            Button::AnotherGame => menu.button(next(), "Another game").then(|| {
                state.jump(&[Page::Modes]);
                to_choose.clone()
            }),
            Button::Leave => menu.back_button(next(), "Leave").then(|| {
                state.leave_match();
                Request::Leave
            }),
        };
        request = asked.or(request);
    }
    request
}

fn buttons(view: &MatchView, game: &Game) -> Vec<Button> {
    let &Setup { mode, level, ref map, ref picks, is_tutorial, .. } = game.setup();
    let (goes_on, we_choose) = (view.screen != MatchScreen::Failure, view.seat() == PlayerId::One);
    let chooses_level = goes_on && we_choose && map.is_none() && !is_tutorial;
    let is_won = view.outcome().or(game.outcome()) == Some(Outcome::Won);
    let next_level =
        voyage::level_after(mode, level).filter(|_| chooses_level && is_won && is_same_again(view, game));
    let buttons = [
        (goes_on && view.retry.is_some()).then_some(Button::Retry),
        next_level.map(Button::NextLevel),
        (goes_on && (we_choose || !offers_retry(view))).then_some(Button::Again),
        (goes_on && mode.costume(picks, view.seat()).is_some()).then_some(Button::Hero),
        (chooses_level && voyage::is_charted(mode)).then_some(Button::Chart),
        editor::has_map_to_keep(view).then_some(Button::KeepMap),
        goes_on.then_some(Button::AnotherGame),
        Some(Button::Leave),
    ];
    buttons.into_iter().flatten().collect()
}

/// What the button for a rematch says, and asks for.
fn again(view: &MatchView, game: &Game) -> (&'static str, Request) {
    match &view.online {
        _ if offers_retry(view) => ("Play again", Request::Rematch),
        Some(online) if online.can_play_on => ("Again, with a bot", Request::PlayOn),
        _ if is_ready(view, view.seat()) => ("Not yet", Request::Ready(false)),
        _ if !is_same_again(view, game) => ("Play that", Request::Ready(true)),
        _ if game.setup().is_tutorial => ("Play a real run", Request::Ready(true)),
        _ => ("Play again", Request::Ready(true)),
    }
}

fn is_ready(view: &MatchView, seat: PlayerId) -> bool {
    view.online.as_ref().is_some_and(|online| online.ready[seat.index()])
}

fn offers_retry(view: &MatchView) -> bool {
    view.setup.is_some_and(|offer| offer.retry().is_some())
}

/// Only a host can offer one, so until then a guest asks for it.
fn wants_retry(view: &MatchView, seat: PlayerId) -> bool {
    let has_asked = seat == PlayerId::Two && view.setup.is_some_and(|offer| offer.guest.asks_for_retry);
    view.retry.is_some() && (has_asked || (offers_retry(view) && is_ready(view, seat)))
}

fn retry_place(view: &MatchView) -> String {
    view.retry.as_deref().unwrap_or_default().to_lowercase()
}

/// Whether what is on offer is a rematch of the game just played, on whatever seed.
fn is_same_again(view: &MatchView, game: &Game) -> bool {
    view.setup.is_some_and(|offer| {
        Setup { seed: offer.seed, picks: offer.picks.clone(), guest: offer.guest, ..game.next_setup() }
            == *offer
    })
}

/// Where the partner stands on a rematch.
pub(super) fn status(view: &MatchView, game: &Game) -> Option<String> {
    if view.screen == MatchScreen::Failure {
        return Some(view.message.clone());
    }
    let online = view.online.as_ref()?;
    let (own, other) = (online.seat, online.seat.partner());
    let partner = view.name(other);
    match [own, other].map(|seat| is_ready(view, seat) || wants_retry(view, seat)) {
        _ if wants_retry(view, other) && !wants_retry(view, own) && !online.can_play_on => {
            Some(format!("{partner} wants to retry from {}", retry_place(view)))
        }
        [true, true] if !wants_retry(view, other) && wants_retry(view, own) => {
            Some(format!("{partner} would rather play again"))
        }
        [true, _] => Some(format!("Waiting for {partner}")),
        [false, _] if offers_retry(view) => None,
        [false, _] if !is_same_again(view, game) => Some(format!("Next is {}", full_title(view.setup?))),
        [false, true] if game.setup().is_tutorial => Some(format!("{partner} is ready for a real run")),
        [false, true] => Some(format!("{partner} wants to play again")),
        [false, false] => None,
    }
}
