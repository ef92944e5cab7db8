//! The stack of open screens.
//!
//! The player's game is at the bottom. A replay, a review or puzzles may lie over it, and the
//! pages of the dialog over those. Each entry owns its data, so closing a screen forgets it.
//!
//! ```text
//! Game, Replay, Review, Study | Menu, Games, Record
//! ```
//!
//! Taking over from one of them moves the game to the top. What is then under it is the
//! way back.

use dial2048_store::GameId;

use crate::offer::Offer;
use crate::page::Page;
use crate::parts::library::Library;
use crate::parts::puzzles::Puzzles;
use crate::parts::replay::Replay;
use crate::parts::review::Review;
use crate::parts::solving::Solving;
use crate::parts::study::Study;
use crate::parts::tutorial::Tutorial;
use crate::request::Confirmation;

/// Something that can have the board.
pub enum OnBoard {
    /// The player's own game, which is in the `Session`. The others leave it alone.
    Game,
    Replay(Box<Replay>),
    Review(Box<Review>),
    Study(Box<Study>),
    Puzzles(Box<Puzzles>),
    Tutorial(Box<Tutorial>),
}

/// An open page of the dialog.
struct OpenPage {
    page: Page,
    /// On the page of games.
    library: Option<Library>,
    /// On the page that shows what has been shared.
    offer: Option<Offer>,
    /// On the page that asks about it.
    confirmation: Option<Confirmation>,
}

/// The stack is in two pieces, so that no page of the dialog can get under the board.
pub struct Screens {
    /// It holds [`OnBoard::Game`] exactly once.
    boards: Vec<OnBoard>,
    pages: Vec<OpenPage>,
    /// The game that was put aside for one taken over, however long that one goes on.
    put_aside: Option<GameId>,
}

impl Default for Screens {
    fn default() -> Self {
        Self { boards: vec![OnBoard::Game], pages: Vec::new(), put_aside: None }
    }
}

impl Screens {
    pub fn on_board(&self) -> &OnBoard {
        &self.boards[self.boards.len() - 1]
    }

    pub fn on_board_mut(&mut self) -> &mut OnBoard {
        let top = self.boards.len() - 1;
        &mut self.boards[top]
    }

    pub fn shows_own_game(&self) -> bool {
        matches!(self.on_board(), OnBoard::Game)
    }

    pub fn review(&self) -> Option<&Review> {
        if let OnBoard::Review(review) = self.on_board() { Some(review) } else { None }
    }

    pub fn study(&self) -> Option<&Study> {
        if let OnBoard::Study(study) = self.on_board() { Some(study) } else { None }
    }

    pub fn shows_set_up_position(&self) -> bool {
        self.study().is_some_and(|study| study.reviewed().is_none())
    }

    pub fn is_replay_running(&self) -> bool {
        matches!(self.on_board(), OnBoard::Replay(replay) if replay.is_running)
    }

    /// The replay on the board, or the one under its review.
    pub fn replay(&self) -> Option<&Replay> {
        match self.boards.get(self.place_of_game() + 1) {
            Some(OnBoard::Replay(replay)) => Some(replay),
            _ => None,
        }
    }

    /// The exercise on the board.
    pub fn solving(&self) -> Option<&Solving> {
        match self.on_board() {
            OnBoard::Review(review) => review.solving(),
            OnBoard::Puzzles(puzzles) => (!puzzles.is_waiting).then_some(&puzzles.solving),
            _ => None,
        }
    }

    /// Whether what is on the board cannot begin without the solver or the coach.
    pub fn is_waiting(&self) -> bool {
        match self.on_board() {
            OnBoard::Review(review) => review.query().is_some(),
            OnBoard::Puzzles(puzzles) => puzzles.is_waiting,
            _ => false,
        }
    }

    /// Whether the game on the board was taken over from a screen, which is now under it.
    pub fn is_taken_over(&self) -> bool {
        matches!(self.boards[..], [.., _, OnBoard::Game])
    }

    /// The page that the dialog shows, if it is open.
    pub fn page(&self) -> Option<Page> {
        self.pages.last().map(|open| open.page)
    }

    /// Whether `page` is on show, or under the one that is.
    pub fn has_open(&self, page: Page) -> bool {
        self.pages.iter().any(|open| open.page == page)
    }

    pub fn has_previous_page(&self) -> bool {
        self.pages.len() > 1
    }

    pub fn library(&self) -> Option<&Library> {
        self.pages.iter().rev().find_map(|open| open.library.as_ref())
    }

    pub fn library_mut(&mut self) -> Option<&mut Library> {
        self.pages.iter_mut().rev().find_map(|open| open.library.as_mut())
    }

    pub fn confirmation(&self) -> Option<&Confirmation> {
        self.pages.last()?.confirmation.as_ref()
    }

    /// How many times Back has something to close.
    pub fn depth(&self) -> usize {
        self.boards.len() - 1 + usize::from(self.place_of_game() > 0) + self.pages.len()
    }

    pub fn offer(&self) -> Option<&Offer> {
        self.pages.last()?.offer.as_ref()
    }
}

/// What changes the stack. Only `apply` calls these.
impl Screens {
    /// Shows a screen over the game, in the place of any others.
    pub fn cover_game(&mut self, screen: OnBoard) {
        self.boards.truncate(self.place_of_game() + 1);
        self.boards.push(screen);
    }

    /// Shows a screen over the one on the board.
    pub fn open_board(&mut self, screen: OnBoard) {
        self.boards.push(screen);
    }

    /// Closes whatever is on the board, unless that is the game.
    pub fn close_board(&mut self) {
        self.boards.pop_if(|top| !matches!(top, OnBoard::Game));
    }

    /// Leaves only the game, and any page of the dialog.
    pub fn show_only_game(&mut self) {
        self.boards = vec![OnBoard::Game];
        self.pages.pop_if(|open| open.page == Page::Share);
    }

    /// Puts the game on top of what has been over it, and forgets any earlier way back.
    pub fn raise_game(&mut self, put_aside: GameId) {
        self.put_aside = Some(put_aside);
        self.boards.drain(..=self.place_of_game());
        self.boards.push(OnBoard::Game);
    }

    /// Takes back [`Screens::raise_game`], and returns the game that was put aside.
    pub fn lower_game(&mut self) -> Option<GameId> {
        self.boards.remove(self.place_of_game());
        self.boards.insert(0, OnBoard::Game);
        self.put_aside.take()
    }

    pub fn open_page(&mut self, page: Page, library: Option<Library>) {
        self.pages.push(OpenPage { page, library, offer: None, confirmation: None });
    }

    pub fn ask(&mut self, confirmation: Confirmation) {
        let confirmation = Some(confirmation);
        let page = Page::Confirmation;
        self.pages.push(OpenPage { page, library: None, offer: None, confirmation });
    }

    /// The page stays open, for the caller to close.
    pub fn take_confirmation(&mut self) -> Option<Confirmation> {
        self.pages.last_mut()?.confirmation.take()
    }

    pub fn close_page(&mut self) {
        self.pages.pop();
    }

    pub fn close_dialog(&mut self) {
        self.pages.clear();
    }

    pub fn set_offer(&mut self, offer: Offer) {
        if let Some(open) = self.pages.last_mut() {
            open.offer = Some(offer);
        }
    }

    fn place_of_game(&self) -> usize {
        self.boards.iter().position(|screen| matches!(screen, OnBoard::Game)).unwrap_or(0)
    }
}
