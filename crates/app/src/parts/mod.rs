//! The parts of the app, one for each feature.
//!
//! A part has its own messages, and perhaps its own state. It reads the player's game and storage,
//! but changes neither those nor the screens: it returns requests, which `apply` carries out in order.

pub mod backups;
pub mod calendar;
pub mod coach_game;
pub(crate) mod coaching;
pub mod contests;
pub mod editor;
pub mod history;
pub mod library;
pub(crate) mod links;
pub(crate) mod moments;
pub(crate) mod new_game;
pub mod players;
pub mod posting;
pub mod preferences;
pub(crate) mod puzzles;
pub mod replay;
pub(crate) mod review;
pub(crate) mod reviews;
pub(crate) mod rivalry;
pub mod sharing;
pub(crate) mod solving;
pub mod standings;
pub(crate) mod study;
pub(crate) mod tips;
pub(crate) mod tutorial;
