//! The swarm's side of the HUD: this wave, the countdown, and what comes next.

use glam::ivec2;
use tandem_sim::{
    Button, Ticks,
    altair::hud::{Hud, WavePreview},
    scene::Percent,
};

use super::buttons::{Buttons, Lamp};
use crate::{
    art::Colour,
    canvas::{Canvas, Rect, Style},
    controls::Action,
    hud::Sight,
    widgets::Align,
    world::portrait,
};

const PREVIEW_PITCH: i32 = 39;

pub(super) fn draw(
    canvas: &mut Canvas,
    hud: &Hud,
    area: Rect,
    sight: &Sight,
    buttons: &mut Buttons,
    seconds: f32,
) {
    canvas.plate(area);
    let inside = area.grown(-6);
    let number = if hud.countdown.is_some() { hud.wave + 1 } else { hud.wave };
    let of = hud.waves.map(|waves| format!("/{waves}")).unwrap_or_default();
    canvas.large_text(&format!("Wave {number}{of}"), inside.corner() + ivec2(0, 1), Colour::named("lilac"));
    let corner = Rect::new(inside.end().x - 18, inside.y - 1, 18, 17);
    buttons.add(canvas, corner, Action::Button(Button::Pause), sight.keys, Lamp::Ready);
    for x in [6, 10] {
        canvas.fill(Rect::new(corner.x + x, corner.y + 5, 2, 7), Colour::WHITE);
    }
    progress(canvas, hud, Rect { y: inside.y + 21, height: 16, ..inside });

    let row = Rect { y: inside.y + 42, height: 20, width: inside.width / 2 - 1, ..inside };
    let lamp = if hud.countdown.is_some() { Lamp::Ready } else { Lamp::Off };
    let room = buttons.add(canvas, row, Action::Button(Button::Rush), sight.keys, lamp);
    let bonus = hud.countdown.map(|countdown| format!(" +{}", countdown.rush_bonus)).unwrap_or_default();
    canvas.label(&format!("Rush{bonus}"), room.corner() + ivec2(0, 6), Align::Left, lamp.text());
    fast_forward(canvas, hud, row.moved(ivec2(row.width + 2, 0)), sight, buttons);

    let list = Rect { y: inside.y + 67, height: inside.height - 64, ..inside };
    let shown = if hud.briefing.is_some() { 1 } else { list.height / PREVIEW_PITCH };
    for (row, wave) in (0..shown).zip(&hud.coming) {
        preview(
            canvas,
            wave,
            Rect { y: list.y + row * PREVIEW_PITCH, height: PREVIEW_PITCH - 2, ..list },
            seconds,
        );
    }
    if let Some(briefing) = &hud.briefing {
        let below = Rect { y: list.y + PREVIEW_PITCH + 4, height: list.height - PREVIEW_PITCH, ..list };
        canvas.paragraph(briefing, below, Align::Left, Colour::named("cream"));
    }
}

/// The boss's life, the countdown, or how much of the wave is left.
fn progress(canvas: &mut Canvas, hud: &Hud, area: Rect) {
    let (words, meter) = match (&hud.boss, hud.countdown) {
        (Some((name, life)), _) => (name.to_string(), Some((*life, "red"))),
        (None, Some(countdown)) => {
            let left = Percent((countdown.left.0 * 100 / countdown.length.0.max(1)).min(100) as u8);
            let seconds = countdown.left.0.div_ceil(Ticks::PER_SECOND);
            (format!("Lands in {seconds} s"), Some((left, if seconds <= 5 { "yellow" } else { "violet" })))
        }
        (None, None) => (format!("Aliens left: {}", hud.aliens), None),
    };
    canvas.label(&words, area.corner(), Align::Left, Colour::WHITE);
    if let Some((full, colour)) = meter {
        canvas.meter(Rect::new(area.x + 1, area.y + 11, area.width - 2, 4), full, Colour::named(colour));
    }
}

fn fast_forward(canvas: &mut Canvas, hud: &Hud, area: Rect, sight: &Sight, buttons: &mut Buttons) {
    let asking = hud.players.iter().filter(|player| player.asks_fast_forward).count();
    let we_ask = hud.players.get(sight.scene.viewer.index()).is_some_and(|player| player.asks_fast_forward);
    let lamp = if we_ask { Lamp::On } else { Lamp::Ready };
    let room = buttons.add(canvas, area, Action::Button(Button::FastForward), sight.keys, lamp);
    let (words, colour) = match asking {
        0 => ("Faster".to_owned(), "white"),
        _ if hud.fast_forward => ("Fast".to_owned(), "lime"),
        _ => (format!("{asking} of {} ask", hud.players.len()), "yellow"),
    };
    canvas.label(&words, room.corner() + ivec2(0, 6), Align::Left, Colour::named(colour));
    if asking == 0 || hud.fast_forward {
        let tint = Style::tinted(Colour::named(colour));
        canvas.picture("ui/fast_forward", 0, ivec2(room.end().x - 7, room.centre().y), tint);
    }
}

/// Who comes, then what they go for and what hurts them most.
fn preview(canvas: &mut Canvas, wave: &WavePreview, area: Rect, seconds: f32) {
    canvas.fill(area, Colour::named("night"));
    let frame = Rect { width: 26, ..area };
    canvas.fill(frame, Colour::named("gunmetal"));
    canvas.clipped(frame, |canvas| portrait(canvas, &wave.look, "icon", frame.centre(), seconds));
    let pen = area.corner() + ivec2(30, 3);
    canvas.label(&format!("{} {}", wave.count, wave.label), pen, Align::Left, Colour::WHITE);
    canvas.label(
        &format!("{} health", wave.health),
        pen + ivec2(0, 11),
        Align::Left,
        Colour::named("silver"),
    );
    canvas.label(&wave.hint, pen + ivec2(0, 23), Align::Left, Colour::named("lilac"));
    let icons = [("→", Some(&wave.target)), ("×", wave.weakness.as_ref())];
    for (place, (sign, look)) in (0..).zip(icons) {
        let Some(look) = look else { continue };
        let middle = ivec2(area.end().x - 44 + place * 32, area.y + 12);
        canvas.label(sign, middle - ivec2(15, 4), Align::Centre, Colour::named("steel"));
        canvas.clipped(Rect { height: 24, ..area }, |canvas| portrait(canvas, look, "idle", middle, 0.0));
    }
}
