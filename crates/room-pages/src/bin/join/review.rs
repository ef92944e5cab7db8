//! The last round's game, in the main page inside a frame. The phone stays in the room meanwhile.

use dial2048_kit::browser::{by_id, document, element, set_attribute};
use dial2048_room_pages::words::WORDS;
use wasm_bindgen::prelude::*;
use web_sys::HtmlDialogElement;

fn dialog() -> HtmlDialogElement {
    element("review")
}

pub fn open() {
    let frame = document().create_element("iframe").unwrap_throw();
    set_attribute(&frame, "src", by_id("replay").get_attribute("href").as_deref());
    set_attribute(&frame, "title", Some(WORDS.get("review")));
    by_id("review-frame").replace_children_with_node_1(&frame);
    dialog().show_modal().unwrap_throw();
}

pub fn close() {
    dialog().close();
}

/// The main page saves as it goes.
pub fn empty() {
    by_id("review-frame").set_text_content(None);
}
