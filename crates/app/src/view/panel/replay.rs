//! The panel in a replay.

use dial2048_kit::View;

use super::Section;
use crate::ids::Id;
use crate::parts::replay::Replay;
use crate::parts::rivalry::TakeUp;
use crate::recording::Recording;
use crate::shown::has_no_move;
use crate::words::{Phrase, Words, grouped};

pub fn section(replay: &Replay, words: &Words) -> Section {
    let (Recording { game, player, .. }, summary) = (replay.recording(), replay.summary());
    let caption = words.scored(summary.total, replay.recording().status(), summary.finished);
    let name = if replay.is_coachs() {
        Some(words.get(Phrase::Coach))
    } else if replay.is_own() {
        Some(words.get(Phrase::You))
    } else {
        player.as_deref()
    };
    let note = if replay.is_veiled() && !replay.can_unveil() {
        Some(Phrase::FinishItFirst)
    } else {
        replay.is_invitation().then_some(Phrase::PlayItFirst)
    };
    Section {
        kind: Some(if replay.is_invitation() { "invitation" } else { "replay" }),
        name: Some(words.friend(name)),
        caption,
        note: note.map(|note| words.get(note).to_owned()),
        take_over: replay.allows_help().then_some(Phrase::TakeOver),
        has_no_move: has_no_move(game),
        // An invitation has Review beside Watch, so that Play it stands alone.
        can_review: replay.can_review() && !replay.is_invitation(),
    }
}

#[derive(Default)]
pub struct ReplayControls {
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
        let challenge = match replay.take_up() {
            _ if replay.is_coachs() => Phrase::RaceTheCoach,
            TakeUp::First => Phrase::PlayContest,
            TakeUp::Again => Phrase::Rematch,
            TakeUp::Resume(_) => Phrase::ResumeRace,
        };
        let moves = replay.shown().game.moves() as u64;
        let length = replay.shown().game.turns().len() as u64;
        Self {
            challenge: Some(challenge),
            can_send_back: replay.game_to_send_back().is_some(),
            can_unveil: replay.can_unveil(),
            moves,
            length,
            position: words
                .fill(Phrase::MoveOf, &[("move", &grouped(moves)), ("length", &grouped(length))]),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.visible(Id::SendBack, self.can_send_back);
        view.visible(Id::Challenge, self.challenge.is_some());
        view.optional_text(Id::Challenge, self.challenge.map(|label| words.get(label)));
        view.optional_attribute(Id::Challenge, "class", (!self.can_send_back).then_some("primary"));
        view.visible(Id::Unveil, self.can_unveil);
        view.attribute(Id::Scrub, "max", &self.length.to_string());
        view.value(Id::Scrub, &self.moves.to_string());
        view.attribute(Id::Scrub, "aria-valuetext", &self.position);
    }
}
