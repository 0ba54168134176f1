//! The ship's side of the HUD: scrap, weak spots, crews and abilities.

use glam::ivec2;
use tandem_sim::{
    Button, PlayerId,
    altair::hud::{CrewHud, Hud, SpotHud},
    scene::Percent,
};

use super::buttons::{Buttons, Lamp};
use crate::{
    art::Colour,
    canvas::{Canvas, Rect, Style},
    controls::Action,
    hud::Sight,
    widgets::{Align, seat_colour, wrap},
    world::portrait,
};

pub(super) fn draw(canvas: &mut Canvas, hud: &Hud, area: Rect, shown_scrap: u32, seconds: f32) {
    canvas.plate(area);
    let inside = area.grown(-6);
    let name = wrap(&hud.map, inside.width - 42).first().copied().unwrap_or_default();
    canvas.label(name, inside.corner() + ivec2(0, 1), Align::Left, Colour::named("cream"));
    for star in 0..3 {
        let position = ivec2(inside.end().x - 30 + 12 * i32::from(star), inside.y + 4);
        canvas.picture("ui/star", usize::from(star < hud.stars), position, Style::default());
    }

    portrait(canvas, "altair/scrap", "idle", inside.corner() + ivec2(10, 24), 0.0);
    let can_build = hud.scrap >= hud.tower_price;
    let colour = Colour::named(if can_build { "amber" } else { "steel" });
    canvas.large_text(&shown_scrap.to_string(), inside.corner() + ivec2(25, 17), colour);
    let price = format!("A tower costs {}", hud.tower_price);
    canvas.label(&price, ivec2(inside.end().x, inside.y + 21), Align::Right, Colour::named("silver"));

    for (row, spot) in (0..).zip(&hud.spots) {
        weak_spot(canvas, spot, Rect { y: inside.y + 38 + row * 25, height: 24, ..inside }, seconds);
    }
    for (row, crew) in (0..).zip(&hud.crews) {
        self::crew(canvas, crew, Rect { y: inside.y + 117 + row * 13, height: 12, ..inside }, seconds);
    }
}

fn weak_spot(canvas: &mut Canvas, spot: &SpotHud, area: Rect, seconds: f32) {
    let alarm = spot.in_danger && (seconds * 3.0).fract() < 0.5;
    canvas.fill(area, Colour::named(if alarm { "wine" } else { "night" }));
    let hurt = spot.life * 2 <= spot.full_life;
    let icon = ivec2(area.x + 12, area.centre().y);
    canvas.clipped(area, |canvas| {
        portrait(canvas, &spot.look, if hurt { "damaged" } else { "idle" }, icon, seconds)
    });
    canvas.label(&spot.label, area.corner() + ivec2(28, 3), Align::Left, Colour::WHITE);
    let (steps, colour) = match spot.steps_after.filter(|&after| after != spot.steps) {
        Some(after) => {
            (format!("{} → {after} steps", spot.steps), if after > spot.steps { "lime" } else { "pink" })
        }
        None => (format!("{} steps", spot.steps), "silver"),
    };
    canvas.label(&steps, ivec2(area.end().x - 3, area.y + 3), Align::Right, Colour::named(colour));

    let pitch = ((area.width - 46) / spot.full_life.max(1) as i32).max(1);
    for pip in 0..spot.full_life {
        let colour = if pip >= spot.life {
            "gunmetal"
        } else if hurt {
            "red"
        } else {
            "lime"
        };
        canvas.fill(
            Rect::new(area.x + 28 + pip as i32 * pitch, area.y + 15, pitch - 1, 5),
            Colour::named(colour),
        );
    }
    canvas.label(&spot.life.to_string(), ivec2(area.end().x - 3, area.y + 14), Align::Right, Colour::WHITE);
}

fn crew(canvas: &mut Canvas, crew: &CrewHud, area: Rect, seconds: f32) {
    let boss = crew.job.as_ref().map(|job| job.by).or(crew.owner);
    let look = if boss == Some(PlayerId::Two) { "altair/crew_two" } else { "altair/crew_one" };
    let pose = if crew.job.is_some() { "build" } else { "idle" };
    // At work a crew has a sign over its head, for which a row has no room.
    canvas.clipped(area, |canvas| portrait(canvas, look, pose, ivec2(area.x + 12, area.centre().y), seconds));
    let colour = boss.map_or(Colour::named("silver"), seat_colour);
    let words = match &crew.job {
        Some(job) => &job.label,
        None if crew.owner.is_some() => "Crew free",
        None => "Shared crew free",
    };
    canvas.label(words, area.corner() + ivec2(28, 2), Align::Left, colour);
    if let Some(job) = &crew.job {
        canvas.meter(Rect::new(area.x + 88, area.y + 4, area.width - 91, 4), job.progress, colour);
    }
}

/// Each player's, side by side along the bottom of `area`. Only those at this screen show a key.
pub(super) fn draw_abilities(
    canvas: &mut Canvas,
    hud: &Hud,
    area: Rect,
    sights: &[Sight],
    buttons: &mut Buttons,
) {
    let pitch = (area.width - 8) / hud.players.len().max(1) as i32;
    for (seat, player) in PlayerId::BOTH.into_iter().zip(&hud.players) {
        let area = Rect::new(area.x + 5 + seat.index() as i32 * pitch, area.end().y - 29, pitch - 2, 24);
        let lamp = if player.charge == Percent(100) { Lamp::Ready } else { Lamp::Off };
        let action = Action::Button(Button::Ability);
        let room = match sights.iter().position(|sight| sight.scene.viewer == seat) {
            Some(0) => buttons.add(canvas, area, action, sights[0].keys, lamp),
            Some(other) => Buttons::new(None).add(canvas, area, action, sights[other].keys, lamp),
            None => area.grown(-4),
        };
        portrait(canvas, &player.look, "idle", ivec2(room.x + 7, area.centre().y), 0.0);
        canvas.label(&player.ability, ivec2(room.x + 18, area.y + 5), Align::Left, lamp.text());
        canvas.meter(
            Rect::new(room.x + 19, area.y + 16, room.width - 20, 3),
            player.charge,
            seat_colour(seat),
        );
    }
}
