//! The list of routes under `/api`, and what all their answers have in common.

use std::sync::Arc;

use axum::body::to_bytes;
use axum::extract::Request;
use axum::http::header::{
    ACCESS_CONTROL_ALLOW_HEADERS, ACCESS_CONTROL_ALLOW_METHODS, ACCESS_CONTROL_ALLOW_ORIGIN,
    ACCESS_CONTROL_EXPOSE_HEADERS, ACCESS_CONTROL_MAX_AGE, ALLOW, CACHE_CONTROL, CONTENT_TYPE,
    X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{Method, StatusCode};
use axum::middleware::{Next, from_fn};
use axum::response::{IntoResponse, Response};
use axum::routing::{any, get};
use axum::{Json, Router};
use tandem_signaling::Site;
use utoipa::openapi::security::{Http, HttpAuthScheme, SecurityScheme};
use utoipa::openapi::{Content, OpenApi, Ref, RefOr};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::refusal::Refusal;
use crate::shared::Shared;
use crate::{accounts, boards, daily, games, runs};

/// Of a refusal that another part of the server has written as plain text.
const MOST_SENTENCE_BYTES: usize = 16 << 10;

#[derive(utoipa::OpenApi)]
#[openapi(info(title = "Tandem"), components(schemas(tandem_api::Refusal)))]
struct Description;

pub(crate) fn added_to(site: Site, shared: Arc<Shared>) -> Site {
    let api = OpenApiRouter::new()
        .routes(routes!(accounts::sign_up, accounts::admin::list))
        .routes(routes!(accounts::delete))
        .routes(routes!(accounts::sign_in, accounts::sessions::revoke_all))
        .routes(routes!(accounts::sessions::revoke_current))
        .routes(routes!(accounts::recovery::change_password))
        .routes(routes!(accounts::recovery::recover))
        .routes(routes!(games::stats))
        .routes(routes!(games::add))
        .routes(routes!(games::sync))
        .routes(routes!(daily::today))
        .routes(routes!(boards::page))
        .routes(routes!(runs::upload::send))
        .routes(routes!(runs::download, runs::remove))
        .routes(routes!(runs::list));
    let (api, description) = OpenApiRouter::with_openapi(<Description as utoipa::OpenApi>::openapi())
        .nest("/api", api)
        .with_state(shared)
        .split_for_parts();
    let unknown = any(async || Refusal::not_found("There is no such route. /api/openapi.json lists them."));
    let api = api
        .route("/api/openapi.json", get(Json(completed(description))))
        .route("/api", unknown.clone())
        .route("/api/", unknown.clone())
        .route("/api/{*rest}", unknown);
    Site { routes: site.routes.merge(api), wrap: Some(|all: Router| all.layer(from_fn(answer))), ..site }
}

/// Adds what would otherwise be repeated at every route.
fn completed(mut description: OpenApi) -> OpenApi {
    let token = SecurityScheme::Http(Http::new(HttpAuthScheme::Bearer));
    description.components.get_or_insert_default().add_security_scheme("token", token);
    description.info.license = None;
    let paths = description.paths.paths.values_mut();
    for operation in paths.flat_map(|it| [&mut it.get, &mut it.post, &mut it.put, &mut it.delete]).flatten() {
        operation.tags = None;
        let responses = &mut operation.responses.responses;
        responses.insert("default".into(), utoipa::openapi::Response::new("Any other refusal").into());
        for (_, response) in responses.iter_mut().filter(|(status, _)| !status.starts_with('2')) {
            if let RefOr::T(response) = response {
                let body = Content::new(Some(Ref::from_schema_name("Refusal")));
                response.content.insert("application/json".into(), body.into());
            }
        }
    }
    description
}

/// A page on any host may call, because nothing but a token says who is calling.
async fn answer(request: Request, next: Next) -> Response {
    if request.uri().path().split('/').nth(1) != Some("api") {
        return next.run(request).await;
    }
    let response = if request.method() == Method::OPTIONS {
        let allowed = [
            (ACCESS_CONTROL_ALLOW_METHODS, "GET, POST, PUT, DELETE"),
            (ACCESS_CONTROL_ALLOW_HEADERS, "authorization, content-type"),
            (ACCESS_CONTROL_MAX_AGE, "86400"),
        ];
        (StatusCode::NO_CONTENT, allowed).into_response()
    } else {
        // On a task of its own, so that a client who hangs up cannot stop it halfway, or free a permit that is in use.
        match tokio::spawn(next.run(request)).await {
            Ok(response) => with_refusal_as_json(response).await,
            Err(panic) => Refusal::from(panic).into_response(),
        }
    };
    let headers = [
        (ACCESS_CONTROL_ALLOW_ORIGIN, "*"),
        (ACCESS_CONTROL_EXPOSE_HEADERS, "retry-after"),
        (CACHE_CONTROL, "no-store"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
    ];
    (headers, response).into_response()
}

/// Signaling's limits and axum's extractors refuse in plain text.
async fn with_refusal_as_json(response: Response) -> Response {
    let is_json = response.headers().get(CONTENT_TYPE).is_some_and(|kind| kind == "application/json");
    if is_json || response.status() < StatusCode::BAD_REQUEST {
        return response;
    }
    let (mut parts, body) = response.into_parts();
    let text = to_bytes(body, MOST_SENTENCE_BYTES).await.unwrap_or_default();
    let sentence = match parts.status {
        StatusCode::METHOD_NOT_ALLOWED => {
            "This route has no such method. /api/openapi.json lists them.".into()
        }
        _ => String::from_utf8_lossy(&text),
    };
    let mut response = Refusal::new(parts.status, sentence).into_response();
    response.headers_mut().extend(parts.headers.remove(ALLOW).map(|methods| (ALLOW, methods)));
    response
}
