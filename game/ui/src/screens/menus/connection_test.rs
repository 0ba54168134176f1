//! What works on the way to a friend, and what to change.

use glam::ivec2;
use tandem_render::{Align, Rect, paragraph_height};

use crate::model::{Mark, Request};
use crate::screens::{MainMenu, bottom_row, dialog, help};
use crate::widgets::Menu;

const MARK_LEFT: i32 = 112;
const ADVICE_LEFT: i32 = 172;

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Test my connection", "cream", 580, 310);
    let mut y = area.y + 8;
    for (subject, mark, advice) in &state.connection_test.checks {
        let trying = format!("Trying{}", ".".repeat((menu.seconds * 2.0) as usize % 4));
        let (word, colour) = match mark {
            Mark::Pending => (trying.as_str(), "amber"),
            Mark::Works => ("Works", "lime"),
            Mark::Fails => ("Fails", "pink"),
            Mark::Untested => ("Not tried", "silver"),
        };
        menu.canvas.label(subject, ivec2(area.x, y), Align::Left, "cream");
        menu.canvas.label(word, ivec2(area.x + MARK_LEFT, y), Align::Left, colour);
        let (width, left) = (area.width - ADVICE_LEFT, area.x + ADVICE_LEFT);
        let height = paragraph_height(advice, width).clamp(12, 48);
        menu.canvas.paragraph(advice, Rect::new(left, y, width, height), Align::Left, "mint");
        y += height + 10;
    }
    let [router, again, back] = bottom_row(area);
    let tries_router = state.connection_test.has_router && menu.button(router, "Try my router");
    let restarts = menu.button(again, "Test again");
    state.back_button(menu, back);
    help(menu, state, "", Rect { y: back.y - 32, height: 24, ..area });
    tries_router.then_some(Request::TryRouter).or(restarts.then_some(Request::TestAgain))
}
