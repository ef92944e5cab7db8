//! The first screen, and how a room is opened from it or from the page's address.

use std::cell::OnceCell;

use dial2048_kit::View;
use dial2048_kit::browser::{by_id, document, set_attribute, window};
use dial2048_room::host::{Listed, Opened, Overview};
use dial2048_room_pages::{storage, words::WORDS};
use maud::{Markup, html};
use wasm_bindgen::prelude::*;
use web_sys::Url;

use crate::{html, panel, requests, show};

/// Before a room's code, it is where this browser keeps its key.
const KEY_PREFIX: &str = "dial2048-host:";
const OWNER_KEY: &str = "dial2048-owner";

thread_local! {
    /// From this page's address. It is stored too, but storage may be blocked.
    static OWNER: OnceCell<String> = const { OnceCell::new() };
}

/// It is empty if this browser has never opened the owner's link.
pub fn owner_secret() -> String {
    OWNER
        .with(|owner| owner.get().cloned())
        .or_else(|| storage::read(OWNER_KEY))
        .unwrap_or_default()
}

/// The owner gets a new key to any room.
pub async fn open_as_owner(code: &str) -> Result<Opened, String> {
    requests::post(&format!("rooms/{code}/keys"), &owner_secret()).await
}

/// The secret in a link such as `#pass=3fa9…`. A sentence's full stop may have been copied with it.
fn secret_in(fragment: &str, key: &str) -> Option<String> {
    let value = fragment.strip_prefix('#')?.strip_prefix(key)?.strip_prefix('=')?;
    Some(value.chars().take_while(char::is_ascii_alphanumeric).collect())
}

/// Takes any secret from the page's address, and opens the room that it names. The error has a text
/// if something in the address is wrong.
pub async fn follow_address() -> Result<Opened, Option<String>> {
    let code = by_id("host").get_attribute("data-code").filter(|code| !code.is_empty());
    let fragment = window().location().hash().unwrap_throw();
    set_address(code.as_deref());
    if let Some(secret) = secret_in(&fragment, "owner") {
        // A link that was cut short must not replace a good secret.
        if requests::get("rooms", &secret).await.is_ok_and(|it: Overview| it.data_folder.is_none())
        {
            return Err(Some(WORDS.get("host.wrong-link").into()));
        }
        storage::write(OWNER_KEY, &secret);
        OWNER.with(|owner| _ = owner.set(secret));
    }

    let code = code.ok_or(None)?;
    let held = storage::read(&format!("{KEY_PREFIX}{code}"));
    let held = held.map(|key| Opened { code: code.clone(), key });
    if let Some(pass) = secret_in(&fragment, "pass") {
        panel::set_open(true);
        let redeemed = requests::post(&format!("rooms/{code}/pass"), &pass).await;
        return redeemed.or_else(|why| held.ok_or(Some(why)));
    }
    match held {
        Some(held) => Ok(held),
        None => open_as_owner(&code).await.map_err(Some),
    }
}

/// A whole address, from one that is relative to the page.
pub fn whole_address(relative: &str) -> String {
    Url::new_with_base(relative, &document().url().unwrap_throw()).unwrap_throw().href()
}

/// So that a reload comes back to the room.
pub fn remember(Opened { code, key }: &Opened) {
    storage::write(&format!("{KEY_PREFIX}{code}"), key);
    set_address(Some(code));
}

pub fn forget(code: &str) {
    storage::forget(&format!("{KEY_PREFIX}{code}"));
}

/// The page's address and its links to other languages name the room, and never a secret.
fn set_address(code: Option<&str>) {
    let with_room = |address: &str| {
        let address = Url::new(&whole_address(address)).unwrap_throw();
        address.set_hash("");
        match code {
            Some(code) => address.search_params().set("room", code),
            None => address.search_params().delete("room"),
        }
        address.href()
    };
    let own = with_room(&document().url().unwrap_throw());
    let history = window().history().unwrap_throw();
    history.replace_state_with_url(&JsValue::NULL, "", Some(&own)).unwrap_throw();
    let links = by_id("languages").children();
    for link in (0..links.length()).filter_map(|index| links.item(index)) {
        let address = with_room(&link.get_attribute("href").unwrap_or_default());
        link.set_attribute("href", &address).unwrap_throw();
    }
}

pub async fn show_rooms(problem: Option<String>) {
    set_address(None);
    panel::set_open(false);
    set_attribute(&by_id("wall"), "hidden", Some(""));
    let overview = requests::get::<Overview>("rooms", &owner_secret()).await;
    let mut view = View::default();
    view.text("notice", &problem.or(overview.as_ref().err().cloned()).unwrap_or_default());
    view.visible("start", true);
    let may_make = overview.as_ref().is_ok_and(|overview| overview.may_make) || overview.is_err();
    view.enabled("new-room", may_make);
    view.visible("new-room", may_make);
    view.visible("may-not-make", !may_make);

    let overview = overview.unwrap_or_default();
    // Only the owner is told the rooms. Any other browser knows those that it has keys to.
    let rows: Vec<(String, Markup)> = match &overview.data_folder {
        Some(_) => overview.rooms.iter().map(|room| row(&room.code, &details(room))).collect(),
        None => held_codes().iter().map(|code| row(code, &html! {})).collect(),
    };
    view.visible("earlier-title", !rows.is_empty());
    html::list("earlier", rows);
    let folder = overview.data_folder.map(|it| WORDS.fill("host.data-folder", &[("folder", &it)]));
    view.text("data-folder", &folder.unwrap_or_default());
    show(view);
}

fn held_codes() -> Vec<String> {
    let Some(storage) = storage::storage() else { return Vec::new() };
    let keys = (0..storage.length().unwrap_or(0)).filter_map(|index| storage.key(index).ok()?);
    keys.filter_map(|key| key.strip_prefix(KEY_PREFIX).map(str::to_owned)).collect()
}

fn row(code: &str, details: &Markup) -> (String, Markup) {
    let address = format!("host?room={code}&lang={}", WORDS.language());
    let link = html! { a.button href=(address) { b translate="no" { (code) } " " (details) } };
    (code.to_owned(), link)
}

fn details(room: &Listed) -> Markup {
    let used = js_sys::Date::new(&(room.used as f64).into());
    let date = String::from(used.to_locale_date_string(WORDS.language(), &JsValue::UNDEFINED));
    let (players, rounds) = (room.players.to_string(), room.rounds.to_string());
    let blanks = [("players", &*players), ("rounds", &rounds), ("date", &date)];
    html! {
        bdi { (room.title.as_deref().unwrap_or_default()) } " "
        small { (WORDS.fill("host.room-details", &blanks)) }
    }
}
