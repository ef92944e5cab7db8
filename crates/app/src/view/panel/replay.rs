//! The panel in a replay.

use dial2048_kit::View;

use super::Section;
use crate::ids::Id;
use crate::parts::replay::Replay;
use crate::parts::rivalry::TakeUp;
use crate::recording::Recording;
use crate::shown::has_no_move;
use crate::words::{Phrase, Words, grouped, isolated};

pub fn section(replay: &Replay, words: &Words) -> Section {
    let Recording { game, player, contest, .. } = replay.recording();
    let summary = replay.summary();
    let mut caption = Vec::new();
    if replay.is_coachs() {
        caption.push(words.get(Phrase::CoachsGame).to_owned());
    } else if let Some(player) = player {
        caption.push(words.fill(Phrase::GameOf, &[("name", &isolated(player))]));
    }
    caption.push(words.title(summary.mode, contest.as_ref()));
    caption.extend(words.levels(summary));
    caption.extend(words.status(replay.recording().status()).map(str::to_owned));
    if !summary.finished {
        caption.push(words.get(Phrase::Unfinished).to_owned());
    }
    let (name, score) = (words.friend(player.as_deref()), grouped(summary.total));
    let veil = if replay.can_unveil() { Phrase::PlayItFirst } else { Phrase::FinishItFirst };
    Section {
        kind: Some(if replay.is_veiled() { "veiled" } else { "replay" }),
        caption: caption.join(" · "),
        note: replay.is_veiled().then(|| words.fill(veil, &[("name", &name), ("score", &score)])),
        take_over: replay.allows_help().then_some(Phrase::TakeOver),
        has_no_move: has_no_move(game),
        can_review: replay.allows_help() && summary.has_turns,
    }
}

#[derive(Default)]
pub struct ReplayControls {
    /// Of the player's own game from the same start.
    verdict: Option<String>,
    can_send_back: bool,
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
        let verdict = replay.verdict().map(|&(_, verdict)| {
            let (verdict, score) = (words.verdict(verdict), grouped(verdict.own_total));
            words.fill(Phrase::VerdictWith, &[("verdict", &verdict), ("score", &score)])
        });
        let challenge = match replay.take_up() {
            _ if replay.is_coachs() => Phrase::RaceTheCoach,
            TakeUp::First if replay.is_veiled() => Phrase::PlayContest,
            TakeUp::First => Phrase::Challenge,
            TakeUp::Again => Phrase::Rematch,
            TakeUp::Resume(_) => Phrase::ResumeRace,
        };
        let moves = replay.shown().game.moves() as u64;
        let length = replay.shown().game.turns().len() as u64;
        Self {
            challenge: Some(challenge),
            verdict,
            can_send_back: replay.game_to_send_back().is_some(),
            can_unveil: replay.can_unveil(),
            moves,
            length,
            position: words
                .fill(Phrase::MoveOf, &[("move", &grouped(moves)), ("length", &grouped(length))]),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.optional_text(Id::ReplayVerdict, self.verdict.as_deref());
        view.visible(Id::SendBack, self.can_send_back);
        view.visible(Id::Challenge, self.challenge.is_some());
        view.optional_text(Id::Challenge, self.challenge.map(|label| words.get(label)));
        view.optional_attribute(Id::Challenge, "class", (!self.can_send_back).then_some("primary"));
        view.visible(Id::Unveil, self.can_unveil);
        view.attribute(Id::Scrub, "max", &self.length.to_string());
        view.value(Id::Scrub, &self.moves.to_string());
        view.attribute(Id::Scrub, "aria-valuetext", &self.position);
        view.number(Id::ReplayLength, self.length);
        view.number(Id::ReplayMoves, self.moves);
    }
}
