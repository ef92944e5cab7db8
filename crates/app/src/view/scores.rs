//! The score with its parts, and one more figure beside it. A review has its accuracy here.

use dial2048_core::game::{Game, State};
use dial2048_kit::{View, game};

use crate::app::App;
use crate::ids::Id;
use crate::parts::calendar::is_finished_daily;
use crate::screens::OnBoard;
use crate::shown::{Shown, countdown};
use crate::words::{Phrase, Words, grouped};

pub struct Scores<'a> {
    game: &'a Game,
    best: u64,
    streak: u64,
    beside: Option<Beside>,
    /// In a finished review. It takes the score's place, if there is a figure.
    accuracy: Option<Option<u8>>,
    usual: Option<u64>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Beside {
    MovesLeft,
    Streak,
    Best,
}

impl<'a> Scores<'a> {
    pub fn of(app: &'a App) -> Self {
        let Shown { game, state, best, .. } = app.shown();
        let (session, own) = (&app.session, app.own_game_on_board());
        let streak = if own.is_some_and(is_finished_daily) || app.shows_morning() {
            session.store.results().streak(app.cx.today(), session.player()) as u64
        } else {
            0
        };
        let beside = match own {
            None => None,
            Some(_) if game.moves_left().is_some() && state == State::Playing => {
                Some(Beside::MovesLeft)
            }
            Some(_) if streak > 0 => Some(Beside::Streak),
            // A first game is its own best.
            Some(_) => (session.best_of_other_games() > 0).then_some(Beside::Best),
        };
        let scores = Self { game, best, streak, beside, accuracy: None, usual: None };
        let OnBoard::Review(review) = app.screens.on_board() else { return scores };
        let accuracy = review.reviewed().map(|it| it.findings.accuracy);
        Self { game: review.game(), accuracy, usual: review.usual, ..scores }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        let Self { game, best, streak, beside, accuracy, usual } = *self;
        game::show_scores(view, words, game);
        view.style(Id::Score, "--digits", grouped(game.position().score().total()).len());
        view.visible(Id::MovesPart, beside != Some(Beside::MovesLeft));

        view.number(Id::Best, best);
        view.visible(Id::BestPart, beside == Some(Beside::Best));
        view.number(Id::StreakDays, streak);
        view.visible(Id::StreakPart, beside == Some(Beside::Streak));
        view.optional_text(Id::MovesLeft, game.moves_left().map(|it| it.to_string()).as_deref());
        view.visible(Id::MovesLeftPart, beside == Some(Beside::MovesLeft));
        view.flag(Id::MovesLeftPart, "data-hurry", countdown(game).is_some());

        let figure =
            accuracy.map(|it| it.map_or("–".to_owned(), |percent| format!("{percent}%")));
        view.flag(Id::Scores, "data-accuracy", accuracy.flatten().is_some());
        view.visible(Id::AccuracyPart, accuracy.flatten().is_some());
        view.optional_text(Id::Accuracy, figure.as_deref());
        let label = if usual.is_some() { Phrase::UsualAccuracy } else { Phrase::Accuracy };
        view.text(Id::AccuracyLabel, &words.count(label, usual.unwrap_or(0)));
    }
}
