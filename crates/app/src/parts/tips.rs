//! A few tips about the dial. Each player gets each of them once, when it applies.
//!
//! They count empty cells and never ask the coach, so they are no help, and an attempt gets them too.

use dial2048_core::ext::BoardExt;
use dial2048_core::game::{Game, State};
use dial2048_core::rules::{Band, Level};
use dial2048_store::{GameId, Ladder, PlayerId};
use strum::{IntoStaticStr, VariantArray};

use crate::context::Context;
use crate::session::Session;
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
    /// What is known to be in storage, so that most moves need no read of it.
    told: Vec<(PlayerId, Tip)>,
    /// Who is playing, and whether they have ever taken help, and so know what it costs.
    knows_help: Option<(PlayerId, bool)>,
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

    fn applies(self, session: &Session) -> bool {
        let game = session.game();
        let is_climb = Ladder::exists_in(session.mode());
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

    /// Whether Undo and Hint should say that they end the record.
    pub fn warns_of_help(&self, session: &Session) -> bool {
        matches!(self.knows_help, Some((_, false))) && session.earns_record()
    }

    /// Runs after every message. `is_seen` says whether the player is at the board, and playing it themselves.
    pub fn follow(&mut self, session: &Session, is_seen: bool, cx: &mut Context) {
        self.follow_help(session, cx);
        if let Some(over) = self.showing.take_if(|showing| showing.is_over(session)) {
            // The first tips are spent by a move, so that a reload before it does not lose them.
            if over.game_id == session.saved().id && over.tip.way().is_none() {
                self.note(over.tip, session, cx);
                self.note(Tip::HowToMove, session, cx);
            }
        }
        let is_playing = is_seen && session.game().state() == State::Playing;
        if self.showing.is_some() || !is_playing || cx.notices.has_warning() {
            return;
        }
        let Some(&tip) = Tip::VARIANTS.iter().find(|&&tip| self.is_due(tip, session, cx)) else {
            return;
        };
        if tip.way().is_some() {
            self.note(tip, session, cx);
        }
        let (game_id, since_move) = (session.saved().id, session.game().moves());
        self.showing = Some(Showing { tip, game_id, since_move, level: session.level() });
    }

    fn follow_help(&mut self, session: &Session, cx: &mut Context) {
        const TOPIC: &str = "help";
        let player = session.player();
        self.knows_help.take_if(|(known, _)| known != player);
        let (_, knows) = self
            .knows_help
            .get_or_insert_with(|| (player.clone(), cx.store.told_in(TOPIC, player).is_some()));
        if !*knows && session.game().is_assisted() {
            cx.store.note_told(TOPIC, player, session.saved().id);
            *knows = true;
        }
    }

    fn is_due(&mut self, tip: Tip, session: &Session, cx: &mut Context) -> bool {
        let player = session.player();
        let is_early = tip == Tip::SprintHasRoomAgain && !self.is_known(Tip::SprintIsFull, player);
        if is_early || self.is_known(tip, player) || !tip.applies(session) {
            return false;
        }
        let is_told = cx.store.told_in(tip.into(), player).is_some();
        if is_told {
            self.told.push((player.clone(), tip));
        }
        !is_told
    }

    fn is_known(&self, tip: Tip, player: &PlayerId) -> bool {
        self.told.iter().any(|(who, told)| (who, *told) == (player, tip))
    }

    fn note(&mut self, tip: Tip, session: &Session, cx: &mut Context) {
        cx.store.note_told(tip.into(), session.player(), session.saved().id);
        self.told.push((session.player().clone(), tip));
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
