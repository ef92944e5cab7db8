//! Runs the real server on loopback, with a real database file.
#![cfg(unix)]

mod addresses;
mod all_time;
mod bad_input;
mod browser;
mod commands;
mod contests;
mod faults;
mod fuzz;
mod games;
mod harness;
mod histories;
mod limits;
mod names;
mod reading;
mod released;
mod released_names;
mod rooms;
mod serving;
mod site;
mod spreadsheets;
mod storage;
