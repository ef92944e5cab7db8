//! All of the page's state, and what the browser may ask about it.

use dial2048_board::Scene;
use dial2048_core::date::Date;
use dial2048_core::game::{Mode, State};
use dial2048_store::{GameId, GameResult, SavedGame, Settings, Storage, Store};

use crate::context::{Context, Host};
use crate::effect::{Effect, Timer};
use crate::ids::Id;
use crate::page::Page;
use crate::parts::backups::Offers;
use crate::parts::calendar::{self, Calendar};
use crate::parts::coach_game::CoachGame;
use crate::parts::coaching::{self, Coaching, Questions};
use crate::parts::contests;
use crate::parts::editor::Editor;
use crate::parts::history::History;
use crate::parts::moments::Moments;
use crate::parts::players::Players;
use crate::parts::posting::Posting;
use crate::parts::preferences::{self, Preferences};
use crate::parts::reviews::Reviews;
use crate::parts::standings::Standings;
use crate::parts::tips::Tips;
use crate::request::Request;
use crate::screens::{OnBoard, Screens};
use crate::session::Session;
use crate::shown::Shown;
use crate::words::Words;

/// The main page.
pub struct App {
    // Only `apply` changes these four, though an open screen updates its own data.
    pub(crate) session: Session,
    pub(crate) screens: Screens,
    /// The day on which the player last turned to another game in this tab.
    pub(crate) turned_on: Option<Date>,
    /// The game that the page began with, rather than the player or a link.
    pub(crate) dealt: GameId,

    // The parts that outlast a screen. The others live in `screens`.
    pub(crate) calendar: Calendar,
    pub(crate) coach_game: CoachGame,
    pub(crate) coaching: Coaching,
    pub(crate) contest_name: String,
    pub(crate) editor: Editor,
    pub(crate) history: History,
    pub(crate) moments: Moments,
    pub(crate) offers: Offers,
    pub(crate) players: Players,
    pub(crate) posting: Posting,
    pub(crate) preferences: Preferences,
    pub(crate) reviews: Reviews,
    pub(crate) solver: Loading,
    pub(crate) standings: Standings,
    pub(crate) tips: Tips,

    pub(crate) cx: Context,
}

/// Which keys the app takes from the browser.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Keys {
    /// None: the dialog is open, and the keys work its controls.
    LeftToDialog,
    /// Those that fill in the editor of positions, which is in the dialog.
    ToEditor,
    /// The arrows, Escape, and combinations with Ctrl.
    WithoutShortcuts,
    /// Those, and the ones that type a character.
    All,
}

/// How far the solver's module has come. It is fetched when a screen first needs it.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Loading {
    NotAsked,
    UnderWay,
    Ready,
}

/// Where the button under the board leads.
pub(crate) enum WayBack<'a> {
    LastGame,
    Attempt(&'a GameResult),
}

impl App {
    /// Opens the game that the player left, or starts one.
    pub fn new(host: Box<dyn Host>, storage: Box<dyn Storage>, words: Words) -> Self {
        let store = Store::open(storage, host.name_key(), host.upgrader());
        let mut cx = Context::new(host, words);
        let session = Session::open(store, &mut cx);
        cx.effect(Effect::Draw(Scene::still(session.game())));
        if session.game().state() == State::Won {
            cx.focus(Id::KeepGoing);
        }
        let mut app = Self {
            dealt: session.saved().id,
            session,
            screens: Screens::default(),
            turned_on: None,
            calendar: Calendar::default(),
            coach_game: CoachGame::default(),
            coaching: Coaching::default(),
            contest_name: String::new(),
            editor: Editor::default(),
            history: History::new(&cx),
            moments: Moments::default(),
            offers: Offers::default(),
            players: Players::default(),
            preferences: Preferences::default(),
            standings: Standings::new(&cx),
            posting: Posting::new(&cx),
            reviews: Reviews::default(),
            solver: Loading::NotAsked,
            tips: Tips::default(),
            cx,
        };
        app.apply_all([Request::SendPosts, Request::EXCHANGE]);
        app
    }

    /// In how many milliseconds `timer` should tick, counted from when it was first wanted.
    pub fn delay(&self, timer: Timer) -> Option<u32> {
        let pause = preferences::pause(self.settings());
        match timer {
            Timer::Save => self.session.save_delay(),
            Timer::Speech => self.cx.speech.delay(),
            Timer::Autoplay => self.coaching.is_pausing().then_some(pause),
            Timer::Replay => self.screens.is_replay_running().then_some(pause),
            Timer::CoachSilent => self.coaching.silence_delay(),
            Timer::Calendar => {
                let is_open = self.screens.page() == Some(Page::Games);
                Calendar::delay(&self.session, self.screens.shows_own_game(), is_open, &self.cx)
            }
            Timer::Repost => self.posting.retry_delay(),
            Timer::History => self.history.delay(self.screens.page(), &self.cx),
            Timer::Review => self.reviews.delay(&self.cx),
            Timer::Rank => self.standings.refresh_delay(&self.cx),
        }
    }

    /// The game on the board: the player's own, a replay, or the board of a review or a puzzle.
    pub fn shown(&self) -> Shown<'_> {
        match self.screens.on_board() {
            OnBoard::Game => self.session.shown(),
            OnBoard::Replay(replay) => replay.shown(),
            OnBoard::Review(review) => review.shown(),
            OnBoard::Puzzles(puzzles) => puzzles.solving.shown(),
            OnBoard::Study(study) => study.shown(),
            OnBoard::Tutorial(tutorial) => tutorial.shown(),
        }
    }

    /// The player's own game, whatever is over it.
    pub const fn own_game(&self) -> &SavedGame {
        self.session.saved()
    }

    /// The settings of this tab.
    pub const fn settings(&self) -> &Settings {
        self.session.settings()
    }

    /// The words of the language on show.
    pub const fn words(&self) -> &Words {
        &self.cx.words
    }

    /// Which keys should become messages now.
    pub fn keys(&self) -> Keys {
        match self.screens.page() {
            Some(Page::Editor) => return Keys::ToEditor,
            Some(_) => return Keys::LeftToDialog,
            None => {}
        }
        // Beside a result, letters are more likely a name that missed its field.
        let shows_result =
            self.own_game_on_board().is_some_and(|saved| saved.game.state() != State::Playing);
        if self.settings().shortcuts && !shows_result { Keys::All } else { Keys::WithoutShortcuts }
    }

    /// How many screens the browser's Back has to close, one at a time.
    pub fn open_screens(&self) -> usize {
        self.screens.depth()
    }

    /// The link of the replay or the puzzles on show. It stays in the address bar meanwhile.
    pub fn open_link(&self) -> Option<String> {
        match self.screens.on_board() {
            OnBoard::Puzzles(puzzles) => puzzles.link(),
            _ => self.screens.replay()?.link().map(str::to_owned),
        }
    }

    /// The rules and size that the menu shows. An exercise has none of its own.
    pub(crate) fn mode(&self) -> Mode {
        match self.screens.on_board() {
            OnBoard::Review(review) => review.game.setup().mode(),
            OnBoard::Puzzles(_) => self.session.mode(),
            _ => self.shown().game.setup().mode(),
        }
    }

    pub(crate) fn own_game_on_board(&self) -> Option<&SavedGame> {
        self.screens.shows_own_game().then_some(self.session.saved())
    }

    pub(crate) fn way_back(&self) -> Option<WayBack<'_>> {
        // A game that was taken over has the header's arrow.
        let saved = self.own_game_on_board().filter(|_| !self.screens.is_taken_over())?;
        let attempt = contests::left_attempt(&self.session, &self.cx);
        match saved.previous {
            Some(last) if attempt.is_none_or(|it| it.id != last.id) => Some(WayBack::LastGame),
            _ => attempt.map(WayBack::Attempt),
        }
    }

    /// Whether the player has come back to an earlier day's result, rather than just opened it. That of a
    /// named contest or a challenge stays, since somebody may be waiting for it.
    pub(crate) fn shows_morning(&self) -> bool {
        let contest = self.session.saved().label.contest.as_ref();
        self.screens.shows_own_game()
            && contest.is_none_or(|contest| contest.date().is_some())
            && self.session.race().is_none()
            && calendar::is_daily_next(&self.session, &self.cx)
            && self.turned_on != Some(self.cx.today())
    }

    /// Whether the player's game is posted as it ends.
    pub(crate) fn posts_itself(&self) -> bool {
        self.posting.posts_itself(&self.session, &self.cx) && !self.standings.is_closed()
    }

    /// What the coach could be asked now.
    pub(crate) fn questions(&self) -> Questions {
        let review = match self.screens.on_board() {
            OnBoard::Review(it) => {
                it.query().filter(|it| self.reviews.finished(it).is_none()).cloned()
            }
            OnBoard::Study(study) => study.query(),
            _ => None,
        };
        Questions {
            live: coaching::live_question(&self.session).filter(|_| self.screens.shows_own_game()),
            review,
            coach_game: self.coach_game.question(self.session.game()),
            background: self.reviews.query(),
        }
    }
}
