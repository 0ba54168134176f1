//! The program on a port of its own, and its clients.

use std::io::{BufRead, BufReader, read_to_string};
use std::process::{Child, Stdio};
use std::thread::{self, JoinHandle};
use std::time::{Duration, Instant};

use serde::Serialize;
use serde::de::DeserializeOwned;
use serde_json::{Value, json};
use tandem_api::{Board, RunReceipt, Stats};
use ureq::http::{HeaderMap, Request};

use super::Database;

pub(crate) const PASSWORD: &str = "correct horse";
/// Only there to turn a hang into a failure.
const TIMEOUT: Duration = Duration::from_secs(120);

/// Tries until `attempt` gives something.
#[track_caller]
pub(crate) fn until<T>(what: &str, mut attempt: impl FnMut() -> Option<T>) -> T {
    let deadline = Instant::now() + TIMEOUT;
    loop {
        if let Some(found) = attempt() {
            return found;
        }
        assert!(Instant::now() < deadline, "still waiting until {what}");
        thread::sleep(Duration::from_millis(50));
    }
}

/// Dropping it sends it SIGKILL.
pub(crate) struct Server {
    child: Child,
    log: Option<JoinHandle<String>>,
    pub(crate) address: String,
}

impl Server {
    /// It believes `X-Forwarded-For`, so that clients can be at many addresses.
    pub(crate) fn start(database: &Database, flags: &str) -> Self {
        let mut command = database.command();
        command
            .args(["--listen", "127.0.0.1:0", "--trusted-proxies", "127.0.0.1"])
            .args(flags.split_whitespace());
        // However busy the machine is, unless the flags say otherwise.
        command.envs([("TANDEM_VERDICT_SECONDS", "100"), ("TANDEM_IDLE_TIMEOUT_SECONDS", "100")]);
        let mut child = command.stdout(Stdio::piped()).spawn().unwrap();
        let (mut stdout, mut line) = (BufReader::new(child.stdout.take().unwrap()), String::new());
        stdout.read_line(&mut line).unwrap();
        let listening: Value = serde_json::from_str(&line).expect("it starts with these flags");
        let address = listening["address"].as_str().unwrap_or_else(|| panic!("{line}")).to_owned();
        Self { child, address, log: Some(thread::spawn(|| read_to_string(stdout).unwrap())) }
    }

    /// One with no token.
    pub(crate) fn stranger(&self) -> Client {
        Client { server: self.address.clone(), token: None, from: "192.0.2.1".into() }
    }

    #[track_caller]
    pub(crate) fn sign_up(&self, name: &str) -> Client {
        let session = self.stranger().post("accounts", json!({ "name": name, "password": PASSWORD }));
        self.stranger().with_token(&session.expect::<Value>(201)["token"])
    }

    /// Kills it, and gives its log.
    pub(crate) fn finish(mut self) -> String {
        self.child.kill().unwrap();
        self.log.take().unwrap().join().unwrap()
    }
}

impl Drop for Server {
    fn drop(&mut self) {
        self.child.kill().and_then(|()| self.child.wait()).ok();
    }
}

#[derive(Clone)]
pub(crate) struct Client {
    server: String,
    pub(crate) token: Option<String>,
    /// What it says in `X-Forwarded-For`.
    from: String,
}

impl Client {
    pub(crate) fn with_token(&self, token: &Value) -> Self {
        Self { token: Some(token.as_str().unwrap().to_owned()), ..self.clone() }
    }

    pub(crate) fn at(&self, address: &str) -> Self {
        Self { from: address.to_owned(), ..self.clone() }
    }

    pub(crate) fn on(&self, server: &Server) -> Self {
        Self { server: server.address.clone(), ..self.clone() }
    }

    /// `path` is under `/api/`. A server that has died gives no answer.
    pub(crate) fn try_call(&self, method: &str, path: &str, body: &[u8]) -> Result<Answer, ureq::Error> {
        let mut request = Request::builder().method(method).uri(format!("http://{}/api/{path}", self.server));
        if let Some(token) = &self.token {
            request = request.header("Authorization", format!("Bearer {token}"));
        }
        let request = request.header("X-Forwarded-For", &self.from);
        let config = ureq::config::Config::builder().proxy(None).http_status_as_error(false);
        let agent = config.timeout_global(Some(TIMEOUT)).build().new_agent();
        let response =
            if body.is_empty() { agent.run(request.body(())?) } else { agent.run(request.body(body)?) };
        let (parts, mut body) = response?.into_parts();
        Ok(Answer { status: parts.status.as_u16(), headers: parts.headers, body: body.read_to_vec()? })
    }

    #[track_caller]
    pub(crate) fn call(&self, method: &str, path: &str, body: &[u8]) -> Answer {
        self.try_call(method, path, body).unwrap()
    }

    pub(crate) fn get(&self, path: &str) -> Answer {
        self.call("GET", path, &[])
    }

    pub(crate) fn delete(&self, path: &str) -> Answer {
        self.call("DELETE", path, &[])
    }

    pub(crate) fn post(&self, path: &str, body: impl Serialize) -> Answer {
        self.call("POST", path, &serde_json::to_vec(&body).unwrap())
    }

    pub(crate) fn sign_in(&self, name: &str, password: &str) -> Answer {
        self.post("sessions", json!({ "name": name, "password": password }))
    }

    pub(crate) fn upload(&self, file: &[u8]) -> Answer {
        self.call("POST", "runs", file)
    }

    #[track_caller]
    pub(crate) fn receipt(&self, file: &[u8]) -> RunReceipt {
        self.upload(file).expect(201)
    }

    #[track_caller]
    pub(crate) fn board(&self, mode_and_query: &str) -> Board {
        self.get(&format!("boards/{mode_and_query}")).expect(200)
    }

    #[track_caller]
    pub(crate) fn games_of(&self, name: &str) -> u32 {
        self.get(&format!("accounts/{name}/stats")).expect::<Stats>(200).games
    }
}

pub(crate) struct Answer {
    pub(crate) status: u16,
    pub(crate) headers: HeaderMap,
    pub(crate) body: Vec<u8>,
}

impl Answer {
    #[track_caller]
    pub(crate) fn expect<T: DeserializeOwned>(&self, status: u16) -> T {
        assert_eq!(self.status, status, "{}", String::from_utf8_lossy(&self.body));
        serde_json::from_slice(&self.body).unwrap()
    }

    #[track_caller]
    pub(crate) fn expect_refusal(&self, status: u16, words: &str) {
        let tandem_api::Refusal { error } = self.expect(status);
        assert!(error.contains(words), "{error}");
    }
}
