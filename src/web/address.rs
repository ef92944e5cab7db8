//! The address bar and the browser's Back.
//!
//! While any screen is open over the game, the page stands on one extra entry of the history, so Back
//! closes that screen. The entry stays when the screen is closed another way: going back by script
//! happens later, and could undo a link that the player follows meanwhile.

use std::cell::RefCell;

use wasm_bindgen::prelude::*;

use super::browser::{on, window};
use super::{host, queue::send};
use crate::app::{Msg, input::link};

thread_local! {
    /// What the address has been made to say of the open screen, if one is open.
    static SHOWN: RefCell<Option<String>> = const { RefCell::new(None) };
}

pub fn listen() {
    on(&window(), "hashchange", |_| {
        // Back from a replay's menu passes through an address without its link, and then returns.
        let fragment = fragment();
        if !fragment.is_empty() && SHOWN.with_borrow(|shown| shown.as_ref() != Some(&fragment)) {
            follow_link();
        }
    });
    on(&window(), "popstate", |_| {
        if !fragment().is_empty() {
            return;
        }
        if SHOWN.take().is_some() {
            send(Msg::Back);
        } else if !is_on_extra_entry() && !host::is_framed() {
            // That Back only left the extra entry, and the player meant to leave the page.
            let _ = window().history().and_then(|history| history.back());
        }
    });
    follow_link();
}

/// `screen` is the fragment that belongs to the open screen: a replay's link, or else nothing.
pub fn show(screen: Option<String>) {
    let before = SHOWN.replace(screen.clone());
    if before == screen {
        return;
    }
    let address = address();
    let page = address.split('#').next().unwrap_or_default();
    let link = screen.as_deref().unwrap_or_default();
    // An embedded game keeps out of its host's history.
    let is_new_entry = screen.is_some() && !is_on_extra_entry() && !host::is_framed();
    set_address(
        &if link.is_empty() { page.to_owned() } else { format!("{page}#{link}") },
        is_new_entry,
    );
}

/// Takes the link out of the address bar, so that a reload carries on rather than starting over.
fn follow_link() {
    let address = address();
    let (page, fragment) = address.split_once('#').unwrap_or((&address, ""));
    let (bare, query) = page.split_once('?').unwrap_or((page, ""));
    let (page, link) = match link::in_query(query) {
        Some(link) if fragment.is_empty() => (bare, link),
        _ => (page, fragment),
    };
    if !link.is_empty() {
        set_address(page, false);
        SHOWN.take();
    }
    send(Msg::OpenLink(link.to_owned()));
}

fn address() -> String {
    window().location().href().unwrap_or_default()
}

fn fragment() -> String {
    address().split_once('#').map(|(_, fragment)| fragment.to_owned()).unwrap_or_default()
}

fn is_on_extra_entry() -> bool {
    window().history().and_then(|history| history.state()).is_ok_and(|state| state.is_truthy())
}

/// A sandboxed frame may refuse, and then the address simply stays.
fn set_address(address: &str, is_new_entry: bool) {
    let Ok(history) = window().history() else { return };
    let _ = if is_new_entry {
        history.push_state_with_url(&JsValue::TRUE, "", Some(address))
    } else {
        history.replace_state_with_url(&is_on_extra_entry().into(), "", Some(address))
    };
}
