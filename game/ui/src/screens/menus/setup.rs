//! The last page before a game: its level, what the mode asks, its seed and its server.

use tandem_render::Rect;
use tandem_sim::{Party, PlayerId};

use super::modes::introduce;
use crate::{
    config::{ModeText, level_title},
    model::{LocalPlayers, Request},
    screens::{Form, MainMenu, Page, choosers, column, help},
    widgets::Menu,
};

/// The level, what the mode asks, the seed and the server. With no `players`, the game is to be hosted.
pub(super) fn set_up(
    menu: &mut Menu,
    state: &mut MainMenu,
    players: Option<LocalPlayers>,
) -> Option<Request> {
    let (mode, area) = (state.mode, introduce(menu, state));
    let mut next = column(area);
    let starts = menu.button(next(), if players.is_some() { "Start" } else { "Make an invitation" });
    if players.is_none() {
        let reach = match state.settings.server() {
            Some(_) => "For a friend who can reach your server.",
            None => "For a friend on your network or VPN. One who is further away needs a server.",
        };
        menu.explain(reach);
        let server = format!("Server: {}", state.settings.server().unwrap_or("none"));
        state.page_button(menu, next(), &server, Page::Form(Form::Server));
        menu.explain("It introduces two players on different networks to each other.");
    }
    if let Some(title) = level_title(mode, state.level()) {
        if let Some(level) = choosers::level(menu, next(), &title, (mode, state.level()), &state.records) {
            state.level_index = level as usize - 1;
        }
        menu.explain(&ModeText::of(mode).meanings.levels);
    }
    let party = if players == Some(LocalPlayers::Alone) { Party::Solo } else { Party::Pair };
    let seats = if players.is_some() { party.seats() } else { Party::Solo.seats() };
    for &seat in seats {
        for question in choosers::questions(mode, party, seat) {
            let picks = &mut state.picks[seat.index()];
            let given = (mode, question, picks.answer_index(question));
            let title = match (seat, players) {
                (PlayerId::One, _) => question.title.to_owned(),
                (_, Some(LocalPlayers::Bot)) => format!("Bot's {}", question.title.to_lowercase()),
                _ => format!("Player 2's {}", question.title.to_lowercase()),
            };
            if let Some(answer) = choosers::answer(menu, next(), &title, given, &state.records) {
                *picks = picks.clone().with(question.name, answer.name);
            }
        }
    }
    let seed = state.seed.map_or("Any seed".into(), |seed| format!("Seed {seed}"));
    state.page_button(menu, next(), &seed, Page::Form(Form::Seed));
    menu.explain("Play a game again, or a friend's.");
    state.back_button(menu, next());
    let top = next().y;
    help(menu, state, "", Rect { y: top, height: area.end().y - top, ..area });
    starts.then(|| Request::to_start(state.choice(), players))
}
