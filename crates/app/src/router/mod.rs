//! Holds the parts, and routes messages between them. The other files here hold the steps that lead
//! from one part to another, and `view` gathers the parts' views. Every part's fields are private to
//! it, so the router can only ask.

mod coach;
mod library;
mod links;
mod screens;
mod view;

use super::effect::{Effect, Timer};
use super::msg::Msg;
use super::parts::announcer::{Announcer, Change, Pace};
use super::parts::backups::Backups;
use super::parts::calendar::Calendar;
use super::parts::coaching::{self, Coaching};
use super::parts::contests::{self, Contests};
use super::parts::library::Library;
use super::parts::posting::{self, Posting};
use super::parts::preferences::Preferences;
use super::parts::review::Reviews;
use super::parts::session::{self, Session};
use super::parts::sharing::Sharing;
use super::parts::sheet::Sheet;
use super::parts::stage::Stage;
use super::parts::{lesson, replay};
use super::view::Id;
use super::words::{Phrase, Words};
use super::world::{Host, World};
use dial2048_board::Key;
use dial2048_board::Scene;
use dial2048_core::game::{Mode, State};
use dial2048_core::rules::Direction;
use dial2048_store::{Speed, Storage, Store};

pub struct App {
    world: World,
    announcer: Announcer,
    preferences: Preferences,
    session: Session,
    stage: Stage,
    /// The replay or lesson from which the player took over, so that the way back stays open.
    taken_from: Option<Stage>,
    sheet: Option<Sheet>,
    coaching: Coaching,
    reviews: Reviews,
    /// Only while one of its pages is open.
    library: Option<Library>,
    backups: Backups,
    contests: Contests,
    calendar: Calendar,
    sharing: Sharing,
    posting: Posting,
}

impl App {
    /// Opens the game that the player left, or starts one.
    pub fn new(host: Box<dyn Host>, storage: Box<dyn Storage>, words: Words) -> Self {
        let mut world = World { host, store: Store::open(storage) };
        let mut announcer = Announcer::default();
        announcer.set_words(words);
        let session = Session::open(&mut world);
        announcer.effect(Effect::Draw(Scene::still(session.game())));
        if session.game().state() == State::Won {
            announcer.focus(Id::KeepGoing);
        }
        Self {
            preferences: Preferences::open(&mut world, &mut announcer),
            calendar: Calendar::open(&mut world),
            posting: Posting::open(&mut world, &mut announcer),
            stage: Stage::Playing,
            taken_from: None,
            sheet: None,
            coaching: Coaching::default(),
            reviews: Reviews::default(),
            library: None,
            backups: Backups::default(),
            contests: Contests::default(),
            sharing: Sharing::default(),
            world,
            announcer,
            session,
        }
    }

    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        if let Some(change) = self.route(msg) {
            self.present(change);
        }
        if !self.stage.is_playing() {
            self.session.end_celebration();
        }
        self.calendar.follow(self.session.saved(), &mut self.world);
        self.coaching.consult(self.live_question(), self.review_question(), &mut self.announcer);
        // Both can come up as the page opens. Storage news can wait; the link's would be lost.
        let can_wait = self.announcer.is_warning_of_link() && self.session.game().moves() == 0;
        if !can_wait && let Some(problem) = self.world.store.take_problem() {
            self.announcer.report(problem);
        }
        self.announcer.take_effects()
    }

    /// In how many milliseconds `timer` should tick, counted from when it was first wanted.
    pub fn delay(&self, timer: Timer) -> Option<u32> {
        match timer {
            Timer::Save => self.session.save_delay(),
            Timer::Speech => self.announcer.speech_delay(),
            Timer::Autoplay => self.coaching.is_pausing().then_some(self.preferences.pause()),
            Timer::Replay => self.is_replaying().then_some(self.preferences.pause()),
            Timer::CoachSilent => self.coaching.silence_delay(),
            Timer::Calendar => {
                self.calendar.delay(self.own_on_show(), self.sheet == Some(Sheet::Progress))
            }
            Timer::Repost => self.posting.retry_delay(),
        }
    }

    /// Hands `msg` to the part that it is for, and returns what that did to the board.
    fn route(&mut self, msg: Msg) -> Option<Change> {
        let Self { world, announcer, session, .. } = self;
        match msg {
            Msg::Key(key) => return self.press(key),
            Msg::HeldMove(direction) => {
                // In Twin a blocked move counts, and a held key would fill the board with them.
                let slides = !self.shown().game.position().board().slide(direction).is_blocked();
                let acts =
                    matches!(self.stage, Stage::Watching(_)) || slides && self.stage.is_playing();
                return acts.then(|| self.press(Key::Move(direction)))?;
            }

            Msg::Session(msg) => {
                return self.stage.is_playing().then(|| session.update(msg, world, announcer))?;
            }
            Msg::Replay(msg) => {
                let Stage::Watching(replay) = &mut self.stage else { return None };
                return replay.update(msg);
            }
            Msg::Coaching(msg) => self.tell_coaching(msg),
            Msg::Library(msg) => return self.tell_library(msg),
            Msg::Backups(msg) => return self.tell_backups(msg),
            Msg::Contests(msg) => {
                let change = self.contests.update(msg, session, world, announcer)?;
                return Some(self.leave_sheet_for(change));
            }
            Msg::Calendar(msg) => self.calendar.update(msg),
            Msg::Posting(msg) => self.posting.update(msg, session, world, announcer),
            Msg::Sharing(msg) => self.sharing.update(msg, announcer),
            Msg::Preferences(msg) => self.preferences.update(msg, world, announcer),

            Msg::NewGame(rules, size) => {
                let is_after_contest = rules.is_none()
                    && size.is_none()
                    && self.stage.is_playing()
                    && session.saved().contest.is_some();
                let shown = if is_after_contest {
                    contests::usual_mode(world)
                } else {
                    self.shown().game.setup().mode()
                };
                let mode =
                    Mode { rules: rules.unwrap_or(shown.rules), size: size.unwrap_or(shown.size) };
                return self.tell_session(session::Msg::NewGame(mode));
            }
            Msg::BringBack => return self.bring_back(),
            Msg::TakeOver => _ = self.take_over(),
            Msg::Challenge => return self.challenge(),
            Msg::Review => self.review(),
            Msg::OpenMistake(row) => return self.open_mistake(row),
            Msg::OpenDay(row) => {
                let change =
                    contests::open(self.calendar.daily_at(row), "", session, world, announcer)?;
                return Some(self.leave_sheet_for(change));
            }
            Msg::Share => self.share_shown(),
            Msg::SendBack => self.send_back(),
            Msg::ShareContest => {
                let contest = self.contests.named(world, announcer)?;
                self.sharing.share_contest(&contest, &world.host.address(), announcer);
            }
            Msg::Advice(id, advice) => return self.take_advice(id, advice),

            Msg::OpenLink(fragment) => return self.open_link(&fragment),
            Msg::Show(sheet) => self.show_sheet(sheet),
            Msg::ShowParentSheet => self.show_sheet(self.sheet.and_then(Sheet::parent)),
            Msg::Back => return self.go_back(),
            Msg::DismissNotice => {
                announcer.dismiss();
                announcer.focus(if self.sheet.is_some() { Id::SheetTitle } else { Id::Board });
            }
            Msg::VisibilityChanged => {
                session.save_with_record(world);
                // A page that the browser had frozen has heard nothing of other tabs.
                return self.route(Msg::StorageChanged);
            }
            Msg::StorageChanged => {
                world.store.copy_in_release_1();
                self.calendar.refresh(world);
                self.posting.refresh(world);
                return session.follow_storage(world).filter(|_| self.stage.is_playing());
            }
            Msg::Tick(timer) => return self.tick(timer),
        }
        None
    }

    fn tick(&mut self, timer: Timer) -> Option<Change> {
        match timer {
            Timer::Save => self.session.save(&mut self.world),
            Timer::Speech => self.announcer.speak_next(),
            Timer::Autoplay => self.tell_coaching(coaching::Msg::PauseOver),
            Timer::CoachSilent => self.tell_coaching(coaching::Msg::StillSilent),
            Timer::Calendar => self.calendar.refresh(&mut self.world),
            Timer::Replay => return self.route(Msg::Replay(replay::Msg::Tick)),
            Timer::Repost => return self.route(Msg::Posting(posting::Msg::Retry)),
        }
        None
    }

    /// The same few keys and buttons serve whatever the board shows.
    fn press(&mut self, key: Key) -> Option<Change> {
        match (&mut self.stage, key) {
            (_, Key::Escape) => self.go_back(),
            (Stage::Playing, Key::Hint) => self.route(Msg::Coaching(coaching::Msg::Hint)),
            (Stage::Playing, Key::TurnDial(notches)) => {
                self.tell_session(session::Msg::TurnDial(notches))
            }
            (Stage::Playing, Key::Move(direction)) => {
                self.player_acts(session::Msg::Move(direction))
            }
            (Stage::Playing, Key::Undo) => self.player_acts(session::Msg::Undo),
            (Stage::Playing, Key::Redo) => self.player_acts(session::Msg::Redo),

            (Stage::Watching(replay), Key::Undo | Key::Move(Direction::Left)) => {
                replay.update(replay::Msg::StepBack)
            }
            (Stage::Watching(replay), Key::Redo | Key::Move(Direction::Right)) => {
                replay.update(replay::Msg::StepOn)
            }
            (Stage::Watching(replay), Key::Hint) => replay.update(replay::Msg::TogglePlayback),

            (Stage::Learning(lesson, _), Key::Move(_)) if lesson.is_solved() => {
                self.take_over().then(|| self.press(key))?
            }
            (Stage::Learning(..), Key::Move(direction)) => {
                self.tell_lesson(lesson::Msg::Try(direction))
            }
            (Stage::Learning(..), Key::Undo) => self.tell_lesson(lesson::Msg::Previous),
            (Stage::Learning(..), Key::Redo) => self.tell_lesson(lesson::Msg::Next),
            (Stage::Learning(..), Key::Hint) => self.tell_lesson(lesson::Msg::Answer),
            (Stage::Watching(_) | Stage::Learning(..), _) => None,
        }
    }

    fn player_acts(&mut self, msg: session::Msg) -> Option<Change> {
        self.coaching.stop_autoplay();
        self.announcer.clear_confirmation();
        self.tell_session(msg)
    }

    fn tell_session(&mut self, msg: session::Msg) -> Option<Change> {
        self.session.update(msg, &mut self.world, &mut self.announcer)
    }

    fn tell_coaching(&mut self, msg: coaching::Msg) {
        if msg == coaching::Msg::Hint && !self.session.allows_help() {
            self.announcer.confirm(Phrase::NoHelpInContest, "");
        }
        let is_reviewing = self.review_question().is_some();
        let is_working = self.coaching.update(msg, self.live_question(), &mut self.announcer);
        let has_started = msg == coaching::Msg::ToggleAutoplay && self.coaching.is_autoplaying();
        if has_started || is_reviewing && !is_working {
            self.show_sheet(None);
        }
    }

    fn present(&mut self, change: Change) {
        if let Change::Switch(_) = change {
            self.show_stage(Stage::Playing);
            self.taken_from = None;
        }
        let shown = self.stage.shown(&self.session);
        let is_automatic = self.coaching.is_autoplaying() || self.is_replaying();
        let pace = match self.preferences.settings().speed {
            _ if !is_automatic => Pace::Player,
            Speed::Max => Pace::Racing,
            _ => Pace::Automatic,
        };
        self.announcer.present(change, shown, pace, self.preferences.settings());
        let is_won = shown.state == State::Won;
        if matches!(change, Change::State) || is_won && matches!(change, Change::Step(_)) {
            self.show_sheet(None);
        }
        if is_won && self.sheet.is_none() {
            self.announcer.focus(Id::KeepGoing);
        }
    }

    fn is_replaying(&self) -> bool {
        matches!(&self.stage, Stage::Watching(replay) if replay.is_playing())
    }
}
