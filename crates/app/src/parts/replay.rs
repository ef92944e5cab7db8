//! Watching a game, a friend's or the player's own.

use dial2048_board::Key;
use dial2048_core::ext::GameExt;
use dial2048_core::game::{Game, State};
use dial2048_core::rules::Direction;
use dial2048_store::{Entry, GameId, Log, Rival, Store, Summary};

use super::{Request, new_game};
use crate::change::Change;
use crate::context::Context;
use crate::race::Race;
use crate::recording::Recording;
use crate::session::Session;
use crate::shown::{Shown, has_no_move, next_level};
use crate::words::Phrase;

/// What can happen to a replay, apart from keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Goes to the position after this many moves.
    Seek(usize),
    /// A running replay shows its next move.
    Tick,
    /// Shows the moves of a contest that the player has yet to play.
    Unveil,
    /// Plays the same tiles from move 0, with the replay as the rival.
    Challenge,
}

/// The player's own finished game from the same start.
pub(crate) struct OwnResult {
    pub id: GameId,
    pub total: u64,
    pub race: Race,
}

pub(crate) struct Replay {
    /// Its game's cursor is at the position on show.
    recording: Recording,
    /// Of the whole game, wherever the viewer is in it.
    summary: Summary,
    /// The link that opened it, unless it is a stored game.
    link: Option<String>,
    own_result: Option<OwnResult>,
    is_running: bool,
    /// The moves of a contest are not shown to a player who has yet to play it.
    is_veiled: bool,
    /// Taking over or reviewing would be help with a first attempt that is under way.
    has_attempt_under_way: bool,
    best: u64,
}

impl Replay {
    /// A stored game opens at its start, and one from a link at its last position.
    pub fn open(recording: Recording, link: Option<String>, cx: &mut Context) -> Self {
        let summary = Summary::of(&recording.game);
        let mut replay = Self {
            recording,
            summary,
            link,
            own_result: None,
            is_running: false,
            is_veiled: false,
            has_attempt_under_way: cx.store.attempts().is_under_way(summary.seed),
            best: cx.store.bests(summary.mode).overall(),
        };
        if replay.link.is_some() {
            replay.compare_with(&games_from_same_start(&summary, &mut cx.store));
        }
        if replay.link.is_none() || replay.is_veiled {
            replay.recording.game.seek(0);
        }
        replay
    }

    fn compare_with(&mut self, own_games: &[Entry]) {
        let Recording { game, player, contest } = &self.recording;
        let is_own = own_games.iter().any(|entry| {
            entry.player == *player
                && entry.summary.total == self.summary.total
                && entry.summary.moves == self.summary.moves
        });
        if is_own {
            return;
        }
        if let Some(entry) = own_games.iter().find(|entry| entry.summary.finished) {
            let race = Race::against(player.clone(), game);
            self.own_result = Some(OwnResult { id: entry.id, total: entry.summary.total, race });
        } else {
            self.is_veiled = contest.is_some();
        }
    }

    pub const fn recording(&self) -> &Recording {
        &self.recording
    }

    pub const fn summary(&self) -> &Summary {
        &self.summary
    }

    pub fn link(&self) -> Option<&str> {
        self.link.as_deref()
    }

    pub const fn own_result(&self) -> Option<&OwnResult> {
        self.own_result.as_ref()
    }

    pub const fn is_running(&self) -> bool {
        self.is_running
    }

    pub const fn is_veiled(&self) -> bool {
        self.is_veiled
    }

    pub const fn allows_help(&self) -> bool {
        !self.has_attempt_under_way && !self.is_veiled
    }

    /// All of the game, wherever the viewer is in it.
    pub fn whole(&self) -> Recording {
        let mut whole = self.recording.clone();
        whole.game.seek(usize::MAX);
        whole
    }

    pub fn game_to_review(&self) -> Option<Game> {
        self.allows_help().then(|| self.whole().game)
    }

    pub fn shown(&self) -> Shown<'_> {
        let game = &self.recording.game;
        // A viewer never gets the win prompt, and the game is over only at its last position.
        let state = match game.state() {
            State::Ended if !game.can_redo() => State::Ended,
            _ if has_no_move(game) => State::Over,
            _ => State::Playing,
        };
        let level = game.last_level().unwrap_or(next_level(game));
        Shown { game, state, level, best: self.best }
    }

    pub fn update(&mut self, msg: Msg, session: &Session, cx: &mut Context) -> Vec<Request> {
        match msg {
            Msg::Challenge => self.challenge(session, cx),
            Msg::Unveil => {
                self.is_veiled = false;
                self.seek(usize::MAX)
            }
            Msg::Seek(_) | Msg::Tick if self.is_veiled => Vec::new(),
            Msg::Seek(moves) => self.seek(moves),
            Msg::Tick => self.step_on(),
        }
    }

    /// Left and right step through the game, as do Undo and Redo. Hint plays and pauses.
    pub fn press(&mut self, key: Key) -> Vec<Request> {
        match key {
            _ if self.is_veiled => Vec::new(),
            Key::Undo | Key::Move(Direction::Left) => {
                self.seek(self.recording.game.moves().saturating_sub(1))
            }
            Key::Redo | Key::Move(Direction::Right) => {
                self.pause();
                self.step_on()
            }
            Key::Hint => self.play_or_pause(),
            _ => Vec::new(),
        }
    }

    pub const fn pause(&mut self) {
        self.is_running = false;
    }

    /// Plays on from the position on show, in a copy.
    pub fn take_over(&self, session: &Session, cx: &mut Context) -> Vec<Request> {
        let game = &self.recording.game;
        if has_no_move(game) || !self.allows_help() {
            return Vec::new();
        }
        vec![Request::TakeOver(new_game::from_replay(
            game.taken_over(),
            next_level(game),
            session,
            cx,
        ))]
    }

    fn challenge(&self, session: &Session, cx: &mut Context) -> Vec<Request> {
        let Recording { mut game, player, contest } = self.whole();
        let rival = Rival { name: player, log: Log::of(&game) };
        game.seek(0);
        let start = match contest {
            Some(contest) => Request::EnterContest { contest, guest: None },
            None => Request::Start(new_game::from_replay(
                Game::new(*game.setup()),
                next_level(&game),
                session,
                cx,
            )),
        };
        vec![start, Request::Race(rival)]
    }

    fn seek(&mut self, moves: usize) -> Vec<Request> {
        self.pause();
        self.recording.game.seek(moves);
        vec![Request::Present(Change::Jump(Phrase::ReplayAt))]
    }

    fn step_on(&mut self) -> Vec<Request> {
        let step = self.recording.game.redo();
        if !self.recording.game.can_redo() {
            self.pause();
        }
        Vec::from_iter(step.map(|step| Request::Present(Change::Step(step))))
    }

    /// From the last position it starts again.
    fn play_or_pause(&mut self) -> Vec<Request> {
        let should_run = !self.is_running && self.summary.has_turns;
        let requests = if self.recording.game.can_redo() { Vec::new() } else { self.seek(0) };
        self.is_running = should_run;
        requests
    }
}

/// The player's games with these tiles, the one that stands for them first: in a contest the first
/// attempt, and otherwise the best without help.
fn games_from_same_start(game: &Summary, store: &mut Store) -> Vec<Entry> {
    let attempts = store.attempts();
    let is_first_attempt = |entry: &Entry| {
        let attempt = entry.contest.as_ref().and_then(|contest| attempts.get(contest, None));
        attempt.is_some_and(|attempt| attempt.game_id == entry.id)
    };
    let merit =
        |entry: &Entry| (is_first_attempt(entry), !entry.summary.assisted, entry.summary.total);
    let mut games: Vec<Entry> = Vec::new();
    for entry in store.entries() {
        let own = &entry.summary;
        let has_same_start =
            (own.mode, own.seed) == (game.mode, game.seed) && !own.practice && !game.practice;
        let is_a_guests =
            entry.contest.is_some() && !entry.is_extra_attempt && !is_first_attempt(&entry);
        if has_same_start && entry.has_own_moves() && !is_a_guests {
            games.insert(games.partition_point(|other| merit(other) >= merit(&entry)), entry);
        }
    }
    games
}
