//! What the board shows.

use super::lesson::Lesson;
use super::replay::Replay;
use super::session::Session;
use crate::view::board::Shown;

#[derive(Default)]
pub enum Stage {
    /// The player's own game. The others are shown over it, and leave it alone.
    #[default]
    Playing,
    Watching(Box<Replay>),
    /// A lesson, and the replay from which its review was opened, if any.
    Learning(Box<Lesson>, Option<Box<Replay>>),
}

impl Stage {
    pub const fn is_playing(&self) -> bool {
        matches!(self, Self::Playing)
    }

    pub fn shown<'a>(&'a self, session: &'a Session) -> Shown<'a> {
        match self {
            Self::Playing => session.shown(),
            Self::Watching(replay) => replay.shown(),
            Self::Learning(lesson, _) => lesson.shown(),
        }
    }

    /// The replay on show, or the one under the lesson.
    pub fn replay(&self) -> Option<&Replay> {
        match self {
            Self::Playing => None,
            Self::Watching(replay) => Some(replay),
            Self::Learning(_, replay) => replay.as_deref(),
        }
    }

    /// Shows `lesson` over the replay, or over the player's game.
    pub fn start_lesson(&mut self, lesson: Lesson) {
        let replay = match std::mem::take(self) {
            Self::Playing => None,
            Self::Watching(replay) => Some(replay),
            Self::Learning(_, replay) => replay,
        };
        *self = Self::Learning(Box::new(lesson), replay);
    }

    /// Goes back to what lies underneath.
    pub fn close(&mut self) {
        if let Self::Learning(_, Some(replay)) = std::mem::take(self) {
            *self = Self::Watching(replay);
        }
    }
}
