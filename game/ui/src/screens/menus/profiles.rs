//! Choosing, making, renaming and deleting profiles.

use glam::ivec2;
use tandem_render::{Rect, shortened};

use crate::model::Request;
use crate::screens::{Form, MainMenu, Page, column, confirm, dialog, help};
use crate::widgets::Menu;

const ROWS: usize = 6;

pub(super) fn list(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Who is playing?", "cream", 420, 270);
    let left = Rect { width: 220, ..area };
    let (mut next, count) = (column(left), state.records.profiles.len());
    let mut request = None;
    for index in state.pager.rows(count, ROWS) {
        let (row, is_chosen) = (next(), index == state.records.chosen);
        if is_chosen {
            menu.start_here();
        }
        let name = shortened(&state.records.profiles[index], row.width - 40);
        request = menu.button(row, &name).then_some(Request::ChooseProfile(index)).or(request);
        if is_chosen {
            menu.canvas.icon("ui/tick", ivec2(row.end().x - 10, row.centre().y));
        }
        menu.explain("Each profile has its own statistics, stars, kits and saved runs.");
    }
    state.pager.show(menu, Rect { y: area.y + 150, height: 20, ..left });

    let mut next = column(Rect { x: left.end().x + 18, width: area.width - left.width - 18, ..area });
    for (label, page) in [
        ("New profile", Page::Form(Form::NewProfile)),
        ("Rename", Page::Form(Form::ProfileName)),
        ("Delete", Page::ProfileDeletion),
    ] {
        state.page_button(menu, next(), label, page);
    }
    state.back_button(menu, next());
    help(menu, state, "", Rect { y: area.end().y - 42, height: 40, ..area });
    request
}

pub(super) fn confirm_deletion(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let name = state.records.profile().unwrap_or_default();
    let words =
        format!("All the statistics, stars, kits and saved runs of \"{name}\" will be gone for good.");
    state.is_done = confirm(menu, state, "Delete the profile?", &words);
    state.is_done.then_some(Request::DeleteProfile)
}
