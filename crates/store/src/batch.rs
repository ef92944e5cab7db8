//! Values from a backup or an earlier release: decoded and checked, but not yet stored.

use dial2048_core::code::{CodeError, Opened};

use crate::figures::Floor;
use crate::notes::{self, Notes};
use crate::players::Player;
use crate::post::Post;
use crate::result::GameResult;
use crate::review::GameReview;
use crate::saved_game::SavedGame;
use crate::value::Value;

#[derive(Default)]
pub struct Batch {
    pub games: Vec<SavedGame>,
    pub results: Vec<GameResult>,
    pub reviews: Vec<GameReview>,
    pub players: Vec<Player>,
    pub posts: Vec<Post>,
    pub floors: Vec<Floor>,
    pub notes: Notes,
}

impl Batch {
    /// Returns false for a code of any kind that this release does not write.
    pub fn add(&mut self, code: &Opened) -> Result<bool, CodeError> {
        if code.kind == GameResult::KIND {
            self.results.push(GameResult::from_opened(code)?.verified()?);
            return Ok(true);
        }
        self.add_unverified(code)
    }

    /// The same for a code that has been checked already.
    pub fn add_unverified(&mut self, code: &Opened) -> Result<bool, CodeError> {
        match code.kind {
            SavedGame::KIND => self.games.push(SavedGame::from_opened(code)?),
            GameResult::KIND => self.results.push(GameResult::from_opened(code)?),
            GameReview::KIND => self.reviews.push(GameReview::from_opened(code)?),
            Player::KIND => self.players.push(Player::from_opened(code)?),
            Post::KIND => self.posts.push(Post::from_opened(code)?),
            Floor::KIND => self.floors.push(Floor::from_opened(code)?),
            notes::KIND => self.notes.append(&mut notes::read(code)?),
            _ => return Ok(false),
        }
        Ok(true)
    }

    pub fn codes(&self) -> Vec<String> {
        fn of(values: &[impl Value]) -> Vec<String> {
            values.iter().map(Value::encode).collect()
        }
        let Self { games, results, reviews, players, posts, floors, notes } = self;
        let notes = vec![notes::encode(notes)];
        [of(games), of(results), of(reviews), of(players), of(posts), of(floors), notes].concat()
    }
}
