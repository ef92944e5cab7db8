//! Hands each message to the part that it is for, and each key to whatever is on the board.

mod coach;

use dial2048_board::Key;
use dial2048_core::rules::Direction;
use dial2048_store::Sight;

use crate::app::{App, WayBack};
use crate::effect::{Effect, Timer};
use crate::ids::Id;
use crate::msg::Msg;
use crate::parts::warning::{Warning, Wish};
use crate::parts::{
    Request, backups, coach_game, coaching, contests, fair_play, links, new_game, players, posting,
    preferences, replay, sharing, standings,
};
use crate::screens::OnBoard;
use crate::session::Action;

impl App {
    /// Handles one message, and returns what the browser should then do.
    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let has_raised_warning = !msg.leaves_typing_alone() && self.settle_name();
        if !has_raised_warning || msg == Msg::VisibilityChanged {
            let requests = self.route(msg);
            self.apply_all(requests);
        }
        self.calendar.follow(self.session.saved(), &mut self.cx);
        let listed = self.screens.library().map(|library| library.mode);
        self.cx.reload_snapshot(listed, self.session.saved().id);
        self.coach_game.follow(self.session.game());
        self.coaching.consult(self.questions(), &mut self.cx);
        let own = self.screens.shows_own_game().then_some(self.session.saved());
        self.standings.follow(own, &mut self.cx);
        self.cx.report_storage_problem(self.session.game().moves() == 0);
        let is_at_board = self.open_screens() == 0 && !self.coaching.is_autoplaying();
        self.tips.follow(&self.session, is_at_board, &mut self.cx);
        self.cx.finish_message()
    }

    /// Acts on a name that has been typed. Returns whether the player has to answer a warning first.
    fn settle_name(&mut self) -> bool {
        if self.naming.draft().is_none() {
            return false;
        }
        self.apply_all([Request::CatchUp, Request::Save]);
        let request = self.naming.settle(&self.session, &mut self.cx);
        self.apply_all(request);
        self.screens.warning().is_some()
    }

    fn route(&mut self, msg: Msg) -> Vec<Request> {
        // Another tab may have taken the ending back.
        if matches!(
            msg,
            Msg::Review
                | Msg::CoachGame(_)
                | Msg::Posting(posting::Msg::Post | posting::Msg::NewAttempt)
        ) {
            self.apply(Request::CatchUp);
            self.coach_game.follow(self.session.game());
        }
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
            Msg::Calendar(msg) => self.calendar.update(msg, self.session.player(), &mut self.cx),
            Msg::CoachGame(msg) => self.coach_game.update(msg, &self.session, &mut self.cx),
            Msg::Coaching(msg) => {
                let questions = self.questions();
                self.coaching.update(msg, questions, &self.session, &mut self.cx)
            }
            Msg::Contests(msg) => self.contests.update(msg, &self.session, &mut self.cx),
            Msg::Editor(msg) => self.edit_position(msg),
            Msg::Lesson(msg) => match self.screens.on_board_mut() {
                OnBoard::Lesson(lesson) => lesson.update(msg),
                _ => Vec::new(),
            },
            Msg::Library(msg) => match self.screens.library_mut() {
                Some(library) => library.update(msg, &self.session, &mut self.cx),
                None => Vec::new(),
            },
            Msg::Naming(msg) => {
                let record = self.screens.library().and_then(|it| it.open_record.as_ref());
                self.naming.update(msg, record, &self.session, &mut self.cx)
            }
            Msg::Players(msg) => {
                if msg == players::Msg::Add {
                    let typed = &self.new_player.name;
                    let requests =
                        self.naming.hear_of_new_player(typed, &self.session, &mut self.cx);
                    self.apply_all(requests);
                }
                self.new_player.update(msg, &self.session, &mut self.cx)
            }
            Msg::Posting(msg) => {
                self.posting.update(msg, &mut self.standings, &self.session, &mut self.cx)
            }
            Msg::Standings(msg) => {
                self.standings.update(msg, self.session.saved(), &mut self.cx);
                Vec::new()
            }
            Msg::Preferences(msg) => preferences::update(msg, &mut self.cx),
            Msg::Replay(msg) => match (self.screens.on_board_mut(), msg) {
                (OnBoard::Replay(shown), replay::Msg::Challenge) if shown.is_coachs() => {
                    self.route(Msg::CoachGame(coach_game::Msg::Race))
                }
                (OnBoard::Replay(replay), _) => replay.update(msg, &self.session, &mut self.cx),
                (OnBoard::Study(study), replay::Msg::Seek(moves)) => study.seek(moves),
                _ => Vec::new(),
            },
            Msg::Report(msg) => match self.screens.on_board_mut() {
                OnBoard::Report(report) => report.update(msg),
                _ => Vec::new(),
            },
            Msg::Sharing(sharing::Msg::Share) if self.screens.shows_set_up_position() => {
                self.share_position()
            }
            Msg::Sharing(msg) => {
                let replay = self.screens.replay();
                sharing::update(msg, replay, self.screens.offer(), &self.session, &mut self.cx)
            }

            Msg::NewGame(rules, size) => {
                let shown = self.shown().game.setup().mode();
                let is_own = self.screens.shows_own_game();
                new_game::choose(rules, size, shown, is_own, &self.session, &mut self.cx)
            }
            Msg::BringBack => match self.way_back() {
                Some(WayBack::Attempt(contest)) => {
                    contests::enter(contest.clone(), self.session.player().clone(), &mut self.cx)
                }
                _ => vec![Request::BringBack],
            },
            Msg::TakeOver => match self.screens.on_board() {
                OnBoard::Game | OnBoard::Report(_) => Vec::new(),
                OnBoard::Study(study) => study.take_over(&self.session, &mut self.cx),
                OnBoard::Replay(replay) => replay.take_over(&self.session, &mut self.cx),
                OnBoard::Lesson(lesson) => lesson.take_over(&self.session, &mut self.cx),
            },
            Msg::Review => self.review(),
            Msg::Answer(id, answer) => self.take_answer(id, answer),

            Msg::OpenLink(fragment) => links::open(&fragment, self.session.player(), &mut self.cx),
            Msg::JumpTo(id) => vec![Request::Focus(id)],
            Msg::Show(page) => vec![Request::Show(page)],
            Msg::Consent => self.go_ahead(),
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
            Msg::VisibilityChanged => {
                self.route(Msg::Standings(standings::Msg::Refresh));
                self.route(Msg::Online);
                vec![Request::CatchUp, Request::SaveWithRecord]
            }
            Msg::Online => {
                self.coach_game.try_again();
                self.coaching.try_again();
                self.route(Msg::Posting(posting::Msg::Retry))
            }
            Msg::StorageChanged => vec![Request::CatchUp],
            Msg::Tick(timer) => self.tick(timer),
        }
    }

    /// Does what the warning on show was about.
    fn go_ahead(&mut self) -> Vec<Request> {
        let Some(warning) = self.screens.take_warning() else { return Vec::new() };
        self.apply_all([Request::PreviousPage, Request::CatchUp]);
        let (contest, wish) = match warning {
            Warning::MakesPractice(id, owner) | Warning::SpoilsAttempt(id, owner) => {
                return vec![Request::Sign(id, owner)];
            }
            Warning::TakesAttempt { game_id, receiver, .. } => {
                return vec![Request::Sign(game_id, receiver)];
            }
            Warning::PostsUnsaved => return vec![Request::Post],
            Warning::GivesUpAttempt(contest, wish) => (contest, wish),
        };
        // Another tab may have begun the attempt meanwhile.
        if !fair_play::is_under_way(contest.seed(), self.session.player(), &mut self.cx) {
            self.apply(Request::See(contest.seed(), Sight::Tiles));
        }
        match wish {
            Wish::Move => Vec::new(),
            Wish::Hint => self.route(Msg::Coaching(coaching::Msg::Hint)),
            Wish::Autoplay => self.route(Msg::Coaching(coaching::Msg::ToggleAutoplay)),
            Wish::Review => self.review(),
            Wish::RaceCoach => self.route(Msg::CoachGame(coach_game::Msg::Race)),
            Wish::WatchCoach => self.route(Msg::CoachGame(coach_game::Msg::Watch)),
            Wish::Unveil => self.route(Msg::Replay(replay::Msg::Unveil)),
        }
    }

    /// The same few keys and buttons serve whatever is on the board.
    fn press(&mut self, key: Key) -> Vec<Request> {
        if self.screens.warning().is_some() {
            return Vec::new();
        }
        self.coaching.try_again();
        let action = match (self.screens.on_board_mut(), key) {
            (_, Key::Escape) => return vec![Request::Back],
            (OnBoard::Replay(replay), _) => return replay.press(key),
            (OnBoard::Lesson(lesson), _) => return lesson.press(key, &self.session, &mut self.cx),
            (OnBoard::Report(report), _) => {
                return report.press(key, self.session.player(), &self.cx);
            }
            (OnBoard::Study(study), _) => return study.press(key, &self.session, &mut self.cx),
            (_, Key::Hint) => return self.route(Msg::Coaching(coaching::Msg::Hint)),
            (_, Key::TurnDial(notches)) => return vec![Request::Play(Action::TurnDial(notches))],
            (_, Key::Move(direction)) => Action::Move(direction),
            (_, Key::Undo) => Action::Undo,
            (_, Key::Redo) => Action::Redo,
        };
        self.coaching.stop_autoplay();
        self.cx.notices.clear_for_move();
        vec![Request::Play(action)]
    }

    fn takes_held_key(&self, direction: Direction) -> bool {
        match self.screens.on_board() {
            // In Twin a blocked move counts, and a held key would fill the board with them.
            OnBoard::Game => !self.session.game().position().board().slide(direction).is_blocked(),
            OnBoard::Replay(_) => true,
            OnBoard::Report(_) | OnBoard::Lesson(_) | OnBoard::Study(_) => false,
        }
    }

    fn tick(&mut self, timer: Timer) -> Vec<Request> {
        match timer {
            Timer::Save => vec![Request::Save],
            Timer::Autoplay => self.route(Msg::Coaching(coaching::Msg::PauseOver)),
            Timer::CoachSilent => self.route(Msg::Coaching(coaching::Msg::StillSilent)),
            Timer::Replay => self.route(Msg::Replay(replay::Msg::Tick)),
            Timer::Repost => self.route(Msg::Posting(posting::Msg::Retry)),
            Timer::Rank => self.route(Msg::Standings(standings::Msg::Refresh)),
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
