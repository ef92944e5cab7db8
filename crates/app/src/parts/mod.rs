//! The parts of the app. Each is a type with private fields, its own messages and its own view. It is
//! handed what it needs and returns what happened, and never sees `App`.

pub mod announcer;
pub mod backups;
pub mod calendar;
pub mod coaching;
pub mod contests;
pub mod lesson;
pub mod library;
pub mod posting;
pub mod preferences;
pub mod replay;
pub mod review;
pub mod rival;
pub mod session;
pub mod sharing;
pub mod sheet;
pub mod stage;
