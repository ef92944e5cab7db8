//! Brings the document in line with a view. Text only ever goes in as text, never as markup.

use wasm_bindgen::prelude::*;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement};

use super::binding::apply;
use super::browser::{by_id, document, element, elements, is, set_attribute};
use super::lists;
use dial2048_app::view::{Property, View};
use dial2048_app::{Id, words::Words};

const TRANSLATED: &str = "[data-text], [data-label]";

/// What the last view held. Whatever it already had is left alone.
#[derive(Default)]
pub struct Dom {
    last: View,
}

impl Dom {
    pub fn show(&mut self, view: View) {
        let last = &self.last;
        lists::fill_table(&view.cells, &last.cells);
        for list in &view.lists {
            let before =
                last.lists.iter().find(|it| (it.id, it.edition) == (list.id, list.edition));
            lists::fill(list, before.map(|before| before.rows.as_slice()));
        }
        for (index, binding) in view.bindings.iter().enumerate() {
            let is_known =
                last.bindings.get(index) == Some(binding) || last.bindings.contains(binding);
            // The player can change a field, so the last view says nothing about what it holds.
            if !is_known || binding.property == Property::Value {
                apply(&by_id(binding.target), binding);
            }
        }
        if focused().is_some_and(|control| is(&control, "main :disabled, main [hidden]")) {
            focus(Id::Board);
        }
        self.last = view;
    }

    /// Fills in the fixed text, in the templates of rows too.
    pub fn translate(&mut self, words: &Words) {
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
        self.last.lists.clear();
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

pub fn focused() -> Option<HtmlElement> {
    document().active_element().filter(|active| !is(active, "body")).map(JsCast::unchecked_into)
}

pub fn dialog() -> HtmlDialogElement {
    element(Id::Dialog)
}
