//! The panel of the tower under the cursor, with what can be done to it.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, portrait, shortened};
use tandem_sim::altair::hud::{Choice, TowerHud, WeaponHud};
use tandem_sim::geometry::Distance;
use tandem_sim::{PlayerId, Ticks};

use super::PANEL_WIDTH;
use super::buttons::{ButtonState, Buttons};
use crate::config::Action;

const HEADER_HEIGHT: i32 = 35;
/// Of a choice that fits on one line.
const PLAIN_HEIGHT: i32 = 15;
const LINE_PITCH: i32 = 10;
/// An upgrade's figures start under its name and its hint.
const FIGURES_CORNER: IVec2 = ivec2(4, 3 + 2 * LINE_PITCH);
const FIGURES_WIDTH: i32 = PANEL_WIDTH - 18;
/// More than any upgrade changes. A damaged replay could list any number.
const MOST_FIGURES: usize = 8;

pub(super) fn height(tower: &TowerHud) -> i32 {
    HEADER_HEIGHT - 1
        + tower.choices.iter().take(Action::SLOTS.len()).map(|it| height_of(it) + 1).sum::<i32>()
}

fn height_of(choice: &Choice) -> i32 {
    changes(choice).last().map_or(PLAIN_HEIGHT, |(place, _)| place.y + LINE_PITCH + 1)
}

/// Each figure of an upgrade: its place on the button, its words up to the arrow, and its new value.
fn changes(choice: &Choice) -> impl Iterator<Item = (IVec2, (String, &str))> {
    choice.changes.iter().take(MOST_FIGURES).scan(IVec2::ZERO, |pen, [name, before, after]| {
        let lead = format!("{name} {before}→");
        let width = Canvas::text_width(&lead) + Canvas::text_width(after) + 1;
        let place = if pen.x + width > FIGURES_WIDTH { ivec2(0, pen.y + LINE_PITCH) } else { *pen };
        *pen = place + ivec2(width + 8, 0);
        Some((FIGURES_CORNER + place, (lead, &**after)))
    })
}

/// It takes the builder's seat and name, in a pair, and the scrap that there is to spend.
pub(super) fn draw(
    canvas: &mut Canvas,
    tower: &TowerHud,
    (builder, scrap): (Option<(PlayerId, &str)>, u32),
    area: Rect,
    buttons: &mut Buttons,
    seconds: f32,
) {
    let frame = Rect { width: 28, height: 32, ..area };
    canvas.fill(frame, "gunmetal");
    canvas.clipped(frame, |canvas| portrait(canvas, &tower.look, "idle", frame.centre(), seconds));
    let pen = area.corner() + ivec2(33, 1);
    canvas.label(&tower.label, pen, Align::Left, "cream");
    if let Some((seat, name)) = builder {
        let words = format!("by {}", shortened(name, 66));
        // A tall script reaches up into the margin, and not down into the figures.
        let lift = if Canvas::is_text_tall(&words) { 3 } else { 0 };
        canvas.label(&words, ivec2(area.end().x, pen.y - lift), Align::Right, Colour::of_seat(seat));
    }
    let lines = tower.weapon.map_or(["Its kind shows when".into(), "the crew has finished.".into()], figures);
    for (row, line) in (1..).zip(lines) {
        canvas.label(&line, pen + ivec2(0, 11 * row), Align::Left, "silver");
    }
    let mut y = area.y + HEADER_HEIGHT;
    for choice in tower.choices.iter().take(Action::SLOTS.len()) {
        self::choice(canvas, choice, scrap, Rect { y, height: height_of(choice), ..area }, buttons);
        y += height_of(choice) + 1;
    }
}

fn figures(WeaponHud { damage, reload, range, dealt }: WeaponHud) -> [String; 2] {
    let seconds = reload.0 as f32 / Ticks::PER_SECOND as f32;
    let tiles = range.0 as f32 / Distance::TILE.0 as f32;
    [format!("{damage} damage every {seconds:.2} s"), format!("Range {tiles:.1}, has dealt {dealt}")]
}

/// One that would be refused is as easy to read as any, since it is what the players are saving up for.
fn choice(canvas: &mut Canvas, choice: &Choice, scrap: u32, area: Rect, buttons: &mut Buttons) {
    let Some(&action) = Action::SLOTS.get(usize::from(choice.slot)) else { return };
    let state = if choice.refusal.is_some() { ButtonState::Off } else { ButtonState::Ready };
    let room = buttons.add(canvas, area, action, state);
    let pen = room.corner() + ivec2(0, if choice.changes.is_empty() { 4 } else { 3 });
    canvas.label(&choice.label, pen, Align::Left, Colour::WHITE);
    let (sum, colour) = match (choice.price, choice.refund) {
        (0, 0) => (String::new(), "amber"),
        (0, refund) => (format!("+{refund}"), "lime"),
        (price, _) if price > scrap => (format!("{} short of {price}", price - scrap), "pink"),
        (price, _) => (price.to_string(), "amber"),
    };
    canvas.label(&sum, pen.with_x(room.end().x), Align::Right, colour);
    if choice.changes.is_empty() {
        let indent = Canvas::text_width(&choice.label) + 6;
        let hint = shortened(&choice.hint, room.width - indent - Canvas::text_width(&sum) - 2);
        return canvas.label(&hint, pen + ivec2(indent, 0), Align::Left, "silver");
    }
    canvas.label(&choice.hint, pen + ivec2(0, LINE_PITCH), Align::Left, "cream");
    for (place, (lead, after)) in changes(choice) {
        let pen = area.corner() + place;
        canvas.label(&lead, pen, Align::Left, "silver");
        canvas.label(after, pen + ivec2(Canvas::text_width(&lead) + 1, 0), Align::Left, "lime");
    }
}
