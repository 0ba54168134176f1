//! The saved runs, and whom to resume one with.

use glam::ivec2;
use tandem_sim::{Checkpoint, Party, Ticks};

use super::{Explanation, Front, Page, bottom_row, choosers, column, confirm, dialog, nothing_here, row_of};
use crate::{
    Company, Errand, GameChoice, Request, SavedRunEntry,
    art::Colour,
    blurb::full_title,
    canvas::Rect,
    phrases::ago,
    widgets::{Align, Menu, shortened},
};

const ROWS: usize = 8;

pub(super) fn list(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let area = dialog(menu.canvas, "Continue a run", "cream", 530, 290);
    let (mut next, count) = (column(area), front.records.saved_runs.len());
    if count == 0 {
        nothing_here(menu.canvas, "A game is saved wherever you leave it.", area);
    }
    for index in choosers::on_leaf(&mut front.leaf, count, ROWS) {
        let (SavedRunEntry { age, played, place, checkpoint, .. }, row) =
            (&front.records.saved_runs[index], next());
        let [title, seed] = checkpoint.as_ref().map_or(["Cannot be read", ""].map(String::from), describe);
        let is_chosen = menu.card(row);
        let ink = menu.ink();
        let played = played.map(Ticks::clock).unwrap_or_default();
        row_of(
            menu.canvas,
            row,
            &[(8, &title), (190, place), (262, &played), (312, &seed), (410, &ago(*age))],
            ink,
        );
        if is_chosen {
            front.open(Page::SavedRun(index));
        }
    }
    let [pages, _, back] = bottom_row(area);
    choosers::leaf(menu, pages, &mut front.leaf, count, ROWS);
    if menu.way_out(back, "Back") {
        front.back();
    }
    None
}

fn describe(checkpoint: &Checkpoint) -> [String; 2] {
    let setup = checkpoint.setup(Party::Pair);
    [full_title(&setup), format!("Seed {}", setup.seed)]
}

pub(super) fn resume(menu: &mut Menu, front: &mut Front, index: usize) -> Option<Request> {
    let Some(SavedRunEntry { checkpoint, place, is_exact, .. }) =
        front.records.saved_runs.get(index).cloned()
    else {
        front.back();
        return None;
    };
    let area = dialog(menu.canvas, "Continue a run", "cream", 320, 270);
    let mut next = column(Rect::new(area.centre().x - 95, area.y + 22, 190, 0));
    let (mut request, mut explanation) = (None, Explanation::default());
    match checkpoint {
        Ok(checkpoint) => {
            let [title, _] = describe(&checkpoint);
            let line = format!("{}, {}", shortened(&title, 200), place.to_lowercase());
            menu.canvas.label(&line, ivec2(area.centre().x, area.y), Align::Centre, Colour::named("amber"));
            for (label, company) in [
                ("With a bot", Some(Company::Bot)),
                ("Host online", None),
                ("Two on this screen", Some(Company::Couch)),
                ("Alone", Some(Company::Alone)),
            ] {
                if menu.button(next(), label) {
                    request = Some(Request::to_start(GameChoice::Saved(index), company));
                }
            }
            explanation.otherwise(&match is_exact {
                true => "It goes on from the moment that it was saved, after a countdown.".into(),
                false => format!(
                    "It goes on from its checkpoint ({}), not from the last moment played.",
                    place.to_lowercase()
                ),
            });
        }
        Err(cause) => {
            menu.canvas.paragraph(&cause, Rect { height: 108, ..area }, Align::Centre, Colour::named("pink"));
            (0..4).for_each(|_| _ = next());
        }
    }
    if menu.way_out(next(), "Back") {
        front.back();
    }
    if menu.button(next(), "Delete it") {
        front.open(Page::SavedRunDeletion(index));
    }
    explanation.draw(menu.canvas, front, Rect { y: next().y, height: 36, ..area });
    request
}

pub(super) fn confirm_deletion(menu: &mut Menu, front: &mut Front, index: usize) -> Option<Request> {
    let is_confirmed = confirm(menu, front, "Delete the saved run?", "It will be gone for good.");
    is_confirmed.then_some(Request::Errand(Errand::DeleteSavedRun(index)))
}
