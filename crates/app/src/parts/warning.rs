//! A question before a step that cannot be taken back.

use dial2048_core::contest::Contest;
use dial2048_store::{GameId, Owner};

use crate::words::{Phrase, Words};

/// What the player wants to do with a game's tiles.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Wish {
    Move,
    Hint,
    Autoplay,
    Review,
    Unveil,
    RaceCoach,
    WatchCoach,
}

impl Wish {
    pub const fn asks_coach(self) -> bool {
        !matches!(self, Self::Move | Self::Unveil)
    }
}

/// What the player is about to do.
pub enum Warning {
    /// To play or study a contest's tiles before their attempt.
    GivesUpAttempt(Contest, Wish),
    /// To hand a game that counts to a player for whom it cannot.
    MakesPractice(GameId, Owner),
    /// To hand practice on a contest's tiles to a player who has yet to finish their attempt.
    SpoilsAttempt(GameId, Owner),
    /// To hand over an attempt that has been posted or studied, which its player will not get again.
    TakesAttempt { game_id: GameId, giver: Owner, receiver: Owner },
    /// To post under a secret that cannot be stored.
    PostsUnsaved,
}

impl Warning {
    pub fn text(&self, words: &Words) -> String {
        match self {
            Self::GivesUpAttempt(contest, _) => {
                words.fill(Phrase::GivesUpAttempt, &[("title", &words.contest(contest))])
            }
            Self::MakesPractice(_, owner) => {
                words.fill(Phrase::MakesPractice, &[("name", &words.player(owner))])
            }
            Self::SpoilsAttempt(_, owner) => {
                words.fill(Phrase::SpoilsAttempt, &[("name", &words.player(owner))])
            }
            Self::TakesAttempt { giver, receiver, .. } => {
                let [giver, receiver] = [giver, receiver].map(|owner| words.player(owner));
                words.fill(Phrase::TakesAttempt, &[("giver", &giver), ("receiver", &receiver)])
            }
            Self::PostsUnsaved => words.get(Phrase::PostsUnsaved).to_owned(),
        }
    }

    /// The words on the button that goes ahead.
    pub const fn consent(&self) -> Phrase {
        match self {
            Self::GivesUpAttempt(..) => Phrase::GiveUpAttempt,
            Self::MakesPractice(..) | Self::SpoilsAttempt(..) | Self::TakesAttempt { .. } => {
                Phrase::HandOver
            }
            Self::PostsUnsaved => Phrase::PostAnyway,
        }
    }
}
