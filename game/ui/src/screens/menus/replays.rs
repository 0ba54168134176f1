//! The list of replays.

use std::time::Duration;

use tandem_render::{Rect, Style};
use tandem_sim::{Outcome, Party};

use crate::config::ModeText;
use crate::model::{GameSummary, Platform, Request};
use crate::screens::{MainMenu, bottom_row, column, dialog, help, nothing_here, row_of};
use crate::widgets::Menu;

const ROWS: usize = 9;

pub(super) fn show(menu: &mut Menu, state: &mut MainMenu) -> Option<Request> {
    let area = dialog(menu.canvas, "Replays", "cream", 600, 344);
    let (mut next, count) = (column(area), state.records.replays.len());
    let mut request = None;
    // On a desktop they are files already.
    let has_files = state.platform != Platform::Desktop;
    let download_width = if has_files { 44 } else { 0 };
    if count == 0 {
        nothing_here(menu.canvas, "Every match that you play is recorded, and listed here.", area);
    }
    for index in state.pager.rows(count, ROWS) {
        let (entry, row) = (&state.records.replays[index], next());
        let (main, pin) = (
            Rect { width: row.width - 26 - download_width, ..row },
            Rect { x: row.end().x - 22, width: 22, ..row },
        );
        request = menu.card(main).then_some(Request::WatchReplay(index)).or(request);
        let colour = menu.text_colour();
        match &entry.game {
            Ok(game) => {
                let [title, players, outcome, length, age] = cells(game);
                let cells = [(8, &title), (180, &players), (320, &outcome), (392, &length), (440, &age)];
                row_of(menu.canvas, main, &cells.map(|(x, text)| (x, text.as_str())), colour);
                menu.explain(&format!("Seed {}", game.seed));
            }
            Err(cause) => {
                row_of(menu.canvas, main, &[(8, "A file that cannot be played")], "pink");
                menu.explain(cause);
            }
        }
        if has_files {
            let area = Rect { x: main.end().x + 4, width: download_width - 4, ..row };
            request = menu.button(area, "Save").then_some(Request::DownloadReplay(index)).or(request);
            menu.explain("Download it as a file, to keep or to send to a friend.");
        }
        request = menu.card(pin).then_some(Request::PinReplay(index, !entry.is_pinned)).or(request);
        let dull = Style { silhouette: true, ..Style::tinted("slate") };
        menu.canvas.picture("ui/pin", 0, pin.centre(), if entry.is_pinned { Style::default() } else { dull });
        let unpinned = "Pin it to keep it. Only the newest of the others are kept.";
        menu.explain(if entry.is_pinned { "It is pinned, and kept for good." } else { unpinned });
    }
    let [pages, _, open, back] = bottom_row(area);
    state.pager.show(menu, pages);
    request = (has_files && menu.button(open, "Open a file")).then_some(Request::PickReplay).or(request);
    state.back_button(menu, back);
    help(menu, state, "", Rect { y: area.end().y - 66, height: 36, ..area });
    request
}

/// What was played, with whom, how it ended, how long it took and when.
pub(super) fn cells(game: &GameSummary) -> [String; 5] {
    let mode = &ModeText::of(game.mode).title;
    let players = match (&game.partner, game.party) {
        (Some(partner), _) => format!("With {partner}"),
        (None, Party::Pair) => "Two players".into(),
        (None, Party::Solo) => "Alone".into(),
    };
    let outcome =
        game.outcome.map_or("Unfinished", |outcome| if outcome == Outcome::Won { "Won" } else { "Lost" });
    let title = game.map.as_ref().map_or(mode.clone(), |map| format!("{mode}: {map}"));
    [title, players, outcome.into(), game.length.clock(), ago(game.age)]
}

pub(super) fn ago(age: Duration) -> String {
    let units = [(86_400, "day"), (3600, "hour"), (60, "minute")];
    let counts = units.map(|(seconds, unit)| (age.as_secs() / seconds, unit));
    match counts.into_iter().find(|&(count, _)| count > 0) {
        None => "Just now".into(),
        Some((1, unit)) => format!("1 {unit} ago"),
        Some((count, unit)) => format!("{count} {unit}s ago"),
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn times_read_as_people_say_them() {
        let ages = [59, 60, 7300, 900_000].map(|seconds| ago(Duration::from_secs(seconds)));
        assert_eq!(ages, ["Just now", "1 minute ago", "2 hours ago", "10 days ago"]);
    }
}
