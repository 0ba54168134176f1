//! The boards of a mode: one for each level, difficulty and size of party, and those of the last daily runs.

use tandem_render::{Align, Rect};
use tandem_sim::{Day, Difficulty, Party};

use super::lists;
use crate::config::{ModeText, level_title};
use crate::model::Request;
use crate::model::account::{AccountRequest, Contest, List};
use crate::screens::{Form, MainMenu, Page, bottom_row, column, dialog};
use crate::widgets::Menu;

const LEFT_WIDTH: i32 = 196;
const DAYS: [&str; 2] = ["Today's run", "Yesterday's run"];
const ABOUT: &str = "The server has played each of these runs again from its seed. That shows that it is possible, and \
    not that a person played it. Choose one to watch it.";

/// Draws a panel, and returns the room beside the board and that for the board.
pub(super) fn frame(menu: &mut Menu, heading: &str) -> [Rect; 2] {
    let area = dialog(menu.canvas, heading, "cream", 620, 352);
    [
        Rect { width: LEFT_WIDTH, ..area },
        Rect { x: area.x + LEFT_WIDTH + 12, width: area.width - LEFT_WIDTH - 12, ..area },
    ]
}

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let (mode, pages) = (state.mode, &mut state.account);
    let [left, right] = frame(menu, &format!("{}: boards", ModeText::of(mode).title));
    let (mut next, levels) =
        (column(left), if mode.level_name(1).is_some() { mode.levels() as usize } else { 1 });
    let (index, today) = (pages.contest_index.min(levels + DAYS.len() - 1), pages.view.today);
    let (title, contest) = match index.checked_sub(levels) {
        Some(ago) => (DAYS[ago].into(), Contest::Daily(Day(today.0.saturating_sub(ago as u16)))),
        None => {
            let level = index as u32 + 1;
            (level_title(mode, level).unwrap_or("Any seed".into()), Contest::Level(level, pages.difficulty))
        }
    };
    pages.contest_index = menu.chooser(next(), &title, index, levels + DAYS.len()).unwrap_or(index);
    if let (Contest::Level(..), Some(question)) = (contest, mode.question(Difficulty::QUESTION)) {
        let (answers, place) = (question.answers, Difficulty::all().position(|it| it == pages.difficulty));
        let index = place.unwrap_or_default().min(answers.len() - 1);
        let chosen = menu.chooser(next(), answers[index].title, index, answers.len());
        pages.difficulty = Difficulty::of_answer(chosen.unwrap_or(index));
    }
    choose_party(menu, state, next());
    if state.account.view.server.is_none() {
        let label = state.server_label();
        state.page_button(menu, next(), &label, Page::Form(Form::Server));
    }
    menu.canvas.paragraph(ABOUT, Rect { y: next().y + 8, height: 96, ..left }, Align::Centre, "sage");
    state.back_button(menu, bottom_row::<1>(left)[0]);
    board(menu, state, contest, right)
}

pub(super) fn choose_party(menu: &mut Menu, state: &mut MainMenu, area: Rect) {
    let (is_pair, party) = (state.account.party == Party::Pair, &mut state.account.party);
    if menu.chooser(area, if is_pair { "Board: pairs" } else { "Board: alone" }, is_pair.into(), 2).is_some()
    {
        *party = if is_pair { Party::Solo } else { Party::Pair };
    }
}

/// The open mode's board for `contest`, whose entries are chosen to be watched.
pub(super) fn board(menu: &mut Menu, state: &mut MainMenu, contest: Contest, area: Rect) -> Option<Request> {
    let list = List::Board(state.mode, contest, state.account.party);
    let entry = lists::show(menu, state, list, area, bottom_row(area))?;
    Some(Request::Account(AccountRequest::Watch { id: entry.id, names: entry.names }))
}
