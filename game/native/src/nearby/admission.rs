//! Asking a listed game's host for its code, over HTTP.

use std::net::IpAddr;
use std::sync::Arc;
use std::thread;
use std::time::Duration;

use axum::routing::post;
use axum::{Extension, Json, Router};
use serde::{Deserialize, Serialize};
use tandem_match::{Admission, Answer, JoinRequests, NearbyError, ServerUrl};
use tandem_netcode::printable;
use uuid::Uuid;

use super::Lan;

/// Of two parts, since any one would be a room's code.
const PATH: &str = "nearby/request";
const REPEAT_INTERVAL: Duration = Duration::from_millis(400);
const TIMEOUT: Duration = Duration::from_secs(3);
const MAX_BODY_BYTES: usize = 1024;
const MAX_TEXT_CHARS: usize = 100;

#[derive(Serialize, Deserialize)]
struct Request {
    secret: Uuid,
    name: String,
}

pub(crate) fn route(requests: JoinRequests) -> Router {
    let lan = Lan::as_it_is();
    let answer = async move |Extension(from): Extension<IpAddr>, Json(Request { secret, name })| {
        Json(if lan.contains(&from) { requests.ask(from, secret.as_u128(), &name) } else { Answer::Refused })
    };
    Router::new()
        .route(&format!("/{PATH}"), post(answer))
        .layer(axum::extract::DefaultBodyLimit::max(MAX_BODY_BYTES))
}

pub(super) fn ask(server: &ServerUrl, name: &str) -> Admission {
    let (admission, url) = (Admission::default(), server.http_url(PATH));
    let request = Request { secret: Uuid::new_v4(), name: printable(name, MAX_TEXT_CHARS) };
    let wanted = Arc::downgrade(&admission);
    thread::spawn(move || {
        while let Some(admission) = wanted.upgrade() {
            let unreachable = |error: anyhow::Error| {
                NearbyError::Unreachable(printable(&error.to_string(), MAX_TEXT_CHARS))
            };
            if let Some(outcome) =
                post_once(&url, &request).map_or_else(|it| Some(Err(unreachable(it))), Answer::outcome)
            {
                return drop(admission.set(outcome));
            }
            drop(admission);
            thread::sleep(REPEAT_INTERVAL);
        }
    });
    admission
}

fn post_once(url: &str, request: &Request) -> anyhow::Result<Answer> {
    let post = ureq::post(url).config().proxy(None).max_redirects(0).timeout_global(Some(TIMEOUT)).build();
    let mut answer = post.content_type("application/json").send(serde_json::to_vec(request)?)?;
    Ok(serde_json::from_reader(answer.body_mut().with_config().limit(MAX_BODY_BYTES as u64).reader())?)
}
