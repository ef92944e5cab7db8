//! Reads and writes the fragment of a link: `#rules=twin&size=5&level=70`.

use std::str::FromStr;

use dial2048_core::{contest, contest::Contest, name};
use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::app::words::{Phrase, grouped};
use crate::game::{CodeError, Game, Setup};
use crate::rules::{Board, Level, RuleSet, Size};

/// A query that has one of these keys is a link whose `#` went astray.
const GAME_KEYS: [&str; 5] = ["replay", "contest", "rules", "seed", "board"];
/// The values of these are names, and are not tidied.
const NAME_KEYS: [&str; 2] = ["contest", "by"];

/// The notice for a bad value, and what fills its blank.
pub type BadLink = (Phrase, String);

/// A link whose every value has been checked.
#[derive(Default)]
pub struct Link {
    rules: Option<RuleSet>,
    size: Option<Size>,
    pub seed: Option<u64>,
    board: Option<Board>,
    pub level: Option<Level>,
    pub language: Option<String>,
    pub replay: Option<Game>,
    pub contest: Option<Contest>,
    pub by: String,
}

impl Link {
    pub fn parse(fragment: &str, languages: &[String]) -> Result<Self, BadLink> {
        let mut link = Self::default();
        let bad = |phrase| (phrase, String::new());
        for (key, value) in pairs(fragment) {
            match key.as_str() {
                "rules" => link.rules = Some(RuleSet::from_name(&value).ok_or_else(bad_rules)?),
                "size" => {
                    link.size =
                        Some(number(&value).and_then(Size::new).ok_or(bad(Phrase::BadSize))?)
                }
                "level" => {
                    link.level =
                        Some(number(&value).and_then(Level::new).ok_or(bad(Phrase::BadLevel))?)
                }
                "seed" => link.seed = Some(number(&value).ok_or(bad(Phrase::BadSeed))?),
                "board" => link.board = Some(board(&value).ok_or(bad(Phrase::BadBoard))?),
                "lang" => {
                    let language =
                        languages.iter().find(|name| value.split('-').next() == Some(name));
                    link.language = Some(
                        language
                            .ok_or_else(|| (Phrase::BadLanguage, languages.join(", ")))?
                            .clone(),
                    );
                }
                "replay" => link.replay = Some(Game::decode(&value).map_err(bad_replay)?),
                "contest" => {
                    let bad = |_| (Phrase::BadContest, contest::MAX_LENGTH.to_string());
                    link.contest = Some(Contest::new(&value).map_err(bad)?);
                }
                "by" => link.by = name::tidy(&value),
                _ => {}
            }
        }
        match (link.size, link.board) {
            (Some(size), Some(board)) if size != board.size() => Err(bad(Phrase::BoardIsNotSize)),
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

/// A name is never last, where the punctuation of a sentence would become part of it.
pub fn to_replay(game: &Game, player: &str, contest: Option<&Contest>) -> String {
    let mut link = format!("replay={}", game.encode());
    if !player.is_empty() {
        link += &format!("&by={}", encoded(player));
    }
    match contest {
        Some(contest) => link += &format!("&{}", to_contest(contest)),
        None if !player.is_empty() => link += &format!("&rules={}", game.position().rules().name()),
        None => {}
    }
    link
}

/// `rules` makes release 1, which knows no contests, refuse the link rather than ignore it.
pub fn to_contest(contest: &Contest) -> String {
    format!("contest={}&rules={}", encoded(contest.name()), RuleSet::Sprint.name())
}

/// The link in an address's query, where some apps put it, if there is one.
pub fn in_query(query: &str) -> Option<&str> {
    let link = query.split_once("%23").map_or(query, |(_, fragment)| fragment);
    pairs(link).iter().any(|(key, _)| GAME_KEYS.contains(&key.as_str())).then_some(link)
}

fn encoded(name: &str) -> String {
    const UNSAFE: &percent_encoding::AsciiSet = &NON_ALPHANUMERIC.remove(b'-');
    utf8_percent_encode(name, UNSAFE).collect()
}

fn decoded(text: &str) -> String {
    percent_decode_str(text).decode_utf8_lossy().into_owned()
}

/// The keys and values, however typing, mail and chat apps have treated them.
fn pairs(fragment: &str) -> Vec<(String, String)> {
    let fragment = fragment.trim_start_matches(['#', '?']);
    let fragment = if fragment.contains('=') { fragment.to_owned() } else { decoded(fragment) };
    let mut pairs: Vec<(String, String)> = Vec::new();
    // A tracker may have been added with a `?`.
    let mut separator = "";
    for piece in fragment.split_inclusive(['&', '?']) {
        let text = piece.trim_end_matches(['&', '?']);
        match (text.split_once('='), pairs.last_mut()) {
            // A name that was typed by hand may hold either sign.
            (None, Some((key, name))) if NAME_KEYS.contains(&key.as_str()) => {
                *name += &format!("{separator}{text}")
            }
            (pair, _) => {
                let (key, value) = pair.unwrap_or((text, ""));
                // `&amp;` leaves its tail on the next key.
                let key = tidy(key);
                pairs.push((
                    key.rsplit(';').next().unwrap_or_default().to_owned(),
                    value.to_owned(),
                ));
            }
        }
        separator = &piece[text.len()..];
    }
    if let Some((key, name)) = pairs.last_mut()
        && NAME_KEYS.contains(&key.as_str())
        && separator == "?"
    {
        name.push('?');
    }
    for (key, value) in &mut pairs {
        *value = if NAME_KEYS.contains(&key.as_str()) {
            decoded(&value.replace('+', " "))
        } else {
            tidy(value)
        };
    }
    pairs
}

/// Undoes percent-encoding, letter case, spaces, and the punctuation of the sentence that it ended.
fn tidy(text: &str) -> String {
    let mut tidy = decoded(text).to_ascii_lowercase();
    tidy.retain(|character| character > ' ' && character != '+');
    tidy.trim_end_matches(|last: char| !last.is_ascii_alphanumeric()).to_owned()
}

fn number<T: FromStr>(digits: &str) -> Option<T> {
    digits.parse().ok()
}

fn board(text: &str) -> Option<Board> {
    let values: Option<Vec<u64>> = text.split(',').map(number).collect();
    Board::from_values(&values?).ok()
}

fn bad_rules() -> BadLink {
    let names: Vec<String> = RuleSet::ALL.iter().map(|rules| rules.name().to_owned()).collect();
    (Phrase::BadRules, names.join(", "))
}

fn bad_replay(error: CodeError) -> BadLink {
    let phrase = match error {
        CodeError::CutShort => Phrase::ReplayCutShort,
        CodeError::Newer => Phrase::ReplayNewer,
        CodeError::TooLong => Phrase::ReplayTooLong,
        _ => Phrase::ReplayDamaged,
    };
    (phrase, grouped(Game::MAX_MOVES as u64))
}
