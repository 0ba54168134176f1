//! Requests to a server's API, each on a thread of its own.

use std::sync::Arc;
use std::thread;
use std::time::Duration;

use tandem_match::account::{Exchange, HttpAnswer, HttpRequest};
use ureq::tls::{RootCerts, TlsConfig};
use ureq::{Agent, Error};

const CONNECT_TIMEOUT: Duration = Duration::from_secs(8);

pub(crate) fn begin(request: HttpRequest) -> Exchange {
    let exchange = Exchange::default();
    let outcome = Arc::clone(&exchange);
    if let Err(error) =
        thread::Builder::new().spawn(move || outcome.set(call(request).map_err(cause_of)).ok())
    {
        exchange.set(Err(error.to_string())).ok();
    }
    exchange
}

fn call(HttpRequest { method, url, token, body }: HttpRequest) -> Result<HttpAnswer, Error> {
    #[expect(deprecated, reason = "it is the one that WebRTC and the websocket have built in already")]
    rustls::crypto::ring::default_provider().install_default().ok();
    let config = Agent::config_builder().proxy(None).max_redirects(0).http_status_as_error(false);
    let config = config.timeout_connect(Some(CONNECT_TIMEOUT)).timeout_global(Some(HttpRequest::TIMEOUT));
    let agent = config
        .tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build())
        .build()
        .new_agent();
    let mut request = ureq::http::Request::builder().method(method).uri(url);
    if let Some(token) = token {
        request = request.header("Authorization", format!("Bearer {token}"));
    }
    let mut answer = match body {
        Some((kind, bytes)) => agent.run(request.header("Content-Type", kind).body(bytes)?)?,
        None => agent.run(request.body(())?)?,
    };
    let body = answer.body_mut().with_config().limit(HttpAnswer::MOST_BYTES as u64).read_to_vec()?;
    Ok(HttpAnswer { status: answer.status().as_u16(), body })
}

fn cause_of(error: Error) -> String {
    match error {
        Error::Timeout(_) => "it took too long".into(),
        Error::BodyExceedsLimit(_) => "what it sent is too long".into(),
        Error::Io(error) => error.to_string(),
        other => other.to_string(),
    }
}
