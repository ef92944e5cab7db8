//! Carries out requests. This alone changes the player's game, and opens and closes screens.

mod players;

use dial2048_board::Scene;
use dial2048_core::game::{Game, State};
use dial2048_store::{BackupError, Sight, Speed};

use crate::app::App;
use crate::change::{self, Change, Pace};
use crate::effect::Effect;
use crate::ids::Id;
use crate::page::Page;
use crate::parts::replay::Replay;
use crate::parts::warning::Wish;
use crate::parts::{Request, backups, contests, fair_play, new_game, preferences};
use crate::screens::OnBoard;
use crate::session::{Action, fresh_game};
use crate::words::Phrase;

impl App {
    pub(crate) fn apply_all(&mut self, requests: impl IntoIterator<Item = Request>) {
        requests.into_iter().for_each(|request| self.apply(request));
    }

    pub(crate) fn apply(&mut self, request: Request) {
        let Self { session, screens, cx, .. } = self;
        match request {
            Request::Play(action) => self.play(action),
            Request::AcceptHelp => session.accept_help(cx),
            Request::Race(rival) => session.set_rival(rival),
            Request::See(seed, sight) => session.see(seed, sight, cx),
            Request::Sign(id, owner) => self.sign(id, owner),
            Request::RenameRecord(record) => {
                cx.store.rename_record(&record);
                self.follow_name(record.game_id, record.player);
            }
            Request::NewAttempt => {
                session.return_attempt(cx);
                if let Some(contest) = session.saved().contest.clone() {
                    let player = session.player().clone();
                    self.apply(Request::EnterContest { contest, player });
                }
            }
            Request::Post => {
                // First, since saving may give the game another id.
                session.mark_posted(cx);
                self.posting.enqueue(session.saved(), cx);
            }
            Request::DoWithoutCoach => {
                self.coach_game.give_up();
                if matches!(screens.on_board(), OnBoard::Report(it) if it.reviewed().is_none()) {
                    self.close_board();
                }
            }

            Request::Start(game) => {
                let change = session.switch_to(*game, cx);
                self.show_own_game(change);
            }
            Request::Resume(id) => {
                let player = session.player().clone();
                if let Some(change) = session.resume(id, cx) {
                    self.show_own_game(change);
                    self.announce_player(&player);
                }
            }
            Request::AddGuest(contest, name) => {
                let player = cx.store.add_player(&name);
                self.apply(Request::EnterContest { contest, player });
            }
            Request::SwitchPlayer(player) => self.switch_player(&player),
            Request::ShowOwnGame => self.show_own_game(Change::Switch(Phrase::Resumed)),
            Request::EnterContest { contest, player } => {
                session.save(cx);
                let request = contests::way_in(contest, &player, session, cx);
                self.apply(request);
                self.naming.check_attempt(self.session.saved(), &mut self.cx);
            }
            Request::TakeOver(game) => {
                session.save(cx);
                screens.raise_game(session.saved().id);
                let change = session.switch_to(*game, cx);
                cx.notices.clear_information();
                self.present_other_board(change);
            }
            Request::BringBack if screens.taken_over_from().is_some() => self.return_to_source(),
            Request::BringBack => {
                if let Some(change) = session.bring_back(cx) {
                    self.show_own_game(change);
                }
            }
            Request::Delete(id) => {
                session.forget(id);
                cx.store.delete_game(id);
            }

            Request::Save => session.save(cx),
            Request::SaveWithRecord => session.save_with_record(cx),
            Request::CatchUp => {
                cx.store.follow_earlier_releases();
                cx.snapshot.mark_stale();
                if cx.host.is_visible() {
                    cx.snapshot.forget_lists();
                }
                if let Some(change) = session.follow_storage(cx)
                    && screens.shows_own_game()
                {
                    self.present(change);
                }
            }
            Request::RefreshLists if screens.library().is_none() => {}
            Request::RefreshLists => {
                session.save_with_record(cx);
                cx.snapshot.forget_lists();
            }
            Request::Import(file) => self.import(file),

            Request::Watch { recording, source } => {
                let (replay, seeing) = Replay::open(*recording, source, session.player(), cx);
                screens.cover_game(OnBoard::Replay(Box::new(replay)));
                cx.notices.clear_information();
                self.apply_all(seeing);
                self.present_other_board(Change::Jump(Phrase::ReplayAt));
            }
            Request::Review(report) => {
                if let OnBoard::Replay(replay) = screens.on_board_mut() {
                    replay.pause();
                }
                screens.open_board(OnBoard::Report(report));
                self.present_screen(Phrase::ReplayAt);
            }
            Request::Teach(lesson) => {
                cx.speech.hold();
                let question = lesson.note(&cx.words);
                screens.open_board(OnBoard::Lesson(lesson));
                self.present_screen(Phrase::ReplayAt);
                self.cx.speech.say(question);
            }
            Request::Study(study) => {
                if screens.shows_set_up_position() {
                    screens.close_board();
                }
                screens.open_board(OnBoard::Study(study));
                self.present_screen(Phrase::PositionAt);
            }
            Request::Present(change) => self.present(change),
            Request::Say(words) => cx.speech.say(words),
            Request::Focus(id) => cx.focus(id),
            Request::Back if screens.page().is_some() => self.apply(Request::PreviousPage),
            Request::Back if screens.taken_over_from().is_some() => self.return_to_source(),
            Request::Back if screens.shows_own_game() => {}
            Request::Back => self.close_board(),

            Request::Show(page) if screens.page() == Some(page) => {}
            Request::Show(page) => {
                let mode = self.shown().game.setup().mode();
                self.screens.open_page(page, mode);
                self.present_page();
            }
            Request::Warn(warning) => {
                screens.warn(warning);
                self.present_page();
            }
            Request::PreviousPage | Request::CloseDialog if screens.page().is_none() => {}
            Request::PreviousPage => {
                screens.close_page();
                self.present_page();
            }
            Request::CloseDialog => {
                screens.close_dialog();
                self.present_page();
            }
            Request::Share(offer) => {
                if screens.page().is_none() {
                    self.apply(Request::Show(Page::Share));
                }
                offer.send(&mut self.cx);
                self.screens.set_offer(Some(offer));
            }
        }
    }

    fn play(&mut self, action: Action) {
        // There is one attempt and one ending to take back, whichever tab the player is in.
        let must_be_current = self.session.saved().is_attempt() || action == Action::Reopen;
        if must_be_current && self.session.is_behind(&self.cx) {
            let before = self.session.game().clone();
            self.apply(Request::CatchUp);
            if *self.session.game() != before {
                return;
            }
        }
        let Self { session, cx, .. } = self;
        if matches!(action, Action::Move(_) | Action::Redo) {
            if session.saved().is_blank() {
                session.judge(cx);
            }
            // A move in a game that is no attempt may be a look at a contest's tiles.
            if fair_play::must_ask_to_move(session, cx) {
                let contest = session.saved().contest.as_ref();
                let permission =
                    fair_play::ask(Wish::Move, session.game(), contest, session.player(), cx);
                if let Some(instead) = permission.instead() {
                    return self.apply_all(instead);
                }
                session.see(session.game().setup().seed(), Sight::Tiles, cx);
            }
        }
        let Some(change) = session.act(action, cx) else { return };
        self.present(change);
        if let Change::Step(step) = change {
            self.moments.follow(&step, &self.session, &mut self.cx);
        }
        if self.posting.is_due(self.session.saved(), &self.standings, &self.cx) {
            self.apply(Request::Post);
            self.naming.posted_itself = Some(self.session.saved().id);
        }
    }

    fn close_board(&mut self) {
        self.screens.close_board();
        let how = if self.screens.shows_own_game() { Phrase::Resumed } else { Phrase::ReplayAt };
        self.present_screen(how);
    }

    /// A screen has opened or closed on the board. A screen reader is told `how` its position came about.
    fn present_screen(&mut self, how: Phrase) {
        self.cx.notices.clear_information();
        self.present_other_board(Change::Jump(how));
    }

    /// Leaves a game that was taken over for the screen that it came from, with the player's own game under that.
    fn return_to_source(&mut self) {
        let Self { session, screens, cx, .. } = self;
        match screens.lower_game().filter(|&id| cx.store.has_game(id)) {
            Some(id) => _ = session.resume(id, cx),
            None => {
                let (mode, level) = new_game::usual_start(session.player(), session, cx);
                let fresh = fresh_game(mode, level, session.player(), cx);
                session.switch_to(*fresh, cx);
            }
        }
        session.forget_way_back();
        self.present_other_board(Change::Jump(Phrase::ReplayAt));
    }

    fn import(&mut self, file: Result<String, BackupError>) {
        if let Some(imported) = backups::merge(file, &mut self.cx) {
            self.apply(Request::CatchUp);
            let mode = self.session.mode();
            let requests = backups::adopt(&imported, &self.session, &mut self.cx);
            self.apply_all(requests);
            if let Some(library) =
                self.screens.library_mut().filter(|_| self.session.mode() != mode)
            {
                library.mode = self.session.mode();
            }
            backups::report(&imported, &mut self.cx);
        }
        preferences::load(&mut self.cx);
        self.posting.send_next(&mut self.cx);
        self.apply(Request::RefreshLists);
    }

    /// The session has turned to another game, so whatever was over it makes way.
    fn show_own_game(&mut self, change: Change) {
        self.screens.show_only_game();
        self.cx.notices.clear_information();
        self.present_other_board(change);
    }

    /// Another game than before is on the board.
    fn present_other_board(&mut self, change: Change) {
        self.coaching.stop_autoplay();
        self.session.end_celebration();
        if self.screens.page().is_none() {
            // Off the button that was pressed, so that Space or Enter cannot press it again.
            let is_report = matches!(self.screens.on_board(), OnBoard::Report(_));
            self.cx.focus(if is_report { Id::Report } else { Id::Board });
        }
        self.present(change);
    }

    /// Lets the player see, hear and feel a change to the board.
    fn present(&mut self, change: Change) {
        let is_won = self.shown().state == State::Won;
        if is_won {
            self.coaching.wait_at_win();
        }
        let pace = self.pace();
        let scene = scene_of(change, self.shown().game, pace);
        let sentence = change::sentence(change, self.shown(), pace, &self.cx.words);

        self.last_step = None;
        if !matches!(change, Change::Step(_)) {
            self.moments.end();
        }
        if let Change::Step(step) = change
            && pace != Pace::Racing
        {
            self.last_step = Some(step);
            for effect in change::feedback(&step, pace, &self.cx.settings) {
                self.cx.effect(effect);
            }
        }
        self.cx.effect(Effect::Draw(scene));
        if let Some(sentence) = sentence {
            self.cx.speech.say(sentence);
        }

        if matches!(change, Change::State) {
            self.apply(Request::CloseDialog);
        }
        if is_won && self.screens.page().is_none() {
            self.cx.focus(Id::KeepGoing);
        }
    }

    /// The dialog has opened, closed, or turned to another page.
    fn present_page(&mut self) {
        self.cx.notices.clear_information();
        self.cx.speech.hold();
        let Some(page) = self.screens.page() else {
            // Autoplay may have won behind the dialog.
            if self.shown().state == State::Won {
                self.cx.focus(Id::KeepGoing);
            }
            return;
        };
        self.cx.focus(Id::DialogTitle);
        self.cx.effect(Effect::RewindDialog);
        if page == Page::Games {
            // The calendar marks today, which may have changed while no timer ran.
            self.cx.snapshot.mark_stale();
            self.apply(Request::RefreshLists);
        }
    }

    fn pace(&self) -> Pace {
        if !self.coaching.is_autoplaying() && !self.screens.is_replay_running() {
            Pace::Player
        } else if self.cx.settings.speed == Speed::Max {
            Pace::Racing
        } else {
            Pace::Automatic
        }
    }
}

/// The animation for a change. `game` is as the change has left it.
fn scene_of(change: Change, game: &Game, pace: Pace) -> Scene {
    match change {
        Change::Step(step) if pace != Pace::Racing => Scene::moved(game, step),
        Change::Switch(_) => Scene::dealt(game),
        Change::Step(_) | Change::Jump(_) | Change::State => Scene::still(game),
    }
}
