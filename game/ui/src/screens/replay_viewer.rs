//! The controls over a replay that is being watched.

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect};
use tandem_sim::{Party, Ticks};

use super::{MIDDLE, MainMenu, Notices, bottom_row};
use crate::devices::{Devices, Key, Nav};
use crate::model::Request;
use crate::play::Playback;
use crate::widgets::{self, Menu, Slide};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const STEP: Ticks = Ticks(10 * Ticks::PER_SECOND);
/// The controls cover a part of the HUD, so they go away after this long untouched.
const SHOWN_SECONDS: f32 = 2.5;

pub(crate) struct ReplayViewer {
    pub(crate) playback: Playback,
    seconds_untouched: f32,
    pub(crate) is_closed: bool,
}

impl ReplayViewer {
    pub(crate) fn new(playback: Playback) -> Self {
        Self { playback, seconds_untouched: 0.0, is_closed: false }
    }

    pub(crate) fn shows_controls(&self) -> bool {
        self.seconds_untouched < SHOWN_SECONDS || self.playback.is_paused || self.playback.is_at_end()
    }

    /// Plays a frame.
    pub(crate) fn draw(
        &mut self,
        canvas: &mut Canvas,
        devices: &Devices,
        notices: &mut Notices,
        seconds: f32,
    ) {
        let is_touched = devices.strokes().next().is_some() || devices.pointer_moved().is_some();
        self.seconds_untouched = if is_touched { 0.0 } else { self.seconds_untouched + seconds };
        self.playback.advance(seconds).unwrap_or_else(|cause| notices.add(cause));
        self.playback.draw(canvas, devices, seconds);
    }

    pub(crate) fn show(
        &mut self,
        menu: &mut Menu,
        state: &mut MainMenu,
        notices: &mut Notices,
    ) -> Option<Request> {
        let settings = &state.settings;
        let is_shown = self.shows_controls();
        let playback = &mut self.playback;
        if playback.is_at_end() {
            let headline =
                playback.scene().ending.as_ref().map_or("The recording ends here", |ending| &ending.headline);
            widgets::panel(menu.canvas, Rect::new(MIDDLE - 200, 130, 400, 40));
            menu.canvas.heading(headline, ivec2(MIDDLE, 143), "cream");
        }
        if let Some(seat) = playback.scene().paused_by {
            let line = format!("{} paused the game here", playback.replay.names[seat.index()]);
            widgets::caption(menu.canvas, &line, ivec2(MIDDLE, 110), Align::Centre, "amber");
        }
        // Out of sight they are still there, so that the first key acts at once.
        let panel =
            Rect::new(MIDDLE - 250, if is_shown { Canvas::HEIGHT - 62 } else { Canvas::HEIGHT + 9 }, 500, 58);
        widgets::panel(menu.canvas, panel);
        let area = panel.grown(-7);
        let (first, last, now) =
            (playback.replay.ticks.start().0, playback.replay.ticks.end().0, playback.tick());
        let time = format!("{} / {}", now.clock(), Ticks(last).clock());
        let share = now.0.saturating_sub(first) as f32 / last.saturating_sub(first).max(1) as f32;
        let mut tick = menu.slider(Rect { height: 17, ..area }, &time, share).map(|slide| match slide {
            Slide::By(steps) => Ticks(now.0.saturating_add_signed(steps * STEP.0 as i32)),
            Slide::To(share) => Ticks(first + (share * last.saturating_sub(first) as f32) as u32),
        });
        let on_timeline = menu.focused() && menu.devices.asks(Nav::Choose);

        let [pause, speed, view, back] = bottom_row(area);
        let verb = match playback.is_paused {
            _ if playback.is_at_end() => "Again",
            true => "Play",
            false => "Pause",
        };
        if menu.shortcut(pause, verb, &[Key::KeyP, Key::PadStart]) || on_timeline {
            tick = playback.is_at_end().then_some(Ticks(first)).or(tick);
            playback.is_paused = !playback.is_paused && !playback.is_at_end();
        }
        let index = SPEEDS.iter().position(|&speed| speed == playback.speed).unwrap_or(0);
        if let Some(index) = menu.chooser(speed, &format!("Speed {}", playback.speed), index, SPEEDS.len()) {
            playback.speed = SPEEDS[index];
        }
        let (seats, viewer) = (playback.replay.party.seats(), playback.replay.viewer);
        let name = playback.replay.names[viewer.index()].clone();
        let seat = match playback.replay.party {
            Party::Pair => menu.chooser(view, &name, viewer.index(), seats.len()).map(|index| seats[index]),
            Party::Solo => {
                menu.canvas.label("Replay", view.centre() - ivec2(0, 4), Align::Centre, "sage");
                None
            }
        };
        self.is_closed = menu.back_button(back, "Back");
        if seat.is_some() || tick.is_some() {
            let cut = playback.cut_to(seat.unwrap_or(viewer), tick.unwrap_or(now), settings);
            cut.unwrap_or_else(|cause| notices.add(cause));
        }
        None
    }
}
