//! Planned orders, as numbers on the hull and as a list, and the buttons that sketch and undo.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, pixels};
use tandem_sim::PlayerId;
use tandem_sim::altair::hud::PlanHud;

use super::buttons::{ButtonState, Buttons};
use super::{CORNER_WIDTH, MARGIN, Viewer, player_plate};
use crate::config::Action;

const SKETCH: Action = Action::Slot(6);
pub(super) const UNDO: Action = Action::Slot(7);
/// Under the ship's corner.
const SKETCH_BUTTON: Rect = Rect::new(MARGIN, 120, CORNER_WIDTH / 2 - 1, 16);
const TAG_HEIGHT: i32 = 11;
const ROW_PITCH: i32 = 13;
const MOST_ROWS: usize = 11;

pub(super) fn draw_buttons(canvas: &mut Canvas, viewer: &Viewer, buttons: &mut Buttons) {
    let hud = viewer.hud;
    let can_undo = hud.undo.is_some() || hud.plans.iter().any(|plan| plan.by == viewer.scene.viewer);
    let sketch = (SKETCH, "Sketch", if hud.is_sketching { ButtonState::On } else { ButtonState::Ready });
    let undo = can_undo.then_some((UNDO, "Undo", ButtonState::Ready));
    for (column, (action, label, state)) in (0..).zip([sketch].into_iter().chain(undo)) {
        let area = SKETCH_BUTTON.moved(ivec2(column * (SKETCH_BUTTON.width + 2), 0));
        let room = buttons.add(canvas, area, action, state);
        canvas.label(label, room.corner() + ivec2(0, 4), Align::Left, state.text());
    }
}

/// On the tile of each. Several on one tile stand in a row.
pub(super) fn draw_numbers(canvas: &mut Canvas, viewer: &Viewer) {
    let plans = &viewer.hud.plans;
    for (index, plan) in plans.iter().enumerate().take(usize::from(u8::MAX)) {
        let Some(tile) = plan.tile else { continue };
        let before: i32 = plans[..index].iter().filter(|it| it.tile == plan.tile).map(tag_width).sum();
        tag(canvas, plan, viewer.viewport.on_canvas(pixels(tile.centre())) + ivec2(before - 11, -13));
    }
}

fn tag_width(plan: &PlanHud) -> i32 {
    Canvas::text_width(&plan.number.to_string()) + 5
}

/// The first player's is dark on cyan, and the second's white on dark.
fn tag(canvas: &mut Canvas, plan: &PlanHud, corner: IVec2) {
    let (own, ink) = (Colour::of_seat(plan.by), Colour::named("ink"));
    let (fill, text) = if plan.by == PlayerId::One { (own, ink) } else { (ink, own) };
    canvas.boxed(Rect::at(corner, ivec2(tag_width(plan), TAG_HEIGHT)), fill, text);
    canvas.text(&plan.number.to_string(), corner + ivec2(3, 2), text);
}

/// Two at one screen each have their own, and anybody else has both players'.
fn listed<'a>(viewer: &'a Viewer) -> impl Iterator<Item = &'a PlanHud> {
    viewer.hud.plans.iter().filter(|plan| !viewer.shares_the_screen || plan.by == viewer.scene.viewer)
}

pub(super) fn are_listed_for(viewer: &Viewer) -> bool {
    listed(viewer).next().is_some()
}

pub(super) fn draw_list(canvas: &mut Canvas, viewer: &Viewer, side: Align) {
    let count = listed(viewer).count();
    let height = (count.min(MOST_ROWS) as i32 + 1) * ROW_PITCH - 2;
    let inside = player_plate(canvas, viewer, side, ivec2(CORNER_WIDTH - 10, height));
    let title = if count > MOST_ROWS { format!("Planned: {MOST_ROWS} of {count}") } else { "Planned".into() };
    canvas.label(&title, inside.corner() + ivec2(0, 1), Align::Left, "cream");
    for (row, plan) in (1..).zip(listed(viewer).take(MOST_ROWS)) {
        let pen = inside.corner() + ivec2(0, row * ROW_PITCH);
        tag(canvas, plan, pen);
        canvas.label(&plan.label, pen + ivec2(20, 2), Align::Left, Colour::of_seat(plan.by));
    }
}
