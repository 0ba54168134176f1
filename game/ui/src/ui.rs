//! One frame: which screen it shows, and over what.

mod accessibility;
mod account;
mod maps;
mod network;
mod party;
mod replays;
mod screen;
#[cfg(test)]
mod tests;

use std::collections::BTreeMap;

use glam::Vec2;
use tandem_render::Canvas;
use tandem_sim::{Game, Input, Mode, Outcome, Picks, PlayerId, assets};
use tandem_sound::Soundscape;

use self::screen::{InputLockout, Screen};
use crate::config::{ModeText, Settings};
use crate::controls::Fingers;
use crate::devices::{Chords, Device, DeviceEvent, Devices, Key, PadEvent};
use crate::hud::Frame;
use crate::model::{MatchView, PartyRequest, Platform, Records, Request};
use crate::play::Play;
use crate::screens::{self, MainMenu, Page, PartyPage, ReplayViewer, title_card};
use crate::soundtrack;
use crate::widgets::{Focus, Menu, TextField};

/// Everything on the screen. It is told what the devices and the match do, and draws a [`Canvas`] a frame.
#[derive(Default)]
pub struct Ui {
    canvas: Canvas,
    devices: Devices,
    chords: Chords,
    fingers: Fingers,
    main_menu: MainMenu,
    /// The settings as they were when they were last put into effect.
    applied: Settings,
    /// That of the assets which the last frame used.
    generation: u32,
    /// In the menus, so that the picture behind them does not jump from page to page.
    seconds_in_menus: f32,
    play: Option<Play>,
    viewer: Option<ReplayViewer>,
    screen: Screen,
    seconds_on_screen: f32,
    is_drawn: bool,
    lockout: InputLockout,
    focus: Focus,
    /// The menus that led here, each with where its focus was.
    focus_stack: Vec<(Screen, Focus)>,
    lobby: screens::Lobby,
    overlay: screens::Overlay,
    stall: screens::Stall,
    party: screens::PartyMenu,
    spectator: screens::Spectator,
    notices: screens::Notices,
    accessibility: accessibility::State,
    soundscape: Soundscape,
    is_muted: bool,
}

impl Ui {
    /// The title screen.
    pub fn new(settings: Settings) -> Self {
        let mut ui = Self::default();
        ui.main_menu.settings = settings;
        ui.apply_settings();
        ui
    }

    /// The settings, with whatever the player has changed on the screens.
    pub fn settings(&self) -> &Settings {
        &self.main_menu.settings
    }

    /// Sets the server, in answer to [`Request::UseServer`].
    pub fn use_server(&mut self, address: String) {
        self.main_menu.settings.server = address;
    }

    /// Says where the game is running.
    pub fn set_platform(&mut self, platform: Platform) {
        self.main_menu.platform = platform;
    }

    /// Changes that setting, when the screen has been filled or given back by other means than the game's.
    pub fn set_full_screen(&mut self, is_full_screen: bool) {
        self.main_menu.settings.full_screen = is_full_screen;
    }

    /// Opens the pause screen, if a game is being played.
    pub fn pause(&mut self) {
        if let Some(play) = self.play.as_mut().filter(|_| self.screen.is_gameplay()) {
            play.is_in_menu = true;
        }
    }

    /// The line to type in that the last frame drew, if it drew one.
    pub fn text_field(&self) -> Option<&TextField> {
        self.focus.text_field.as_ref()
    }

    /// What the player at this screen has picked, for each mode.
    pub fn picks(&self) -> BTreeMap<Mode, Picks> {
        self.main_menu.picks.iter().map(|(&mode, [own, _])| (mode, own.clone())).collect()
    }

    /// Replaces what the screens know of profiles, saved runs and replays.
    pub fn set_records(&mut self, records: Records) {
        self.main_menu.set_records(records);
    }

    /// Takes an event for the next frame.
    pub fn handle(&mut self, event: DeviceEvent) {
        match event {
            DeviceEvent::Keystroke(stroke) => {
                let events = self.chords.resolve(stroke, self.screen.is_gameplay());
                return events.into_iter().for_each(|event| self.handle(event));
            }
            DeviceEvent::Pad(_, PadEvent::Connected) => self.notify("A gamepad is connected.".into()),
            DeviceEvent::Pad(_, PadEvent::Disconnected) => {
                self.notify("A gamepad is disconnected.".into());
                if self.play.as_ref().is_some_and(Play::is_played_on_a_pad) {
                    self.pause();
                }
            }
            DeviceEvent::Touch(touch) => {
                let playing = self.play.as_ref().filter(|_| self.screen == Screen::Play);
                let resolved = self.fingers.resolve(touch, playing.map(|play| ModeText::of(play.mode())));
                resolved.into_iter().for_each(|event| self.devices.enqueue(event));
            }
            _ => {}
        }
        self.devices.enqueue(event);
        if self.screen.is_gameplay() {
            self.devices.deliver_all();
        }
    }

    /// Starts showing a game, through the eyes of the one or two `seats` at this screen.
    pub fn begin(&mut self, game: &Game, seats: &[PlayerId]) {
        let MainMenu { settings, records, .. } = &self.main_menu;
        let play = (!seats.is_empty()).then(|| Play::new(game, seats, settings, records, &self.devices));
        self.play = play.map(|play| play.following(self.play.take(), game));
    }

    /// Takes the predicted game after each step, those of a rollback included.
    pub fn stepped(&mut self, game: &Game) {
        if let Some(play) = &mut self.play {
            play.record(game);
        }
    }

    /// Hands this frame's keys to the players. Call it before the frame's ticks, so that they act at once.
    pub fn read_controls(&mut self) {
        match (&mut self.play, self.screen) {
            (Some(play), Screen::Party(_) | Screen::Watching) => play.rest(),
            (Some(play), _) => play.read(&self.devices),
            (None, _) => {}
        }
    }

    /// What each seat holds for the next tick. Each press is handed out once, so ask only when GGRS will use it.
    pub fn take_inputs(&mut self) -> [Input; 2] {
        let Some(play) = &mut self.play else { return Default::default() };
        let speed = self.main_menu.settings.game_speed.min(self.party.agreed_speed);
        play.take_inputs([0, 1].map(|player| self.main_menu.assist(play.mode(), player)), speed)
    }

    /// Shows why the last request could not be met, beside the control that made it.
    pub fn refuse(&mut self, reason: String) {
        match self.screen {
            Screen::Lobby => self.lobby.refuse(reason),
            Screen::Party(PartyPage::Chat | PartyPage::Watchers) => self.party.refuse(reason),
            Screen::MainMenu(Page::Title) => self.notify(reason),
            Screen::MainMenu(_) | Screen::PausePage(_) => self.main_menu.refuse(reason),
            _ => self.notify(reason),
        }
    }

    /// Says that the text of a [`Request::Copy`] is on the clipboard.
    pub fn confirm_copy(&mut self) {
        match self.screen {
            Screen::Lobby => self.lobby.confirm_copy(),
            Screen::Party(PartyPage::Watchers) => self.party.confirm_copy(),
            _ => self.notify("Copied.".into()),
        }
    }

    /// Shows a notice for a few seconds.
    pub fn notify(&mut self, notice: String) {
        self.notices.add(notice);
    }

    /// Draws a frame, `seconds` after the last. With no `view` there is no match, and the menus show.
    pub fn frame(&mut self, seconds: f32, view: Option<&MatchView>) -> Option<Request> {
        if std::mem::replace(&mut self.generation, assets::generation()) != self.generation {
            self.main_menu.follow_reload();
            self.apply_settings();
        }
        let screen = self.screen_for(view);
        let (is_new_screen, was_in_party) = (screen != self.screen, matches!(self.screen, Screen::Party(_)));
        if is_new_screen {
            self.switch_to(screen);
        }
        self.seconds_on_screen += seconds;
        self.read_keys_of_every_screen(seconds);
        self.canvas.clear();
        self.prepare_canvas();
        self.draw_background(seconds, view);
        let request = self.draw_screen(view);
        // The way back is on the title screen.
        if self.party.status.partner.is_some()
            && screen != Screen::Failure
            && matches!(request, Some(Request::Leave | Request::Party(PartyRequest::End)))
        {
            self.main_menu.leave_match();
        }
        let is_spoken_to = view.is_some_and(|view| self.draw_party(view, seconds));
        let is_new_notice = self.notices.draw(&mut self.canvas, seconds) || is_spoken_to;
        let outcome = view.filter(|_| is_new_screen && !was_in_party).and_then(MatchView::outcome);
        let is_asked =
            is_new_screen && matches!(screen, Screen::JoinRequest | Screen::Party(PartyPage::Asked));
        self.update_soundscape(outcome, is_new_notice || is_asked);
        self.draw_pointer();
        self.finish_canvas(seconds);
        self.devices.end_frame();
        if self.applied != self.main_menu.settings {
            self.apply_settings();
        }
        request
    }

    /// Has the canvas keep a [`text_log`](Canvas::text_log) from now on, so that a test can read the screen.
    pub fn log_text(&mut self) {
        self.canvas = Canvas::logging_text();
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
        self.applied = self.main_menu.settings.clone();
        self.devices.labels.keyboard = self.applied.keyboard;
        self.play.iter_mut().for_each(|play| play.configure(&self.applied, &self.devices));
        self.viewer.iter_mut().for_each(|viewer| viewer.playback.configure(&self.applied, &self.devices));
    }

    fn read_keys_of_every_screen(&mut self, seconds: f32) {
        if self.lockout.is_locked() {
            self.devices.deliver_all();
        }
        // A screen knows where its controls are only once it has been drawn.
        if std::mem::replace(&mut self.is_drawn, true) {
            self.devices.deliver_one_press();
        }
        self.main_menu.settings.keyboard = self.devices.labels.keyboard;
        self.devices.advance(seconds);
        if !self.main_menu.is_listening() {
            self.is_muted ^= self.devices.pressed(Key::F4);
            self.main_menu.settings.full_screen ^= self.devices.pressed(Key::F11);
        }
        self.lockout.advance(&mut self.devices, seconds);
        self.focus.is_locked = self.lockout.is_locked();
    }

    /// Takes the outcome of a game on the frame that first shows it.
    fn update_soundscape(&mut self, outcome: Option<Outcome>, is_new_notice: bool) {
        self.soundscape = match (&self.viewer, &self.play, self.screen) {
            (Some(viewer), ..) => viewer.playback.soundscape(),
            (_, Some(play), Screen::Result | Screen::Failure) => {
                Soundscape { stems: Vec::new(), ..play.soundscape(false) }
            }
            // At full strength in the options, which is where the volumes are set.
            (_, Some(play), Screen::PausePage(_)) => play.soundscape(true),
            (_, Some(play), screen) => {
                play.soundscape(screen != Screen::Stall && self.is_game_in_view() && !play.stands_still())
            }
            (_, None, _) => Soundscape { stems: vec![soundtrack::MENU], ..Soundscape::default() },
        };
        let jingle = outcome.filter(|_| self.screen == Screen::Result).map(|outcome| match outcome {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
        });
        let sounds = [self.focus.take_sound(), jingle, is_new_notice.then_some("notice")];
        self.soundscape.shots.extend(sounds.into_iter().flatten().map(soundtrack::plain));
        self.soundscape.library = Some(soundtrack::sounds());
        self.soundscape.volumes = self.main_menu.settings.volumes();
        if self.is_muted {
            self.soundscape = Soundscape::default();
        }
    }

    fn draw_background(&mut self, seconds: f32, view: Option<&MatchView>) {
        if let Some(viewer) = &mut self.viewer {
            return viewer.draw(&mut self.canvas, &self.devices, &mut self.notices, seconds);
        }
        let is_in_view = self.is_game_in_view();
        let (Some(play), Some(view)) = (&mut self.play, view) else {
            self.seconds_in_menus += seconds;
            return match self.screen {
                Screen::MainMenu(Page::Title) => title_card::draw(&mut self.canvas, self.seconds_in_menus),
                _ => title_card::draw_behind_menus(&mut self.canvas, self.seconds_in_menus),
            };
        };
        play.draw_world(&mut self.canvas, &self.devices, seconds);
        if is_in_view {
            let (names, pointer) = (PlayerId::BOTH.map(|seat| view.name(seat)), self.devices.pointer());
            play.draw_hud(&mut self.canvas, &self.devices, Frame { names, pointer, seconds });
            if self.screen.is_gameplay() {
                play.draw_talking(&mut self.canvas, seconds);
            }
            if play.is_played_by_touch() && self.screen.is_gameplay() {
                self.fingers.draw(&mut self.canvas, &play.controls()[0]);
            }
        } else {
            let seconds = if self.lockout.interrupts() { self.seconds_on_screen } else { 1.0 };
            screens::dim_game(&mut self.canvas, seconds);
        }
    }

    fn draw_screen(&mut self, view: Option<&MatchView>) -> Option<Request> {
        let is_running = self.is_game_in_view();
        let menu = &mut Menu::new(&mut self.canvas, &self.devices, &mut self.focus, self.seconds_on_screen);
        let (main_menu, party) = (&mut self.main_menu, &mut self.party);
        if let (Screen::Play | Screen::Pause | Screen::Stall | Screen::Result, Some(view)) =
            (self.screen, view)
        {
            party.listen(menu, view, self.play.as_ref().filter(|_| self.screen.is_gameplay()));
        }
        match (self.screen, view, &mut self.play) {
            (Screen::MainMenu(Page::Title), ..) => {
                let request = screens::show_page(menu, main_menu, Page::Title);
                return party.way_back(menu).or(request);
            }
            (Screen::Party(page), Some(view), _) => {
                return party.show(menu, page, view, main_menu, is_running);
            }
            (Screen::Watching, Some(view), play) => {
                let (seat, request) = (self.spectator.seat, self.spectator.show(menu, view, play.as_ref()));
                if let Some(game) =
                    play.as_ref().filter(|_| self.spectator.seat != seat).map(|it| it.game().clone())
                {
                    self.spectate(&game);
                }
                return request;
            }
            (Screen::MainMenu(page) | Screen::PausePage(page), ..) => {
                return screens::show_page(menu, main_menu, page);
            }
            (Screen::Replay, ..) => return self.viewer.as_mut()?.show(menu, main_menu, &mut self.notices),
            (Screen::Lobby, Some(view), _) => return self.lobby.show(menu, view, main_menu, party),
            (Screen::JoinRequest, Some(view), _) => {
                return screens::join_request(menu, view.online.as_ref()?.join_request.as_ref()?);
            }
            (Screen::Play, Some(view), Some(play)) => self.overlay.show(menu, view, play),
            (Screen::Stall, Some(view), _) => self.stall.notice(menu, view),
            (Screen::StallChoice, Some(view), _) => return self.stall.choice(menu, view),
            (Screen::Pause, Some(view), Some(play)) => {
                return screens::pause(menu, view, play, main_menu, party);
            }
            (Screen::Result, Some(view), play) => {
                return screens::result(menu, view, play.as_ref(), main_menu, party);
            }
            (Screen::Failure, Some(view), _) => return screens::failure(menu, view),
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
            _ => (!matches!(self.devices.in_use(), Device::Pad | Device::Touch)).then_some("ui/pointer"),
        };
        if let Some(picture) = picture {
            self.canvas.icon(picture, pointer.as_ivec2());
        }
    }
}
