//! The list of the player's own maps.

use std::mem;

use tandem_render::{Align, Rect};

use super::Editor;
use super::dialogs::Dialog;
use crate::model::{MapEntry, MapRequest, Platform, Request};
use crate::screens::{MainMenu, Page, bottom_row, column, dialog, help, nothing_here, row_of};
use crate::widgets::Menu;

const ROWS: usize = 8;
const BUTTON_PITCH: i32 = 52;

pub(in crate::screens) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Your maps", "cream", 600, 344);
    // On a desktop they are files already.
    let has_downloads = state.platform != Platform::Desktop;
    let Editor { list, mistakes, pager, is_listed, .. } = &mut state.editor;
    let (mut next, mut request, mut asked) = (column(area), None, None);
    if list.entries.is_empty() && *is_listed {
        nothing_here(menu.canvas, "Draw a hull of your own, or keep one that a friend hosts.", area);
    }
    for index in pager.rows(list.entries.len(), ROWS) {
        let (MapEntry { file, draft }, row) = (&list.entries[index], next());
        let main = Rect { width: row.width - (3 + i32::from(has_downloads)) * BUTTON_PITCH, ..row };
        let slot = |column: i32| Rect {
            x: main.end().x + 4 + column * BUTTON_PITCH,
            width: BUTTON_PITCH - 4,
            ..row
        };
        request = menu.card(main).then(|| MapRequest::Open(file.clone())).or(request);
        match draft {
            Ok(draft) => {
                let colour = menu.text_colour();
                let about = match (mistakes[index], draft.waves.len()) {
                    (0, 1) => "1 wave".into(),
                    (0, waves) => format!("{waves} waves"),
                    (1, _) => "1 mistake".into(),
                    (mistakes, _) => format!("{mistakes} mistakes"),
                };
                row_of(menu.canvas, main, &[(8, &draft.name), (150, &about), (222, file)], colour);
                menu.explain("Open it, to change, test, play or host it.");
                let named = || (file.clone(), draft.name.clone());
                asked =
                    menu.button(slot(0), "Rename").then(|| Dialog::Rename(named().0, named().1)).or(asked);
                asked = menu.button(slot(1), "Copy").then(|| Dialog::Copy(named().0, named().1)).or(asked);
            }
            Err(cause) => {
                row_of(menu.canvas, main, &[(8, cause)], "pink");
                menu.explain(&format!("It cannot be read, and is left as it is. {cause}"));
            }
        }
        asked = menu.button(slot(2), "Delete").then(|| Dialog::Delete(file.clone())).or(asked);
        if has_downloads {
            request = menu.button(slot(3), "Save").then(|| MapRequest::Download(file.clone())).or(request);
            menu.explain("Download it as a file, to keep or to send to a friend.");
        }
    }
    let [new, open, pages, back] = bottom_row(area);
    asked = menu.button(new, "New map").then_some(Dialog::New(0)).or(asked);
    request = (has_downloads && menu.button(open, "Open a file")).then_some(MapRequest::Pick).or(request);
    pager.show(menu, pages);
    let is_leaving = menu.back_button(back, "Back");
    let whereabouts = match state.platform {
        Platform::Desktop => format!("They are text files in {}", list.folder),
        Platform::Browser { keeps_data: true, .. } => {
            "This browser keeps them. Save one to have it as a file.".into()
        }
        Platform::Browser { .. } => {
            "This browser may not keep them, so save each as a file before you go.".into()
        }
    };
    let lines = Rect { y: area.y + ROWS as i32 * 25 - 2, height: 36, ..area };
    help(menu, state, "", lines);
    let place = Rect { y: lines.end().y + 6, height: 24, ..area };
    menu.canvas.paragraph(&whereabouts, place, Align::Centre, "steel");

    let is_due = !mem::replace(&mut state.editor.is_listed, true);
    if mem::take(&mut state.editor.is_session_new) {
        state.open(Page::Editor);
        state.editor.is_listed = false;
    } else if is_leaving {
        state.back();
        state.editor.is_listed = false;
    } else if let Some(dialog) = asked {
        dialog.open(state);
    }
    request.or(is_due.then_some(MapRequest::List)).map(Request::Map)
}
