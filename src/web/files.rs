//! What leaves or enters the page: links and backups.

use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, HtmlElement, HtmlInputElement, ShareData, Url};

use super::{
    browser::{element, has, when_settled, window},
    dom::set_attribute,
    queue::send,
};
use crate::app::Msg;
use crate::store::{BackupError, MAX_BACKUP_BYTES};

/// Over plain http there is neither a share sheet nor a clipboard, so the link is also selected.
pub fn share(link: &str) {
    let field: HtmlInputElement = element("share-link");
    field.focus().unwrap_throw();
    field.select();
    field.set_scroll_left(0);
    let navigator = window().navigator();
    if has(&navigator, "share") {
        let data = ShareData::new();
        data.set_url(link);
        when_settled(navigator.share_with_data(&data).into(), drop, drop);
    } else if has(&navigator, "clipboard") {
        when_settled(
            navigator.clipboard().write_text(link).into(),
            |_| send(Msg::LinkCopied),
            drop,
        );
    }
}

pub fn download(backup: &str) {
    let anchor: HtmlElement = element("download");
    // Safari reads the blob after `click` returns, so it is released only by the next export.
    if let Some(previous) = anchor.get_attribute("href") {
        Url::revoke_object_url(&previous).unwrap_throw();
    }
    let blob = Blob::new_with_str_sequence(&Array::of1(&backup.into())).unwrap_throw();
    set_attribute(&anchor, "href", Some(&Url::create_object_url_with_blob(&blob).unwrap_throw()));
    anchor.click();
}

pub fn read_backup() {
    let picker: HtmlInputElement = element("import");
    let Some(file) = picker.files().and_then(|files| files.get(0)) else { return };
    // Otherwise choosing the same file again would be no change, and no event.
    picker.set_value("");
    if file.size() > MAX_BACKUP_BYTES as f64 {
        return send(Msg::Import(Err(BackupError::TooLarge)));
    }
    when_settled(
        // Whatever the encoding, its ASCII comes through, and that is all that a backup has.
        file.text().into(),
        |text| send(Msg::Import(Ok(text.as_string().unwrap_or_default().into_bytes()))),
        |_| send(Msg::Import(Err(BackupError::Unreadable))),
    );
}
