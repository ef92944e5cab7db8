//! Hands each message to the part that it is for, and each key to whatever is on the board.

use dial2048_board::Key;
use dial2048_coach::protocol::{Answer, Query};
use dial2048_core::rules::Direction;

use crate::app::{App, Loading};
use crate::controls::Field;
use crate::effect::{Effect, Timer};
use crate::ids::Id;
use crate::msg::Msg;
use crate::page::Page;
use crate::parts::{backups, links, preferences};
use crate::request::{Help, Request};
use crate::screens::OnBoard;
use crate::session::Action;
use crate::words::Phrase;

impl App {
    /// Handles one message, and returns what the browser should then do.
    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        let naming = (!msg.leaves_typing_alone())
            .then(|| self.players.settle_draft(&self.session, &mut self.cx))
            .flatten();
        // If the name raises a question, the press that ended the typing must not get past it.
        let is_held_up =
            matches!(naming, Some(Request::Confirm(_))) && !matches!(msg, Msg::VisibilityChanged);
        self.apply_all(naming);
        if !is_held_up {
            let turns_dial =
                matches!(msg, Msg::Fill(Field::Difficulty, _) | Msg::Key(Key::TurnDial(_)));
            let band = self.shown().level.band();
            let requests = self.route(msg);
            self.apply_all(requests);
            if turns_dial && self.shown().level.band() != band {
                self.present_detent();
            }
        }
        let requests = self.begin_screen();
        self.apply_all(requests);
        let requests = self.follow();
        self.apply_all(requests);
        self.report_storage_problem();
        self.cx.finish_message()
    }

    /// Puzzles and a review open at once, and begin when what they need has come.
    fn begin_screen(&mut self) -> Vec<Request> {
        if self.screens.is_waiting() && self.solver == Loading::NotAsked {
            self.solver = Loading::UnderWay;
            self.cx.effect(Effect::LoadSolver);
        }
        match self.screens.on_board_mut() {
            _ if self.solver != Loading::Ready => Vec::new(),
            OnBoard::Puzzles(puzzles) if puzzles.is_waiting => puzzles.begin(&mut self.cx),
            OnBoard::Review(review) => {
                let finished = review.query().and_then(|query| self.reviews.finished(query));
                finished.map(|it| review.begin(it, &mut self.cx)).unwrap_or_default()
            }
            _ => Vec::new(),
        }
    }

    /// Lets the parts that watch the state ask for what it now calls for. Their order makes no difference.
    fn follow(&mut self) -> Vec<Request> {
        let Self { session, screens, cx, .. } = self;
        self.preferences.follow(session.settings(), cx);
        self.standings.follow(screens.shows_own_game().then_some(session), cx);
        let sees_tips = screens.shows_own_game()
            && screens.page().is_none()
            && !self.coaching.is_autoplaying()
            && cx.notices.current().is_none();
        let mut requests = Vec::from_iter(self.tips.follow(session, sees_tips));
        if sees_tips && self.history.is_missing() {
            requests.extend(self.offers.follow(session, cx));
        }
        let has_result = screens.shows_own_game() && session.is_finished();
        if screens.has_open(Page::More) && !has_result {
            requests.extend([Request::CloseDialog, Request::Focus(Id::Board)]);
        }
        self.coaching.consult(self.questions(), &mut self.cx);
        requests
    }

    /// A bad link and a storage problem can both come up as the page opens. Until the player has
    /// moved, the storage problem can wait, whereas the word about the link would be lost.
    fn report_storage_problem(&mut self) {
        let can_wait = self.session.game().moves() == 0 && self.cx.notices.is_about_link();
        if !can_wait && let Some(problem) = self.session.store.take_problem() {
            self.cx.notices.report(problem);
        }
    }

    fn route(&mut self, msg: Msg) -> Vec<Request> {
        let (session, screens, cx) = (&self.session, &self.screens, &mut self.cx);
        match msg {
            Msg::Key(key) => self.press(key),
            Msg::HeldMove(direction) => self.hold(direction),
            Msg::Editor(msg) => self.editor.update(msg, session, cx),
            Msg::Click(button, row) => self.click(button, row).unwrap_or_default(),
            Msg::Show(page) => vec![Request::Show(page)],
            Msg::Fill(field, value) => self.fill(field, value).unwrap_or_default(),
            Msg::Set(name, text) => vec![self.preferences.choose(name, text)],
            // Like any other press, it has settled the name already.
            Msg::LeaveName => Vec::new(),
            Msg::Back => vec![Request::Back],
            Msg::CloseDialog => vec![Request::CloseDialog],
            Msg::TakeIn(log) => {
                self.take_in(&log);
                Vec::new()
            }
            Msg::OpenLink(fragment) => links::open(&fragment, session, cx),
            Msg::Import(file) => vec![Request::Import(file)],
            Msg::Pasted(text) => backups::take_pasted(text, cx),

            Msg::Copied(is_copied) => {
                cx.notices.inform(match screens.offer() {
                    _ if !is_copied => Phrase::CopyByHand,
                    Some(_) => Phrase::LinkCopied,
                    None => Phrase::BackupCopied,
                });
                Vec::new()
            }
            Msg::WordsLoaded(words) => {
                preferences::take_words(words, session.settings(), cx);
                Vec::new()
            }
            Msg::SolverLoaded(has_come) => {
                self.solver = if has_come { Loading::Ready } else { Loading::NotAsked };
                cx.notices.withdraw(Phrase::LoadFailed);
                let is_stuck = !has_come && screens.is_waiting();
                Vec::from_iter(is_stuck.then_some(Request::RefusePuzzles(Phrase::LoadFailed)))
            }
            Msg::Answer(id, answer) => self.take_answer(id, answer),
            Msg::CoachFailed => self.coaching.fail(self.questions(), &mut self.cx),
            Msg::Replied(reply) => self.posting.take_reply(reply, &mut self.standings, session, cx),
            Msg::TableRead(reading) => Vec::from_iter(self.standings.take(reading, session, cx)),
            Msg::StandingsUnreachable => {
                cx.notices.inform(Phrase::StandingsUnreachable);
                Vec::new()
            }
            Msg::HistoryAnswered(wish, since, answer) => {
                self.history.take(wish, since, answer.map(|it| *it), &session.store, cx)
            }

            Msg::VisibilityChanged => {
                self.standings.mark_stale();
                self.try_coach_again();
                // A page that the browser had frozen has heard nothing of other tabs.
                vec![Request::CatchUp(None), Request::Save, Request::SendPosts, Request::EXCHANGE]
            }
            Msg::Online => {
                self.try_coach_again();
                vec![Request::SendPosts, Request::EXCHANGE]
            }
            Msg::StorageChanged(key) => vec![Request::CatchUp(key)],
            Msg::Tick(timer) => self.tick(timer),
        }
    }

    /// Does what the player did in the opening, as if they did it now. Each word of its log is a link,
    /// a field with its value, or a button: `#seed=7&level=20 difficulty=45 move-left`.
    fn take_in(&mut self, log: &str) {
        // The journal or another tab has brought a game, and the opening's was only dealt.
        if !self.session.saved().is_blank() && log.split_whitespace().count() == 1 {
            return;
        }
        for word in log.split_whitespace() {
            let msg = match (word.strip_prefix('#'), word.split_once('=')) {
                (Some(link), _) => Some(Msg::OpenLink(link.to_owned())),
                (_, Some((field, value))) => Some(Msg::from_field(field, value.to_owned())),
                _ => Msg::from_click(word, 0),
            };
            let requests = msg.map(|msg| self.route(msg));
            self.apply_all(requests.unwrap_or_default());
        }
        self.dealt = self.session.saved().id;
        self.cx.hush();
    }

    /// The same few keys and buttons serve whatever is on the board.
    pub(crate) fn press(&mut self, key: Key) -> Vec<Request> {
        self.coaching.try_again();
        let (session, cx) = (&self.session, &mut self.cx);
        let action = match (self.screens.on_board_mut(), key) {
            (_, Key::Escape) => return vec![Request::Back],
            (OnBoard::Replay(replay), _) => return replay.press(key),
            (OnBoard::Review(review), _) => return review.press(key, cx),
            (OnBoard::Puzzles(puzzles), _) => return puzzles.press(key, session, cx),
            (OnBoard::Study(study), _) => return study.press(key, cx),
            (OnBoard::Tutorial(tutorial), _) => return Vec::from_iter(tutorial.press(key)),
            (_, Key::Hint) => return self.coaching.ask_for(Help::Hint, session, cx),
            (_, Key::TurnDial(notches)) => return vec![Request::Play(Action::TurnDial(notches))],
            (_, Key::Move(direction)) => Action::Move(direction),
            (_, Key::Undo) => Action::Undo,
            (_, Key::Redo) => Action::Redo,
        };
        self.coaching.stop_autoplay();
        cx.notices.move_on();
        match action {
            Action::Undo => self.coaching.ask_for(Help::Undo, session, cx),
            _ => vec![Request::Play(action)],
        }
    }

    fn hold(&mut self, direction: Direction) -> Vec<Request> {
        let takes_it = match self.screens.on_board() {
            // In Twin a blocked move counts, and a held key would fill the board with them.
            OnBoard::Game => !self.session.game().position().board().slide(direction).is_blocked(),
            OnBoard::Replay(_) | OnBoard::Tutorial(_) => true,
            OnBoard::Review(_) | OnBoard::Puzzles(_) | OnBoard::Study(_) => false,
        };
        if takes_it { self.press(Key::Move(direction)) } else { Vec::new() }
    }

    fn tick(&mut self, timer: Timer) -> Vec<Request> {
        match (timer, self.screens.on_board_mut()) {
            (Timer::Save, _) => return vec![Request::Save],
            (Timer::Repost, _) => return vec![Request::SendPosts],
            (Timer::History, _) => return vec![Request::EXCHANGE],
            (Timer::Replay, OnBoard::Replay(replay)) => return replay.step_on(),
            (Timer::CoachSilent, _) => return self.coaching.wait(self.questions(), &mut self.cx),
            (Timer::Autoplay, _) => self.coaching.end_pause(),
            (Timer::Review, _) => self.reviews.look(&self.session),
            (Timer::Rank, _) => self.standings.mark_stale(),
            (Timer::Speech, _) => self.cx.speech.say_next(),
            // The view reads the date afresh.
            (Timer::Calendar | Timer::Replay, _) => {}
        }
        Vec::new()
    }

    fn try_coach_again(&mut self) {
        self.coach_game.try_again();
        self.reviews.mark_stale();
        self.coaching.try_again();
    }

    /// Gives the coach's answer to whichever part still has that question.
    fn take_answer(&mut self, id: u32, answer: Answer) -> Vec<Request> {
        let Some(query) = self.coaching.take_query(id, &mut self.cx) else { return Vec::new() };
        let questions = self.questions();
        let (session, cx) = (&self.session, &mut self.cx);
        let wants = |question: Option<_>| Some(&query) == question.map(Query::Advice).as_ref();
        let is_for_screen = Some(&query) == questions.review.as_ref();
        match (self.screens.on_board_mut(), answer) {
            (_, Answer::Reviewing(moves)) => self.reviews.take_progress(query, moves),
            (screen, Answer::Review(findings)) => {
                let game = match screen {
                    OnBoard::Review(review) if is_for_screen => Some(&review.game),
                    _ => None,
                };
                return self.reviews.take_findings(query, findings, game, session, cx);
            }
            (OnBoard::Study(study), Answer::Study(verdict)) if is_for_screen => {
                study.take_verdict(verdict, cx);
            }
            (_, Answer::Advice(advice)) if wants(questions.live) => {
                return self.coaching.take_advice(advice, session, cx);
            }
            (_, Answer::Advice(advice)) if wants(questions.coach_game) => {
                self.coach_game.take_advice(advice, session.game());
            }
            _ => {}
        }
        Vec::new()
    }
}
