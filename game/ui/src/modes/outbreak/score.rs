//! Who is winning: the quota, over the two sides' faces.

use glam::ivec2;
use tandem_render::{Align, Canvas, Colour, Rect, portrait};
use tandem_sim::{
    Ticks,
    outbreak::hud::{Hud, Standing},
    scene::Percent,
};

use super::cards::face;
use crate::widgets;

const FACE_PITCH: i32 = 13;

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
        let is_zombie = matches!(robot.standing, Standing::Zombie { .. });
        let (end, step) = if is_zombie { (&mut right, -FACE_PITCH) } else { (&mut left, FACE_PITCH) };
        let middle = ivec2(std::mem::replace(end, *end + step), area.y + 15);
        let is_news = hud.news.is_some_and(|news| usize::from(news.robot) == index);
        face(canvas, robot, middle - ivec2(0, i32::from(is_news && now.0 % 20 < 10)));
        if let Some(seat) = robot.seat {
            canvas.fill(Rect::new(middle.x - 4, area.y + 21, 9, 2), Colour::of_seat(seat));
        }
    }
}
