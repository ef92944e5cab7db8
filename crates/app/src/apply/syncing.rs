//! The requests that exchange with the server's copy.

use dial2048_core::history::{Answer, Question, Wish};
use dial2048_store::Problem;

use crate::app::App;
use crate::change::Change;
use crate::words::Phrase;

impl App {
    pub(super) fn ask_server(&mut self, wish: Wish, detail: String) {
        if self.history.is_offered() {
            self.session.save(&mut self.cx);
            let question = Question { wish, detail, ..self.session.store.question() };
            self.history.send(question, &self.session.store, &mut self.cx);
        } else if wish == Wish::Join {
            self.cx.notices.warn_of_link(Phrase::NoCopiesHere);
        }
    }

    pub(super) fn take_from_server(&mut self, answer: &Answer) {
        self.session.save(&mut self.cx);
        let Some(merged) = self.session.store.take_answer(answer, self.history.is_at_rest()) else {
            return;
        };
        let own = self.session.saved().id;
        if let Some(&(_, id)) = merged.splits.iter().find(|(old, _)| *old == own) {
            self.session.follow_split(id, &mut self.cx);
            self.cx.notices.report(Problem::Forked);
        }
        if !answer.entries.is_empty() {
            self.catch_up(None);
            self.reviews.mark_stale();
            self.send_posts();
        }
        if answer.since == 0 {
            self.open_latest_game();
        }
        // The copy has moved on, so what waited for that can go.
        if answer.version != answer.since {
            let question = self.session.store.question();
            if !question.entries.is_empty() {
                self.history.send(question, &self.session.store, &mut self.cx);
            }
        }
    }

    /// The game that was dealt for want of any other gives way to the one that was played last.
    fn open_latest_game(&mut self) {
        let Self { session, screens, cx, .. } = self;
        let is_untouched = session.saved().is_blank() && session.saved().id == self.dealt;
        let latest = session.store.games().into_iter().find(|game| game.has_own_moves());
        if let Some(latest) = latest.filter(|_| is_untouched) {
            session.resume(latest.id, cx);
            self.turned_on = None;
            if screens.shows_own_game() {
                self.present(Change::Jump(Phrase::Resumed));
            }
        }
    }
}
