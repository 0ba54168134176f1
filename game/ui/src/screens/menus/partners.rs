//! The people whom a profile has played with, and their best results together.

use tandem_render::Rect;
use tandem_sim::Mode;

use crate::config::ModeText;
use crate::model::Request;
use crate::screens::{MainMenu, bottom_row, dialog, nothing_here, row_of};
use crate::widgets::Menu;

const ROWS: usize = 12;
const ROW_HEIGHT: i32 = 19;
/// Where the games, the wins and the best scores begin.
const COLUMNS: [i32; 3] = [170, 215, 260];

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Partners", "cream", 604, 344);
    let partners = &state.records.partners;
    let shown = &partners[state.pager.rows(partners.len(), ROWS)];
    let mut write = |index: i32, first: [&str; 3], of_mode: &dyn Fn(Mode) -> String, colour| {
        let row = Rect { y: area.y + index * ROW_HEIGHT, height: ROW_HEIGHT, ..area };
        (index % 2 == 1).then(|| menu.canvas.fill(row, "abyss"));
        let (pitch, bests) = (
            (area.width - COLUMNS[2]) / Mode::ALL.len() as i32,
            Vec::from_iter(Mode::ALL.iter().map(|&it| of_mode(it))),
        );
        let bests = (0..).zip(&bests).map(|(place, best)| (COLUMNS[2] + place * pitch, best.as_str()));
        let cells = Vec::from_iter([4, COLUMNS[0], COLUMNS[1]].into_iter().zip(first).chain(bests));
        row_of(menu.canvas, row, &cells, colour);
    };
    if !shown.is_empty() {
        write(
            0,
            ["Best scores together with", "Games", "Won"],
            &|mode| ModeText::of(mode).title.clone(),
            "amber",
        );
    }
    for (index, partner) in (1..).zip(shown) {
        let best = |mode| partner.best_scores.get(&mode).map_or("-".into(), u32::to_string);
        write(index, [&partner.name, &partner.games.to_string(), &partner.wins.to_string()], &best, "mint");
    }
    if shown.is_empty() {
        nothing_here(
            menu.canvas,
            "Finish a game online with a friend who has a name, and they show here.",
            area,
        );
    }
    let [pages, _, back] = bottom_row(area);
    state.pager.show(menu, pages);
    state.back_button(menu, back);
    None
}
