//! The account, the daily run and the boards: which server and account are meant, and keeping the two in step.

mod errands;
mod queries;

use std::time::Duration;

use tandem_match::account::{Account, Server, SyncEvent, Syncer, why_unranked};
use tandem_sim::Day;
use tandem_ui::account::AccountView;

use self::errands::Errand;
use self::queries::Fetcher;
use super::App;
use crate::launch::server_of;

const SIGNED_OUT: &str =
    "The server has signed you out. Your games are kept, and are sent when you sign in again.";

#[derive(Default)]
pub(super) struct Accounts {
    /// The settings' server and the library's count of readings, as of which the rest is.
    known: Option<(String, u32)>,
    /// With the token of the chosen profile's account there, if it has one.
    server: Option<Server>,
    obstacle: Option<String>,
    syncer: Option<Syncer>,
    /// What the player has asked for, until the server answers.
    errand: Option<Errand>,
    fetcher: Fetcher,
    /// Each reason why a game is not ranked is told once.
    reasons_told: Vec<&'static str>,
}

impl App {
    pub(super) fn follow_account(&mut self, now: Duration) {
        let (address, readings) = (&self.ui.settings().server, self.library.readings);
        if self.accounts.known.as_ref().is_none_or(|known| (&known.0, known.1) != (address, readings)) {
            self.accounts.known = Some((address.clone(), readings));
            self.find_account();
            self.tell_why_unranked();
        }
        self.follow_errand();
        self.follow_syncer(now);
        self.ui.set_account(self.account_view());
        let Accounts { server, fetcher, syncer, .. } = &mut self.accounts;
        // The syncer finds out whether the token is to blame.
        if fetcher.follow(server.as_ref(), &mut self.ui, now).is_err() {
            syncer.iter_mut().for_each(Syncer::hurry);
        }
    }

    /// The chosen profile's, on the server that is set.
    fn account(&self) -> Option<&Account> {
        let key = self.accounts.server.as_ref()?.key();
        self.library.accounts.iter().find(|account| account.server == key)
    }

    fn find_account(&mut self) {
        let network = &self.services.network;
        let address = server_of(self.ui.settings()).map(|named| named.or_else(|| network.default_server()));
        let no_profile =
            self.library.chosen.is_none().then(|| "An account needs a profile, and none can be read.".into());
        let (server, mistake) = match address {
            Ok(address) => (address.map(|address| Server::new(network.clone(), address)), None),
            Err(error) => (None, Some(error.to_string())),
        };
        if server.as_ref().map(Server::key) != self.accounts.server.as_ref().map(Server::key) {
            self.accounts.fetcher = Fetcher::default();
        }
        self.accounts.obstacle = mistake.or_else(|| server.as_ref()?.why_unsafe()).or(no_profile);
        self.accounts.server = server;
        let account = self.account().cloned();
        let Accounts { server, syncer, .. } = &mut self.accounts;
        *server = server.take().map(|server| server.signed_in(account.as_ref()));
        syncer.take_if(|syncer| !account.as_ref().is_some_and(|it| it.is_same_session(syncer.account())));
        if let Some((server, account)) = server.as_ref().zip(account) {
            syncer
                .get_or_insert_with(|| Syncer::new(self.services.data.clone(), server, account))
                .look_again();
        }
    }

    fn follow_syncer(&mut self, now: Duration) {
        // An errand may be about to replace the token, or to delete the account.
        let syncer = self.accounts.syncer.as_mut().filter(|_| self.accounts.errand.is_none());
        match syncer.and_then(|syncer| syncer.poll(now)) {
            None => {}
            Some(SyncEvent::News) => self.library.is_stale = true,
            Some(SyncEvent::Notice(notice)) => {
                self.ui.notify(notice);
                self.ui.forget_lists();
            }
            Some(SyncEvent::SignedOut) => {
                let forget = |account| self.services.data.profiles()?.sign_out(account);
                // A token that cannot be removed would only be tried again.
                self.library.is_stale |= self.account().map(forget).is_some_and(|it| it.is_ok());
                self.ui.notify(SIGNED_OUT.into());
            }
        }
    }

    /// For a game that is not sent at all. The server has the last word on the others.
    fn tell_why_unranked(&mut self) {
        let finished = self.current_match().and_then(|game| game.status().finished).map(|it| &it.state);
        let counted = finished.filter(|game| !game.setup().is_tutorial && !game.setup().is_practice);
        let reason = counted.and_then(why_unranked).filter(|it| !self.accounts.reasons_told.contains(it));
        if let Some(reason) = reason.filter(|_| self.account().is_some_and(|account| account.token.is_some()))
        {
            self.accounts.reasons_told.push(reason);
            self.ui.notify(format!("Your game counts, but is not ranked, because {reason}."));
        }
    }

    fn account_view(&self) -> AccountView {
        let (Accounts { server, obstacle, syncer, .. }, account) = (&self.accounts, self.account());
        AccountView {
            server: server.as_ref().map(Server::name),
            obstacle: obstacle.clone(),
            name: account.map(|account| account.name.clone()),
            is_signed_in: account.is_some_and(|account| account.token.is_some()),
            is_admin: account.is_some_and(|account| account.is_admin),
            progress: syncer.as_ref().map(Syncer::progress).unwrap_or_default(),
            today: Day::at(self.services.data.storage().now().as_secs()),
        }
    }
}
