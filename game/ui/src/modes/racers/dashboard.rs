//! The figures of a race: those of each car, and the scoreboard.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, Style, portrait};
use tandem_sim::Button;
use tandem_sim::racers::hud::{Hud, PowerUp, Round, Side};
use tandem_sim::scene::Percent;

use super::{GAP, Viewer};
use crate::config::Action;
use crate::widgets;

pub(super) const HEIGHT: i32 = 38;
const WIDTH: i32 = 158;
const SPEED_BARS: i32 = 16;
/// In pixels a second.
const SPEED_A_BAR: u32 = 15;
const BOARD: Rect = Rect::new(GAP, GAP, 132, 35);
const PIP_PITCH: i32 = 7;
const MOST_PIPS: usize = 10;

/// One driver's car: its health, its speed, what it can throw or ram with, and the power-ups at work.
pub(super) fn draw(canvas: &mut Canvas, viewer: &Viewer, seconds: f32) {
    let (hud, area) = (viewer.hud, viewer.area(WIDTH, HEIGHT, 0));
    widgets::plate(canvas, area);
    let pose = if hud.health == Percent(0) { "dead" } else { "idle" };
    portrait(canvas, &hud.look, pose, area.corner() + ivec2(19, 14), seconds);
    let health = match hud.health.0 {
        0..=33 if (seconds * 2.0).fract() < 0.5 => "pink",
        0..=33 => "red",
        34..=66 => "amber",
        _ => "lime",
    };
    widgets::meter(canvas, Rect::new(area.x + 39, area.y + 6, 80, 7), hud.health, health);
    speedometer(canvas, hud.speed, Rect::new(area.x + 39, area.y + 17, 80, 11));
    let drift = Colour::named(if hud.drift.0 >= 100 { "white" } else { "cyan" });
    widgets::meter(canvas, Rect::new(area.x + 39, area.y + 31, 80, 2), hud.drift, drift);
    weapon(canvas, viewer, Rect::new(area.x + 124, area.y + 3, 30, 32));
    for (row, &(power, left)) in (0..3).zip(&hud.powers) {
        let line = viewer.area(72, 22, HEIGHT + 2 + 24 * row);
        widgets::plate(canvas, line);
        canvas.icon(power.look(), line.corner() + 11);
        widgets::meter(canvas, Rect::new(line.x + 24, line.y + 9, 42, 4), left, "ice");
    }
}

/// Bars that rise to the right.
fn speedometer(canvas: &mut Canvas, speed: u32, area: Rect) {
    let pitch = area.width / SPEED_BARS;
    for bar in 0..SPEED_BARS {
        let height = 3 + (area.height - 3) * bar / (SPEED_BARS - 1);
        let colour = match bar {
            _ if speed <= SPEED_A_BAR * bar.unsigned_abs() + SPEED_A_BAR / 2 => "gunmetal",
            0..=10 => "cyan",
            _ => "amber",
        };
        canvas.fill(Rect::new(area.x + bar * pitch, area.end().y - height, pitch - 1, height), colour);
    }
}

fn weapon(canvas: &mut Canvas, viewer: &Viewer, area: Rect) {
    let (hud, middle) = (viewer.hud, area.centre().x);
    let is_ready = hud.computers > 0 || hud.ram.0 >= 100;
    let style = Style::tinted(if is_ready { "white" } else { "steel" });
    match hud.side {
        Side::Buggy => {
            canvas.picture(PowerUp::Computers.look(), 0, ivec2(middle - 5, area.y + 9), style);
            canvas.label(&hud.computers.to_string(), ivec2(middle + 7, area.y + 6), Align::Left, style.tint);
        }
        Side::Cop => {
            canvas.label("Ram", ivec2(middle, area.y + 3), Align::Centre, style.tint);
            widgets::meter(canvas, Rect::new(area.x + 2, area.y + 13, area.width - 4, 3), hud.ram, "red");
        }
    }
    if let Some(key) = viewer.keys.key_label(Action::Button(Button::Primary)) {
        widgets::key_cap(canvas, key, ivec2(middle, area.y + 20), Align::Centre);
    }
}

/// The clock, the score and the lap, in the top left corner.
pub(super) fn draw_scoreboard(canvas: &mut Canvas, hud: &Hud) {
    let (left, right, lap) = (BOARD.x + 5, BOARD.end().x - 5, hud.laps.saturating_add(1));
    widgets::plate(canvas, BOARD);
    canvas.large_text(&hud.escape.clock(), ivec2(left, BOARD.y + 5), Colour::WHITE);
    canvas.label(&hud.score.to_string(), ivec2(right, BOARD.y + 4), Align::Right, "cream");
    canvas.label(&format!("×{lap}"), ivec2(right, BOARD.y + 14), Align::Right, "amber");
    canvas.label(&format!("Lap {lap}"), ivec2(left, BOARD.y + 24), Align::Left, "mint");
    let pips = hud.circuit.len().min(MOST_PIPS) as i32;
    for pip in 0..pips {
        let is_passed = hud.next_checkpoint.is_some_and(|next| pip < i32::from(next));
        let place = Rect::new(right + 2 - (pips - pip) * PIP_PITCH, BOARD.y + 26, PIP_PITCH - 2, 4);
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
    widgets::caption(canvas, &text, ivec2(BOARD.x, BOARD.end().y + 2), Align::Left, colour);
}
