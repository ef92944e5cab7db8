//! What the page should show, as plain data.
//!
//! The page has regions, and each has one file here. That file decides what the region shows, as a
//! struct whose every field the compiler demands, and then writes that to the region's elements.
//! No other file writes to them. The kit's `Dom` applies whatever differs from last time.

mod actions;
mod board;
mod dial;
mod dialog;
mod goal;
mod header;
mod message;
mod panel;
mod race;
mod scores;

pub use dial2048_kit::{Binding, List, Property, Row, View};

use crate::app::App;
use crate::ids::Id;
use crate::words::Phrase;

impl App {
    /// What the page should show now.
    pub fn view(&self) -> View {
        let words = self.words();
        let mut view = View::default();
        view.attribute(Id::Root, "lang", words.get(Phrase::LanguageTag));
        view.attribute(Id::Root, "data-theme", self.settings().theme.into());
        header::Header::of(self).write(&mut view, words);
        scores::Scores::of(self).write(&mut view, words);
        goal::PuzzleGoal::of(self).write(&mut view, words);
        board::Board::of(self).write(&mut view, words);
        message::MessageLine::of(self).write(&mut view, words);
        panel::Panel::of(self).write(&mut view, words);
        dial::Dial::of(self).write(&mut view, words);
        actions::Actions::of(self).write(&mut view, words);
        dialog::write(self, &mut view);
        view
    }
}
