//! What every part is handed: the outside world, and the ways to tell the player something.

mod host;
mod notices;
mod snapshot;
mod speech;

pub use host::Host;
pub use notices::{Kind, Notice};
pub use snapshot::{Lists, Snapshot};

use dial2048_core::{contest::Contest, date::Date, game::Mode};
use dial2048_store::{GameId, Settings, Storage, Store};

use crate::effect::Effect;
use crate::ids::Id;
use crate::words::{Phrase, Words};
use notices::Notices;
use speech::Speech;

pub struct Context {
    pub host: Box<dyn Host>,
    /// Decisions read this, since another tab may have written a moment ago.
    pub store: Store,
    /// The view reads this instead, since it runs after every key.
    pub snapshot: Snapshot,
    /// This tab's own. A choice in another tab shows here after a reload.
    pub settings: Settings,
    pub words: Words,
    pub notices: Notices,
    pub speech: Speech,
    effects: Vec<Effect>,
}

impl Context {
    pub fn new(host: Box<dyn Host>, storage: Box<dyn Storage>, words: Words) -> Self {
        Self {
            store: Store::open(storage, host.name_key()),
            host,
            snapshot: Snapshot::unread(),
            settings: Settings::default(),
            words,
            notices: Notices::default(),
            speech: Speech::default(),
            effects: Vec::new(),
        }
    }

    pub fn today(&self) -> Date {
        self.host.date_at(self.host.now())
    }

    /// Whether an attempt can begin now. A Daily's can from when its date begins anywhere on Earth
    /// to the end of the player's next day, so that a flight costs no streak.
    pub fn can_begin(&self, contest: &Contest) -> bool {
        let open = self.today().plus(-1)..=Date::latest_on_earth(self.host.now());
        contest.date().is_none_or(|date| open.contains(&date))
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

    /// Replaces a request that has yet to go out: as the page opens, a link may overrule the setting.
    pub fn ask_for_words(&mut self, language: String) {
        self.effects.retain(|effect| !matches!(effect, Effect::LoadWords(_)));
        if language != self.words.language() {
            self.effect(Effect::LoadWords(language));
        }
    }

    /// `listed` is the mode whose records are on show, if a list is open. `own` is the player's game.
    pub fn reload_snapshot(&mut self, listed: Option<Mode>, own: GameId) {
        self.snapshot.reload(listed, own, &mut self.store, &*self.host);
    }

    /// A bad link and a storage problem can both come up as the page opens. Until the player has
    /// moved, the storage problem can wait, whereas the word about the link would be lost.
    pub fn report_storage_problem(&mut self, is_before_first_move: bool) {
        if is_before_first_move && self.notices.is_about_link() {
            return;
        }
        if let Some(problem) = self.store.take_problem() {
            self.notices.report(problem);
        }
    }

    /// Ends the handling of a message, and returns the effects that it has brought.
    pub fn finish_message(&mut self) -> Vec<Effect> {
        self.notices.mark_seen();
        std::mem::take(&mut self.effects)
    }
}
