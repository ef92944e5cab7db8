//! Which move is best.

pub mod protocol;
