//! The player's choices.

use super::{GameId, Store};
use crate::game::CodeError;
use crate::rules::Level;
use dial2048_core::code::{self as envelope, Reader, Writer};

const KEY: &str = "settings";
/// The theme again, in plain text, for the boot script to apply before the first paint.
const THEME_COPY_KEY: &str = "theme";

/// Declares a setting's values, with the names that the page's controls use for them.
/// Saves store the index, so new values go at the end.
macro_rules! choice {
    ($type:ident { $($variant:ident = $name:literal),+ }) => {
        #[derive(Clone, Copy, Debug, PartialEq, Eq)]
        pub enum $type { $($variant),+ }

        impl $type {
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            pub const fn name(self) -> &'static str {
                match self { $(Self::$variant => $name),+ }
            }

            pub fn from_name(name: &str) -> Option<Self> {
                Self::ALL.iter().copied().find(|choice| choice.name() == name)
            }
        }
    };
}

choice!(Theme { System = "system", Light = "light", Dark = "dark", Traditional = "traditional" });
choice!(Language { English = "en", Chinese = "zh" });
choice!(Speed { Slow = "slow", Normal = "normal", Fast = "fast", Max = "max" });

impl Language {
    /// The language of a tag such as `zh-CN`, if the game speaks it.
    pub fn from_tag(tag: &str) -> Option<Self> {
        Self::from_name(tag.split('-').next()?)
    }

    pub const fn tag(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Chinese => "zh-CN",
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Settings {
    pub level: Level,
    pub theme: Theme,
    /// `None` follows the browser.
    pub language: Option<Language>,
    pub speed: Speed,
    pub sound: bool,
    pub vibration: bool,
    pub shortcuts: bool,
    pub player: String,
    /// The game that a new tab opens.
    pub current: GameId,
}

impl Default for Settings {
    fn default() -> Self {
        Self {
            level: Level::default(),
            theme: Theme::System,
            language: None,
            speed: Speed::Normal,
            sound: false,
            vibration: false,
            shortcuts: true,
            player: String::new(),
            current: 0,
        }
    }
}

impl Settings {
    /// Takes over each setting that differs between `before` and `after`, and keeps the others.
    pub(super) fn apply_changes(&mut self, before: &Self, after: &Self) {
        macro_rules! apply {
            ($($field:ident),+) => {
                $(if before.$field != after.$field { self.$field.clone_from(&after.$field) })+
            };
        }
        apply!(level, theme, language, speed, sound, vibration, shortcuts, player, current);
    }

    pub(super) fn encode(&self) -> String {
        let mut out = Writer::default();
        let language = self.language.map_or(0, |language| language as u8 + 1);
        out.bytes(&[self.level.get(), self.theme as u8, language, self.speed as u8]);
        out.flags(&[self.sound, self.vibration, self.shortcuts]);
        out.text(&self.player);
        out.number(self.current);
        envelope::seal(super::SETTINGS, &out)
    }

    pub(super) fn decode(code: &str) -> Result<Self, CodeError> {
        Self::read(envelope::open(code)?.reader(super::SETTINGS)?)
    }

    fn read(mut reader: Reader) -> Result<Self, CodeError> {
        let (level, theme) = (reader.level()?, reader.choice(Theme::ALL)?);
        let language = reader.choice(&[None, Some(Language::English), Some(Language::Chinese)])?;
        let speed = reader.choice(Speed::ALL)?;
        let [sound, vibration, shortcuts] = reader.flags()?;
        let (player, current) = (reader.text()?, reader.number()?);
        reader.end()?;
        Ok(Self { level, theme, language, speed, sound, vibration, shortcuts, player, current })
    }
}

impl Store {
    pub fn settings(&mut self) -> Settings {
        self.disk.read(KEY, Settings::decode).unwrap_or_default()
    }

    /// Stores only what this tab changed, so that another tab's choices survive.
    pub fn change_settings(&mut self, before: &Settings, after: &Settings) {
        let mut settings = self.settings();
        settings.apply_changes(before, after);
        self.put_settings(&settings);
    }

    pub(super) fn put_settings(&mut self, settings: &Settings) {
        self.disk.write(KEY, settings.encode());
        self.copy_theme(settings.theme);
    }

    pub(super) fn check_theme_copy(&mut self) {
        let theme = self.settings().theme;
        self.copy_theme(theme);
    }

    fn copy_theme(&mut self, theme: Theme) {
        let decode = |name: &str| Theme::from_name(name).ok_or(CodeError::Damaged);
        if self.disk.read(THEME_COPY_KEY, decode).unwrap_or(Theme::System) != theme {
            self.disk.write(THEME_COPY_KEY, theme.name().to_owned());
        }
    }
}
