//! All that can be earned in a mode, and how near the profile is to each.

use glam::ivec2;
use tandem_render::{Align, Rect};
use tandem_sim::{AskedOf, Career, Goal, Mode, Prize};

use crate::model::Request;
use crate::screens::{MainMenu, bottom_row, dialog, help, prizes, row_of};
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
    let [pages, _, back] = bottom_row(area);
    state.pager.show(menu, pages);
    state.back_button(menu, back);
    let about = "Every run adds to these, won or lost.";
    help(menu, state, about, Rect { y: back.y - 30, height: 24, ..area });
    None
}

fn describe(menu: &mut Menu, mode: Mode, career: &Career, prize: &Prize, area: Rect) {
    let (is_earned, canvas) = (career.has_earned(prize), &mut *menu.canvas);
    prizes::picture(canvas, mode, prize, Rect { width: ROW_HEIGHT, ..area }.grown(-2), menu.seconds);
    let words = Rect::new(area.x + ROW_HEIGHT + 4, area.y + 3, area.width - ROW_HEIGHT - 76, 12);
    row_of(canvas, words, &[(0, &prizes::title(prize))], if is_earned { "lime" } else { "cream" });
    row_of(canvas, words.moved(ivec2(0, 12)), &[(0, &prize.goal.words())], "sage");
    let right = area.end().x - 6;
    match career.standing(prize.goal).filter(|_| !is_earned).map(prizes::progress) {
        Some((words, share)) => {
            canvas.label(&words, ivec2(right, area.y + 6), Align::Right, "amber");
            widgets::meter(canvas, Rect::new(right - 62, area.y + 19, 62, 4), share, "amber");
        }
        None => canvas.icon(if is_earned { "ui/tick" } else { "ui/lock" }, ivec2(right - 7, area.centre().y)),
    }
}
