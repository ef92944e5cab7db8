//! Backups as files.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, HtmlInputElement, Url};

use super::browser::{element, set_attribute};
use super::{send, send_later};
use dial2048_app::{Id, Msg};
use dial2048_store::{BackupError, MAX_BACKUP_BYTES};

pub fn download(backup: &str) {
    let anchor: HtmlElement = element(Id::Download);
    // Safari reads the blob after `click` returns, so it is released only by the next export.
    if let Some(previous) = anchor.get_attribute("href") {
        Url::revoke_object_url(&previous).unwrap_throw();
    }
    let blob = Blob::new_with_str_sequence(&Array::of1(&backup.into())).unwrap_throw();
    set_attribute(&anchor, "href", Some(&Url::create_object_url_with_blob(&blob).unwrap_throw()));
    anchor.click();
}

pub fn read_backup() {
    let picker: HtmlInputElement = element(Id::Import);
    let Some(file) = picker.files().and_then(|files| files.get(0)) else { return };
    // Otherwise choosing the same file again would be no change, and no event.
    picker.set_value("");
    if file.size() > MAX_BACKUP_BYTES as f64 {
        return send(Msg::Import(Err(BackupError::TooLarge)));
    }
    send_later(async move {
        // Whatever the encoding, its ASCII comes through, and that is all that a backup has.
        let text = file.text().await.ok().and_then(|text| text.as_string());
        Some(Msg::Import(text.ok_or(BackupError::Unreadable)))
    });
}
