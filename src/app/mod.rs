//! What the player sees and means, without a browser.
//!
//! Everything that happens is a [`Msg`]. [`App::update`] changes the state and returns the
//! [`Effect`]s to carry out; [`App::view`] and [`App::delay`] then say what the page should show
//! and which timers should be running.

mod backups;
mod coaching;
mod controls;
mod game_list;
pub mod gesture;
mod keeping;
pub mod keys;
mod link;
mod msg;
mod notice;
mod playing;
mod replay;
mod review;
pub mod scene;
mod speech;
pub mod text;
pub mod view;

pub use msg::{Effect, Msg, Sheet, Timer};

use crate::game::{Game, Mode, Setup, State};
use crate::rules::Level;
use crate::store::{Entry, Language, SavedGame, Settings, Storage, Store, Tally, Theme};
use {
    coaching::Coaching, notice::Notice, replay::Replay, review::Review, scene::Scene,
    speech::Speech,
};

/// What the app needs from the world, apart from storage.
pub trait Host {
    /// Milliseconds since 1970.
    fn now(&self) -> u64;
    fn entropy(&self) -> u64;
    /// The day of `time`, as readers of `language` write it.
    fn date(&self, time: u64, language: Language) -> String;
    /// The first of the browser's languages that the game speaks.
    fn language(&self) -> Language;
    /// The page's address, without a fragment.
    fn address(&self) -> String;
    /// The game that this tab had open before a reload, and where its dial stood.
    fn tab_game(&self) -> Option<(u64, Level)>;
    fn set_tab_game(&self, id: u64, level: Level);
}

pub struct App {
    host: Box<dyn Host>,
    host_language: Language,
    store: Store,
    settings: Settings,
    /// The settings as this tab last stored them.
    stored_settings: Settings,
    /// The player's game. A replay is shown over it and leaves it alone.
    own: SavedGame,
    own_changed: bool,
    save_due: bool,
    /// The records of the mode on show.
    tally: Tally,
    previous: Option<keeping::Previous>,
    replay: Option<Replay>,
    review: Option<Review>,
    coaching: Coaching,
    sheet: Option<Sheet>,
    /// The games listed on [`Sheet::Games`].
    entries: Vec<Entry>,
    /// The games deleted since that list was opened, in case it was a slip.
    deleted: Vec<SavedGame>,
    share_link: String,
    /// Points from the last move, to float off the score.
    gain: u64,
    notice: Option<Notice>,
    speech: Speech,
    effects: Vec<Effect>,
}

impl App {
    /// Opens the game that the player left, or starts one.
    pub fn new(host: Box<dyn Host>, storage: Box<dyn Storage>) -> Self {
        let mut store = Store::open(storage);
        let mut settings = store.settings();
        let in_tab = host.tab_game();
        let own = store.resume(in_tab.map(|(id, _)| id), settings.current).unwrap_or_else(|| {
            let Mode { rules, size } = Mode::default();
            let game = Game::new(Setup::new(rules, size, settings.level, host.entropy()));
            SavedGame::new(host.entropy(), game, host.now(), settings.player.clone())
        });
        if let Some((_, level)) = in_tab.filter(|&(id, _)| id == own.id) {
            settings.level = level;
        }
        host.set_tab_game(own.id, settings.level);
        let mut effects = vec![Effect::Draw(Scene::still(&own.game))];
        if own.game.state() == State::Won {
            effects.push(Effect::Focus("keep-going"));
        }
        let is_new = own.revision == 0;
        Self {
            host_language: host.language(),
            tally: store.tally(own.game.setup().mode()),
            stored_settings: settings.clone(),
            own_changed: is_new,
            save_due: is_new,
            previous: None,
            replay: None,
            review: None,
            coaching: Coaching::default(),
            sheet: None,
            entries: Vec::new(),
            deleted: Vec::new(),
            share_link: String::new(),
            gain: 0,
            notice: None,
            speech: Speech::default(),
            effects,
            host,
            store,
            settings,
            own,
        }
    }

    pub fn update(&mut self, msg: Msg) -> Vec<Effect> {
        match msg {
            Msg::Move(direction) => self.player_moves(direction),
            Msg::Undo => self.undo(),
            Msg::Redo => self.redo(),
            Msg::SetLevel(level) => self.set_level(level),
            Msg::TurnDial(notches) => self.turn_dial(notches),
            Msg::KeepGoing => self.keep_going(),
            Msg::EndGame => self.end_game(),
            Msg::NewGame => self.new_game(self.mode()),
            Msg::SetRules(rules) => self.new_game(Mode { rules, ..self.mode() }),
            Msg::SetSize(size) => self.new_game(Mode { size, ..self.mode() }),
            Msg::OpenLink(fragment) => self.open_link(&fragment),

            Msg::BringBack => self.bring_back(),
            Msg::Resume(row) => self.resume_listed(row),
            Msg::Watch(row) => self.watch_listed(row),
            Msg::Delete(row) => self.delete_listed(row),
            Msg::Undelete => self.undelete(),
            Msg::Rename(name) => self.rename(name),
            Msg::Export => self.export(),
            Msg::Import(file) => self.import(file),
            Msg::Hidden | Msg::Tick(Timer::Save) => self.save(),
            Msg::StorageChanged => self.look_at_storage(),

            Msg::Share => self.share(),
            Msg::LinkCopied => {
                self.notice = Some(Notice::confirmation(text::Phrase::LinkCopied, 0))
            }
            Msg::Seek(moves) => self.seek(moves),
            Msg::TakeOver => self.take_over(),
            Msg::Challenge => self.challenge(),
            Msg::CloseReplay => self.close_replay(),
            Msg::Tick(Timer::Replay) => self.advance_replay(),

            Msg::Hint if self.replay.is_some() => self.toggle_playback(),
            Msg::Hint => self.ask_for_hint(),
            Msg::ToggleAutoplay => self.toggle_autoplay(),
            Msg::Tick(Timer::Autoplay) => self.coaching.end_pause(),
            Msg::Review => self.start_review(),
            Msg::OpenMistake(row) => self.open_mistake(row),
            Msg::Advice(id, advice) => self.take_advice(id, advice),
            Msg::CoachFailed | Msg::Tick(Timer::CoachSilent) => self.coach_failed(),

            Msg::SetTheme(theme) => self.settings.theme = theme,
            Msg::SetLanguage(language) => self.settings.language = language,
            Msg::SetSpeed(speed) => self.settings.speed = speed,
            Msg::SetSound(on) => self.settings.sound = on,
            Msg::SetVibration(on) => self.settings.vibration = on,
            Msg::SetShortcuts(on) => self.settings.shortcuts = on,
            Msg::Show(sheet) => self.show_sheet(sheet),
            Msg::DismissNotice => self.dismiss_notice(),
            Msg::Tick(Timer::Speech) => self.speech.flush(self.host.now()),
        }
        self.save_due |= self.settings != self.stored_settings;
        self.consult_coach();
        self.report_storage();
        std::mem::take(&mut self.effects)
    }

    /// In how many milliseconds `timer` should tick, counted from when it was first wanted.
    /// At rest every answer is `None`.
    pub fn delay(&self, timer: Timer) -> Option<u32> {
        let pause = coaching::pause(self.settings.speed);
        match timer {
            Timer::Save => self.save_due.then_some(keeping::SAVE_DELAY_MS),
            Timer::Speech => self.speech.is_waiting().then_some(speech::GAP_MS),
            Timer::Autoplay => self.coaching.is_pausing().then_some(pause),
            Timer::CoachSilent => self.coaching.is_waiting().then_some(coaching::PATIENCE_MS),
            Timer::Replay => self.replay.as_ref()?.playing.then_some(pause),
        }
    }

    pub fn language(&self) -> Language {
        self.settings.language.unwrap_or(self.host_language)
    }

    pub fn theme(&self) -> Theme {
        self.settings.theme
    }

    /// The game on the board: a replay if one is open, otherwise the player's own.
    pub fn shown(&self) -> &Game {
        self.replay.as_ref().map_or(&self.own.game, |replay| &replay.game)
    }

    fn mode(&self) -> Mode {
        self.shown().setup().mode()
    }

    fn show_sheet(&mut self, sheet: Option<Sheet>) {
        if sheet == self.sheet {
            return;
        }
        self.sheet = sheet;
        self.share_link.clear();
        self.deleted.clear();
        self.speech.hold(self.host.now());
        self.notice.take_if(|notice| !notice.is_problem);
        self.review.take_if(|review| sheet != Some(Sheet::Review) && !review.is_done());
        if sheet == Some(Sheet::Games) {
            self.list_games();
        }
        if sheet.is_some() {
            self.effects.push(Effect::Focus("sheet-title"));
        }
    }
}
