//! The saved runs, and whom to resume one with.

use glam::ivec2;
use tandem_render::{Align, Rect, shortened};
use tandem_sim::{Checkpoint, Party, Ticks};

use super::replays::ago;
use crate::config::full_title;
use crate::model::{GameChoice, LocalPlayers, Request, SavedRunEntry};
use crate::screens::{
    Hosted, MainMenu, Page, bottom_row, column, confirm, dialog, help, nothing_here, row_of,
};
use crate::widgets::Menu;

const ROWS: usize = 8;

pub(super) fn list(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Continue a run", "cream", 530, 290);
    let (mut next, count) = (column(area), state.records.saved_runs.len());
    if count == 0 {
        nothing_here(menu.canvas, "A game is saved wherever you leave it.", area);
    }
    for index in state.pager.rows(count, ROWS) {
        let (SavedRunEntry { age, played, place, checkpoint, .. }, row) =
            (&state.records.saved_runs[index], next());
        let [title, seed] = checkpoint.as_ref().map_or(["Cannot be read", ""].map(String::from), describe);
        let (played, age) = (played.map(Ticks::clock).unwrap_or_default(), ago(*age));
        let (is_chosen, colour) = (menu.card(row), menu.text_colour());
        let cells = [(8, &*title), (190, place), (262, &played), (312, &seed), (410, &age)];
        row_of(menu.canvas, row, &cells, colour);
        if is_chosen {
            state.open(Page::SavedRun(index));
        }
    }
    let [pages, _, back] = bottom_row(area);
    state.pager.show(menu, pages);
    state.back_button(menu, back);
    None
}

fn describe(checkpoint: &Checkpoint) -> [String; 2] {
    let setup = checkpoint.setup(Party::Pair);
    [full_title(&setup), format!("Seed {}", setup.seed)]
}

pub(super) fn resume(menu: &mut Menu, state: &mut MainMenu, index: usize) -> Option<Request> {
    let Some(SavedRunEntry { checkpoint, place, is_exact, .. }) =
        state.records.saved_runs.get(index).cloned()
    else {
        state.back();
        return None;
    };
    let area = dialog(menu.canvas, "Continue a run", "cream", 320, 270);
    let mut next = column(Rect::new(area.centre().x - 95, area.y + 22, 190, 0));
    let (mut request, mut words) = (None, String::new());
    match checkpoint {
        Ok(checkpoint) => {
            let ([title, _], place) = (describe(&checkpoint), place.to_lowercase());
            let line = format!("{}, {place}", shortened(&title, 200));
            menu.canvas.label(&line, ivec2(area.centre().x, area.y), Align::Centre, "amber");
            for (label, players) in [
                ("With a bot", Some(LocalPlayers::Bot)),
                ("Host online", None),
                ("Two on this screen", Some(LocalPlayers::Couch)),
                ("Alone", Some(LocalPlayers::Alone)),
            ] {
                if menu.button(next(), label) {
                    request = match players {
                        Some(players) => Some(Request::Play { choice: GameChoice::Saved(index), players }),
                        None => Hosted::SavedRun(index).begin(state),
                    };
                }
            }
            words = match is_exact {
                true => "It goes on from the moment that it was saved, after a countdown.".into(),
                false => {
                    format!("It goes on from its checkpoint ({place}), not from the last moment played.")
                }
            };
        }
        Err(cause) => {
            menu.canvas.paragraph(&cause, Rect { height: 108, ..area }, Align::Centre, "pink");
            (0..4).for_each(|_| _ = next());
        }
    }
    state.back_button(menu, next());
    state.page_button(menu, next(), "Delete it", Page::SavedRunDeletion(index));
    help(menu, state, &words, Rect { y: next().y, height: 36, ..area });
    request
}

pub(super) fn confirm_deletion(menu: &mut Menu, state: &mut MainMenu, index: usize) -> Option<Request> {
    let is_confirmed = confirm(menu, state, "Delete the saved run?", "It will be gone for good.");
    is_confirmed.then_some(Request::DeleteSavedRun(index))
}
