//! Hands each message to the part that it is for, and each key to whatever is on the board.

use dial2048_board::Key;
use dial2048_core::rules::Direction;

use crate::app::App;
use crate::effect::{Effect, Timer};
use crate::ids::Id;
use crate::msg::Msg;
use crate::parts::{
    Request, backups, coaching, links, new_game, posting, preferences, replay, sharing,
};
use crate::screens::OnBoard;
use crate::session::Action;

impl App {
    /// Handles one message, and returns what the browser should then do.
    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        for request in self.route(msg) {
            self.apply(request);
        }
        self.calendar.follow(self.session.saved(), &mut self.cx);
        let listed = self.screens.library().map(|library| library.mode);
        self.cx.reload_snapshot(listed, self.session.saved().id);
        self.coaching.consult(self.questions(), &mut self.cx);
        self.cx.report_storage_problem(self.session.game().moves() == 0);
        self.cx.finish_message()
    }

    fn route(&mut self, msg: Msg) -> Vec<Request> {
        match msg {
            Msg::Key(key) => self.press(key),
            Msg::HeldMove(direction) if self.takes_held_key(direction) => {
                self.press(Key::Move(direction))
            }
            Msg::Play(action) if self.screens.shows_own_game() => vec![Request::Play(action)],
            Msg::HeldMove(_) | Msg::Play(_) => Vec::new(),

            Msg::Backups(msg) => {
                // A backup holds the game as it stands, and an import is merged with that.
                self.apply(Request::SaveWithRecord);
                let text = self.screens.library_mut().map(|library| &mut library.backup_text);
                backups::update(msg, text, &mut self.cx)
            }
            Msg::Calendar(msg) => self.calendar.update(msg, &mut self.cx),
            Msg::Coaching(msg) => {
                let questions = self.questions();
                self.coaching.update(msg, questions, &self.session, &mut self.cx)
            }
            Msg::Contests(msg) => self.contests.update(msg, &self.session, &mut self.cx),
            Msg::Library(msg) => match self.screens.library_mut() {
                Some(library) => library.update(msg, &self.session, &mut self.cx),
                None => Vec::new(),
            },
            Msg::Posting(msg) => self.posting.update(msg, &self.session, &mut self.cx),
            Msg::Preferences(msg) => preferences::update(msg, &mut self.cx),
            Msg::Replay(msg) => match self.screens.on_board_mut() {
                OnBoard::Replay(replay) => replay.update(msg, &self.session, &mut self.cx),
                _ => Vec::new(),
            },
            Msg::Sharing(msg) => {
                let replay = self.screens.replay();
                sharing::update(msg, replay, self.screens.offer(), &self.session, &mut self.cx)
            }

            Msg::NewGame(rules, size) => {
                let shown = self.shown().game.setup().mode();
                let is_own = self.screens.shows_own_game();
                new_game::choose(rules, size, shown, is_own, &self.session, &mut self.cx)
            }
            Msg::BringBack => vec![Request::BringBack],
            Msg::TakeOver => match self.screens.on_board() {
                OnBoard::Game => Vec::new(),
                OnBoard::Replay(replay) => replay.take_over(&self.session, &mut self.cx),
                OnBoard::Lesson(lesson) => lesson.take_over(&self.session, &mut self.cx),
            },
            Msg::Review => {
                let game = match self.screens.on_board() {
                    OnBoard::Game => self.session.game_to_review(),
                    OnBoard::Replay(replay) => replay.game_to_review(),
                    OnBoard::Lesson(lesson) => Some(lesson.game_to_review()),
                };
                game.map(|game| self.reviews.open(game)).unwrap_or_default()
            }
            Msg::OpenMistake(row) => self.reviews.lesson(row, self.shown().best),
            Msg::Advice(id, advice) => {
                let questions = self.questions();
                let Self { coaching, reviews, session, cx, .. } = self;
                coaching.take_advice(id, advice, questions, reviews, session, cx)
            }

            Msg::OpenLink(fragment) => links::open(&fragment, &mut self.cx),
            Msg::Show(page) => vec![Request::Show(page)],
            Msg::PreviousPage => vec![Request::PreviousPage],
            Msg::CloseDialog => vec![Request::CloseDialog],
            Msg::Back => vec![Request::Back],
            Msg::DismissNotice => {
                self.cx.notices.dismiss();
                self.cx.focus(if self.screens.page().is_some() {
                    Id::DialogTitle
                } else {
                    Id::Board
                });
                Vec::new()
            }
            // A page that the browser had frozen has heard nothing of other tabs.
            Msg::VisibilityChanged => vec![Request::SaveWithRecord, Request::CatchUp],
            Msg::StorageChanged => vec![Request::CatchUp],
            Msg::Tick(timer) => self.tick(timer),
        }
    }

    /// The same few keys and buttons serve whatever is on the board.
    fn press(&mut self, key: Key) -> Vec<Request> {
        let action = match (self.screens.on_board_mut(), key) {
            (_, Key::Escape) => return vec![Request::Back],
            (OnBoard::Replay(replay), _) => return replay.press(key),
            (OnBoard::Lesson(lesson), _) => return lesson.press(key, &self.session, &mut self.cx),
            (_, Key::Hint) => return self.route(Msg::Coaching(coaching::Msg::Hint)),
            (_, Key::TurnDial(notches)) => return vec![Request::Play(Action::TurnDial(notches))],
            (_, Key::Move(direction)) => Action::Move(direction),
            (_, Key::Undo) => Action::Undo,
            (_, Key::Redo) => Action::Redo,
        };
        self.coaching.stop_autoplay();
        self.cx.notices.clear_information();
        vec![Request::Play(action)]
    }

    fn takes_held_key(&self, direction: Direction) -> bool {
        match self.screens.on_board() {
            // In Twin a blocked move counts, and a held key would fill the board with them.
            OnBoard::Game => !self.session.game().position().board().slide(direction).is_blocked(),
            OnBoard::Replay(_) => true,
            OnBoard::Lesson(_) => false,
        }
    }

    fn tick(&mut self, timer: Timer) -> Vec<Request> {
        match timer {
            Timer::Save => vec![Request::Save],
            Timer::Autoplay => self.route(Msg::Coaching(coaching::Msg::PauseOver)),
            Timer::CoachSilent => self.route(Msg::Coaching(coaching::Msg::StillSilent)),
            Timer::Replay => self.route(Msg::Replay(replay::Msg::Tick)),
            Timer::Repost => self.route(Msg::Posting(posting::Msg::Retry)),
            Timer::Speech => {
                self.cx.speech.say_next();
                Vec::new()
            }
            Timer::Calendar => {
                self.cx.snapshot.mark_stale();
                Vec::new()
            }
        }
    }
}
