//! The daily run's page: the day's setup, the ways to play it, the best score so far and the board.

use tandem_render::{Align, Rect};
use tandem_sim::{Day, Mode, Party, PlayerId, Question, Setup};

use super::boards;
use crate::config::{ModeText, map_title};
use crate::model::account::{Contest, Fetched, Query};
use crate::model::{GameChoice, LocalPlayers, Records, Request};
use crate::screens::{Form, Hosted, MainMenu, Page, bottom_row, column, dialog, help};
use crate::widgets::Menu;

const NO_SERVER: &str = "No server is set, so there is no board. Choose Server to name one.";
const OWN_SEED: &str = "Meanwhile the date gives the seed, and your best score is kept on this machine.";

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let (mode, today) = (state.mode, state.account.view.today);
    let answer = match state.account.view.server {
        Some(_) => state.account.fetch(Query::Daily(mode)),
        None => Some(Err(NO_SERVER.into())),
    };
    let (day, seed, trouble) = match answer {
        Some(Ok(Fetched::Daily(day, seed))) => (day, seed, None),
        Some(other) => (today, today.seed(mode), other.err()),
        None => return wait(menu, state),
    };
    // The page of waiting has had the focus.
    menu.focus_next_if(state.account.daily.replace(GameChoice::Daily { mode, day, seed }).is_none());
    let [left, right] = boards::frame(menu, &format!("{}: the run of {day}", ModeText::of(mode).title));
    menu.canvas.paragraph(&setup_of(mode, day, seed), Rect { height: 72, ..left }, Align::Centre, "cream");
    let best = best_of(&state.records, (mode, day, seed));
    menu.canvas.paragraph(&best, Rect { y: left.y + 74, height: 24, ..left }, Align::Centre, "amber");

    let (mut next, mut request) = (column(Rect { y: left.y + 100, ..left }), None);
    for (label, players, meaning) in [
        (
            "Alone",
            Some(LocalPlayers::Alone),
            "The same for everybody until midnight UTC. Try as often as you like.",
        ),
        ("With a bot", Some(LocalPlayers::Bot), "It counts in your statistics, and is not ranked."),
        ("Two on this screen", Some(LocalPlayers::Couch), "It goes on the board for pairs."),
        ("Host online", None, "It is listed under both names, if you are both signed in."),
    ] {
        if menu.button(next(), label) {
            request = match players {
                Some(players) => Some(Request::Play { choice: state.choice(), players }),
                None => Hosted::NewGame.begin(state),
            };
        }
        menu.explain(meaning);
    }
    let (row, [back]) = (next(), bottom_row(left));
    match &trouble {
        None => boards::choose_party(menu, state, row),
        Some(_) if state.account.view.server.is_none() => {
            let label = state.server_label();
            state.page_button(menu, row, &label, Page::Form(Form::Server));
        }
        Some(_) => {
            menu.button(row, "Ask the server again").then(|| state.account.forget_answers());
        }
    }
    state.back_button(menu, back);
    let Some(trouble) = trouble else {
        let explanation = menu.explanation.take().unwrap_or(match state.account.view.is_signed_in {
            true => "Choose a run to watch it.".into(),
            false => "Sign in from the title screen to be on the board.".into(),
        });
        menu.canvas.paragraph(
            &explanation,
            Rect { y: back.y - 48, height: 44, ..left },
            Align::Centre,
            "sage",
        );
        return boards::board(menu, state, Contest::Daily(day), right).or(request);
    };
    menu.canvas.paragraph(
        &format!("{trouble} {OWN_SEED}"),
        Rect { y: right.y + 80, height: 96, ..right.grown(-16) },
        Align::Centre,
        "mint",
    );
    help(menu, state, "", Rect { y: back.y - 52, height: 44, ..left });
    request
}

fn wait(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Daily run", "cream", 380, 130);
    let words =
        format!("Asking {} for today's run...", state.account.view.server.as_deref().unwrap_or_default());
    menu.canvas.paragraph(&words, Rect { height: 48, ..area }, Align::Centre, "mint");
    let [without, back] = bottom_row(area);
    if menu.button(without, "Play without it") {
        state.account.set_fetched(Query::Daily(state.mode), Err("The server had not answered.".into()));
    }
    state.back_button(menu, back);
    state.account.daily = None;
    None
}

/// Its level, and what it gives each seat that a player would otherwise choose.
fn setup_of(mode: Mode, day: Day, seed: u64) -> String {
    let setup = Setup::daily(mode, day, seed, Party::Pair);
    let mut words =
        map_title(&setup).map(|level| format!("{level}, on normal.")).unwrap_or("On normal.".into());
    for (seat, who) in PlayerId::BOTH.into_iter().zip(["You have", "A partner has"]) {
        let is_given = |question: &&Question| setup.picks[seat].given(question.name).is_some();
        let given = mode.questions().iter().filter(is_given);
        let titles =
            Vec::from_iter(given.map(|question| question.answers[setup.answer_index(question, seat)].title));
        if !titles.is_empty() {
            words += &format!(" {who} {}.", titles.join(", "));
        }
    }
    format!("{words} Seed {seed}.")
}

fn best_of(records: &Records, run: (Mode, Day, u64)) -> String {
    let score = |party, how| {
        let best =
            records.dailies.iter().find(|it| ((it.mode, it.day, it.seed), it.party) == (run, party))?;
        Some(format!("{} {how}", best.score))
    };
    let scores =
        Vec::from_iter([score(Party::Solo, "alone"), score(Party::Pair, "as a pair")].into_iter().flatten());
    if scores.is_empty() {
        "You have no score yet.".into()
    } else {
        format!("Your best: {}", scores.join(", "))
    }
}
