//! Finding out which ways to a friend work, and saying what to change.

use std::time::Duration;

use serde::Serialize;
use tandem_netcode::{Failure, IceServers, ServerReport, ServerUrl, Ticket};

use crate::{EmbedOptions, EmbeddedServer, Forwarding, MatchError, Network, Parting, Probe, Reach};

/// What has not answered by then is taken not to work.
const PROBE_TIMEOUT: Duration = Duration::from_secs(6);

/// A test that is under way, or done.
pub struct ConnectionTest {
    lan: Option<Check>,
    router: Option<RouterTest>,
    server: Option<(ServerUrl, Result<Probe, Failure>)>,
    began_at: Duration,
}

enum RouterTest {
    /// Nothing is opened until the player asks.
    Untried,
    Asking(Box<dyn EmbeddedServer>),
    /// The server is kept until the router has closed its port again.
    Answered(Check, Option<Box<dyn EmbeddedServer>>),
}

/// One thing that is tried.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
pub struct Check {
    /// In a few words.
    pub subject: &'static str,
    /// How it went.
    pub verdict: Verdict,
    /// What that means, and what to change.
    pub advice: String,
}

/// How a check went.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub enum Verdict {
    /// It is being tried.
    Pending,
    /// It works.
    Works,
    /// It does not.
    Fails,
    /// It has not been tried, or there is nothing to try.
    Untested,
}

fn check(subject: &'static str, verdict: Verdict, advice: impl ToString) -> Check {
    Check { subject, verdict, advice: advice.to_string() }
}

impl ConnectionTest {
    /// Begins to try this network, and `server` or else the program's own.
    pub fn start(network: &dyn Network, server: Option<ServerUrl>, ice: IceServers, now: Duration) -> Self {
        let lan = network.lan_address().map(|found| match found {
            Ok(address) => {
                check("This network", Verdict::Works, format!("You are {address} on it, and can host."))
            }
            Err(failure) => check("This network", Verdict::Fails, failure),
        });
        let router = lan.as_ref().filter(|lan| lan.verdict == Verdict::Works).map(|_| RouterTest::Untried);
        let server =
            server.or(network.default_server()).map(|server| (server.clone(), network.probe(server, ice)));
        Self { lan, router, server, began_at: now }
    }

    /// Whether there is a router to try.
    pub fn has_router(&self) -> bool {
        self.router.is_some()
    }

    /// Has the router forward a port as it would for a friend, and close it again at once.
    pub fn try_router(&mut self, network: &dyn Network) -> Result<(), MatchError> {
        if matches!(self.router, Some(RouterTest::Untried | RouterTest::Answered(_, None))) {
            let mut server =
                network.embed_server(EmbedOptions { reach: Some(Reach::Internet), ..Default::default() })?;
            server.open(Ticket::for_new_room().0, "");
            self.router = Some(RouterTest::Asking(server));
        }
        Ok(())
    }

    /// Every check, as it stands.
    pub fn poll(&mut self, now: Duration) -> Vec<Check> {
        let router = self.router.take().map(RouterTest::poll);
        let router_check = router.as_ref().map(RouterTest::check);
        self.router = router;
        let is_late = now >= self.began_at + PROBE_TIMEOUT;
        let of_server = match &self.server {
            Some((server, Ok(probe))) => server_checks(server, probe(), is_late),
            Some((_, Err(failure))) => vec![check("The server", Verdict::Fails, failure)],
            None => {
                let advice = "None is set. Two friends need one only if neither can host from home.";
                vec![check("A server", Verdict::Untested, advice)]
            }
        };
        self.lan.clone().into_iter().chain(router_check).chain(of_server).collect()
    }

    /// Ends it. What is left has to be polled, or the router may keep a port open for two minutes.
    pub fn finish(self, now: Duration) -> Parting {
        let server = match self.router {
            Some(RouterTest::Asking(server) | RouterTest::Answered(_, Some(server))) => Some(server),
            _ => None,
        };
        Parting { lifecycle: None, broadcaster: None, server, persistence: Default::default(), now }
    }
}

impl RouterTest {
    const SUBJECT: &str = "Your router";

    fn poll(self) -> Self {
        match self {
            Self::Asking(server) => {
                let (verdict, advice) = match server.forwarding() {
                    Some(Forwarding::Asking) | None => return Self::Asking(server),
                    Some(Forwarding::Open(_)) => {
                        (Verdict::Works, "It lets a friend on the internet in.".into())
                    }
                    Some(Forwarding::Unconfirmed(_)) => (
                        Verdict::Untested,
                        "You have a public address, so a friend gets in unless a firewall is in the way."
                            .into(),
                    ),
                    Some(Forwarding::Failed(trouble)) => (Verdict::Fails, trouble.to_string()),
                };
                Self::Answered(check(Self::SUBJECT, verdict, advice), Some(server)).poll()
            }
            Self::Answered(check, mut server) => {
                server.take_if(|server| server.poll_stop());
                Self::Answered(check, server)
            }
            Self::Untried => self,
        }
    }

    fn check(&self) -> Check {
        match self {
            Self::Untried => {
                let advice = "It matters only if you host. Trying it opens a port for a moment.";
                check(Self::SUBJECT, Verdict::Untested, advice)
            }
            Self::Asking(_) => check(Self::SUBJECT, Verdict::Pending, ""),
            Self::Answered(check, _) => check.clone(),
        }
    }
}

fn server_checks(server: &ServerUrl, report: ServerReport, is_late: bool) -> Vec<Check> {
    let round_trip = match report.round_trip {
        Some(Ok(round_trip)) => round_trip,
        Some(Err(failure)) => return vec![check("The server", Verdict::Fails, failure)],
        None if is_late => {
            let advice = format!("{server} does not answer. Check the address, and that it is running.");
            return vec![check("The server", Verdict::Fails, advice)];
        }
        None => return vec![check("The server", Verdict::Pending, "")],
    };
    let tried = |subject, works, [if_so, if_not, if_absent]: [&str; 3]| match works {
        Some(true) => check(subject, Verdict::Works, if_so),
        Some(false) if is_late => check(subject, Verdict::Fails, if_not),
        Some(false) => check(subject, Verdict::Pending, ""),
        None => check(subject, Verdict::Untested, if_absent),
    };
    let mut checks = vec![
        check("The server", Verdict::Works, format!("{server} answers in {} ms.", round_trip.as_millis())),
        tried(
            "Through the server",
            Some(report.carries_packets),
            [
                "It carries your match if nothing quicker works.",
                "It is too busy or too old to carry a match. You need a direct line or its relay.",
                "",
            ],
        ),
    ];
    if !report.has_webrtc {
        let advice = "WebRTC is turned off here. For less lag, allow it in the settings or extensions.";
        checks.push(check("A direct line", Verdict::Fails, advice));
        return checks;
    }
    checks.push(tried(
        "A direct line",
        report.stun,
        [
            "UDP gets out, so you can reach most homes directly.",
            "No UDP comes back. For less lag, let UDP through your firewall, or try another network.",
            "The server has no STUN, so only a friend on your own network is reached directly.",
        ],
    ));
    checks.push(tried(
        "The relay",
        report.turn,
        [
            "It links you where two routers allow no direct line.",
            "It does not answer. It needs UDP too.",
            "The server has none.",
        ],
    ));
    checks
}
