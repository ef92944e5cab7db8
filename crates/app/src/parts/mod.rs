//! The parts of the app, one for each feature.
//!
//! A part may have its own state. It reads the player's game and storage,
//! but changes neither those nor the screens: it returns requests, which `apply` carries out in order.

pub(crate) mod backups;
pub(crate) mod calendar;
pub(crate) mod coach_game;
pub(crate) mod coaching;
pub(crate) mod contests;
pub mod editor;
pub(crate) mod history;
pub(crate) mod library;
pub(crate) mod links;
pub(crate) mod moments;
pub(crate) mod new_game;
pub(crate) mod players;
pub mod posting;
pub(crate) mod preferences;
pub(crate) mod puzzles;
pub(crate) mod replay;
pub(crate) mod review;
pub(crate) mod reviews;
pub(crate) mod rivalry;
pub(crate) mod sharing;
pub(crate) mod solving;
pub mod standings;
pub(crate) mod study;
pub(crate) mod tips;
pub(crate) mod tutorial;
