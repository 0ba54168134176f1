//! One frame: which screen it shows, and over what.

mod deafness;
mod screen;

use deafness::Deafness;
use glam::Vec2;
use screen::Screen;
use tandem_sim::{Game, Input, Outcome, Picks, PlayerId};
use tandem_sound::Soundscape;

use crate::{
    DeviceEvent, Film, PadEvent, Records, Request, Settings, Situation,
    canvas::{Canvas, Style},
    devices::{Backlog, Chords, Device, Devices},
    play::{Play, Playback},
    screens::{self, Front, Page, Viewer},
    soundtrack, title_card,
    widgets::{Focus, Menu},
};

/// Everything on the screen. It is told what the devices and the match do, and draws a [`Canvas`] a frame.
#[derive(Default)]
pub struct Stage {
    canvas: Canvas,
    devices: Devices,
    backlog: Backlog,
    chords: Chords,
    front: Front,
    /// The settings as they were when they were last put into effect.
    applied: Settings,
    /// In the menus, so that the picture behind them does not jump from page to page.
    seconds_in_front: f32,
    play: Option<Play>,
    viewer: Option<Viewer>,
    screen: Screen,
    seconds_on_screen: f32,
    is_drawn: bool,
    deafness: Deafness,
    focus: Focus,
    /// The menus that led here, each with where its focus was.
    way_back: Vec<(Screen, Focus)>,
    lobby: screens::Lobby,
    overlay: screens::Overlay,
    waiting: screens::Waiting,
    notices: screens::Notices,
    soundscape: Soundscape,
    is_muted: bool,
}

impl Stage {
    /// The title screen.
    pub fn new(settings: Settings) -> Self {
        let mut stage = Self { front: Front::new(settings), ..Self::default() };
        stage.apply_settings();
        stage
    }

    /// The settings, with whatever the player has changed on the screens.
    pub fn settings(&self) -> &Settings {
        &self.front.settings
    }

    /// Sets the server, in answer to [`Request::UseServer`].
    pub fn use_server(&mut self, address: String) {
        self.front.settings.server = address;
    }

    /// What the player at this screen has picked, for all modes.
    pub fn picks(&self) -> &Picks {
        self.front.own_picks()
    }

    /// Replaces what the screens know of profiles, saved runs and replays.
    pub fn set_records(&mut self, records: Records) {
        self.front.set_records(records);
    }

    /// Takes an event for the next frame.
    pub fn handle(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::Struck(stroke) => {
                let events = self.chords.resolve(stroke, self.screen.is_played_on());
                return events.into_iter().for_each(|event| self.handle(event));
            }
            DeviceEvent::Pad(_, PadEvent::Connected) => self.notify("A gamepad is connected.".into()),
            DeviceEvent::Pad(_, PadEvent::Disconnected) => {
                self.notify("A gamepad is disconnected.".into());
                let play = self.play.as_mut().filter(|play| play.is_played_on_a_pad());
                if let Some(play) = play.filter(|_| self.screen.is_played_on()) {
                    play.is_in_menu = true;
                }
            }
            _ => {}
        }
        self.backlog.add(event);
        if self.screen.is_played_on() {
            self.backlog.deliver_all(&mut self.devices);
        }
    }

    /// Starts showing a game, through the eyes of the one or two `seats` at this screen.
    pub fn begin(&mut self, game: &Game, seats: &[PlayerId]) {
        let play = (!seats.is_empty()).then(|| Play::new(game, seats, &self.front.settings, &self.devices));
        self.play = play.map(|play| play.following(self.play.take(), game));
    }

    /// Starts showing a replay, until the player leaves it. It fails if the first scene cannot be read.
    pub fn watch(&mut self, film: Film) -> Result<(), String> {
        self.viewer = Some(Viewer::new(Playback::new(film, &self.front.settings, &self.devices)?));
        Ok(())
    }

    /// Takes the predicted game after each step, those of a rollback included.
    pub fn stepped(&mut self, game: &Game) {
        if let Some(play) = &mut self.play {
            play.record(game);
        }
    }

    /// Hands this frame's keys to the players. Call it before the frame's ticks, so that they act at once.
    pub fn read_controls(&mut self) {
        if let Some(play) = &mut self.play {
            play.read(&self.devices);
        }
    }

    /// What each seat holds for the next tick. Each press is handed out once, so ask only when GGRS will use it.
    pub fn take_inputs(&mut self) -> [Input; 2] {
        self.play.as_mut().map(Play::take_inputs).unwrap_or_default()
    }

    /// Shows why the last request could not be met, beside the control that made it.
    pub fn refuse(&mut self, reason: String) {
        match self.screen {
            Screen::Lobby => self.lobby.refuse(reason),
            Screen::Front(_) | Screen::Aside(_) => self.front.refuse(reason),
            _ => self.notify(reason),
        }
    }

    /// Says that the text of a [`Request::Copy`] is on the clipboard.
    pub fn confirm_copy(&mut self) {
        match self.screen {
            Screen::Lobby => self.lobby.confirm_copy(),
            _ => self.notify("Copied.".into()),
        }
    }

    /// Shows a line of news for a few seconds.
    pub fn notify(&mut self, notice: String) {
        self.notices.add(notice);
    }

    /// Draws a frame, `seconds` after the last. With no `situation` there is no match, and the menus show.
    pub fn frame(&mut self, seconds: f32, situation: Option<&Situation>) -> Option<Request> {
        let screen = self.screen_for(situation);
        let is_new_screen = screen != self.screen;
        if is_new_screen {
            self.turn_to(screen);
        }
        self.seconds_on_screen += seconds;
        self.read_keys_of_every_screen(seconds);
        self.canvas.clear();
        self.draw_ground(seconds, situation);
        let request = self.draw_screen(situation);
        let is_new_notice = self.notices.draw(&mut self.canvas, seconds);
        let outcome = situation.filter(|_| is_new_screen).and_then(Situation::outcome);
        self.listen(outcome, is_new_notice);
        self.draw_pointer();
        self.devices.end_frame();
        if self.applied != self.front.settings {
            self.apply_settings();
        }
        request
    }

    /// What the last frame drew.
    pub fn canvas(&self) -> &Canvas {
        &self.canvas
    }

    /// What is to be heard from the last frame on.
    pub fn soundscape(&self) -> &Soundscape {
        &self.soundscape
    }

    fn apply_settings(&mut self) {
        self.applied = self.front.settings.clone();
        self.devices.labels.keyboard = self.applied.keyboard;
        self.play.iter_mut().for_each(|play| play.configure(&self.applied, &self.devices));
    }

    fn read_keys_of_every_screen(&mut self, seconds: f32) {
        if self.deafness.is_deaf() {
            self.backlog.deliver_all(&mut self.devices);
        }
        // A screen knows where its controls are only once it has been drawn.
        if std::mem::replace(&mut self.is_drawn, true) {
            self.backlog.deliver_one_press(&mut self.devices);
        }
        self.front.settings.keyboard = self.devices.labels.keyboard;
        self.devices.advance(seconds);
        if !self.front.is_listening() {
            self.is_muted ^= self.devices.pressed("F4");
            self.front.settings.full_screen ^= self.devices.pressed("F11");
        }
        self.deafness.advance(&mut self.devices, seconds);
        self.focus.is_deaf = self.deafness.is_deaf();
    }

    /// Takes the outcome of a game on the frame that first shows it.
    fn listen(&mut self, outcome: Option<Outcome>, is_new_notice: bool) {
        self.soundscape = match (&self.viewer, &self.play, self.screen) {
            (Some(viewer), ..) => viewer.playback.soundscape(),
            (_, Some(play), Screen::Result | Screen::Trouble) => {
                Soundscape { stems: Vec::new(), ..play.soundscape(false) }
            }
            // At full strength in the options, which is where the volumes are set.
            (_, Some(play), Screen::Aside(_)) => play.soundscape(true),
            (_, Some(play), screen) => play.soundscape(screen == Screen::Play && !play.stands_still()),
            (_, None, _) => Soundscape { stems: vec![soundtrack::MENU], ..Soundscape::default() },
        };
        let jingle = outcome.filter(|_| self.screen == Screen::Result).map(|outcome| match outcome {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
        });
        let sounds = [self.focus.take_sound(), jingle, is_new_notice.then_some("notice")];
        self.soundscape.shots.extend(sounds.into_iter().flatten().map(soundtrack::plain));
        self.soundscape.volumes = self.front.settings.volumes();
        if self.is_muted {
            self.soundscape = Soundscape::default();
        }
    }

    fn draw_ground(&mut self, seconds: f32, situation: Option<&Situation>) {
        if let Some(viewer) = &mut self.viewer {
            return viewer
                .draw(&mut self.canvas, &self.devices, seconds)
                .unwrap_or_else(|cause| self.notices.add(cause));
        }
        let (Some(play), Some(situation)) = (&mut self.play, situation) else {
            self.seconds_in_front += seconds;
            return match self.screen {
                Screen::Front(Page::Title) => title_card::draw(&mut self.canvas, self.seconds_in_front),
                _ => title_card::draw_behind_menus(&mut self.canvas, self.seconds_in_front),
            };
        };
        play.draw_world(&mut self.canvas, &self.devices, seconds);
        match self.screen {
            screen if screen.is_played_on() => {
                let names = PlayerId::BOTH.map(|seat| situation.name(seat));
                play.draw_hud(&mut self.canvas, &self.devices, names, seconds);
            }
            _ => screens::veil(
                &mut self.canvas,
                if self.deafness.interrupts() { self.seconds_on_screen } else { 1.0 },
            ),
        }
    }

    fn draw_screen(&mut self, situation: Option<&Situation>) -> Option<Request> {
        let menu = &mut Menu::new(&mut self.canvas, &self.devices, &mut self.focus, self.seconds_on_screen);
        match (self.screen, situation, &mut self.play) {
            (Screen::Front(page) | Screen::Aside(page), ..) => {
                return screens::show_page(menu, &mut self.front, page);
            }
            (Screen::Viewer, ..) => {
                self.viewer
                    .as_mut()?
                    .show(menu, &self.front.settings)
                    .unwrap_or_else(|cause| self.notices.add(cause));
            }
            (Screen::Lobby, Some(situation), _) => return self.lobby.show(menu, situation, &mut self.front),
            (Screen::Play, Some(situation), Some(play)) => self.overlay.show(menu, situation, play),
            (Screen::Stall, Some(situation), _) => self.waiting.notice(menu, situation),
            (Screen::StallChoice, Some(situation), _) => return self.waiting.choice(menu, situation),
            (Screen::Pause, Some(situation), Some(play)) => {
                return screens::pause(menu, situation, play, &mut self.front);
            }
            (Screen::Result, Some(situation), _) => return screens::result(menu, situation, &mut self.front),
            (Screen::Trouble, Some(situation), _) => return screens::trouble(menu, situation),
            (_, None, _) | (_, _, None) => {}
        }
        None
    }

    fn draw_pointer(&mut self) {
        let Some(pointer) = self.devices.pointer().map(Vec2::floor) else { return };
        let picture = match (&self.play, &self.viewer) {
            (Some(play), _) if self.screen == Screen::Play => {
                play.pointer_picture().or((self.devices.in_use() == Device::Mouse).then_some("ui/pointer"))
            }
            (_, Some(viewer)) if !viewer.shows_controls() => None,
            _ => (self.devices.in_use() != Device::Pad).then_some("ui/pointer"),
        };
        if let Some(picture) = picture {
            self.canvas.picture(picture, 0, pointer.as_ivec2(), Style::default());
        }
    }
}

#[cfg(test)]
mod tests;
