//! Puts markup on the page. maud escapes every value, so names stay text.

use dial2048_kit::browser::{by_id, document, property};
use dial2048_room::host::{Exposure, Person};
use dial2048_room::qr;
use dial2048_room_pages::words::WORDS;
use js_sys::Reflect;
use maud::{Markup, html};
use wasm_bindgen::prelude::*;
use web_sys::{Element, HtmlElement};

/// Runs `write` only if `value` differs from the last that this element was given. So what the
/// host has typed or chosen there is left alone, and so is a button that is being pressed.
pub fn on_change(element: &Element, value: &str, write: impl FnOnce()) {
    const LAST: &str = "lastValue";
    if property(element, LAST).as_string().as_deref() != Some(value) {
        Reflect::set(element, &LAST.into(), &value.into()).unwrap_throw();
        write();
    }
}

pub fn fill(id: &str, markup: &Markup) {
    set_markup(&by_id(id), markup);
}

fn set_markup(element: &Element, markup: &Markup) {
    on_change(element, &markup.0, || element.set_inner_html(&markup.0));
}

/// Gives a list one `<li>` for each item. An item keeps its element, by its key, and has its place
/// in `--index`, so that CSS can slide it there.
pub fn list(id: &str, items: impl IntoIterator<Item = (String, Markup)>) {
    let list = by_id(id);
    let mut rows: Vec<HtmlElement> = Vec::new();
    let mut has_moved = false;
    for (key, markup) in items {
        let row_id = format!("{id}-{key}");
        let row = document().get_element_by_id(&row_id).unwrap_or_else(|| {
            let row = document().create_element("li").unwrap_throw();
            row.set_id(&row_id);
            // A new row appears in its place, and does not slide there.
            set_index(row.unchecked_ref(), rows.len());
            row
        });
        let in_its_place = list.children().item(rows.len() as u32);
        if in_its_place.as_ref() != Some(&row) {
            list.insert_before(&row, in_its_place.as_deref()).unwrap_throw();
            has_moved = true;
        }
        set_markup(&row, &markup);
        rows.push(row.unchecked_into());
    }
    while let Some(gone) = list.children().item(rows.len() as u32) {
        gone.remove();
    }
    if has_moved {
        // A row that was moved has no style to slide from until it is laid out again.
        list.get_bounding_client_rect();
        for (index, row) in rows.iter().enumerate() {
            set_index(row, index);
        }
    }
}

fn set_index(row: &HtmlElement, index: usize) {
    row.style().set_property("--index", &index.to_string()).unwrap_throw();
}

/// A name as the wall may show it.
pub fn name(seat: u32, approved: Option<&str>) -> Markup {
    html! {
        @if let Some(name) = approved {
            bdi.name translate="no" { (name) }
        } @else {
            i.name { (WORDS.count("host.numbered", seat.into())) }
        }
    }
}

pub fn name_of(person: &Person) -> Markup {
    name(person.number, Some(&*person.name).filter(|_| person.exposure == Exposure::Shown))
}

/// Makes each name in this element smaller until all of it shows, so that two which begin alike can
/// be told apart.
pub fn fit_names(id: &str) {
    let names = by_id(id).get_elements_by_class_name("name");
    for name in (0..names.length()).filter_map(|index| names.item(index)) {
        let row = name.parent_element().unwrap_throw();
        let style = name.unchecked_ref::<HtmlElement>().style();
        for percent in (30..=100).rev().step_by(5) {
            style.set_property("font-size", &format!("{percent}%")).unwrap_throw();
            if name.scroll_width() <= name.client_width()
                && name.client_height() <= row.client_height()
            {
                break;
            }
        }
    }
}

pub fn show_qr_code(id: &str, address: &str) {
    let element = by_id(id);
    on_change(&element, address, || element.set_inner_html(&qr::svg(address).unwrap_or_default()));
}
