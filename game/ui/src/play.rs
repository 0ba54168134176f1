//! A match as the players at this screen see and steer it.

mod history;
mod playback;
mod presenter;
mod preview;

use std::ops::Range;

use glam::ivec2;
use tandem_render::{Canvas, Colour, pixels};
use tandem_sim::{Assist, Button, Career, Game, Input, Mode, Party, PlayerId, Speed, Ticks};
use tandem_sound::Soundscape;

use self::history::SceneHistory;
pub(crate) use self::playback::Playback;
use self::presenter::Presenter;
pub(crate) use self::preview::Preview;
use crate::config::{Action, ModeText, Settings};
use crate::controls::{Controls, Hotspot, PointerTargets};
use crate::devices::{Device, Devices};
use crate::hud::Frame;
use crate::model::Records;
use crate::{soundtrack, widgets};

/// A stick at full tilt leads the camera as a pointer this far from the middle does.
const STICK_LEAD_PIXELS: f32 = 170.0;
const STICK_RETICLE_PIXELS: f32 = 44.0;
/// When in a match of two the wheel is pointed out, which is after any opening banner, and on which row.
const TALKING_HINT_SECONDS: Range<f32> = 7.0..13.0;
const TALKING_HINT_TOP: i32 = 66;

/// One match on this screen.
pub(crate) struct Play {
    mode: Mode,
    /// The one or two players at this screen. Each of the lists below has an item for each, in this order.
    seats: Vec<PlayerId>,
    histories: Vec<SceneHistory>,
    controls: Vec<Controls>,
    presenter: Presenter,
    hotspots: Vec<Hotspot>,
    /// Whether the pause screen or a page of it is open here. Two at one screen share it.
    pub(crate) is_in_menu: bool,
    /// Whether the game is paused here with the controls still in the players' hands.
    pub(crate) is_planning: bool,
    /// Whether a key has been pressed in such a pause since the last frame, and in the last frame.
    has_planned: [bool; 2],
    /// Whether the last frame brought a new number of the countdown.
    has_counted: bool,
    /// Each seat's as the game has it, in a mode that has assists.
    assists: [Option<Assist>; 2],
    /// As it was when the match began, against which the result shows what is new.
    pub(crate) career_before: Career,
    /// For how long the rules have been seen to run.
    seconds_played: f32,
}

impl Play {
    pub(crate) fn new(
        game: &Game,
        seats: &[PlayerId],
        settings: &Settings,
        records: &Records,
        devices: &Devices,
    ) -> Self {
        let mode = game.setup().mode;
        let controls = |&seat| Controls::new(mode, (seats.len() > 1).then_some(seat), settings, devices);
        Self {
            mode,
            seats: seats.to_vec(),
            histories: seats.iter().map(|&seat| SceneHistory::new(game, seat)).collect(),
            controls: seats.iter().map(controls).collect(),
            presenter: Presenter::new(seats.iter().map(|&seat| game.scene(seat)).collect(), settings),
            hotspots: Vec::new(),
            is_in_menu: false,
            is_planning: false,
            has_planned: [false; 2],
            has_counted: false,
            assists: PlayerId::BOTH.map(|seat| game.setup().assist(seat)),
            career_before: records.career(mode).clone(),
            seconds_played: 0.0,
        }
    }

    /// Takes over the stains, the camera and the held keys of the epoch before, if that was of the same match.
    pub(crate) fn following(self, earlier: Option<Self>, game: &Game) -> Self {
        match earlier.filter(|earlier| earlier.mode == self.mode && game.tick() > Ticks::ZERO) {
            Some(mut earlier) => {
                earlier.presenter.scenes = self.presenter.scenes;
                Self { histories: self.histories, ..earlier }
            }
            None => self,
        }
    }

    pub(crate) fn configure(&mut self, settings: &Settings, devices: &Devices) {
        self.presenter.configure(settings);
        self.controls.iter_mut().for_each(|controls| controls.configure(settings, devices));
    }

    pub(crate) fn record(&mut self, game: &Game) {
        self.histories.iter_mut().for_each(|history| history.record(game));
        self.assists = PlayerId::BOTH.map(|seat| game.setup().assist(seat));
    }

    /// What each seat holds for the next tick, with the speed and the assist that each player here asks for. A seat that is not at
    /// this screen holds nothing.
    pub(crate) fn take_inputs(&mut self, assists: [Option<Assist>; 2], speed: Speed) -> [Input; 2] {
        let mut inputs = [Input::default(); 2];
        let can_plan = self.is_planning
            || (self.partner_in_a_menu().is_some() && ModeText::of(self.mode).plans_in_a_pause);
        for ((seat, controls), assist) in self.seats.iter().zip(&mut self.controls).zip(assists) {
            let input = controls.take_input();
            // Whoever gives an order in the partner's pause joins it. The rules make no sound in a pause.
            if can_plan && gives_an_order(input) {
                (self.is_planning, self.has_planned[0]) = (true, true);
            }
            inputs[seat.index()] = input.with_assist(assist).with_speed(speed);
        }
        for (place, seat) in self.seats.iter().enumerate() {
            let holds = self.is_planning || (self.is_in_menu && place == 0);
            inputs[seat.index()] = inputs[seat.index()].with(Button::Pause, holds);
        }
        inputs
    }

    /// Closes the menu, and lets go of the pause.
    pub(crate) fn resume(&mut self) {
        (self.is_in_menu, self.is_planning) = (false, false);
    }

    /// The newest of the predicted game.
    pub(crate) fn game(&self) -> &Game {
        self.histories[0].newest()
    }

    pub(crate) fn mode(&self) -> Mode {
        self.mode
    }

    /// The seat and the assist of each player at this screen, in a mode that has assists.
    pub(crate) fn assists(&self) -> Vec<(PlayerId, Assist)> {
        self.seats.iter().filter_map(|&seat| Some((seat, self.assists[seat]?))).collect()
    }

    pub(crate) fn controls(&self) -> &[Controls] {
        &self.controls
    }

    pub(crate) fn is_played_on_a_pad(&self) -> bool {
        self.controls.iter().any(|controls| controls.device() == Device::Pad)
    }

    pub(crate) fn is_played_by_touch(&self) -> bool {
        self.controls[0].device() == Device::Touch
    }

    pub(crate) fn is_shared(&self) -> bool {
        self.seats.len() > 1
    }

    /// Whoever is keeping the game paused from another screen.
    pub(crate) fn partner_in_a_menu(&self) -> Option<PlayerId> {
        self.presenter.scenes[0].paused_by.filter(|seat| !self.seats.contains(seat))
    }

    pub(crate) fn paused_by(&self) -> Option<PlayerId> {
        self.presenter.scenes[0].paused_by
    }

    pub(crate) fn countdown(&self) -> Option<u8> {
        self.presenter.scenes[0].countdown
    }

    pub(crate) fn stands_still(&self) -> bool {
        self.presenter.scenes[0].stands_still()
    }

    /// What marks the pointer, unless nobody is using the mouse.
    pub(crate) fn pointer_picture(&self) -> Option<&'static str> {
        self.controls[0].pointer_picture()
    }

    /// Gives this frame's keys to the players, unless a menu has them.
    pub(crate) fn read(&mut self, devices: &Devices) {
        if self.is_in_menu {
            return self.rest();
        }
        for (controls, (scene, viewport)) in self.controls.iter_mut().zip(self.presenter.views()) {
            let (focus, board) = (pixels(scene.focus), scene.ground.cells.bounds());
            controls.observe(scene);
            controls.read(devices, PointerTargets { viewport, focus, board, hotspots: &self.hotspots });
        }
    }

    /// Lets go of all that the players hold.
    pub(crate) fn rest(&mut self) {
        self.controls.iter_mut().for_each(Controls::rest);
    }

    pub(crate) fn draw_world(&mut self, canvas: &mut Canvas, devices: &Devices, seconds: f32) {
        let counted = self.countdown();
        self.has_planned = [false, self.has_planned[0]];
        self.presenter.scenes = self.histories.iter_mut().map(|history| history.advance(seconds)).collect();
        self.has_counted = self.countdown().is_some() && self.countdown() != counted;
        let (controls, middle) = (&self.controls[0], Canvas::BOUNDS.centre().as_vec2());
        let pointer = devices.pointer().filter(|_| controls.aims() && controls.device() == Device::Mouse);
        let aim = controls.stick_aim(devices).map(|tilt| middle + tilt * STICK_LEAD_PIXELS).or(pointer);
        let leading = aim.filter(|_| !self.is_in_menu && !controls.is_talking());
        self.presenter.draw_world(canvas, leading, self.histories[0].share(), seconds);
    }

    /// What is to be heard of the world that was drawn last.
    pub(crate) fn soundscape(&self, is_running: bool) -> Soundscape {
        let mut soundscape = self.presenter.soundscape(is_running);
        soundscape
            .shots
            .extend((self.has_counted || self.has_planned[1]).then(|| soundtrack::plain("menu_move")));
        soundscape
    }

    pub(crate) fn draw_hud(&mut self, canvas: &mut Canvas, devices: &Devices, frame: Frame) {
        for (controls, (scene, viewport)) in self.controls.iter().zip(self.presenter.views()) {
            if let Some(tilt) = controls.stick_aim(devices) {
                let reticle = pixels(scene.focus) + tilt.normalize() * STICK_RETICLE_PIXELS;
                canvas.icon("ui/crosshair", viewport.on_canvas(reticle));
            }
        }
        self.hotspots = self.presenter.draw_hud(canvas, &self.controls, frame);
    }

    /// The wheel of phrases and its hint, which are not for a watcher.
    pub(crate) fn draw_talking(&mut self, canvas: &mut Canvas, seconds: f32) {
        self.seconds_played += if self.stands_still() { 0.0 } else { seconds };
        self.draw_talking_hints(canvas);
        for (controls, &seat) in self.controls.iter().zip(&self.seats) {
            controls.draw_wheel(canvas, Colour::of_seat(seat));
        }
    }

    fn draw_talking_hints(&self, canvas: &mut Canvas) {
        let setup = self.game().setup();
        let is_due = TALKING_HINT_SECONDS.contains(&self.seconds_played) && !self.stands_still();
        if !is_due || setup.party == Party::Solo || setup.is_tutorial {
            return;
        }
        for (row, controls) in (0..).zip(&self.controls) {
            if let Some((key, words)) = controls.label(Action::PING).zip(controls.talking_hint()) {
                widgets::prompt(canvas, key, words, ivec2(Canvas::WIDTH / 2, TALKING_HINT_TOP + row * 19));
            }
        }
    }
}

/// A phrase gives none, and nor does a click beside the board, which may be on the button that resumes.
fn gives_an_order(input: Input) -> bool {
    let pressed = if input.cursor().is_some() { input } else { input.with(Button::Primary, false) };
    pressed.for_rules().with_cursor(None) != Input::default()
}
