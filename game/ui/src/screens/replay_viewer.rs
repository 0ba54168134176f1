//! The controls over a replay that is being watched.

mod clip;
mod takeover;

use glam::ivec2;
use tandem_render::{Align, Canvas, Rect};
use tandem_sim::{Party, Ticks};

use self::clip::Clip;
use self::takeover::Takeover;
use super::{BUTTON_HEIGHT, MIDDLE, MainMenu, Notices};
use crate::config::Settings;
use crate::devices::{Devices, Key, Nav};
use crate::model::Request;
use crate::play::Playback;
use crate::widgets::{self, Menu, Slide};

const SPEEDS: [f32; 6] = [0.25, 0.5, 1.0, 2.0, 4.0, 8.0];
const STEP: Ticks = Ticks(10 * Ticks::PER_SECOND);
/// The controls cover a part of the HUD, so they go away after this long untouched.
const SHOWN_SECONDS: f32 = 2.5;
const PANEL_WIDTH: i32 = 624;
const SLIDER_HEIGHT: i32 = 17;

pub(crate) struct ReplayViewer {
    pub(crate) playback: Playback,
    /// What has taken the place of the controls.
    task: Option<Task>,
    /// Whether the panel has other controls than it had in the last frame.
    is_new_panel: bool,
    seconds_untouched: f32,
    pub(crate) is_closed: bool,
}

enum Task {
    Takeover(Takeover),
    Clip(Clip),
}

/// What has come of a frame of a task.
enum Turn {
    Stay,
    /// It goes on with other controls.
    Change,
    Ask(Request),
    /// The viewer closes.
    Leave(Request),
    Back,
}

impl ReplayViewer {
    pub(crate) fn new(playback: Playback) -> Self {
        Self { playback, task: None, is_new_panel: true, seconds_untouched: 0.0, is_closed: false }
    }

    pub(crate) fn shows_controls(&self) -> bool {
        let playback = &self.playback;
        let stands_still = playback.is_paused || playback.is_at_end() || playback.seek_reached().is_some();
        self.seconds_untouched < SHOWN_SECONDS || stands_still
    }

    pub(crate) fn saved_gif(&mut self, path: Result<String, String>) {
        if let Some(Task::Clip(clip)) = &mut self.task {
            clip.saved(path);
        }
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
        self.playback.draw(canvas, devices.pointer(), seconds);
    }

    pub(crate) fn show(
        &mut self,
        menu: &mut Menu,
        state: &mut MainMenu,
        notices: &mut Notices,
    ) -> Option<Request> {
        self.playback.seek_on(&state.settings).unwrap_or_else(|cause| notices.add(cause));
        self.draw_captions(menu.canvas);
        menu.focus_next_if(std::mem::take(&mut self.is_new_panel));
        let turn = match &mut self.task {
            None => self.show_controls(menu, &state.settings),
            Some(Task::Takeover(takeover)) => Ok(takeover.show(menu, &mut self.playback, state)),
            Some(Task::Clip(clip)) => clip.show(menu, &mut self.playback, state),
        };
        match turn.map_err(|cause| notices.add(cause)).unwrap_or(Turn::Back) {
            Turn::Stay => {}
            Turn::Change => self.is_new_panel = true,
            Turn::Ask(request) => return Some(request),
            Turn::Leave(request) => {
                self.is_closed = true;
                return Some(request);
            }
            Turn::Back => (self.task, self.is_new_panel) = (None, true),
        }
        None
    }

    fn draw_captions(&self, canvas: &mut Canvas) {
        let playback = &self.playback;
        if playback.is_at_end() {
            let headline =
                playback.scene().ending.as_ref().map_or("The recording ends here", |ending| &ending.headline);
            widgets::panel(canvas, Rect::new(MIDDLE - 200, 130, 400, 40));
            canvas.heading(headline, ivec2(MIDDLE, 143), "cream");
        }
        let line = match (playback.seek_reached(), playback.scene().paused_by) {
            (Some(reached), _) => playing_up_to(playback.tick(), reached),
            (None, Some(seat)) => format!("{} paused the game here", playback.replay.names[seat.index()]),
            (None, None) => return,
        };
        widgets::caption(canvas, &line, ivec2(MIDDLE, 110), Align::Centre, "amber");
    }

    fn show_controls(&mut self, menu: &mut Menu, settings: &Settings) -> Result<Turn, String> {
        // Out of sight they are still there, so that the first key acts at once.
        let area = panel(menu.canvas, 58, if self.shows_controls() { 0 } else { 71 });
        let playback = &mut self.playback;
        let (first, last, now) =
            (playback.replay.ticks.start().0, playback.replay.ticks.end().0, playback.tick());
        let time = format!("{} / {}", now.clock(), Ticks(last).clock());
        let mut tick = time_slider(menu, area, &time, [Ticks(first), now, Ticks(last)], STEP);
        let on_timeline = menu.focused() && menu.devices.asks(Nav::Choose);

        let mut x = area.x;
        let [pause, speed, view, play_on, gif, back] = [76, 92, 110, 120, 96, 76].map(|width| {
            x += width + 8;
            Rect::new(x - width - 8, area.end().y - BUTTON_HEIGHT, width, BUTTON_HEIGHT)
        });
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
        let (seats, viewer) = (playback.replay.party.seats(), playback.seat());
        let name = playback.replay.names[viewer.index()].clone();
        let seat = match playback.replay.party {
            Party::Pair => menu.chooser(view, &name, viewer.index(), seats.len()).map(|index| seats[index]),
            Party::Solo => {
                menu.canvas.label("Replay", view.centre() - ivec2(0, 4), Align::Centre, "sage");
                None
            }
        };
        if menu.shortcut(play_on, "Play from here", &[Key::KeyH, Key::PadNorth]) {
            self.task = Some(Task::Takeover(Takeover::default()));
        }
        if menu.shortcut(gif, "Save a GIF", &[Key::KeyG, Key::PadWest]) {
            self.task = Some(Task::Clip(Clip::up_to(now, &playback.replay.ticks)));
        }
        playback.is_paused |= self.task.is_some();
        self.is_closed = menu.back_button(back, "Back");
        if seat.is_some() || tick.is_some() {
            playback.cut_to(seat.unwrap_or(viewer), tick.unwrap_or(now), settings)?;
        }
        Ok(if self.task.is_some() { Turn::Change } else { Turn::Stay })
    }
}

/// Draws a panel along the bottom of the screen, or so much lower, and returns the space in it.
fn panel(canvas: &mut Canvas, height: i32, lowered: i32) -> Rect {
    let area =
        Rect::new(MIDDLE - PANEL_WIDTH / 2, Canvas::HEIGHT - height - 4 + lowered, PANEL_WIDTH, height);
    widgets::panel(canvas, area);
    area.grown(-7)
}

/// A slider along the top of `area`. Returns the tick that it has been moved to, which may be past either end.
fn time_slider(
    menu: &mut Menu,
    area: Rect,
    text: &str,
    [first, now, last]: [Ticks; 3],
    step: Ticks,
) -> Option<Ticks> {
    let length = last.since(first).0.max(1) as f32;
    let slide = menu.slider(Rect { height: SLIDER_HEIGHT, ..area }, text, now.since(first).0 as f32 / length);
    slide.map(|slide| match slide {
        Slide::By(steps) => Ticks(now.0.saturating_add_signed(steps * step.0 as i32)),
        Slide::To(share) => first + Ticks((share * length) as u32),
    })
}

fn playing_up_to(goal: Ticks, reached: Ticks) -> String {
    format!("Playing the game up to {}: at {}", goal.clock(), reached.clock())
}
