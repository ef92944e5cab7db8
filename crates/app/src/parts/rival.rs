//! The game that the player is trying to beat: how far ahead they are, and who won.

use std::cmp::Ordering;

use crate::view::{Id, View};
use crate::words::Phrase;
use dial2048_core::game::Game;

pub struct Rival {
    name: String,
    is_assisted: bool,
    /// Their score at the start, and after each move.
    totals: Vec<u64>,
}

impl Rival {
    pub fn new(name: &str, game: &Game) -> Self {
        Self { name: name.to_owned(), is_assisted: game.is_assisted(), totals: game.totals() }
    }

    /// Shows the lead of a player who has `total` after so many moves.
    pub fn view_race(&self, view: &mut View, moves: usize, total: u64) {
        self.view_name(view);
        let theirs = self.totals.get(moves).copied().unwrap_or(self.final_total());
        let (phrase, side) = match total.cmp(&theirs) {
            Ordering::Greater => (Phrase::Ahead, "ahead"),
            Ordering::Less => (Phrase::Behind, "behind"),
            Ordering::Equal => (Phrase::Even, "even"),
        };
        view.text(Id::Lead, &view.words.count(phrase, total.abs_diff(theirs)));
        view.attribute(Id::Lead, "class", side);
    }

    /// Shows the verdict for a player who finished with `total`, and returns its words.
    pub fn view_verdict(&self, view: &mut View, total: u64) -> String {
        self.view_name(view);
        let (phrase, outcome) = match total.cmp(&self.final_total()) {
            Ordering::Greater => (Phrase::WonBy, "won"),
            Ordering::Less => (Phrase::LostBy, "lost"),
            Ordering::Equal => (Phrase::Tied, "tied"),
        };
        let verdict = view.words.count(phrase, total.abs_diff(self.final_total()));
        view.text(Id::Verdict, &verdict);
        view.attribute(Id::Verdict, "data-outcome", outcome);
        verdict
    }

    fn view_name(&self, view: &mut View) {
        let words = view.words;
        let phrase = if self.is_assisted { Phrase::RivalAssisted } else { Phrase::RivalScore };
        view.text(Id::RivalName, words.friend(&self.name));
        view.text(Id::RivalScore, &words.count(phrase, self.final_total()));
        view.flag(Id::Breakdown, "data-rival", true);
    }

    fn final_total(&self) -> u64 {
        self.totals.last().copied().unwrap_or(0)
    }
}
