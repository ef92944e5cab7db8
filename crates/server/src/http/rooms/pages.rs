//! `/host` and `/join`.

use std::sync::Arc;

use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Response};
use maud::Markup;

use crate::page::room::{self, Assets, Page};
use crate::{cli::origin_of, http::App, page::Language, room::Code, secret};

/// More of a mistyped code than this is not shown back.
const MAX_TYPED: usize = 40;

pub async fn host(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Response {
    // In another site's frame, a host could be tricked into pressing its buttons.
    page(room::host, app.site.host.as_ref(), &uri, &headers, "; frame-ancestors 'none'")
}

pub async fn join(State(app): State<Arc<App>>, uri: Uri, headers: HeaderMap) -> Response {
    // A review opens in a frame.
    let game = app.addresses.game.as_deref().map(origin_of);
    let game = game.as_ref().and_then(|origin| origin.to_str().ok()).unwrap_or("'self'");
    page(room::join, app.site.join.as_ref(), &uri, &headers, &format!("; frame-src {game}"))
}

/// It does not say whether the room exists. The page's requests do, where wrong codes are counted.
fn page(
    draw: fn(&Page) -> Markup,
    assets: Option<&Assets>,
    uri: &Uri,
    headers: &HeaderMap,
    more_policy: &str,
) -> Response {
    let Some(assets) = assets else {
        let message = "This site has no pages for live rooms. Serve the site of this release.\n";
        return (StatusCode::NOT_FOUND, message).into_response();
    };
    // Mail may have made `&amp;` of a link's `&`.
    let query = uri.query().unwrap_or_default().replace("&amp;", "&");
    let value = |name: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    };
    let chosen = value("lang").and_then(|tag| Language::of_tag(&tag));
    let language = chosen.unwrap_or_else(|| Language::preferred(headers));
    let typed: String = value("room").unwrap_or_default().trim().chars().take(MAX_TYPED).collect();
    let code = Code::read(&typed);
    let code = code.as_ref().map_or("", Code::as_str);

    let nonce = secret::fresh();
    let policy = format!(
        "default-src 'self'; script-src 'wasm-unsafe-eval' 'nonce-{nonce}'; \
         style-src 'nonce-{nonce}'{more_policy}"
    );
    let page = draw(&Page { assets, language, code, typed: &typed, nonce: &nonce });
    let headers = [(header::VARY, "accept-language"), (header::CONTENT_SECURITY_POLICY, &policy)];
    (headers, Html(page.into_string())).into_response()
}
