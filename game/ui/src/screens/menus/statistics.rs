//! What a profile has done in each mode.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, line_height, shortened};
use tandem_sim::{Assist, Career, Mode};

use super::{collection_buttons, replays};
use crate::config::{level_title, spelled_out};
use crate::model::{GameSummary, Records, Request};
use crate::screens::{MainMenu, Page, bottom_row, choosers, dialog, nothing_here, row_of};
use crate::widgets::{self, Menu};

const ROW_HEIGHT: i32 = 13;

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, state.records.profile().unwrap_or("Statistics"), "cream", 604, 344);
    match state.records.careers.get(&state.mode).filter(|career| career.games > 0) {
        None => nothing_here(menu.canvas, "Play a game to its end, and it shows here.", area),
        Some(career) => {
            totals(menu.canvas, state.mode, career, Rect { width: 160, height: area.height - 26, ..area });
            let right = Rect { x: area.x + 172, width: area.width - 172, height: area.height - 26, ..area };
            let top = trophies(menu.canvas, &state.records, state.mode, right);
            let games = state.records.histories.get(&state.mode).map_or(&[][..], Vec::as_slice);
            history(menu.canvas, games, Rect { y: top, height: right.end().y - top, ..right });
        }
    }
    let [mode, collection, partners, back] = bottom_row(area);
    if let Some(mode) = choosers::mode(menu, mode, state.mode) {
        state.choose_mode(mode);
    }
    collection_buttons(menu, state, bottom_row(collection));
    state.page_button(menu, partners, "Partners", Page::Partners);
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

fn totals(canvas: &mut Canvas, mode: Mode, career: &Career, area: Rect) {
    let mut lines = vec![
        ("Games".to_owned(), career.games.to_string()),
        ("Won".to_owned(), career.wins.to_string()),
        ("Time played".to_owned(), career.played.clock()),
    ];
    lines.extend(
        mode.question(Assist::QUESTION).map(|_| ("Assisted games".to_owned(), career.assisted.to_string())),
    );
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

/// The stars of each level and the wins at each difficulty. Returns the row below them.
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
    let played: Vec<_> = records.career(mode).by_difficulty.iter().collect();
    for (row, pair) in
        section(canvas, "By difficulty", played.len().div_ceil(2)).into_iter().zip(played.chunks(2))
    {
        for (half, (difficulty, (games, wins))) in (0..).zip(pair) {
            let (name, record) = (spelled_out(&difficulty.answer()), format!("won {wins} of {games}"));
            let half = Rect { x: row.x + half * row.width / 2, width: row.width / 2, ..row };
            row_of(canvas, half, &[(4, &name), (78, &record)], "mint");
        }
    }
    top
}

fn history(canvas: &mut Canvas, games: &[GameSummary], area: Rect) {
    let names = games.iter().flat_map(|game| [&game.map, &game.partner]).flatten();
    let height = names.map(|name| line_height(name)).fold(ROW_HEIGHT, i32::max);
    for (row, game) in table(canvas, "Latest games", area, games.len(), height).into_iter().zip(games) {
        let [_, players, outcome, length, age] = replays::cells(game);
        let place = game.map.clone().unwrap_or(format!("Seed {}", game.seed));
        match game.difficulty.map(|difficulty| spelled_out(&difficulty.answer())) {
            Some(difficulty) => {
                let how = if game.is_assisted { format!("{difficulty}, assisted") } else { difficulty };
                let cells =
                    [(4, &*outcome), (30, &how), (140, &place), (208, &players), (290, &length), (328, &age)];
                row_of(canvas, row, &cells, "mint");
            }
            None => row_of(
                canvas,
                row,
                &[(4, &*outcome), (36, &place), (150, &players), (264, &length), (314, &age)],
                "mint",
            ),
        }
    }
}
