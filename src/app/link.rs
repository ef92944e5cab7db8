//! Reads the fragment of a link: `#rules=twin&size=5&level=70`.

use super::text::{Phrase, number};
use crate::game::{CodeError, Game, Setup};
use crate::rules::{Board, Level, RuleSet, Size};
use crate::store::Language;

/// A link whose every value has been checked.
#[derive(Default)]
pub struct Link {
    rules: Option<RuleSet>,
    size: Option<Size>,
    seed: Option<u64>,
    board: Option<Board>,
    pub level: Option<Level>,
    pub language: Option<Language>,
    pub replay: Option<Game>,
}

impl Link {
    /// The error is the notice for the first bad value.
    pub fn parse(fragment: &str) -> Result<Self, Phrase> {
        let mut link = Self::default();
        for pair in tidy(fragment).split('&') {
            let (key, value) = pair.split_once('=').unwrap_or((pair, ""));
            match key {
                "rules" => link.rules = Some(RuleSet::from_name(value).ok_or(Phrase::BadRules)?),
                "size" => {
                    link.size = Some(number(value).and_then(Size::new).ok_or(Phrase::BadSize)?)
                }
                "level" => {
                    link.level = Some(number(value).and_then(Level::new).ok_or(Phrase::BadLevel)?)
                }
                "seed" => link.seed = Some(number(value).ok_or(Phrase::BadSeed)?),
                "board" => link.board = Some(board(value).ok_or(Phrase::BadBoard)?),
                "lang" => {
                    link.language = Some(Language::from_tag(value).ok_or(Phrase::BadLanguage)?)
                }
                "replay" => link.replay = Some(Game::decode(value).map_err(replay_notice)?),
                _ => {}
            }
        }
        match (link.size, link.board) {
            (Some(size), Some(board)) if size != board.size() => Err(Phrase::BoardIsNotSize),
            _ => Ok(link),
        }
    }

    /// The game that the link starts, if it starts one, and the level to play it at. Absent keys
    /// take their defaults rather than the player's settings, so a link is the same for everyone.
    pub fn start(&self, fresh_seed: u64) -> Option<(Setup, Level)> {
        let starts = self.rules.is_some() || self.size.is_some() || self.seed.is_some();
        let (rules, level) = (self.rules.unwrap_or_default(), self.level.unwrap_or_default());
        let seed = self.seed.unwrap_or(fresh_seed);
        let setup = match self.board {
            Some(board) => Setup::practice(rules, board, seed),
            None if starts => Setup::new(rules, self.size.unwrap_or_default(), level, seed),
            None => return None,
        };
        Some((setup, level))
    }
}

fn board(text: &str) -> Option<Board> {
    let mut values = Vec::new();
    for value in text.split(',') {
        values.push(number(value)?);
    }
    Board::from_values(&values).ok()
}

fn replay_notice(error: CodeError) -> Phrase {
    match error {
        CodeError::CutShort => Phrase::ReplayCutShort,
        CodeError::Newer => Phrase::ReplayNewer,
        CodeError::TooLong => Phrase::ReplayTooLong,
        _ => Phrase::ReplayDamaged,
    }
}

/// Undoes what typing and chat apps do to a link: percent-encoding, letter case, spaces, and the
/// punctuation of the sentence that it ended. Bytes beyond ASCII become `?`, which no value has.
fn tidy(fragment: &str) -> String {
    let mut tidy = String::new();
    let mut rest = fragment.strip_prefix('#').unwrap_or(fragment).as_bytes();
    while let Some(&first) = rest.split_off_first() {
        let escaped = if first == b'%' { take_hex_byte(&mut rest) } else { None };
        match escaped.unwrap_or(first) {
            ..=b' ' | b'+' => {}
            0x80.. => tidy.push('?'),
            byte => tidy.push(byte.to_ascii_lowercase().into()),
        }
    }
    while tidy.as_bytes().last().is_some_and(|last| !last.is_ascii_alphanumeric()) {
        tidy.pop();
    }
    tidy
}

fn take_hex_byte(rest: &mut &[u8]) -> Option<u8> {
    let (&[high, low], after) = rest.split_first_chunk()?;
    let byte = char::from(high).to_digit(16)? * 16 + char::from(low).to_digit(16)?;
    *rest = after;
    Some(byte as u8)
}
