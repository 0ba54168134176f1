//! The top middle of the screen: the traffic light, and a few words on what has just happened.

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect, Style};
use tandem_sim::Ticks;
use tandem_sim::racers::hud::{Hud, Round, Side, Signal};
use tandem_sim::scene::Cue;

use super::{MIDDLE, Viewer};
use crate::widgets;

const ANNOUNCEMENT_SECONDS: f32 = 1.8;
/// The light stays up for this long after it has turned green.
const GREEN_SHOWS_FOR: Ticks = Ticks(50);

#[derive(Default)]
pub(super) struct Banners {
    /// The tick of the cue that it tells of, its words and their colour.
    announcement: Option<(Ticks, String, &'static str)>,
    seconds_shown: f32,
}

impl Banners {
    pub(super) fn draw(&mut self, canvas: &mut Canvas, viewers: &[Viewer], seconds: f32) {
        let Some(&Viewer { scene, hud, .. }) = viewers.first() else { return };
        self.seconds_shown += seconds;
        let latest = scene.cues.iter().rev().find_map(|cue| announcement_of(cue, hud));
        let shown = self.announcement.as_ref().map(|&(tick, ..)| tick);
        if let Some(new) = latest.filter(|&(tick, ..)| Some(tick) != shown) {
            (self.announcement, self.seconds_shown) = (Some(new), 0.0);
        }
        if hud.is_over {
            headline(canvas, &format!("Wrecked at {}", hud.escape.clock()), 70, "red");
            if hud.round == Some(Round::First) {
                widgets::caption(canvas, "Now swap cars", ivec2(MIDDLE, 98), Align::Centre, "cream");
            }
        } else if hud.escape < GREEN_SHOWS_FOR {
            traffic_light(canvas, hud.signal);
            if scene.lesson.is_none() {
                widgets::caption(canvas, orders(viewers), ivec2(MIDDLE, 46), Align::Centre, "cream");
            }
        } else if let Some((_, text, colour)) =
            self.announcement.as_ref().filter(|_| self.seconds_shown < ANNOUNCEMENT_SECONDS)
        {
            let hidden =
                (1.0 - self.seconds_shown.min(ANNOUNCEMENT_SECONDS - self.seconds_shown) * 8.0).max(0.0);
            headline(canvas, text, 9 - (hidden * 30.0) as i32, colour);
        } else if let Some(text) = status_line(hud) {
            widgets::caption(canvas, &text, ivec2(MIDDLE, 4), Align::Centre, "cream");
        }
    }
}

fn announcement_of(cue: &Cue, hud: &Hud) -> Option<(Ticks, String, &'static str)> {
    let (text, colour) = match &*cue.kind {
        "racers_lap" => (format!("Lap! Score ×{}", hud.laps.saturating_add(1)), "cyan"),
        "racers_computers" => ("Computers".into(), "cream"),
        "racers_turbo" => ("Turbo".into(), "amber"),
        "racers_stealth" => ("Stealth".into(), "lilac"),
        "racers_immunity" => ("Immunity".into(), "ice"),
        "racers_health" => ("Repaired".into(), "lime"),
        "racers_alarm" => ("Alarm!".into(), "pink"),
        "racers_wreck" if hud.new_cop_in.is_some() => ("Cop wrecked".into(), "amber"),
        _ => return None,
    };
    Some((cue.tick, text, colour))
}

fn status_line(hud: &Hud) -> Option<String> {
    let relief = hud.new_cop_in.map(|left| format!("Another cop in {}", left.0.div_ceil(Ticks::PER_SECOND)));
    relief.or(hud.next_checkpoint.is_none().then(|| "The buggy has vanished".to_owned()))
}

fn orders(viewers: &[Viewer]) -> &'static str {
    match viewers {
        [only] if only.hud.side == Side::Buggy => "Lap the flags, and keep away from the cop",
        [_] => "You are the cop. Wreck the buggy",
        _ if viewers[0].hud.side == Side::Buggy => "Player one runs, and player two chases",
        _ => "Player two runs, and player one chases",
    }
}

fn headline(canvas: &mut Canvas, text: &str, top: i32, colour: &str) {
    let width = Canvas::large_text_width(text) + 20;
    widgets::plate(canvas, Rect::new(MIDDLE - width / 2, top - 5, width, 26));
    canvas.heading(text, ivec2(MIDDLE, top), colour);
}

fn traffic_light(canvas: &mut Canvas, signal: Signal) {
    let case = Rect::new(MIDDLE - 44, 8, 88, 32);
    canvas.fill(Rect::new(MIDDLE - 2, 0, 4, case.y), "gunmetal");
    canvas.boxed(case.grown(1), "ink", "ink");
    canvas.boxed(case, "gunmetal", "steel");
    let lenses =
        [(Signal::Red, "red", "wine"), (Signal::Amber, "amber", "umber"), (Signal::Green, "lime", "deep")];
    for (place, (shows, lit, dark)) in (-1..).zip(lenses) {
        let style = Style::tinted(if shows == signal { lit } else { dark });
        canvas.picture("racers/lens", 0, case.centre() + ivec2(27 * place, 0), style);
    }
}
