//! Reads and writes the fragment of a link: `#rules=twin&size=5&level=70`. docs/links.md lists the keys.

use std::str::FromStr;

use percent_encoding::{NON_ALPHANUMERIC, percent_decode_str, utf8_percent_encode};

use crate::contest::Contest;
use crate::game::{CodeError, Game, Mode, Setup};
use crate::name;
use crate::puzzle::{Goal, Puzzle};
use crate::rules::{Board, Level, RuleSet, Size, Tile};
use crate::status::{Origin, Status, status};

/// A query that has one of these keys is a link whose `#` went astray.
const GAME_KEYS: [&str; 7] = ["replay", "contest", "rules", "seed", "board", "puzzle", "device"];
/// The values of these are names, and are not tidied.
const NAME_KEYS: [&str; 2] = ["contest", "by"];

/// Which value of a link is bad.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum LinkError {
    /// `rules` names no rule set.
    Rules,
    /// `size` is no side of a board.
    Size,
    /// `level` is not on the dial.
    Level,
    /// `seed` is no number of 64 bits.
    Seed,
    /// `board` is no board.
    Board,
    /// `board` and `size` disagree.
    BoardIsNotSize,
    /// `lang` is none of the page's languages.
    Language,
    /// `contest` is no contest's name.
    Contest,
    /// `puzzle` is not `today`.
    Puzzle,
    /// `make` is no tile that a merge can make.
    Make,
    /// `in` or `survive` is no number of moves.
    Moves,
    /// The keys of a puzzle do not make one claim about a board.
    Claim,
    /// A puzzle is under rules that have no proofs.
    NoProofs,
    /// `replay` holds no game.
    Replay(CodeError),
}

/// A link whose every value has been checked.
#[derive(Default)]
pub struct Link {
    rules: Option<RuleSet>,
    size: Option<Size>,
    board: Option<Board>,
    /// The seed of the game to start.
    pub seed: Option<u64>,
    /// Where to set the dial.
    pub level: Option<Level>,
    /// The name of a file in `words/`.
    pub language: Option<String>,
    /// Whether it opens today's five puzzles.
    pub opens_puzzles: bool,
    /// A claim, which may be false.
    pub puzzle: Option<Puzzle>,
    /// The code of a history to join, as it stands in the link.
    pub device: Option<String>,
    /// A game to watch.
    pub replay: Option<Game>,
    /// Whether that opens in its review.
    pub opens_review: bool,
    /// The contest to play, or the one in which the replay was played.
    pub contest: Option<Contest>,
    /// Who played the replay.
    pub by: Option<String>,
    /// What else it says about the replay.
    pub notes: Notes,
}

/// What a link says about its replay, beyond the moves and the names.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Notes {
    /// Whether the game is practice, which its moves cannot tell.
    pub is_practice: bool,
    /// Whether its contest takes no more attempts.
    pub is_closed: bool,
    /// Tells the game from another with the same moves, so that its player knows their own link.
    pub id: Option<u32>,
    /// The game that it was played against.
    pub answers: Option<Challenge>,
}

/// A game as a link held it: all that a verdict needs. Its player may have played on since.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Challenge {
    /// How many moves it had.
    pub moves: usize,
    /// Its score.
    pub total: u64,
    /// Whether it was over.
    pub is_finished: bool,
    /// What it counted for.
    pub status: Status,
    /// As [`Notes::id`].
    pub id: Option<u32>,
}

impl Notes {
    /// The status of the `game` that these notes came with.
    pub fn status(&self, game: &Game) -> Status {
        let origin = Origin {
            is_midway: game.setup().is_practice(),
            is_repeat: self.is_practice,
            is_in_open_contest: false,
        };
        status(origin, game.is_assisted())
    }
}

impl Challenge {
    /// What a link holds.
    pub fn of(game: &Game, notes: &Notes) -> Self {
        Self {
            moves: game.moves(),
            total: game.position().score().total(),
            is_finished: game.state().is_finished(),
            status: notes.status(game),
            id: notes.id,
        }
    }

    /// Reads `100-1234`, which may go on with `-ended`, a mark and an id.
    fn parse(text: &str) -> Option<Self> {
        let mut words = text.split('-');
        let (moves, total) = (number(words.next()?)?, number(words.next()?)?);
        let mut challenge = Self { moves, total, ..Self::default() };
        for word in words {
            match word {
                "ended" => challenge.is_finished = true,
                "practice" => challenge.status = Status::Practice,
                "assisted" => challenge.status = Status::Assisted,
                _ => challenge.id = number(word),
            }
        }
        Some(challenge)
    }

    fn text(&self) -> String {
        let mut words = vec![self.moves.to_string(), self.total.to_string()];
        words.extend(self.is_finished.then(|| "ended".to_owned()));
        words.extend(self.status.mark().map(str::to_owned));
        words.extend(self.id.map(|id| id.to_string()));
        words.join("-")
    }
}

impl Link {
    /// Reads a fragment, with or without its `#`. Unknown keys are ignored.
    pub fn parse(fragment: &str, languages: &[String]) -> Result<Self, LinkError> {
        let mut link = Self::default();
        let (mut make, mut within, mut survive) = (None, None, None);
        for (key, value) in pairs(fragment) {
            let moves = || {
                number(&value)
                    .filter(|it| (1..=Puzzle::MAX_MOVES).contains(it))
                    .ok_or(LinkError::Moves)
            };
            match key.as_str() {
                "rules" => link.rules = Some(RuleSet::from_name(&value).ok_or(LinkError::Rules)?),
                "size" => {
                    link.size = Some(number(&value).and_then(Size::new).ok_or(LinkError::Size)?)
                }
                "level" => {
                    link.level = Some(number(&value).and_then(Level::new).ok_or(LinkError::Level)?)
                }
                "seed" => link.seed = Some(number(&value).ok_or(LinkError::Seed)?),
                "board" => link.board = Some(board(&value).ok_or(LinkError::Board)?),
                "lang" => {
                    let known = languages.iter().find(|name| value.split('-').next() == Some(name));
                    link.language = Some(known.ok_or(LinkError::Language)?.clone());
                }
                "puzzle" if value == "today" => link.opens_puzzles = true,
                "puzzle" => return Err(LinkError::Puzzle),
                "make" => {
                    let tile = number(&value).and_then(Tile::new).filter(|it| it.rank() > 1);
                    make = Some(tile.ok_or(LinkError::Make)?);
                }
                "in" => within = Some(moves()?),
                "survive" => survive = Some(moves()?),
                "replay" => link.replay = Some(Game::decode(&value).map_err(LinkError::Replay)?),
                "review" => link.opens_review = value == "1",
                "contest" => link.contest = Some(Contest::new(&value).or(Err(LinkError::Contest))?),
                "device" => link.device = Some(value.clone()),
                "by" => link.by = name::tidy(&value),
                // Any word, so that one from another release cannot pass for a game that counts.
                "as" => link.notes.is_practice = true,
                "closed" => link.notes.is_closed = value == "1",
                "id" => link.notes.id = number(&value),
                "answers" => link.notes.answers = Challenge::parse(&value),
                _ => {}
            }
        }
        link.puzzle = match (make, within, survive) {
            (None, None, None) => None,
            (Some(tile), Some(moves), None) => Some(link.claim(Goal::Make(tile), moves)?),
            (None, None, Some(moves)) => Some(link.claim(Goal::Survive, moves)?),
            _ => return Err(LinkError::Claim),
        };
        match (link.size, link.board) {
            (Some(size), Some(board)) if size != board.size() => Err(LinkError::BoardIsNotSize),
            _ => Ok(link),
        }
    }

    fn claim(&self, goal: Goal, moves: u8) -> Result<Puzzle, LinkError> {
        let rules = self.rules.unwrap_or_default();
        if rules.spawns() > 1 {
            return Err(LinkError::NoProofs);
        }
        let level = rules.effective(self.level.unwrap_or(Level::MIN));
        Ok(Puzzle { board: self.board.ok_or(LinkError::Claim)?, goal, moves, level })
    }

    /// The game that the link starts, if it starts one, and the level to play it at. Absent keys
    /// take their defaults rather than the player's settings, so a link is the same for everyone.
    pub fn start(&self, fresh_seed: u64) -> Option<(Setup, Level)> {
        let starts = self.rules.is_some() || self.size.is_some() || self.seed.is_some();
        let rules = self.rules.unwrap_or_default();
        let level = self.level.unwrap_or_default();
        let seed = self.seed.unwrap_or(fresh_seed);
        let setup = match self.board {
            Some(board) => Setup::practice(rules, board, seed),
            None if starts => Setup::new(rules, self.size.unwrap_or_default(), level, seed),
            None => return None,
        };
        Some((setup, level))
    }
}

/// The fragment that shows the game with this `code`, which was played under `rules`.
pub fn to_replay(
    code: &str,
    rules: RuleSet,
    player: Option<&str>,
    contest: Option<&Contest>,
) -> String {
    to_replay_with(code, rules, player, contest, Notes::default())
}

/// As [`to_replay`]. A name is never last, where the punctuation of a sentence would become part of it.
pub fn to_replay_with(
    code: &str,
    rules: RuleSet,
    player: Option<&str>,
    contest: Option<&Contest>,
    notes: Notes,
) -> String {
    let mut link = format!("replay={code}");
    if notes.is_practice {
        link += "&as=practice";
    }
    if notes.is_closed {
        link += "&closed=1";
    }
    if let Some(challenge) = notes.answers {
        link += &format!("&answers={}", challenge.text());
    }
    if let Some(id) = notes.id {
        link += &format!("&id={id}");
    }
    if let Some(player) = player {
        link += &format!("&by={}", encoded(player));
    }
    if let Some(contest) = contest {
        link += &format!("&{}", to_contest(contest));
    } else if player.is_some() {
        link += &format!("&rules={}", rules.name());
    }
    link
}

/// The fragment that opens a contest. It ends with `rules`, so that the name is not last.
pub fn to_contest(contest: &Contest) -> String {
    format!("contest={}&rules={}", encoded(contest.title()), RuleSet::Sprint.name())
}

/// The fragment that starts a new game.
pub fn to_mode(mode: Mode) -> String {
    format!("rules={}&size={}", mode.rules.name(), mode.size.side())
}

/// The fragment that starts a practice game from `board`.
pub fn to_position(rules: RuleSet, level: Level, board: &Board) -> String {
    let level = if rules.has_dial() { format!("&level={}", level.get()) } else { String::new() };
    format!("{}{level}&rules={}", to_board(board), rules.name())
}

/// The fragment that opens today's five puzzles.
pub const TO_PUZZLES: &str = "puzzle=today";

/// The fragment that opens a puzzle. It has the level only where that brings more than 2s and 4s.
pub fn to_puzzle(&Puzzle { ref board, goal, moves, level }: &Puzzle) -> String {
    let mut link = to_board(board);
    if RuleSet::Variable.odds(level).weights()[2] > 0 {
        link += &format!("&level={}", level.get());
    }
    match goal {
        Goal::Make(tile) => format!("{link}&make={}&in={moves}", tile.value()),
        Goal::Survive => format!("{link}&survive={moves}"),
    }
}

fn to_board(board: &Board) -> String {
    let values: Vec<String> =
        board.cells().iter().map(|tile| tile.map_or(0, Tile::value).to_string()).collect();
    format!("board={}", values.join(","))
}

/// The link in an address's query, where some apps put it, if there is one.
pub fn in_query(query: &str) -> Option<&str> {
    let link = query.split_once("%23").map_or(query, |(_, fragment)| fragment);
    let has_game_key = pairs(link).iter().any(|(key, _)| GAME_KEYS.contains(&key.as_str()));
    has_game_key.then_some(link)
}

/// A name as it stands in an address.
pub fn encoded(name: &str) -> String {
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
