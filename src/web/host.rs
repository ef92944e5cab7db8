//! The clock, entropy and addresses that the app is given.

use dial2048_core::date::Date;
use dial2048_core::name::Form;
use dial2048_solver::protocol::AskSolver;
use web_sys::Element;

use super::browser::{document, element, elements, is_framed, media, window};
use super::modules;
use super::names::{name_key, normalize};
use dial2048_app::{Host, Id};
use dial2048_store::{GameId, NameKey, Upgrader};

/// In `sessionStorage`, which each tab has to itself and keeps over a reload.
const TAB_KEY: &str = "dial2048:tab";
const MINUTE_MS: f64 = 60_000.0;
const DAY_MS: f64 = 24.0 * 60.0 * MINUTE_MS;

pub struct Browser {
    pub language: String,
}

impl AskSolver for Browser {
    fn ask_solver(&self, question: &[u8]) -> Vec<u8> {
        modules::ask(modules::SOLVER, question).unwrap_or_default()
    }
}

impl Host for Browser {
    fn now(&self) -> u64 {
        js_sys::Date::now() as u64
    }

    fn entropy(&self) -> u64 {
        getrandom::u64().unwrap_or_else(|_| self.now())
    }

    fn date_at(&self, time: u64) -> Date {
        let time = time as f64;
        let behind_utc = js_sys::Date::new(&time.into()).get_timezone_offset() * MINUTE_MS;
        Date::from_days(((time - behind_utc) / DAY_MS).floor() as i64)
    }

    fn ms_until_midnight(&self) -> u64 {
        // By the calendar: a day on which the clocks change has 23 or 25 hours.
        let now = js_sys::Date::new_0();
        let month = now.get_month() as i32;
        let day = now.get_date() as i32;
        let midnight = js_sys::Date::new_with_year_month_day(now.get_full_year(), month, day + 1);
        (midnight.get_time() - now.get_time()) as u64
    }

    fn languages(&self) -> Vec<String> {
        let options = elements(element::<Element>(Id::Language).query_selector_all("[lang]"));
        options.iter().filter_map(|option| option.get_attribute("value")).collect()
    }

    fn browser_language(&self) -> String {
        self.language.clone()
    }

    fn address(&self) -> String {
        let named = element::<Element>(Id::LinkAddress).get_attribute("content");
        let own = || window().location().href().unwrap_or_default();
        let address = named.filter(|address| !address.is_empty()).unwrap_or_else(own);
        address.split(['#', '?']).next().unwrap_or_default().to_owned()
    }

    fn standings(&self) -> Option<String> {
        let address = element::<Element>(Id::StandingsAddress).get_attribute("content")?;
        let slash = if address.ends_with('/') { "" } else { "/" };
        (!address.is_empty()).then(|| address + slash)
    }

    fn name_key(&self) -> NameKey {
        name_key
    }

    fn upgrader(&self) -> Upgrader {
        |question| modules::ask(modules::EARLIER, question)
    }

    fn normalized(&self, text: &str) -> String {
        normalize(text, Form::Nfkc)
    }

    fn is_touch_screen(&self) -> bool {
        media("(pointer: coarse)").matches()
    }

    fn is_visible(&self) -> bool {
        !document().hidden()
    }

    fn is_installed(&self) -> bool {
        media("(display-mode: standalone)").matches()
    }

    fn keeps_storage(&self) -> bool {
        // The browser answers only later, so boot.js has asked.
        element::<Element>(Id::Root).has_attribute("data-persisted")
    }

    fn is_framed(&self) -> bool {
        is_framed()
    }

    fn tab_game(&self) -> Option<GameId> {
        // Release 1 wrote the level after the id.
        window().session_storage().ok()??.get_item(TAB_KEY).ok()??.split(' ').next()?.parse().ok()
    }

    fn set_tab_game(&self, id: GameId) {
        if let Ok(Some(storage)) = window().session_storage() {
            // If this is refused, a reload opens the game that was saved last.
            let _ = storage.set_item(TAB_KEY, &id.to_string());
        }
    }
}
