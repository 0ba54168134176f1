//! A request that is under way, and what a server's answer comes to once its text has been made fit to show.

use serde::de::DeserializeOwned;
use serde_json::Value;
use tandem_api::{
    AccountList, Board, Daily, MOST_GAMES_A_SYNC, MOST_NAME_CHARS, RunList, RunReceipt, Session, SyncAnswer,
};
use tandem_netcode::printable;
use tandem_sim::RULES_VERSION;

use crate::services::{Exchange, HttpAnswer};

const MOST_SENTENCE_CHARS: usize = 200;
/// Of a token, an account's id and a recovery code.
const MOST_CODE_BYTES: usize = 256;
/// Several times what a page has.
const MOST_ENTRIES: usize = 100;

/// A request that is under way. Dropping it stops the waiting, and not the request.
pub struct Call(Result<(String, Exchange), Trouble>);

/// What a server has said to a request that it met.
pub struct Answer {
    server: String,
    body: Vec<u8>,
}

/// Why a request came to nothing, as a sentence for the player.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub enum Trouble {
    /// The same request may do better later.
    Passing(String),
    /// The password or the token is no good.
    Unauthorized(String),
    /// It would be refused again.
    Refused(String),
}

impl Call {
    pub(super) fn new(server: String, exchange: Exchange) -> Self {
        Self(Ok((server, exchange)))
    }

    pub(super) fn failed(trouble: Trouble) -> Self {
        Self(Err(trouble))
    }

    /// What has come of it, once anything has.
    pub fn poll(&self) -> Option<Result<Answer, Trouble>> {
        let (server, exchange) = match &self.0 {
            Ok(call) => call,
            Err(trouble) => return Some(Err(trouble.clone())),
        };
        Some(match exchange.get()? {
            Ok(answer) => judge(server, answer),
            Err(cause) => Err(Trouble::Passing(format!(
                "{server} does not answer: {}. Check its address and your connection.",
                printable(cause, MOST_SENTENCE_CHARS)
            ))),
        })
    }
}

/// Only the API's own refusals are final. Any other may come from a proxy, or from whatever has the address for now.
fn judge(server: &str, HttpAnswer { status, body }: &HttpAnswer) -> Result<Answer, Trouble> {
    if matches!(status, 200 | 201 | 204) {
        return Ok(Answer { server: server.to_owned(), body: body.clone() });
    }
    let refusal = serde_json::from_slice::<Value>(body).unwrap_or_default();
    let sentence = refusal["error"].as_str().map(|it| printable(it, MOST_SENTENCE_CHARS));
    Err(match (status, sentence) {
        (202, _) => Trouble::Passing(format!("{server} has yet to play a run again.")),
        (408 | 429 | 500.., Some(sentence)) => Trouble::Passing(sentence),
        (408 | 429 | 500.., None) => {
            Trouble::Passing(format!("{server} is busy or down ({status}). Try later."))
        }
        (401, Some(sentence)) => Trouble::Unauthorized(sentence),
        (400.., Some(sentence)) => Trouble::Refused(sentence),
        (413, None) => Trouble::Refused(format!("It is too large for {server}.")),
        _ => no_api(server),
    })
}

fn no_api(server: &str) -> Trouble {
    Trouble::Passing(format!("{server} keeps no accounts or boards. Name a server that runs tandem-server."))
}

impl Answer {
    /// The body as it came.
    pub fn bytes(&self) -> &[u8] {
        &self.body
    }

    /// What signing up or in gives.
    pub fn session(&self) -> Result<Session, Trouble> {
        let mut session: Session = self.read(&self.body)?;
        fit_name(&mut session.name);
        let is_code = |it: &String| {
            (1..=MOST_CODE_BYTES).contains(&it.len()) && it.bytes().all(|it| it.is_ascii_graphic())
        };
        let is_sound =
            [&session.token, &session.account_id].into_iter().chain(&session.recovery_code).all(is_code);
        (is_sound && !session.name.is_empty()).then_some(session).ok_or_else(|| no_api(&self.server))
    }

    /// Today's run, if the server plays by our rules.
    pub fn daily(&self) -> Result<Daily, Trouble> {
        let daily: Daily = self.read(&self.body)?;
        let older = if daily.rules_version < RULES_VERSION { "the server" } else { "this game" };
        let refusal =
            format!("{} plays by other rules, and ranks nothing until {older} is updated.", self.server);
        (daily.rules_version == RULES_VERSION).then_some(daily).ok_or(Trouble::Refused(refusal))
    }

    /// A page of a board.
    pub fn board(&self) -> Result<Board, Trouble> {
        let mut board: Board = self.read(&self.body)?;
        for entries in [&mut board.friends, &mut board.runs] {
            entries.truncate(MOST_ENTRIES);
            for entry in entries {
                entry.names.truncate(2);
                entry.names.iter_mut().for_each(fit_name);
            }
        }
        Ok(board)
    }

    /// A page of the accounts.
    pub fn accounts(&self) -> Result<AccountList, Trouble> {
        let mut list: AccountList = self.read(&self.body)?;
        // A name that had to be altered would be another's, whom an admin might then delete.
        list.accounts.retain(|account| printable(&account.name, MOST_NAME_CHARS) == account.name);
        list.accounts.truncate(MOST_ENTRIES);
        Ok(list)
    }

    /// A page of an account's runs.
    pub fn runs(&self) -> Result<RunList, Trouble> {
        let mut list: RunList = self.read(&self.body)?;
        list.runs.truncate(MOST_ENTRIES);
        Ok(list)
    }

    pub(super) fn receipt(&self) -> Result<RunReceipt, Trouble> {
        let receipt: RunReceipt = self.read(&self.body)?;
        let unranked_because = receipt.unranked_because.map(|it| printable(&it, MOST_SENTENCE_CHARS));
        Ok(RunReceipt { unranked_because, ..receipt })
    }

    /// Each game is read by itself, so that one of a later release's mode holds up no other.
    pub(super) fn sync(&self) -> Result<SyncAnswer, Trouble> {
        let mut whole: Value = self.read(&self.body)?;
        let games =
            whole.get_mut("games").and_then(Value::as_array_mut).map(std::mem::take).unwrap_or_default();
        let games =
            games.iter().take(MOST_GAMES_A_SYNC).filter_map(|it| self.read(it.to_string().as_bytes()).ok());
        Ok(SyncAnswer { games: games.collect(), ..self.read(whole.to_string().as_bytes())? })
    }

    fn read<T: DeserializeOwned>(&self, json: &[u8]) -> Result<T, Trouble> {
        serde_json::from_slice(json).map_err(|_| no_api(&self.server))
    }
}

fn fit_name(name: &mut String) {
    *name = printable(name, MOST_NAME_CHARS);
}
