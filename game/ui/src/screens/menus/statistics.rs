//! What a profile has done in each mode.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, line_height, shortened};
use tandem_sim::{Career, Mode};

use super::replays;
use crate::config::{level_title, spelled_out};
use crate::model::{GameSummary, Records, Request};
use crate::screens::{MainMenu, bottom_row, choosers, dialog, nothing_here, row_of};
use crate::widgets::{self, Menu};

const ROW_HEIGHT: i32 = 13;

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, state.records.profile().unwrap_or("Statistics"), "cream", 604, 344);
    match state.records.careers.get(&state.mode).filter(|career| career.games > 0) {
        None => nothing_here(menu.canvas, "Play a game to its end, and it shows here.", area),
        Some(career) => {
            totals(menu.canvas, career, Rect { width: 190, height: area.height - 26, ..area });
            let right = Rect { x: area.x + 206, width: area.width - 206, height: area.height - 26, ..area };
            let top = trophies(menu.canvas, &state.records, state.mode, right);
            let games = state.records.histories.get(&state.mode).map_or(&[][..], Vec::as_slice);
            history(menu.canvas, games, Rect { y: top, height: right.end().y - top, ..right });
        }
    }
    let [mode, _, back] = bottom_row(area);
    if let Some(mode) = choosers::mode(menu, mode, state.mode) {
        state.choose_mode(mode);
    }
    state.back_button(menu, back);
    None
}

/// Writes a heading at the top of `area`, and gives as many striped rows as fit under it.
fn table(canvas: &mut Canvas, heading: &str, area: Rect, count: usize, height: i32) -> Vec<Rect> {
    canvas.label(heading, area.corner() + ivec2(4, 0), Align::Left, "amber");
    let row = |number| Rect { y: area.y + ROW_HEIGHT + number * height, height, ..area };
    let rows: Vec<_> = (0..(area.height - ROW_HEIGHT) / height).map(row).take(count).collect();
    rows.iter().step_by(2).for_each(|&row| canvas.fill(row, "abyss"));
    rows
}

fn totals(canvas: &mut Canvas, career: &Career, area: Rect) {
    let mut lines = vec![
        ("Games".to_owned(), career.games.to_string()),
        ("Won".to_owned(), career.wins.to_string()),
        ("Time played".to_owned(), career.played.clock()),
    ];
    let scores = [("Latest score", career.latest_score), ("Best score", career.best_score)];
    lines
        .extend(scores.into_iter().filter_map(|(label, score)| Some((label.to_owned(), score?.to_string()))));
    lines.extend(career.counts.iter().map(|(name, count)| (spelled_out(name), count.to_string())));
    let rows = table(canvas, "In all", area, lines.len(), ROW_HEIGHT);
    for (row, (label, value)) in rows.into_iter().zip(&lines) {
        let label = shortened(label, row.width - 12 - Canvas::text_width(value));
        canvas.label(&label, row.corner() + ivec2(4, 3), Align::Left, "mint");
        canvas.label(value, ivec2(row.end().x - 4, row.y + 3), Align::Right, Colour::WHITE);
    }
}

/// The stars of each level and whatever can be earned. Returns the row below them.
fn trophies(canvas: &mut Canvas, records: &Records, mode: Mode, area: Rect) -> i32 {
    let mut top = area.y;
    let mut section = |canvas: &mut Canvas, heading, count: usize| {
        if count == 0 {
            return Vec::new();
        }
        let rows = table(canvas, heading, Rect { y: top, ..area }, count, ROW_HEIGHT);
        top += (rows.len() as i32 + 1) * ROW_HEIGHT + 8;
        rows
    };
    let is_rated = (1..=mode.levels()).any(|level| records.stars(mode, level).is_some());
    let levels: Vec<_> = (1..=mode.levels())
        .filter_map(|level| Some((level, level_title(mode, level).filter(|_| is_rated)?)))
        .collect();
    for (row, pair) in section(canvas, "Stars", levels.len().div_ceil(2)).into_iter().zip(levels.chunks(2)) {
        for (half, (level, title)) in (0..).zip(pair) {
            let x = half * row.width / 2;
            row_of(canvas, row, &[(x + 4, title)], "mint");
            let earned = records.stars(mode, *level).unwrap_or(0);
            widgets::stars(canvas, earned, ivec2(row.x + x + 130, row.centre().y));
        }
    }
    let questions = mode.questions().iter();
    let answers = questions.flat_map(|question| question.answers.iter().map(move |it| (question, it)));
    let prizes: Vec<_> = answers.filter(|(_, answer)| answer.earned_by.is_some()).collect();
    for (row, (question, answer)) in section(canvas, "To earn", prizes.len()).into_iter().zip(prizes) {
        let (picture, colour) =
            if records.may_pick(mode, question, answer) { ("ui/tick", "lime") } else { ("ui/lock", "steel") };
        canvas.icon(picture, ivec2(row.x + 9, row.centre().y));
        let title = format!("{} {}", answer.title, question.title.to_lowercase());
        row_of(canvas, row, &[(20, &title), (100, answer.earned_by.unwrap_or_default())], colour);
    }
    top
}

fn history(canvas: &mut Canvas, games: &[GameSummary], area: Rect) {
    let names = games.iter().flat_map(|game| [&game.map, &game.partner]).flatten();
    let height = names.map(|name| line_height(name)).fold(ROW_HEIGHT, i32::max);
    for (row, game) in table(canvas, "Latest games", area, games.len(), height).into_iter().zip(games) {
        let [_, players, outcome, length, age] = replays::cells(game);
        let place = game.map.clone().unwrap_or(format!("Seed {}", game.seed));
        let cells = [(4, &*outcome), (36, &place), (130, &players), (232, &length), (282, &age)];
        row_of(canvas, row, &cells, "mint");
    }
}
