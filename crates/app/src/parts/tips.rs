//! A few tips about the dial. Each player gets each of them once, when it applies.
//!
//! They count empty cells and never ask the coach, so they are no help, and an attempt gets them too.

use dial2048_core::ext::BoardExt;
use dial2048_core::game::{Game, State};
use dial2048_core::rules::{Band, Level};
use dial2048_store::GameId;
use strum::{IntoStaticStr, VariantArray};

use crate::context::Context;
use crate::request::{Request, Write};
use crate::session::Session;
use crate::shown::has_ladder;
use crate::words::Phrase;

/// A tip that is not followed stays for so many moves, since a hurried player reads little.
const PATIENCE_MOVES: usize = 40;

/// Their names are stored. Where two apply, the first is given.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Tip {
    PickBand,
    HowToMove,
    ClimbIsFull,
    SprintIsFull,
    SprintHasRoom,
    SprintHasRoomAgain,
}

/// A way to turn the dial.
#[derive(Clone, Copy, PartialEq, Eq, IntoStaticStr)]
#[strum(serialize_all = "kebab-case")]
pub enum Way {
    Up,
    Down,
}

struct Showing {
    tip: Tip,
    game_id: GameId,
    since_move: usize,
    /// Where the dial stood.
    level: Level,
}

#[derive(Default)]
pub struct Tips {
    showing: Option<Showing>,
}

impl Tip {
    pub const fn way(self) -> Option<Way> {
        match self {
            Self::PickBand | Self::HowToMove => None,
            Self::ClimbIsFull | Self::SprintIsFull => Some(Way::Down),
            Self::SprintHasRoom | Self::SprintHasRoomAgain => Some(Way::Up),
        }
    }

    pub fn text(self, session: &Session, cx: &Context) -> String {
        let how = if cx.host.is_touch_screen() { Phrase::TipSwipe } else { Phrase::TipArrows };
        let phrase = match self {
            Self::HowToMove => how,
            Self::PickBand => Phrase::TipPickBand,
            Self::ClimbIsFull if session.lowest_band() > Some(Band::Easy) => Phrase::TipClimbIsFull,
            Self::ClimbIsFull => Phrase::TipIsFull,
            Self::SprintIsFull => Phrase::TipSprintIsFull,
            Self::SprintHasRoom => Phrase::TipSprintHasRoom,
            Self::SprintHasRoomAgain => Phrase::TipSprintHasRoomAgain,
        };
        let band = cx.words.band(session.lowest_band().unwrap_or(Band::Easy));
        cx.words.fill(phrase, &[("how", cx.words.get(how)), ("band", band)])
    }

    fn is_due(self, session: &Session) -> bool {
        let is_spent = |tip: Self| session.store.milestone(tip.into(), session.player()).is_some();
        self.applies(session)
            && !is_spent(self)
            && (self != Self::SprintHasRoomAgain || is_spent(Self::SprintIsFull))
    }

    fn applies(self, session: &Session) -> bool {
        let game = session.game();
        let is_climb = has_ladder(session.mode());
        let is_sprint = game.moves_left().is_some();
        let band = session.level().band();
        match self {
            Self::PickBand => game.turns().is_empty() && session.next_band().is_some(),
            Self::HowToMove => game.turns().is_empty(),
            _ if game.turns().is_empty() => false,
            Self::ClimbIsFull => is_climb && is_getting_full(game) && band > Band::Easy,
            Self::SprintIsFull => is_sprint && is_getting_full(game) && band > Band::Easy,
            Self::SprintHasRoom | Self::SprintHasRoomAgain => {
                is_sprint && has_room(game) && band < Band::Hell
            }
        }
    }
}

impl Tips {
    pub fn showing(&self) -> Option<Tip> {
        self.showing.as_ref().map(|showing| showing.tip)
    }

    /// Runs after every message. `is_seen` says whether the player is at the board, and playing it themselves.
    pub fn follow(&mut self, session: &Session, is_seen: bool, cx: &Context) -> Vec<Request> {
        let mut spent = Vec::new();
        // The first tips are spent by a move, so that a reload before it does not lose them.
        if let Some(over) = self.showing.take_if(|showing| showing.is_over(session))
            && over.game_id == session.saved().id
            && over.tip.way().is_none()
        {
            spent.extend([over.tip, Tip::HowToMove]);
        }
        let has_room =
            is_seen && session.game().state() == State::Playing && !cx.notices.has_warning();
        if self.showing.is_none()
            && has_room
            && let Some(&tip) = Tip::VARIANTS.iter().find(|tip| tip.is_due(session))
        {
            spent.extend(tip.way().map(|_| tip));
            let (game_id, since_move) = (session.saved().id, session.game().moves());
            self.showing = Some(Showing { tip, game_id, since_move, level: session.level() });
        }
        let note =
            |tip: Tip| Write::Milestone(<&str>::from(tip).to_owned(), session.player().clone());
        spent.into_iter().map(note).map(Request::Write).collect()
    }
}

impl Showing {
    fn is_over(&self, session: &Session) -> bool {
        let game = session.game();
        if self.game_id != session.saved().id || game.state() != State::Playing {
            return true;
        }
        let (before, now) = (self.level.band(), session.level().band());
        let is_stale = game.moves().abs_diff(self.since_move) >= PATIENCE_MOVES;
        match self.tip.way() {
            None => !game.turns().is_empty(),
            Some(Way::Up) => is_stale || now > before || is_getting_full(game),
            Some(Way::Down) => is_stale || now < before || has_room(game),
        }
    }
}

/// An eighth of the cells are empty, or fewer.
pub fn is_nearly_locked(game: &Game) -> bool {
    8 * empty_cells(game) <= game.setup().mode().size.cells()
}

/// A quarter of the cells are empty, or fewer.
fn is_getting_full(game: &Game) -> bool {
    4 * empty_cells(game) <= game.setup().mode().size.cells()
}

/// Half of the cells are empty, or more.
fn has_room(game: &Game) -> bool {
    2 * empty_cells(game) >= game.setup().mode().size.cells()
}

fn empty_cells(game: &Game) -> usize {
    game.position().board().empty_cells().count()
}
