//! The panel in a replay.

use dial2048_kit::View;

use crate::ids::Id;
use crate::parts::replay::Replay;
use crate::parts::rivalry::TakeUp;
use crate::recording::Recording;
use crate::shown::has_no_move;
use crate::words::{Phrase, Words, grouped};

#[derive(Default)]
pub struct ReplayPanel {
    /// The styles show the controls that fit.
    kind: Option<&'static str>,
    /// Whose game it is. The caption goes on from that.
    name: String,
    caption: String,
    note: Option<Phrase>,
    can_take_over: bool,
    can_review: bool,
    can_send_back: bool,
    /// The words on the button that plays the same tiles, if it shows.
    challenge: Option<Phrase>,
    can_unveil: bool,
    moves: u64,
    length: u64,
}

impl ReplayPanel {
    pub fn of(replay: &Replay, words: &Words) -> Self {
        let (Recording { game, player, .. }, summary) = (replay.recording(), replay.summary());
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
        let challenge = match replay.take_up() {
            _ if replay.is_coachs() => Phrase::RaceTheCoach,
            TakeUp::First => Phrase::PlayContest,
            TakeUp::Again => Phrase::Rematch,
            TakeUp::Resume(_) => Phrase::ResumeRace,
        };
        Self {
            kind: Some(if replay.is_invitation() { "invitation" } else { "replay" }),
            name: words.friend(name),
            caption: words.scored(summary.total, replay.recording().status(), summary.finished),
            note,
            can_take_over: replay.allows_help() && !has_no_move(game),
            // An invitation has Review beside Watch, so that Play it stands alone.
            can_review: replay.can_review() && !replay.is_invitation(),
            can_send_back: replay.game_to_send_back().is_some(),
            challenge: Some(challenge),
            can_unveil: replay.can_unveil(),
            moves: game.moves() as u64,
            length: game.turns().len() as u64,
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.optional_attribute(Id::Replay, "data-kind", self.kind);
        view.text(Id::ReplayName, &self.name);
        view.text(Id::ReplayCaption, &self.caption);
        view.optional_text(Id::ReplayNote, self.note.map(|note| words.get(note)));
        view.visible(Id::TakeOver, self.can_take_over);
        // In a review and in Explore it is out of sight, and answers a script.
        view.enabled(Id::TakeOver, self.can_take_over || self.kind.is_none());
        view.visible(Id::ReplayReview, self.can_review);
        view.visible(Id::SendBack, self.can_send_back);
        view.visible(Id::Challenge, self.challenge.is_some());
        view.optional_text(Id::Challenge, self.challenge.map(|label| words.get(label)));
        view.optional_attribute(Id::Challenge, "class", (!self.can_send_back).then_some("primary"));
        view.visible(Id::Unveil, self.can_unveil);

        let [moves, length] = [self.moves, self.length].map(grouped);
        let position = words.fill(Phrase::MoveOf, &[("move", &moves), ("length", &length)]);
        view.attribute(Id::Scrub, "max", &self.length.to_string());
        view.value(Id::Scrub, &self.moves.to_string());
        view.attribute(Id::Scrub, "aria-valuetext", &position);
    }
}
