//! Carries out requests. This alone changes the player's game and storage, and opens and closes
//! screens. `storage` has the writes, `syncing` the server's copy, and `presenting` what the player then sees and hears.

mod presenting;
mod storage;
mod syncing;

use dial2048_core::ext::GameExt;
use dial2048_store::{Player, PlayerId};

use crate::app::App;
use crate::change::Change;
use crate::context::Notice;
use crate::page::Page;
use crate::parts::library::{Library, Lists};
use crate::parts::puzzles::Puzzles;
use crate::parts::replay::Replay;
use crate::parts::review::Review;
use crate::parts::study::Study;
use crate::parts::tutorial::Tutorial;
use crate::parts::{coaching, contests, links, new_game, players, reviews};
use crate::request::{Help, Request};
use crate::screens::OnBoard;
use crate::session::Action;
use crate::words::Phrase;

impl App {
    pub(crate) fn apply_all(&mut self, requests: impl IntoIterator<Item = Request>) {
        requests.into_iter().for_each(|request| self.apply(request));
    }

    fn apply(&mut self, request: Request) {
        let best = self.shown().best;
        if request.calls_for_exchange() {
            self.history.mark_due();
        }
        let Self { session, screens, cx, .. } = self;
        match request {
            Request::Play(action) => self.play(action),
            Request::Help(Help::Undo) => self.play(Action::Undo),
            Request::Help(Help::Hint) => {
                self.coaching.ask_for_hint(coaching::live_question(session))
            }
            Request::Help(Help::Autoplay) => {
                self.coaching.start_autoplay(cx);
                self.close_dialog();
            }
            Request::MarkAssisted => session.mark_assisted(cx),
            Request::Race(rival) => session.set_rival(rival),
            Request::Post => self.post(),
            Request::NewAttempt => self.take_new_attempt(),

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
            Request::EnterContest { contest, is_open } => {
                session.save(cx);
                let request = contests::way_in(contest, is_open, session.player(), session, cx);
                self.apply(request);
            }
            Request::ShowOwnGame => self.show_own_game(Change::Switch(Phrase::Resumed)),
            Request::TakeOver(game) => {
                session.save(cx);
                screens.raise_game(session.saved().id);
                let change = session.switch_to(*game, cx);
                self.present_other_board(change);
            }
            Request::BringBack => {
                if let Some(change) = session.bring_back(cx) {
                    self.show_own_game(change);
                }
            }

            Request::SwitchPlayer(player) => self.switch_player(player),
            Request::Rename(id, name) => {
                let mut player = session.store.players().get(&id);
                player.name = name;
                session.store.put_player(player);
                // Another tab may have given the game away.
                self.make_current();
                if id == *self.session.player() {
                    self.give_game(id);
                }
            }
            Request::HandOver(player) => {
                let giver = session.player().clone();
                session.store.put_player(player.listed());
                self.give_game(player.id);
                self.close_dialog();
                self.announce_player(&giver);
            }

            Request::Save => session.save(cx),
            Request::CatchUp(key) => self.catch_up(key.as_deref()),
            Request::Write(write) => self.write(write),
            Request::SendPosts => self.send_posts(),
            Request::Export => self.export(),
            Request::CopyBackup => self.copy_backup(),
            Request::Import(file) => self.import(file),

            Request::AskServer(wish, detail) => self.ask_server(wish, detail),
            Request::TakeFromServer(answer) => self.take_from_server(&answer),
            Request::TurnCopyOff => session.store.turn_copy_off(),

            Request::Watch(recording, source) => {
                // The replay is compared with the player's stored games.
                session.save(cx);
                let replay = Replay::open(*recording, source, session, cx);
                screens.cover_game(OnBoard::Replay(Box::new(replay)));
                self.present_other_board(Change::Jump(Phrase::ReplayAt));
            }
            Request::Unveil(contest) => self.unveil(contest),
            Request::Review => {
                let (game, is_own) = match screens.on_board_mut() {
                    OnBoard::Game if session.is_finished() => (session.game().clone(), true),
                    OnBoard::Replay(replay) if replay.can_review() => {
                        replay.pause();
                        (replay.whole().game, replay.is_own)
                    }
                    _ => return,
                };
                let game = game.into_played();
                let usual = is_own.then(|| reviews::usual_accuracy(&game, session)).flatten();
                let review = Review::new(game, usual, best);
                self.open_board(OnBoard::Review(Box::new(review)), Phrase::Review);
            }
            Request::Explore(reviewed, moves) => {
                let study = Study::of_game(reviewed, moves, best);
                self.open_board(OnBoard::Study(Box::new(study)), Phrase::PositionAt);
            }
            Request::StudyPosition(game, level) => {
                if screens.shows_set_up_position() {
                    screens.close_board();
                }
                self.coaching.try_again();
                let best = session.store.peaks(game.setup().mode(), None).best();
                let study = Study::of_position(*game, level, best);
                self.open_board(OnBoard::Study(Box::new(study)), Phrase::PositionAt);
            }
            Request::Puzzles(set) => {
                screens.cover_game(OnBoard::Puzzles(Box::new(Puzzles::new(set))));
                self.present_other_board(Change::Jump(Phrase::Puzzles));
            }
            Request::RefusePuzzles(why) => {
                self.close_board();
                self.cx.notices.warn_of_link(why);
            }
            Request::HowToPlay => {
                if matches!(screens.on_board(), OnBoard::Tutorial(_)) {
                    screens.close_board();
                }
                let Some(tutorial) = Tutorial::at(0) else { return };
                self.open_board(OnBoard::Tutorial(Box::new(tutorial)), Phrase::Help);
            }
            Request::Present(change) => self.present(change),
            Request::DoWithoutCoach => {
                self.coach_game.give_up(session.game());
                self.reviews.give_up();
                if matches!(screens.on_board(), OnBoard::Review(it) if it.query().is_some()) {
                    self.close_board();
                }
            }
            Request::Back if screens.page().is_some() => self.close_page(),
            Request::Back if screens.is_taken_over() => self.return_to_source(),
            Request::Back if screens.shows_own_game() => {}
            Request::Back | Request::CloseBoard => self.close_board(),

            Request::Show(page) => self.show(page),
            Request::Confirm(confirmation) => {
                screens.ask(*confirmation);
                self.present_page();
            }
            Request::PreviousPage => self.close_page(),
            Request::CloseDialog => self.close_dialog(),
            Request::Share(offer) => {
                self.show(Page::Share);
                offer.send(&mut self.cx);
                self.screens.set_offer(offer);
            }

            Request::Say(words) => cx.speech.say(words),
            Request::Focus(id) => cx.focus(id),
        }
    }

    fn play(&mut self, action: Action) {
        // There is one attempt and one ending to take back, whichever tab the player is in.
        let must_be_current = self.session.saved().is_attempt() || action == Action::Reopen;
        if must_be_current && self.session.is_behind() {
            let before = self.session.game().clone();
            self.catch_up(None);
            if *self.session.game() != before {
                return;
            }
        }
        let Some(change) = self.session.act(action, &mut self.cx) else { return };
        self.present(change);
        if let Change::Step(step) = change {
            self.moments.follow(&step, &self.session, &mut self.cx);
        }
        if self.session.has_just_finished() {
            self.reviews.mark_stale();
            self.history.mark_due();
            if self.posts_itself() {
                self.post();
            }
        }
    }

    /// A link that is open is followed again, since a verdict and the day's five are each player's own.
    fn switch_player(&mut self, player: Player) {
        self.close_dialog();
        self.session.store.put_player(player.listed());
        if player.id != *self.session.player() {
            self.reviews.mark_stale();
            let link = self.open_link();
            self.session.save(&mut self.cx);
            let request = players::first_game(&player.id, &self.session, &mut self.cx);
            self.apply(request);
            let requests = link.map(|link| links::open(&link, &self.session, &mut self.cx));
            self.apply_all(requests.unwrap_or_default());
        }
        // The player has just chosen this, and the header shows it.
        self.cx.notices.withdraw(Phrase::NowPlaying);
        self.cx.speech.say(self.now_playing().text(&self.cx.words));
    }

    fn announce_player(&mut self, before: &PlayerId) {
        if before != self.session.player() {
            self.reviews.mark_stale();
            let player = self.session.store.players().get(self.session.player());
            self.session.store.put_player(player.listed());
            self.cx.notices.inform(self.now_playing());
        }
    }

    fn now_playing(&self) -> Notice {
        let player = self.session.store.players().get(self.session.player());
        Notice::with_text(Phrase::NowPlaying, self.cx.words.player(&player))
    }

    /// Leaves a game that was taken over for the screen that it came from, with the player's own game under that.
    fn return_to_source(&mut self) {
        let Self { session, screens, cx, .. } = self;
        match screens.lower_game().filter(|&id| session.store.has_game(id)) {
            Some(id) => _ = session.resume(id, cx),
            None => _ = session.switch_to(*new_game::usual(session.player(), session, cx), cx),
        }
        session.forget_way_back();
        self.present_other_board(Change::Jump(Phrase::ReplayAt));
    }

    /// The session has turned to another game, so whatever was over it makes way.
    fn show_own_game(&mut self, change: Change) {
        self.screens.show_only_game();
        self.turned_on = Some(self.cx.today());
        self.read_lists();
        self.present_other_board(change);
    }

    /// A screen reader is told `how` the new screen's position came about.
    fn open_board(&mut self, screen: OnBoard, how: Phrase) {
        self.screens.open_board(screen);
        self.present_other_board(Change::Jump(how));
    }

    fn close_board(&mut self) {
        self.screens.close_board();
        let how = if self.screens.shows_own_game() { Phrase::Resumed } else { Phrase::ReplayAt };
        self.present_other_board(Change::Jump(how));
    }

    fn show(&mut self, page: Page) {
        if self.screens.page() == Some(page) {
            return;
        }
        if page == Page::KeepGames {
            self.cx.notices.dismiss();
        }
        let library = (page == Page::Games).then(|| {
            self.session.save(&mut self.cx);
            self.session.store.check_games();
            Library::new(Lists::read(self.mode(), &self.session))
        });
        self.screens.open_page(page, library);
        self.present_page();
    }

    fn close_page(&mut self) {
        if self.screens.page().is_some() {
            self.screens.close_page();
            self.present_page();
        }
    }

    fn close_dialog(&mut self) {
        if self.screens.page().is_some() {
            self.screens.close_dialog();
            self.present_page();
        }
    }
}
