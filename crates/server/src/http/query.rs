//! The query that `/standings` and `/api/standings` share.

use std::net::IpAddr;

use dial2048_core::contest::{self, Contest};
use dial2048_core::game::Mode;
use dial2048_core::post::Cause;
use dial2048_core::rules::{Band, RuleSet, Size};
use form_urlencoded::Serializer;
use rusqlite::Connection;
use serde::Deserialize;

use crate::db::reading;
use crate::error::HttpError;
use crate::page::{Language, Theme};
use crate::table::Table;

pub const MAX_LIMIT: u64 = 1000;

#[derive(Deserialize)]
pub struct Query {
    contest: Option<String>,
    rules: Option<String>,
    size: Option<String>,
    band: Option<String>,
    limit: Option<String>,
    offset: Option<String>,
    pub name: Option<String>,
    pub format: Option<String>,
    lang: Option<String>,
    theme: Option<String>,
    view: Option<String>,
    address: Option<String>,
    pub refresh: Option<String>,
}

impl Query {
    /// The case of a key makes no difference, since people copy these addresses from a wall.
    pub fn parse(query: Option<String>) -> Result<Self, HttpError> {
        let query = query.unwrap_or_default();
        let pairs = form_urlencoded::parse(query.as_bytes());
        let pairs = pairs.map(|(key, value)| (key.to_ascii_lowercase(), value));
        serde_urlencoded::from_str(&Serializer::new(String::new()).extend_pairs(pairs).finish())
            .map_err(|error| HttpError::new(Cause::BadRequest, format!("in the query: {error}")))
    }

    /// Today's Daily, if the query names no table.
    pub fn table(&self, db: &Connection) -> Result<Table, HttpError> {
        if self.rules.is_some() || self.size.is_some() || self.band.is_some() {
            return self.all_time_table();
        }
        let contest = Contest::new(self.contest.as_deref().unwrap_or(contest::TODAY))
            .map_err(|error| HttpError::new(Cause::BadContest, error))?;
        Ok(Table::Contest(reading::contest_meant(db, contest)?))
    }

    fn all_time_table(&self) -> Result<Table, HttpError> {
        if self.contest.is_some() {
            let message = "a contest has no `rules`, `size` or `band`";
            return Err(HttpError::new(Cause::BadRequest, message));
        }
        let names: Vec<&str> = RuleSet::ALL.iter().map(|rules| rules.name()).collect();
        let rules = read("rules", &self.rules, &names.join(", "), |text| {
            RuleSet::from_name(&text.to_ascii_lowercase())
        })?;
        let [smallest, .., largest] = Size::ALL;
        let sides = format!("{} to {}", smallest.side(), largest.side());
        let size = read("size", &self.size, &sides, |text| Size::new(text.parse().ok()?))?;
        let band = read("band", &self.band, &Band::ALL.map(Band::name).join(", "), |text| {
            Band::ALL.into_iter().find(|band| band.name().eq_ignore_ascii_case(text))
        })?;
        let mode = Mode { rules: rules.unwrap_or_default(), size: size.unwrap_or_default() };
        Ok(Table::AllTime(mode, band.unwrap_or(Band::Easy)))
    }

    /// An unknown one is ignored, since a newer game may link here.
    pub fn language(&self) -> Option<Language> {
        self.lang.as_deref().and_then(Language::of_tag)
    }

    /// An unknown one is ignored, likewise.
    pub fn theme(&self) -> Option<Theme> {
        self.theme.as_deref()?.parse().ok()
    }

    /// Only the host's view has a QR code, so a link that picks its address means that view too.
    pub fn is_for_host(&self) -> bool {
        let is_host = |view: &str| view.eq_ignore_ascii_case("host");
        self.view.as_deref().is_some_and(is_host) || self.address.is_some()
    }

    /// For the QR code.
    pub fn address(&self) -> Option<IpAddr> {
        self.address.as_deref()?.parse().ok()
    }

    pub fn limit(&self) -> Result<Option<u64>, HttpError> {
        read("limit", &self.limit, &format!("1 to {MAX_LIMIT}"), |text| {
            text.parse().ok().filter(|limit| (1..=MAX_LIMIT).contains(limit))
        })
    }

    pub fn offset(&self) -> Result<Option<u64>, HttpError> {
        let allowed = "a whole number from 0";
        read("offset", &self.offset, allowed, |text| text.parse::<u32>().ok().map(u64::from))
    }
}

/// Parses the value of `key`, if the query has one. A refusal says what is `allowed`.
fn read<T>(
    key: &str,
    text: &Option<String>,
    allowed: &str,
    parse: impl FnOnce(&str) -> Option<T>,
) -> Result<Option<T>, HttpError> {
    let refusal = || HttpError::new(Cause::BadRequest, format!("`{key}` takes {allowed}"));
    text.as_deref().map(|text| parse(text).ok_or_else(refusal)).transpose()
}

/// The offset that puts `rank` in the middle of `limit` rows, or as near as the table allows.
pub fn offset_around(rank: u64, limit: u64, total: u64) -> u64 {
    (rank - 1).saturating_sub(limit / 2).min(total.saturating_sub(limit))
}
