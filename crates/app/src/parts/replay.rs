//! Watching a game, a friend's or the player's own.

use dial2048_board::Key;
use dial2048_core::contest::Contest;
use dial2048_core::game::Game;
use dial2048_core::rules::Direction;
use dial2048_core::status::Origin;
use dial2048_store::{Log, PlayerId, Rival, Sight, Summary};

use super::rivalry::{Challenge, OwnGames, OwnResult};
use super::warning::Wish;
use super::{Request, contests, fair_play, new_game};
use crate::change::Change;
use crate::context::Context;
use crate::recording::{Recording, Source};
use crate::reviewed::Mover;
use crate::session::Session;
use crate::shown::{Shown, next_level};
use crate::words::Phrase;

/// What can happen to a replay, apart from keys.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Goes to the position after this many moves, in a study too.
    Seek(usize),
    /// A running replay shows its next move.
    Tick,
    /// Shows the moves of a contest that the player has yet to play.
    Unveil,
    /// Plays the same tiles from move 0, with the replay as the rival.
    Challenge,
}

pub(crate) struct Replay {
    /// Its game's cursor is at the position on show.
    recording: Recording,
    /// Of the whole game, wherever the viewer is in it.
    summary: Summary,
    source: Source,
    is_own: bool,
    /// The contest that has these tiles, whether or not the game was played in it.
    contest_of_tiles: Option<Contest>,
    own_result: Option<OwnResult>,
    challenge: Challenge,
    is_running: bool,
    /// The moves of a contest are help to a player who could still play it.
    is_veiled: bool,
    /// Taking over or reviewing would be help with an attempt that is under way.
    has_attempt_under_way: bool,
    best: u64,
}

impl Replay {
    /// A stored game opens at its start, and one from a link at its last position. The request notes
    /// what the player then sees of another's tiles.
    pub fn open(
        mut recording: Recording,
        source: Source,
        player: &PlayerId,
        cx: &mut Context,
    ) -> (Self, Option<Request>) {
        let summary = Summary::of(&recording.game);
        let contest_of_tiles =
            recording.contest.clone().or_else(|| fair_play::contest_with_seed(summary.seed, cx));
        recording.contest =
            contest_of_tiles.clone().filter(|it| it.setup() == *recording.game.setup());
        let own_games = OwnGames::read(&recording, player, &mut cx.store);
        let (is_own, own_result) = match &source {
            Source::Stored(owner) => (owner == player, None),
            // The player has been through `fair_play` for it, so it needs no veil.
            Source::Coach => (true, None),
            Source::Link(_) => match own_games.source_of(&recording, &mut cx.store) {
                Some(own) => {
                    recording.player.clone_from(&own.owner().name);
                    (true, None)
                }
                None => (false, own_games.result(&recording)),
            },
        };
        let has_attempt_under_way = fair_play::is_under_way(summary.seed, player, cx);
        let is_rivals_contest = !is_own && contest_of_tiles.is_some();
        let is_veiled = is_rivals_contest && (has_attempt_under_way || !own_games.is_settled());
        let sight = if is_rivals_contest { Sight::Help } else { Sight::Tiles };
        let seeing = (!is_own && !is_veiled).then_some(Request::See(summary.seed, sight));
        let challenge = own_games.challenge(&recording);
        if is_veiled || !matches!(source, Source::Link(_)) {
            recording.game.seek(0);
        }
        let replay = Self {
            recording,
            summary,
            // Its button says Watch, and it has no result to read first.
            is_running: matches!(source, Source::Coach),
            source,
            is_own,
            contest_of_tiles,
            own_result,
            challenge,
            is_veiled,
            has_attempt_under_way,
            best: cx.store.bests(summary.mode).overall(),
        };
        (replay, seeing)
    }

    pub const fn recording(&self) -> &Recording {
        &self.recording
    }

    pub const fn summary(&self) -> &Summary {
        &self.summary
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

    pub const fn challenge(&self) -> Challenge {
        self.challenge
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
        !self.has_attempt_under_way && !self.is_veiled && !self.is_coachs()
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

    pub fn mover(&self) -> Mover {
        let mover =
            if self.is_own { Mover::You } else { Mover::Other(self.recording.player.clone()) };
        mover.in_game_of(self.recording.notes.origin)
    }

    pub fn shown(&self) -> Shown<'_> {
        Shown::watched(&self.recording.game, self.best)
    }

    pub fn update(&mut self, msg: Msg, session: &Session, cx: &mut Context) -> Vec<Request> {
        match msg {
            Msg::Challenge => self.take_up(session, cx),
            Msg::Unveil if self.is_veiled => self.unveil(session.player(), cx),
            Msg::Unveil => Vec::new(),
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
        if !self.allows_help() {
            return Vec::new();
        }
        new_game::take_over(game, next_level(game), session, cx)
    }

    fn unveil(&mut self, player: &PlayerId, cx: &mut Context) -> Vec<Request> {
        let contest = self.contest_of_tiles.as_ref();
        if let Some(instead) =
            fair_play::ask(Wish::Unveil, &self.recording.game, contest, player, cx).instead()
        {
            return instead;
        }
        self.is_veiled = false;
        let mut requests = vec![Request::See(self.summary.seed, Sight::Help)];
        requests.extend(self.seek(usize::MAX));
        requests
    }

    fn take_up(&self, session: &Session, cx: &mut Context) -> Vec<Request> {
        let Recording { mut game, player, contest, notes } = self.whole();
        let rival =
            Rival { name: player, origin: notes.origin, log: Log::of(&game), is_coach: false };
        game.seek(0);
        let player = session.player().clone();
        let start = match (self.challenge, contest) {
            (Challenge::Resume(id), _) => Request::Resume(id),
            (Challenge::Rematch, Some(contest))
                if cx.store.attempts().get(&contest, &player).is_some() =>
            {
                cx.notices.inform(Phrase::AttemptUsed);
                contests::begin(contest, &player, Origin::Practice, cx)
            }
            (_, Some(contest)) => Request::EnterContest { contest, player },
            (challenge, None) => {
                let origin = match challenge {
                    _ if self.contest_of_tiles.is_some() => Origin::Practice,
                    Challenge::Rematch => Origin::Rematch,
                    _ => Origin::FirstTry,
                };
                let fresh = Game::new(*game.setup());
                Request::Start(new_game::from_replay(fresh, next_level(&game), origin, session, cx))
            }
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
