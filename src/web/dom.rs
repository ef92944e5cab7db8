//! Moves the focus.

use dial2048_app::Id;
use wasm_bindgen::prelude::*;
use web_sys::{HtmlDialogElement, HtmlElement, HtmlInputElement};

use super::browser::{element, focused, is};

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
    // Where there is no clipboard, the player copies these by hand.
    if matches!(id, Id::ShareLink | Id::BackupText) {
        target.select();
        target.set_scroll_left(0);
    }
}

pub fn dialog() -> HtmlDialogElement {
    element(Id::Dialog)
}
