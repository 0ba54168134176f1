//! The party: what its menus ask for, and the way back into one that has been left.

use anyhow::{Context, Result};
use tandem_match::{GameOptions, HostOptions, LastParty, Match, PartyEvent};
use tandem_ui::PartyRequest;

use super::App;
use crate::launch::{GameSource, Venue};

impl App {
    pub(super) fn fulfil_for_party(&mut self, request: PartyRequest) -> Result<()> {
        let game = self.current.as_mut().map(|current| &mut current.game).context("The match has ended.");
        match request {
            PartyRequest::Suggest(proposal) => game?.suggest(proposal),
            PartyRequest::Reply(agrees) => game?.reply(agrees),
            PartyRequest::Say(text) => game?.say(&text)?,
            PartyRequest::AllowWatchers(allowed) => self.allow_watchers(allowed)?,
            PartyRequest::End => self.part(Match::leave),
            PartyRequest::GoBack => {
                let LastParty { mode, invitation, room, allows_watchers, .. } =
                    self.find_last_party().context("That party is over.")?;
                let game = GameSource::New(GameOptions { mode, ..GameOptions::default() });
                match room {
                    Some(room) => self.launch_from_menu(Venue::Host(game, room))?,
                    None => self.join(invitation)?,
                }
                if allows_watchers {
                    self.allow_watchers(true)?;
                }
            }
        }
        Ok(())
    }

    /// The title screen offers it too.
    pub(super) fn find_last_party(&mut self) -> Option<LastParty> {
        let party = LastParty::find(&self.services.data);
        self.ui.set_last_party(party.as_ref().map(|party| party.partner.clone()));
        party
    }

    /// A host who has stepped out keeps the evening's invitation, whichever game they come back with.
    pub(super) fn in_last_room(&mut self, room: HostOptions) -> HostOptions {
        HostOptions { room_key: self.find_last_party().and_then(|party| party.room?.room_key), ..room }
    }

    /// Before a frame's screen.
    pub(super) fn follow_party(&mut self) {
        let activity = self.ui.activity();
        self.with_match(|game| game.set_activity(activity));
        match self.current.as_mut().and_then(|current| current.game.take_party_event()) {
            Some(PartyEvent::Declined) => self.ui.notify("Your partner would rather not, for now.".into()),
            Some(PartyEvent::SeatGiven(invitation)) => {
                self.part(Match::leave);
                self.spectate(invitation).unwrap_or_else(|error| self.ui.notify(error.to_string()));
            }
            None => {}
        }
        self.ui.set_party(self.current_match().map(Match::party).unwrap_or_default());
    }
}
