//! What the page should show, as plain data. Each part of the app adds its own elements, and
//! `web::dom` applies whatever differs from last time.

pub mod board;
pub mod chart;
mod description;
mod ids;

pub use description::{Binding, List, Property, Row, View};
pub use ids::{Button, Field, Id, Slot};
