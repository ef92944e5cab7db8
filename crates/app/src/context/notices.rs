//! The one notice on the screen, and how long it stays.

use dial2048_store::Problem;

use crate::words::{Phrase, Words, grouped};

/// Kept as a phrase rather than as words, so that it follows a change of language.
pub struct Notice {
    pub phrase: Phrase,
    /// Fills the phrase's blank, which is `{n}`.
    detail: Option<String>,
}

impl Notice {
    pub const fn with_text(phrase: Phrase, text: String) -> Self {
        Self { phrase, detail: Some(text) }
    }

    pub fn with_number(phrase: Phrase, number: u64) -> Self {
        Self::with_text(phrase, grouped(number))
    }

    pub fn text(&self, words: &Words) -> String {
        match &self.detail {
            Some(detail) => words.fill(self.phrase, &[("n", detail)]),
            None => words.get(self.phrase).to_owned(),
        }
    }
}

impl From<Phrase> for Notice {
    fn from(phrase: Phrase) -> Self {
        Self { phrase, detail: None }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Kind {
    /// It goes with the next move, screen or game.
    Information,
    /// It has a button, and stays until the next move or board. Any other notice only covers it.
    Offer,
    /// It stays until it is dismissed or replaced.
    Warning,
    /// A warning that the next good link also ends.
    BadLink,
}

#[derive(Default)]
pub struct Notices {
    current: Option<(Notice, Kind)>,
    offer: Option<(Notice, Kind)>,
    /// Whether the message that is being handled brought it.
    is_new: bool,
}

impl Notices {
    pub fn current(&self) -> Option<&(Notice, Kind)> {
        self.current.as_ref().or(self.offer.as_ref())
    }

    pub fn inform(&mut self, notice: impl Into<Notice>) {
        self.show(notice.into(), Kind::Information);
    }

    pub fn offer(&mut self, notice: Notice) {
        (self.current, self.offer) = (None, Some((notice, Kind::Offer)));
    }

    pub fn warn(&mut self, notice: impl Into<Notice>) {
        self.show(notice.into(), Kind::Warning);
    }

    pub fn warn_of_link(&mut self, notice: impl Into<Notice>) {
        self.show(notice.into(), Kind::BadLink);
    }

    pub fn report(&mut self, problem: Problem) {
        match problem {
            Problem::Recovered => self.inform(Phrase::SavingAgain),
            Problem::Forked => self.inform(Phrase::Forked),
            Problem::Newer => self.warn(Phrase::SaveNewer),
            Problem::Damaged => self.warn(Phrase::SaveDamaged),
            Problem::Full => self.warn(Phrase::StorageFull),
            Problem::Blocked => self.warn(Phrase::StorageBlocked),
        }
    }

    pub fn shows(&self, phrase: Phrase) -> bool {
        self.current().is_some_and(|(notice, _)| notice.phrase == phrase)
    }

    pub fn is_about_link(&self) -> bool {
        matches!(self.current, Some((_, Kind::BadLink)))
    }

    pub fn dismiss(&mut self) {
        if self.current.take().is_none() {
            self.offer = None;
        }
    }

    /// Takes the notice away if it is this one.
    pub fn withdraw(&mut self, phrase: Phrase) {
        self.current.take_if(|(notice, _)| notice.phrase == phrase);
    }

    /// Takes information away, unless the player has had no chance to read it.
    pub fn clear_information(&mut self) {
        self.current.take_if(|(_, kind)| *kind == Kind::Information && !self.is_new);
    }

    /// The player has gone on playing, or to another board.
    pub fn move_on(&mut self) {
        self.clear_information();
        self.offer = None;
    }

    pub(super) const fn mark_seen(&mut self) {
        self.is_new = false;
    }

    fn show(&mut self, notice: Notice, kind: Kind) {
        self.current = Some((notice, kind));
        self.is_new = true;
    }
}
