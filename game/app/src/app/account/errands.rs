//! What the player asks of the server and waits for: signing up, in and out, deleting, and a run to watch.

use std::path::Path;

use anyhow::{Context, Result};
use tandem_match::account::{Account, Answer, Call, Syncer, Trouble};
use tandem_match::{ProfileId, Replay};
use tandem_sim::Party;
use tandem_ui::account::AccountRequest;

use crate::app::{App, ShellRequest};

pub(super) struct Errand {
    call: Call,
    purpose: Purpose,
    /// Whether it changes something on the server, so that its answer is needed though the player has stopped waiting.
    outlasts_wait: bool,
}

/// What is to be done with the answer.
enum Purpose {
    /// To this profile, as its account on this server.
    Attach(ProfileId, String),
    NewToken(Account),
    /// The token is forgotten already.
    Revoke,
    SignOut(Account),
    Detach(Account),
    /// Another's account, or a run.
    Delete,
    Watch(Vec<String>),
}

impl App {
    pub(in crate::app) fn fulfil_for_account(
        &mut self,
        request: AccountRequest,
    ) -> Result<Option<ShellRequest>> {
        let server = self.accounts.server.clone().context("No server is set.")?;
        let own = self.account().cloned().context("You are not signed in.");
        let attach =
            self.library.chosen.map(|id| Purpose::Attach(id, server.key())).context("There is no profile.");
        let outlasts_wait = !matches!(request, AccountRequest::SignIn(_) | AccountRequest::Watch { .. });
        let is_busy = self.accounts.errand.as_ref().is_some_and(|errand| errand.outlasts_wait);
        anyhow::ensure!(
            !is_busy,
            "The server has yet to answer what you asked before. Try again in a moment."
        );
        let (deed, purpose, call) = match request {
            AccountRequest::SignUp(credentials) => {
                ("make your account", attach?, server.sign_up(&credentials))
            }
            AccountRequest::SignIn(credentials) => ("sign you in", attach?, server.sign_in(&credentials)),
            AccountRequest::Recover(recovery) => {
                ("replace your password", attach?, server.recover(&recovery))
            }
            AccountRequest::ChangePassword(change) => {
                let account = own?;
                let call = server.change_password(&account.name, &change);
                ("change your password", Purpose::NewToken(account), call)
            }
            AccountRequest::SignOut => {
                self.services.data.profiles()?.sign_out(&own?)?;
                self.library.refresh(&mut self.ui);
                ("sign you out", Purpose::Revoke, server.sign_out(false))
            }
            AccountRequest::SignOutEverywhere => {
                ("sign you out", Purpose::SignOut(own?), server.sign_out(true))
            }
            AccountRequest::DeleteAccount(name) => {
                let purpose =
                    own.ok().filter(|own| own.name == name).map_or(Purpose::Delete, Purpose::Detach);
                ("delete the account", purpose, server.delete_account(&name))
            }
            AccountRequest::DeleteRun(id) => ("delete the run", Purpose::Delete, server.delete_run(&id)),
            AccountRequest::Watch { id, names } => ("send the run", Purpose::Watch(names), server.run(&id)),
            AccountRequest::Detach => {
                self.services.data.profiles()?.detach(&own?)?;
                self.library.refresh(&mut self.ui);
                return Ok(None);
            }
            AccountRequest::Sync => {
                self.accounts.syncer.iter_mut().for_each(Syncer::hurry);
                return Ok(None);
            }
        };
        self.ui.wait_for_server(format!("Waiting for {} to {deed}.", server.name()));
        self.accounts.errand = Some(Errand { call, purpose, outlasts_wait });
        Ok(None)
    }

    pub(super) fn follow_errand(&mut self) {
        self.accounts.errand.take_if(|errand| !errand.outlasts_wait && !self.ui.is_waiting_for_server());
        let Some(answer) = self.accounts.errand.as_ref().and_then(|errand| errand.call.poll()) else {
            return;
        };
        let Some(Errand { purpose, .. }) = self.accounts.errand.take() else { return };
        if let Err(Trouble::Unauthorized(_)) = answer {
            // The syncer finds out whether the token is to blame, or a password.
            self.accounts.syncer.iter_mut().for_each(Syncer::hurry);
        }
        let outcome = match (purpose, answer) {
            (Purpose::Revoke, Err(Trouble::Unauthorized(_))) => Ok(()),
            (Purpose::Revoke, Err(trouble)) => {
                Err(format!("You are signed out here, but the server was not told. {trouble}"))
            }
            (_, Err(trouble)) => Err(trouble.to_string()),
            (purpose, Ok(answer)) => self.conclude(purpose, &answer).map_err(|error| error.to_string()),
        };
        self.ui.end_server_wait(outcome);
    }

    fn conclude(&mut self, purpose: Purpose, answer: &Answer) -> Result<()> {
        let data = self.services.data.clone();
        match purpose {
            Purpose::Attach(profile, server) => {
                let session = answer.session()?;
                // Before anything can fail, since it is given once.
                session.recovery_code.iter().for_each(|code| self.ui.show_recovery_code(code.clone()));
                let attached = data.profiles()?.attach(profile, &server, &session)?;
                if attached != profile {
                    self.library.choose(attached)?;
                    self.ui.notify(format!(
                        "{} has a profile of their own, which is playing now.",
                        session.name
                    ));
                } else if !self.ui.is_waiting_for_server() {
                    self.ui.notify("You are signed in. Open Account for your recovery code.".into());
                }
            }
            Purpose::NewToken(account) => {
                data.profiles()?.keep_token(&account, &answer.session()?.token)?;
                self.ui.notify("Your password is changed.".into());
            }
            Purpose::Revoke => {}
            Purpose::SignOut(account) => data.profiles()?.sign_out(&account)?,
            Purpose::Detach(account) => {
                data.profiles()?.detach(&account)?;
                self.ui.notify("Your account is deleted.".into());
            }
            Purpose::Delete => self.ui.forget_lists(),
            Purpose::Watch(names) => {
                let replay = Replay::from_bytes(Path::new("The run"), answer.bytes())?;
                let names = seat_names(replay.info().party, names);
                return self.show_replay(replay, names);
            }
        }
        self.library.refresh(&mut self.ui);
        Ok(())
    }
}

/// When only one of a pair has sent their run, the entry does not say which seat was theirs.
fn seat_names(party: Party, names: Vec<String>) -> Option<[String; 2]> {
    match (party, &names[..]) {
        (Party::Solo, [name]) => Some([name.clone(), String::new()]),
        _ => names.try_into().ok(),
    }
}
