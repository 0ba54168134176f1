//! What stands round the city: a card and a column for each of two robots, and the score between the cards.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, Style};
use tandem_sim::outbreak::hud::{Duty, Hud, RobotHud, RobotKind};
use tandem_sim::scene::Percent;

use crate::widgets;

/// No robot has more dashes or hit points than fit in a column.
const MOST_DASHES: usize = 3;
const MOST_HIT_POINTS: u8 = 6;
const FACE_PITCH: i32 = 12;

fn colour_of(robot: &RobotHud) -> Colour {
    robot.seat.map_or(Colour::named("silver"), Colour::of_seat)
}

/// Who a robot is.
pub(super) fn draw_card(canvas: &mut Canvas, robot: &RobotHud, name: &str, area: Rect) {
    widgets::plate(canvas, area);
    face(canvas, robot, ivec2(area.x + 10, area.centre().y));
    canvas.label(name, ivec2(area.x + 19, area.y + 5), Align::Left, colour_of(robot));
    let (part, part_colour) = part(robot.standing);
    canvas.label(part, ivec2(area.end().x - 5, area.y + 5), Align::Right, part_colour);
}

/// What it was dealt, and what it has left.
pub(super) fn draw_column(canvas: &mut Canvas, robot: &RobotHud, area: Rect) {
    widgets::plate(canvas, area);
    let middle = area.centre().x;
    let write = |canvas: &mut Canvas, text: &str, down: i32, colour: &str| {
        canvas.label(text, ivec2(middle, area.y + down), Align::Centre, colour);
    };
    write(canvas, "Speed", 4, "silver");
    write(canvas, &format!("{}.{}", robot.speed / 10, robot.speed % 10), 14, "cream");
    for (row, &charge) in (0..).zip(robot.dashes.iter().take(MOST_DASHES)) {
        let fill = if charge.0 == 100 { colour_of(robot) } else { Colour::named("steel") };
        widgets::meter(canvas, Rect::new(middle - 9, area.y + 24 + row * 5, 19, 3), charge, fill);
    }
    match robot.standing {
        RobotKind::Survivor => {
            write(canvas, "Dodge", 43, "silver");
            write(canvas, &format!("{}%", robot.dodge.0), 54, "cream");
        }
        RobotKind::Zombie { heat, .. } => {
            write(canvas, "Heat", 43, "silver");
            widgets::meter(canvas, Rect::new(middle - 11, area.y + 55, 23, 4), heat, "red");
        }
        RobotKind::Medic { hit_points, most_hit_points, .. } => {
            for point in 0..most_hit_points.min(MOST_HIT_POINTS) {
                let style = Style::tinted(if point < hit_points { "lime" } else { "slate" });
                let place = ivec2(i32::from(point % 2) * 9 - 4, i32::from(point / 2) * 8);
                canvas.picture("outbreak/cross", 0, ivec2(middle, area.y + 45) + place, style);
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

/// Who is winning: the beacon's parts, and the two sides' faces. A robot that is in the `news` takes their place.
pub(super) fn draw_score(canvas: &mut Canvas, hud: &Hud, news: Option<(&RobotHud, String)>, area: Rect) {
    widgets::plate(canvas, area);
    let (lime, row) = (Colour::named("lime"), area.centre().y);
    canvas.picture("outbreak/battery", 0, ivec2(area.x + 9, row), Style::default());
    let count = format!("{}/{} parts", hud.delivered, hud.quota);
    canvas.label("Beacon", ivec2(area.x + 18, area.y + 3), Align::Left, "silver");
    canvas.label(&count, ivec2(area.x + 126, area.y + 3), Align::Right, lime);
    let share = (100 * u32::from(hud.delivered) / u32::from(hud.quota).max(1)).min(100);
    widgets::meter(canvas, Rect::new(area.x + 18, area.y + 13, 108, 2), Percent(share as u8), lime);

    let (mut left, mut right) = (area.x + 140, area.end().x - 10);
    if let Some((robot, name)) = news {
        let (fate, colour) =
            if robot.standing == RobotKind::Survivor { ("cured", "mint") } else { ("infected", "pink") };
        face(canvas, robot, ivec2(left, row));
        return canvas.label(&format!("{name} {fate}"), ivec2(left + 9, area.y + 5), Align::Left, colour);
    }
    // Survivors line up from the left and zombies from the right, so the gap between them is the front.
    for robot in hud.robots.iter().rev() {
        let is_zombie = matches!(robot.standing, RobotKind::Zombie { .. });
        let (end, step) = if is_zombie { (&mut right, -FACE_PITCH) } else { (&mut left, FACE_PITCH) };
        let x = std::mem::replace(end, *end + step);
        face(canvas, robot, ivec2(x, row - 1));
        if let Some(seat) = robot.seat {
            canvas.fill(Rect::new(x - 4, area.y + 13, 9, 2), Colour::of_seat(seat));
        }
    }
}
