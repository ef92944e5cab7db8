//! Set up a position: a board from any other 2048, to ask the coach about, play on from, or share.

use dial2048_core::ext::BoardExt;
use dial2048_core::game::{Game, Setup};
use dial2048_core::rules::{Board, Direction, RuleSet, Size, Tile};
use dial2048_kit::game::spoken_cell;

use crate::context::{Context, Notice};
use crate::ids::Id;
use crate::offer::Offer;
use crate::page::Page;
use crate::request::Request;
use crate::session::Session;
use crate::shown::Shown;
use crate::words::{Phrase, Words};

/// The buttons offer an empty cell and the tiles up to this rank. Keys can type any.
pub(crate) const HIGHEST_RANK_ON_OFFER: u8 = 17;

/// What can happen in the editor.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    /// Opens it.
    Open,
    /// Selects a cell.
    Select(usize),
    /// Puts the tile of this rank in the selected cell, or none for 0, and selects the next.
    Place(u8),
    /// A digit of the selected cell's tile.
    Type(u8),
    /// Selects a neighbour.
    Step(Direction),
    /// A comma or Enter selects the next cell, row by row.
    Next,
    /// So does a space, unless it follows one of those, as in `2, 4, 8`.
    Space,
    /// Empties the selected cell or, if it is empty, the one before.
    Erase,
    /// Empties the selected cell.
    Empty,
    /// Empties the board.
    Clear,
    /// Turns to the board of another size.
    Resize(Size),
    /// Chooses the rules.
    SetRules(RuleSet),
    /// Has the coach compare the four directions.
    AskCoach,
    /// Starts a practice game.
    Play,
    /// Shares a link that starts one.
    Share,
}

impl Msg {
    /// What a key means, by the name that the browser gives it.
    pub fn from_key(name: &str) -> Option<Self> {
        Some(match name {
            "ArrowUp" => Self::Step(Direction::Up),
            "ArrowRight" => Self::Step(Direction::Right),
            "ArrowDown" => Self::Step(Direction::Down),
            "ArrowLeft" => Self::Step(Direction::Left),
            "," | "Enter" => Self::Next,
            " " => Self::Space,
            "Backspace" => Self::Erase,
            "Delete" => Self::Empty,
            _ => Self::Type(name.parse().ok()?),
        })
    }
}

pub(crate) struct Editor {
    /// One of each size, so that a slip on the size loses nothing.
    boards: [Board; 4],
    size: Size,
    pub rules: RuleSet,
    pub selected: usize,
    /// The digits typed into the selected cell so far.
    typed: String,
    last: Msg,
}

impl Default for Editor {
    /// Classic has the odds of other 2048s.
    fn default() -> Self {
        Self {
            boards: Size::ALL.map(Board::empty),
            size: Size::default(),
            rules: RuleSet::Classic,
            selected: 0,
            typed: String::new(),
            last: Msg::Open,
        }
    }
}

impl Editor {
    pub const fn board(&self) -> &Board {
        &self.boards[self.size.side() - 3]
    }

    /// Takes the position that is being studied.
    pub fn copy(&mut self, studied: Shown) {
        let position = studied.game.position();
        self.rules = position.rules();
        self.size = position.board().size();
        *self.board_mut() = *position.board();
        self.select(0);
    }

    pub fn update(&mut self, msg: Msg, session: &Session, cx: &mut Context) -> Vec<Request> {
        if !session.allows_help() {
            cx.notices.inform(Phrase::NoHelpInContest);
            return Vec::new();
        }
        cx.notices.clear_information();
        let last = std::mem::replace(&mut self.last, msg);
        match msg {
            Msg::Open => return vec![Request::Show(Page::Editor), Request::Focus(Id::EditorBoard)],
            Msg::AskCoach | Msg::Play | Msg::Share => return self.use_position(msg, session, cx),
            Msg::Select(cell) => {
                self.select(cell);
                cx.focus(Id::EditorBoard);
            }
            Msg::Place(rank) => {
                self.put(Tile::from_rank(rank));
                self.select(self.selected + 1);
            }
            Msg::Type(digit) => self.type_digit(digit, cx),
            Msg::Step(direction) => self.step(direction),
            Msg::Space if last == Msg::Next => {}
            Msg::Next | Msg::Space => self.select(self.selected + 1),
            Msg::Erase => {
                let is_empty = self.board().cells()[self.selected].is_none();
                self.select(self.selected.saturating_sub(is_empty.into()));
                self.put(None);
            }
            Msg::Empty => {
                self.put(None);
                self.typed.clear();
            }
            Msg::Clear => {
                *self.board_mut() = Board::empty(self.size);
                self.select(0);
            }
            Msg::Resize(size) => {
                self.size = size;
                self.select(0);
            }
            Msg::SetRules(rules) => self.rules = rules,
        }
        vec![Request::Say(self.describe(self.selected, &cx.words))]
    }

    /// "Row 1, column 2: 16"
    pub fn describe(&self, cell: usize, words: &Words) -> String {
        let side = self.size.side();
        let [row, column] = [cell / side, cell % side].map(|index| (index + 1).to_string());
        let tile = spoken_cell(words, self.board().cells()[cell]);
        words.fill(Phrase::CellHolds, &[("row", &row), ("column", &column), ("tile", &tile)])
    }

    fn use_position(&self, msg: Msg, session: &Session, cx: &mut Context) -> Vec<Request> {
        let board = *self.board();
        if let Some(problem) = problem_with(&board) {
            cx.notices.inform(problem);
            return Vec::new();
        }
        let level = session.level();
        let game = Game::new(Setup::practice(self.rules, board, cx.host.entropy()));
        match msg {
            Msg::Share => vec![Request::Share(Offer::of_position(&game, level, cx))],
            Msg::Play => {
                vec![Request::CloseDialog, Request::Start(session.new_game(game, level, cx))]
            }
            _ => vec![Request::CloseDialog, Request::StudyPosition(Box::new(game), level)],
        }
    }

    /// The cell holds the smallest tile that begins with what has been typed: 5 is enough for 512.
    fn type_digit(&mut self, digit: u8, cx: &mut Context) {
        let continued = format!("{}{digit}", self.typed);
        for digits in [continued, digit.to_string()] {
            if let Some(tile) = tile_beginning_with(&digits) {
                self.put(Some(tile));
                self.typed = digits;
                return;
            }
        }
        if digit == 0 {
            self.put(None);
        } else {
            cx.notices
                .inform(Notice::with_text(Phrase::NoSuchTile, format!("{}{digit}", self.typed)));
        }
        self.typed.clear();
    }

    fn step(&mut self, direction: Direction) {
        let (side, cells) = (self.size.side(), self.size.cells());
        self.select(match direction {
            Direction::Up => self.selected + cells - side,
            Direction::Right => self.selected + 1,
            Direction::Down => self.selected + side,
            Direction::Left => self.selected + cells - 1,
        });
    }

    /// Past the last cell it goes round to the first.
    fn select(&mut self, cell: usize) {
        self.selected = cell % self.size.cells();
        self.typed.clear();
    }

    fn put(&mut self, tile: Option<Tile>) {
        let cell = self.selected;
        self.board_mut().set(cell, tile);
    }

    const fn board_mut(&mut self) -> &mut Board {
        &mut self.boards[self.size.side() - 3]
    }
}

fn tile_beginning_with(digits: &str) -> Option<Tile> {
    let mut values = (1..=Board::MAX_SETUP_VALUE.ilog2()).map(|rank| 1_u64 << rank);
    Tile::new(values.find(|value| value.to_string().starts_with(digits))?)
}

/// Why no game can start from `board`.
fn problem_with(board: &Board) -> Option<Phrase> {
    match board.highest() {
        None => Some(Phrase::BoardIsEmpty),
        Some(tile) if tile.value() > Board::MAX_SETUP_VALUE => Some(Phrase::TileIsTooLarge),
        Some(_) => board.is_locked().then_some(Phrase::BoardIsLocked),
    }
}
