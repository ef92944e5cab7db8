//! One round: its clock, and every game in it, stepped move by move.

use std::cell::OnceCell;
use std::collections::{BTreeMap, BTreeSet};

use dial2048_core::game::Game;
use dial2048_room::facts::Facts;
use dial2048_room::lines::Batch;
use dial2048_room::refused::Refused;
use dial2048_room::round::{self, Kind, Round, Stage};

use super::SITTING_MS;
use crate::given;

const COUNTDOWN_MS: u64 = 3000;
/// Moves that arrive this long after the end still count.
const ALLOWANCE_MS: u64 = 3000;
/// After a restart, phones get at least this long to find the server again.
const RETURN_MS: u64 = 10_000;
/// How often a round with a clock stores that the server is still there.
const ALIVE_MS: u64 = 1000;
/// A longer gap between two looks at the clock means that the computer was asleep.
const GAP_MS: u64 = 3000;
/// A player may make this many moves in a round, and so many more for each of its seconds. Moves
/// are not counted as they arrive, because a phone that was offline sends all of its own at once.
const MOVES_AT_ONCE: usize = 1000;
const MOVES_PER_SECOND: usize = 50;

/// From one player's seed in an experiment to the next. It is odd, so their levels take turns.
const SEED_STEP: u64 = 1001;

/// Each game's score and code, by its round, its seat and its index.
pub type StoredGames = BTreeMap<(u32, u32, usize), (u64, String)>;

#[derive(Clone, Copy)]
pub struct Timing {
    pub round: Round,
    /// 0 for no clock.
    pub seconds: u32,
    /// [`ALLOWANCE_MS`], and the time for which the server was down.
    pub allowance: u64,
    pub alive: u64,
    pub last_move: u64,
}

impl Timing {
    /// It is neither closed nor paused.
    pub const fn is_running(&self) -> bool {
        !self.round.is_closed && self.round.paused.is_none()
    }

    /// Whether each player has one game, so that it can end when all have finished.
    pub fn has_one_game(&self) -> bool {
        self.round.kind != Kind::Race || self.seconds == 0
    }
}

pub struct Running {
    pub timing: Timing,
    /// By seat. All but a seat's last game are finished.
    games: BTreeMap<u32, Vec<Game>>,
    /// The seats whose phones have sent their last move.
    done: BTreeSet<u32>,
    last_look: u64,
    /// When the server last came back.
    pub(super) resumed: u64,
    has_changed_timing: bool,
    changed_games: BTreeSet<(u32, usize)>,
    /// Worked out once, when the closed round is first discussed.
    facts: OnceCell<BTreeMap<u32, Facts>>,
}

impl Running {
    pub fn start(number: u32, kind: Kind, seed: u64, seconds: u32, now: u64) -> Self {
        let starts = now + given::COUNTDOWN_MS.unwrap_or(COUNTDOWN_MS);
        let ends = if seconds == 0 { None } else { Some(starts + u64::from(seconds) * 1000) };
        let round = Round { number, kind, seed, starts, ends, paused: None, is_closed: false };
        let timing = Timing { round, seconds, allowance: ALLOWANCE_MS, alive: now, last_move: now };
        Self { has_changed_timing: true, ..Self::stored(timing, BTreeMap::new()) }
    }

    pub const fn stored(timing: Timing, games: BTreeMap<u32, Vec<Game>>) -> Self {
        Self {
            timing,
            games,
            done: BTreeSet::new(),
            last_look: timing.alive,
            resumed: 0,
            has_changed_timing: false,
            changed_games: BTreeSet::new(),
            facts: OnceCell::new(),
        }
    }

    /// The server was down from when it last ran this round until `back`.
    pub fn resume(&mut self, back: u64, now: u64) {
        let timing = &mut self.timing;
        if let Some(ends) = timing.round.ends.filter(|_| timing.is_running()) {
            let with_downtime = timing.allowance + back.saturating_sub(self.last_look);
            // What was left of the allowance may be too little to connect again.
            timing.allowance = with_downtime.max((back + RETURN_MS).saturating_sub(ends));
            timing.alive = now;
            self.has_changed_timing = true;
        }
        self.resumed = back;
        self.last_look = now;
    }

    pub fn look_at_clock(&mut self, now: u64) {
        if now > self.last_look + GAP_MS {
            self.resume(now, now);
        }
        self.last_look = now;
    }

    pub fn entrants(&self) -> impl Iterator<Item = (u32, &[Game])> {
        self.games.iter().map(|(&seat, games)| (seat, games.as_slice()))
    }

    pub fn games_of(&self, seat: u32) -> Option<&[Game]> {
        self.games.get(&seat).map(Vec::as_slice)
    }

    pub fn has_moved(&self, seat: u32) -> bool {
        self.games_of(seat).is_some_and(|games| games[0].moves() > 0)
    }

    /// Of the game that counted, if the seat has moved. Ask only once the round is closed.
    pub fn facts(&self, seat: u32) -> Option<&Facts> {
        let of_best = |(seat, games)| Some((seat, Facts::of(round::best(games)?)));
        let all = self.facts.get_or_init(|| self.entrants().filter_map(of_best).collect());
        all.get(&seat).filter(|facts| facts.tiles.count() > 0)
    }

    pub fn forget(&mut self, seat: u32) {
        self.games.remove(&seat);
        self.done.remove(&seat);
        self.changed_games.retain(|&(changed, _)| changed != seat);
    }

    pub fn has_ended(&self, now: u64) -> bool {
        matches!(self.timing.round.stage(now), Stage::Collecting | Stage::Closed)
    }

    fn is_past_allowance(&self, now: u64) -> bool {
        let Timing { round, allowance, .. } = self.timing;
        round.paused.is_none() && round.ends.is_some_and(|ends| now > ends + allowance)
    }

    /// Whether the wall and the phones still show it.
    pub fn is_of_this_sitting(&self, now: u64) -> bool {
        let Round { is_closed, ends, .. } = self.timing.round;
        !is_closed || ends.is_some_and(|ends| now < ends + SITTING_MS)
    }

    /// Deals the seat its first game, unless it has one or comes after the end.
    pub fn enter(&mut self, seat: u32, now: u64) {
        if !self.has_ended(now) && !self.games.contains_key(&seat) && !self.is_abandoned(now) {
            self.games.insert(seat, vec![round::new_game(self.next_seed(), 0)]);
            self.changed_games.insert((seat, 0));
        }
    }

    /// In an experiment, an unused one for the level that has fewer players.
    fn next_seed(&self) -> u64 {
        let Round { kind, seed, .. } = self.timing.round;
        if kind != Kind::Experiment {
            return seed;
        }
        let used = BTreeSet::from_iter(self.games.values().map(|games| games[0].setup().seed()));
        let like_the_first = used.iter().filter(|&other| other % 2 == seed % 2).count();
        let first = u64::from(2 * like_the_first > used.len());
        let mut own = (first..).step_by(2).map(|nth| seed.wrapping_add(nth * SEED_STEP));
        own.find(|own| !used.contains(own)).unwrap_or(seed)
    }

    /// Plays the moves of the batch that are new. If it is refused, none is played.
    pub fn take(&mut self, seat: u32, batch: &Batch, now: u64) -> Result<(), Refused> {
        self.look_at_clock(now);
        let (round, has_one_game) = (self.timing.round, self.timing.has_one_game());
        let is_open =
            self.timing.is_running() && now >= round.starts && !self.is_past_allowance(now);
        let games = self.games.get_mut(&seat).filter(|_| is_open && batch.round == round.number);
        let games = games.ok_or(Refused::NotPlaying)?;

        let may_play_again = games.iter().all(|game| game.state().is_finished());
        let mut game = match games.get(batch.game) {
            Some(game) => game.clone(),
            None if has_one_game => return Err(Refused::IllegalMove),
            None if batch.game > games.len() || !may_play_again => return Err(Refused::OutOfStep),
            None => round::new_game(round.seed, batch.game),
        };
        let known = game.turns().get(batch.from..).ok_or(Refused::OutOfStep)?;
        let (repeated, new) = batch.turns.split_at(known.len().min(batch.turns.len()));
        if !known.starts_with(repeated) {
            return Err(Refused::OutOfStep);
        }
        if new.is_empty() {
            return Ok(());
        }
        let allowed = MOVES_AT_ONCE + MOVES_PER_SECOND * ((now - round.starts) / 1000) as usize;
        if games.iter().map(Game::moves).sum::<usize>() + new.len() > allowed {
            return Err(Refused::TooFast);
        }
        let fixed = round.fixed_level(&game);
        let turns_dial = new.iter().any(|turn| fixed.is_some_and(|level| level != turn.level));
        if turns_dial || new.len() > round.moves_left(&game) {
            return Err(Refused::IllegalMove);
        }
        for &turn in new {
            round::play(&mut game, turn).ok_or(Refused::IllegalMove)?;
        }

        match games.get_mut(batch.game) {
            Some(before) => *before = game,
            None => games.push(game),
        }
        self.changed_games.insert((seat, batch.game));
        self.timing.last_move = now;
        self.has_changed_timing = true;
        Ok(())
    }

    pub fn note_done(&mut self, seat: u32, number: u32, now: u64) {
        if number == self.timing.round.number && self.has_ended(now) {
            self.done.insert(seat);
        }
    }

    /// Stops the clock, or starts it again. Only play can be paused.
    pub fn pause(&mut self, is_paused: bool, now: u64) {
        let round = &mut self.timing.round;
        match (round.paused, round.stage(now)) {
            (None, Stage::Playing(_)) if is_paused => round.paused = Some(now),
            (Some(since), _) if !is_paused => {
                round.ends = round.ends.map(|ends| ends + now.saturating_sub(since));
                round.paused = None;
                // Phones will have gone to sleep, and are waited for afresh.
                (self.resumed, self.last_look) = (now, now);
            }
            _ => return,
        }
        self.timing.last_move = now;
        self.has_changed_timing = true;
    }

    /// Ends play. Once that has ended, it cuts short a long wait for the last moves.
    pub fn end(&mut self, now: u64) {
        self.pause(false, now);
        let timing = &mut self.timing;
        match timing.round.ends {
            Some(ends) if ends <= now => {
                timing.allowance = timing.allowance.min(now - ends + ALLOWANCE_MS);
            }
            _ => timing.round.ends = Some(now),
        }
        self.has_changed_timing = true;
    }

    /// Whether the player has nothing more to do, since their one game has ended.
    pub fn has_finished(&self, seat: u32) -> bool {
        let is_over = |games: &[Game]| self.timing.round.is_over(&games[0]);
        self.timing.has_one_game() && self.games_of(seat).is_some_and(is_over)
    }

    /// No clock is running, and the lesson ended without it.
    const fn is_abandoned(&self, now: u64) -> bool {
        let Timing { round, last_move, .. } = self.timing;
        (round.ends.is_none() || round.paused.is_some()) && now > last_move + SITTING_MS
    }

    /// Ends the round and closes it, each when its time has come. `players` are all the seats that
    /// take part in rounds.
    pub fn advance(
        &mut self,
        have_all_finished: bool,
        players: impl Iterator<Item = u32>,
        now: u64,
    ) {
        if self.is_abandoned(now) {
            self.end(self.timing.last_move);
        } else if have_all_finished && matches!(self.timing.round.stage(now), Stage::Playing(_)) {
            self.end(now);
        }

        let mut entrants = players.filter(|seat| self.games.contains_key(seat));
        let is_all_in = entrants.all(|seat| self.done.contains(&seat) || self.has_finished(seat));
        if self.has_ended(now) && (is_all_in || self.is_past_allowance(now)) {
            self.timing.round.is_closed = true;
            self.has_changed_timing = true;
        }
        if self.has_running_clock() && now >= self.timing.alive + ALIVE_MS {
            self.has_changed_timing = true;
        }
        if self.has_changed_timing {
            self.timing.alive = now;
        }
    }

    pub const fn has_running_clock(&self) -> bool {
        self.timing.is_running() && self.timing.round.ends.is_some()
    }

    pub fn collect_changes(&mut self, rounds: &mut BTreeMap<u32, Timing>, games: &mut StoredGames) {
        let number = self.timing.round.number;
        if std::mem::take(&mut self.has_changed_timing) {
            rounds.insert(number, self.timing);
        }
        for (seat, index) in std::mem::take(&mut self.changed_games) {
            let game = &self.games[&seat][index];
            games.insert((number, seat, index), (round::score(game), game.encode()));
        }
    }
}
