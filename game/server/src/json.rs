//! Reading a request's body as JSON.

use axum::body::{HttpBody, to_bytes};
use axum::extract::{FromRequest, Request};
use axum::http::StatusCode;
use serde::de::DeserializeOwned;

use crate::refusal::{Refusal, Result};

/// Unlike `axum::Json` it takes any `Content-Type`, such as that of `curl -d`, and refuses in the player's words.
pub(crate) struct JsonBody<T, const MOST_KIB: usize = 16>(pub(crate) T);

impl<T: DeserializeOwned, S: Sync, const MOST_KIB: usize> FromRequest<S> for JsonBody<T, MOST_KIB> {
    type Rejection = Refusal;

    async fn from_request(request: Request, _: &S) -> Result<Self> {
        let too_large = || {
            Refusal::new(
                StatusCode::PAYLOAD_TOO_LARGE,
                format!("The request is over the limit of {MOST_KIB} KiB."),
            )
        };
        if request.body().size_hint().lower() > (MOST_KIB << 10) as u64 {
            return Err(too_large());
        }
        let bytes = to_bytes(request.into_body(), MOST_KIB << 10).await.map_err(|_| too_large())?;
        let unreadable =
            |cause| Refusal::malformed(format!("The request is not the JSON that is wanted: {cause}."));
        serde_json::from_slice(&bytes).map(Self).map_err(unreadable)
    }
}
