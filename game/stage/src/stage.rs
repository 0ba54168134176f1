//! One frame: which screen it shows, and over what.

use glam::Vec2;
use tandem_sim::{Game, Input, Outcome, PlayerId};
use tandem_sound::Soundscape;

use crate::{
    DeviceEvent, Phase, Request, Situation,
    backdrop::Backdrop,
    canvas::{Canvas, Style},
    devices::Devices,
    play::Play,
    screens::{self, Front, Page},
    soundtrack,
    widgets::{Focus, Menu},
};

/// The players are still hammering their keys when a screen interrupts play, and must not dismiss it.
const DEAF_SECONDS: f32 = 0.8;

/// Everything on the screen. It is told what the devices and the match do, and draws a [`Canvas`] a frame.
#[derive(Default)]
pub struct Stage {
    canvas: Canvas,
    devices: Devices,
    front: Front,
    backdrop: Backdrop,
    play: Option<Play>,
    screen: Screen,
    seconds_on_screen: f32,
    focus: Focus,
    lobby: screens::Lobby,
    overlay: screens::Overlay,
    waiting: screens::Waiting,
    notices: screens::Notices,
    soundscape: Soundscape,
    is_muted: bool,
}

#[derive(Clone, Copy, Debug, PartialEq)]
enum Screen {
    Front(Page),
    Lobby,
    Play,
    Pause,
    Stall,
    StallChoice,
    Invite,
    Result,
    Trouble,
}

impl Default for Screen {
    fn default() -> Self {
        Self::Front(Page::default())
    }
}

impl Stage {
    /// Takes an event for the next frame.
    pub fn handle(&mut self, event: DeviceEvent) {
        self.devices.handle(event);
    }

    /// Starts showing a game, through the eyes of the one or two `seats` at this screen.
    pub fn begin(&mut self, game: &Game, seats: &[PlayerId]) {
        self.play = (!seats.is_empty()).then(|| Play::new(game, seats).following(self.play.take(), game));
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
            Screen::Front(_) | Screen::Invite => self.front.refuse(reason),
            _ => self.notify(reason),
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
        self.turn_to(screen);
        self.is_muted ^= self.devices.pressed("F4");
        self.seconds_on_screen += seconds;
        if self.seconds_on_screen < DEAF_SECONDS {
            match self.screen {
                Screen::Pause => self.devices.forget_presses_but("Escape"),
                Screen::Stall | Screen::StallChoice | Screen::Result | Screen::Trouble => {
                    self.devices.end_frame()
                }
                Screen::Front(_) | Screen::Lobby | Screen::Play | Screen::Invite => {}
            }
        }
        self.canvas.clear();
        self.draw_ground(seconds, situation);
        let request = self.draw_screen(situation);
        let is_new_notice = self.notices.draw(&mut self.canvas, seconds);
        let outcome = situation.and_then(|situation| situation.finished?.outcome()).filter(|_| is_new_screen);
        self.listen(outcome, is_new_notice);
        self.draw_pointer();
        self.devices.end_frame();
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

    /// Takes the outcome of a game on the frame that first shows it.
    fn listen(&mut self, outcome: Option<Outcome>, is_new_notice: bool) {
        self.soundscape = match (&self.play, self.screen) {
            (Some(play), Screen::Result | Screen::Trouble) => {
                Soundscape { stems: Vec::new(), ..play.soundscape(false) }
            }
            (Some(play), screen) => play.soundscape(screen == Screen::Play),
            (None, _) => Soundscape { stems: vec![soundtrack::MENU], ..Soundscape::default() },
        };
        let jingle = outcome.filter(|_| self.screen == Screen::Result).map(|outcome| match outcome {
            Outcome::Won => "won",
            Outcome::Lost => "lost",
        });
        let sounds = [self.focus.take_sound(), jingle, is_new_notice.then_some("notice")];
        self.soundscape.shots.extend(sounds.into_iter().flatten().map(soundtrack::plain));
        if self.is_muted {
            self.soundscape = Soundscape::default();
        }
    }

    fn screen_for(&mut self, situation: Option<&Situation>) -> Screen {
        let Some(situation) = situation else { return Screen::Front(self.front.page()) };
        let paused = self.play.as_ref().is_some_and(|play| play.paused_by().is_some());
        match situation.phase {
            Phase::Lobby => Screen::Lobby,
            Phase::Starting if self.play.is_none() => Screen::Lobby,
            Phase::Playing if paused && situation.can_invite && self.front.is_inviting() => Screen::Invite,
            Phase::Playing if paused => Screen::Pause,
            Phase::Starting | Phase::Stalled if self.waiting.shows_choice(situation) => Screen::StallChoice,
            Phase::Starting | Phase::Stalled if situation.online.is_some() => Screen::Stall,
            Phase::Starting | Phase::Playing | Phase::Stalled => Screen::Play,
            Phase::Finished => Screen::Result,
            // A partner who leaves after the match, even in the frame that ends it, does not take its result away.
            Phase::Failed
                if situation.finished.is_some()
                    && !matches!(self.screen, Screen::Lobby | Screen::Trouble) =>
            {
                Screen::Result
            }
            Phase::Failed => Screen::Trouble,
        }
    }

    fn turn_to(&mut self, screen: Screen) {
        if screen == self.screen {
            return;
        }
        (self.screen, self.seconds_on_screen, self.focus) = (screen, 0.0, Focus::default());
        if !matches!(screen, Screen::Stall | Screen::StallChoice) {
            self.waiting = screens::Waiting::default();
        }
        if screen != Screen::Invite {
            self.front.stop_inviting();
        }
        if matches!(screen, Screen::Front(_) | Screen::Lobby) {
            (self.play, self.lobby) = Default::default();
        }
    }

    fn draw_ground(&mut self, seconds: f32, situation: Option<&Situation>) {
        let (Some(play), Some(situation)) = (&mut self.play, situation) else {
            return self.backdrop.draw(&mut self.canvas, seconds);
        };
        play.draw_world(&mut self.canvas, self.devices.pointer(), seconds);
        if matches!(self.screen, Screen::Play | Screen::Stall) {
            play.draw_hud(
                &mut self.canvas,
                &self.devices,
                PlayerId::BOTH.map(|seat| situation.name(seat)),
                seconds,
            );
        }
    }

    fn draw_screen(&mut self, situation: Option<&Situation>) -> Option<Request> {
        let menu = &mut Menu::new(&mut self.canvas, &self.devices, &mut self.focus, self.seconds_on_screen);
        let Some(situation) = situation else { return self.front.show(menu) };
        match (self.screen, &mut self.play) {
            (Screen::Lobby, _) => self.lobby.show(menu, situation),
            (Screen::Play, Some(play)) => {
                self.overlay.show(menu, situation, play);
                None
            }
            (Screen::Stall, _) => {
                self.waiting.notice(menu, situation);
                None
            }
            (Screen::StallChoice, _) => self.waiting.choice(menu, situation),
            (Screen::Pause, Some(play)) => screens::pause(menu, situation, play, &mut self.front),
            (Screen::Invite, _) => screens::invite(menu, &mut self.front),
            (Screen::Result, _) => screens::result(menu, situation, &mut self.front),
            (Screen::Trouble, _) => screens::trouble(menu, situation),
            (Screen::Front(_), _) | (_, None) => None,
        }
    }

    fn draw_pointer(&mut self) {
        let Some(pointer) = self.devices.pointer().map(Vec2::floor) else { return };
        let picture = match &self.play {
            Some(play) if self.screen == Screen::Play => play.pointer_picture(),
            _ => Some("ui/pointer"),
        };
        if let Some(picture) = picture {
            self.canvas.picture(picture, 0, pointer.as_ivec2(), Style::default());
        }
    }
}

#[cfg(test)]
mod tests;
