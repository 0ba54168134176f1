//! A server in memory that has one password and one board, and fails as it is told to.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex, MutexGuard};

use serde_json::{Value, json};
use tandem_match::account::{Exchange, HttpAnswer, HttpRequest};
use tandem_match::{DataFolder, Failure, IceServers, Network, Probe, ServerUrl, Services};
use tandem_netcode::{Link, PortForwarder};
use tandem_sim::RULES_VERSION;

pub(crate) const PASSWORD: &str = "open sesame";
pub(crate) const SEED: u64 = 77;

#[derive(Clone, Default)]
pub(crate) struct Fake(Arc<Mutex<State>>);

#[derive(Default)]
pub(crate) struct State {
    pub(crate) requests: Vec<HttpRequest>,
    pub(crate) mood: Mood,
    /// Each as often as it was sent.
    pub(crate) games: Vec<Value>,
    pub(crate) runs: Vec<Vec<u8>>,
    /// The statuses with which the next runs are refused.
    pub(crate) refusals: VecDeque<u16>,
    /// Only the last session's token is good.
    pub(crate) sessions: u32,
}

#[derive(Clone, Copy, Default, PartialEq)]
pub(crate) enum Mood {
    #[default]
    Well,
    Down,
    Silent,
    WithoutApi,
}

impl Fake {
    pub(crate) fn state(&self) -> MutexGuard<'_, State> {
        self.0.lock().unwrap()
    }

    /// Those of a new machine.
    pub(crate) fn services(&self) -> Services {
        Services { data: DataFolder::in_memory(), network: Arc::new(self.clone()) }
    }
}

impl Network for Fake {
    fn link(&self, _: IceServers, _: Option<Arc<dyn PortForwarder>>) -> Result<Box<dyn Link>, Failure> {
        Err(Failure::NoNetwork)
    }

    fn probe(&self, _: ServerUrl, _: IceServers) -> Result<Probe, Failure> {
        Err(Failure::NoNetwork)
    }

    fn request(&self, request: HttpRequest) -> Exchange {
        let mut state = self.state();
        let outcome = match state.mood {
            Mood::Well => Some(Ok(state.answer(&request))),
            Mood::Down => Some(Err("it is down".into())),
            Mood::Silent => None,
            Mood::WithoutApi => Some(Ok((404, Value::Null))),
        };
        state.requests.push(request);
        let answer = |(status, body): (u16, Value)| HttpAnswer { status, body: body.to_string().into() };
        outcome.map(|outcome| Arc::new(outcome.map(answer).into())).unwrap_or_default()
    }
}

impl State {
    fn answer(&mut self, HttpRequest { url, token, body, .. }: &HttpRequest) -> (u16, Value) {
        let bytes = body.clone().unwrap_or_default().1;
        let body: Value = serde_json::from_slice(&bytes).unwrap_or_default();
        let refusal = |status, sentence| (status, json!({ "error": sentence }));
        match url.split(['/', '?']).nth(4).unwrap() {
            "accounts" | "sessions" if body["password"] != PASSWORD => {
                refusal(401, "That password is wrong.")
            }
            route @ ("accounts" | "sessions") => {
                self.sessions += 1;
                let (name, token) = (&body["name"], self.sessions.to_string());
                let code = (route == "accounts").then_some("ABCD-EFGH");
                (
                    200,
                    json!({ "name": name, "account_id": name, "token": token, "expires": 0, "is_admin": false, "recovery_code": code }),
                )
            }
            "daily" => (
                200,
                json!({
                    "mode": "altair", "date": "2027-01-31", "seed": SEED, "level": 1, "difficulty": "normal",
                    "picks": [{}, {}], "rules_version": RULES_VERSION,
                }),
            ),
            "boards" => {
                let entry = |rank: u32| json!({ "id": "1", "rank": rank, "names": [format!("Rank{rank}.")], "score": 9, "ticks": 60, "is_won": true, "sent": 0 });
                let page = |friends: &[u32], ranks: std::ops::Range<u32>, next: Option<&str>| {
                    let friends = Value::from_iter(friends.iter().copied().map(entry));
                    json!({ "friends": friends, "runs": Value::from_iter(ranks.map(entry)), "next": next })
                };
                (
                    200,
                    if url.ends_with("after=20") {
                        page(&[], 21..24, None)
                    } else {
                        page(&[99], 1..21, Some("20"))
                    },
                )
            }
            _ if *token != Some(self.sessions.to_string()) => refusal(401, "Sign in again."),
            "sync" => {
                self.games.extend(body["games"].as_array().unwrap().iter().cloned());
                let (first, all) = (body["cursor"].as_u64().unwrap() as usize, self.games.len());
                let end = all.min(first + 100);
                (
                    200,
                    json!({ "games": self.games[first..end], "earned": {}, "cursor": end, "has_more": end < all, "is_admin": false }),
                )
            }
            _ => self.refusals.pop_front().map_or_else(
                || {
                    self.runs.push(bytes);
                    (201, json!({ "id": "1", "score": 40, "rank": 3, "unranked_because": null }))
                },
                |status| refusal(status, "It will not do."),
            ),
        }
    }
}
