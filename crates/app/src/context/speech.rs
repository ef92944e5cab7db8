//! What a screen reader is given to say, at a pace that it can follow.

/// Sentences are at least this far apart. Of those that come faster, only the last is said.
const GAP_MS: u32 = 400;

#[derive(Default)]
pub struct Speech {
    /// What the live region holds.
    pub spoken: String,
    /// Whether something was said within the last [`GAP_MS`].
    is_busy: bool,
    waiting: Option<String>,
}

impl Speech {
    pub fn say(&mut self, sentence: String) {
        self.waiting = Some(sentence);
        if !self.is_busy {
            self.say_next();
        }
    }

    /// Makes the next sentence wait: one that comes as a dialog opens or closes would go unheard.
    pub const fn hold(&mut self) {
        self.is_busy = true;
    }

    pub fn say_next(&mut self) {
        self.is_busy = self.waiting.is_some();
        if let Some(mut sentence) = self.waiting.take() {
            if sentence == self.spoken {
                sentence.push('\u{a0}'); // A live region speaks only when it changes.
            }
            self.spoken = sentence;
        }
    }

    /// When to call [`Speech::say_next`].
    pub fn delay(&self) -> Option<u32> {
        self.is_busy.then_some(GAP_MS)
    }
}
