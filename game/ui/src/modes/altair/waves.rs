//! What the HUD tells of the swarm: this wave, the countdown, what comes next, and the banner as it lands.

use glam::{IVec2, ivec2};
use tandem_render::{Align, Canvas, Colour, Rect, Style, portrait};
use tandem_sim::altair::hud::{Hud, WavePreview};
use tandem_sim::scene::Percent;
use tandem_sim::{Button, Ticks};

use super::buttons::{ButtonState, Buttons};
use super::ship::SPOT_COLOURS;
use super::{CORNER_WIDTH, Viewer, console};
use crate::config::Action;
use crate::widgets;

const CONTROLS_HEIGHT: i32 = 64;
const PREVIEW_HEIGHT: i32 = 44;
const LATER_HEIGHT: i32 = 18;
const BANNER_SECONDS: f32 = 1.8;
const BANNER: Rect = Rect::new(Canvas::WIDTH / 2 - 80, 236, 160, 34);

pub(super) fn draw(canvas: &mut Canvas, viewer: &Viewer, corner: IVec2, buttons: &mut Buttons, seconds: f32) {
    let hud = viewer.hud;
    let previews: i32 = [PREVIEW_HEIGHT, LATER_HEIGHT].into_iter().take(hud.coming.len()).sum();
    let area = Rect::at(corner, ivec2(CORNER_WIDTH, CONTROLS_HEIGHT + previews + 6));
    console(canvas, area, Colour::named("lilac"));
    let inside = area.grown(-5);
    let number = match &hud.on_deck {
        Some((number, _)) => *number,
        None => hud.wave.saturating_add((hud.countdown.is_some() && hud.aliens == 0).into()),
    };
    let of = hud.waves.map(|waves| format!("/{waves}")).unwrap_or_default();
    canvas.large_text(&format!("Wave {number}{of}"), inside.corner() + ivec2(0, 1), "lilac");
    progress(canvas, hud, Rect { y: inside.y + 20, height: 16, ..inside });

    let row = Rect { y: inside.y + 40, height: 19, width: inside.width / 2 - 1, ..inside };
    let state = if hud.countdown.is_some() { ButtonState::Ready } else { ButtonState::Off };
    let room = buttons.add(canvas, row, Action::Button(Button::Rush), state);
    let bonus = hud.countdown.map(|countdown| format!(" +{}", countdown.rush_bonus)).unwrap_or_default();
    canvas.label(&format!("Rush{bonus}"), room.corner() + ivec2(0, 6), Align::Left, state.text());
    fast_forward(canvas, hud, row.moved(ivec2(row.width + 2, 0)), viewer, buttons);

    let below = Rect { y: inside.y + CONTROLS_HEIGHT - 1, height: PREVIEW_HEIGHT - 3, ..inside };
    if let Some((next, later)) = hud.coming.split_first() {
        preview(canvas, hud, next, below, seconds);
        then(canvas, hud, later, Rect { y: below.y + PREVIEW_HEIGHT, height: LATER_HEIGHT - 3, ..below });
    }
}

/// What is left of the wave on the deck, and the wait for the next. The meter is the boss's life, or else that wait.
fn progress(canvas: &mut Canvas, hud: &Hud, area: Rect) {
    let aboard = match (&hud.boss, &hud.on_deck) {
        (Some((name, _)), _) => Some(name.to_string()),
        (None, Some((_, name))) => Some(format!("{name}: {} left", hud.aliens)),
        (None, None) => (hud.aliens > 0).then(|| format!("{} left", hud.aliens)),
    };
    let mut meter = hud.boss.as_ref().map(|&(_, life)| (life, "red"));
    if let Some(countdown) = hud.countdown {
        let left = (countdown.left.0.saturating_mul(100) / countdown.length.0.max(1)).min(100) as u8;
        let seconds = countdown.left.0.div_ceil(Ticks::PER_SECOND);
        meter = meter.or(Some((Percent(left), if seconds <= 5 { "yellow" } else { "violet" })));
        if aboard.is_some() {
            canvas.label(
                &format!("Next in {seconds} s"),
                ivec2(area.end().x, area.y),
                Align::Right,
                "silver",
            );
        } else {
            canvas.label(&format!("Lands in {seconds} s"), area.corner(), Align::Left, Colour::WHITE);
        }
    }
    canvas.label(&aboard.unwrap_or_default(), area.corner(), Align::Left, Colour::WHITE);
    let track = Rect::new(area.x + 1, area.y + 11, area.width - 2, 4);
    if let Some((full, colour)) = meter {
        widgets::meter(canvas, track, full, colour);
    } else {
        for alien in 0..hud.aliens.min(track.width as u32 / 4) {
            canvas.fill(Rect { x: track.x + 4 * alien as i32, width: 3, ..track }, "lilac");
        }
    }
}

fn fast_forward(canvas: &mut Canvas, hud: &Hud, area: Rect, viewer: &Viewer, buttons: &mut Buttons) {
    let asking = hud.players.iter().filter(|player| player.asks_fast_forward).count();
    let we_ask = hud.players.get(viewer.scene.viewer.index()).is_some_and(|player| player.asks_fast_forward);
    let state = if we_ask { ButtonState::On } else { ButtonState::Ready };
    let room = buttons.add(canvas, area, Action::Button(Button::FastForward), state);
    let (words, colour) = match asking {
        0 => ("Faster".to_owned(), "white"),
        _ if hud.fast_forward => ("Fast".to_owned(), "lime"),
        _ => (format!("{asking} of {} ask", hud.players.len()), "yellow"),
    };
    canvas.label(&words, room.corner() + ivec2(0, 6), Align::Left, colour);
    if asking == 0 || hud.fast_forward {
        let tint = Style::tinted(colour);
        canvas.picture("ui/fast_forward", 0, ivec2(room.end().x - 7, room.centre().y), tint);
    }
}

/// Which of the three weak spots a wave goes for.
fn target_of(hud: &Hud, wave: &WavePreview) -> Option<usize> {
    hud.spots.iter().take(SPOT_COLOURS.len()).position(|spot| spot.look == wave.target)
}

/// Who comes next, what they go for and what hurts them most.
fn preview(canvas: &mut Canvas, hud: &Hud, wave: &WavePreview, area: Rect, seconds: f32) {
    let frame = Rect { width: 26, ..area };
    canvas.fill(area, "ink");
    canvas.fill(frame, "gunmetal");
    canvas.label("Next", ivec2(frame.centre().x, frame.y + 3), Align::Centre, "silver");
    canvas
        .clipped(frame, |canvas| portrait(canvas, &wave.look, "icon", frame.centre() + ivec2(0, 5), seconds));
    let (pen, right) = (area.corner() + ivec2(30, 3), area.end().x - 2);
    canvas.label(&format!("{} {}", wave.count, wave.label), pen, Align::Left, Colour::WHITE);
    canvas.label(&format!("{} life", wave.health), pen.with_x(right), Align::Right, "steel");
    canvas.label(&wave.hint, pen + ivec2(0, 12), Align::Left, "lilac");
    let pen = pen + ivec2(0, 26);
    if let Some(index) = target_of(hud, wave) {
        canvas.picture("ui/spot", index, pen + ivec2(5, 3), Style::default());
        let colour = Colour::named(SPOT_COLOURS[index]);
        canvas.label(&hud.spots[index].label, pen + ivec2(14, 0), Align::Left, colour);
    }
    if let Some(tower) = &wave.weak_to {
        canvas.label(&format!("Weak to {}", tower.to_lowercase()), pen.with_x(right), Align::Right, "cream");
    } else if let Some(tower) = &wave.weakness {
        canvas.label("Weak to", pen.with_x(right - 19), Align::Right, "silver");
        portrait(canvas, tower, "idle", ivec2(right - 8, pen.y + 2), 0.0);
    }
}

/// The waves after the next, as many as fit.
fn then(canvas: &mut Canvas, hud: &Hud, waves: &[WavePreview], area: Rect) {
    let mut pen = area.corner() + ivec2(1, 4);
    for (number, wave) in waves.iter().enumerate() {
        if number == 0 {
            canvas.label("Then", pen, Align::Left, "steel");
            pen.x += 29;
        }
        let width = Canvas::text_width(&wave.label) + 14;
        let Some(index) = target_of(hud, wave).filter(|_| pen.x + width <= area.end().x) else { return };
        canvas.picture("ui/spot", index, pen + ivec2(5, 3), Style::default());
        canvas.label(&wave.label, pen + ivec2(14, 0), Align::Left, "silver");
        pen.x += width + 5;
    }
}

/// The words that sweep across the hull as a wave lands.
#[derive(Default)]
pub(super) struct Banner {
    /// The wave that is due, with its aliens. The HUD no longer names them once it has landed.
    due: Option<(u32, String)>,
    /// A heading, a line under it, and their age.
    shown: Option<(String, String, f32)>,
}

impl Banner {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, hud: &Hud, seconds: f32) {
        if let Some((number, aliens)) = self.due.take_if(|(number, _)| *number == hud.wave) {
            let heading =
                if hud.waves == Some(number) { "Last wave".into() } else { format!("Wave {number}") };
            self.shown = Some((heading, aliens, 0.0));
        }
        self.due = hud.coming.first().map(|wave| (wave.number, format!("{} × {}", wave.count, wave.label)));
        self.shown.take_if(|(.., age)| *age >= BANNER_SECONDS);
        let Some((heading, aliens, age)) = &mut self.shown else { return };
        *age += seconds;
        let (entering, leaving) =
            ((1.0 - *age * 5.0).max(0.0), (1.0 - (BANNER_SECONDS - *age) * 4.0).max(0.0));
        let band = BANNER.moved(ivec2(((leaving.powi(2) - entering.powi(2)) * 70.0) as i32, 0));
        canvas.faded(1.0 - entering.max(leaving), |canvas| {
            canvas.boxed(band, Colour::named("plum").with_alpha(0.85), "violet");
            canvas.heading(heading, ivec2(band.centre().x, band.y + 4), Colour::WHITE);
            canvas.label(aliens, ivec2(band.centre().x, band.y + 23), Align::Centre, "lilac");
        });
    }
}
