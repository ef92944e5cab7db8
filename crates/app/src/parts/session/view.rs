//! The player's game on the main screen, and its result.

use super::Session;
use crate::view::{Id, View, board, board::Shown, chart};
use crate::words::{Phrase, grouped};
use dial2048_core::game::State;
use dial2048_core::rules::Band;
use dial2048_store::Summary;

impl Session {
    pub fn shown(&self) -> Shown<'_> {
        let game = self.game();
        Shown { game, state: game.state(), level: self.saved.level, best: self.bests.overall() }
    }

    pub fn view(&self, view: &mut View) {
        let (game, words) = (self.game(), view.words);
        view.text(Id::Mode, &words.title(self.mode(), self.saved.contest.as_ref()));
        view.text(Id::Badge, self.badge().map_or("", |badge| words.get(badge)));
        view.visible(Id::BringBack, self.saved.previous.is_some());
        view.phrase(Id::BringBackText, Phrase::BackToLastGame);
        view.enabled(Id::Difficulty, self.mode().rules.has_dial());
        if let Some((band, best)) = self.best_to_beat() {
            let blanks = [("band", words.named("band", band.name())), ("best", &grouped(best))];
            view.text(Id::BandBest, &words.fill(Phrase::BandBest, &blanks));
        }

        board::label_buttons(view, [Phrase::Undo, Phrase::Redo, Phrase::Hint], "#bulb");
        view.enabled(Id::Undo, game.can_undo() && self.allows_help());
        view.enabled(Id::Redo, game.can_redo());
        view.enabled(Id::EndGame, !game.state().is_finished());

        view.text(Id::ResultTitle, words.ending(game, game.state()).unwrap_or_default());
        match &self.rival {
            Some(rival) if game.state().is_finished() => {
                let verdict = rival.view_verdict(view, self.total());
                view.text(Id::ResultTitle, &verdict);
            }
            Some(rival) => rival.view_race(view, game.moves(), self.total()),
            None => {}
        }
        if game.state() != State::Playing {
            self.view_result(view);
        }
    }

    pub(super) fn draw_chart(&mut self) {
        if self.game().state() != State::Playing {
            self.chart =
                [chart::line(&self.game().totals(), self.total()), chart::levels(self.game())];
        }
    }

    fn view_result(&self, view: &mut View) {
        let (game, words) = (self.game(), view.words);
        let is_finished = game.state().is_finished();
        view.visible(Id::Result, true);
        view.text(Id::ResultLine, &words.result(&Summary::of(game)));
        view.attribute(Id::ResultScores, "points", &self.chart[0]);
        view.attribute(
            Id::ResultLevels,
            "points",
            if self.mode().rules.has_dial() { &self.chart[1] } else { "" },
        );

        let best = self.best_of_other_games();
        let is_new_best = self.saved.is_ranked() && game.moves() > 0 && self.total() > best;
        let comparison = match (is_new_best, best) {
            (true, 0) => words.get(Phrase::FirstBest).to_owned(),
            (true, _) => words.count(Phrase::NewBest, self.total() - best),
            (false, 0) => String::new(),
            (false, _) => {
                let share = (self.total().saturating_mul(100) / best).to_string();
                words.fill(Phrase::ShareOfBest, &[("percent", &share), ("best", &grouped(best))])
            }
        };
        view.text(Id::ResultBest, &comparison);
        view.flag(Id::Result, "data-new-best", is_new_best);
        view.flag(Id::Result, "data-celebrate", is_new_best && self.has_just_finished);

        view.visible(Id::PlayerField, self.badge().is_none());
        view.value(Id::Player, &self.saved.player);
        let no_record =
            self.badge().map(|badge| words.fill(Phrase::NoRecord, &[("reason", words.get(badge))]));
        view.text(Id::NoRecord, &no_record.unwrap_or_default());
        view.visible(Id::KeepGoing, !is_finished);
        view.visible(Id::Reopen, game.state() == State::Ended && !self.saved.is_posted);
        view.visible(Id::ResultReview, is_finished && game.moves() > 0);
        view.visible(Id::ResultShare, is_finished);
        view.phrase(
            Id::ResultShare,
            if self.rival.is_some() { Phrase::SendBack } else { Phrase::Share },
        );
        view.attribute(
            Id::ResultShare,
            "class",
            if self.rival.is_some() || self.saved.contest.is_some() { "primary" } else { "" },
        );
    }

    /// Why the game cannot set a record, if it cannot.
    fn badge(&self) -> Option<Phrase> {
        if self.game().is_assisted() {
            Some(Phrase::Assisted)
        } else {
            (!self.saved.is_ranked()).then_some(Phrase::Practice)
        }
    }

    /// In an endless game, the best of the band that the next move would leave it in.
    fn best_to_beat(&self) -> Option<(Band, u64)> {
        let band = self.lowest_level.min(self.saved.level).band();
        let best = self.bests.in_band(band);
        (self.bests.has_bands() && self.saved.is_ranked() && best > 0).then_some((band, best))
    }

    /// Best rises as a game is played, so where this game holds it, the one before is what counts.
    fn best_of_other_games(&self) -> u64 {
        let holds_best = self.saved.is_ranked() && self.total() >= self.bests.overall();
        if holds_best { self.saved.best_before } else { self.bests.overall() }
    }
}
