//! One line at a time: what a click would do, what can be undone, and which weak spot is about to be bitten.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, shortened};
use tandem_sim::altair::hud::UndoHud;
use tandem_sim::{Button, Ticks};

use super::buttons::{ButtonState, Buttons};
use super::plans::UNDO;
use super::{CORNER_WIDTH, MARGIN, PANEL_BOTTOM_IN_A_LESSON, Viewer};
use crate::config::Action;
use crate::widgets;

/// Under the swarm's corner.
const LEAK: Rect = Rect::new(Canvas::WIDTH - MARGIN - CORNER_WIDTH, 138, CORNER_WIDTH, 14);
/// All the room between the two abilities.
const UNDO_WIDTH: i32 = 248;

/// The first player's is under the hull, and the second's over it, clear of a lesson and of the bar of a pause.
fn row(viewer: &Viewer, side: Align) -> i32 {
    match (side, viewer.scene.lesson.is_some(), viewer.scene.paused_by.is_some()) {
        (Align::Left, true, _) => PANEL_BOTTOM_IN_A_LESSON - 16,
        (Align::Left, false, _) => Canvas::HEIGHT - 18,
        (_, _, false) => 2,
        (_, false, true) => 21,
        (_, true, true) => 82,
    }
}

/// What can be undone, or why the last order was refused, or else what a click would do or why it would not.
pub(super) fn draw_prompt(
    canvas: &mut Canvas,
    viewer: &Viewer,
    side: Align,
    names: [&str; 2],
    buttons: &mut Buttons,
) {
    let (hud, position) = (viewer.hud, ivec2(Canvas::WIDTH / 2, row(viewer, side)));
    // Whoever gave the order knows of it, and a refusal matters more to them.
    if let Some(deed) =
        hud.undo.as_ref().filter(|deed| deed.by != viewer.scene.viewer || hud.refusal.is_none())
    {
        let area = Rect::new(position.x - UNDO_WIDTH / 2, position.y, UNDO_WIDTH, 16);
        return undo(
            canvas,
            deed,
            (deed.by != viewer.scene.viewer).then(|| names[deed.by.index()]),
            area,
            buttons,
        );
    }
    if let Some((reason, age)) = &hud.refusal {
        let shake = if *age < Ticks(12) { [-2, 2][age.0 as usize / 2 % 2] } else { 0 };
        return widgets::caption(canvas, reason, position + ivec2(shake, 0), Align::Centre, "red");
    }
    let Some(prompt) = &hud.prompt else { return };
    if let Some(reason) = &prompt.refusal {
        return widgets::caption(canvas, reason, position, Align::Centre, "pink");
    }
    let (label, price) = (&prompt.label, prompt.price);
    let verb = if price > 0 { format!("{label} for {price}") } else { label.to_string() };
    if let Some(key) = viewer.keys.label(Action::Button(Button::Primary)) {
        widgets::prompt(canvas, key, &verb, position + ivec2(0, 2));
    }
}

/// `partner` is the name of whoever ordered it, unless the viewer did.
fn undo(canvas: &mut Canvas, undo: &UndoHud, partner: Option<&str>, area: Rect, buttons: &mut Buttons) {
    let UndoHud { deed, tower, left, .. } = undo;
    canvas.fill(area.grown(1), if partner.is_some() { "yellow" } else { "ink" });
    let room = buttons.add(canvas, area, UNDO, ButtonState::Ready);
    let action = format!("Undo {} s", left.0.div_ceil(Ticks::PER_SECOND));
    canvas.label(&action, room.corner() + ivec2(0, 4), Align::Left, "yellow");
    let words = match partner {
        Some(name) => {
            let rest = format!(" is {deed} your {tower}");
            let room = room.width - Canvas::text_width(&action) - Canvas::text_width(&rest) - 6;
            shortened(name, room.max(12)) + &rest
        }
        None => format!("You are {deed} their {tower}"),
    };
    canvas.label(&words, ivec2(room.end().x, room.y + 4), Align::Right, Colour::WHITE);
}

/// An assist's warning, for whoever at this screen has one.
pub(super) fn draw_leak(canvas: &mut Canvas, viewers: &[Viewer], seconds: f32) {
    let Some((spot, wait)) = viewers.iter().find_map(|viewer| viewer.hud.leak.as_ref()) else { return };
    let spot = spot.to_lowercase();
    let words = match wait.0.div_ceil(Ticks::PER_SECOND) {
        0 => format!("They are reaching the {spot}"),
        wait => format!("They reach the {spot} in {wait} s"),
    };
    canvas.boxed(LEAK, "wine", Colour::named("red").with_alpha(0.75 + 0.25 * (seconds * 5.0).sin()));
    canvas.label(&words, ivec2(LEAK.centre().x, LEAK.y + 3), Align::Centre, Colour::WHITE);
}
