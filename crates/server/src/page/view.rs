//! What the standings page is drawn from.

use dial2048_core::{contest::Contest, date::Date};

use super::{location::Location, words::Language};
use crate::{address::Addresses, db::reading::Row, table::Phase};

/// Everything that one standings page shows.
pub struct View {
    pub location: Location,
    pub language: Language,
    pub addresses: Addresses,
    pub phase: Phase,
    pub total: u64,
    pub rows: Vec<Row>,
    pub own_rank: Option<u64>,
    pub today: Date,
    pub contests: Vec<Contest>,
}
