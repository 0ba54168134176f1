//! The clock, the score and the lap, in the top left corner.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect};
use tandem_sim::racers::hud::{Hud, Round};

use super::GAP;
use crate::widgets;

const AREA: Rect = Rect::new(GAP, GAP, 132, 35);
const PIP_PITCH: i32 = 7;
const MOST_PIPS: usize = 10;

pub(super) fn draw(canvas: &mut Canvas, hud: &Hud) {
    let (left, right, lap) = (AREA.x + 5, AREA.end().x - 5, hud.laps.saturating_add(1));
    widgets::plate(canvas, AREA);
    canvas.large_text(&hud.escape.clock(), ivec2(left, AREA.y + 5), Colour::WHITE);
    canvas.label(&hud.score.to_string(), ivec2(right, AREA.y + 4), Align::Right, "cream");
    canvas.label(&format!("×{lap}"), ivec2(right, AREA.y + 14), Align::Right, "amber");
    canvas.label(&format!("Lap {lap}"), ivec2(left, AREA.y + 24), Align::Left, "mint");
    let pips = hud.circuit.len().min(MOST_PIPS) as i32;
    for pip in 0..pips {
        let is_passed = hud.next_checkpoint.is_some_and(|next| pip < i32::from(next));
        let place = Rect::new(right + 2 - (pips - pip) * PIP_PITCH, AREA.y + 26, PIP_PITCH - 2, 4);
        canvas.fill(place, if is_passed { "cyan" } else { "slate" });
    }
    let (text, colour) = match hud.round {
        None => return,
        Some(Round::First) => ("Round 1 of 2".to_owned(), "mint"),
        Some(Round::Second { to_beat }) if hud.escape > to_beat => {
            (format!("{} is beaten", to_beat.clock()), "lime")
        }
        Some(Round::Second { to_beat }) => (format!("{} to beat", to_beat.clock()), "amber"),
    };
    widgets::caption(canvas, &text, ivec2(AREA.x, AREA.end().y + 2), Align::Left, colour);
}
