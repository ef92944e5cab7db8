//! The dialog: its frame, what has been shared, and the page on show.

mod games;
mod menu;
mod progress;
mod review;

use dial2048_store::Settings;
use strum::VariantArray;

use super::bindings::{Property, View};
use crate::app::App;
use crate::ids::Id;
use crate::page::Page;
use crate::parts::sharing::Offer;
use crate::words::Words;
use menu::MenuButtons;

pub struct Dialog<'a> {
    /// `None` while it is closed.
    page: Option<Page>,
    has_previous_page: bool,
    offer: Option<&'a Offer>,
    menu: MenuButtons,
    settings: &'a Settings,
    /// For the page's own writer.
    app: &'a App,
}

impl<'a> Dialog<'a> {
    pub fn of(app: &'a App) -> Self {
        Self {
            page: app.screens.page(),
            has_previous_page: app.screens.has_previous_page(),
            offer: app.screens.offer(),
            menu: MenuButtons::of(app),
            settings: app.settings(),
            app,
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
            view.optional_text(Id::SheetTitle, words.lookup(page.into()));
            view.visible(Id::SheetBack, self.has_previous_page);
            show_only(page, view);
            write_page(page, self.app, view);
        }
        view.bind(Id::Sheet.into(), Property::Open, self.page.map(|_| ""));
    }
}

fn show_only(page: Page, view: &mut View) {
    let mut done = Vec::new();
    for &id in Page::VARIANTS.iter().flat_map(|any| any.elements()) {
        if !done.contains(&id) {
            let is_hidden = !page.elements().contains(&id);
            view.bind(id, Property::Attribute("hidden"), is_hidden.then_some(""));
            done.push(id);
        }
    }
}

/// Fills in a page. One whose text never changes needs nothing here.
fn write_page(page: Page, app: &App, view: &mut View) {
    match page {
        Page::Menu => menu::write_mode_choice(app, view),
        Page::Games => games::write(app, view),
        Page::Record => games::write_record(app, view),
        Page::Progress => {
            games::write_mode_picker(app, view);
            progress::write(app, view);
        }
        Page::Contests => write_contests(app, view),
        Page::Review => review::write(app, view),
        _ => {}
    }
}

fn write_contests(app: &App, view: &mut View) {
    let contest = app.session.saved().contest();
    view.visible(Id::ThisContest, contest.is_some() && app.session.allows_help());
    let title = contest.map(|contest| app.words().contest(contest));
    view.optional_text(Id::ThisContestTitle, title.as_deref());
}
