//! `window.tandemInspect()`: what a script cannot read off a canvas, and how long the frames take.

use std::collections::VecDeque;
use std::time::Duration;

use serde_json::{Value, json};
use tandem_app::App;
use tandem_match::Phase;
use tandem_ui::Rect;
use wasm_bindgen::prelude::*;
use web_sys::js_sys::{JSON, Reflect};

use super::dom::{now, window};
use super::{Handle, Shell};

/// As many as the window's stopwatch takes its figures from.
const FRAMES_KEPT: usize = 600;

#[derive(Default)]
pub(super) struct Inspector {
    pub(super) last_frame_ended: Duration,
    /// The main thread's time for each of the last frames.
    frames: VecDeque<Duration>,
    /// When the lobby was first drawn with both players in it.
    lobby_at: Option<Duration>,
}

impl Inspector {
    pub(super) fn count_frame(&mut self, began: Duration) {
        self.last_frame_ended = now();
        self.frames.truncate(FRAMES_KEPT - 1);
        self.frames.push_front(self.last_frame_ended - began);
    }

    /// Adds the time since the last frame ended to that frame's.
    pub(super) fn count_painting(&mut self, app: &App) {
        let began = std::mem::replace(&mut self.last_frame_ended, now());
        self.frames.iter_mut().take(1).for_each(|frame| *frame += self.last_frame_ended - began);
        if app.current_match().is_some_and(|game| game.status().phase == Phase::Lobby) {
            self.lobby_at.get_or_insert(self.last_frame_ended);
        }
    }
}

pub(super) fn expose(shell: &Handle) {
    let shell = shell.clone();
    let inspect = Closure::<dyn Fn() -> _>::new(move || JSON::parse(&report(&shell.0.borrow()).to_string()));
    Reflect::set(&window(), &"tandemInspect".into(), &inspect.into_js_value()).ok();
}

fn report(Shell { app, inspector, speakers, .. }: &Shell) -> Value {
    let milliseconds = |time: &Duration| time.as_secs_f64() * 1000.0;
    // A line with a shadow is written twice.
    let log = app.ui().canvas().text_log();
    let is_shadow = |one: &(String, Rect), next: &(String, Rect)| {
        one.0 == next.0 && one.1.grown(2).contains(next.1.corner())
    };
    let lines = log.chunk_by(is_shadow).filter_map(<[_]>::last);
    let game = app.current_match();
    json!({
        "text": Vec::from_iter(lines.map(|(line, area)| json!([line, area.centre().x, area.centre().y]))),
        "phase": game.map(|game| game.status().phase.to_string()),
        "tick": game.and_then(|game| game.confirmed()).or(app.current_watch().and_then(|it| it.game())).map(|it| it.tick()),
        "lobby_ms": inspector.lobby_at.as_ref().map(milliseconds),
        "frame_ms": Vec::from_iter(inspector.frames.iter().map(milliseconds)),
        "loudest_sample": speakers.loudest,
    })
}
