//! A line that stands on its own in a chat, and the link that goes with it.

use dial2048_core::contest::Contest;

use super::announcer::Announcer;
use super::replay::Authored;
use crate::effect::Effect;
use crate::view::{Id, View};
use crate::words::{Phrase, grouped};
use dial2048_core::game::Game;
use dial2048_core::link;
use dial2048_store::Summary;

/// Share sheets and clipboards refuse more characters than this.
const LONGEST_LINK: usize = 16_384;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Msg {
    Copy,
    Copied,
    /// Neither the share sheet nor the clipboard would take it.
    Refused,
}

#[derive(Default)]
pub struct Sharing {
    line: String,
    link: String,
}

impl Sharing {
    pub fn clear(&mut self) {
        *self = Self::default();
    }

    pub fn share_game(
        &mut self,
        shared: &Authored,
        is_practice: bool,
        address: &str,
        announcer: &mut Announcer,
    ) {
        let (summary, words) = (Summary::of(&shared.game), announcer.words());
        let title = words.title(summary.mode, shared.contest.as_ref());
        let (score, tile) = (grouped(summary.total), summary.highest.to_string());
        let mut parts = vec![
            words.fill(Phrase::ShareLine, &[("title", &title), ("score", &score), ("tile", &tile)]),
        ];
        parts.extend(words.levels(&summary));
        parts.extend(summary.assisted.then(|| words.get(Phrase::WithHelp).to_owned()));
        parts.extend(
            (summary.practice || is_practice).then(|| words.get(Phrase::InPractice).to_owned()),
        );
        self.line = parts.join(words.get(Phrase::Comma));
        self.link = format!(
            "{address}#{}",
            link::to_replay(
                &shared.game.encode(),
                summary.mode.rules,
                Some(shared.player.as_str()).filter(|name| !name.is_empty()),
                shared.contest.as_ref()
            )
        );
        self.offer(announcer);
        if summary.moves > Game::MAX_MOVES {
            announcer.warn(Phrase::GameOutgrewLimit, &grouped(Game::MAX_MOVES as u64));
        }
    }

    pub fn share_contest(&mut self, contest: &Contest, address: &str, announcer: &mut Announcer) {
        let words = announcer.words();
        self.line = words.fill(Phrase::Invitation, &[("title", &words.contest(contest))]);
        self.link = format!("{address}#{}", link::to_contest(contest));
        self.offer(announcer);
    }

    pub fn update(&self, msg: Msg, announcer: &mut Announcer) {
        match msg {
            Msg::Copy => announcer.effect(Effect::Copy(format!("{}\n{}", self.line, self.link))),
            Msg::Copied if self.link.is_empty() => announcer.confirm(Phrase::BackupCopied, ""),
            Msg::Copied => announcer.confirm(Phrase::LinkCopied, ""),
            Msg::Refused => announcer.confirm(Phrase::CopyByHand, ""),
        }
    }

    pub fn view(&self, view: &mut View) {
        view.visible(Id::ShareBox, !self.link.is_empty());
        view.text(Id::ShareLine, &self.line);
        view.value(Id::ShareLink, &self.link);
    }

    fn offer(&self, announcer: &mut Announcer) {
        announcer.focus(Id::ShareLink);
        if self.link.len() > LONGEST_LINK {
            announcer.confirm(Phrase::LinkTooLong, "");
        } else {
            announcer.effect(Effect::Share { line: self.line.clone(), link: self.link.clone() });
        }
    }
}
