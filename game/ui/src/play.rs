//! A match as the players at this screen see and steer it.

mod camera;
mod motion;
mod playback;
mod preview;
mod reel;
mod scenery;
mod screening;

use glam::Vec2;
pub(crate) use playback::Playback;
pub use playback::{Film, Footage};
pub(crate) use preview::Preview;
use reel::Reel;
use screening::Screening;
use tandem_sim::{Button, Game, Input, Mode, PlayerId, Ticks};
use tandem_sound::Soundscape;

use crate::{
    Settings,
    canvas::{Canvas, Style},
    controls::{Hands, Hotspot, KeyNames, Surroundings},
    devices::{Device, Devices},
    soundtrack,
    world::pixels,
};

/// A stick at full tilt leads the camera as a pointer this far from the middle does.
const STICK_LEAD_PIXELS: f32 = 170.0;
const STICK_RETICLE_PIXELS: f32 = 44.0;

/// One match on this screen.
pub(crate) struct Play {
    mode: Mode,
    /// The one or two players at this screen. Each of the lists below has an item for each, in this order.
    seats: Vec<PlayerId>,
    reels: Vec<Reel>,
    hands: Vec<Hands>,
    screening: Screening,
    hotspots: Vec<Hotspot>,
    /// Whether the pause screen or a page of it is open here. Two at one screen share it.
    pub(crate) is_in_menu: bool,
    /// Whether the last frame brought a new number of the countdown.
    has_counted: bool,
}

impl Play {
    pub(crate) fn new(game: &Game, seats: &[PlayerId], settings: &Settings, devices: &Devices) -> Self {
        let mode = game.setup().mode;
        let hands = |&seat| Hands::new(mode, (seats.len() > 1).then_some(seat), settings, devices);
        Self {
            mode,
            seats: seats.to_vec(),
            reels: seats.iter().map(|&seat| Reel::new(game, seat)).collect(),
            hands: seats.iter().map(hands).collect(),
            screening: Screening::new(seats.iter().map(|&seat| game.scene(seat)).collect(), settings),
            hotspots: Vec::new(),
            is_in_menu: false,
            has_counted: false,
        }
    }

    /// Takes over the stains, the camera and the held keys of the epoch before, if that was of the same match.
    pub(crate) fn following(self, earlier: Option<Self>, game: &Game) -> Self {
        match earlier.filter(|earlier| earlier.mode == self.mode && game.tick() > Ticks::ZERO) {
            Some(mut earlier) => {
                earlier.screening.scenes = self.screening.scenes;
                Self { reels: self.reels, ..earlier }
            }
            None => self,
        }
    }

    pub(crate) fn configure(&mut self, settings: &Settings, devices: &Devices) {
        self.screening.configure(settings);
        self.hands.iter_mut().for_each(|hands| hands.configure(settings, devices));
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
        let first = &mut inputs[self.seats[0].index()];
        *first = first.with(Button::Pause, self.is_in_menu);
        inputs
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    pub(crate) fn key_names(&self) -> Vec<KeyNames<'_>> {
        self.hands.iter().map(Hands::key_names).collect()
    }

    pub(crate) fn is_played_on_a_pad(&self) -> bool {
        self.hands.iter().any(|hands| hands.device() == Device::Pad)
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.seats.len() > 1
    }

    /// Whoever is keeping the game paused from another screen.
    pub(crate) fn partner_in_a_menu(&self) -> Option<PlayerId> {
        self.screening.scenes[0].paused_by.filter(|seat| !self.seats.contains(seat))
    }

    pub(crate) fn countdown(&self) -> Option<u8> {
        self.screening.scenes[0].countdown
    }

    pub(crate) fn stands_still(&self) -> bool {
        self.screening.scenes[0].stands_still()
    }

    /// What marks the pointer, unless nobody is using the mouse.
    pub(crate) fn pointer_picture(&self) -> Option<&'static str> {
        self.hands[0].pointer_picture()
    }

    /// Gives this frame's keys to the players, unless a menu has them.
    pub(crate) fn read(&mut self, devices: &Devices) {
        if self.is_in_menu {
            return self.hands.iter_mut().for_each(Hands::rest);
        }
        for (hands, (scene, pane)) in self.hands.iter_mut().zip(self.screening.views()) {
            let (focus, board) = (pixels(scene.focus), scene.ground.cells.bounds());
            hands.read(devices, Surroundings { pane, focus, board, hotspots: &self.hotspots });
        }
    }

    pub(crate) fn draw_world(&mut self, canvas: &mut Canvas, devices: &Devices, seconds: f32) {
        let counted = self.countdown();
        self.screening.scenes = self.reels.iter_mut().map(|reel| reel.advance(seconds)).collect();
        self.has_counted = self.countdown().is_some() && self.countdown() != counted;
        let (hands, middle) = (&self.hands[0], Canvas::BOUNDS.centre().as_vec2());
        let pointer = devices.pointer().filter(|_| hands.aims() && hands.device() == Device::Mouse);
        let aim: Option<Vec2> =
            hands.stick_aim(devices).map(|tilt| middle + tilt * STICK_LEAD_PIXELS).or(pointer);
        let leading = aim.filter(|_| !self.is_in_menu);
        self.screening.draw_world(canvas, leading, self.reels[0].share(), seconds);
    }

    /// What is to be heard of the world that was drawn last.
    pub(crate) fn soundscape(&self, is_running: bool) -> Soundscape {
        let mut soundscape = self.screening.soundscape(is_running);
        soundscape.shots.extend(self.has_counted.then(|| soundtrack::plain("menu_move")));
        soundscape
    }

    pub(crate) fn draw_hud(
        &mut self,
        canvas: &mut Canvas,
        devices: &Devices,
        names: [&str; 2],
        seconds: f32,
    ) {
        for (hands, (scene, pane)) in self.hands.iter().zip(self.screening.views()) {
            if let Some(tilt) = hands.stick_aim(devices) {
                let reticle = pixels(scene.focus) + tilt.normalize() * STICK_RETICLE_PIXELS;
                canvas.picture("ui/crosshair", 0, pane.on_canvas(reticle), Style::default());
            }
        }
        self.hotspots = self.screening.draw_hud(canvas, &self.hands, devices, names, seconds);
    }
}
