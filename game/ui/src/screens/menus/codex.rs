//! The codex: all that a profile has met in a mode, and what to know of each.

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect, portrait, shortened};
use tandem_sim::Chapter;
use tandem_sim::scene::Card;

use crate::model::Request;
use crate::screens::{BUTTON_HEIGHT, MainMenu, bottom_row, dialog, pictures};
use crate::widgets::Menu;

const GAP: i32 = 5;
const MOST_COLUMNS: i32 = 7;
const GRID_HEIGHT: i32 = 156;
const DETAIL_HEIGHT: i32 = 76;
/// Room for a boss.
const FRAME_WIDTH: i32 = 104;

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let (chapters, met) = (state.mode.codex(), &state.records.career(state.mode).met);
    let is_met = |entry: &Card| met.contains(&*entry.look);
    let count_met = |chapter: &Chapter| chapter.entries.iter().filter(|entry| is_met(entry)).count();
    let all: usize = chapters.iter().map(|chapter| chapter.entries.len()).sum();
    let heading = format!("Codex: {} of {all} met", chapters.iter().map(count_met).sum::<usize>());
    let area = dialog(menu.canvas, &heading, "cream", 604, 348);

    let pitch = (area.width + GAP) / chapters.len().max(1) as i32;
    for (index, chapter) in chapters.iter().enumerate() {
        let tab = Rect::new(area.x + index as i32 * pitch, area.y - 2, pitch - GAP, BUTTON_HEIGHT);
        if menu.button(tab, &format!("{} {}/{}", chapter.title, count_met(chapter), chapter.entries.len())) {
            state.chapter = index;
        }
        if index == state.chapter {
            menu.canvas.fill(Rect { y: tab.end().y - 3, height: 2, ..tab.grown(-1) }, "amber");
        }
    }

    let entries = chapters.get(state.chapter).map_or(&[][..], |chapter| &chapter.entries);
    let (grid, mut focused) = (Rect { y: area.y + 27, height: GRID_HEIGHT, ..area }, None);
    for (entry, cell) in entries.iter().zip(cells(grid, entries.len() as i32)) {
        menu.card(cell);
        focused = menu.focused().then_some(entry).or(focused);
        let (middle, colour) = (cell.centre() - ivec2(0, 7), menu.text_colour());
        if is_met(entry) {
            menu.canvas.clipped(cell.grown(-1), |canvas| {
                portrait(canvas, &entry.look, "idle", middle, menu.seconds)
            });
            let name = shortened(&entry.title, cell.width - 4);
            menu.canvas.label(&name, ivec2(middle.x, cell.end().y - 11), Align::Centre, colour);
        } else {
            menu.canvas.heading("?", middle, "steel");
        }
    }
    let place = Rect { y: grid.end().y + 7, height: DETAIL_HEIGHT, ..area };
    detail(menu.canvas, focused.map(|entry| is_met(entry).then_some(entry)), place, menu.seconds);
    let [_, _, back] = bottom_row(area);
    state.back_button(menu, back);
    None
}

/// Fills `area` with as few rows as `count` needs, of equal length but for the last.
fn cells(area: Rect, count: i32) -> impl Iterator<Item = Rect> {
    let rows = ((count + MOST_COLUMNS - 1) / MOST_COLUMNS).max(1);
    let columns = ((count + rows - 1) / rows).max(1);
    let pitch = (area.size() + GAP) / ivec2(columns, rows);
    (0..count).map(move |index| {
        Rect::at(area.corner() + ivec2(index % columns, index / columns) * pitch, pitch - GAP)
    })
}

/// Of the entry that has the focus, if one has, which is blank until it has been met.
fn detail(canvas: &mut Canvas, focused: Option<Option<&Card>>, area: Rect, seconds: f32) {
    canvas.boxed(area, "ink", "deep");
    let Some(Card { look, title, text }) = focused.flatten() else {
        let words = match focused {
            Some(_) => "You have not met this yet. Come near it in a run, won or lost.",
            None => "Choose a kind above, then an entry, to read how to deal with it.",
        };
        return canvas.label(words, area.centre() - ivec2(0, 4), Align::Centre, "sage");
    };
    pictures::framed(canvas, look, Rect { width: FRAME_WIDTH, ..area }.grown(-2), seconds);
    let words = Rect::new(area.x + FRAME_WIDTH + 10, area.y + 38, area.width - FRAME_WIDTH - 20, 36);
    canvas.large_text(title, ivec2(words.x, area.y + 14), "amber");
    canvas.paragraph(text, words, Align::Left, "cream");
}
