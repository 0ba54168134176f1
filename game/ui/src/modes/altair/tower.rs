//! The panel of the tower under the cursor, with what can be done to it.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, portrait};
use tandem_sim::Ticks;
use tandem_sim::altair::hud::{Choice, TowerHud, WeaponHud};
use tandem_sim::geometry::Distance;

use super::buttons::{ButtonState, Buttons};
use crate::config::Action;

const HEADER_HEIGHT: i32 = 37;
const CHOICE_PITCH: i32 = 27;

pub(super) fn height(tower: &TowerHud) -> i32 {
    HEADER_HEIGHT - 1 + tower.choices.len().min(Action::SLOTS.len()) as i32 * CHOICE_PITCH
}

pub(super) fn draw(canvas: &mut Canvas, tower: &TowerHud, area: Rect, buttons: &mut Buttons, seconds: f32) {
    let frame = Rect { width: 28, height: 32, ..area };
    canvas.fill(frame, "gunmetal");
    canvas.clipped(frame, |canvas| portrait(canvas, &tower.look, "idle", frame.centre(), seconds));
    let pen = area.corner() + ivec2(33, 1);
    canvas.label(&tower.label, pen, Align::Left, "cream");
    let lines = tower.weapon.map_or(["Its kind shows when".into(), "the crew has finished.".into()], figures);
    for (row, line) in (1..).zip(lines) {
        canvas.label(&line, pen + ivec2(0, 11 * row), Align::Left, "silver");
    }
    for (row, choice) in (0..).zip(&tower.choices) {
        let area = Rect { y: area.y + HEADER_HEIGHT + row * CHOICE_PITCH, height: CHOICE_PITCH - 1, ..area };
        self::choice(canvas, choice, area, buttons);
    }
}

fn figures(WeaponHud { damage, reload, range, dealt }: WeaponHud) -> [String; 2] {
    let seconds = reload.0 as f32 / Ticks::PER_SECOND as f32;
    let tiles = range.0 as f32 / Distance::TILE.0 as f32;
    [format!("{damage} damage every {seconds:.2} s"), format!("Range {tiles:.1}, has dealt {dealt}")]
}

fn choice(canvas: &mut Canvas, choice: &Choice, area: Rect, buttons: &mut Buttons) {
    let Some(&action) = Action::SLOTS.get(usize::from(choice.slot)) else { return };
    let state = if choice.refusal.is_some() { ButtonState::Off } else { ButtonState::Ready };
    let room = buttons.add(canvas, area, action, state);
    canvas.label(&choice.label, room.corner() + ivec2(0, 4), Align::Left, state.text());
    let hint_colour = Colour::named(if state == ButtonState::Off { "steel" } else { "silver" });
    canvas.label(&choice.hint, room.corner() + ivec2(0, 14), Align::Left, hint_colour);
    let (sum, colour) = match (choice.price, choice.refund) {
        (0, 0) => return,
        (0, refund) => (format!("+{refund}"), "lime"),
        (price, _) => (price.to_string(), if state == ButtonState::Off { "pink" } else { "amber" }),
    };
    canvas.label(&sum, ivec2(room.end().x, room.y + 4), Align::Right, colour);
}
