//! The controls over a replay that is being watched.

use glam::ivec2;
use tandem_sim::{Party, Ticks};

use super::{MIDDLE, bottom_row};
use crate::{
    Settings,
    art::Colour,
    canvas::{Canvas, Rect},
    devices::{Devices, Nav},
    play::Playback,
    widgets::{Align, Menu, Slide},
};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const STEP: Ticks = Ticks(10 * Ticks::PER_SECOND);
/// The controls cover a part of the HUD, so they go away after this long untouched.
const SHOWN_SECONDS: f32 = 2.5;

pub(crate) struct Viewer {
    pub(crate) playback: Playback,
    seconds_untouched: f32,
    pub(crate) is_closed: bool,
}

impl Viewer {
    pub(crate) fn new(playback: Playback) -> Self {
        Self { playback, seconds_untouched: 0.0, is_closed: false }
    }

    pub(crate) fn shows_controls(&self) -> bool {
        self.seconds_untouched < SHOWN_SECONDS || self.playback.is_paused || self.playback.is_at_end()
    }

    /// Plays a frame. An error is a line for the player.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        devices: &Devices,
        seconds: f32,
    ) -> Result<(), String> {
        let is_touched = devices.strokes().next().is_some() || devices.pointer_moved().is_some();
        self.seconds_untouched = if is_touched { 0.0 } else { self.seconds_untouched + seconds };
        let advanced = self.playback.advance(seconds);
        self.playback.draw(canvas, devices, seconds);
        advanced
    }

    pub(crate) fn show(&mut self, menu: &mut Menu, settings: &Settings) -> Result<(), String> {
        let is_shown = self.shows_controls();
        let playback = &mut self.playback;
        if playback.is_at_end() {
            let headline =
                playback.scene().ending.as_ref().map_or("The recording ends here", |ending| &ending.headline);
            menu.canvas.panel(Rect::new(MIDDLE - 200, 130, 400, 40));
            menu.canvas.heading(headline, ivec2(MIDDLE, 143), Colour::named("cream"));
        }
        if let Some(seat) = playback.scene().paused_by {
            let line = format!("{} paused the game here", playback.film.names[seat.index()]);
            menu.canvas.caption(&line, ivec2(MIDDLE, 110), Align::Centre, Colour::named("amber"));
        }
        // Out of sight they are still there, so that the first key acts at once.
        let panel =
            Rect::new(MIDDLE - 250, if is_shown { Canvas::HEIGHT - 62 } else { Canvas::HEIGHT + 9 }, 500, 58);
        menu.canvas.panel(panel);
        let area = panel.grown(-7);
        let (first, last, now) =
            (playback.film.ticks.start().0, playback.film.ticks.end().0, playback.tick());
        let time = format!("{} / {}", now.clock(), Ticks(last).clock());
        let share = now.0.saturating_sub(first) as f32 / last.saturating_sub(first).max(1) as f32;
        let mut tick = menu.slider(Rect { height: 17, ..area }, &time, share).map(|slide| match slide {
            Slide::By(steps) => Ticks(now.0.saturating_add_signed(steps * STEP.0 as i32)),
            Slide::To(share) => Ticks(first + (share * last.saturating_sub(first) as f32) as u32),
        });
        let on_timeline = menu.focused() && menu.devices.asks(Nav::Choose);

        let [pause, speed, view, back] = bottom_row(area);
        let deed = if playback.is_at_end() {
            "Again"
        } else if playback.is_paused {
            "Play"
        } else {
            "Pause"
        };
        if menu.shortcut(pause, deed, ["KeyP", "PadStart"]) || on_timeline {
            tick = playback.is_at_end().then_some(Ticks(first)).or(tick);
            playback.is_paused = !playback.is_paused && !playback.is_at_end();
        }
        let index = SPEEDS.iter().position(|&speed| speed == playback.speed).unwrap_or(0);
        if let Some(index) = menu.chooser(speed, &format!("Speed {}", playback.speed), index, SPEEDS.len()) {
            playback.speed = SPEEDS[index];
        }
        let (seats, viewer) = (playback.film.party.seats(), playback.film.viewer);
        let name = playback.film.names[viewer.index()].clone();
        let seat = match playback.film.party {
            Party::Pair => menu.chooser(view, &name, viewer.index(), seats.len()).map(|index| seats[index]),
            Party::Solo => {
                menu.canvas.label(
                    "Replay",
                    view.centre() - ivec2(0, 4),
                    Align::Centre,
                    Colour::named("sage"),
                );
                None
            }
        };
        self.is_closed = menu.way_out(back, "Back");
        match (seat, tick) {
            (None, None) => Ok(()),
            _ => playback.cut_to(seat.unwrap_or(viewer), tick.unwrap_or(now), settings),
        }
    }
}
