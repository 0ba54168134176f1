//! The ship's corner of the HUD: scrap, weak spots and crews.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, Style, first_words, portrait};
use tandem_sim::PlayerId;
use tandem_sim::altair::hud::{CrewHud, Hud, SpotHud};

use super::{CORNER_WIDTH, console};
use crate::widgets;

/// Of the engines, the airlock and the bridge, as their routes have them.
pub(super) const SPOT_COLOURS: [&str; 3] = ["amber", "lime", "azure"];
const SPOT_PITCH: i32 = 14;
const STARS_WIDTH: i32 = 36;
const MOST_PIPS: u32 = 10;

pub(super) fn draw(canvas: &mut Canvas, hud: &Hud, corner: IVec2, shown_scrap: u32, seconds: f32) {
    let area = Rect::at(corner, ivec2(CORNER_WIDTH, 113));
    console(canvas, area, Colour::named("amber"));
    let inside = area.grown(-5);
    scrap(canvas, hud, inside, shown_scrap);
    let name = &first_words(&hud.map, 84);
    canvas.label(name, ivec2(inside.end().x, inside.y + 1), Align::Right, "silver");
    widgets::stars(canvas, hud.stars, ivec2(inside.end().x - STARS_WIDTH, inside.y + 19));
    for (index, spot) in hud.spots.iter().enumerate().take(SPOT_COLOURS.len()) {
        let row = Rect { y: inside.y + 31 + index as i32 * SPOT_PITCH, height: SPOT_PITCH - 1, ..inside };
        weak_spot(canvas, spot, index, row, seconds);
    }
    for (column, crew) in (0..3).zip(&hud.crews) {
        self::crew(canvas, crew, Rect::new(inside.x + column * 53, inside.y + 77, 50, 26), seconds);
    }
}

fn scrap(canvas: &mut Canvas, hud: &Hud, area: Rect, shown: u32) {
    let is_rising = shown < hud.scrap;
    let colour = match hud.scrap >= hud.tower_price {
        _ if is_rising => "cream",
        true => "amber",
        false => "silver",
    };
    portrait(canvas, "altair/scrap", "idle", area.corner() + ivec2(7, 8), 0.0);
    let pen = area.corner() + ivec2(17, 1 - i32::from(is_rising));
    canvas.large_text(&shown.to_string(), pen, colour);
    let difficulty = hud.difficulty.as_deref().unwrap_or_default();
    let end = area.width - STARS_WIDTH - 3;
    canvas.label(difficulty, area.corner() + ivec2(end, 19), Align::Right, "lilac");
    let mut price = format!("A tower costs {}", hud.tower_price);
    if Canvas::text_width(&price) + Canvas::text_width(difficulty) + 6 > end {
        price = format!("Tower: {}", hud.tower_price);
    }
    canvas.label(&price, area.corner() + ivec2(1, 19), Align::Left, "steel");
}

fn weak_spot(canvas: &mut Canvas, spot: &SpotHud, index: usize, area: Rect, seconds: f32) {
    if spot.in_danger {
        canvas.fill(area, Colour::named("crimson").with_alpha(0.6 + 0.3 * (seconds * 9.0).sin()));
    }
    canvas.picture("ui/spot", index, ivec2(area.x + 7, area.centre().y), Style::default());
    canvas.label(&spot.label, area.corner() + ivec2(16, 3), Align::Left, Colour::WHITE);
    let pips = spot.full_life.clamp(1, MOST_PIPS);
    let lit = (u64::from(spot.life) * u64::from(pips)).div_ceil(spot.full_life.max(1).into());
    let colour = Colour::named(if spot.life <= spot.full_life / 2 { "red" } else { SPOT_COLOURS[index] });
    for pip in 0..pips {
        let place = Rect::new(area.x + 57 + pip as i32 * 8, area.y + 3, 7, 7);
        if u64::from(pip) < lit {
            canvas.fill(place, colour);
            canvas.fill(Rect { height: 1, ..place }, Colour::WHITE.with_alpha(0.5));
            canvas.fill(Rect { y: place.y + 5, height: 2, ..place }, Colour::named("ink").with_alpha(0.3));
        } else {
            canvas.fill(place, "gunmetal");
        }
    }
    // While a click would change the route, the change in its length takes the place of the life.
    let change = spot.steps_after.map_or(0, |after| i64::from(after) - i64::from(spot.steps));
    let (figure, colour) = match change {
        0 => (spot.life.to_string(), "white"),
        _ => (format!("{change:+}"), if change > 0 { "lime" } else { "pink" }),
    };
    canvas.label(&figure, ivec2(area.end().x - 1, area.y + 3), Align::Right, colour);
}

fn crew(canvas: &mut Canvas, crew: &CrewHud, area: Rect, seconds: f32) {
    let boss = crew.job.as_ref().map(|job| job.by).or(crew.owner);
    let colour = boss.map_or(Colour::named("silver"), Colour::of_seat);
    let look = if boss == Some(PlayerId::Two) { "altair/crew_two" } else { "altair/crew_one" };
    canvas.fill(area, if crew.job.is_some() { "ink" } else { "gunmetal" });
    let (pose, x) = if crew.job.is_some() { ("build", area.x + 7) } else { ("idle", area.centre().x) };
    // At work a crew has a sign over its head, for which there is no room.
    canvas.clipped(area, |canvas| portrait(canvas, look, pose, ivec2(x, area.y + 7), seconds));
    let words = match &crew.job {
        Some(job) => &job.label,
        None if crew.owner.is_some() => "Free",
        None => "Shared",
    };
    canvas.label(words, ivec2(area.centre().x, area.y + 16), Align::Centre, colour);
    if let Some(job) = &crew.job {
        widgets::meter(canvas, Rect::new(area.x + 20, area.y + 6, area.width - 23, 4), job.progress, colour);
    }
}
