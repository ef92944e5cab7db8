//! What the coach has found, in words.

use dial2048_coach::protocol::{Advice, FINAL_MOVES, FULL_OUTLOOK, Question, Reason};
use dial2048_coach::review::{Findings, Habit};
use dial2048_core::rules::{Direction, Tile};

use super::catalogue::Words;
use super::phrase::Phrase;
use crate::parts::tips::Way;
use crate::reviewed::Mover;

impl Words {
    /// What an arrow alone cannot say of a piece of advice.
    pub(crate) fn remark(&self, question: &Question, advice: &Advice) -> Option<String> {
        let is_pass = advice.best().is_some_and(|best| question.board.slide(best).is_blocked());
        let way = question.moves_left.and(Way::advised(&question.board, question.level));
        let phrase = way.map(Way::phrase).or(is_pass.then_some(Phrase::PassIsBest))?;
        Some(self.get(phrase).to_owned())
    }

    /// What the player calls an outlook: safety, except where it counts points too.
    pub(crate) fn measure(&self, question: &Question) -> &str {
        let counts_points = question.moves_left.is_some_and(|left| left <= FINAL_MOVES);
        self.get(if counts_points { Phrase::Worth } else { Phrase::Safety })
    }

    /// "You moved right."
    pub(crate) fn moved(&self, mover: &Mover, played: Direction) -> String {
        let direction = ("direction", self.direction(played));
        match mover {
            Mover::You => self.fill(Phrase::YouMoved, &[direction]),
            Mover::Unknown => self.fill(Phrase::TilesMoved, &[direction]),
            Mover::Other(name) => {
                self.fill(Phrase::OtherMoved, &[direction, ("name", &self.friend(name.as_deref()))])
            }
        }
    }

    /// "That took the 256 out of its corner." Without `better`, it keeps from a lesson which move that is.
    pub(crate) fn reason(&self, reason: Reason, better: Option<Direction>) -> String {
        let of = Tile::value;
        let (phrase, one, other) = match reason {
            Reason::RisksLock(100) => (Phrase::WhyLocks, 0, 0),
            Reason::RisksLock(percent) => (Phrase::WhyRisksLock, percent.into(), 0),
            Reason::LeavesCorner(tile) => (Phrase::WhyLeavesCorner, of(tile), 0),
            Reason::MissesMerge(tile) => (Phrase::WhyMissesMerge, of(tile), 0),
            Reason::PartsLargest(largest, next) => (Phrase::WhyPartsLargest, of(largest), of(next)),
            Reason::MissesPair(tile) => (Phrase::WhyMissesPair, of(tile), 0),
            Reason::MissesCorner(tile) => (Phrase::WhyMissesCorner, of(tile), 0),
            Reason::LeavesNoPair => (Phrase::WhyNoPair, 0, 0),
            Reason::LeavesLessRoom(left, could) => (Phrase::WhyLessRoom, left as u64, could as u64),
        };
        let better = match better {
            Some(way) => self.fill(Phrase::MovingWay, &[("direction", self.direction(way))]),
            None => self.get(Phrase::AnotherMove).to_owned(),
        };
        self.fill(
            phrase,
            &[("n", &one.to_string()), ("other", &other.to_string()), ("better", &better)],
        )
    }

    /// What to do instead, and in how many mistakes the habit shows.
    pub(crate) fn habit(&self, findings: &Findings) -> Option<String> {
        let habit = findings.habit?;
        let (phrase, direction) = match habit {
            Habit::Corner => (Phrase::HabitCorner, None),
            Habit::Adrift => (Phrase::HabitAdrift, None),
            Habit::Chain => (Phrase::HabitChain, None),
            Habit::Pairs => (Phrase::HabitPairs, None),
            Habit::Room => (Phrase::HabitRoom, None),
            Habit::Shuns(direction) => (Phrase::HabitShuns, Some(self.direction(direction))),
        };
        let count = findings.mistakes.iter().filter(|mistake| habit.shows_in(mistake)).count();
        let [count, all] = [count, findings.mistakes.len()].map(|number| number.to_string());
        let direction = direction.unwrap_or_default();
        Some(self.fill(phrase, &[("n", &count), ("count", &all), ("direction", direction)]))
    }

    /// A move's outlook as the player sees it: from 0 to 100, or a dash if it is no move.
    pub(crate) fn rating(advice: &Advice, direction: Direction) -> String {
        let rounded = |outlook: u32| (outlook + FULL_OUTLOOK / 200) / (FULL_OUTLOOK / 100);
        advice.outlook_of(direction).map_or("–".to_owned(), |it| rounded(it).to_string())
    }

    /// "76%", or a dash if no move was a choice.
    pub(crate) fn accuracy(findings: &Findings) -> String {
        findings.accuracy.map_or("–".to_owned(), |percent| format!("{percent}%"))
    }

    /// For a screen reader, when a review is finished.
    pub(crate) fn findings(&self, findings: &Findings) -> String {
        let count = findings.mistakes.len().to_string();
        self.fill(Phrase::ReviewIsDone, &[("accuracy", &Self::accuracy(findings)), ("n", &count)])
    }
}
