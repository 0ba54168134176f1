//! Requests to a server's API, through `fetch`.

use std::sync::Arc;

use tandem_match::account::{Exchange, HttpAnswer, HttpRequest};
use wasm_bindgen::{JsCast, JsValue};
use wasm_bindgen_futures::{JsFuture, spawn_local};
use web_sys::js_sys::{Object, Reflect, Uint8Array};
use web_sys::{
    AbortSignal, ReadableStreamDefaultReader, RequestCredentials, RequestInit, RequestRedirect, Response,
};

use crate::shell::dom::window;

/// A browser tells a page no more than that it failed.
const CAUSE: &str = "it is out of this page's reach, or keeps no accounts";

pub(super) fn begin(request: HttpRequest) -> Exchange {
    let exchange = Exchange::default();
    let outcome = Arc::clone(&exchange);
    spawn_local(async move {
        outcome.set(fetch(request).await.map_err(|_| CAUSE.to_owned())).ok();
    });
    exchange
}

async fn fetch(HttpRequest { method, url, token, body }: HttpRequest) -> Result<HttpAnswer, JsValue> {
    let (options, headers) = (RequestInit::new(), Object::new());
    options.set_method(method);
    options.set_redirect(RequestRedirect::Error);
    options.set_credentials(RequestCredentials::Omit);
    options.set_signal(Some(&AbortSignal::timeout_with_f64(HttpRequest::TIMEOUT.as_millis() as f64)));
    if let Some(token) = token {
        Reflect::set(&headers, &"Authorization".into(), &format!("Bearer {token}").into())?;
    }
    if let Some((kind, bytes)) = body {
        Reflect::set(&headers, &"Content-Type".into(), &kind.into())?;
        options.set_body(&Uint8Array::from(&bytes[..]));
    }
    options.set_headers(&headers);
    let response: Response =
        JsFuture::from(window().fetch_with_str_and_init(&url, &options)).await?.unchecked_into();
    let mut answer = HttpAnswer { status: response.status(), body: Vec::new() };
    let Some(stream) = response.body() else { return Ok(answer) };
    let reader: ReadableStreamDefaultReader = stream.get_reader().unchecked_into();
    while let Ok(piece) =
        Reflect::get(&JsFuture::from(reader.read()).await?, &"value".into())?.dyn_into::<Uint8Array>()
    {
        if answer.body.len() + piece.length() as usize > HttpAnswer::MOST_BYTES {
            drop(reader.cancel());
            return Err(JsValue::NULL);
        }
        answer.body.extend(piece.to_vec());
    }
    Ok(answer)
}
