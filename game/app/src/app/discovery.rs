//! Looking for games nearby and testing the connection, each for only as long as its screen is open.

use std::time::Duration;

use anyhow::{Context, Result};
use tandem_match::{
    Check, ConnectionTest, Failure, Invitation, InvitationError, JoinOptions, Match, MatchError, NearbyError,
    NearbyGame, NearbyList, Phase, Search, Verdict,
};
use tandem_ui::{ConnectionTestView, Interest, Mark, NearbyEntry};

use super::App;
use crate::launch::{Venue, server_of};

#[derive(Default)]
pub(super) struct Discovery {
    list: Option<Result<Box<dyn NearbyList>, NearbyError>>,
    listed_since: Duration,
    search: Option<Search>,
    /// A game nearby that fits the code which is being tried on the server of the settings.
    second_guess: Option<Invitation>,
    test: Option<ConnectionTest>,
}

impl App {
    /// A code alone is looked for on the server of the settings, if there is one, and then on this network.
    pub(super) fn join(&mut self, invitation: String) -> Result<()> {
        // A try that has failed still holds the ticket.
        self.part(Match::step_out);
        let games = self.discovery.list.as_mut().and_then(|list| Some(list.as_mut().ok()?.games()));
        self.discovery.second_guess = match (Invitation::parse(&invitation, None), games) {
            (Err(InvitationError::NoServer(code)), Some(games)) if self.ui.settings().server().is_some() => {
                Search::Code(code).outcome(&games, Duration::MAX).and_then(Result::ok)
            }
            _ => None,
        };
        let venue = Venue::Join(JoinOptions { invitation, ..JoinOptions::default() });
        self.launch_from_menu(venue).or_else(|error| {
            let code = error.downcast_ref().and_then(MatchError::bare_code);
            let code = code.filter(|_| matches!(self.discovery.list, Some(Ok(_)))).ok_or(error)?;
            self.begin_search(Search::Code(code), format!("Looking for {code} on this network..."));
            Ok(())
        })
    }

    pub(super) fn ask_to_join(&mut self, address: &str) -> Result<()> {
        self.ensure_can_go_online()?;
        let own_name = self.identity().name.unwrap_or_default();
        let list =
            self.discovery.list.as_mut().and_then(|list| list.as_mut().ok()).context("It has gone.")?;
        let game = list.games().into_iter().find(|game| game.server.to_string() == address);
        let NearbyGame { name, server, .. } = game.context("That game has just ended.")?;
        let admission = list.ask_to_join(&server, &own_name);
        self.begin_search(
            Search::Admission(server, admission),
            format!("Waiting for {name} to let you in..."),
        );
        Ok(())
    }

    fn begin_search(&mut self, search: Search, words: String) {
        self.discovery.search = Some(search);
        self.ui.wait_for(words);
    }

    pub(super) fn try_router(&mut self) -> Result<()> {
        Ok(self.discovery.test.as_mut().map_or(Ok(()), |test| test.try_router(&*self.services.network))?)
    }

    pub(super) fn end_connection_test(&mut self) {
        let now = self.last_frame.unwrap_or_default();
        self.partings.extend(self.discovery.test.take().map(|test| test.finish(now)));
    }

    /// Between a frame's screen and its request.
    pub(super) fn follow_interest(&mut self, now: Duration) {
        self.try_second_guess().unwrap_or_else(|error| self.ui.notify(error.to_string()));
        let interest = self.ui.interest();
        if interest == Interest::ConnectionTest {
            self.follow_connection_test(now);
        } else {
            self.end_connection_test();
        }
        self.discovery.search.take_if(|_| interest != Interest::Invitation);
        if matches!(interest, Interest::GamesNearby | Interest::Invitation) {
            self.follow_nearby(now).unwrap_or_else(|error| self.ui.refuse(error.to_string()));
        } else if self.discovery.list.take().is_some() {
            self.ui.set_nearby(None);
        }
    }

    fn try_second_guess(&mut self) -> Result<()> {
        let Some(guess) = self.discovery.second_guess.take() else { return Ok(()) };
        match self.current_match().map(|game| game.status().phase) {
            Some(Phase::Connecting(_)) => self.discovery.second_guess = Some(guess),
            Some(Phase::Failed(Failure::NoSuchRoom { .. } | Failure::ServerUnreachable { .. })) => {
                self.join(guess.to_string())?;
            }
            _ => {}
        }
        Ok(())
    }

    fn follow_nearby(&mut self, now: Duration) -> Result<()> {
        let Discovery { list, listed_since, search, .. } = &mut self.discovery;
        if list.is_none() {
            (*list, *listed_since) = (self.services.network.look_nearby(), now);
        }
        let Some(list) = list else { return Ok(()) };
        let games = list.as_mut().map(|list| list.games()).map_err(|error| error.to_string());
        let found = games.as_deref().unwrap_or_default();
        let outcome = search.as_ref().and_then(|search| search.outcome(found, now - *listed_since));
        let entry = |NearbyGame { name, server, .. }| NearbyEntry { name, address: server.to_string() };
        self.ui.set_nearby(Some(games.map(|games| games.into_iter().map(entry).collect())));
        match outcome {
            Some(outcome) if self.ui.stop_waiting() => self.join(outcome?.to_string()),
            _ => Ok(()),
        }
    }

    fn follow_connection_test(&mut self, now: Duration) {
        let mut test = self.discovery.test.take().unwrap_or_else(|| {
            let server = server_of(self.ui.settings()).map_err(|error| self.ui.refuse(error.to_string()));
            ConnectionTest::start(
                &*self.services.network,
                server.unwrap_or_default(),
                self.identity().ice,
                now,
            )
        });
        let view = |Check { subject, verdict, advice }| {
            let mark = match verdict {
                Verdict::Pending => Mark::Pending,
                Verdict::Works => Mark::Works,
                Verdict::Fails => Mark::Fails,
                Verdict::Untested => Mark::Untested,
            };
            (subject, mark, advice)
        };
        let checks = test.poll(now).into_iter().map(view).collect();
        self.ui.set_connection_test(ConnectionTestView { checks, has_router: test.has_router() });
        self.discovery.test = Some(test);
    }
}
