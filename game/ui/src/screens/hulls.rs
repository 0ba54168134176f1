//! A hull of Altair in the menus: its outline, and a card with its name and its idea.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, portrait, shortened};
use tandem_sim::altair::Survey;
use tandem_sim::geometry::Tile;

const ALIEN_PITCH: i32 = 26;

/// In the colours that the tiles have in play.
fn colour_of(mark: char) -> Option<&'static str> {
    Some(match mark {
        ' ' => return None,
        '#' => "gunmetal",
        '=' => "slate",
        'L' | 'S' => "lilac",
        'E' => "amber",
        'A' => "lime",
        'B' => "azure",
        '1' => "orange",
        '2' => "rust",
        '+' => "cream",
        '~' => "navy",
        '*' => "silver",
        _ => "steel",
    })
}

/// Draws it in the middle of `area`, as large as whole pixels allow, with a line of `rim` round it.
pub(super) fn outline(canvas: &mut Canvas, hull: Survey, area: Rect, rim: Colour, seconds: f32) {
    let marks = hull.marks();
    let size = ivec2(marks.bounds().width, marks.bounds().height).max(IVec2::ONE);
    let side = (area.size() / size).min_element().max(1);
    let corner = area.centre() - size * side / 2;
    let mut runs: Vec<(Rect, &str)> = Vec::new();
    for tile @ Tile { x, y } in marks.bounds().tiles() {
        let Some(colour) = marks.get(tile).and_then(colour_of) else { continue };
        let square = Rect::at(corner + ivec2(x, y) * side, IVec2::splat(side));
        match runs.last_mut() {
            Some((run, same)) if *same == colour && (run.end().x, run.y) == (square.x, square.y) => {
                run.width += side;
            }
            _ => runs.push((square, colour)),
        }
    }
    // The hull ends in its nacelles.
    for &(run, _) in runs.iter().filter(|(run, _)| run.end().y == corner.y + size.y * side) {
        exhaust(canvas, run, side, seconds);
    }
    runs.iter().for_each(|&(run, _)| canvas.fill(run.grown(1), rim));
    let seam = Colour::named("ink").with_alpha(0.18);
    for (run, colour) in runs {
        canvas.fill(run, colour);
        if side > 4 {
            canvas.fill(Rect { y: run.end().y - 1, height: 1, ..run }, seam);
            for x in (run.x + side - 1..run.end().x).step_by(side as usize) {
                canvas.fill(Rect { x, width: 1, height: side - 1, ..run }, seam);
            }
        }
    }
}

fn exhaust(canvas: &mut Canvas, nacelle: Rect, side: i32, seconds: f32) {
    let (middle, width) = (nacelle.centre().x, nacelle.width.min(2 * side));
    let length = side.min(5) + (seconds * 9.0 + middle as f32).sin().round() as i32;
    for (inset, reach, colour) in [(0, length, "azure"), (width / 3, length + 1, "ice")] {
        let flame = Rect::new(middle - width / 2 + inset, nacelle.end().y, width - 2 * inset, reach);
        canvas.fill(flame, Colour::named(colour).with_alpha(0.8));
    }
}

/// Such as `15 waves`.
pub(super) fn length(hull: Survey) -> String {
    match hull.waves() {
        Some(1) => "1 wave".into(),
        Some(count) => format!("{count} waves"),
        None => "Endless waves".into(),
    }
}

/// As many of those that land on it as fit side by side in `row`.
pub(super) fn aliens(canvas: &mut Canvas, hull: Survey, row: Rect, seconds: f32) {
    for (index, (_, look)) in (0..row.width / ALIEN_PITCH).zip(hull.aliens()) {
        let frame = Rect { x: row.x + index * ALIEN_PITCH, width: ALIEN_PITCH - 2, ..row };
        canvas.boxed(frame, "deep", "teal");
        canvas.clipped(frame.grown(-1), |canvas| portrait(canvas, look, "move", frame.centre(), seconds));
    }
}

/// An upright card, for the page before a game.
pub(super) fn card(canvas: &mut Canvas, hull: Survey, area: Rect, seconds: f32) {
    let window = Rect { height: 164, ..area };
    canvas.boxed(window.grown(1), "ink", "teal");
    outline(canvas, hull, window.grown(-6), Colour::named("silver"), seconds);
    let (y, length) = (window.end().y + 9, length(hull));
    let name = shortened(hull.0.name(), area.width - Canvas::text_width(&length) - 8);
    canvas.label(&name, ivec2(area.x, y), Align::Left, "amber");
    canvas.label(&length, ivec2(area.end().x, y), Align::Right, "sage");
    let words = Rect { y: y + LINE_HEIGHT + 4, height: 4 * LINE_HEIGHT, ..area };
    canvas.paragraph(hull.briefing(), words, Align::Left, "cream");
    aliens(canvas, hull, Rect { y: area.end().y - 24, height: 24, ..area }, seconds);
}
