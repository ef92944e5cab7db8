//! What each player has done in puzzles, and the reviews of their games.

use dial2048_core::code::checksum;
use dial2048_core::date::Date;
use dial2048_core::ext::BoardExt;
use dial2048_core::puzzle::Exercise;
use dial2048_core::rules::{Band, Board};

use super::Store;
use crate::five::Five;
use crate::label::GameId;
use crate::notes;
use crate::players::PlayerId;
use crate::result::GameResult;
use crate::review::GameReview;
use crate::saved_game::SavedGame;
use crate::value::Value;

/// The reviews of so many of a player's latest finished games are read.
const LATEST_GAMES: usize = 500;
/// So many of those are reviewed unasked, if they were imported or are from an earlier release.
const BACKLOG: usize = 50;

/// Questions.
impl Store {
    /// How `player` has done in the puzzles of `date`.
    pub fn five(&self, date: Date, player: &PlayerId) -> Five {
        Five(self.number(&notes::five(date, player)).unwrap_or(0))
    }

    /// The most puzzles that `player` has solved in one run.
    pub fn best_run(&self, player: &PlayerId) -> u64 {
        self.number(&notes::run(player)).unwrap_or(0)
    }

    /// The reviews of the latest games of `player`, the oldest first.
    pub fn reviews(&self, player: &PlayerId) -> Vec<GameReview> {
        let results = self.latest_finished(player, LATEST_GAMES);
        results.iter().rev().filter_map(|result| self.review_of(result)).collect()
    }

    /// The finished games of `player` that count and have no review: those on the tiles of `seed`, or
    /// else the latest, the very latest first.
    pub fn unreviewed(
        &self,
        player: &PlayerId,
        seed: Option<u64>,
    ) -> impl Iterator<Item = SavedGame> {
        let results =
            self.latest_finished(player, if seed.is_some() { LATEST_GAMES } else { BACKLOG });
        let results =
            results.into_iter().filter(move |it| seed.is_none_or(|seed| seed == it.summary.seed));
        results.filter(|result| self.review_of(result).is_none()).filter_map(|result| {
            // Its result stays as it was when the game has gone on, with help or after Resume.
            let is_as_finished = |saved: &SavedGame| {
                saved.status().counts() && saved.game.moves() == result.summary.moves
            };
            self.load(result.id).filter(is_as_finished)
        })
    }

    /// Whether the first try of its player at a mistake was good, if they tried it in a lesson of release 3.
    pub fn lesson(&self, saved: &SavedGame, moves: usize, board: &Board) -> Option<bool> {
        let tries = self.note(&notes::lessons(&saved.label.player))?;
        // The note reads `12345=1 678=0`. Each mistake is known by its seed, its move and its board.
        let mut bytes = format!("{} {moves} ", saved.game.setup().seed()).into_bytes();
        bytes.extend(board.ranks());
        let id = format!("{}=", checksum(&bytes));
        tries.split(' ').find_map(|word| word.strip_prefix(&id)).map(|found| found == "1")
    }

    fn review_of(&self, result: &GameResult) -> Option<GameReview> {
        let review = GameReview::decode(&self.disk.get(&review_key(result.id))?).ok()?;
        (review.moves >= result.summary.moves as u64).then_some(review)
    }

    /// The latest first.
    fn latest_finished(&self, player: &PlayerId, count: usize) -> Vec<&GameResult> {
        let is_wanted = |it: &&GameResult| it.summary.finished && it.label.player == *player;
        let mut latest: Vec<&GameResult> = Vec::new();
        for result in self.results.counted().filter(is_wanted) {
            latest.insert(latest.partition_point(|it| it.played_at >= result.played_at), result);
            latest.truncate(count);
        }
        latest
    }
}

/// Changes.
impl Store {
    /// Notes a try at one of a day's five puzzles.
    pub fn try_puzzle(&mut self, player: &PlayerId, date: Date, band: Band, is_right: bool) {
        let five = self.five(date, player).with_try(band, is_right);
        self.set_note(&notes::five(date, player), &five.0.to_string());
    }

    /// Notes how far a run has got.
    pub fn extend_run(&mut self, player: &PlayerId, solved: u64) {
        self.set_note(&notes::run(player), &solved.max(self.best_run(player)).to_string());
    }

    /// Notes a try at a moment, if it is one of the games of `player`.
    pub fn try_moment(
        &mut self,
        player: &PlayerId,
        moment: &Exercise,
        is_right: bool,
        today: Date,
    ) {
        for mut review in self.reviews(player) {
            if let Some((_, schedule)) = review.moments.iter_mut().find(|(it, _)| it == moment) {
                schedule.note_try(is_right, today);
                self.merge_review(review);
            }
        }
    }

    /// Stores a review, and keeps what the player has done with the moments of any that is there.
    pub fn merge_review(&mut self, review: GameReview) {
        let stored = self.disk.check(&review.key(), GameReview::decode);
        let mut merged = stored.clone().unwrap_or(review.clone());
        merged.merge(review);
        if stored.as_ref() != Some(&merged) {
            self.disk.put(&merged);
        }
    }
}

fn review_key(id: GameId) -> String {
    format!("{}{id}", GameReview::PREFIX)
}
