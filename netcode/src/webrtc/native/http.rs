//! The plain requests that are made of a signaling server. Each blocks.

use std::error::Error;

use ureq::http::Response;
use ureq::tls::{RootCerts, TlsConfig};
use ureq::typestate::WithoutBody;
use ureq::{Body, RequestBuilder};

use crate::webrtc::ice::{FETCH_TIMEOUT, MAX_ANSWER_BYTES};
use crate::{IceServers, ServerUrl};

impl ServerUrl {
    /// Whether it shows a browser a page. Asking blocks for up to three seconds.
    pub fn has_page(&self) -> bool {
        call(ureq::head(self.http_url(""))).is_ok_and(|answer| answer.status().is_success())
    }
}

pub(super) fn fetch_ice(server: &ServerUrl) -> Result<IceServers, Box<dyn Error>> {
    let mut answer = call(ureq::get(server.http_url("ice")))?;
    Ok(serde_json::from_reader(answer.body_mut().with_config().limit(MAX_ANSWER_BYTES as u64).reader())?)
}

fn call(request: RequestBuilder<WithoutBody>) -> Result<Response<Body>, ureq::Error> {
    #[expect(deprecated, reason = "it is the one that WebRTC and the websocket have built in already")]
    rustls::crypto::ring::default_provider().install_default().ok();
    // A proxy or a redirect would be a host that the player has not named.
    let config = request.config().proxy(None).max_redirects(0).timeout_global(Some(FETCH_TIMEOUT));
    config.tls_config(TlsConfig::builder().root_certs(RootCerts::PlatformVerifier).build()).build().call()
}
