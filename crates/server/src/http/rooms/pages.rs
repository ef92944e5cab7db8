//! `/host` and `/join`. Their HTML is in the site's build, beside their wasm.

use std::{io, sync::Arc};

use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use maud::{PreEscaped, Render};

use super::Shared;
use crate::http::site::Site;
use crate::page::{Language, template};
use crate::{room::Code, secret};

/// More of a mistyped code than this is not shown back.
const MAX_TYPED: usize = 40;

pub async fn host(
    State(shared): State<Arc<Shared>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    // In another site's frame, a host could be tricked into pressing its buttons.
    let page = page(&shared.site, "host", query, &headers, "; frame-ancestors 'none'").await;
    page.unwrap_or_else(missing)
}

pub async fn join(
    State(shared): State<Arc<Shared>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    page(&shared.site, "join", query, &headers, "").await.unwrap_or_else(missing)
}

fn missing(error: io::Error) -> Response {
    tracing::error!(%error, "cannot read a room's page from the site");
    let message = "This site has no pages for live rooms. Serve the site of this release.\n";
    (StatusCode::NOT_FOUND, message).into_response()
}

/// It does not say whether the room exists. The page's requests do, where wrong codes are counted.
async fn page(
    site: &Site,
    name: &str,
    query: Option<String>,
    headers: &HeaderMap,
    more_policy: &str,
) -> io::Result<Response> {
    // Mail may have made `&amp;` of a link's `&`.
    let query = query.unwrap_or_default().replace("&amp;", "&");
    let value = |name: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    };
    let chosen = value("lang").and_then(|tag| Language::named(&tag));
    let language = chosen.unwrap_or_else(|| Language::preferred(headers));
    let typed: String = value("room").unwrap_or_default().trim().chars().take(MAX_TYPED).collect();
    let code = Code::read(&typed).map(|code| code.to_string()).unwrap_or_default();

    // The styles and scripts go inside the page, and so travel while the browser waits for the
    // wasm. The nonce lets them, and no other inline code, run.
    let build = site.build().await?;
    let template = site.read(&format!("{build}/rooms/{name}.html")).await?;
    let styles = PreEscaped(site.read(&format!("{build}/rooms/{name}.css")).await?);
    let copies = site.read(&format!("{build}/rooms/copies.js")).await?;
    let boot = PreEscaped(copies + &site.read(&format!("{build}/rooms/boot.js")).await?);
    let glue = PreEscaped(site.read(&format!("{build}/rooms/{name}.js")).await?);
    let nonce = secret::fresh();
    let policy = format!(
        "default-src 'self'; script-src 'wasm-unsafe-eval' 'nonce-{nonce}'; \
         style-src 'nonce-{nonce}'{more_policy}"
    );

    let values: [(&str, &dyn Render); 8] = [
        ("build", &build),
        ("code", &code),
        ("typed", &typed),
        ("lang", &language.code()),
        ("nonce", &nonce),
        ("styles", &styles),
        ("boot.js", &boot),
        ("glue", &glue),
    ];
    let query = if code.is_empty() { String::new() } else { format!("room={code}&") };
    let page = template::fill(&template, language, &values, &query);
    let headers = [(header::VARY, "accept-language"), (header::CONTENT_SECURITY_POLICY, &policy)];
    Ok((headers, Html(page)).into_response())
}
