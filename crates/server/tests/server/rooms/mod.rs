//! Live rooms, on the real server.

mod access;
mod batches;
mod clients;
mod crowding;
mod deleting;
mod fuzz;
mod keeping;
mod limits;
mod names;
mod released;
mod returning;
mod starting;
mod teaching;
