//! Brings the document in line with a view. Text only ever goes in as text, never as markup.

use dial2048_core::words::Catalogue;
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlDialogElement, HtmlElement, HtmlInputElement, HtmlTemplateElement};

use crate::browser::{by_id, document, elements, is, set_attribute};
use crate::view::{Binding, List, Property, ROW, Row, View};

/// The document, as the last view left it.
#[derive(Default)]
pub struct Dom {
    last: View,
}

impl Dom {
    /// Changes whatever differs from the last view.
    pub fn show(&mut self, view: View) {
        let last = &self.last;
        fill_cells(&view.cells, &last.cells);
        for list in &view.lists {
            let before =
                last.lists.iter().find(|it| (it.id, it.edition) == (list.id, list.edition));
            fill_list(list, before.map(|before| before.rows.as_slice()));
        }
        apply_changes(&view.bindings, &last.bindings, &by_id);
        self.last = view;
    }
}

/// Gives each element the text that its `data-text` names, and the label that its `data-label` names,
/// in the templates of rows too. A key that `words` lacks changes nothing.
pub fn translate(words: &Catalogue) {
    const TRANSLATED: &str = "[data-text], [data-label]";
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

fn apply_changes(bindings: &[Binding], before: &[Binding], find: &dyn Fn(&str) -> Element) {
    for (index, binding) in bindings.iter().enumerate() {
        let is_known = before.get(index) == Some(binding) || before.contains(binding);
        // The player can change a field, so the last view says nothing about what it holds.
        if !is_known || binding.property == Property::Value {
            apply(&find(binding.target), binding);
        }
    }
}

fn apply(target: &Element, binding: &Binding) {
    let value = binding.value.as_deref();
    let text = value.unwrap_or_default();
    match binding.property {
        Property::Text => set_text(target, text),
        Property::Attribute(name) => set_attribute(target, name, value),
        Property::Style(name) => set_style(target, name, text),
        Property::Value => set_value(target.unchecked_ref(), text),
        Property::Open => set_open(target.unchecked_ref(), value.is_some()),
        Property::Parent => _ = by_id(text).append_child(target).unwrap_throw(),
    }
}

/// Rows are reused where they can be, so that the focus and a screen reader keep their place.
fn fill_list(list: &List, before: Option<&[Row]>) {
    let before = before.filter(|before| before.len() == list.rows.len());
    let container = by_id(list.id);
    if before.is_none() {
        make_rows(&container, list.rows.len());
    }
    let mut next = container.first_element_child();
    for (index, row) in list.rows.iter().enumerate() {
        let element = next.unwrap_throw();
        let before = before.map_or(&[][..], |before| &before[index].0);
        apply_changes(&row.0, before, &|name| slot(&element, name));
        next = element.next_element_sibling();
    }
}

fn make_rows(container: &Element, count: usize) {
    let template: HtmlTemplateElement =
        by_id(&container.get_attribute("data-template").unwrap_throw()).unchecked_into();
    let pattern = template.content().first_element_child().unwrap_throw();
    container.set_text_content(None);
    for index in 0..count {
        let row: Element = pattern.clone_node_with_deep(true).unwrap_throw().unchecked_into();
        set_attribute(&row, "data-row", Some(&index.to_string()));
        container.append_child(&row).unwrap_throw();
        // Otherwise the list's text would run its rows together.
        container.append_with_str_1(" ").unwrap_throw();
    }
}

fn slot(row: &Element, name: &str) -> Element {
    if name == ROW {
        return row.clone();
    }
    row.query_selector(&format!("[data-slot={name}]")).unwrap_throw().expect_throw(name)
}

fn fill_cells(rows: &[Vec<String>], before: &[Vec<String>]) {
    if rows == before {
        return;
    }
    let table = by_id("cells");
    // The opening may have made them, and a screen reader may be among them.
    if rows.len() != table.child_element_count() as usize {
        table.set_text_content(None);
        for row in rows {
            let line = append(&table, "tr");
            row.iter().for_each(|_| _ = append(&line, "td"));
        }
    }
    let mut old = before.iter().flatten().filter(|_| rows.len() == before.len());
    for (cell, text) in elements(table.query_selector_all("td")).iter().zip(rows.iter().flatten()) {
        if old.next() != Some(text) {
            set_text(cell, text);
        }
    }
}

/// Reuses the text's node. A new one would have the browser match `:empty` and `:has()` again.
fn set_text(element: &Element, text: &str) {
    match element.first_child() {
        Some(node) if !text.is_empty() && element.child_element_count() == 0 => {
            node.set_node_value(Some(text))
        }
        _ => element.set_text_content(Some(text)),
    }
}

fn set_style(target: &Element, name: &str, value: &str) {
    target.unchecked_ref::<HtmlElement>().style().set_property(name, value).unwrap_throw();
}

fn set_value(field: &HtmlInputElement, value: &str) {
    if is(field, "[type=checkbox], [type=radio]") {
        field.set_checked(value == "true");
    // What is being typed is tidied only afterwards, or a space could never be followed by a letter.
    } else if field.value() != value && !is(field, ".typed:focus:read-write") {
        field.set_value(value);
    }
}

fn set_open(dialog: &HtmlDialogElement, open: bool) {
    if !open {
        dialog.close();
    } else if !dialog.open() {
        dialog.show_modal().unwrap_throw();
    }
}

fn append(parent: &Element, tag: &str) -> Element {
    let child = document().create_element(tag).unwrap_throw();
    parent.append_child(&child).unwrap_throw();
    child
}
