//! The address of a standings page, so that each link can change one part and keep the rest.

use std::net::IpAddr;

use dial2048_core::link;

use super::{Language, Theme};
use crate::{links, table::Table};

/// The rows on a page with no `limit`: two columns of fifteen on a projector.
pub const USUAL_LIMIT: u64 = 30;

#[derive(Clone)]
pub struct Location {
    pub table: Table,
    pub name: Option<String>,
    pub offset: Option<u64>,
    pub limit: Option<u64>,
    /// `None` leaves it to the browser.
    pub language: Option<Language>,
    pub theme: Option<Theme>,
    /// The host's view fills a projector, and adds the QR code and the CSV. It is no secret.
    pub is_for_host: bool,
    /// Which of the server's addresses the QR code has. `None` is the likeliest.
    pub address: Option<IpAddr>,
    pub is_paused: bool,
}

impl Location {
    pub fn address(&self) -> String {
        let parts = [
            Some(format!("standings?{}", links::query(&self.table))),
            self.name.as_ref().map(|name| format!("name={}", link::encoded(name))),
            self.offset.map(|offset| format!("offset={offset}")),
            self.limit.map(|limit| format!("limit={limit}")),
            self.language.map(|language| format!("lang={}", language.code())),
            self.theme.map(|theme| format!("theme={theme}")),
            self.is_for_host.then(|| "view=host".into()),
            self.address.map(|address| format!("address={address}")),
            self.is_paused.then(|| "refresh=off".into()),
        ];
        Vec::from_iter(parts.into_iter().flatten()).join("&")
    }

    pub fn at_offset(&self, offset: u64) -> String {
        Self { offset: Some(offset), ..self.clone() }.address()
    }

    pub fn at_table(&self, table: Table) -> String {
        Self { table, name: None, offset: None, ..self.clone() }.address()
    }
}
