//! The last page before a new game: its level, what its mode asks, and its seed.

use tandem_render::Rect;
use tandem_sim::altair::Survey;
use tandem_sim::{AskedOf, CustomMap, Party, PlayerId};

use super::heroes;
use super::new_game::{LEFT, PANEL, RIGHT, introduce, preview};
use crate::config::{ModeText, level_title};
use crate::model::{LocalPlayers, Platform, Request};
use crate::screens::{Form, Hosted, MainMenu, Page, choosers, column, help, hulls};
use crate::widgets::{self, Menu};

/// With no `players`, the game is to be hosted.
pub(super) fn show(menu: &mut Menu, state: &mut MainMenu, players: Option<LocalPlayers>) -> Option<Request> {
    let party = if players == Some(LocalPlayers::Alone) { Party::Solo } else { Party::Pair };
    let seats = if players.is_some() { party.seats() } else { Party::Solo.seats() };
    // A hero takes more choices than the column has room for, so they have the place of the story.
    let (mode, area) = (state.mode, RIGHT);
    let has_heroes = mode.costume(&Default::default(), PlayerId::One).is_some();
    if has_heroes {
        widgets::panel(menu.canvas, PANEL);
        (seats.len() == 1).then(|| preview(menu, state, 112));
    } else if let Some(CustomMap::Altair(map)) = &state.map {
        widgets::panel(menu.canvas, PANEL);
        hulls::card(menu.canvas, Survey(map), LEFT, menu.seconds);
    } else {
        introduce(menu, state);
    }
    let mut next = column(area);
    let starts = menu.button(next(), if players.is_some() { "Start" } else { "Make an invitation" });
    // A desktop asks on the next page.
    if let (None, &Platform::Browser { has_server, .. }) = (players, &state.platform) {
        menu.explain(match state.settings.server() {
            Some(_) => "For a friend who can reach your server.",
            None if has_server => "For a friend who can open this page.",
            None => "It needs a server. Name one below.",
        });
        let server = state.server_label();
        state.page_button(menu, next(), &server, Page::Form(Form::Server));
        menu.explain("It introduces two players on different networks to each other.");
    }
    let own_map = state.map.as_ref().map(|map| map.name().to_owned());
    if let Some(title) = own_map.or_else(|| level_title(mode, state.level())) {
        if let Some(level) = choosers::level(menu, next(), &title, (mode, state.level()), &state.records) {
            state.choose_level(level);
        }
        menu.explain(&ModeText::of(mode).meanings.levels);
    }
    for &seat in seats {
        let asked = choosers::questions(mode, party, seat);
        for question in asked.filter(|question| !has_heroes || question.asked_of != AskedOf::EachSeat) {
            let given = (mode, question, question.answer_index(&state.picks_for(mode), seat));
            let title = match (seat, players) {
                (PlayerId::One, _) => question.title.to_owned(),
                (_, Some(LocalPlayers::Bot)) => format!("Bot's {}", question.title.to_lowercase()),
                _ => format!("Player 2's {}", question.title.to_lowercase()),
            };
            if let Some(answer) = choosers::answer(menu, next(), &title, given, &state.records) {
                state.pick(mode, seat.index(), question.name, answer.name);
            }
        }
    }
    if has_heroes {
        heroes::choose(menu, state, seats, players, LEFT);
    }
    let seed = state.seed.map_or("Any seed".into(), |seed| format!("Seed {seed}"));
    state.page_button(menu, next(), &seed, Page::Form(Form::Seed));
    menu.explain("Play a game again, or a friend's.");
    state.back_button(menu, next());
    let top = next().y;
    let about =
        "Start as you are, or change anything first. Playing earns more to choose from, even if you lose.";
    help(
        menu,
        state,
        if has_heroes { about } else { "" },
        Rect { y: top, height: area.end().y - top, ..area },
    );
    match players {
        _ if !starts => None,
        Some(players) => Some(Request::Play { choice: state.choice(), players }),
        None => Hosted::NewGame.begin(state),
    }
}
