//! The routes of a server's API, and the rule on where a password or a token may go.

use std::sync::Arc;

use serde::Serialize;
use tandem_api::{Credentials, PasswordChange, Recovery, SyncRequest};
use tandem_netcode::ServerUrl;
use tandem_sim::Mode;
use tandem_store::Account;
use url::{Host, Url};

use super::answer::{Call, Trouble};
use crate::services::{HttpRequest, Network};

const JSON: &str = "application/json";

/// One server, as one player calls it.
#[derive(Clone)]
pub struct Server {
    network: Arc<dyn Network>,
    address: ServerUrl,
    token: Option<String>,
}

/// What a request has to prove who makes it.
#[derive(Clone, Copy, PartialEq)]
enum Proof {
    Nothing,
    /// The token, if there is one and it is safe to send.
    TokenIfAny,
    Token,
    /// A password or a recovery code, in its body.
    Password,
}

impl Server {
    /// The one at `address`, as a stranger calls it.
    pub fn new(network: Arc<dyn Network>, address: ServerUrl) -> Self {
        Self { network, address, token: None }
    }

    /// The same as the owner of `account` calls it, if that is one of its own.
    #[must_use]
    pub fn signed_in(&self, account: Option<&Account>) -> Self {
        let own = account.filter(|account| account.server == self.key());
        Self { token: own.and_then(|account| account.token.clone()), ..self.clone() }
    }

    /// What an [`Account`] calls it.
    pub fn key(&self) -> String {
        self.address.to_string()
    }

    /// What a sentence calls it.
    pub fn name(&self) -> String {
        self.key().split_once("://").map_or_else(|| self.key(), |(_, name)| name.to_owned())
    }

    /// Why it is sent no password and no token, unless it has TLS or is on this machine.
    pub fn why_unsafe(&self) -> Option<String> {
        let is_safe = self.url(&[], &[]).is_some_and(|url| match url.host() {
            _ if url.scheme() == "https" => true,
            Some(Host::Domain(name)) => name == "localhost",
            Some(Host::Ipv4(address)) => address.is_loopback(),
            Some(Host::Ipv6(address)) => address.is_loopback(),
            None => false,
        });
        (!is_safe).then(|| {
            format!(
                "{} is reached over plain http, where others could read a password, so the game sends it none. \
                 Use the server's https address. The daily run and the boards work as it is.",
                self.name()
            )
        })
    }

    /// Makes an account. It answers with a session.
    pub fn sign_up(&self, credentials: &Credentials) -> Call {
        self.call("POST", &["accounts"], &[], Proof::Password, json(credentials))
    }

    /// It answers with a session.
    pub fn sign_in(&self, credentials: &Credentials) -> Call {
        self.call("POST", &["sessions"], &[], Proof::Password, json(credentials))
    }

    /// Replaces a forgotten password. It answers with a session.
    pub fn recover(&self, recovery: &Recovery) -> Call {
        self.call("POST", &["recoveries"], &[], Proof::Password, json(recovery))
    }

    /// It answers with a session.
    pub fn change_password(&self, name: &str, change: &PasswordChange) -> Call {
        self.call("PUT", &["accounts", name, "password"], &[], Proof::Token, json(change))
    }

    /// Revokes this token, or all of the account's.
    pub fn sign_out(&self, is_everywhere: bool) -> Call {
        let path: &[_] = if is_everywhere { &["sessions"] } else { &["sessions", "current"] };
        self.call("DELETE", path, &[], Proof::Token, None)
    }

    /// For its owner or an admin.
    pub fn delete_account(&self, name: &str) -> Call {
        self.call("DELETE", &["accounts", name], &[], Proof::Token, None)
    }

    /// For an admin.
    pub fn delete_run(&self, id: &str) -> Call {
        self.call("DELETE", &["runs", id], &[], Proof::Token, None)
    }

    /// For an admin: a page of the accounts, from this name on.
    pub fn accounts(&self, from: Option<&str>) -> Call {
        self.call("GET", &["accounts"], &[("from", from)], Proof::Token, None)
    }

    /// For an admin: a page of an account's runs.
    pub fn runs_of(&self, name: &str, after: Option<&str>) -> Call {
        self.call("GET", &["accounts", name, "runs"], &[("after", after)], Proof::Token, None)
    }

    /// Today's run.
    pub fn daily(&self, mode: Mode) -> Call {
        self.call("GET", &["daily", mode.name()], &[], Proof::Nothing, None)
    }

    /// A page of the board that `parameters` name. Those with no value are left out.
    pub fn board(&self, mode: Mode, parameters: &[(&str, Option<&str>)]) -> Call {
        self.call("GET", &["boards", mode.name()], parameters, Proof::TokenIfAny, None)
    }

    /// It answers with a replay file.
    pub fn run(&self, id: &str) -> Call {
        self.call("GET", &["runs", id], &[], Proof::Nothing, None)
    }

    pub(super) fn sync(&self, request: &SyncRequest) -> Call {
        self.call("POST", &["sync"], &[], Proof::Token, json(request))
    }

    pub(super) fn send_run(&self, file: Vec<u8>) -> Call {
        self.call("POST", &["runs"], &[], Proof::Token, Some(("application/octet-stream", file)))
    }

    fn call(
        &self,
        method: &'static str,
        path: &[&str],
        query: &[(&str, Option<&str>)],
        proof: Proof,
        body: Option<(&'static str, Vec<u8>)>,
    ) -> Call {
        let token = match (proof, self.why_unsafe()) {
            (Proof::Password | Proof::Token, Some(why)) => return Call::failed(Trouble::Refused(why)),
            (Proof::Token | Proof::TokenIfAny, None) => self.token.clone(),
            _ => None,
        };
        let Some(url) = self.url(path, query) else {
            return Call::failed(Trouble::Refused("That name cannot be part of an address.".into()));
        };
        Call::new(self.name(), self.network.request(HttpRequest { method, url: url.into(), token, body }))
    }

    /// Each segment is escaped, so that a name stays a name. One of dots alone cannot be.
    fn url(&self, path: &[&str], query: &[(&str, Option<&str>)]) -> Option<Url> {
        let mut url = Url::parse(&self.address.http_url("api")).ok()?;
        url.path_segments_mut().ok()?.extend(path);
        for (name, value) in query.iter().filter_map(|&(name, value)| Some((name, value?))) {
            url.query_pairs_mut().append_pair(name, value);
        }
        (!path.iter().any(|segment| matches!(*segment, "" | "." | ".."))).then_some(url)
    }
}

fn json(body: &impl Serialize) -> Option<(&'static str, Vec<u8>)> {
    Some((JSON, serde_json::to_vec(body).expect("it is plain data")))
}

#[cfg(test)]
mod tests;
