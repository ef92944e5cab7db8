//! What every part is handed: the outside world, and the ways to tell the player something.

mod host;
mod notices;
mod speech;

pub use host::Host;
pub use notices::{Kind, Notice};

use dial2048_core::{contest::Contest, date::Date, link::Notes};

use crate::effect::Effect;
use crate::ids::Id;
use crate::words::{Phrase, Words};
use notices::Notices;
use speech::Speech;

pub struct Context {
    pub host: Box<dyn Host>,
    pub words: Words,
    pub notices: Notices,
    pub speech: Speech,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(host: Box<dyn Host>, words: Words) -> Self {
        let (notices, speech) = Default::default();
        Self { host, words, notices, speech, effects: Vec::new() }
    }

    pub fn today(&self) -> Date {
        self.host.date_at(self.host.now())
    }

    /// Whether a contest takes attempts. A named one does unless the `notes` of its link say that it
    /// is closed. A Daily does from when its date begins anywhere on Earth to the end of the player's
    /// next day, so that a flight costs no streak.
    pub fn is_open(&self, contest: &Contest, notes: &Notes) -> bool {
        let open = self.today().plus(-1)..=Date::latest_on_earth(self.host.now());
        contest.date().map_or(!notes.is_closed, |date| open.contains(&date))
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    pub fn focus(&mut self, id: Id) {
        self.effect(Effect::Focus(id));
    }

    pub fn say(&mut self, phrase: Phrase) {
        self.speech.say(self.words.get(phrase).to_owned());
    }

    /// Takes back whatever this message has brought so far for the player to hear or feel, and leaves
    /// the focus on the control that has it.
    pub fn hush(&mut self) {
        use Effect::{Fanfare, Focus, Thud, Tone, Vibrate};
        self.speech = Speech::default();
        self.effects
            .retain(|it| !matches!(it, Fanfare(_) | Thud | Tone(_) | Vibrate | Focus(Id::Board)));
    }

    /// Ends the handling of a message, and returns the effects that it has brought.
    pub fn finish_message(&mut self) -> Vec<Effect> {
        self.notices.mark_seen();
        std::mem::take(&mut self.effects)
    }
}
