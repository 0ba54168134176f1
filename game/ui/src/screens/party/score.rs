//! The running score.

use glam::ivec2;
use tandem_render::{Align, Canvas, LINE_HEIGHT, Rect, shortened};
use tandem_sim::PlayerId;
use tandem_sim::evening::{ModeScore, RunningScore};

use crate::config::ModeText;
use crate::model::MatchView;
use crate::screens::row_of;
use crate::widgets;

const ROW_HEIGHT: i32 = 15;

/// A table by mode, from the top of `area`.
pub(super) fn draw(canvas: &mut Canvas, score: &RunningScore, view: &MatchView, area: Rect) {
    if score.0.is_empty() {
        return canvas.paragraph(
            "The games that you finish together are counted here.",
            area,
            Align::Centre,
            "sage",
        );
    }
    let mut row = Rect { height: ROW_HEIGHT, ..area };
    let mut write = |[title, games, wins, best]: [&str; 4], colour: &str| {
        row_of(canvas, row, &[(0, title), (80, games), (124, wins), (area.width - 44, best)], colour);
        row.y += ROW_HEIGHT;
    };
    write(["Tonight", "Played", "Won", "Best"], "sage");
    for (&mode, line) in &score.0 {
        let (games, wins) = (line.games.to_string(), wins(*line, view).join(", "));
        write([&ModeText::of(mode).title, &games, &wins, &line.best.to_string()], "cream");
    }
    write(["In all", &score.total().games.to_string(), &wins(score.total(), view).join(", "), ""], "amber");
}

/// The totals, down a narrow `area`. Returns where they end.
pub(super) fn draw_short(canvas: &mut Canvas, score: &RunningScore, view: &MatchView, area: Rect) -> i32 {
    let total = score.total();
    if total.games == 0 {
        return area.y;
    }
    let mut lines = vec![format!("{} played", total.games)];
    lines.extend(wins(total, view).iter().map(|wins| format!("{wins} won")));
    list(canvas, "Tonight", &lines, area)
}

/// A plate of a few short lines under a title. Returns where the next can begin.
pub(super) fn list(canvas: &mut Canvas, title: &str, lines: &[String], area: Rect) -> i32 {
    let plate = Rect { height: (lines.len() as i32 + 1) * (LINE_HEIGHT + 3) + 8, ..area };
    widgets::plate(canvas, plate);
    let coloured = [(title, "sage")].into_iter().chain(lines.iter().map(|line| (&**line, "cream")));
    for (row, (line, colour)) in (0..).zip(coloured) {
        let position = ivec2(plate.centre().x, plate.y + 6 + row * (LINE_HEIGHT + 3));
        canvas.label(&shortened(line, plate.width - 6), position, Align::Centre, colour);
    }
    plate.end().y + 6
}

/// One number, unless the two have been rivals.
fn wins(ModeScore { wins, .. }: ModeScore, view: &MatchView) -> Vec<String> {
    match wins {
        [one, two] if one == two => vec![one.to_string()],
        _ => PlayerId::BOTH
            .map(|seat| format!("{} {}", shortened(view.name(seat), 30), wins[seat.index()]))
            .into(),
    }
}
