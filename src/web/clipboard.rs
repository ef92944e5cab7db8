//! Copying text, also where the Clipboard API is absent or not allowed.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlDocument, HtmlTextAreaElement};

use super::browser::{document, focused, has, is_framed, window};
use super::{dom, send, send_later};
use dial2048_app::Msg;

/// Copies `text`, and tells the app how that went.
pub fn copy(text: &str) {
    let navigator = window().navigator();
    let has_clipboard = has(&navigator, "clipboard");
    // A frame learns that it may not use the clipboard only later, when the click is over.
    if (!has_clipboard || is_framed()) && copy_by_command(text) == Ok(true) {
        return send(Msg::Copied(true));
    }
    if !has_clipboard {
        return send(Msg::Copied(false));
    }
    let written = navigator.clipboard().write_text(text);
    send_later(async move { Some(Msg::Copied(written.await.is_ok())) });
}

/// Only an installed game asks for this, so the page is secure and has the API.
pub fn paste() {
    let text = window().navigator().clipboard().read_text();
    send_later(async move { Some(Msg::Pasted(text.await.ok().and_then(|text| text.as_string()))) });
}

/// `execCommand` copies only what is selected, so the text is put in a field for a moment.
fn copy_by_command(text: &str) -> Result<bool, JsValue> {
    let focused = focused();
    let field: HtmlTextAreaElement = document().create_element("textarea")?.unchecked_into();
    field.set_value(text);
    // So that a phone shows no keyboard, and nothing scrolls.
    field.set_read_only(true);
    field.style().set_css_text("position: fixed; top: 0");
    // All copying is done from the dialog, and nothing outside a modal dialog can be selected.
    dom::dialog().append_child(&field)?;
    field.focus()?;
    field.select();
    let is_copied = document().unchecked_into::<HtmlDocument>().exec_command("copy");
    field.remove();
    if let Some(focused) = focused {
        focused.focus()?;
    }
    is_copied
}
