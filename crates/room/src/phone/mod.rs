//! A player's side of a room. The page tells [`Phone`] what the player does and what the server
//! says, and asks it what to show, what to send and what to store.

mod games;

use dial2048_core::game::Game;
use dial2048_core::rules::{Direction, Level, Step, Turn};

use crate::lines::{Fields, FromPhone, Place, Seat, Standing, ToPhone};
use crate::refused::Refused;
use crate::round::{self, Kind, Round, Stage};
use games::Games;

/// The version of what [`Phone::saved`] writes.
const VERSION: &str = "1";

/// A player who has finished looks at their result for so long, and then gets the warm-up board.
const RESULT_MS: u64 = 3000;

/// Something to tell the player.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum News {
    /// The server's answer to a request or a batch.
    Refused(Refused),
    /// A round closed before all of this phone's moves had arrived.
    WasAway,
    /// The host said no to "This is me".
    Declined,
    /// The host gave this phone's seat to another.
    SeatMoved,
}

/// One player in one room.
pub struct Phone {
    /// The secret that holds the seat.
    pub token: String,
    /// Where the player has put the dial.
    pub level: Level,
    /// The latest, until the player or the room moves on.
    pub news: Option<News>,
    /// `None` until the server says who a returning phone is.
    seat: Option<Seat>,
    round: Option<Round>,
    place: Option<Place>,
    replay: Option<String>,
    games: Games,
    warm_up: Game,
    /// The time of the last move in the round.
    moved_at: u64,
    /// A request for a seat that has had no answer.
    request: Option<FromPhone>,
    has_sent_request: bool,
    has_sent_done: bool,
}

impl Phone {
    /// A phone that is new to the room.
    pub fn new(token: String, warm_up_seed: u64) -> Self {
        Self {
            token,
            level: Level::default(),
            news: None,
            seat: Some(Seat::default()),
            round: None,
            place: None,
            replay: None,
            games: Games::default(),
            warm_up: round::new_game(warm_up_seed, 0),
            moved_at: 0,
            request: None,
            has_sent_request: false,
            has_sent_done: false,
        }
    }

    /// What must outlast a reload: the token, the dial, and the moves of a round that is not closed.
    pub fn saved(&self) -> String {
        format!("{VERSION} {} {} {}", self.token, self.level.get(), self.games.saved())
    }

    /// The phone that [`Phone::saved`] this.
    pub fn restored(saved: &str, warm_up_seed: u64) -> Option<Self> {
        let mut fields = Fields(saved);
        if fields.word() != VERSION {
            return None;
        }
        let mut phone = Self::new(fields.word().into(), warm_up_seed);
        phone.seat = None;
        phone.level = fields.number().and_then(Level::new).unwrap_or_default();
        phone.games = Games::restored(fields).unwrap_or_default();
        Some(phone)
    }

    /// Who the phone is. `None` while a returning one waits to hear.
    pub const fn seat(&self) -> Option<&Seat> {
        self.seat.as_ref()
    }

    /// The round that the player is in.
    pub const fn round(&self) -> Option<&Round> {
        self.round.as_ref()
    }

    /// That round's stage. `now` is by the server's clock, here and below.
    pub fn stage(&self, now: u64) -> Option<Stage> {
        Some(self.round?.stage(now))
    }

    /// The player's place in that round, or in the totals while the wall shows those.
    pub const fn place(&self) -> Option<Place> {
        self.place
    }

    /// Where the best game of the last round can be watched, once the host is back in the lobby.
    pub fn replay(&self) -> Option<&str> {
        self.replay.as_deref().filter(|_| self.round.is_none())
    }

    /// The player's games in that round.
    pub fn games(&self) -> &[Game] {
        self.games.all()
    }

    /// The game whose score shows: the warm-up, the round's newest, or once that is closed, its best.
    pub fn game(&self) -> &Game {
        let of_round = match self.round {
            Some(round) if round.is_closed => round::best(self.games()),
            Some(_) => self.games().last(),
            None => None,
        };
        of_round.unwrap_or(&self.warm_up)
    }

    /// Whether that game takes no more moves.
    pub fn is_over(&self) -> bool {
        let game = self.game();
        self.round.map_or(game.state().is_finished(), |round| round.is_over(game))
    }

    /// Whether the player has played their one game of a round that goes on, and has the warm-up board.
    pub fn plays_on(&self, now: u64) -> bool {
        matches!(self.stage(now), Some(Stage::Playing(_)))
            && self.is_over()
            && !self.is_in_race(now)
            && now >= self.moved_at + RESULT_MS
    }

    /// The game on the board.
    pub fn board(&self, now: u64) -> &Game {
        if self.plays_on(now) { &self.warm_up } else { self.game() }
    }

    /// The level of an experiment's game, which the player cannot change.
    pub fn fixed_level(&self, now: u64) -> Option<Level> {
        self.round?.fixed_level(self.game()).filter(|_| !self.plays_on(now))
    }

    fn is_in_race(&self, now: u64) -> bool {
        self.round.is_some_and(|round| round.kind == Kind::Race)
            && matches!(self.stage(now), Some(Stage::Playing(Some(_))))
    }

    /// Whether the server has yet to store some of the player's moves.
    pub fn has_unstored_moves(&self) -> bool {
        self.games.has_unstored_moves()
    }

    /// Whether a request for a seat waits for its answer.
    pub const fn is_asking(&self) -> bool {
        self.request.is_some()
    }

    /// Sends a `Join`, a `HandOver` or a `Claim`, now or when there is a connection.
    pub fn ask(&mut self, request: FromPhone) {
        let own = self.seat.as_ref().filter(|seat| seat.standing.plays());
        let has_it = matches!(&request, FromPhone::Join(name) | FromPhone::HandOver(name)
            if own.is_some_and(|seat| seat.name == *name));
        self.request = if has_it { None } else { Some(request) };
        self.has_sent_request = false;
        self.news = None;
    }

    /// Makes a move, if the board takes one. It never waits for the server.
    pub fn play(&mut self, direction: Direction, now: u64) -> Option<Step> {
        let turn = Turn::new(direction, self.fixed_level(now).unwrap_or(self.level));
        match self.stage(now) {
            None if self.seat.is_some() => round::play(&mut self.warm_up, turn),
            _ if self.plays_on(now) => round::play(&mut self.warm_up, turn),
            Some(Stage::Playing(_)) if !self.is_over() => {
                (self.news, self.moved_at) = (None, now);
                self.games.play(turn)
            }
            _ => None,
        }
    }

    /// Whether the game on the board has ended and another may follow: a warm-up, or in a race with
    /// a clock, one that counts.
    pub fn can_play_again(&self, now: u64) -> bool {
        self.board(now).state().is_finished()
            && (self.round.is_none() || self.plays_on(now) || self.is_in_race(now))
    }

    /// Starts that other game.
    pub fn play_again(&mut self, now: u64) {
        if !self.can_play_again(now) {
            return;
        }
        if self.is_in_race(now) {
            self.games.begin_next();
        } else {
            self.warm_up = round::new_game(self.warm_up.setup().seed(), 1);
        }
    }

    /// Call it for each new visit: what was sent in the last one may not have arrived.
    pub fn connect(&mut self) {
        self.has_sent_request = false;
        self.has_sent_done = false;
        self.games.wait_for_the_servers();
    }

    /// The messages to send now.
    pub fn outgoing(&mut self, now: u64) -> Vec<FromPhone> {
        let mut messages = Vec::new();
        if !self.has_sent_request {
            messages.extend(self.request.clone());
            self.has_sent_request = true;
        }
        // Moves that a pause has overtaken wait for its end.
        if let Some(round) = self.round.filter(|it| !it.is_closed && it.paused.is_none()) {
            if let Some(batch) = self.games.next_batch(round.number) {
                messages.push(FromPhone::Moves(batch));
            }
            let has_ended = round.stage(now) == Stage::Collecting;
            if has_ended && self.games.is_all_sent() && !self.has_sent_done {
                messages.push(FromPhone::Done(round.number));
                self.has_sent_done = true;
            }
        }
        messages
    }

    /// Takes in one line from the server.
    pub fn hear(&mut self, line: ToPhone) {
        match line {
            ToPhone::Time(_) | ToPhone::TurnedAway(_) => {}
            ToPhone::Seat(seat) => self.take_seat(seat),
            ToPhone::Round(round) => self.enter(round),
            ToPhone::Games(_, logs) => {
                self.has_sent_done = false;
                let is_illegal = self.news == Some(News::Refused(Refused::IllegalMove));
                if self.round.is_some_and(|round| round.is_closed) {
                    if self.games.close(&logs) {
                        self.news = Some(News::WasAway);
                    }
                } else if is_illegal {
                    // Sending the same moves again would only bring the same answer.
                    self.games.replace(&logs);
                } else if !self.games.merge(&logs) {
                    // The game comes from another phone, and so does the place of its dial.
                    self.level = logs.iter().flatten().last().map_or(self.level, |turn| turn.level);
                }
            }
            ToPhone::Stored(moves) => self.games.note_stored(moves),
            ToPhone::Place(place) => self.place = place,
            ToPhone::Replay(address) => self.replay = address,
            ToPhone::Refused(why) => {
                self.take_answered_request();
                // The `Games` that follows either of these puts things right. So may a newer request.
                if !matches!(why, Refused::OutOfStep | Refused::NotPlaying) && !self.is_asking() {
                    self.news = Some(News::Refused(why));
                }
            }
        }
    }

    /// Returns whether there was one. A request that is yet to be sent is not what the server answers.
    fn take_answered_request(&mut self) -> bool {
        self.request.take_if(|_| self.has_sent_request).is_some()
    }

    fn take_seat(&mut self, seat: Seat) {
        if let Some(before) = self.seat.take().filter(|before| *before != seat) {
            let was_asked_for = self.take_answered_request();
            // The claim is granted, or still stands after the host has renamed its seat.
            let still_has_the_name = seat.standing == Standing::Claiming
                || seat.standing.plays() && seat.name == before.name;
            self.news = match (before.standing, seat.standing) {
                _ if was_asked_for => None,
                (Standing::Claiming, _) if !still_has_the_name => Some(News::Declined),
                (_, Standing::Nobody) => Some(News::SeatMoved),
                _ => None,
            };
        }
        // Its moves were another seat's, and must not count for the next.
        if !seat.standing.plays() {
            self.games = Games::default();
        }
        self.seat = Some(seat);
    }

    fn enter(&mut self, round: Option<Round>) {
        self.round = round;
        let seed = round.map(|round| round.seed);
        if seed == self.games.seed() {
            return;
        }
        self.news = self.games.has_unstored_moves().then_some(News::WasAway);
        self.games = seed.map(Games::new).unwrap_or_default();
        self.warm_up = round::new_game(self.warm_up.setup().seed(), 1);
    }
}
