//! The address of a standings page, so that each link can change one part and keep the rest.

use std::net::IpAddr;

use dial2048_core::link;

use super::{theme::Theme, words::Language};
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
        let mut address = format!("standings?{}", links::query(&self.table));
        if let Some(name) = &self.name {
            address += &format!("&name={}", link::encoded(name));
        }
        if let Some(offset) = self.offset {
            address += &format!("&offset={offset}");
        }
        if let Some(limit) = self.limit {
            address += &format!("&limit={limit}");
        }
        if let Some(language) = self.language {
            address += &format!("&lang={}", language.code());
        }
        if let Some(theme) = self.theme {
            address += &format!("&theme={}", theme.name());
        }
        if self.is_for_host {
            address += "&view=host";
        }
        if let Some(chosen) = self.address {
            address += &format!("&address={chosen}");
        }
        if self.is_paused {
            address += "&refresh=off";
        }
        address
    }

    pub fn at_offset(&self, offset: u64) -> String {
        Self { offset: Some(offset), ..self.clone() }.address()
    }

    pub fn at_table(&self, table: Table) -> String {
        Self { table, name: None, offset: None, ..self.clone() }.address()
    }
}
