//! What this page does to the document besides showing its view: its fixed text, and the focus.

use dial2048_app::{Id, words::Words};
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement};

use super::browser::{document, element, elements, focused, is, set_attribute};

const TRANSLATED: &str = "[data-text], [data-label]";

/// Fills in the fixed text, in the templates of rows too.
pub fn translate(words: &Words) {
    let mut all = elements(document().query_selector_all(TRANSLATED));
    for template in elements(document().query_selector_all("template")) {
        let content = template.unchecked_into::<HtmlTemplateElement>().content();
        all.append(&mut elements(content.query_selector_all(TRANSLATED)));
    }
    for element in all {
        let text = |attribute| words.lookup(&element.get_attribute(attribute)?);
        if let Some(text) = text("data-text") {
            element.set_text_content(Some(text));
        }
        if let Some(text) = text("data-label") {
            set_attribute(&element, "aria-label", Some(text));
            set_attribute(&element, "placeholder", is(&element, ".typed").then_some(text));
        }
    }
}

/// Moves the focus on, if the view has hidden the control that had it.
pub fn follow_view(was_focused: Option<HtmlElement>) {
    if was_focused
        .is_some_and(|control| is(&control, "main :disabled, main [hidden], #post[hidden]"))
    {
        focus(if dialog().open() { Id::DialogTitle } else { Id::Board });
    }
}

pub fn focus(id: Id) {
    // Keys reach the game from anywhere, so the board takes the focus only to get it off a control.
    if id == Id::Board && focused().is_none() {
        return;
    }
    let target: HtmlInputElement = element(id);
    target.focus().unwrap_throw();
    if is(&target, "section") {
        target.scroll_into_view();
    }
    // Where there is no clipboard, the player copies these by hand.
    if matches!(id, Id::ShareLink | Id::BackupText) {
        target.select();
        target.set_scroll_left(0);
    }
}

pub fn dialog() -> HtmlDialogElement {
    element(Id::Dialog)
}
