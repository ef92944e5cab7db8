//! A game as bytes: two bits a move, plus runs of levels. docs/format.md has the layout.

use super::{
    CodeError, Game, Setup,
    bytes::{Reader, Writer},
    envelope::{self, Kind},
    setup::Start,
};
use crate::rules::{Board, Direction, Level, Turn};

/// Stands where the opening level would, in a game that starts from a board.
const PRACTICE: u8 = 255;

impl Game {
    /// The most moves that a code holds. A longer game stays playable, but
    /// [`encode`](Game::encode) writes only this many.
    pub const MAX_MOVES: usize = 1_000_000;

    /// The whole game as letters and digits: the value of `replay` in a link.
    pub fn encode(&self) -> String {
        let mut payload = Writer::default();
        self.write(&mut payload);
        envelope::seal(Kind::Game, &payload)
    }

    /// Checks a code and replays it. Letter case, line breaks and punctuation make no difference.
    pub fn decode(code: &str) -> Result<Self, CodeError> {
        Self::read(envelope::open(code)?.reader(Kind::Game)?)
    }

    pub(crate) fn write(&self, out: &mut Writer) {
        let turns = self.turns().get(..Self::MAX_MOVES).unwrap_or(self.turns());
        let is_whole = turns.len() == self.turns().len();
        write_setup(out, self.setup());
        out.flags(&[self.assisted, self.win_seen, self.ended && is_whole]);
        out.number(turns.len() as u64);
        out.number(turns.len().saturating_sub(self.moves()) as u64);
        for four in turns.chunks(4) {
            out.byte(four.iter().rev().fold(0, |bits, turn| bits << 2 | turn.direction as u8));
        }
        for run in turns.chunk_by(|a, b| a.level == b.level) {
            out.byte(run[0].level.get());
            out.number(run.len() as u64);
        }
    }

    pub(crate) fn read(mut reader: Reader) -> Result<Self, CodeError> {
        let header = read_header(&mut reader).ok_or(CodeError::Damaged)?;
        if header.turns > Self::MAX_MOVES {
            return Err(CodeError::TooLong);
        }
        replay(&header, reader).ok_or(CodeError::Damaged)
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

fn read_header(reader: &mut Reader) -> Option<Header> {
    let (mode, seed) = (reader.mode()?, reader.number()?);
    let setup = match reader.byte()? {
        PRACTICE => {
            Setup::practice(mode.rules, read_board(reader.bytes(mode.size.cells())?)?, seed)
        }
        level => Setup::new(mode.rules, mode.size, Level::new(level)?, seed),
    };
    Some(Header { setup, flags: reader.flags()?, turns: reader.count()?, undone: reader.count()? })
}

fn read_board(ranks: &[u8]) -> Option<Board> {
    let mut values = Vec::new();
    for &rank in ranks {
        values.push(if rank == 0 { 0 } else { 1_u64.checked_shl(rank.into())? });
    }
    Board::from_values(&values).ok()
}

/// Plays every turn, so a code can hold no board or score that the rules would not give.
fn replay(header: &Header, mut reader: Reader) -> Option<Game> {
    let directions = reader.bytes(header.turns.div_ceil(4))?;
    let mut game = Game::new(header.setup);
    while game.moves() < header.turns {
        let level = reader.level()?;
        let run = reader.count().filter(|&run| run <= header.turns - game.moves())?;
        for index in game.moves()..game.moves() + run {
            let bits = directions[index / 4] >> (index % 4 * 2) & 3;
            game.append(Turn::new(Direction::ALL[usize::from(bits)], level))?;
        }
    }
    reader.end()?;
    game.seek(header.turns.checked_sub(header.undone)?);
    let [assisted, win_seen, ended] = header.flags;
    game.assisted = assisted || header.undone > 0;
    game.win_seen |= win_seen;
    if ended {
        game.end();
    }
    Some(game)
}
