//! Changing the settings, and fetching the words of the language that they call for.

use dial2048_store::{Settings, Speed};

use super::Request;
use crate::context::Context;
use crate::words::{Phrase, Words};

/// What can happen to the settings.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// A setting's name, and its value as text.
    Set(String, String),
    /// The answer to [`LoadWords`](crate::Effect::LoadWords). `None` if they could not be fetched.
    WordsLoaded(Option<Words>),
}

pub(crate) fn update(msg: Msg, cx: &mut Context) -> Vec<Request> {
    match msg {
        Msg::Set(name, text) => set(&name, &text, cx),
        Msg::WordsLoaded(None) => cx.notices.warn(Phrase::WordsFailed),
        Msg::WordsLoaded(Some(words)) => {
            // The player may have chosen again while these were on their way.
            if words.language() == language(cx) {
                cx.notices.withdraw(Phrase::WordsFailed);
                cx.words = words;
            }
        }
    }
    Vec::new()
}

/// Takes on the stored settings: as the page opens, and after an import.
pub(crate) fn load(cx: &mut Context) {
    cx.settings = cx.store.settings();
    cx.ask_for_words(language(cx));
}

pub(crate) fn set(name: &str, text: &str, cx: &mut Context) {
    if cx.settings.set(name, text) {
        cx.store.change_setting(name, text);
        cx.ask_for_words(language(cx));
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

fn language(cx: &Context) -> String {
    let chosen = cx.host.languages().into_iter().find(|name| *name == cx.settings.language);
    chosen.unwrap_or_else(|| cx.host.browser_language())
}
