//! Watching a game, a friend's or the player's own.

use dial2048_board::Key;
use dial2048_core::contest::Contest;
use dial2048_core::game::Game;
use dial2048_core::rules::Direction;
use dial2048_store::{GameId, Log, Rival, Summary};

use super::rivalry::{OwnGames, TakeUp};
use super::{contests, new_game};
use crate::change::Change;
use crate::context::{Context, Notice};
use crate::race::{Race, Verdict};
use crate::recording::{Recording, Source};
use crate::request::Request;
use crate::session::Session;
use crate::shown::{Shown, next_level};
use crate::words::Phrase;

pub(crate) struct Replay {
    /// Its game's cursor is at the position on show.
    pub recording: Recording,
    /// Of the whole game, wherever the viewer is in it.
    pub summary: Summary,
    source: Source,
    pub is_own: bool,
    /// Against the player's own game on these tiles.
    pub verdict: Option<(Race, Verdict)>,
    pub game_to_send_back: Option<GameId>,
    pub take_up: TakeUp,
    pub is_running: bool,
    /// Whether the viewer has left the position at which it opened.
    has_moved: bool,
    /// A rival's moves are hidden in a contest that the player can still attempt.
    pub is_veiled: bool,
    /// Whether the player's attempt on these tiles is unfinished.
    is_under_way: bool,
    best: u64,
}

impl Replay {
    /// A stored game opens at its start, and one from a link at its last position.
    pub fn open(mut recording: Recording, source: Source, session: &Session, cx: &Context) -> Self {
        let summary = Summary::of(&recording.game);
        let own_games = OwnGames::read(&recording, session);
        let (is_own, verdict) = match &source {
            Source::Stored(player) => (player == session.player(), None),
            Source::Coach => (false, None),
            Source::Link(_) if own_games.made_the_link() => (true, None),
            Source::Link(_) => (false, own_games.verdict()),
        };
        let take_up = own_games.take_up();
        let is_under_way = session.attempt_under_way(summary.seed).is_some();
        let is_open = |contest: &Contest| cx.is_open(contest, &recording.notes);
        let can_attempt =
            take_up == TakeUp::First && recording.contest.as_ref().is_some_and(is_open);
        let is_veiled = !is_own && (is_under_way || can_attempt);

        let race = || Race::new(recording.player.clone(), &recording.game, &recording.notes);
        let game_to_send_back = verdict.and_then(|(_, game)| game);
        let verdict = verdict.map(|(verdict, _)| (race(), verdict));
        if is_own {
            recording.player = recording.player.or(session.name());
        }
        if is_veiled || !matches!(source, Source::Link(_)) {
            recording.game.seek(0);
        }
        Self {
            recording,
            summary,
            // Its button says Watch, and it has no result to read first.
            is_running: matches!(source, Source::Coach) && !is_veiled,
            has_moved: false,
            source,
            is_own,
            verdict,
            game_to_send_back,
            take_up,
            is_veiled,
            is_under_way,
            best: session.store.peaks(summary.mode, None).best(),
        }
    }

    pub fn link(&self) -> Option<&str> {
        match &self.source {
            Source::Link(fragment) => Some(fragment),
            Source::Stored(_) | Source::Coach => None,
        }
    }

    pub const fn is_coachs(&self) -> bool {
        matches!(self.source, Source::Coach)
    }

    /// Whether the player can give up their attempt to see the moves.
    pub const fn can_unveil(&self) -> bool {
        self.is_veiled && !self.is_under_way
    }

    /// Whether it says only who scored what, and offers the tiles: as a friend's link opens.
    pub fn is_invitation(&self) -> bool {
        let is_new = matches!(self.source, Source::Link(_)) && self.take_up == TakeUp::First;
        self.is_veiled || is_new && !self.is_own && !self.has_moved
    }

    pub const fn allows_help(&self) -> bool {
        !self.is_under_way && !self.is_veiled && !self.is_coachs()
    }

    pub const fn can_review(&self) -> bool {
        self.allows_help() && self.summary.has_turns
    }

    /// All of the game, wherever the viewer is in it.
    pub fn whole(&self) -> Recording {
        let mut whole = self.recording.clone();
        whole.game.seek(usize::MAX);
        whole
    }

    pub fn shown(&self) -> Shown<'_> {
        Shown::watched(&self.recording.game, self.best)
    }

    /// Watching a contest instead of playing it spends the attempt.
    pub fn ask_to_unveil(&self, cx: &Context) -> Option<Request> {
        let contest = self.recording.contest.as_ref().filter(|_| self.can_unveil())?;
        let question = Notice::with_text(Phrase::SpendsAttempt, cx.words.contest(contest));
        Some(Request::Unveil(contest.clone()).after_asking(question, Phrase::Unveil))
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
    pub fn take_over(&self, session: &Session, cx: &Context) -> Vec<Request> {
        let game = &self.recording.game;
        if !self.allows_help() {
            return Vec::new();
        }
        new_game::take_over(game, next_level(game), session, cx)
    }

    /// The attempt has been spent, unless another tab had just begun it.
    pub fn unveil(&mut self, session: &Session) -> Vec<Request> {
        self.is_under_way = session.attempt_under_way(self.summary.seed).is_some();
        self.is_veiled = self.is_under_way;
        self.take_up = OwnGames::read(&self.whole(), session).take_up();
        if self.is_veiled { Vec::new() } else { self.seek(usize::MAX) }
    }

    /// Plays the same tiles from move 0, with the replay as the rival.
    pub fn challenge(&self, session: &Session, cx: &Context) -> Vec<Request> {
        let Recording { mut game, player: name, contest, notes, .. } = self.whole();
        let (log, is_practice) = (Log::of(&game), notes.is_practice);
        let rival = Rival { name, log, is_practice, link_id: notes.id, is_coach: false };
        game.seek(0);
        let start = match (self.take_up, contest) {
            (TakeUp::Resume(id), _) => Request::Resume(id),
            (TakeUp::First, Some(contest)) => {
                Request::EnterContest { is_open: cx.is_open(&contest, &notes), contest }
            }
            (TakeUp::Again, Some(contest)) => {
                let is_open = cx.is_open(&contest, &notes);
                Request::Start(contests::begin(contest, is_open, session, cx))
            }
            (_, None) => {
                let fresh = Game::new(*game.setup());
                Request::Start(new_game::from_replay(fresh, next_level(&game), session, cx))
            }
        };
        vec![start, Request::Race(rival)]
    }

    pub fn seek(&mut self, moves: usize) -> Vec<Request> {
        self.pause();
        self.has_moved = true;
        self.recording.game.seek(moves);
        vec![Request::Present(Change::Jump(Phrase::ReplayAt))]
    }

    pub fn step_on(&mut self) -> Vec<Request> {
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
