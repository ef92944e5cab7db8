//! The game's own files.

use std::{fs, io, ops::Range, path::Path, sync::Arc};

use axum::extract::{Request, State};
use axum::http::{HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Response};
use tower_http::services::ServeDir;

use super::{App, CACHED_FOR_GOOD};

const TAG: &str = r#"<meta id="standings-address" name="standings" content="./">"#;

/// Where the page's own tag is. The build may have reordered its attributes and dropped quotes.
fn find_tag(page: &str) -> Option<Range<usize>> {
    let tag_at = |start: usize| Some(start..start + page[start..].find('>')? + 1);
    let mut tags = page.match_indices("<meta").filter_map(|(start, _)| tag_at(start));
    tags.find(|tag| page[tag.clone()].contains("standings-address"))
}

pub fn warn_if_page_cannot_post(site: &Path) -> io::Result<()> {
    if find_tag(&fs::read_to_string(site.join("index.html"))?).is_none() {
        tracing::warn!("index.html has no standings-address tag, so this game will offer no Post");
    }
    Ok(())
}

/// Read each time, so that a new build needs no restart.
pub async fn index(State(app): State<Arc<App>>) -> Result<Html<String>, StatusCode> {
    let page = tokio::fs::read_to_string(app.site.join("index.html")).await;
    let mut page = page.map_err(unreadable)?;
    if let Some(tag) = find_tag(&page) {
        page.replace_range(tag, TAG);
    }
    Ok(Html(page))
}

pub async fn file(
    State(app): State<Arc<App>>,
    mut request: Request,
) -> Result<Response, StatusCode> {
    let is_hashed = request.uri().path().starts_with("/build-");
    if !is_hashed {
        // An unpacked release can have the same dates as the one before, or older ones.
        request.headers_mut().remove(header::IF_MODIFIED_SINCE);
        request.headers_mut().remove(header::IF_NONE_MATCH);
    }
    let mut files = ServeDir::new(&app.site).append_index_html_on_directories(false);
    let mut response = files.try_call(request).await.map_err(unreadable)?.into_response();
    let status = response.status();
    if is_hashed && (status.is_success() || status == StatusCode::NOT_MODIFIED) {
        let for_good = HeaderValue::from_static(CACHED_FOR_GOOD);
        response.headers_mut().insert(header::CACHE_CONTROL, for_good);
    }
    Ok(response)
}

fn unreadable(error: io::Error) -> StatusCode {
    if matches!(error.kind(), io::ErrorKind::InvalidInput | io::ErrorKind::InvalidFilename) {
        return StatusCode::NOT_FOUND;
    }
    tracing::error!(%error, "cannot read the site");
    StatusCode::INTERNAL_SERVER_ERROR
}
