//! A replay as it is watched: where it has got to, how fast it runs, and through whose eyes.

mod filming;
mod gif_writer;
mod palette;

use std::slice;

use glam::Vec2;
use tandem_render::{Canvas, Smoothing};
use tandem_sim::scene::Scene;
use tandem_sim::{PlayerId, Ticks};
use tandem_sound::Soundscape;

use self::filming::Filming;
use super::presenter::Presenter;
use crate::config::Settings;
use crate::controls::Controls;
use crate::devices::Devices;
use crate::hud::Frame;
use crate::model::ReplayView;

/// Stored scenes further apart than this have a time between them in which the recorder was away.
const LONGEST_STEP: Ticks = Ticks(12);

const BEFORE_A_GAP: Ticks = Ticks(5 * Ticks::PER_SECOND);
/// Nobody wants to sit through the players' own pauses.
const SPEED_OF_PAUSES: f32 = 30.0;

pub(crate) struct Playback {
    pub(crate) replay: ReplayView,
    /// In ticks.
    position: f64,
    pub(crate) speed: f32,
    pub(crate) is_paused: bool,
    /// A cut that is waiting for its scene.
    seek: Option<Seek>,
    filming: Option<Filming>,
    /// The stored scenes on either side of the position.
    around: [(Ticks, Scene); 2],
    presenter: Presenter,
    /// Only to name the keys in the HUD's prompts.
    controls: Controls,
}

#[derive(Clone, Copy)]
struct Seek {
    seat: PlayerId,
    tick: Ticks,
    reached: Ticks,
}

impl Playback {
    pub(crate) fn new(
        mut replay: ReplayView,
        settings: &Settings,
        devices: &Devices,
    ) -> Result<Self, String> {
        let first = *replay.ticks.start();
        let scene = replay.scenes.scene(replay.viewer, first)?;
        Ok(Self {
            position: first.0.into(),
            speed: 1.0,
            is_paused: false,
            seek: None,
            filming: None,
            around: [(first, scene.clone()), (first, scene.clone())],
            presenter: Presenter::new(vec![scene], settings),
            controls: Controls::new(replay.mode, None, settings, devices),
            replay,
        })
    }

    pub(crate) fn configure(&mut self, settings: &Settings, devices: &Devices) {
        self.controls.configure(settings, devices);
    }

    /// Where it is, or is on its way to.
    pub(crate) fn tick(&self) -> Ticks {
        self.seek.map_or(Ticks(self.position as u32), |seek| seek.tick)
    }

    /// Through whose eyes it is seen, or is about to be.
    pub(crate) fn seat(&self) -> PlayerId {
        self.seek.map_or(self.replay.viewer, |seek| seek.seat)
    }

    /// How far a cut has got that takes more than a frame.
    pub(crate) fn seek_reached(&self) -> Option<Ticks> {
        self.seek.map(|seek| seek.reached)
    }

    pub(crate) fn is_at_end(&self) -> bool {
        self.seek.is_none() && self.tick() >= *self.replay.ticks.end()
    }

    pub(crate) fn scene(&self) -> &Scene {
        &self.presenter.scenes[0]
    }

    /// Cuts to another moment or another player, as soon as there is a scene of it.
    pub(crate) fn cut_to(&mut self, seat: PlayerId, tick: Ticks, settings: &Settings) -> Result<(), String> {
        let mut tick = tick.min(*self.replay.ticks.end()).max(*self.replay.ticks.start());
        let (stored, _) = self.replay.scenes.ticks_around(tick);
        // Playing on from inside a gap would jump forwards again at once.
        if tick < self.tick() && tick.since(stored) > LONGEST_STEP {
            tick = stored.since(BEFORE_A_GAP).max(*self.replay.ticks.start());
        }
        self.seek = Some(Seek { seat, tick, reached: Ticks::ZERO });
        self.seek_on(settings)
    }

    /// Does a frame's share of a cut, if one is waiting.
    pub(crate) fn seek_on(&mut self, settings: &Settings) -> Result<(), String> {
        let Some(Seek { seat, tick, .. }) = self.seek.take() else { return Ok(()) };
        let (stored, _) = self.replay.scenes.ticks_around(tick);
        if let Some(reached) = self.replay.scenes.approach(stored)? {
            self.seek = Some(Seek { seat, tick, reached });
            return Ok(());
        }
        let scene = self.replay.scenes.scene(seat, stored)?;
        (self.replay.viewer, self.position) = (seat, tick.0.into());
        self.around = [(stored, scene.clone()), (stored, scene.clone())];
        // What was on the floor and in the air belongs to the old moment.
        self.presenter = Presenter::new(vec![scene], settings);
        Ok(())
    }

    /// Moves on by a frame. If the file fails, it pauses there.
    pub(crate) fn advance(&mut self, seconds: f32) -> Result<(), String> {
        if self.seek.is_some() {
            return Ok(());
        }
        let ticks = f64::from(self.replay_seconds(seconds)) * f64::from(Ticks::PER_SECOND);
        self.position = (self.position + ticks).min(self.replay.ticks.end().0.into());
        let (mut earlier, mut later) = self.ticks_around();
        if let Some(next) = later.filter(|later| later.since(earlier) > LONGEST_STEP && !self.is_paused) {
            self.position = next.0.into();
            (earlier, later) = self.ticks_around();
        }
        for (slot, tick) in [earlier, later.unwrap_or(earlier)].into_iter().enumerate() {
            if self.around[slot].0 != tick {
                self.around[slot] = match &self.around[1] {
                    next if next.0 == tick => next.clone(),
                    _ => (tick, self.read(tick)?),
                };
            }
        }
        Ok(())
    }

    fn ticks_around(&self) -> (Ticks, Option<Ticks>) {
        let (earlier, later) = self.replay.scenes.ticks_around(self.tick());
        (earlier, later.filter(|later| self.replay.ticks.contains(later)))
    }

    fn read(&mut self, tick: Ticks) -> Result<Scene, String> {
        let scene = self.replay.scenes.scene(self.replay.viewer, tick);
        scene.inspect_err(|_| {
            (self.is_paused, self.replay.ticks) = (true, *self.replay.ticks.start()..=self.around[0].0)
        })
    }

    fn replay_seconds(&self, seconds: f32) -> f32 {
        let speed = if self.scene().stands_still() { SPEED_OF_PAUSES } else { self.speed };
        if self.is_paused || self.seek.is_some() { 0.0 } else { seconds * speed }
    }

    pub(crate) fn draw(&mut self, canvas: &mut Canvas, pointer: Option<Vec2>, seconds: f32) {
        let [(from, earlier), (to, later)] = &self.around;
        let (passed, step) = ((self.position - f64::from(from.0)) as f32, to.since(*from).0.max(1) as f32);
        let share = (passed / step).clamp(0.0, 1.0);
        // The earlier scene is the one that has happened, so it is that which is moved towards the later.
        self.presenter.scenes = vec![Smoothing::default().between(later, earlier, 1.0 - share)];
        self.presenter.draw_world(canvas, None, share * step, self.replay_seconds(seconds));
        let names = self.replay.names.each_ref().map(String::as_str);
        // The HUD's own animations have to keep the GIF's time.
        let seconds = if self.filming.is_some() { 0.0 } else { seconds };
        let frame = Frame { names, pointer, seconds };
        self.presenter.draw_hud(canvas, slice::from_ref(&self.controls), frame);
    }

    pub(crate) fn soundscape(&self) -> Soundscape {
        let mut soundscape = self.presenter.soundscape(!self.is_paused && !self.is_at_end());
        // Any faster, they would be one long roar.
        soundscape.shots.retain(|_| self.speed <= 2.0 && self.filming.is_none());
        soundscape
    }
}
