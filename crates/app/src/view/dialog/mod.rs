//! The dialog: its frame, what has been shared, and the page on show.

mod calendar;
mod editor;
mod games;
mod menu;
mod players;
mod progress;

use dial2048_core::{contest::Contest, game::Mode, rules::Level};
use dial2048_store::Settings;
use strum::VariantArray;

use super::bindings::{Property, View};
use crate::app::App;
use crate::ids::Id;
use crate::page::Page;
use crate::parts::editor::Editor;
use crate::parts::sharing::Offer;
use crate::parts::warning::Warning;
use crate::words::Words;
use calendar::CalendarSection;
use games::{GamesPage, RecordPage};
use menu::MenuButtons;
use players::PlayersPage;
use progress::ProgressSection;

pub struct Dialog<'a> {
    /// `None` while it is closed.
    page: Option<Page>,
    has_previous_page: bool,
    offer: Option<&'a Offer>,
    menu: MenuButtons,
    settings: &'a Settings,
    /// `None` also for a page whose text never changes.
    content: Option<Content<'a>>,
}

/// What a page shows, apart from the fixed text in index.html.
enum Content<'a> {
    Menu(Mode),
    Games(GamesPage<'a>, ProgressSection<'a>, CalendarSection<'a>),
    Record(RecordPage<'a>),
    /// The contest of the player's game, if it can be played again now.
    Contests(Option<&'a Contest>),
    Players(PlayersPage<'a>),
    Warning(&'a Warning),
    /// With the level of the player's dial.
    Editor(&'a Editor, Level),
}

impl<'a> Dialog<'a> {
    pub fn of(app: &'a App) -> Self {
        Self {
            page: app.screens.page(),
            has_previous_page: app.screens.has_previous_page(),
            offer: app.screens.offer(),
            menu: MenuButtons::of(app),
            settings: app.settings(),
            content: Content::of(app),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        view.visible(Id::ShareBox, self.offer.is_some());
        view.optional_text(Id::ShareLine, self.offer.map(|offer| offer.line.as_str()));
        view.value(Id::ShareLink, self.offer.map(|offer| offer.link.as_str()).unwrap_or_default());
        self.menu.write(view);
        // A setting's control has the setting's name as its id.
        for (name, text) in self.settings.texts() {
            view.bind(name, Property::Value, Some(text));
        }
        if let Some(page) = self.page {
            view.optional_text(Id::DialogTitle, words.lookup(page.into()));
            view.visible(Id::DialogBack, self.has_previous_page);
            show_only(page, view);
        }
        if let Some(content) = &self.content {
            content.write(view, words);
        }
        view.bind(Id::Dialog.into(), Property::Open, self.page.map(|_| ""));
    }
}

fn show_only(page: Page, view: &mut View) {
    for &any in Page::VARIANTS {
        if let Some(id) = any.element() {
            view.bind(id, Property::Attribute("hidden"), (any != page).then_some(""));
        }
    }
}

impl<'a> Content<'a> {
    fn of(app: &'a App) -> Option<Self> {
        Some(match app.screens.page()? {
            Page::Menu => Self::Menu(app.shown().game.setup().mode()),
            Page::Games => Self::Games(
                GamesPage::of(app)?,
                ProgressSection::of(app)?,
                CalendarSection::of(app),
            ),
            Page::Record => Self::Record(RecordPage::of(app)?),
            Page::Contests => Self::Contests(
                app.session.saved().contest.as_ref().filter(|_| app.session.allows_help()),
            ),
            Page::Players => Self::Players(PlayersPage::of(app)),
            Page::Warning => Self::Warning(app.screens.warning()?),
            Page::Editor => Self::Editor(&app.editor, app.session.level()),
            _ => return None,
        })
    }

    fn write(&self, view: &mut View, words: &Words) {
        match self {
            Self::Menu(mode) => menu::write_mode_choice(*mode, view, words),
            Self::Games(page, progress, calendar) => {
                page.write(view, words);
                progress.write(view, words);
                calendar.write(view, words);
            }
            Self::Record(page) => page.write(view),
            Self::Contests(contest) => {
                view.visible(Id::ThisContest, contest.is_some());
                let title = contest.map(|contest| words.contest(contest));
                view.optional_text(Id::ThisContestTitle, title.as_deref());
            }
            Self::Players(page) => page.write(view),
            Self::Warning(warning) => {
                view.text(Id::WarningText, &warning.text(words));
                view.text(Id::Consent, words.get(warning.consent()));
            }
            Self::Editor(shown, level) => editor::write(shown, *level, view, words),
        }
    }
}
