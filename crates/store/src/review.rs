//! What the review of a game has found, and when each of its moments comes back.

use dial2048_core::code::{CodeError, Kind, Reader, Writer};
use dial2048_core::date::Date;
use dial2048_core::puzzle::{Exercise, Topic};
use dial2048_core::rules::Size;

use crate::label::GameId;
use crate::value::Value;

/// A moment comes back after so many days, and the last gap is repeated.
const GAPS: [i64; 3] = [1, 3, 7];

/// A review's figures. They belong to whoever has the game's result, and like it they outlive the game.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct GameReview {
    /// The game's id.
    pub id: GameId,
    /// Only games of one size compare.
    pub size: Size,
    /// How many moves it had. After Resume it has more, and is reviewed again.
    pub moves: u64,
    /// In how many of them a mistake could be made.
    pub choices: u64,
    /// In percent.
    pub accuracy: Option<u8>,
    /// How many mistakes it had of each [`Topic`].
    pub topics: [u64; Topic::ALL.len()],
    /// The worst first.
    pub moments: Vec<(Exercise, Schedule)>,
}

/// How a player is getting on with a moment. Of two versions, the greater is the later.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Schedule {
    is_solved: bool,
    due: Date,
    /// The place in [`GAPS`] of the gap that ends on that day.
    gap: u8,
    was_missed: bool,
}

impl Schedule {
    /// For a moment of a game that was played on `day`.
    pub fn new(day: Date) -> Self {
        Self { is_solved: false, due: day.plus(GAPS[0]), gap: 0, was_missed: false }
    }

    /// Whether it has come back.
    pub fn is_due(&self, today: Date) -> bool {
        !self.is_solved && self.due <= today
    }

    /// Whether the player has ever got it wrong.
    pub const fn was_missed(&self) -> bool {
        self.was_missed
    }

    /// Takes a try. After a miss the player knows the answer, so no try counts until it has come back.
    pub fn note_try(&mut self, is_right: bool, today: Date) {
        let is_due = self.is_due(today);
        self.is_solved |= is_right && (is_due || !self.was_missed);
        self.was_missed |= !self.is_solved;
        if is_due && !is_right {
            self.gap = self.gap.saturating_add(1).min(GAPS.len() as u8 - 1);
            self.due = today.plus(GAPS[usize::from(self.gap)]);
        }
    }
}

impl GameReview {
    /// Takes in another review of the same game.
    pub(crate) fn merge(&mut self, mut other: Self) {
        if other.moves > self.moves {
            std::mem::swap(self, &mut other);
        }
        for (exercise, schedule) in &mut self.moments {
            let same = other.moments.iter().filter(|(other, _)| other == exercise);
            *schedule = same.fold(*schedule, |latest, &(_, other)| latest.max(other));
        }
    }
}

impl Value for GameReview {
    const KIND: Kind = Kind { id: 18, version: 2 };
    const PREFIX: &str = "v4:review:";

    fn name(&self) -> String {
        self.id.to_string()
    }

    fn write(&self, out: &mut Writer) {
        out.numbers(&[self.id, self.moves, self.choices]);
        out.byte(self.size.side() as u8);
        out.option(self.accuracy, Writer::byte);
        out.numbers(&self.topics);
        out.list(&self.moments, |out, (exercise, schedule)| {
            out.exercise(exercise);
            out.number(schedule.due.days() as u64);
            out.byte(schedule.gap);
            out.flags(&[schedule.is_solved, schedule.was_missed]);
        });
    }

    fn read(reader: &mut Reader) -> Result<Self, CodeError> {
        let [id, moves, choices] = reader.numbers()?;
        let size = Size::new(reader.byte()?).ok_or(CodeError::Damaged)?;
        let accuracy = reader.option(Reader::byte)?.map(|percent| percent.min(100));
        let topics = reader.numbers()?;
        let moments = reader.list(|reader| {
            let exercise = reader.exercise()?;
            let (due, gap) = (Date::from_days(reader.number()? as i64), reader.byte()?);
            let [is_solved, was_missed] = reader.flags()?;
            Ok((exercise, Schedule { is_solved, due, gap, was_missed }))
        })?;
        Ok(Self { id, size, moves, choices, accuracy, topics, moments })
    }
}
