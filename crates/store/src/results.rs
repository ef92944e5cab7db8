//! Every result on the device, and what they say of attempts, streaks and top tens.

use std::rc::Rc;

use dial2048_core::contest::Contest;
use dial2048_core::date::Date;
use dial2048_core::game::Mode;

use crate::label::{GameId, Label};
use crate::players::PlayerId;
use crate::result::GameResult;
use crate::summary::Summary;

const TABLE_LENGTH: usize = 10;

/// Sorted by seed, since most questions are about one game's tiles. Pointers make inserting cheap.
#[derive(Default)]
pub struct Results(Vec<Rc<GameResult>>);

impl Results {
    /// Every result of `player` on these tiles.
    pub fn on_seed(&self, seed: u64, player: &PlayerId) -> impl Iterator<Item = &GameResult> {
        let rest =
            self.0[self.0.partition_point(|it| it.summary.seed < seed)..].iter().map(Rc::as_ref);
        rest.take_while(move |it| it.summary.seed == seed).filter(|it| it.label.player == *player)
    }

    /// Whether `player` has had a first game on these tiles, or has given up their attempt on them.
    pub fn has_played(&self, seed: u64, player: &PlayerId) -> bool {
        self.on_seed(seed, player).any(|result| !result.label.origin.is_repeat)
    }

    /// Whether `player` has an attempt on these tiles, or a game that counted.
    pub fn has_counted(&self, seed: u64, player: &PlayerId) -> bool {
        self.on_seed(seed, player).any(|it| it.label.is_attempt() || it.summary.moves > 0)
    }

    /// The attempt of `player` on these tiles. If two tabs or devices each began one, it is the
    /// earlier, and if one split, it is the line that kept its id.
    pub fn attempt(&self, seed: u64, player: &PlayerId) -> Option<&GameResult> {
        let attempts = self.on_seed(seed, player).filter(|it| it.label.is_attempt());
        attempts.min_by_key(|it| (it.begun_at, it.id != it.label.first_id, it.id))
    }

    /// The attempt of `player` at the Daily of `date`.
    pub fn daily(&self, date: Date, player: &PlayerId) -> Option<&GameResult> {
        self.attempt(Contest::daily(date).seed(), player)
    }

    /// The run of Dailies that `player` has finished, ending today or yesterday.
    pub fn streak(&self, today: Date, player: &PlayerId) -> usize {
        let is_finished = |date| self.daily(date, player).is_some_and(|it| it.summary.finished);
        let last = if is_finished(today) { today } else { today.plus(-1) };
        (0..self.0.len() as i64).take_while(|&back| is_finished(last.plus(-back))).count()
    }

    /// A game's label as it stands now. Its result has the latest, and a second attempt is practice.
    pub fn label_now(&self, id: GameId, label: &Label, game: &Summary) -> Label {
        let result = self.index_of(game.seed, id).ok().map(|index| &self.0[index]);
        // A second attempt that has had help stays practice, even if the first is given away.
        let is_later = |it: &&Label| {
            it.changes > label.changes || it.changes == label.changes && !game.assisted
        };
        let latest = result.map(|it| &it.label).filter(is_later);
        let mut label = latest.unwrap_or(label).clone();
        label.origin.is_repeat |= self.is_second_attempt(id, &label, game);
        label
    }

    /// Whether a game that began as an attempt is practice after all: another game is the
    /// attempt, or this is an earlier moment of one that has since been finished.
    fn is_second_attempt(&self, id: GameId, label: &Label, game: &Summary) -> bool {
        let is_other = |attempt: &GameResult| {
            let is_its_end = game.finished && game.total == attempt.summary.total;
            attempt.id != id || attempt.summary.finished && !is_its_end
        };
        label.is_attempt() && self.attempt(game.seed, &label.player).is_some_and(is_other)
    }

    /// Every result, but those of second attempts.
    pub fn counted(&self) -> impl Iterator<Item = &GameResult> {
        self.0.iter().map(Rc::as_ref).filter(|result| self.counts(result))
    }

    /// The ten best records of a rule set and size. Of two equal scores, the earlier is ahead.
    pub fn top_ten(&self, mode: Mode) -> Vec<&GameResult> {
        let rank = |result: &GameResult| (u64::MAX - result.summary.total, result.played_at);
        let mut table: Vec<&GameResult> = Vec::new();
        let records = self
            .0
            .iter()
            .map(Rc::as_ref)
            .filter(|it| it.record.is_some() && it.summary.mode == mode);
        let records = records.filter(|record| self.counts(record));
        for result in records.filter(|it| !self.further_lines(it).any(|line| it.leads_to(line))) {
            table.insert(table.partition_point(|other| rank(other) <= rank(result)), result);
            table.truncate(TABLE_LENGTH);
        }
        table
    }

    /// The other lines of a game that has split, where they got further than `result`.
    pub(crate) fn further_lines(&self, result: &GameResult) -> impl Iterator<Item = &GameResult> {
        self.on_seed(result.summary.seed, &result.label.player).filter(|line| {
            line.label.first_id == result.label.first_id
                && (line.progress(), line.id) > (result.progress(), result.id)
                && !line.label.is_attempt()
        })
    }

    pub(crate) fn gets_into_top_ten(&self, result: &GameResult) -> bool {
        let table = self.top_ten(result.summary.mode);
        let last = table.get(TABLE_LENGTH - 1);
        last.is_none_or(|last| last.id == result.id || last.summary.total < result.summary.total)
    }

    fn counts(&self, result: &GameResult) -> bool {
        !self.is_second_attempt(result.id, &result.label, &result.summary)
    }

    pub(crate) fn insert(&mut self, result: GameResult) {
        match self.index_of(result.summary.seed, result.id) {
            Ok(index) => self.0[index] = Rc::new(result),
            Err(index) => self.0.insert(index, Rc::new(result)),
        }
    }

    fn index_of(&self, seed: u64, id: GameId) -> Result<usize, usize> {
        self.0.binary_search_by_key(&(seed, id), |result| (result.summary.seed, result.id))
    }
}
