//! The game's own files. tower-http serves all but `index.html`, which has to name this server.

use std::io::{self, ErrorKind, Read};
use std::path::{Path, PathBuf};
use std::{fs, ops::Range, sync::Arc};

use anyhow::{Context, Result, ensure};
use axum::body::{Body, Bytes};
use axum::extract::{Request, State};
use axum::http::{HeaderMap, HeaderValue, StatusCode, header};
use axum::response::{Html, IntoResponse, Redirect, Response};
use flate2::read::GzDecoder;
use maud::html;
use percent_encoding::percent_decode_str;
use tower_http::services::ServeDir;

use super::{App, caching};
use crate::links;
use crate::page::{self, Language, Look, Styles, Theme, room::Assets};

const PAGE: &str = "index.html";
const STANDINGS_ID: &str = "standings-address";
const BUILD_ID: &str = "build-address";
const CARD_ID: &str = "card-address";
/// Far more than the game, and far less than a folder named by mistake.
const MAX_MEGABYTES: u64 = 100;

/// Its pages are made at the start, so a new build needs a restart.
pub struct Site {
    page: Bytes,
    etag: String,
    /// A site that was packed for a static host has neither of these.
    pub host: Option<Assets>,
    pub join: Option<Assets>,
    /// Those of the standings, which have the build's typeface.
    pub styles: Styles,
    files: ServeDir,
}

impl Site {
    /// Checks the folder, and warns of what the host should mend. `address` is where players find
    /// this server, and ends with a slash.
    pub fn open(folder: &Path, address: &str) -> Result<Self> {
        let cannot_serve = || format!("cannot serve {}", folder.display());
        let all_files = list_files(folder).with_context(cannot_serve)?;
        let page = fs::read_to_string(folder.join(PAGE)).with_context(cannot_serve)?;
        if find_tag(&page, STANDINGS_ID).is_none() {
            tracing::warn!("index.html has no standings-address tag, so it will offer no Post");
        }
        let build = build_of(&page);
        let styles = Styles::new(build);
        let [host, join] = ["host", "join"].map(|name| {
            let assets = room_assets(folder, build, name);
            assets.inspect_err(|error| tracing::warn!(%error, "cannot serve /{name}")).ok()
        });

        let mut files = ServeDir::new(folder).append_index_html_on_directories(false);
        if let Some(edited) = all_files.iter().find(|file| has_stale_copy(file)) {
            tracing::warn!(
                "{} differs from its compressed copy, so no such copy will be used",
                edited.display()
            );
        } else {
            files = files.precompressed_br().precompressed_gzip();
        }
        let page = Bytes::from(naming_this_server(page, address));
        let etag = format!("W/\"{}\"", links::version_of(&page));
        Ok(Self { page, etag, host, join, styles, files })
    }

    pub const fn look(&self, words: Language, theme: Option<Theme>) -> Look<'_> {
        Look { styles: &self.styles, words, theme }
    }

    fn page(&self, request: &HeaderMap) -> Response {
        let headers = [(header::CONTENT_TYPE, "text/html"), (header::ETAG, &self.etag)];
        let held = request.get(header::IF_NONE_MATCH).and_then(|value| value.to_str().ok());
        if held.is_some_and(|etags| etags.contains(&self.etag)) {
            return (StatusCode::NOT_MODIFIED, headers).into_response();
        }
        (headers, self.page.clone()).into_response()
    }
}

fn naming_this_server(mut page: String, address: &str) -> String {
    let standings = html! { meta id=(STANDINGS_ID) name="standings" content="./"; };
    // A chat app takes only a whole address for the picture of a link's preview.
    let card = html! { meta id=(CARD_ID) property="og:image" content={ (address) "card.png" }; };
    for (id, filled) in [(STANDINGS_ID, standings), (CARD_ID, card)] {
        if let Some(tag) = find_tag(&page, id) {
            page.replace_range(tag, &filled.into_string());
        }
    }
    page
}

/// The folder of the build that `index` runs.
fn build_of(index: &str) -> Option<&str> {
    let mut values = index[find_tag(index, BUILD_ID)?].split(['"', '\'', '=', '/', ' ', '>']);
    values.find(|value| value.starts_with("build-") && *value != BUILD_ID)
}

/// For the room's page called `name`.
fn room_assets(site: &Path, build: Option<&str>, name: &str) -> Result<Assets> {
    let build = build.context("index.html names no build")?;
    let read = |file: &str| fs::read_to_string(site.join(build).join("rooms").join(file));
    Ok(Assets {
        build: build.into(),
        styles: page::with_fonts_of(build, &read(&format!("{name}.css"))?),
        boot: read("copies.js")? + &read("boot.js")?,
        glue: read(&format!("{name}.js"))?,
    })
}

pub async fn file(State(app): State<Arc<App>>, request: Request) -> Response {
    let site = &app.site;
    let address = percent_decode_str(request.uri().path()).decode_utf8_lossy().into_owned();
    let path = address.strip_prefix('/').unwrap_or(&address);
    if let Some(page) = page_meant(path) {
        let query = request.uri().query().map(|query| format!("?{query}")).unwrap_or_default();
        return Redirect::permanent(&format!("{page}{query}")).into_response();
    }
    let headers = request.headers().clone();
    let not_found = || not_found(site, path, &headers);
    let found = if path.is_empty() || path == PAGE {
        Ok(site.page(&headers))
    } else if path.split(['/', '\\']).any(|name| name.is_empty() || is_hidden(name)) {
        return not_found();
    } else {
        site.files.clone().try_call(request).await.map(|response| response.map(Body::new))
    };

    let mut response = match found {
        Ok(response) if response.status() == StatusCode::NOT_FOUND => return not_found(),
        Ok(response) => response,
        Err(error) if is_no_such_file(&error) => return not_found(),
        Err(error) => {
            tracing::error!(%error, ?path, "cannot read a file of the site");
            return StatusCode::INTERNAL_SERVER_ERROR.into_response();
        }
    };
    let has_file = response.status().is_success() || response.status() == StatusCode::NOT_MODIFIED;
    let headers = response.headers_mut();
    // ServeDir leaves this out of a 304.
    headers.insert(header::VARY, HeaderValue::from_static("accept-encoding"));
    if has_file && path.starts_with("build-") {
        headers.insert(header::CACHE_CONTROL, HeaderValue::from_static(caching::FOR_GOOD));
    }
    response
}

/// The page that somebody means who has copied its address in capitals, or with a last slash. Only a
/// relative address keeps a proxy's sub-path.
fn page_meant(path: &str) -> Option<String> {
    let (root, typed) = path.strip_suffix('/').map_or(("./", path), |typed| ("../", typed));
    let mut pages = ["join", "host", "standings"].into_iter();
    pages.find(|page| page.eq_ignore_ascii_case(typed)).map(|page| format!("{root}{page}"))
}

/// A person gets a page with links. They are relative, and so right only from the site's root.
fn not_found(site: &Site, path: &str, request: &HeaderMap) -> Response {
    let accepted = request.get(header::ACCEPT).and_then(|value| value.to_str().ok());
    let is_for_a_person =
        !path.contains('/') && accepted.is_some_and(|it| it.contains("text/html"));
    if is_for_a_person {
        let page = page::mistyped(site.look(Language::preferred(request), None));
        (StatusCode::NOT_FOUND, Html(page.into_string())).into_response()
    } else {
        (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response()
    }
}

fn is_no_such_file(error: &io::Error) -> bool {
    matches!(
        error.kind(),
        ErrorKind::NotFound | ErrorKind::NotADirectory | ErrorKind::InvalidFilename
    )
}

fn is_hidden(name: &str) -> bool {
    name.starts_with('.')
}

/// Every file that will be served. It stops as soon as they are too much to be the game.
fn list_files(site: &Path) -> Result<Vec<PathBuf>> {
    let mut files = Vec::new();
    let mut bytes = 0;
    let mut folders = vec![site.to_owned()];
    while let Some(folder) = folders.pop() {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            if is_hidden(&entry.file_name().to_string_lossy()) {
                continue;
            }
            let metadata = fs::metadata(entry.path())?;
            if metadata.is_dir() {
                folders.push(entry.path());
            } else {
                bytes += metadata.len();
                ensure!(bytes <= MAX_MEGABYTES << 20, "it holds more than {MAX_MEGABYTES} MB");
                files.push(entry.path());
            }
        }
    }
    Ok(files)
}

/// Whether the file was edited after scripts/compress ran. That makes the gzip and Brotli copies
/// together, so one can stand for both.
fn has_stale_copy(file: &Path) -> bool {
    let mut copy = file.as_os_str().to_owned();
    copy.push(".gz");
    let Ok(copy) = fs::File::open(copy) else { return false };
    let mut unpacked = Vec::new();
    let is_sound = GzDecoder::new(copy).read_to_end(&mut unpacked).is_ok();
    !is_sound || fs::read(file).ok() != Some(unpacked)
}

/// Where the `<meta>` with this id is. A minifier may have reordered its attributes and dropped quotes.
fn find_tag(page: &str, id: &str) -> Option<Range<usize>> {
    let starts = page.match_indices("<meta").map(|(start, _)| start);
    let mut tags = starts.filter_map(|start| Some(start..start + page[start..].find('>')? + 1));
    tags.find(|tag| page[tag.clone()].contains(id))
}
