//! A game as bytes: two bits a move, plus runs of levels. docs/format.md has the layout.

use std::{error::Error, fmt};

use super::{Game, Setup, setup::Start};
use crate::code::{self, CodeError, Kind, Reader, Writer};
use crate::ext::BoardExt;
use crate::rules::{Board, Direction, Level, RuleSet, Turn};

/// The layout has never changed, so a code's version is simply that of its rule set.
const GAME: Kind = Kind { id: code::GAME_KIND, version: u8::MAX };

/// Stands where the opening level would, in a game that starts from a board.
const PRACTICE: u8 = 255;

/// Why a code holds no game, in more detail than [`CodeError`].
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Fault {
    /// The code itself is not sound.
    Code(CodeError),
    /// The rules do not allow this move, counted from 1.
    IllegalMove(usize),
}

impl From<CodeError> for Fault {
    fn from(error: CodeError) -> Self {
        Self::Code(error)
    }
}

impl From<Fault> for CodeError {
    fn from(fault: Fault) -> Self {
        match fault {
            Fault::Code(error) => error,
            Fault::IllegalMove(_) => Self::Damaged,
        }
    }
}

impl fmt::Display for Fault {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Code(error) => error.fmt(f),
            Self::IllegalMove(number) => write!(f, "the rules do not allow move {number}"),
        }
    }
}

impl Error for Fault {}

impl Game {
    /// The most moves that a code holds. A longer game stays playable, but
    /// [`encode`](Game::encode) writes only this many.
    pub const MAX_MOVES: usize = 1_000_000;

    /// The whole game as letters and digits: the value of `replay` in a link.
    pub fn encode(&self) -> String {
        let mut payload = Writer::default();
        payload.game(self);
        code::seal(Kind { version: self.setup().rules.since(), ..GAME }, &payload)
    }

    /// Checks a code and replays it. Letter case, line breaks and punctuation make no difference.
    pub fn decode(code: &str) -> Result<Self, CodeError> {
        Ok(Self::verify(code)?)
    }

    /// As [`Game::decode`], but names the move at fault.
    pub fn verify(code: &str) -> Result<Self, Fault> {
        let opened = code::open(code)?;
        // Nothing can be said of a later version's payload, so the version is judged first.
        let rules = RuleSet::ALL.get(usize::from(opened.reader(GAME)?.byte()?));
        if rules.is_none_or(|rules| rules.since() != opened.kind.version) {
            return Err(CodeError::Newer.into());
        }
        opened.reader(GAME)?.game()
    }
}

impl Writer {
    /// A whole game, up to [`Game::MAX_MOVES`].
    pub fn game(&mut self, game: &Game) {
        let turns = game.turns().get(..Game::MAX_MOVES).unwrap_or(game.turns());
        let is_whole = turns.len() == game.turns().len();
        write_setup(self, game.setup());
        self.flags(&[game.assisted, game.win_seen, game.ended && is_whole]);
        self.number(turns.len() as u64);
        self.number(turns.len().saturating_sub(game.moves()) as u64);
        for four in turns.chunks(4) {
            self.byte(four.iter().rev().fold(0, |bits, turn| bits << 2 | turn.direction as u8));
        }
        for run in turns.chunk_by(|a, b| a.level == b.level) {
            self.byte(run[0].level.get());
            self.number(run.len() as u64);
        }
    }
}

impl Reader<'_> {
    /// Replays a game, which must be all that is left to read.
    pub fn game(mut self) -> Result<Game, Fault> {
        let header = read_header(&mut self)?;
        if header.turns > Game::MAX_MOVES {
            return Err(CodeError::TooLong.into());
        }
        replay(&header, self)
    }
}

struct Header {
    setup: Setup,
    flags: [bool; 3],
    turns: usize,
    undone: usize,
}

fn write_setup(out: &mut Writer, setup: &Setup) {
    out.mode(setup.mode());
    out.number(setup.seed);
    match setup.start {
        Start::Opening(_, level) => out.byte(level.get()),
        Start::Practice(board) => {
            out.byte(PRACTICE);
            board.ranks().for_each(|rank| out.byte(rank));
        }
    }
}

fn read_header(reader: &mut Reader) -> Result<Header, CodeError> {
    let mode = reader.mode()?;
    let seed = reader.number()?;
    let setup = match reader.byte()? {
        PRACTICE => {
            let board = read_board(reader.bytes(mode.size.cells())?).ok_or(CodeError::Damaged)?;
            Setup::practice(mode.rules, board, seed)
        }
        level => {
            Setup::new(mode.rules, mode.size, Level::new(level).ok_or(CodeError::Damaged)?, seed)
        }
    };
    Ok(Header { setup, flags: reader.flags()?, turns: reader.count()?, undone: reader.count()? })
}

fn read_board(ranks: &[u8]) -> Option<Board> {
    let mut values = Vec::new();
    for &rank in ranks {
        values.push(if rank == 0 { 0 } else { 1_u64.checked_shl(rank.into())? });
    }
    Board::from_values(&values).ok()
}

/// Plays every turn, so a code can hold no board or score that the rules would not give.
fn replay(header: &Header, mut reader: Reader) -> Result<Game, Fault> {
    let directions = reader.bytes(header.turns.div_ceil(4))?;
    let mut game = Game::new(header.setup);
    while game.moves() < header.turns {
        let level = reader.level()?;
        let run = reader.count()?;
        if run > header.turns - game.moves() {
            return Err(CodeError::Damaged.into());
        }
        for index in game.moves()..game.moves() + run {
            let bits = directions[index / 4] >> (index % 4 * 2) & 3;
            let turn = Turn::new(Direction::ALL[usize::from(bits)], level);
            game.append(turn).ok_or(Fault::IllegalMove(index + 1))?;
        }
    }
    reader.end()?;
    game.seek(header.turns.checked_sub(header.undone).ok_or(CodeError::Damaged)?);
    let [assisted, win_seen, ended] = header.flags;
    game.assisted = assisted || header.undone > 0;
    game.win_seen |= win_seen;
    if ended {
        game.end();
    }
    Ok(game)
}
