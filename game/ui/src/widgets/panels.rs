//! Boxes: panels, plates, meters and cards.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, LINE_HEIGHT, Rect, portrait, wrap};
use tandem_sim::scene::{Card, Percent};

/// The ground for a screen's text, with a bracket at each corner.
pub(crate) fn panel(canvas: &mut Canvas, area: Rect) {
    if canvas.sight().high_contrast {
        canvas.boxed(area.grown(1), "ink", "ink");
        return canvas.boxed(area, "ink", "silver");
    }
    canvas.boxed(area.grown(1), Colour::named("night").with_alpha(0.97), "ink");
    canvas.boxed(area, Colour::WHITE.with_alpha(0.0), "teal");
    let last = area.end() - 1;
    for (x, across) in [(area.x, 1), (last.x, -1)] {
        for (y, down) in [(area.y, 1), (last.y, -1)] {
            canvas.line(ivec2(x + across, y), ivec2(x + 6 * across, y), "sage");
            canvas.line(ivec2(x, y + down), ivec2(x, y + 6 * down), "sage");
        }
    }
}

/// The ground for a part of the HUD, which lets the game show through unless the contrast is high.
pub(crate) fn plate(canvas: &mut Canvas, area: Rect) {
    let (opacity, rim) = if canvas.sight().high_contrast { (1.0, "steel") } else { (0.78, "deep") };
    canvas.boxed(area, Colour::named("ink").with_alpha(opacity), rim);
}

pub(crate) fn tag_size(canvas: &Canvas, text: &str) -> IVec2 {
    match canvas.sight().large_text {
        true => ivec2(Canvas::large_text_width(text) + 8, 22),
        false => ivec2(Canvas::text_width(text) + 8, 14),
    }
}

/// A few words on a small plate, at double size in large text.
pub(crate) fn tag(canvas: &mut Canvas, text: &str, position: IVec2, align: Align, colour: &str) {
    let size = tag_size(canvas, text);
    let corner = align.start(position, size.x);
    plate(canvas, Rect::at(corner, size));
    let write = if canvas.sight().large_text { Canvas::large_text } else { Canvas::text };
    write(canvas, text, corner + ivec2(4, 3), colour);
}

/// One line on a plate that fits it.
pub(crate) fn caption(
    canvas: &mut Canvas,
    text: &str,
    position: IVec2,
    align: Align,
    colour: impl Into<Colour>,
) {
    let width = Canvas::text_width(text) + 12;
    let corner = align.start(position, width);
    let margin = if Canvas::is_text_tall(text) { 6 } else { 4 };
    plate(canvas, Rect::at(corner, ivec2(width, 7 + 2 * margin)));
    canvas.text(text, corner + ivec2(6, margin), colour);
}

pub(crate) fn meter(canvas: &mut Canvas, area: Rect, full: Percent, colour: impl Into<Colour>) {
    canvas.fill(area.grown(1), "ink");
    canvas.fill(area, "gunmetal");
    let filled = Rect { width: (area.width * i32::from(full.0) + 99) / 100, ..area };
    canvas.fill(filled, colour);
    if area.height > 3 {
        canvas.fill(Rect { height: 1, ..filled }, Colour::WHITE.with_alpha(0.35));
    }
}

/// Three stars from `position` to the right, of which `earned` are lit.
pub(crate) fn stars(canvas: &mut Canvas, earned: u8, position: IVec2) {
    for star in 0..3 {
        let picture = if star < earned { "ui/star" } else { "ui/star_empty" };
        canvas.icon(picture, position + ivec2(6 + 12 * i32::from(star), 0));
    }
}

/// From the card's left edge to its words.
const INDENT: i32 = 32;
const PADDING: i32 = 5;

pub(crate) fn card_height(card: &Card, width: i32) -> i32 {
    (wrap(&card.text, width - INDENT - PADDING).len().max(1) as i32 + 1) * LINE_HEIGHT + PADDING + 2
}

/// A thing's picture beside its name and what it does.
pub(crate) fn card(canvas: &mut Canvas, card: &Card, area: Rect, colour: Colour, seconds: f32) {
    let is_solid = canvas.sight().high_contrast;
    canvas.boxed(
        area,
        if is_solid { Colour::named("ink") } else { Colour::named("night").with_alpha(0.94) },
        colour,
    );
    let frame = Rect::at(area.corner() + 4, IVec2::splat(23));
    canvas.boxed(frame, "deep", "teal");
    portrait(canvas, &card.look, "idle", frame.centre() + IVec2::Y, seconds);
    let pen = area.corner() + ivec2(INDENT, PADDING);
    canvas.label(&card.title, pen, Align::Left, colour);
    let words =
        Rect::new(pen.x, pen.y + LINE_HEIGHT, area.width - INDENT - PADDING, area.height - LINE_HEIGHT);
    canvas.paragraph(&card.text, words, Align::Left, "cream");
}
