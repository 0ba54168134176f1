//! What the players can do after a game, and where the partner stands on that.

use tandem_render::{Canvas, Rect};
use tandem_sim::evening::{Activity, Proposal};
use tandem_sim::{Game, Outcome, PlayerId, Setup};

use crate::config::full_title;
use crate::devices::{Key, Nav};
use crate::model::{LocalPlayers, MatchScreen, MatchView, Request};
use crate::screens::{MainMenu, PLAY_AGAIN, Page, PartyMenu, bottom_row, editor, voyage};
use crate::widgets::Menu;

/// The shortcut for following a partner to the lobby.
const FOLLOW: &[Key] = &[Key::KeyL, Key::PadWest];
/// Beside a button's words, for the key that chooses it.
const KEY_ROOM: i32 = 22;

#[derive(Clone, Copy)]
enum Button {
    Retry,
    NextLevel(u32),
    Again,
    Practice,
    Hero,
    Chart,
    KeepMap,
    AnotherGame,
    Party,
    Leave,
}

/// A row of buttons at the bottom of `area`, each as wide as its words call for.
pub(super) fn show(
    menu: &mut Menu,
    view: &MatchView,
    game: &Game,
    players: LocalPlayers,
    state: &mut MainMenu,
    party: &mut PartyMenu,
    area: Rect,
) -> Option<Request> {
    let (mode, [row]) = (game.setup().mode, bottom_row(area));
    let to_choose = if view.online.is_some() { Request::ReturnToLobby } else { Request::Leave };
    let setup_page = [Page::Modes, Page::Players, Page::Setup(view.online.is_none().then_some(players))];
    let buttons = buttons(view, game, party.status.can_practise);
    let labels: Vec<_> = buttons.iter().map(|&button| label(button, view, game, party)).collect();
    let needs = |(words, keys): &(String, &[Key])| {
        Canvas::text_width(words) + 14 + KEY_ROOM * i32::from(!keys.is_empty())
    };
    let spare = (row.width + 4 - labels.iter().map(needs).sum::<i32>()) / labels.len() as i32;
    let (mut x, mut request) = (row.x, None);
    for (button, label) in buttons.into_iter().zip(&labels) {
        let area = Rect { x, width: needs(label) + spare - 4, ..row };
        x += area.width + 4;
        match button {
            Button::KeepMap => request = editor::keep_button(menu, state, area, view).or(request),
            Button::Party => party.button(menu, area),
            _ if !menu.shortcut(area, &label.0, label.1) => {}
            Button::Retry if wants_retry(view, view.seat()) => request = Some(Request::Ready(false)),
            Button::Retry => request = Some(Request::Retry),
            Button::NextLevel(level) => {
                request = Some(Request::Propose { mode, level, seed: None, is_tutorial: false, ready: true });
            }
            Button::Again => request = Some(again(view, game).1),
            Button::Practice => request = Some(Proposal::Practice.into()),
            Button::Hero | Button::Chart => {
                state.choose_mode(mode);
                state.jump(&setup_page);
                match (button, &view.online) {
                    (Button::Chart, Some(_)) => state.wants_chart = true,
                    (Button::Chart, None) => state.open(Page::Voyage),
                    _ => {}
                }
                request = Some(to_choose.clone());
            }
            Button::AnotherGame => {
                state.jump(&[Page::Modes]);
                request = Some(to_choose.clone());
            }
            Button::Leave => {
                state.leave_match();
                request = Some(Request::Leave);
            }
        }
    }
    request
}

/// Its words, and the keys that choose it from anywhere.
fn label(button: Button, view: &MatchView, game: &Game, party: &PartyMenu) -> (String, &'static [Key]) {
    let (words, keys): (_, &[Key]) = match button {
        Button::Retry if wants_retry(view, view.seat()) => ("Not yet", &[]),
        Button::Retry => return (format!("Retry from {}", retry_place(view)), &[]),
        Button::NextLevel(_) if voyage::is_charted(game.setup().mode) => ("Next hull", &[]),
        Button::NextLevel(_) => ("Next level", &[]),
        Button::Again => (again(view, game).0, PLAY_AGAIN),
        Button::Practice => ("Practise", &[]),
        Button::Hero => ("Change role or kit", &[]),
        Button::Chart => ("The voyage", &[]),
        Button::KeepMap => ("Keep this map", &[]),
        Button::AnotherGame if is_in_lobby(party) => ("Follow", FOLLOW),
        Button::AnotherGame => ("Another game", &[]),
        Button::Party => ("Party", &[Key::KeyP]),
        Button::Leave => ("Leave", Nav::Back.keys()),
    };
    (words.into(), keys)
}

/// Whether the partner has gone there.
fn is_in_lobby(party: &PartyMenu) -> bool {
    matches!(party.status.activity, Some(Activity::Lobby | Activity::Chart | Activity::Equipment))
}

fn buttons(view: &MatchView, game: &Game, can_practise: bool) -> Vec<Button> {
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
        (goes_on && can_practise && view.names[0].is_some()).then_some(Button::Practice),
        (goes_on && mode.costume(picks, view.seat()).is_some()).then_some(Button::Hero),
        (chooses_level && voyage::is_charted(mode)).then_some(Button::Chart),
        editor::has_map_to_keep(view).then_some(Button::KeepMap),
        goes_on.then_some(Button::AnotherGame),
        (goes_on && view.online.is_some()).then_some(Button::Party),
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
pub(super) fn status(view: &MatchView, game: &Game, party: &PartyMenu) -> Option<String> {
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
        [_, false] if party.status.activity != Some(Activity::Result) && party.status.partner.is_some() => {
            party.whereabouts()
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
