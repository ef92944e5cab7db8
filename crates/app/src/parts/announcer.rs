//! Everything that the player is told: notices, speech, the board's animation, tones and ticks.

use crate::effect::Effect;
use crate::view::{Id, Property, View, board::Shown};
use crate::words::{Phrase, Words, grouped, speech};
use dial2048_board::Scene;
use dial2048_core::game::State;
use dial2048_core::rules::Step;
use dial2048_store::{Problem, Settings, Summary};

/// Announcements are at least this far apart. Of those that come faster, only the last is made.
const SPEECH_GAP_MS: u32 = 400;

/// What has happened to the board.
#[derive(Clone, Copy, Debug)]
pub enum Change {
    Step(Step),
    /// A position that no single move led to. The phrase says how it came about.
    Jump(Phrase),
    /// The player has turned to another game of their own.
    Switch(Phrase),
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

#[derive(Clone, Copy, PartialEq, Eq)]
enum Kind {
    /// It goes with the next action, or the next game.
    Confirmation,
    /// It stays until it is dismissed or replaced.
    Problem,
    /// A problem that the next good link also ends.
    BadLink,
}

/// Kept as a phrase rather than as words, so that it follows a change of language.
struct Notice {
    kind: Kind,
    phrase: Phrase,
    /// Fills the phrase's blank, which is `{n}`.
    detail: String,
    /// Whether the message that is being handled brought it.
    is_new: bool,
}

#[derive(Default)]
pub struct Announcer {
    words: Words,
    notice: Option<Notice>,
    spoken: String,
    /// Whether something was said within the last [`SPEECH_GAP_MS`].
    is_speaking: bool,
    unspoken: Option<String>,
    /// Points from the last move, to float off the score.
    gain: u64,
    effects: Vec<Effect>,
}

impl Announcer {
    pub const fn words(&self) -> &Words {
        &self.words
    }

    pub fn set_words(&mut self, words: Words) {
        self.words = words;
    }

    pub fn effect(&mut self, effect: Effect) {
        self.effects.push(effect);
    }

    /// Replaces a request that has yet to go out: as the page opens, a link may overrule the setting.
    pub fn ask_for_words(&mut self, language: String) {
        self.effects.retain(|effect| !matches!(effect, Effect::LoadWords(_)));
        if language != self.words().language() {
            self.effect(Effect::LoadWords(language));
        }
    }

    pub fn focus(&mut self, id: Id) {
        self.effect(Effect::Focus(id));
    }

    pub fn take_effects(&mut self) -> Vec<Effect> {
        if let Some(notice) = &mut self.notice {
            notice.is_new = false;
        }
        std::mem::take(&mut self.effects)
    }

    pub fn confirm(&mut self, phrase: Phrase, detail: &str) {
        self.notify(Kind::Confirmation, phrase, detail);
    }

    pub fn warn(&mut self, phrase: Phrase, detail: &str) {
        self.notify(Kind::Problem, phrase, detail);
    }

    pub fn warn_of_link(&mut self, phrase: Phrase, detail: &str) {
        self.notify(Kind::BadLink, phrase, detail);
    }

    pub fn is_warning_of_link(&self) -> bool {
        self.notice.as_ref().is_some_and(|notice| notice.kind == Kind::BadLink)
    }

    pub fn report(&mut self, problem: Problem) {
        match problem {
            Problem::Recovered => self.confirm(Phrase::SavingAgain, ""),
            Problem::Forked => self.confirm(Phrase::Forked, ""),
            Problem::Newer => self.warn(Phrase::SaveNewer, ""),
            Problem::Damaged => self.warn(Phrase::SaveDamaged, ""),
            Problem::Full => self.warn(Phrase::StorageFull, ""),
            Problem::Blocked => self.warn(Phrase::StorageBlocked, ""),
        }
    }

    pub fn dismiss(&mut self) {
        self.notice = None;
    }

    pub fn withdraw(&mut self, phrase: Phrase) {
        self.notice.take_if(|notice| notice.phrase == phrase);
    }

    pub fn clear_confirmation(&mut self) {
        self.notice.take_if(|notice| notice.kind == Kind::Confirmation);
    }

    pub fn say(&mut self, words: String) {
        self.unspoken = Some(words);
        if !self.is_speaking {
            self.speak_next();
        }
    }

    pub fn say_phrase(&mut self, phrase: Phrase) {
        self.say(self.words.get(phrase).to_owned());
    }

    /// Makes the next words wait: those that come as a dialog opens or closes would go unheard.
    pub const fn hold_speech(&mut self) {
        self.is_speaking = true;
    }

    pub fn speak_next(&mut self) {
        self.is_speaking = self.unspoken.is_some();
        if let Some(mut words) = self.unspoken.take() {
            if words == self.spoken {
                words.push('\u{a0}'); // A live region speaks only when it changes.
            }
            self.spoken = words;
        }
    }

    pub fn speech_delay(&self) -> Option<u32> {
        self.is_speaking.then_some(SPEECH_GAP_MS)
    }

    /// Lets the player see, hear and feel a change. `shown` is the board after it.
    pub fn present(&mut self, change: Change, shown: Shown, pace: Pace, settings: &Settings) {
        self.gain = 0;
        if matches!(change, Change::Switch(_)) {
            self.notice.take_if(|notice| notice.kind == Kind::Confirmation && !notice.is_new);
        }
        let moves = shown.game.moves() as u64;
        let (scene, mut said) = match change {
            Change::Step(_) if pace == Pace::Racing => (Scene::still(shown.game), String::new()),
            Change::Step(step) => {
                self.gain = step.gain();
                self.give_feedback(&step, pace, settings);
                (Scene::moved(shown.game, step), speech::step(&self.words, &step))
            }
            Change::Jump(how) => (Scene::still(shown.game), self.words.count(how, moves)),
            Change::Switch(how) => (Scene::dealt(shown.game), self.words.count(how, moves)),
            Change::State => (Scene::still(shown.game), String::new()),
        };
        self.effect(Effect::Draw(scene));
        if let Some(ending) = self.words.ending(shown.game, shown.state) {
            said = format!("{said} {ending} {}", self.words.result(&Summary::of(shown.game)));
        }
        // A stream of automatic moves would drown a screen reader, so only their end is told.
        if pace == Pace::Player || shown.state != State::Playing {
            self.say(said);
        }
    }

    pub fn view(&self, view: &mut View) {
        view.text(Id::Speech, &self.spoken);
        view.text(
            Id::Gain,
            &if self.gain > 0 { format!("+{}", grouped(self.gain)) } else { String::new() },
        );
        let notice = self.notice.as_ref();
        let text = notice.map(|notice| self.words.fill(notice.phrase, &[("n", &notice.detail)]));
        view.text(Id::Notice, &text.unwrap_or_default());
        let kind =
            notice.map(
                |notice| if notice.kind == Kind::Confirmation { "confirmation" } else { "problem" },
            );
        view.flag(Id::Status, "data-notice", notice.is_some());
        view.bind(Id::NoticeBar, Property::Attribute("data-kind"), kind);
        view.visible(Id::Undelete, notice.is_some_and(|notice| notice.phrase == Phrase::Deleted));
    }

    fn give_feedback(&mut self, step: &Step, pace: Pace, settings: &Settings) {
        let merged = speech::merged_tiles(step).into_iter().max();
        if settings.sound {
            self.effect(Effect::Tone(merged));
        }
        if settings.vibration && pace == Pace::Player && merged.is_some() {
            self.effect(Effect::Vibrate);
        }
    }

    fn notify(&mut self, kind: Kind, phrase: Phrase, detail: &str) {
        self.notice = Some(Notice { kind, phrase, detail: detail.to_owned(), is_new: true });
    }
}
