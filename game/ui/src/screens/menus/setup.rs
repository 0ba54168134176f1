//! The last page before a new game: its level, what its mode asks, and its seed.

use tandem_render::Rect;
use tandem_sim::{AskedOf, Party, PlayerId};

use super::heroes;
use super::new_game::{LEFT, PANEL, RIGHT, introduce, preview};
use crate::config::{ModeText, level_title};
use crate::model::{LocalPlayers, Platform, Request};
use crate::screens::equipment::Wearer;
use crate::screens::voyage::Choice;
use crate::screens::{
    Form, Hosted, MainMenu, Page, bottom_row, choosers, column, equipment, help, hulls, voyage,
};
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
    } else if let Some(hull) =
        voyage::hull(state.level(), state.map.as_ref()).filter(|_| voyage::is_charted(mode))
    {
        widgets::panel(menu.canvas, PANEL);
        hulls::card(menu.canvas, hull, LEFT, menu.seconds);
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
    if voyage::is_charted(mode) {
        if voyage::button(menu, next(), state.level(), state.map.as_ref(), state.records.career(mode)) {
            state.open(Page::Voyage);
        }
    } else if let Some(title) = level_title(mode, state.level()) {
        if let Some(level) = choosers::level(menu, next(), &title, (mode, state.level()), &state.records) {
            state.choose_level(level);
        }
        menu.explain(&ModeText::of(mode).meanings.levels);
    }
    for &seat in seats {
        let asked = choosers::questions(mode, party, seat);
        for question in asked.filter(|question| !has_heroes || question.asked_of != AskedOf::EachSeat) {
            let given = (mode, question, question.answer_index(&state.picks_for(mode), seat));
            let title = title_for(seat, players, question.title);
            if let Some(answer) = choosers::answer(menu, next(), &title, given, &state.records) {
                state.pick(mode, seat.index(), question.name, answer.name);
            }
        }
    }
    if has_heroes {
        heroes::choose(menu, state, seats, players, LEFT);
    }
    for &seat in seats.iter().filter(|_| equipment::is_in(mode)) {
        let wearer = Wearer { mode, player: seat.index(), seat };
        if equipment::button(menu, state, wearer, next(), &title_for(seat, players, "Equipment")) {
            state.open(Page::Equipment(wearer));
        }
    }
    let seed = state.seed.map_or("Any seed".into(), |seed| format!("Seed {seed}"));
    // Two players' equipment leaves one row for these.
    let is_crowded = equipment::is_in(mode) && seats.len() > 1;
    let [first, second] = if is_crowded { bottom_row(next()) } else { [next(), next()] };
    state.page_button(menu, first, &seed, Page::Form(Form::Seed));
    menu.explain("Play a game again, or a friend's.");
    state.back_button(menu, second);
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

fn title_for(seat: PlayerId, players: Option<LocalPlayers>, title: &str) -> String {
    match (seat, players) {
        (PlayerId::One, _) => title.to_owned(),
        (_, Some(LocalPlayers::Bot)) => format!("Bot's {}", title.to_lowercase()),
        _ => format!("Player 2's {}", title.to_lowercase()),
    }
}

pub(super) fn choose_hull(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let (chosen, is_new) = (state.map.is_none().then(|| state.level()), menu.is_first_frame());
    if let Choice::Level(level) = voyage::chart(menu, state.records.career(state.mode), chosen, is_new)? {
        state.choose_level(level);
    }
    state.back();
    None
}

pub(super) fn equip(menu: &mut Menu, state: &mut MainMenu, wearer: Wearer) -> Option<Request> {
    let (request, closes) = equipment::show(menu, state, wearer, menu.is_first_frame());
    closes.then(|| state.back());
    request
}
