//! Acting on what the partner says.

use super::{Lifecycle, Meeting, Stage};
use crate::connection::Incoming;
use crate::wire::{Control, Farewell};
use crate::{Event, Failure, Notice, Role, Simulation};

/// For a caller that never asks for the news.
const MAX_NEWS: usize = 16;

impl<S: Simulation> Lifecycle<S> {
    pub(super) fn listen(&mut self) -> Result<(), Failure> {
        loop {
            // Somebody who has never had our game has no claim on the seat.
            let holds_seat = self.lost_match.is_some() || (self.is_shared && self.confirmed().is_some());
            let awaits_snapshot = matches!(self.meeting, Meeting::Previewing(..) | Meeting::Following(_))
                || self.shared_epoch().is_some_and(|epoch| !epoch.has_confirmed_a_tick());
            let Some(connection) = &mut self.connection else { return Ok(()) };
            connection.set_busy(awaits_snapshot);
            self.figures.path = connection.path();
            self.figures.ping = connection.ping().or(self.figures.ping);
            match connection.receive(self.clock.now(), holds_seat) {
                Some(_) if self.is_closed() => {}
                Some(incoming) => self.hear(incoming)?,
                None => return Ok(()),
            }
        }
    }

    fn hear(&mut self, incoming: Incoming<S::Setup, S::SeatOptions>) -> Result<(), Failure> {
        match (incoming, &mut self.stage) {
            (Incoming::NewLine, _) => self.fall_out_of_step(),
            (Incoming::Control(control), _) => return self.hear_control(control),
            (Incoming::Epoch(epoch, packets), Stage::Playing(playing)) => {
                playing.hear_packets(epoch, packets)
            }
            (Incoming::Epoch(..), _) => {}
            (Incoming::Trouble(failure), _) => return self.hear_trouble(failure),
        }
        Ok(())
    }

    /// Whatever does not fit the stage or the sender's role is late or false, and is ignored.
    fn hear_control(&mut self, control: Control<S::Setup, S::SeatOptions>) -> Result<(), Failure> {
        let is_in_lobby = self.meeting == Meeting::Held && self.is_between_matches();
        match control {
            Control::AskToMeet => self.hear_ask_to_meet(),
            Control::Meet { epoch, standing, tick } => self.hear_meet(epoch, (standing, tick)),
            Control::Preview { epoch, snapshot } => return self.hear_preview(epoch, &snapshot),
            Control::HasPreview { epoch } => self.hear_has_preview(epoch),
            Control::Propose { revision, settings } if is_in_lobby && self.role() == Some(Role::Guest) => {
                self.lobby.offer(revision, settings);
                self.voice_wish();
            }
            Control::SeatOptions { revision, wish } if is_in_lobby && self.role() == Some(Role::Host) => {
                self.hear_wish(revision, &wish);
            }
            Control::Ready { revision, ready } if is_in_lobby => self.lobby.hear_ready(revision, ready),
            Control::Start { plan, id, settings, game } => return self.hear_start(plan, id, settings, &game),
            Control::Final { epoch, checkpoint } => {
                if let Stage::Playing(playing) = &mut self.stage {
                    playing.hear_final(epoch, checkpoint);
                }
                // The partner's next packet may already be about the next match.
                self.settle();
            }
            Control::Desync { epoch, evidence } => self.hear_desync(epoch, &evidence),
            Control::Exhibit { epoch, snapshot } => self.hear_exhibit(epoch, &snapshot),
            Control::Goodbye(Farewell::KeepsDesyncing(tick)) => self.stop_resyncing(tick),
            Control::Goodbye(Farewell::Stalled) => return self.go_on_without_partner(Failure::Stalled),
            Control::Goodbye(_) => {
                self.fall_out_of_step();
                self.announce(Event::Notice(Notice::PartnerLeft));
            }
            Control::Propose { .. }
            | Control::SeatOptions { .. }
            | Control::Ready { .. }
            | Control::Welcome => {}
        }
        Ok(())
    }

    /// Trouble ends only what has not begun: a guest's first try, or a host's room that never opened.
    fn hear_trouble(&mut self, failure: Failure) -> Result<(), Failure> {
        let is_the_servers = matches!(
            failure,
            Failure::ServerUnreachable { .. } | Failure::ServerRefused { .. } | Failure::RoomFull { .. }
        );
        let has_begun =
            self.confirmed().is_some() || self.connection.as_ref().is_some_and(|it| it.has_met_anybody());
        if !has_begun && (is_the_servers || self.role() == Some(Role::Guest)) {
            return Err(failure);
        }
        self.mention(failure);
        Ok(())
    }

    pub(super) fn mention(&mut self, failure: Failure) {
        if self.last_trouble.replace(failure.clone()).as_ref() != Some(&failure) {
            self.announce(Event::Notice(Notice::Trouble(failure)));
        }
    }

    pub(super) fn announce(&mut self, news: Event<S>) {
        if self.news.len() == MAX_NEWS {
            self.news.pop_front();
        }
        self.news.push_back(news);
    }
}
