//! Queries and answers as the bytes that are posted between the page and the worker. Each begins
//! with the query's id and a byte for its kind.

use dial2048_core::code::{CodeError, Reader, Writer};
use dial2048_core::rules::RuleSet;

use super::{Advice, Answer, DialCost, Findings, Mistake, Query, Question, Verdict};

const ADVICE: u8 = 0;
const STUDY: u8 = 1;
const REVIEW: u8 = 2;
const REVIEWING: u8 = 3;

impl Query {
    /// What [`Query::decode`] reads.
    pub fn encode(&self, id: u32) -> Vec<u8> {
        let mut out = Writer::default();
        out.number(id.into());
        match self {
            Self::Advice(question) => write_question(&mut out, ADVICE, question),
            Self::Study(question) => write_question(&mut out, STUDY, question),
            Self::Review(game) => {
                out.byte(REVIEW);
                out.bytes(game);
            }
        }
        out.0
    }

    /// The id and the query.
    pub fn decode(bytes: &[u8]) -> Result<(u32, Self), CodeError> {
        let reader = &mut Reader(bytes);
        let id = reader.number()? as u32;
        let query = match reader.byte()? {
            ADVICE => Self::Advice(read_question(reader)?),
            STUDY => Self::Study(read_question(reader)?),
            _ => return Ok((id, Self::Review(reader.0.into()))),
        };
        reader.end().map(|()| (id, query))
    }
}

impl Answer {
    /// What [`Answer::decode`] reads.
    pub fn encode(&self, id: u32) -> Vec<u8> {
        let mut out = Writer::default();
        out.number(id.into());
        match self {
            Self::Advice(advice) => write_advice(&mut out, ADVICE, advice),
            Self::Study(Verdict { advice, reasons, proof }) => {
                write_advice(&mut out, STUDY, advice);
                reasons.iter().for_each(|reason| out.option(reason.as_ref(), Writer::reason));
                out.option(*proof, |out, (puzzle, answer)| {
                    out.puzzle(&puzzle);
                    out.byte(answer as u8);
                });
            }
            Self::Review(findings) => write_findings(&mut out, findings),
            Self::Reviewing(moves) => out.numbers(&[REVIEWING.into(), *moves as u64]),
        }
        out.0
    }

    /// The id and the answer.
    pub fn decode(bytes: &[u8]) -> Result<(u32, Self), CodeError> {
        let reader = &mut Reader(bytes);
        let id = reader.number()? as u32;
        let answer = match reader.byte()? {
            ADVICE => Self::Advice(read_advice(reader)?),
            STUDY => Self::Study(read_verdict(reader)?),
            REVIEW => Self::Review(read_findings(reader)?),
            _ => Self::Reviewing(reader.count()?),
        };
        reader.end().map(|()| (id, answer))
    }
}

fn write_question(out: &mut Writer, kind: u8, question: &Question) {
    out.bytes(&[kind, question.rules as u8, question.level.get()]);
    out.board(&question.board);
    out.option(question.moves_left, |out, left| out.number(left as u64));
    out.number(question.budget.into());
}

fn read_question(reader: &mut Reader) -> Result<Question, CodeError> {
    Ok(Question {
        rules: reader.choice(RuleSet::ALL)?,
        level: reader.level()?,
        board: reader.board()?,
        moves_left: reader.option(Reader::count)?,
        budget: reader.number()? as u32,
    })
}

fn write_advice(out: &mut Writer, kind: u8, advice: &Advice) {
    out.byte(kind);
    advice.outlooks.iter().for_each(|outlook| out.option(outlook.map(u64::from), Writer::number));
    out.option(advice.dial, |out, level| out.byte(level.get()));
    out.number(advice.dial_cost.into());
}

fn read_advice(reader: &mut Reader) -> Result<Advice, CodeError> {
    let mut outlooks = [None; 4];
    for outlook in &mut outlooks {
        *outlook = reader.option(Reader::number)?.map(|it| it as u32);
    }
    Ok(Advice { outlooks, dial: reader.option(Reader::level)?, dial_cost: reader.number()? as u32 })
}

fn read_verdict(reader: &mut Reader) -> Result<Verdict, CodeError> {
    let advice = read_advice(reader)?;
    let mut reasons = [None; 4];
    for reason in &mut reasons {
        *reason = reader.option(Reader::reason)?;
    }
    let proof = reader.option(|reader| Ok((reader.puzzle()?, reader.direction()?)))?;
    Ok(Verdict { advice, reasons, proof })
}

fn write_findings(out: &mut Writer, findings: &Findings) {
    out.byte(REVIEW);
    out.option(findings.accuracy, Writer::byte);
    out.number(findings.choices);
    out.option(findings.dial, |out, dial| out.numbers(&[dial.points, dial.was_low.into()]));
    out.list(&findings.chart, |out, &percent| out.byte(percent));
    out.list(&findings.mistakes, |out, mistake| {
        out.numbers(&[mistake.index as u64, mistake.cost.into()]);
        out.option(mistake.exercise.as_ref(), Writer::exercise);
    });
    out.numbers(&findings.topics);
}

fn read_findings(reader: &mut Reader) -> Result<Findings, CodeError> {
    Ok(Findings {
        accuracy: reader.option(Reader::byte)?,
        choices: reader.number()?,
        dial: reader
            .option(|it| Ok(DialCost { points: it.number()?, was_low: it.byte()? == 1 }))?,
        chart: reader.list(Reader::byte)?,
        mistakes: reader.list(|it| {
            let (index, cost) = (it.count()?, it.number()? as u16);
            Ok(Mistake { index, cost, exercise: it.option(Reader::exercise)? })
        })?,
        topics: reader.numbers()?,
    })
}
