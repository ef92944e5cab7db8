//! Live rooms, over real WebSockets.

mod access;
mod batches;
mod clients;
mod fuzz;
mod keeping;
mod limits;
mod names;
mod starting;
