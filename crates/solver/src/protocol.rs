//! How the page asks the solver, which is a wasm module of its own. Only bytes pass between the two.

use dial2048_core::code::{CodeError, Reader, Writer};
use dial2048_core::date::Date;
use dial2048_core::puzzle::Puzzle;
use dial2048_core::rules::{Band, Direction};

use crate::daily;
use crate::opponent::{Outcome, Reply};
use crate::search::{Solver, TooDeep};

/// The most boards for checking a claim.
pub const CHECK_BOARDS: u32 = 200_000;
/// The most for a reply, which weighs tiles and moves that the check could pass over.
pub const REPLY_BOARDS: u32 = 400_000;

const DAILY: u8 = 0;
const ANSWER: u8 = 1;
const REPLY: u8 = 2;

/// The page's end.
pub trait AskSolver {
    /// Takes the bytes to [`serve`], and returns its answer.
    fn ask_solver(&self, question: &[u8]) -> Vec<u8>;

    /// As [`daily::puzzle`].
    fn daily(&self, date: Date, band: Band) -> Option<Puzzle> {
        let mut question = Writer(vec![DAILY, band as u8]);
        question.number(date.days() as u64);
        Reader(&self.ask_solver(&question.0)).puzzle().ok()
    }

    /// As [`Solver::answer`].
    fn answer(&self, puzzle: &Puzzle) -> Result<Option<Direction>, TooDeep> {
        let mut question = Writer(vec![ANSWER]);
        question.puzzle(puzzle);
        Reader(&self.ask_solver(&question.0)).option(Reader::direction).or(Err(TooDeep))
    }

    /// As [`Solver::reply`].
    fn reply(&self, puzzle: &Puzzle, direction: Direction) -> Option<Reply> {
        let mut question = Writer(vec![REPLY, direction as u8]);
        question.puzzle(puzzle);
        read_reply(&mut Reader(&self.ask_solver(&question.0))).ok()
    }
}

/// The solver's end. The answer is empty if a claim is too deep.
pub fn serve(question: &[u8]) -> Vec<u8> {
    let mut out = Writer::default();
    _ = answer(&mut Reader(question), &mut out);
    out.0
}

fn answer(question: &mut Reader, out: &mut Writer) -> Option<()> {
    match question.byte().ok()? {
        DAILY => {
            let band = question.choice(&Band::ALL).ok()?;
            out.puzzle(&daily::puzzle(Date::from_days(question.number().ok()? as i64), band)?);
        }
        ANSWER => {
            let answer = Solver::new(CHECK_BOARDS).answer(&question.puzzle().ok()?).ok()?;
            out.option(answer, |out, direction| out.byte(direction as u8));
        }
        _ => {
            let direction = question.direction().ok()?;
            let reply = Solver::new(REPLY_BOARDS).reply(&question.puzzle().ok()?, direction);
            let (cell, rank) = reply.drop.map_or((0, 0), |(cell, tile)| (cell, tile.rank()));
            out.bytes(&[reply.outcome as u8, reply.is_too_deep.into(), cell as u8, rank]);
        }
    }
    Some(())
}

fn read_reply(reader: &mut Reader) -> Result<Reply, CodeError> {
    let outcome = reader.choice(&[Outcome::Playing, Outcome::Wrong, Outcome::Solved])?;
    let ([is_too_deep], cell) = (reader.flags()?, reader.byte()?.into());
    Ok(Reply { outcome, is_too_deep, drop: reader.cell()?.map(|tile| (cell, tile)) })
}
