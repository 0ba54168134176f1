//! The bar over the city: a card for each of two robots, and the score between them.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, Style, portrait};
use tandem_sim::Ticks;
use tandem_sim::outbreak::hud::{Duty, Hud, RobotHud, RobotKind};
use tandem_sim::scene::Percent;

use crate::widgets;

/// No robot has more dashes or hit points than fit on a card.
const MOST_PIPS: u8 = 5;
const FACE_PITCH: i32 = 13;

/// Who a robot is, what it was dealt, and what it has left.
pub(super) fn draw_card(canvas: &mut Canvas, robot: &RobotHud, name: &str, area: Rect) {
    let (rows, height) =
        if Canvas::is_text_tall(name) { ([5, 19], area.height + 5) } else { ([4, 14], area.height) };
    let area = Rect { height, ..area };
    widgets::plate(canvas, area);
    let (left, right, rows) = (area.x + 19, area.end().x - 5, rows.map(|row| area.y + row));
    face(canvas, robot, ivec2(area.x + 10, area.centre().y));
    let colour = robot.seat.map_or(Colour::named("silver"), Colour::of_seat);
    canvas.label(name, ivec2(left, rows[0]), Align::Left, colour);
    let (part, part_colour) = part(robot.standing);
    canvas.label(part, ivec2(right, rows[0]), Align::Right, part_colour);

    let speed = format!("Speed {}.{}", robot.speed / 10, robot.speed % 10);
    canvas.label(&speed, ivec2(left, rows[1]), Align::Left, "silver");
    for (index, &charge) in (0..MOST_PIPS.into()).zip(&robot.dashes) {
        let fill = if charge.0 == 100 { colour } else { Colour::named("steel") };
        widgets::meter(canvas, Rect::new(left + 52 + index * 15, rows[1] + 2, 12, 4), charge, fill);
    }
    match robot.standing {
        RobotKind::Survivor => {
            let dodge = format!("Dodge {}%", robot.dodge.0);
            canvas.label(&dodge, ivec2(right, rows[1]), Align::Right, "silver");
        }
        RobotKind::Zombie { heat, .. } => {
            canvas.label("Heat", ivec2(right - 54, rows[1]), Align::Right, "silver");
            widgets::meter(canvas, Rect::new(right - 50, rows[1] + 2, 50, 4), heat, "red");
        }
        RobotKind::Medic { hit_points, most_hit_points, .. } => {
            for (place, point) in (0..).zip((0..most_hit_points.min(MOST_PIPS)).rev()) {
                let style = Style::tinted(if point < hit_points { "lime" } else { "slate" });
                canvas.picture("outbreak/cross", 0, ivec2(right - 3 - 9 * place, rows[1] + 4), style);
            }
        }
    }
}

fn face(canvas: &mut Canvas, robot: &RobotHud, middle: IVec2) {
    let frame = match robot.standing {
        RobotKind::Survivor => 0,
        RobotKind::Zombie { is_first, .. } => 1 + usize::from(is_first),
        RobotKind::Medic { .. } => 3,
    };
    canvas.picture("outbreak/face", frame, middle, Style::default());
}

/// What a robot is, and the name of that side's colour.
pub(super) fn part(standing: RobotKind) -> (&'static str, &'static str) {
    match standing {
        RobotKind::Survivor => ("Survivor", "amber"),
        RobotKind::Zombie { is_first: true, .. } => ("First zombie", "lilac"),
        RobotKind::Zombie { .. } => ("Zombie", "red"),
        RobotKind::Medic { duty: Duty::Gathering, .. } => ("Medic, gathering", "mint"),
        RobotKind::Medic { duty: Duty::Curing, .. } => ("Medic, curing", "lime"),
        RobotKind::Medic { duty: Duty::Eating, .. } => ("Medic, hungry", "cream"),
    }
}

/// Who is winning: the quota, over the two sides' faces.
pub(super) fn draw_score(canvas: &mut Canvas, hud: &Hud, area: Rect, now: Ticks) {
    widgets::plate(canvas, area);
    portrait(canvas, "outbreak/battery", "carried", ivec2(area.x + 11, area.centre().y + 1), 0.0);
    let (count, lime) = (hud.delivered.to_string(), Colour::named("lime"));
    canvas.large_text(&count, ivec2(area.x + 58 - Canvas::large_text_width(&count), area.y + 6), lime);
    canvas.label(&format!("/{}", hud.quota), ivec2(area.x + 60, area.y + 13), Align::Left, "silver");

    let track = Rect::new(area.x + 90, area.y + 4, area.width - 96, 4);
    let share = (100 * u32::from(hud.delivered) / u32::from(hud.quota).max(1)).min(100);
    widgets::meter(canvas, track, Percent(share as u8), lime);

    // Survivors line up from the left and zombies from the right, so the gap between them is the front.
    let (mut left, mut right) = (track.x + 5, track.end().x - 5);
    for (index, robot) in hud.robots.iter().enumerate().rev() {
        let is_zombie = matches!(robot.standing, RobotKind::Zombie { .. });
        let (end, step) = if is_zombie { (&mut right, -FACE_PITCH) } else { (&mut left, FACE_PITCH) };
        let middle = ivec2(std::mem::replace(end, *end + step), area.y + 15);
        let is_news = hud.news.is_some_and(|news| usize::from(news.robot) == index);
        face(canvas, robot, middle - ivec2(0, i32::from(is_news && now.0 % 20 < 10)));
        if let Some(seat) = robot.seat {
            canvas.fill(Rect::new(middle.x - 4, area.y + 21, 9, 2), Colour::of_seat(seat));
        }
    }
}
