//! All that can be earned in a mode, and how near the profile is to each.

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect};
use tandem_sim::{AskedOf, Career, Goal, Mode, Prize, Standing};

use crate::model::Request;
use crate::screens::{MainMenu, bottom_row, dialog, help, pictures, prizes, row_of, voyage};
use crate::widgets::{self, Menu};

const ROWS: usize = 7;
const ROW_HEIGHT: i32 = 30;

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let (mode, career) = (state.mode, state.records.career(state.mode));
    let mut all: Vec<_> = mode.prizes().collect();
    // The totals are what a beginner can reach.
    all.sort_by_key(|prize| (matches!(prize.goal, Goal::Feat(_)), prize.question.asked_of == AskedOf::Host));
    let earned = all.iter().filter(|prize| career.has_earned(prize)).count();
    let area = dialog(menu.canvas, &format!("Goals: {earned} of {} earned", all.len()), "cream", 604, 348);
    let width = area.width / 2 - 3;
    for (index, prize) in (0..).zip(&all[state.pager.rows(all.len(), 2 * ROWS)]) {
        let corner = area.corner() + ivec2(index % 2 * (width + 6), index / 2 * (ROW_HEIGHT + 3) - 2);
        let row = Rect::at(corner, ivec2(width, ROW_HEIGHT));
        menu.card(row);
        menu.explain(prize.answer.text);
        describe(menu, mode, career, prize, row);
    }
    if voyage::is_charted(mode) {
        stars(
            menu,
            career,
            Rect { y: area.y + (ROWS as i32 - 1) * (ROW_HEIGHT + 3) - 2, height: ROW_HEIGHT, ..area },
        );
    }
    let [pages, _, back] = bottom_row(area);
    state.pager.show(menu, pages);
    state.back_button(menu, back);
    let about = match are_totals(mode) {
        true => "Every run adds to these, won or lost.",
        false => "A win opens the next difficulty. Online, you can play any that either of you has opened.",
    };
    help(menu, state, about, Rect { y: back.y - 30, height: 24, ..area });
    None
}

/// Whether any of the mode's goals is reached by adding up.
pub(super) fn are_totals(mode: Mode) -> bool {
    mode.prizes().any(|prize| matches!(prize.goal, Goal::Total { .. }))
}

fn stars(menu: &mut Menu, career: &Career, area: Rect) {
    menu.card(area);
    menu.explain("Spend them under Equipment, on the page before a game or in the lobby.");
    let (canvas, target) = (&mut *menu.canvas, voyage::course().len() as u32 * u32::from(voyage::MOST_STARS));
    pictures::framed(canvas, "altair/star", Rect { width: ROW_HEIGHT, ..area }.grown(-2), menu.seconds);
    let words = Rect::new(area.x + ROW_HEIGHT + 4, area.y + 3, area.width - ROW_HEIGHT - 76, 12);
    row_of(canvas, words, &[(0, "Stars, which buy other abilities and upgrades")], "cream");
    row_of(
        canvas,
        words.moved(ivec2(0, 12)),
        &[(0, "Win each hull, and keep more of the ship's life for more stars.")],
        "sage",
    );
    progress(canvas, Standing { done: career.total_stars().min(target), target }, area);
}

fn progress(canvas: &mut Canvas, standing: Standing, area: Rect) {
    let ((words, share), right) = (prizes::progress(standing), area.end().x - 6);
    canvas.label(&words, ivec2(right, area.y + 6), Align::Right, "amber");
    widgets::meter(canvas, Rect::new(right - 62, area.y + 19, 62, 4), share, "amber");
}

fn describe(menu: &mut Menu, mode: Mode, career: &Career, prize: &Prize, area: Rect) {
    let (is_earned, canvas) = (career.has_earned(prize), &mut *menu.canvas);
    prizes::picture(canvas, mode, prize, Rect { width: ROW_HEIGHT, ..area }.grown(-2), menu.seconds);
    let words = Rect::new(area.x + ROW_HEIGHT + 4, area.y + 3, area.width - ROW_HEIGHT - 76, 12);
    row_of(canvas, words, &[(0, &prizes::title(prize))], if is_earned { "lime" } else { "cream" });
    row_of(canvas, words.moved(ivec2(0, 12)), &[(0, &prize.goal.words())], "sage");
    match career.standing(prize.goal).filter(|_| !is_earned) {
        Some(standing) => progress(canvas, standing, area),
        None => canvas
            .icon(if is_earned { "ui/tick" } else { "ui/lock" }, ivec2(area.end().x - 13, area.centre().y)),
    }
}
