//! Brings the document in line with a [`View`]. Text only ever goes in as text, never as markup.

use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement};

use super::browser::{document, element, elements};
use crate::app::{
    text::{digits, label},
    view::{Binding, List, Property, View},
};
use crate::store::Language;

#[derive(Default)]
pub struct Dom {
    /// What the last view held. Whatever it already had is left alone.
    bindings: Vec<Binding>,
    lists: Vec<List>,
    language: Option<Language>,
}

impl Dom {
    pub fn show(&mut self, view: View, language: Language) {
        if self.language.replace(language) != Some(language) {
            translate(language);
        }
        for list in &view.lists {
            let before = self.lists.iter().find(|before| before.id == list.id);
            fill_list(list, before.map(|before| before.rows.as_slice()));
        }
        for (index, binding) in view.bindings.iter().enumerate() {
            // The player can change a control's value, so the last view says nothing about it.
            let is_control = matches!(binding.property, Property::Value | Property::Checked);
            let is_known =
                self.bindings.get(index) == Some(binding) || self.bindings.contains(binding);
            if is_control || !is_known {
                apply(binding);
            }
        }
        if focused().is_some_and(|control| is(&control, "main :disabled")) {
            focus("board");
        }
        (self.bindings, self.lists) = (view.bindings, view.lists);
    }
}

fn translate(language: Language) {
    for element in elements(document().query_selector_all("[data-text], [data-label]")) {
        let text = |attribute| label(&element.get_attribute(attribute)?, language);
        if let Some(text) = text("data-text") {
            element.set_text_content(Some(text));
        }
        if let Some(text) = text("data-label") {
            set_attribute(&element, "aria-label", Some(text));
            if is(&element, ".typed") {
                set_attribute(&element, "placeholder", Some(text));
            }
        }
    }
}

fn apply(binding: &Binding) {
    // `value` is the same property on a <select>, so that may pose as an input here.
    let target: HtmlInputElement = element(binding.id);
    let value = binding.value.as_deref();
    match (binding.property, value) {
        (Property::Text, _) => target.set_text_content(value),
        (Property::Attribute(name), _) => set_attribute(&target, name, value),
        // Setting an equal value would still move the caret, and break off an input method.
        (Property::Value, Some(value)) if target.value() != value => target.set_value(value),
        (Property::Value, _) => {}
        (Property::Checked, _) => target.set_checked(value.is_some()),
        (Property::Open, _) => set_open(target.unchecked_ref(), value.is_some()),
    }
}

pub fn set_attribute(element: &Element, name: &str, value: Option<&str>) {
    match value {
        Some(value) => element.set_attribute(name, value),
        None => element.remove_attribute(name),
    }
    .unwrap_throw();
}

fn set_open(dialog: &HtmlDialogElement, open: bool) {
    if open && dialog.open() {
        return;
    }
    // All behind a modal dialog is inert, so what is announced goes where the player is.
    let home: Element = element(if open { "sheet-notice" } else { "main-notice" });
    home.append_child(&element::<Element>("announcements")).unwrap_throw();
    if open { dialog.show_modal().unwrap_throw() } else { dialog.close() }
}

/// Rows are reused where they can be, so that a screen reader keeps its place in the table.
fn fill_list(list: &List, before: Option<&[Vec<String>]>) {
    let shape = |rows: &[Vec<String>]| (rows.len(), rows.first().map(Vec::len));
    let before = before.filter(|before| shape(before) == shape(&list.rows));
    let container: Element = element(list.id);
    if before.is_none() {
        build_rows(&container, list);
    }
    let slots = container.query_selector_all("[data-slot]").unwrap_throw();
    let mut slot = 0;
    for (row, texts) in list.rows.iter().enumerate() {
        for (column, text) in texts.iter().enumerate() {
            if before.is_none_or(|before| before[row][column] != *text) {
                slots.item(slot).unwrap_throw().set_text_content(Some(text));
            }
            slot += 1;
        }
    }
}

fn build_rows(container: &Element, list: &List) {
    let template: HtmlTemplateElement = element(&(list.id.to_owned() + "-template"));
    let pattern = template.content().first_element_child().unwrap_throw();
    container.set_text_content(None);
    for (index, texts) in list.rows.iter().enumerate() {
        let row: Element = pattern.clone_node_with_deep(true).unwrap_throw().unchecked_into();
        // The board's template has cells for the largest size.
        for spare in elements(row.query_selector_all("[data-slot]")).iter().skip(texts.len()) {
            spare.remove();
        }
        set_attribute(&row, "data-row", Some(&digits(index as u64)));
        container.append_child(&row).unwrap_throw();
    }
}

pub fn focus(id: &str) {
    // Keys reach the game from anywhere, so the board takes the focus only to get it off a control.
    if id != "board" || focused().is_some() {
        element::<HtmlElement>(id).focus().unwrap_throw();
    }
}

pub fn focused() -> Option<HtmlElement> {
    document().active_element().filter(|active| !is(active, "body")).map(JsCast::unchecked_into)
}

pub fn is(element: &Element, selector: &str) -> bool {
    element.matches(selector).unwrap_or(false)
}
