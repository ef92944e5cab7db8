//! What has happened to the board, and what the player hears and feels of it.

use dial2048_board::is_heavy;
use dial2048_core::game::State;
use dial2048_core::rules::Step;
use dial2048_store::{Settings, Summary};

use crate::effect::Effect;
use crate::shown::Shown;
use crate::words::{Phrase, Words, spoken};

/// What has happened to the board.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    Step(Step),
    /// A position that no single move led to. The phrase says how it came about.
    Jump(Phrase),
    /// The player has turned to another game of their own.
    Switch(Phrase),
    /// An exercise has begun.
    Deal,
    /// The tiles stand as they were, but play has stopped or goes on.
    State,
}

/// Who is making the moves.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pace {
    Player,
    Automatic,
    /// Automatic, and too fast to animate.
    Racing,
}

/// What a screen reader says of a change. `shown` is the board after it.
pub fn sentence(change: Change, shown: Shown, pace: Pace, words: &Words) -> Option<String> {
    // A stream of automatic moves would drown a screen reader, so only their end is told.
    if pace != Pace::Player && shown.state == State::Playing {
        return None;
    }
    let mut sentence = match change {
        Change::Step(step) if pace != Pace::Racing => spoken::step(words, &step, shown.game),
        Change::Jump(how) | Change::Switch(how) => words.count(how, shown.game.moves() as u64),
        Change::Step(_) | Change::Deal | Change::State => String::new(),
    };
    if let Some(ending) = words.ending(shown.game, shown.state) {
        sentence += &format!(" {ending} {}", words.result(&Summary::of(shown.game)));
    }
    if let Some(medal) = shown.medal {
        sentence += &format!(" · {}", words.medal(medal));
    }
    Some(sentence)
}

/// The tone and the vibration of a move.
pub fn feedback(step: &Step, pace: Pace, settings: &Settings) -> Vec<Effect> {
    let merged = spoken::merged_tiles(step).into_iter().max();
    let mut effects = Vec::new();
    if settings.sound {
        effects.push(Effect::Tone(merged));
    }
    let lands_heavily = step.spawns().any(|spawn| is_heavy(spawn.tile));
    if settings.sound && lands_heavily {
        effects.push(Effect::Thud);
    }
    if settings.vibration && pace == Pace::Player && (merged.is_some() || lands_heavily) {
        effects.push(Effect::Vibrate);
    }
    effects
}
