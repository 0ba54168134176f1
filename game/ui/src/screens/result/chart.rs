//! The chart of how a game went.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, wrap};
use tandem_sim::scene::{Ending, Percent};

/// For each player's line, then for the one that they share.
const LINE_COLOURS: [&str; 3] = ["cyan", "white", "orange"];
const SCALE_WIDTH: i32 = 16;

/// The lines draw themselves from left to right during the screen's first second.
pub(super) fn draw(canvas: &mut Canvas, ending: &Ending, area: Rect, seconds: f32) {
    let area = Rect { x: area.x + SCALE_WIDTH, width: area.width - SCALE_WIDTH, ..area };
    let foot = if ending.marks.is_empty() { 0 } else { LINE_HEIGHT };
    let frame = Rect { y: area.y + LINE_HEIGHT, height: area.height - LINE_HEIGHT - foot, ..area };
    canvas.boxed(frame, "ink", "deep");
    stretches(canvas, ending, frame.grown(-1));
    let plot = frame.grown(-3);
    for third in [1, 2] {
        canvas.fill(Rect { y: plot.y + plot.height * third / 3, height: 1, ..plot }, "deep");
    }
    for (value, y) in [("100", frame.y + 1), ("0", frame.end().y - 8)] {
        canvas.label(value, ivec2(frame.x - 3, y), Align::Right, "sage");
    }
    let mut key = area.corner();
    for (series, colour) in ending.chart.iter().zip(LINE_COLOURS.map(Colour::named)) {
        canvas.label(&series.label, key, Align::Left, colour);
        key.x += Canvas::text_width(&series.label) + 12;
        let last = (series.samples.len() as i32 - 1).max(1);
        let point = |step: i32, value: Percent| {
            let rise = i32::from(value.0) * (plot.height - 1) / 100;
            ivec2(plot.x + step * (plot.width - 1) / last, plot.end().y - 1 - rise)
        };
        for (step, pair) in (0..(seconds.min(1.0) * last as f32) as i32).zip(series.samples.windows(2)) {
            canvas.line(point(step, pair[0]), point(step + 1, pair[1]), colour);
        }
    }
}

/// A band from each mark to the next, with as much of its name as fits below it.
fn stretches(canvas: &mut Canvas, ending: &Ending, area: Rect) {
    let x_of = |share: Percent| area.x + area.width * i32::from(share.0.min(100)) / 100;
    for (index, (start, name)) in ending.marks.iter().enumerate() {
        let end = ending.marks.get(index + 1).map_or(area.end().x, |next| x_of(next.0));
        let band = Rect { x: x_of(*start), width: end - x_of(*start), ..area };
        if index % 2 == 1 {
            canvas.fill(band, "abyss");
        }
        canvas.fill(Rect { width: 1, height: area.height + LINE_HEIGHT, ..band }, "jade");
        let label = if wrap(name, band.width - 5).len() > 1 { &(index + 1).to_string() } else { &**name };
        canvas.label(label, ivec2(band.x + 4, area.end().y + 4), Align::Left, "sage");
    }
}
