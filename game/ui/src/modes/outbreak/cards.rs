//! One robot's card: who it is, what it was dealt, and what it has left.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, Style};
use tandem_sim::outbreak::hud::{Duty, RobotHud, Standing};

use crate::widgets;

/// No robot has more dashes or hit points than fit on a card.
const MOST_PIPS: u8 = 5;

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
        Standing::Survivor => {
            let dodge = format!("Dodge {}%", robot.dodge.0);
            canvas.label(&dodge, ivec2(right, rows[1]), Align::Right, "silver");
        }
        Standing::Zombie { heat, .. } => {
            canvas.label("Heat", ivec2(right - 54, rows[1]), Align::Right, "silver");
            widgets::meter(canvas, Rect::new(right - 50, rows[1] + 2, 50, 4), heat, "red");
        }
        Standing::Medic { hit_points, most_hit_points, .. } => {
            for (place, point) in (0..).zip((0..most_hit_points.min(MOST_PIPS)).rev()) {
                let style = Style::tinted(if point < hit_points { "lime" } else { "slate" });
                canvas.picture("outbreak/cross", 0, ivec2(right - 3 - 9 * place, rows[1] + 4), style);
            }
        }
    }
}

pub(super) fn face(canvas: &mut Canvas, robot: &RobotHud, middle: IVec2) {
    let frame = match robot.standing {
        Standing::Survivor => 0,
        Standing::Zombie { is_first, .. } => 1 + usize::from(is_first),
        Standing::Medic { .. } => 3,
    };
    canvas.picture("outbreak/face", frame, middle, Style::default());
}

/// What a robot is, and the name of that side's colour.
pub(super) fn part(standing: Standing) -> (&'static str, &'static str) {
    match standing {
        Standing::Survivor => ("Survivor", "amber"),
        Standing::Zombie { is_first: true, .. } => ("First zombie", "lilac"),
        Standing::Zombie { .. } => ("Zombie", "red"),
        Standing::Medic { duty: Duty::Gathering, .. } => ("Medic, gathering", "mint"),
        Standing::Medic { duty: Duty::Curing, .. } => ("Medic, curing", "lime"),
        Standing::Medic { duty: Duty::Eating, .. } => ("Medic, hungry", "cream"),
    }
}
