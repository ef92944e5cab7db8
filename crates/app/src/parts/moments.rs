//! What a move is celebrated for. The styles play each moment once, and its words stay for a few moves.

use dial2048_core::game::State;
use dial2048_core::medal::Medal;
use dial2048_core::rules::{Band, Step, Tile};

use crate::context::Context;
use crate::effect::Effect;
use crate::session::Session;
use crate::shown::LAST_MOVES;
use crate::words::{Phrase, Words};

/// Smaller tiles come too quickly to be events.
pub const FIRST_NOTABLE_TILE: u64 = 64;
/// A moment's words stay for so many moves.
const LINGER_MOVES: usize = 8;

/// All that one move has brought.
#[derive(Clone, Copy)]
pub struct Moment {
    pub tile: Option<NewHighest>,
    /// The score has just become enough for it.
    pub medal: Option<Medal>,
    pub begins_last_moves: bool,
    at_move: usize,
}

/// A tile that is higher than any before it in its game.
#[derive(Clone, Copy)]
pub struct NewHighest {
    pub tile: Tile,
    pub cell: usize,
    /// The band on which no game had made it before.
    pub record_on: Option<Band>,
    /// Whether it is the tile that wins.
    pub is_goal: bool,
}

#[derive(Default)]
pub struct Moments {
    current: Option<Moment>,
    /// How many there have been.
    count: usize,
}

impl Moments {
    pub const fn current(&self) -> Option<&Moment> {
        self.current.as_ref()
    }

    pub const fn count(&self) -> usize {
        self.count
    }

    pub const fn end(&mut self) {
        self.current = None;
    }

    /// Takes in the move that the player's game has just made.
    pub fn follow(&mut self, step: &Step, session: &Session, cx: &mut Context) {
        let moment = Moment::of(step, session);
        if moment.tile.is_none() && moment.medal.is_none() && !moment.begins_last_moves {
            self.current.take_if(|last| last.at_move.abs_diff(moment.at_move) >= LINGER_MOVES);
            return;
        }
        if session.settings().sound {
            cx.effect(Effect::Fanfare(moment.notes()));
        }
        self.current = Some(moment);
        self.count += 1;
    }
}

impl Moment {
    fn of(step: &Step, session: &Session) -> Self {
        let game = session.game();
        let passed = Medal::for_score(session.total())
            .filter(|medal| medal.score() > session.total() - step.gain());
        Self {
            tile: NewHighest::of(step, session),
            medal: passed.filter(|_| session.can_earn_medal()),
            begins_last_moves: game.moves_left() == Some(LAST_MOVES) && game.state() != State::Over,
            at_move: game.moves(),
        }
    }

    /// Its name in the styles. Of several things at once, the largest is played.
    pub const fn kind(&self) -> &'static str {
        match (self.tile, self.medal) {
            (Some(NewHighest { is_goal: true, .. }), _) => "goal",
            (_, Some(_)) => "medal",
            (Some(NewHighest { record_on: Some(_), .. }), _) => "record",
            (Some(_), _) => "tile",
            (None, None) => "last-moves",
        }
    }

    const fn notes(&self) -> u8 {
        match (self.tile, self.medal) {
            (Some(NewHighest { is_goal: true, .. }), _) => 8,
            (Some(NewHighest { record_on: Some(_), .. }), _) | (_, Some(_)) => 4,
            _ => 2,
        }
    }

    pub fn text(&self, words: &Words) -> String {
        let mut parts = Vec::new();
        if let Some(NewHighest { tile, record_on, .. }) = self.tile {
            parts.push(match record_on {
                Some(band) => {
                    words.fill(Phrase::NewRung, &[("rung", &words.rung(tile.value(), band))])
                }
                None => words.fill(Phrase::NewHighest, &[("tile", &tile.value().to_string())]),
            });
        }
        if let Some(medal) = self.medal {
            parts.push(words.fill(Phrase::MedalPassed, &[("medal", words.medal(medal))]));
        }
        if self.begins_last_moves {
            parts.push(words.count(Phrase::LastMoves, LAST_MOVES as u64));
        }
        parts.join(" ")
    }
}

impl NewHighest {
    fn of(step: &Step, session: &Session) -> Option<Self> {
        let movements = step.slide().movements();
        let highest_before = movements.iter().map(|movement| movement.tile).max()?;
        let merge = movements.iter().find(|it| it.merged && it.tile == highest_before)?;
        let tile = highest_before.doubled();
        (tile.value() >= FIRST_NOTABLE_TILE).then(|| Self {
            tile,
            cell: merge.to,
            record_on: session.lowest_band().filter(|_| session.has_just_climbed()),
            is_goal: tile == session.mode().size.goal(),
        })
    }
}
