//! The settings, and fetching the words of the language that they call for.

use super::announcer::Announcer;
use crate::view::{Id, View};
use crate::words::{Phrase, Words};
use crate::world::World;
use dial2048_store::{Settings, Speed};

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Msg {
    /// A setting's name, and its value as text.
    Set(String, String),
    /// The answer to [`LoadWords`](crate::Effect::LoadWords).
    WordsLoaded(Option<Words>),
}

pub struct Preferences {
    settings: Settings,
}

impl Preferences {
    pub fn open(world: &mut World, announcer: &mut Announcer) -> Self {
        let preferences = Self { settings: world.store.settings() };
        announcer.ask_for_words(preferences.language(world));
        preferences
    }

    pub const fn settings(&self) -> &Settings {
        &self.settings
    }

    /// Milliseconds between automatic moves.
    pub const fn pause(&self) -> u32 {
        match self.settings.speed {
            Speed::Slow => 800,
            Speed::Normal => 300,
            Speed::Fast => 100,
            Speed::Max => 0,
        }
    }

    pub fn update(&mut self, msg: Msg, world: &mut World, announcer: &mut Announcer) {
        match msg {
            Msg::Set(name, text) => {
                if self.settings.set(&name, &text) {
                    world.store.change_setting(&name, &text);
                    announcer.ask_for_words(self.language(world));
                }
            }
            Msg::WordsLoaded(None) => announcer.warn(Phrase::WordsFailed, ""),
            Msg::WordsLoaded(Some(words)) => {
                // The player may have chosen again while these were on their way.
                if words.language() == self.language(world) {
                    announcer.withdraw(Phrase::WordsFailed);
                    announcer.set_words(words);
                }
            }
        }
    }

    pub fn view(&self, view: &mut View) {
        view.attribute(Id::Root, "lang", view.words.get(Phrase::LanguageTag));
        view.attribute(Id::Root, "data-theme", self.settings.theme.into());
        view.attribute(
            Id::Directions,
            "class",
            if self.settings.direction_buttons { "shown" } else { "unseen" },
        );
        view.value(Id::SpeedNow, self.settings.speed.into());
        for (name, text) in self.settings.texts() {
            view.setting(name, text);
        }
    }

    fn language(&self, world: &World) -> String {
        let chosen =
            world.host.languages().into_iter().find(|name| *name == self.settings.language);
        chosen.unwrap_or_else(|| world.host.browser_language())
    }
}
