//! The address of a standings page, so that each link can change one part and keep the rest.

use dial2048_core::link;

use super::words::Language;
use crate::{links, table::Table};

/// The rows on a page with no `limit`: two columns of fifteen on a projector.
pub const USUAL_LIMIT: u64 = 30;

#[derive(Clone)]
pub struct Place {
    pub table: Table,
    pub name: Option<String>,
    pub offset: Option<u64>,
    pub limit: Option<u64>,
    /// `None` leaves it to the browser.
    pub language: Option<Language>,
    pub is_paused: bool,
}

impl Place {
    pub fn address(&self) -> String {
        let parts = [
            Some(format!("standings?{}", links::query(&self.table))),
            self.name.as_ref().map(|name| format!("name={}", link::encoded(name))),
            self.offset.map(|offset| format!("offset={offset}")),
            self.limit.map(|limit| format!("limit={limit}")),
            self.language.map(|language| format!("lang={}", language.code())),
            self.is_paused.then(|| "refresh=off".into()),
        ];
        parts.into_iter().flatten().collect::<Vec<_>>().join("&")
    }

    pub fn at_offset(&self, offset: u64) -> String {
        Self { offset: Some(offset), ..self.clone() }.address()
    }

    pub fn at_table(&self, table: Table) -> String {
        Self { table, name: None, offset: None, ..self.clone() }.address()
    }
}
