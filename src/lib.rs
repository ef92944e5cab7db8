//! 2048 with a difficulty dial that the player can turn at any moment.

pub mod rules;

#[doc(hidden)]
pub mod coach;
