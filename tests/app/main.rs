//! The app without a browser: messages in, view and effects out.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../support/bot.rs"]
mod bot;
#[path = "../support/sealing.rs"]
mod sealing;

mod arriving;
mod backups;
mod bests;
mod calendar;
mod coaching;
mod contests;
mod copies;
mod counting;
mod device;
mod earned;
mod editor;

mod formats;

mod fuzz;
mod handing_over;
mod history;
mod judging;
mod ladder;
mod links;
mod migrating;
mod model;
mod moments;
mod morning;
mod motion;
mod opening;
mod players;
mod posting;
mod progress;
mod puzzles;
mod released;
mod released_3;
mod released_4;
mod results;
mod reviews;
mod rivals;
mod saving;
mod seeing;
mod server;
mod standings;
mod staying;
mod studies;
mod tab;
mod tabs;
mod tips;
mod tutorial;
mod verdicts;
