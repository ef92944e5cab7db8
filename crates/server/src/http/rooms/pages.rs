//! `/host` and `/join`. Their HTML is in the site's build, beside their wasm.

use std::sync::Arc;

use axum::extract::{RawQuery, State};
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{Html, IntoResponse, Redirect, Response};

use super::Shared;
use crate::http::site;
use crate::page::{Language, template};
use crate::room::Code;

/// More of a mistyped code than this is not shown back.
const MAX_TYPED: usize = 40;

pub async fn host(
    State(shared): State<Arc<Shared>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    // In another site's frame, a host could be tricked into pressing its buttons.
    let policy = format!("{}; frame-ancestors 'none'", site::POLICY);
    let page = page(&shared, "rooms/host.html", query, &headers).await;
    ([(header::CONTENT_SECURITY_POLICY, policy)], page).into_response()
}

pub async fn join(
    State(shared): State<Arc<Shared>>,
    RawQuery(query): RawQuery,
    headers: HeaderMap,
) -> Response {
    page(&shared, "rooms/join.html", query, &headers).await
}

/// Only a relative address keeps a proxy's sub-path.
pub async fn without_the_slash(address: Uri) -> Redirect {
    let query = address.query().map(|query| format!("?{query}")).unwrap_or_default();
    Redirect::permanent(&format!("..{}{query}", address.path().trim_end_matches('/')))
}

/// It does not say whether the room exists. The socket does, where wrong codes are counted.
async fn page(shared: &Shared, file: &str, query: Option<String>, headers: &HeaderMap) -> Response {
    let (build, template) = match shared.site.read_from_build(file).await {
        Ok(found) => found,
        Err(error) => {
            tracing::error!(%error, file, "cannot read a page of the site");
            let message =
                "This site has no pages for live rooms. Serve the site of this release.\n";
            return (StatusCode::NOT_FOUND, message).into_response();
        }
    };
    // Mail may have made `&amp;` of a link's `&`.
    let query = query.unwrap_or_default().replace("&amp;", "&");
    let value = |name: &str| {
        let mut pairs = form_urlencoded::parse(query.as_bytes());
        pairs.find(|(key, _)| key.eq_ignore_ascii_case(name)).map(|(_, value)| value)
    };
    let chosen = value("lang").and_then(|tag| Language::named(&tag));
    let typed: String = value("room").unwrap_or_default().trim().chars().take(MAX_TYPED).collect();
    let code = Code::read(&typed).map(|code| code.to_string()).unwrap_or_default();
    let language = chosen.unwrap_or_else(|| Language::preferred(headers));

    let values =
        [("build", &*build), ("code", &code), ("typed", &typed), ("lang", language.code())];
    let query = if code.is_empty() { String::new() } else { format!("room={code}&") };
    let page = template::fill(&template, language, &values, &query);
    ([(header::VARY, "accept-language")], Html(page)).into_response()
}
