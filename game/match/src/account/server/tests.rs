//! What a server is sent, and what is made of its answers.

use std::sync::Mutex;

use tandem_api::Session;
use tandem_netcode::{Failure, IceServers, Link, PortForwarder};
use tandem_store::DataFolder;

use super::*;
use crate::services::{Exchange, HttpAnswer, Probe};

/// It keeps every request, and gives each the same answer.
#[derive(Default)]
struct Tap(Mutex<Vec<HttpRequest>>, u16, &'static str);

impl Network for Tap {
    fn link(&self, _: IceServers, _: Option<Arc<dyn PortForwarder>>) -> Result<Box<dyn Link>, Failure> {
        Err(Failure::NoNetwork)
    }

    fn probe(&self, _: ServerUrl, _: IceServers) -> Result<Probe, Failure> {
        Err(Failure::NoNetwork)
    }

    fn request(&self, request: HttpRequest) -> Exchange {
        self.0.lock().unwrap().push(request);
        Arc::new(Ok(HttpAnswer { status: self.1, body: self.2.into() }).into())
    }
}

/// The server at `address`, for somebody who has a token from the one at `issuer`.
fn server(tap: &Arc<Tap>, address: &str, issuer: &str) -> Server {
    let [server, issuer] = [address, issuer].map(|it| Server::new(tap.clone(), it.parse().unwrap()));
    let profiles = DataFolder::in_memory().profiles().unwrap();
    let (name, account_id, token) = ("Ada".into(), "1".into(), "secret".into());
    let session = Session { name, account_id, token, expires: 0, is_admin: false, recovery_code: None };
    let id = profiles.attach(profiles.chosen().unwrap().id, &issuer.key(), &session).unwrap();
    server.signed_in(profiles.accounts(id).unwrap().first())
}

/// Makes a call of each kind, and counts the requests that went out, and those of them that held a secret.
fn secrets_sent(address: &str, issuer: &str) -> (usize, usize) {
    let tap = Arc::new(Tap::default());
    let server = server(&tap, address, issuer);
    server.sign_in(&Credentials { name: "Ada".into(), password: "secret".into() });
    server.sync(&SyncRequest::default());
    server.board(Mode::Altair, &[]);
    server.daily(Mode::Altair);
    let has_secret = |request: &&HttpRequest| {
        request.token.is_some()
            || request.body.iter().any(|(_, it)| String::from_utf8_lossy(it).contains("secret"))
    };
    let requests = tap.0.lock().unwrap();
    (requests.len(), requests.iter().filter(has_secret).count())
}

#[test]
fn a_secret_goes_only_over_tls_or_to_this_machine() {
    for safe in
        ["https://example.org", "example.org", "localhost", "http://LOCALHOST:9", "127.8.0.1", "[::1]:9"]
    {
        assert_eq!(secrets_sent(safe, safe), (4, 3), "{safe}");
    }
    for host in
        ["example.org", "192.168.1.2", "localhost.example.org", "127.0.0.1.example.org", "den/localhost"]
    {
        let plain = &format!("http://{host}");
        assert_eq!(secrets_sent(plain, plain), (2, 0), "{plain}");
    }
}

#[test]
fn a_token_goes_only_to_the_server_that_gave_it() {
    for other in ["https://example.com", "https://example.org:8443", "https://example.org/other"] {
        assert_eq!(secrets_sent(other, "https://example.org"), (4, 1), "{other}");
    }
}

#[test]
fn a_name_stays_a_name_in_a_path_and_in_a_query() {
    let tap = Arc::new(Tap::default());
    let server = server(&tap, "example.org/t", "example.org/t");
    server.runs_of("../a?b#%2e ë", Some("x&y=z"));
    assert!(matches!(server.delete_account("..").poll(), Some(Err(Trouble::Refused(_)))));
    let urls = Vec::from_iter(tap.0.lock().unwrap().iter().map(|request| request.url.clone()));
    assert_eq!(urls, ["https://example.org/t/api/accounts/..%2Fa%3Fb%23%252e%20%C3%AB/runs?after=x%26y%3Dz"]);
}

#[test]
fn only_the_apis_own_refusal_is_final() {
    let trouble = |status, body| {
        let server = server(&Arc::new(Tap(Mutex::default(), status, body)), "example.org", "example.org");
        server.send_run(Vec::new()).poll().unwrap().and_then(|answer| answer.receipt()).unwrap_err()
    };
    let no = r#"{"error": "No.\u001b"}"#;
    assert_eq!(
        [422, 401].map(|it| trouble(it, no)),
        [Trouble::Refused, Trouble::Unauthorized].map(|it| it("No.".into()))
    );
    for (status, body) in
        [(202, "{}"), (429, no), (503, no), (502, ""), (404, ""), (401, ""), (302, ""), (200, "<p>")]
    {
        assert!(matches!(trouble(status, body), Trouble::Passing(_)), "{status}");
    }
    assert!(trouble(404, "Not found").to_string().starts_with("example.org keeps no accounts"));
}
