//! The clock, entropy, address and storage that the app is given.

use js_sys::Date;
use wasm_bindgen::prelude::*;

use super::browser::window;
use crate::app::{
    Host,
    text::{digits, number},
};
use crate::rules::Level;
use crate::store::{Language, Refusal, Storage};

/// In `sessionStorage`, which each tab has to itself and keeps over a reload.
const TAB_KEY: &str = "dial2048:tab";

pub struct Browser;

impl Host for Browser {
    fn now(&self) -> u64 {
        Date::now() as u64
    }

    fn entropy(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| self.now())
    }

    fn date(&self, time: u64, language: Language) -> String {
        // The browser's own tag knows the region, and so the order of day and month.
        let regional =
            browser_tags().into_iter().find(|tag| Language::from_tag(tag) == Some(language));
        let tag = regional.as_deref().unwrap_or(language.tag());
        Date::new(&(time as f64).into()).to_locale_date_string(tag, &JsValue::UNDEFINED).into()
    }

    fn language(&self) -> Language {
        browser_tags().iter().find_map(|tag| Language::from_tag(tag)).unwrap_or(Language::English)
    }

    fn address(&self) -> String {
        split_address().0
    }

    fn tab_game(&self) -> Option<(u64, Level)> {
        let value = window().session_storage().ok()??.get_item(TAB_KEY).ok()??;
        let (id, level) = value.split_once(' ')?;
        Some((number(id)?, Level::new(number(level)?)?))
    }

    fn set_tab_game(&self, id: u64, level: Level) {
        if let Ok(Some(storage)) = window().session_storage() {
            // If this is refused, a reload opens the game that was saved last.
            let _ = storage.set_item(TAB_KEY, &(digits(id) + " " + &digits(level.get().into())));
        }
    }
}

fn browser_tags() -> Vec<String> {
    window().navigator().languages().iter().filter_map(|tag| tag.as_string()).collect()
}

fn split_address() -> (String, String) {
    let address = window().location().href().unwrap_or_default();
    let (page, fragment) = address.split_once('#').unwrap_or((&address, ""));
    (page.to_owned(), fragment.to_owned())
}

/// Takes the link out of the address bar, so that a reload carries on rather than starting over.
pub fn take_fragment() -> String {
    let (page, fragment) = split_address();
    if let Ok(history) = window().history()
        && !fragment.is_empty()
    {
        let _ = history.replace_state_with_url(&JsValue::NULL, "", Some(&page));
    }
    fragment
}

/// `None` where even reading `window.localStorage` throws.
pub struct LocalStorage(Option<web_sys::Storage>);

impl LocalStorage {
    pub fn open() -> Self {
        Self(window().local_storage().ok().flatten())
    }
}

impl Storage for LocalStorage {
    fn keys(&self) -> Vec<String> {
        let mut keys = Vec::new();
        while let Some(Ok(Some(key))) =
            self.0.as_ref().map(|storage| storage.key(keys.len() as u32))
        {
            keys.push(key);
        }
        keys
    }

    fn get(&self, key: &str) -> Option<String> {
        self.0.as_ref()?.get_item(key).ok()?
    }

    fn set(&self, key: &str, value: &str) -> Result<(), Refusal> {
        self.0.as_ref().ok_or(Refusal::Blocked)?.set_item(key, value).map_err(|error| {
            let is_full = error.unchecked_into::<js_sys::Error>().name() == "QuotaExceededError";
            if is_full { Refusal::Full } else { Refusal::Blocked }
        })
    }

    fn remove(&self, key: &str) {
        if let Some(storage) = &self.0 {
            let _ = storage.remove_item(key);
        }
    }
}
