//! Changing the settings, and fetching the words of the language that they call for.

use dial2048_store::{Settings, Speed};

use crate::context::Context;
use crate::effect::Effect;
use crate::request::{Request, Write};
use crate::words::{Phrase, Words};

#[derive(Default)]
pub(crate) struct Preferences {
    /// The setting of the language when its words were last asked for.
    followed: Option<String>,
}

impl Preferences {
    /// Choosing again also tries again for words that could not be fetched.
    pub fn choose(&mut self, name: String, text: String) -> Request {
        self.followed = None;
        Request::Write(Write::Setting(name, text))
    }

    /// Asks for the words once the language has changed: here, by a link, or in another tab.
    pub fn follow(&mut self, settings: &Settings, cx: &mut Context) {
        if self.followed.as_ref() != Some(&settings.language) {
            self.followed = Some(settings.language.clone());
            let language = language(settings, cx);
            if language != cx.words.language() {
                cx.effect(Effect::LoadWords(language));
            }
        }
    }
}

pub fn take_words(words: Option<Words>, settings: &Settings, cx: &mut Context) {
    let Some(words) = words else { return cx.notices.warn(Phrase::WordsFailed) };
    // The player may have chosen again while these were on their way.
    if words.language() == language(settings, cx) {
        cx.notices.withdraw(Phrase::WordsFailed);
        cx.words = words;
    }
}

/// Milliseconds between automatic moves.
pub(crate) const fn pause(settings: &Settings) -> u32 {
    match settings.speed {
        Speed::Slow => 800,
        Speed::Normal => 300,
        Speed::Fast => 100,
        Speed::Max => 0,
    }
}

fn language(settings: &Settings, cx: &Context) -> String {
    let chosen = cx.host.languages().into_iter().find(|name| *name == settings.language);
    chosen.unwrap_or_else(|| cx.host.browser_language())
}
