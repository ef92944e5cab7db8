//! The share sheet and the clipboard. Over plain http there is neither.

use web_sys::ShareData;

use super::browser::{has, media, property, window};
use super::send_later;
use dial2048_app::{Msg, parts::sharing};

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

pub fn copy(text: &str) {
    let navigator = window().navigator();
    let written = has(&navigator, "clipboard").then(|| navigator.clipboard().write_text(text));
    send_later(async move {
        let is_copied = match written {
            Some(written) => written.await.is_ok(),
            None => false,
        };
        Some(Msg::Sharing(if is_copied { sharing::Msg::Copied } else { sharing::Msg::Refused }))
    });
}
