//! The address bar and the browser's Back.
//!
//! While any screen is open over the game, the page stands on an extra entry of the history, so Back
//! closes that screen. The entry stays when the screen is closed another way: going back by script
//! happens later, and could undo a link that the player follows meanwhile. A link that is pasted into
//! the address bar adds an entry too. Back with nothing open passes over all of them.

use std::cell::{Cell, RefCell};

use super::browser::{on, window};
use super::{host, queue::send};
use dial2048_app::Msg;
use dial2048_core::link;

thread_local! {
    /// What the address has been made to say of the open screen, if one is open.
    static SHOWN: RefCell<Option<String>> = const { RefCell::new(None) };
    /// How many of this page's entries lie behind the present one. Each entry keeps its own as its state.
    static DEPTH: Cell<u32> = const { Cell::new(0) };
    /// Whether the present entry was made for a link, with no press. Safari's Back leaves the page from
    /// such an entry, so the next screen gets a new one.
    static WAS_MADE_FOR_LINK: Cell<bool> = const { Cell::new(false) };
}

pub fn listen() {
    DEPTH.set(stored_depth().unwrap_or(0));
    set_address(&address(), false);
    on(&window(), "hashchange", |_| {
        // Back from a replay's menu passes through an address without its link, and then returns.
        let fragment = fragment();
        if !fragment.is_empty() && SHOWN.with_borrow(|shown| shown.as_ref() != Some(&fragment)) {
            follow_link();
        }
    });
    on(&window(), "popstate", |_| {
        let before = DEPTH.replace(stored_depth().unwrap_or(DEPTH.get() + 1));
        if !fragment().is_empty() {
            return;
        }
        if SHOWN.take().is_some() {
            send(Msg::Back);
        } else if DEPTH.get() < before && !host::is_framed() {
            // That Back only left an extra entry, and the player meant to leave the page.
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
    let is_new_entry =
        screen.is_some() && (WAS_MADE_FOR_LINK.take() || DEPTH.get() == 0) && !host::is_framed();
    if screen.is_none() && before.is_some_and(|link| !link.is_empty()) {
        WAS_MADE_FOR_LINK.set(true);
    }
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

fn stored_depth() -> Option<u32> {
    window().history().ok()?.state().ok()?.as_f64().map(|depth| depth as u32)
}

/// A sandboxed frame may refuse, and then the address simply stays.
fn set_address(address: &str, is_new_entry: bool) {
    let Ok(history) = window().history() else { return };
    DEPTH.set(DEPTH.get() + u32::from(is_new_entry));
    let depth = DEPTH.get().into();
    let _ = if is_new_entry {
        history.push_state_with_url(&depth, "", Some(address))
    } else {
        history.replace_state_with_url(&depth, "", Some(address))
    };
}
