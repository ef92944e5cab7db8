//! The messages that lead to the coach's screens, and the coach's answers.

use dial2048_coach::protocol::{Answer, Query};
use dial2048_core::ext::GameExt;
use dial2048_store::Sight;

use crate::app::App;
use crate::parts::editor::Editor;
use crate::parts::report::Report;
use crate::parts::warning::Wish;
use crate::parts::{Request, editor, fair_play};
use crate::reviewed::Mover;
use crate::screens::OnBoard;

impl App {
    /// Gives the coach's answer to whichever part still has that question.
    pub(super) fn take_answer(&mut self, id: u32, answer: Answer) -> Vec<Request> {
        let Some(query) = self.coaching.take_query(id, &mut self.cx) else { return Vec::new() };
        let questions = self.questions();
        if Some(query) == questions.review {
            self.give_to_review(answer);
        } else if let (Query::Advice(question), Answer::Advice(advice)) = (query, answer) {
            if Some(question) == questions.live {
                return self.coaching.take_advice(advice, &self.session, &mut self.cx);
            } else if Some(question) == questions.coach_game {
                self.coach_game.take_advice(advice);
            }
        }
        Vec::new()
    }

    fn give_to_review(&mut self, answer: Answer) {
        match (self.screens.on_board_mut(), answer) {
            (OnBoard::Report(report), Answer::Advice(advice)) => {
                if let Some(reviewed) = self.reviews.take_advice(advice) {
                    report.complete(reviewed, &mut self.cx);
                }
            }
            (OnBoard::Study(study), Answer::Advice(advice)) => {
                study.take_advice(advice, &mut self.cx)
            }
            (OnBoard::Lesson(lesson), Answer::Lines(lines)) => lesson.take_lines(lines),
            _ => {}
        }
    }

    /// Opens the review of the game or the replay on the board.
    pub(super) fn review(&mut self) -> Vec<Request> {
        let (game, contest, mover) = match self.screens.on_board() {
            OnBoard::Game => (
                self.session.game_to_review(),
                &self.session.saved().contest,
                Mover::You.in_game_of(self.session.saved().origin()),
            ),
            OnBoard::Replay(replay) => {
                (replay.game_to_review(), &replay.recording().contest, replay.mover())
            }
            _ => return Vec::new(),
        };
        let Some(game) = game.map(GameExt::into_played) else { return Vec::new() };
        let permission = fair_play::ask(
            Wish::Review,
            &game,
            contest.as_ref(),
            self.session.player(),
            &mut self.cx,
        );
        if let Some(instead) = permission.instead() {
            return instead;
        }
        let seeing = Request::See(game.setup().seed(), Sight::Help);
        let reviewed = self.reviews.open(&game);
        let report = Report::new(game, mover, reviewed, self.shown().best);
        vec![seeing, Request::Review(Box::new(report))]
    }

    /// Over a study, the editor opens with the position on show.
    pub(super) fn edit_position(&mut self, msg: editor::Msg) -> Vec<Request> {
        if let (editor::Msg::Open, OnBoard::Study(study)) = (msg, self.screens.on_board()) {
            self.editor.copy(study.shown());
        }
        if msg == editor::Msg::AskCoach {
            // The board is compared with the stored games of attempts.
            self.apply(Request::Save);
            self.coaching.try_again();
        }
        self.editor.update(msg, &self.session, &mut self.cx)
    }

    /// Shares the set-up position on the board, by the editor's rules.
    pub(super) fn share_position(&mut self) -> Vec<Request> {
        let mut editor = Editor::default();
        editor.copy(self.shown());
        editor.update(editor::Msg::Share, &self.session, &mut self.cx)
    }
}
