//! Changing the settings, and fetching the words of the language that they call for.

use dial2048_store::{Settings, Speed};

use crate::context::Context;
use crate::effect::Effect;
use crate::request::{Request, Write};
use crate::words::{Phrase, Words};

/// What can happen to the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// A setting's name, and its value as text.
    Set(String, String),
    /// The answer to [`LoadWords`](crate::Effect::LoadWords). `None` if they could not be fetched.
    WordsLoaded(Option<Words>),
}

#[derive(Default)]
pub(crate) struct Preferences {
    /// The setting of the language when its words were last asked for.
    followed: Option<String>,
}

impl Preferences {
    pub fn update(&mut self, msg: Msg, settings: &Settings, cx: &mut Context) -> Option<Request> {
        match msg {
            Msg::Set(name, text) => {
                self.followed = None;
                return Some(Request::Write(Write::Setting(name, text)));
            }
            Msg::WordsLoaded(None) => cx.notices.warn(Phrase::WordsFailed),
            // The player may have chosen again while these were on their way.
            Msg::WordsLoaded(Some(words)) if words.language() != language(settings, cx) => {}
            Msg::WordsLoaded(Some(words)) => {
                cx.notices.withdraw(Phrase::WordsFailed);
                cx.words = words;
            }
        }
        None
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
