//! What the page should show, as plain data.
//!
//! The page has regions, and each has one file here. That file writes the region's elements, by their
//! ids in the markup, and no other file writes to them. Outside the dialog each is written every time,
//! so that no old text can linger. The kit's `Dom` applies whatever differs from last time.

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

pub use dial2048_kit::{Binding, Property, Row, View};

use crate::app::App;
use crate::words::Phrase;

impl App {
    /// What the page should show now.
    pub fn view(&self) -> View {
        let mut view = View::default();
        view.attribute("root", "lang", self.words().get(Phrase::LanguageTag));
        view.attribute("root", "data-theme", self.settings().theme.into());
        header::write(self, &mut view);
        scores::write(self, &mut view);
        goal::write(self, &mut view);
        board::write(self, &mut view);
        message::write(self, &mut view);
        race::write(self, &mut view);
        panel::write(self, &mut view);
        dial::write(self, &mut view);
        actions::write(self, &mut view);
        dialog::write(self, &mut view);
        view
    }
}
