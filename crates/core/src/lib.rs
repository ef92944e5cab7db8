//! Internal to 2048 Dial: only [`rules`] and [`game`] are promised, as `dial2048` re-exports them.
//!
//! This crate knows no browser, storage or clock, so the page, the coach and the server all judge
//! a game by the same code. It also holds each fact that the page and the server share.
//!
//! | Read | For |
//! | --- | --- |
//! | [`rules`] | What a move does |
//! | [`game`] | A game over time |
//! | [`code`] | How games and saves are written as letters and digits |
//! | [`contest`], [`date`], [`name`] | The Daily, named contests, and players' names |
//! | [`status`] | Whether a game counts, and if not, why |
//! | [`puzzle`] | What a player can be asked to solve |
//! | [`link`] | What follows the `#` in a link |
//! | [`post`] | What the page and the standings server say to each other |
//! | [`history`] | The same about the copy of a player's games |
//! | [`words`] | The files in `words/` |
//!
//! 2048 is by Gabriele Cirulli.

pub mod code;
pub mod contest;
pub mod date;
pub mod ext;
pub mod game;
pub mod history;
pub mod link;
pub mod medal;
pub mod name;
pub mod post;
pub mod puzzle;
pub mod rules;
pub mod status;
pub mod words;
