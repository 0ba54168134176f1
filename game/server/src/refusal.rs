//! Why a request under `/api` is refused. The game shows the sentence.

use axum::Json;
use axum::http::header::{RETRY_AFTER, WWW_AUTHENTICATE};
use axum::http::{HeaderValue, StatusCode};
use axum::response::{IntoResponse, Response};

pub(crate) type Result<T> = std::result::Result<T, Refusal>;

#[derive(Debug)]
pub(crate) struct Refusal {
    pub(crate) status: StatusCode,
    pub(crate) sentence: String,
    retry_seconds: Option<i64>,
}

impl Refusal {
    pub(crate) fn new(status: StatusCode, sentence: impl Into<String>) -> Self {
        Self { status, sentence: sentence.into(), retry_seconds: None }
    }

    pub(crate) fn malformed(sentence: impl Into<String>) -> Self {
        Self::new(StatusCode::BAD_REQUEST, sentence)
    }

    pub(crate) fn forbidden(sentence: &str) -> Self {
        Self::new(StatusCode::FORBIDDEN, sentence)
    }

    pub(crate) fn not_found(sentence: impl Into<String>) -> Self {
        Self::new(StatusCode::NOT_FOUND, sentence)
    }

    /// For what can be read, and breaks a rule.
    pub(crate) fn unfit(sentence: impl Into<String>) -> Self {
        Self::new(StatusCode::UNPROCESSABLE_ENTITY, sentence)
    }

    pub(crate) fn signed_out() -> Self {
        Self::new(StatusCode::UNAUTHORIZED, "You are not signed in, or no longer. Sign in, then try again.")
    }

    /// `cause` is a sentence, to which this adds how long to wait.
    pub(crate) fn too_often(cause: &str, seconds: i64) -> Self {
        let wait = match (seconds + 59) / 60 {
            ..=1 => "a minute".into(),
            minutes => format!("{minutes} minutes"),
        };
        let sentence = format!("{cause} Wait {wait}, then try again.");
        Self { retry_seconds: Some(seconds), ..Self::new(StatusCode::TOO_MANY_REQUESTS, sentence) }
    }

    pub(crate) fn busy(sentence: &str) -> Self {
        Self { retry_seconds: Some(5), ..Self::new(StatusCode::SERVICE_UNAVAILABLE, sentence) }
    }

    /// The cause is for the log alone.
    pub(crate) fn fault(cause: impl std::fmt::Display) -> Self {
        tracing::error!(%cause, "a request failed");
        Self::new(StatusCode::INTERNAL_SERVER_ERROR, "Something went wrong in the server. Try again later.")
    }
}

impl From<sqlx::Error> for Refusal {
    fn from(cause: sqlx::Error) -> Self {
        tracing::warn!(%cause, "the database failed");
        Self::busy("The server cannot use its database just now. Try again later.")
    }
}

impl From<serde_json::Error> for Refusal {
    fn from(cause: serde_json::Error) -> Self {
        Self::fault(cause)
    }
}

impl From<tokio::task::JoinError> for Refusal {
    fn from(cause: tokio::task::JoinError) -> Self {
        Self::fault(cause)
    }
}

impl IntoResponse for Refusal {
    fn into_response(self) -> Response {
        let mut response = (self.status, Json(tandem_api::Refusal { error: self.sentence })).into_response();
        response.headers_mut().extend(self.retry_seconds.map(|seconds| (RETRY_AFTER, seconds.into())));
        if self.status == StatusCode::UNAUTHORIZED {
            response.headers_mut().insert(WWW_AUTHENTICATE, HeaderValue::from_static("Bearer"));
        }
        response
    }
}
