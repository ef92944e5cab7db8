//! The panel in a replay.

use super::Section;
use crate::ids::Id;
use crate::parts::replay::Replay;
use crate::recording::Recording;
use crate::shown::has_no_move;
use crate::view::bindings::View;
use crate::words::{Phrase, Words, grouped};

pub fn section(replay: &Replay, words: &Words) -> Section {
    let Recording { game, player, contest } = replay.recording();
    let summary = replay.summary();
    let mut caption = Vec::new();
    if let Some(player) = player {
        caption.push(words.fill(Phrase::GameOf, &[("name", player)]));
    }
    caption.push(words.title(summary.mode, contest.as_ref()));
    caption.extend(words.levels(summary));
    if summary.assisted {
        caption.push(words.get(Phrase::Assisted).to_owned());
    }
    if summary.practice {
        caption.push(words.get(Phrase::Practice).to_owned());
    }
    let blanks = [("name", words.friend(player.as_deref())), ("score", &grouped(summary.total))];
    Section {
        kind: Some(if replay.is_veiled() { "veiled" } else { "replay" }),
        caption: caption.join(" · "),
        note: replay.is_veiled().then(|| words.fill(Phrase::PlayItFirst, &blanks)),
        take_over: replay.allows_help().then_some(Phrase::TakeOver),
        has_no_move: has_no_move(game),
        can_review: replay.allows_help() && summary.has_turns,
    }
}

#[derive(Default)]
pub struct ReplayControls {
    /// Of the player's own game from the same start. It can then be sent back.
    verdict: Option<String>,
    /// The words on the button that plays the same tiles, if it shows.
    challenge: Option<Phrase>,
    can_unveil: bool,
    moves: u64,
    length: u64,
    /// "Move 3 of 120", for screen readers.
    position: String,
}

impl ReplayControls {
    pub fn of(replay: &Replay, words: &Words) -> Self {
        let verdict = replay.own_result().map(|own| {
            let verdict = words.verdict(own.race.verdict(own.total));
            words
                .fill(Phrase::VerdictWith, &[("verdict", &verdict), ("score", &grouped(own.total))])
        });
        let challenge = if replay.is_veiled() { Phrase::PlayContest } else { Phrase::Challenge };
        let moves = replay.shown().game.moves() as u64;
        let length = replay.shown().game.turns().len() as u64;
        Self {
            challenge: verdict.is_none().then_some(challenge),
            verdict,
            can_unveil: replay.is_veiled(),
            moves,
            length,
            position: words
                .fill(Phrase::MoveOf, &[("move", &grouped(moves)), ("length", &grouped(length))]),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.optional_text(Id::ReplayVerdict, self.verdict.as_deref());
        view.visible(Id::SendBack, self.verdict.is_some());
        view.visible(Id::Challenge, self.challenge.is_some());
        view.optional_text(Id::Challenge, self.challenge.map(|label| words.get(label)));
        view.visible(Id::Unveil, self.can_unveil);
        view.attribute(Id::Scrub, "max", &self.length.to_string());
        view.value(Id::Scrub, &self.moves.to_string());
        view.attribute(Id::Scrub, "aria-valuetext", &self.position);
        view.number(Id::ReplayLength, self.length);
        view.number(Id::ReplayMoves, self.moves);
    }
}
