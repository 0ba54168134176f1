//! Choosing, making, renaming and deleting profiles.

use glam::ivec2;

use super::{Explanation, Form, Front, Page, choosers, column, confirm, dialog};
use crate::{
    Errand, Request,
    canvas::{Rect, Style},
    widgets::{Menu, shortened},
};

const ROWS: usize = 6;

pub(super) fn list(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let area = dialog(menu.canvas, "Who is playing?", "cream", 420, 270);
    let left = Rect { width: 220, ..area };
    let (mut next, count) = (column(left), front.records.profiles.len());
    let (mut errand, mut explanation) = (None, Explanation::default());
    for index in choosers::on_leaf(&mut front.leaf, count, ROWS) {
        let (row, is_chosen) = (next(), index == front.records.chosen);
        if is_chosen {
            menu.start_here();
        }
        errand = menu
            .button(row, &shortened(&front.records.profiles[index], row.width - 40))
            .then_some(Errand::ChooseProfile(index))
            .or(errand);
        if is_chosen {
            menu.canvas.picture("ui/tick", 0, ivec2(row.end().x - 10, row.centre().y), Style::default());
        }
        explanation.offer(menu, "Each profile has its own statistics, stars, kits and saved runs.");
    }
    choosers::leaf(menu, Rect { y: area.y + 150, height: 20, ..left }, &mut front.leaf, count, ROWS);

    let mut next = column(Rect { x: left.end().x + 18, width: area.width - left.width - 18, ..area });
    for (label, page) in [
        ("New profile", Page::Form(Form::NewProfile)),
        ("Rename", Page::Form(Form::ProfileName)),
        ("Delete", Page::ProfileDeletion),
    ] {
        if menu.button(next(), label) {
            front.open(page);
        }
    }
    if menu.way_out(next(), "Back") {
        front.back();
    }
    explanation.draw(menu.canvas, front, Rect { y: area.end().y - 42, height: 40, ..area });
    errand.map(Request::Errand)
}

pub(super) fn confirm_deletion(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let name = front.records.profile().unwrap_or_default();
    let words =
        format!("All the statistics, stars, kits and saved runs of \"{name}\" will be gone for good.");
    front.is_done = confirm(menu, front, "Delete the profile?", &words);
    front.is_done.then_some(Request::Errand(Errand::DeleteProfile))
}
