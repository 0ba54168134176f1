//! What the app tells the screens of the party and of a game that is being watched, and what it learns from them.

use glam::ivec2;
use tandem_render::{Align, Canvas, shortened};
use tandem_sim::evening::{Activity, PartyStatus};
use tandem_sim::{Game, Speed};

use super::{Screen, Ui};
use crate::model::MatchView;
use crate::screens::PartyPage;
use crate::widgets;

impl Ui {
    /// Replaces what the screens know of the party.
    pub fn set_party(&mut self, status: PartyStatus) {
        self.party.status = status;
    }

    /// Has the title screen offer the way back to a party with this partner.
    pub fn set_last_party(&mut self, partner: Option<String>) {
        self.party.last_partner = partner;
    }

    /// Where the player is, for the partner to see.
    pub fn activity(&self) -> Activity {
        match self.screen {
            Screen::Party(PartyPage::Chat) => Activity::Typing,
            Screen::Party(_) => Activity::PartyMenu,
            Screen::Result => Activity::Result,
            Screen::Lobby => self.lobby.activity(),
            _ if self.play.is_none() => Activity::Lobby,
            _ => Activity::Playing,
        }
    }

    /// Starts showing a game that others play. Its steps go to [`stepped`](Self::stepped).
    pub fn spectate(&mut self, game: &Game) {
        let seats = game.setup().party.seats();
        self.spectator.seat = seats[self.spectator.seat.index().min(seats.len() - 1)];
        self.play = None;
        self.begin(game, &[self.spectator.seat]);
    }

    /// Whether a game goes on, with its HUD, beneath whatever has the keys.
    pub(super) fn is_game_in_view(&self) -> bool {
        let is_typing = self.screen == Screen::Party(PartyPage::Chat)
            && self.play.as_ref().is_some_and(|play| !play.is_in_menu && play.game().outcome().is_none());
        self.screen.is_gameplay() || self.screen == Screen::Watching || is_typing
    }

    /// What the party adds to every screen of a match. Returns whether the partner has just said something.
    pub(super) fn draw_party(&mut self, view: &MatchView, seconds: f32) -> bool {
        let game = self.play.as_ref().map(|play| play.game()).filter(|_| self.screen == Screen::Play);
        if let Some(line) = game.and_then(|game| self.remark(game, view)) {
            widgets::caption(
                &mut self.canvas,
                &line,
                ivec2(Canvas::WIDTH - 6, Canvas::HEIGHT - 82),
                Align::Right,
                "amber",
            );
        }
        let is_hidden = self.screen == Screen::Party(PartyPage::Chat) && !self.is_game_in_view();
        self.party.draw_new_lines(&mut self.canvas, view, !self.main_menu.settings.chat, is_hidden, seconds)
    }

    /// What is out of the ordinary about the game that is being played.
    fn remark(&self, game: &Game, view: &MatchView) -> Option<String> {
        let (partner, speed) = (view.seat().partner(), game.speed());
        let asked = game.speed_asked_by(partner).filter(|&asked| view.online.is_some() && asked < speed);
        let parts = [
            game.setup().is_practice.then(|| "Practice".into()),
            (speed < Speed::FULL).then(|| format!("{}% speed", speed.percent())),
            asked.map(|it| {
                format!("{} would like {}% speed", shortened(view.name(partner), 80), it.percent())
            }),
            Some(self.party.status.watchers.len())
                .filter(|&count| count > 0)
                .map(|count| format!("{count} watching")),
        ];
        parts.into_iter().flatten().reduce(|line, part| format!("{line}, {part}"))
    }
}
