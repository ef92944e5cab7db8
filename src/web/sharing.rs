//! The share sheet, or the clipboard in its place.

use web_sys::ShareData;

use super::browser::{has, media, property, window};
use super::clipboard::copy;
use super::send_later;

/// A desktop copies first, since that is how a link gets into a chat there.
pub fn share(line: &str, link: &str) {
    let navigator = window().navigator();
    let has_sheet = has(&navigator, "share");
    let has_copied = !has_sheet || !media("(pointer: coarse)").matches();
    let text = format!("{line}\n{link}");
    if has_copied {
        copy(&text);
    }
    if has_sheet {
        let data = ShareData::new();
        data.set_text(line);
        data.set_url(link);
        let shared = navigator.share_with_data(&data);
        send_later(async move {
            let was_cancelled = property(&shared.await.err()?, "name") == "AbortError";
            if !was_cancelled && !has_copied {
                copy(&text);
            }
            None
        });
    }
}
