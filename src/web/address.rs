//! The address bar and the browser's Back.
//!
//! For each screen that is open over the game, the page has an extra entry of the history, so Back
//! closes one screen. The entry stays when the screen is closed another way: going back by script
//! happens later, and could undo a link that the player follows meanwhile. A link that is pasted into
//! the address bar adds an entry too. Back with nothing open passes over all of them.

use std::cell::RefCell;

use dial2048_app::Msg;
use dial2048_core::link;

use super::browser::{is_framed, on, window};
use super::send;

/// What the app's screens need of the history.
#[derive(Default, PartialEq, Eq)]
pub struct Wanted {
    /// How many screens Back has to close.
    pub screens: u32,
    /// The fragment to keep in the address bar.
    pub link: Option<String>,
}

/// What this page knows of the browser's history, which it cannot read.
#[derive(Default)]
struct History {
    /// What the present entry stands for.
    shown: Wanted,
    /// How many of this page's entries lie behind the present one. Each entry keeps its own as its state.
    depth: u32,
    /// Whether the present entry was made for a link, with no press. Safari's Back leaves the page from
    /// such an entry, so the next screen gets a new one.
    was_made_for_link: bool,
}

thread_local! {
    static HISTORY: RefCell<History> = RefCell::default();
}

pub fn listen() {
    HISTORY.with_borrow_mut(|history| {
        history.depth = stored_depth().unwrap_or(0);
        history.replace(&address());
    });
    on(&window(), "hashchange", |_| {
        // Back from a replay's menu passes through an address without its link, and then returns.
        if fragment().is_some() && HISTORY.with_borrow(|history| history.shown.link != fragment()) {
            follow_link();
        }
    });
    on(&window(), "popstate", |_| {
        if let Some(msg) = HISTORY.with_borrow_mut(History::arrive) {
            send(msg);
        }
    });
    follow_link();
}

pub fn show(wanted: Wanted) {
    HISTORY.with_borrow_mut(|history| history.show(wanted));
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
        HISTORY.with_borrow_mut(|history| {
            history.replace(page);
            history.shown = Wanted::default();
        });
    }
    send(Msg::OpenLink(link.to_owned()));
}

impl History {
    /// The browser has gone to another entry. Returns what that means to the app.
    fn arrive(&mut self) -> Option<Msg> {
        let depth_before = self.depth;
        self.depth = stored_depth().unwrap_or(depth_before + 1);
        if self.depth < depth_before {
            // The entry may still hold the link of a replay that has been closed since.
            self.replace(&without_fragment());
        } else if fragment().is_some() {
            return None;
        }
        if std::mem::take(&mut self.shown).screens > 0 {
            return Some(Msg::Back);
        }
        if self.depth < depth_before && !is_framed() {
            // That Back only left an extra entry, and the player meant to leave the page.
            let _ = window().history().and_then(|history| history.back());
        }
        None
    }

    fn show(&mut self, wanted: Wanted) {
        if wanted == self.shown {
            return;
        }
        let mut address = without_fragment();
        if let Some(link) = &wanted.link {
            address += &format!("#{link}");
        }
        let is_after_link = wanted.screens > 0 && self.was_made_for_link;
        // Each is made as its screen opens: Back skips an entry that was made without a press.
        let missing = wanted.screens.saturating_sub(self.depth).max(is_after_link.into());
        self.was_made_for_link = wanted.screens == 0 && self.shown.link.is_some();
        // An embedded game keeps out of its host's history.
        if missing > 0 && !is_framed() {
            (0..missing).for_each(|_| self.push(&address));
        } else {
            self.replace(&address);
        }
        self.shown = wanted;
    }

    // A sandboxed frame may refuse these two, and then the address simply stays.

    fn push(&mut self, address: &str) {
        if let Ok(history) = window().history() {
            self.depth += 1;
            let _ = history.push_state_with_url(&self.depth.into(), "", Some(address));
        }
    }

    fn replace(&self, address: &str) {
        if let Ok(history) = window().history() {
            let _ = history.replace_state_with_url(&self.depth.into(), "", Some(address));
        }
    }
}

fn address() -> String {
    window().location().href().unwrap_or_default()
}

fn without_fragment() -> String {
    address().split('#').next().unwrap_or_default().to_owned()
}

fn fragment() -> Option<String> {
    match address().split_once('#') {
        Some((_, fragment)) if !fragment.is_empty() => Some(fragment.to_owned()),
        _ => None,
    }
}

fn stored_depth() -> Option<u32> {
    window().history().ok()?.state().ok()?.as_f64().map(|depth| depth as u32)
}
