//! Scores, board, dial, buttons, and the panels that come and go among them.

use super::{Property, View};
use crate::app::{
    App, speech,
    text::{Phrase, digits, grouped, percent},
};
use crate::game::{Mode, State};
use crate::store::Language;

impl App {
    pub(super) fn view_main_screen(&self, view: &mut View) {
        view.attribute("root", "lang", self.language().tag());
        view.attribute("root", "data-theme", self.settings.theme.name());
        let state = match self.shown_state() {
            State::Playing => "playing",
            State::Won => "won",
            _ => "over",
        };
        view.attribute("status", "data-state", state);
        view.text("speech", &self.speech.spoken);
        self.view_header(view);
        self.view_board(view);
        self.view_result(view);
        self.view_replay(view);
        self.view_dial(view);
        self.view_buttons(view);
        self.view_notice(view);
    }

    fn view_header(&self, view: &mut View) {
        let (game, language) = (self.shown(), self.language());
        let score = game.position().score();
        for (id, number) in [("score", score.total()), ("best", self.tally.best)] {
            view.number(id, number);
            let width = match number {
                ..100_000 => "short",
                100_000..10_000_000 => "long",
                _ => "longest",
            };
            view.attribute(id, "class", width);
        }
        view.number("base", score.base());
        view.number("bonus", score.bonus());
        view.number("moves", game.moves() as u64);
        view.text(
            "gain",
            &if self.gain > 0 { "+".to_owned() + &grouped(self.gain) } else { String::new() },
        );
        // Swapping between two copies of an animation restarts it.
        view.attribute("gain", "class", ["even", "odd"][game.moves() % 2]);

        view.text("mode", &mode_name(self.mode(), language));
        view.text("badge", self.badge().map_or("", |badge| badge.text(language)));
        view.visible("bring-back", self.previous.is_some() && self.replay.is_none());
    }

    /// Why the game on show cannot set a record, if it cannot.
    fn badge(&self) -> Option<Phrase> {
        if self.replay.is_some() {
            Some(Phrase::ReplayBadge)
        } else if self.own.game.is_assisted() {
            Some(Phrase::Assisted)
        } else {
            self.own.game.setup().is_practice().then_some(Phrase::Practice)
        }
    }

    fn view_board(&self, view: &mut View) {
        let board = self.shown().position().board();
        let empty = Phrase::Empty.text(self.language());
        let mut rows = Vec::new();
        for row in board.cells().chunks(board.size().side()) {
            rows.push(
                row.iter()
                    .map(|tile| tile.map_or(empty.to_owned(), |tile| digits(tile.value())))
                    .collect(),
            );
        }
        view.list("cells", rows);

        let arrow = self
            .replay
            .as_ref()
            .map_or(self.coaching.hint(), |replay| Some(replay.mistake()?.better));
        view.bind(
            "hint-move",
            Property::Attribute("data-direction"),
            arrow.map(|arrow| arrow.name()),
        );
    }

    fn view_result(&self, view: &mut View) {
        let state = self.shown_state();
        let title = Phrase::result(state).filter(|_| self.replay.is_none());
        view.visible("result", title.is_some());
        view.text("result-title", title.map_or("", |title| title.text(self.language())));
        view.visible("keep-going", state == State::Won);
        if title.is_none() {
            return;
        }
        view.text("result-line", &self.result_line());
        view.visible("result-review", self.can_review());
        view.visible("result-share", state != State::Won);
        view.visible("player-field", self.badge().is_none());
        view.value("player", &self.own.player);
        let no_record = self
            .badge()
            .map(|badge| Phrase::NoRecord.fill(view.language, &[badge.text(view.language)]));
        view.text("no-record", &no_record.unwrap_or_default());
    }

    pub(in crate::app) fn result_line(&self) -> String {
        let position = self.shown().position();
        let highest = position.board().highest().map_or(0, |tile| tile.value());
        result_line(position.score().total(), highest, self.shown().moves(), self.language())
    }

    fn view_replay(&self, view: &mut View) {
        view.visible("replay", self.replay.is_some());
        let Some(replay) = &self.replay else { return };
        let (moves, length) = (replay.game.moves() as u64, replay.game.turns().len() as u64);
        let position = Phrase::MoveOf.fill(self.language(), &[&grouped(moves), &grouped(length)]);
        view.attribute("scrub", "max", &digits(length));
        view.value("scrub", &digits(moves));
        view.attribute("scrub", "aria-valuetext", &position);
        view.text("replay-length", &grouped(length));
        view.number("replay-moves", moves);
        let mistake = replay.mistake();
        let is_mistake = mistake.is_some();
        view.text(
            "replay-note",
            &mistake.map_or(String::new(), |verdict| self.compare_with_coach(verdict)),
        );
        view.phrase("take-over", if is_mistake { Phrase::TryAgain } else { Phrase::TakeOver });
        view.enabled("take-over", !replay.game.position().board().is_locked());
        view.visible("challenge", !is_mistake);
        view.enabled("replay-review", self.can_review());
    }

    fn view_dial(&self, view: &mut View) {
        let rules = self.mode().rules;
        let level = if rules.has_dial() { self.shown_level() } else { self.settings.level };
        view.value("difficulty", &digits(level.get().into()));
        view.enabled("difficulty", self.dial_is_live());
        view.attribute(
            "difficulty",
            "aria-valuetext",
            &speech::dial(rules, level, self.language()),
        );
        view.attribute(
            "dial",
            "data-band",
            &if rules.has_dial() { digits(level.band() as u64) } else { "off".to_owned() },
        );
        view.phrase("difficulty-name", Phrase::dial_name(rules, level));
        view.number("level", level.get().into());
        view.text("bonus-rate", &(digits(rules.bonus_rate(level).into()) + "%"));
        for (id, weight) in
            ["odds-2", "odds-4", "odds-8", "odds-16"].into_iter().zip(rules.odds(level).weights())
        {
            view.text(id, &percent(weight));
            view.switch(id, Property::Attribute("data-never"), weight == 0);
        }
    }

    /// In a replay, Undo, Redo and Hint become its Back, Next and Play.
    fn view_buttons(&self, view: &mut View) {
        let game = self.shown();
        let (undo, redo, hint, hint_icon) = match &self.replay {
            Some(replay) if replay.playing => {
                (Phrase::StepBack, Phrase::StepForward, Phrase::Pause, "#pause")
            }
            Some(_) => (Phrase::StepBack, Phrase::StepForward, Phrase::Play, "#play"),
            None if self.coaching.is_autoplaying() => {
                (Phrase::Undo, Phrase::Redo, Phrase::Stop, "#pause")
            }
            None => (Phrase::Undo, Phrase::Redo, Phrase::Hint, "#bulb"),
        };
        view.phrase("undo-text", undo);
        view.phrase("redo-text", redo);
        view.phrase("hint-text", hint);
        view.attribute("hint-icon", "href", hint_icon);
        let is_replay = self.replay.is_some();
        view.enabled("undo", if is_replay { game.moves() > 0 } else { game.can_undo() });
        view.enabled("redo", game.can_redo());
        view.enabled(
            "hint",
            if is_replay { !game.turns().is_empty() } else { self.live_question().is_some() },
        );
    }

    fn view_notice(&self, view: &mut View) {
        let words = self
            .notice
            .map(|notice| notice.phrase.fill_number(self.language(), notice.number as u64));
        view.text("notice", &words.unwrap_or_default());
        let kind =
            self.notice.map(|notice| if notice.is_problem { "problem" } else { "confirmation" });
        view.bind("notice-bar", Property::Attribute("data-kind"), kind);
        view.visible(
            "undelete",
            self.notice.is_some_and(|notice| notice.phrase == Phrase::Deleted),
        );
    }
}

/// "Variable 4×4"
pub(super) fn mode_name(mode: Mode, language: Language) -> String {
    let side = digits(mode.size.side() as u64);
    Phrase::ModeIs.fill(language, &[Phrase::rules(mode.rules).text(language), &side, &side])
}

pub(super) fn result_line(total: u64, highest: u64, moves: usize, language: Language) -> String {
    Phrase::ResultIs.fill(language, &[&grouped(total), &digits(highest), &grouped(moves as u64)])
}
