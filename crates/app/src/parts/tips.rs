//! A newcomer's first three lines, and in a Sprint the advice about the dial. Each player gets each once.

use dial2048_core::ext::BoardExt;
use dial2048_core::game::State;
use dial2048_core::rules::{Band, Board, Level};
use dial2048_kit::game::{DIAL_FROM, DIAL_UNTIL, GOAL_FROM};
use dial2048_store::GameId;

use crate::context::Context;
use crate::request::{Request, Write};
use crate::session::Session;
use crate::shown::has_ladder;
use crate::words::Phrase;

/// The milestones of a player who has had the first two lines, and the third. Their names are stored.
const KNOWS_MOVES: &str = "how-to-move";
const KNOWS_DIAL: &str = "pick-band";
/// Advice waits until the game has begun in earnest.
const ADVICE_FROM: usize = 8;
/// Advice that is not followed stays for so many moves, since a hurried player reads little.
const PATIENCE_MOVES: usize = 20;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Tip {
    HowToMove,
    Goal,
    WhatTheDialDoes,
    Turn(Way),
}

/// A way to turn the dial.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Way {
    Up,
    Down,
}

impl Way {
    /// The one advice about the dial in a Sprint, which a tip and a hint both give. It counts empty cells,
    /// as a person can. The coach survives far more, so its own choice would be bad advice.
    pub fn advised(board: &Board, level: Level) -> Option<Self> {
        Self::called_for(board).filter(|way| match way {
            Self::Up => level.band() < Band::Hell,
            Self::Down => level.band() > Band::Easy,
        })
    }

    pub const fn phrase(self) -> Phrase {
        match self {
            Self::Up => Phrase::TurnDialUp,
            Self::Down => Phrase::TurnDialDown,
        }
    }

    /// Up while half of the cells are empty, and down once only a quarter are.
    fn called_for(board: &Board) -> Option<Self> {
        let (empty, cells) = (board.empty_cells().count(), board.size().cells());
        (2 * empty >= cells).then_some(Self::Up).or((4 * empty <= cells).then_some(Self::Down))
    }

    const fn milestone(self) -> &'static str {
        match self {
            Self::Up => "sprint-has-room",
            Self::Down => "sprint-is-full",
        }
    }
}

impl Tip {
    pub const fn is_about_dial(self) -> bool {
        matches!(self, Self::WhatTheDialDoes | Self::Turn(_))
    }

    pub fn text(self, session: &Session, cx: &Context) -> String {
        let phrase = match self {
            Self::HowToMove => how_to_move(cx),
            Self::Goal => Phrase::MakeTile,
            Self::WhatTheDialDoes => Phrase::TipDial,
            Self::Turn(way) => way.phrase(),
        };
        cx.words.fill(phrase, &[("tile", &session.mode().size.goal().value().to_string())])
    }
}

pub fn how_to_move(cx: &Context) -> Phrase {
    if cx.host.is_touch_screen() { Phrase::TipSwipe } else { Phrase::TipArrows }
}

struct Advice {
    way: Way,
    game_id: GameId,
    since_move: usize,
    /// Where the dial stood.
    band: Band,
}

#[derive(Default)]
pub struct Tips {
    advice: Option<Advice>,
}

impl Tips {
    pub fn showing(&self, session: &Session) -> Option<Tip> {
        if let Some(advice) = &self.advice {
            return Some(Tip::Turn(advice.way));
        }
        let (tip, milestone) = match session.game().moves() {
            ..GOAL_FROM => (Tip::HowToMove, KNOWS_MOVES),
            _ if session.game().moves_left().is_some() => return None,
            GOAL_FROM..DIAL_FROM if session.counts() => (Tip::Goal, KNOWS_MOVES),
            DIAL_FROM..DIAL_UNTIL if has_ladder(session.mode()) => {
                (Tip::WhatTheDialDoes, KNOWS_DIAL)
            }
            _ => return None,
        };
        (!has_had(milestone, session)).then_some(tip)
    }

    /// Runs after every message. `is_seen` says whether the player is at the board, and would see a tip.
    pub fn follow(&mut self, session: &Session, is_seen: bool) -> Option<Request> {
        let (game, level) = (session.game(), session.level());
        self.advice.take_if(|advice| advice.is_over(session));
        let spend =
            |topic: &str| Request::Write(Write::Milestone(topic.into(), session.player().clone()));
        if !is_seen || game.state() != State::Playing || game.moves() < ADVICE_FROM {
            return None;
        }
        let has_seen_dial_line = game.moves() >= DIAL_UNTIL && has_ladder(session.mode());
        for (milestone, is_due) in
            [(KNOWS_MOVES, game.moves() >= DIAL_FROM), (KNOWS_DIAL, has_seen_dial_line)]
        {
            if is_due && !has_had(milestone, session) {
                return Some(spend(milestone));
            }
        }
        let way = Way::advised(game.position().board(), level)
            .filter(|_| {
                self.advice.is_none() && game.moves_left().is_some() && session.race().is_none()
            })
            .filter(|way| !has_had(way.milestone(), session))?;
        let game_id = session.saved().id;
        self.advice = Some(Advice { way, game_id, since_move: game.moves(), band: level.band() });
        Some(spend(way.milestone()))
    }
}

impl Advice {
    fn is_over(&self, session: &Session) -> bool {
        let game = session.game();
        self.game_id != session.saved().id
            || game.moves().abs_diff(self.since_move) >= PATIENCE_MOVES
            || session.level().band() != self.band
            || Way::called_for(game.position().board()).is_some_and(|way| way != self.way)
    }
}

fn has_had(topic: &str, session: &Session) -> bool {
    session.store.milestone(topic, session.player()).is_some()
}
