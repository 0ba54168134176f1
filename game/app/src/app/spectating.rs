//! Watching a match that two others play.

use std::time::Duration;

use anyhow::{Context, Result};
use tandem_match::watching::{Watch, WatchFrontend};
use tandem_match::{JoinOptions, Match};
use tandem_sim::Game;
use tandem_ui::Ui;

use super::App;
use crate::launch::server_of;

const GOODBYE_TIME: Duration = Duration::from_millis(300);

impl App {
    /// Watches the match of this invitation, be that the watchers' or the players'.
    pub fn spectate(&mut self, invitation: String) -> Result<()> {
        self.ensure_can_go_online()?;
        let server = server_of(self.ui.settings()).ok().flatten();
        let watch = Watch::open(&JoinOptions { invitation, server, peer: self.identity() }, &self.services)?;
        self.part(Match::step_out);
        self.watch = Some(watch);
        Ok(())
    }

    /// Lets friends watch the match that we host, or sends them all away.
    pub fn allow_watchers(&mut self, allowed: bool) -> Result<()> {
        let current = self.current.as_mut().context("The match has ended.")?;
        Ok(current.game.allow_watchers(allowed, &self.services)?)
    }

    /// What is being watched, while anything is.
    pub fn current_watch(&self) -> Option<&Watch> {
        self.watch.as_ref()
    }

    pub(super) fn stop_spectating(&mut self) {
        if let Some(mut watch) = self.watch.take() {
            watch.say_goodbye();
            self.left_watch = Some((watch, self.last_frame.unwrap_or_default() + GOODBYE_TIME));
        }
    }

    /// Before a frame's screen.
    pub(super) fn follow_watch(&mut self, now: Duration) {
        self.left_watch.take_if(|(_, until)| now >= *until);
        let Some(watch) = &mut self.watch else { return };
        watch.frame(now, &mut Screen(&mut self.ui));
        if let Some(invitation) = watch.take_seat_offer() {
            let outcome = self.join(invitation).map(|()| "You have been given a seat.".into());
            self.ui.notify(outcome.unwrap_or_else(|error| error.to_string()));
        }
    }
}

struct Screen<'a>(&'a mut Ui);

impl WatchFrontend for Screen<'_> {
    fn started(&mut self, game: &Game) {
        self.0.spectate(game);
    }

    fn stepped(&mut self, game: &Game) {
        self.0.stepped(game);
    }
}
