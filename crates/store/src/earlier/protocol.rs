//! How the page has an earlier release's codes read. Few players ever need that, so the readers are
//! in a wasm module of their own, and the page links only [`upgrade`].

use dial2048_core::code::{self, CodeError, Reader, Writer};

use super::Earlier;
use crate::batch::Batch;
use crate::players::NameKey;

/// Passes a question to [`serve_upgrade`], or gives `None` if its module has not been fetched.
pub type Upgrader = fn(&[u8]) -> Option<Vec<u8>>;

type Verdict = Result<(), CodeError>;

const VERDICTS: [Verdict; 5] = {
    use CodeError::*;
    [Ok(()), Err(Damaged), Err(CutShort), Err(Newer), Err(TooLong)]
};

/// Whether each code could be read, and today's form of those that could.
pub fn upgrade(codes: &[String], upgrader: Upgrader) -> Option<(Vec<Verdict>, Batch)> {
    let mut question = Writer::default();
    question.list(codes, |out, code| out.text(code));
    let answer = upgrader(&question.0)?;
    let mut reader = Reader(&answer);
    let verdicts = reader.list(|reader| reader.choice(&VERDICTS)).ok()?;
    let mut batch = Batch::default();
    for code in reader.list(Reader::text).ok()? {
        batch.add_unverified(&code::open(&code).ok()?).ok()?;
    }
    Some((verdicts, batch))
}

/// The module's side.
pub fn serve_upgrade(question: &[u8], name_key: NameKey) -> Vec<u8> {
    let (mut batch, mut earlier) = (Batch::default(), Earlier::default());
    let mut read = |code: &str| {
        let opened = code::open(code)?;
        if batch.add(&opened)? { Ok(()) } else { earlier.add(&opened) }
    };
    let codes = Reader(question).list(Reader::text).unwrap_or_default();
    let verdicts = Vec::from_iter(codes.iter().map(|code| read(code)));
    earlier.upgrade(&mut batch, name_key);

    let mut out = Writer::default();
    out.list(&verdicts, |out, verdict| {
        out.byte(VERDICTS.iter().position(|known| known == verdict).unwrap_or(1) as u8);
    });
    out.list(&batch.codes(), |out, code| out.text(code));
    out.0
}
