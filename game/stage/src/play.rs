//! A match as the players at this screen see and steer it.

mod camera;
mod motion;
mod reel;
mod scenery;

use camera::Camera;
pub(crate) use camera::Pane;
use glam::Vec2;
use reel::Reel;
use scenery::Scenery;
use tandem_sim::{Button, Game, Input, Mode, PlayerId, Ticks, scene::Scene};
use tandem_sound::Soundscape;

use crate::{
    art::Colour,
    canvas::{Canvas, Rect},
    controls::{Hands, Hotspot, KeyNames, Layout, Surroundings},
    devices::Devices,
    hud::{HudState, Sight},
    soundtrack,
    world::{Shot, pixels},
};

/// One match on this screen.
pub(crate) struct Play {
    mode: Mode,
    /// The one or two players at this screen. Each of the lists below has an item for each, in this order.
    seats: Vec<PlayerId>,
    reels: Vec<Reel>,
    hands: Vec<Hands>,
    scenes: Vec<Scene>,
    panes: Vec<Pane>,
    scenery: Scenery,
    camera: Camera,
    hud: HudState,
    hotspots: Vec<Hotspot>,
    shots: Vec<tandem_sound::Shot>,
}

impl Play {
    pub(crate) fn new(game: &Game, seats: &[PlayerId]) -> Self {
        let mode = game.setup().mode;
        Self {
            mode,
            seats: seats.to_vec(),
            reels: seats.iter().map(|&seat| Reel::new(game, seat)).collect(),
            hands: Layout::sharing(seats.len()).iter().map(|&layout| Hands::new(mode, layout)).collect(),
            scenes: seats.iter().map(|&seat| game.scene(seat)).collect(),
            panes: Vec::new(),
            scenery: Scenery::default(),
            camera: Camera::default(),
            hud: HudState::default(),
            hotspots: Vec::new(),
            shots: Vec::new(),
        }
    }

    /// Takes over the stains, the camera and the held keys of the epoch before, if that was of the same match.
    pub(crate) fn following(self, earlier: Option<Self>, game: &Game) -> Self {
        match earlier.filter(|earlier| earlier.mode == self.mode && game.tick() > Ticks::ZERO) {
            Some(earlier) => Self { reels: self.reels, scenes: self.scenes, ..earlier },
            None => self,
        }
    }

    pub(crate) fn record(&mut self, game: &Game) {
        self.reels.iter_mut().for_each(|reel| reel.record(game));
    }

    /// What each seat holds for the next tick. A seat that is not at this screen holds nothing.
    pub(crate) fn take_inputs(&mut self) -> [Input; 2] {
        let mut inputs = [Input::default(); 2];
        for (seat, hands) in self.seats.iter().zip(&mut self.hands) {
            inputs[seat.index()] = hands.take_input();
        }
        inputs
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn key_names(&self) -> Vec<KeyNames> {
        self.hands.iter().map(Hands::key_names).collect()
    }

    pub(crate) fn paused_by(&self) -> Option<PlayerId> {
        self.scenes[0].paused_by
    }

    pub(crate) fn toggle_pause(&mut self) {
        self.hands[0].tap(Button::Pause);
    }

    /// What marks the pointer, unless nobody is using the mouse.
    pub(crate) fn pointer_picture(&self) -> Option<&'static str> {
        self.hands[0].pointer_picture()
    }

    /// Gives this frame's keys to the players, unless a menu has them.
    pub(crate) fn read(&mut self, devices: &Devices) {
        if self.paused_by().is_some() {
            return self.hands.iter_mut().for_each(Hands::rest);
        }
        for ((hands, scene), &pane) in self.hands.iter_mut().zip(&self.scenes).zip(&self.panes) {
            let (focus, board) = (pixels(scene.focus), scene.ground.cells.bounds());
            hands.read(devices, Surroundings { pane, focus, board, hotspots: &self.hotspots });
        }
    }

    pub(crate) fn draw_world(&mut self, canvas: &mut Canvas, pointer: Option<Vec2>, seconds: f32) {
        self.scenes = self.reels.iter_mut().map(|reel| reel.advance(seconds)).collect();
        let focuses: Vec<Vec2> = self.scenes.iter().map(|scene| pixels(scene.focus)).collect();
        let leading = pointer.filter(|_| self.hands[0].aims_with_mouse() && self.paused_by().is_none());
        self.panes = self.camera.panes(&focuses, leading, seconds);

        let scene = scenery::united(&self.scenes);
        let cues = self.scenery.advance(&scene, seconds);
        self.shots = cues.into_iter().filter_map(|cue| soundtrack::shot_of(cue, &self.panes)).collect();
        let between_ticks = if scene.paused_by.is_some() { 0.0 } else { self.reels[0].share() };
        let split = self.panes[0].viewport != Canvas::BOUNDS;
        for &Pane { viewport, centre } in &self.panes[..if split { 2 } else { 1 }] {
            self.scenery.draw(canvas, &scene, Shot { viewport, centre, between_ticks });
        }
        if split {
            canvas.fill(Rect::new(Canvas::WIDTH / 2 - 1, 0, 2, Canvas::HEIGHT), Colour::named("steel"));
        }
    }

    /// What is to be heard of the world that was drawn last.
    pub(crate) fn soundscape(&self, is_running: bool) -> Soundscape {
        Soundscape {
            shots: self.shots.clone(),
            stems: soundtrack::stems_of(&self.scenes[0], is_running),
            ..Soundscape::default()
        }
    }

    pub(crate) fn draw_hud(
        &mut self,
        canvas: &mut Canvas,
        devices: &Devices,
        names: [&str; 2],
        seconds: f32,
    ) {
        let sights: Vec<Sight> = (self.scenes.iter().zip(&self.panes).zip(&self.hands))
            .map(|((scene, &pane), hands)| Sight { scene, pane, keys: hands.key_names() })
            .collect();
        self.hotspots = self.hud.draw(canvas, &sights, devices, names, seconds);
    }
}
