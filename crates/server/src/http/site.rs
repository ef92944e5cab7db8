//! The game's own files, read and compressed once at the start. A class opens the game all at
//! once, and compressing it for each of 300 phones would take hundreds of megabytes.

use std::collections::HashMap;
use std::io::Read;
use std::{fs, ops::Range, path::Path, sync::Arc};

use anyhow::{Context, Result, ensure};
use axum::body::Bytes;
use axum::extract::State;
use axum::http::{HeaderMap, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use flate2::{Compression, read::GzEncoder};
use percent_encoding::percent_decode_str;

use super::caching;
use crate::links;

const PAGE: &str = "/index.html";
const TAG: &str = r#"<meta id="standings-address" name="standings" content="./">"#;
/// Far more than the game, and far less than a folder named by mistake.
const MAX_MEGABYTES: u64 = 100;

/// Each file by its address, such as `/sw.js`.
pub struct Site(HashMap<String, File>);

struct File {
    content_type: String,
    etag: String,
    plain: Bytes,
    gzipped: Bytes,
}

impl Site {
    pub fn read(folder: &Path) -> Result<Self> {
        let (mut site, mut size) = (Self(HashMap::new()), 0);
        let read = site.add_folder(folder, "", &mut size);
        read.map(|()| site).with_context(|| format!("cannot serve {}", folder.display()))
    }

    fn add_folder(&mut self, folder: &Path, address: &str, size: &mut u64) -> Result<()> {
        for entry in fs::read_dir(folder)? {
            let entry = entry?;
            let address = format!("{address}/{}", entry.file_name().display());
            if address.contains("/.") {
                continue;
            }
            if entry.path().is_dir() {
                self.add_folder(&entry.path(), &address, size)?;
                continue;
            }
            *size += fs::metadata(entry.path())?.len();
            ensure!(*size <= MAX_MEGABYTES << 20, "it holds more than {MAX_MEGABYTES} MB");
            let contents = match address.as_str() {
                PAGE => name_this_server(fs::read_to_string(entry.path())?).into(),
                _ => fs::read(entry.path())?,
            };
            self.0.insert(address.clone(), File::new(&address, contents)?);
        }
        Ok(())
    }
}

impl File {
    fn new(address: &str, plain: Vec<u8>) -> Result<Self> {
        let mut gzipped = Vec::new();
        GzEncoder::new(&plain[..], Compression::best()).read_to_end(&mut gzipped)?;
        Ok(Self {
            content_type: mime_guess::from_path(address).first_or_octet_stream().to_string(),
            etag: format!("W/\"{}\"", links::version_of(&plain)),
            plain: plain.into(),
            gzipped: gzipped.into(),
        })
    }
}

fn name_this_server(mut page: String) -> String {
    match find_tag(&page) {
        Some(tag) => page.replace_range(tag, TAG),
        None => tracing::warn!("index.html has no standings-address tag, so it will offer no Post"),
    }
    page
}

/// Where the page's own tag is. The build may have reordered its attributes and dropped quotes.
fn find_tag(page: &str) -> Option<Range<usize>> {
    let tag_at = |start: usize| Some(start..start + page[start..].find('>')? + 1);
    let mut tags = page.match_indices("<meta").filter_map(|(start, _)| tag_at(start));
    tags.find(|tag| page[tag.clone()].contains("standings-address"))
}

pub async fn file(State(site): State<Arc<Site>>, uri: Uri, request: HeaderMap) -> Response {
    let address = percent_decode_str(uri.path()).decode_utf8_lossy();
    let Some(file) = site.0.get(if address == "/" { PAGE } else { &address }) else {
        return (StatusCode::NOT_FOUND, "There is nothing at this address.\n").into_response();
    };
    let caching =
        if address.starts_with("/build-") { caching::FOR_GOOD } else { caching::ASK_FIRST };
    let headers = [
        (header::CONTENT_TYPE, file.content_type.as_str()),
        (header::CACHE_CONTROL, caching),
        (header::ETAG, &file.etag),
        (header::VARY, "accept-encoding"),
    ];
    let sent = |name| request.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    // Encodings are listed and weighted just as languages are.
    let encodings = accept_language::parse_with_quality(sent(header::ACCEPT_ENCODING));
    if sent(header::IF_NONE_MATCH).contains(&file.etag) {
        (StatusCode::NOT_MODIFIED, headers).into_response()
    } else if encodings.iter().any(|(encoding, weight)| encoding == "gzip" && *weight > 0.0) {
        (headers, [(header::CONTENT_ENCODING, "gzip")], file.gzipped.clone()).into_response()
    } else {
        (headers, file.plain.clone()).into_response()
    }
}
