//! The pages of the one dialog.

use strum::{IntoStaticStr, VariantArray};

/// A page of the dialog. Its name in kebab-case is the key of its title in `words/`, and the `name`
/// of a button that opens it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, IntoStaticStr, VariantArray)]
#[strum(serialize_all = "kebab-case")]
pub enum Page {
    /// Share, Autoplay, End game, and the way to the other pages.
    Menu,
    /// The choice of rules and size.
    RulesAndSize,
    /// The rest of a result.
    More,
    /// The line and the link that were shared.
    Share,
    /// Progress, the top ten, the Daily's calendar, backups, and the list of games.
    Games,
    /// One record of the top ten.
    Record,
    /// Starting a contest.
    Contests,
    /// Who plays on this device.
    Players,
    /// A new name for one of them.
    Rename,
    /// Which of them played the game on the board.
    SomeoneElse,
    /// A question before a step that cannot be taken back.
    Confirmation,
    /// The settings.
    Settings,
    /// The link that joins another device, and the field for its code.
    Devices,
    /// Ways to keep the games where no server does.
    KeepGames,
    /// The editor of positions.
    Editor,
}

impl Page {
    /// The id of its element in app.html. Those of the other pages are hidden.
    pub const fn element(self) -> &'static str {
        match self {
            Self::Menu => "menu-page",
            Self::RulesAndSize => "rules-page",
            Self::More => "more-page",
            Self::Share => "share-box",
            Self::Games => "games-page",
            Self::Record => "record-page",
            Self::Contests => "contest-page",
            Self::Players | Self::Rename | Self::SomeoneElse => "players-page",
            Self::Confirmation => "confirmation-page",
            Self::Settings => "settings-page",
            Self::Devices => "devices-page",
            Self::KeepGames => "keep-page",
            Self::Editor => "editor-page",
        }
    }
}
