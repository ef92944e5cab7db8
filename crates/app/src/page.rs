//! The pages of the one dialog.

use strum::{EnumString, IntoStaticStr, VariantArray};

/// A page of the dialog. Its name in kebab-case is the key of its title in `words/`, and the `name`
/// of a button that opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, EnumString, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    /// Rules, size, autoplay, and the way to the other pages.
    Menu,
    /// Only the line and the link that were shared.
    Share,
    /// The top ten, backups, and the list of games.
    Games,
    /// One record of the top ten.
    Record,
    /// The Daily's calendar, bests, and scores over time.
    Progress,
    /// Starting a contest.
    Contests,
    /// Who plays on this device.
    Players,
    /// A question before a step that cannot be taken back.
    Warning,
    /// The settings.
    Settings,
    /// How to play.
    Help,
    /// The coach's review of a game.
    Review,
}

impl Page {
    /// The ids of the elements of index.html that it shows. Those of the other pages are hidden.
    pub const fn elements(self) -> &'static [&'static str] {
        match self {
            Self::Menu => &["menu-page"],
            Self::Share => &[],
            Self::Games => &["mode-picker", "games-page"],
            Self::Record => &["record-page"],
            Self::Progress => &["calendar-page", "mode-picker", "bests-page"],
            Self::Contests => &["contest-page"],
            Self::Players => &["players-page"],
            Self::Warning => &["warning-page"],
            Self::Settings => &["settings-page"],
            Self::Help => &["help-page"],
            Self::Review => &["review-page"],
        }
    }

    pub(crate) const fn lists_games(self) -> bool {
        matches!(self, Self::Games | Self::Progress)
    }
}
