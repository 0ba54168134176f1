//! A list that the server gives a page at a time: a board, the players, or a player's runs.

use glam::ivec2;
use tandem_api::{AccountEntry, BoardEntry, RunEntry};
use tandem_render::{Align, Rect};
use tandem_sim::{Day, Ticks};

use super::account::NO_SERVER;
use crate::config::{ModeText, level_title};
use crate::model::account::{Fetched, List, Query};
use crate::screens::{MainMenu, row_of};
use crate::widgets::Menu;

const ROWS: usize = 12;
const ROW_HEIGHT: i32 = 18;
const ROW_PITCH: i32 = 20;

/// How far into a list the player has gone.
#[derive(Default)]
pub(super) struct Paging {
    list: Option<List>,
    /// The `after` of each of the server's pages but the first, up to the open one.
    trail: Vec<String>,
    /// Which screenful of that page.
    screen: usize,
}

/// A line that can be chosen.
#[derive(Clone)]
pub(super) struct Entry {
    /// A run's id, or an account's name.
    pub(super) id: String,
    pub(super) names: Vec<String>,
    /// Each with where it begins, in hundredths of the line.
    cells: Vec<(i32, String)>,
}

enum Line {
    Heading(&'static str),
    Entry(Entry),
}

/// Draws `list` from the top of `area`, and the buttons that turn its pages. It returns the entry that was chosen.
///
/// Call it after the page's other controls, so that the focus stays on them while the lines come and go.
pub(super) fn show(
    menu: &mut Menu,
    state: &mut MainMenu,
    list: List,
    area: Rect,
    [earlier, later]: [Rect; 2],
) -> Option<Entry> {
    let pages = &mut state.account;
    if pages.paging.list.as_ref() != Some(&list) {
        pages.paging = Paging { list: Some(list.clone()), ..Paging::default() };
    }
    let query = Query::List { list, after: pages.paging.trail.last().cloned() };
    let say = |menu: &mut Menu, words: &str, colour| {
        menu.canvas.paragraph(
            words,
            Rect { y: area.y + 80, height: 72, ..area.grown(-16) },
            Align::Centre,
            colour,
        );
    };
    let Some(server) = pages.view.server.clone() else {
        say(menu, NO_SERVER, "sage");
        return None;
    };
    let (lines, next, has_failed) = match pages.fetch(query) {
        Some(Ok(fetched)) => {
            let (lines, next) = lines_of(fetched);
            lines.is_empty().then(|| say(menu, "Nobody is here yet.", "sage"));
            pages.paging.screen = pages.paging.screen.min(lines.len().saturating_sub(1) / ROWS);
            (lines, next, false)
        }
        Some(Err(cause)) => {
            say(menu, &cause, "pink");
            (Vec::new(), None, true)
        }
        None => {
            say(menu, &format!("Asking {server}..."), "sage");
            (Vec::new(), None, false)
        }
    };
    let (first, paging) = (pages.paging.screen.saturating_mul(ROWS), &mut pages.paging);
    let (turns_back, turns_on) =
        (menu.button(earlier, "Previous"), menu.button(later, if has_failed { "Try again" } else { "Next" }));
    if turns_back && paging.screen > 0 && !lines.is_empty() {
        paging.screen -= 1;
    } else if turns_back && paging.trail.pop().is_some() {
        paging.screen = usize::MAX;
    } else if turns_on && first.saturating_add(ROWS) < lines.len() {
        paging.screen += 1;
    } else if let Some(next) = next.filter(|_| turns_on) {
        paging.trail.push(next);
        paging.screen = 0;
    } else if turns_on && has_failed {
        pages.forget_answers();
    }
    let refusal = Rect { y: area.y + ROWS as i32 * ROW_PITCH + 4, height: 24, ..area };
    menu.canvas.paragraph(state.refusal.as_deref().unwrap_or_default(), refusal, Align::Centre, "pink");
    draw(menu, lines.into_iter().skip(first).take(ROWS), area)
}

fn draw(menu: &mut Menu, lines: impl Iterator<Item = Line>, area: Rect) -> Option<Entry> {
    let mut chosen = None;
    for (index, line) in (0..).zip(lines) {
        let row = Rect { y: area.y + index * ROW_PITCH, height: ROW_HEIGHT, ..area };
        match line {
            Line::Heading(text) => menu.canvas.label(text, row.corner() + ivec2(4, 7), Align::Left, "amber"),
            Line::Entry(entry) => {
                let (is_chosen, colour) = (menu.card(row), menu.text_colour());
                let cells =
                    Vec::from_iter(entry.cells.iter().map(|(x, text)| (6 + x * row.width / 100, &**text)));
                row_of(menu.canvas, row, &cells, colour);
                chosen = is_chosen.then_some(entry).or(chosen);
            }
        }
    }
    chosen
}

fn lines_of(fetched: Fetched) -> (Vec<Line>, Option<String>) {
    match fetched {
        Fetched::Board(board) => {
            let mut lines = Vec::new();
            for (heading, entries) in [("You and your friends", board.friends), ("The world", board.runs)] {
                lines.extend((!entries.is_empty()).then_some(Line::Heading(heading)));
                lines.extend(entries.into_iter().map(ranked_run));
            }
            (lines, board.next)
        }
        Fetched::Accounts(page) => (page.accounts.into_iter().map(account).collect(), page.next),
        Fetched::Runs(page) => (page.runs.into_iter().map(players_run).collect(), page.next),
        Fetched::Api | Fetched::Daily(..) => Default::default(),
    }
}

fn ranked_run(BoardEntry { id, rank, names, score, ticks, is_won, .. }: BoardEntry) -> Line {
    let outcome = if is_won { "Won" } else { "Lost" };
    let cells = [
        (0, rank.to_string()),
        (11, names.join(" and ")),
        (63, score.to_string()),
        (76, outcome.into()),
        (86, Ticks(ticks).clock()),
    ];
    Line::Entry(Entry { id, names, cells: cells.into() })
}

fn account(AccountEntry { name, created, games, is_admin }: AccountEntry) -> Line {
    let (since, role) = (format!("Since {}", Day::at(created)), if is_admin { "Admin" } else { "" });
    let cells = [(0, name.clone()), (45, format!("Games: {games}")), (65, since), (88, role.into())];
    Line::Entry(Entry { id: name, names: Vec::new(), cells: cells.into() })
}

fn players_run(RunEntry { id, mode, level, date, score, sent }: RunEntry) -> Line {
    let contest =
        date.map(|day| format!("Daily run of {day}")).or(level_title(mode, level)).unwrap_or_default();
    let title = ModeText::of(mode).title.clone();
    let cells =
        [(0, title), (22, contest), (56, format!("Score {score}")), (76, format!("Sent {}", Day::at(sent)))];
    Line::Entry(Entry { id, names: Vec::new(), cells: cells.into() })
}
