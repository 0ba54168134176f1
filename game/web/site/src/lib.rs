//! The page on which a browser plays, as routes for the signaling server.
//!
//! `tandem-server` serves it, and so does the server inside a game that hosts. `scripts/page` builds it, and a build
//! has it only if `TANDEM_PAGE` names its folder.

use std::collections::BTreeMap;
use std::path::Path as FilePath;
use std::sync::LazyLock;

use axum::Router;
use axum::extract::Path;
use axum::http::header::{
    ACCEPT_ENCODING, CACHE_CONTROL, CONTENT_ENCODING, CONTENT_SECURITY_POLICY, CONTENT_TYPE, REFERRER_POLICY,
    VARY, X_CONTENT_TYPE_OPTIONS,
};
use axum::http::{HeaderMap, StatusCode, Uri};
use axum::response::{Html, IntoResponse, Redirect, Response};
use axum::routing::get;
use include_dir::{Dir, File, include_dir};
use miniz_oxide::deflate::compress_to_vec_zlib;
use tandem_signaling::Site;

static PAGE: Dir = include_dir!("$TANDEM_PAGE_FOLDER");

const INDEX: &str = "index.html";
const DEFLATE_LEVEL: u8 = 9;
/// Nothing is loaded from another host. A player can still name another server to play on.
const POLICY: &str = "default-src 'none'; script-src 'self' 'wasm-unsafe-eval'; style-src 'unsafe-inline'; \
    img-src data:; worker-src 'self' blob:; connect-src * ws: wss:; base-uri 'none'; form-action 'none'";

/// Whether this build has the page.
pub fn has_page() -> bool {
    PAGE.contains(INDEX)
}

/// The page's routes, or none in a build without it.
pub fn site() -> Site {
    if !has_page() {
        return Site::default();
    }
    let routes = Router::new()
        .route("/", get(async || index()))
        .route("/{code}/", get(drop_last_slash))
        .route("/page/{name}", get(hashed_file));
    Site { routes, room_page: Some(index), wrap: None }
}

/// It names the other files by their hashes, so it alone is asked for anew.
fn index() -> Response {
    // A room's code is in the address, and is all that it takes to join.
    let headers =
        [(CACHE_CONTROL, "no-cache"), (CONTENT_SECURITY_POLICY, POLICY), (REFERRER_POLICY, "no-referrer")];
    let html = PAGE.get_file(INDEX).and_then(File::contents_utf8).unwrap_or_default();
    // As it is built, for a static host, it names no server.
    (headers, Html(html.replacen(r#"id="server" content="""#, r#"id="server" content=".""#, 1)))
        .into_response()
}

/// The page's addresses are relative, so that a proxy can put it under a path, and so is this one.
async fn drop_last_slash(uri: Uri) -> Redirect {
    let query = uri.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::to(&format!("..{}{query}", uri.path().trim_end_matches('/')))
}

/// The scripts and the unpacker, deflated. The game is packed already.
static DEFLATED: LazyLock<BTreeMap<&FilePath, Vec<u8>>> = LazyLock::new(|| {
    let files = PAGE.get_dir("page").into_iter().flat_map(Dir::files);
    let plain = files.filter(|file| file.path().extension().is_some_and(|extension| extension != "lz"));
    plain.map(|file| (file.path(), compress_to_vec_zlib(file.contents(), DEFLATE_LEVEL))).collect()
});

async fn hashed_file(Path(name): Path<String>, asked: HeaderMap) -> Result<Response, StatusCode> {
    let file = PAGE.get_file(FilePath::new("page").join(&name)).ok_or(StatusCode::NOT_FOUND)?;
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        _ => "application/lzip",
    };
    let headers = [
        (CONTENT_TYPE, kind),
        (CACHE_CONTROL, "public, max-age=31536000, immutable"),
        (X_CONTENT_TYPE_OPTIONS, "nosniff"),
        (VARY, "accept-encoding"),
    ];
    let accepted = asked.get(ACCEPT_ENCODING).and_then(|list| list.to_str().ok()).unwrap_or_default();
    let takes_deflate = accepted.split(',').any(|encoding| encoding.trim() == "deflate");
    Ok(match DEFLATED.get(file.path()).filter(|_| takes_deflate) {
        Some(deflated) => (headers, [(CONTENT_ENCODING, "deflate")], deflated.as_slice()).into_response(),
        None => (headers, file.contents()).into_response(),
    })
}
