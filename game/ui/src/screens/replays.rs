//! The list of replays.

use tandem_sim::{Outcome, Party};

use super::{Explanation, Front, bottom_row, choosers, column, dialog, nothing_here, row_of};
use crate::{
    Errand, GameSummary, Request,
    art::Colour,
    blurb::Blurb,
    canvas::{Rect, Style},
    phrases::ago,
    widgets::Menu,
};

const ROWS: usize = 9;

pub(super) fn show(menu: &mut Menu, front: &mut Front) -> Option<Request> {
    let area = dialog(menu.canvas, "Replays", "cream", 600, 344);
    let (mut next, count) = (column(area), front.records.replays.len());
    let (mut errand, mut explanation) = (None, Explanation::default());
    if count == 0 {
        nothing_here(menu.canvas, "Every match that you play is recorded, and listed here.", area);
    }
    for index in choosers::on_leaf(&mut front.leaf, count, ROWS) {
        let (entry, row) = (&front.records.replays[index], next());
        let (main, pin) =
            (Rect { width: row.width - 26, ..row }, Rect { x: row.end().x - 22, width: 22, ..row });
        errand = menu.card(main).then_some(Errand::Watch(index)).or(errand);
        let ink = menu.ink();
        match &entry.game {
            Ok(game) => {
                let [title, company, outcome, length, age] = cells(game);
                let cells = [(8, &title), (180, &company), (320, &outcome), (395, &length), (450, &age)];
                row_of(menu.canvas, main, &cells.map(|(x, text)| (x, text.as_str())), ink);
                explanation.offer(menu, &format!("Seed {}", game.seed));
            }
            Err(cause) => {
                row_of(menu.canvas, main, &[(8, "A file that cannot be played")], Colour::named("pink"));
                explanation.offer(menu, cause);
            }
        }
        errand = menu.card(pin).then_some(Errand::Pin(index, !entry.is_pinned)).or(errand);
        let style = if entry.is_pinned {
            Style::default()
        } else {
            Style { silhouette: true, ..Style::tinted(Colour::named("slate")) }
        };
        menu.canvas.picture("ui/pin", 0, pin.centre(), style);
        explanation.offer(
            menu,
            if entry.is_pinned {
                "It is pinned, and kept for good."
            } else {
                "Pin it to keep it. Only the newest of the others are kept."
            },
        );
    }
    let [pages, _, _, back] = bottom_row(area);
    choosers::leaf(menu, pages, &mut front.leaf, count, ROWS);
    if menu.way_out(back, "Back") {
        front.back();
    }
    explanation.draw(menu.canvas, front, Rect { y: area.end().y - 66, height: 36, ..area });
    errand.map(Request::Errand)
}

/// What was played, with whom, how it ended, how long it took and when.
pub(super) fn cells(game: &GameSummary) -> [String; 5] {
    let mode = &Blurb::of(game.mode).title;
    let company = match (&game.partner, game.party) {
        (Some(partner), _) => format!("With {partner}"),
        (None, Party::Pair) => "Two players".into(),
        (None, Party::Solo) => "Alone".into(),
    };
    let outcome =
        game.outcome.map_or("Unfinished", |outcome| if outcome == Outcome::Won { "Won" } else { "Lost" });
    let title = game.map.as_ref().map_or(mode.clone(), |map| format!("{mode}: {map}"));
    [title, company, outcome.into(), game.length.clock(), ago(game.age)]
}
