//! The dialog: its frame, what has been shared, and the page on show.

mod calendar;
mod editor;
mod games;
mod history;
mod menu;
mod more;
mod players;
mod progress;
mod records;

use dial2048_kit::{Property, View};
use strum::VariantArray;

use crate::app::App;
use crate::page::Page;

pub fn write(app: &App, view: &mut View) {
    let offer = app.screens.offer();
    view.optional_text("share-line", offer.map(|offer| offer.line.as_str()));
    view.value("share-link", offer.map(|offer| offer.link.as_str()).unwrap_or_default());
    menu::write_buttons(app, view);
    more::write_coach(app, view);
    // A setting's control has the setting's name as its id.
    for (name, text) in app.settings().texts() {
        view.value(name, &text);
    }
    if let Some(page) = app.screens.page() {
        view.optional_text("sheet-title", app.words().lookup(page.into()));
        view.visible("sheet-back", app.screens.has_previous_page());
        let mut elements = Vec::from_iter(Page::VARIANTS.iter().map(|any| any.element()));
        elements.dedup();
        for id in elements {
            view.visible(id, id == page.element());
        }
        write_page(page, app, view);
    }
    view.bind("sheet", Property::Open, app.screens.page().map(|_| ""));
    // All behind a modal dialog is inert.
    let is_open = app.screens.page().is_some();
    view.place("announcements", if is_open { "sheet-notice" } else { "lines" });
}

/// What a page shows, apart from the fixed text in app.html.
fn write_page(page: Page, app: &App, view: &mut View) {
    let (session, words) = (&app.session, app.words());
    let mode = app.mode();
    match (page, app.screens.library(), app.screens.confirmation()) {
        (Page::Menu, ..) => view.text("mode-now", &words.mode(mode)),
        (Page::RulesAndSize, ..) => menu::write_mode_choice(mode, view, words),
        (Page::Settings, ..) => history::write_settings(app, view),
        (Page::Devices, ..) => history::write_invitation(app, view),
        (Page::More, ..) => more::write(app, view),
        (Page::Games, Some(library), _) => {
            games::write(library, app, view);
            progress::write(&library.lists, app, view);
            records::write(&library.lists, app, view);
            calendar::write(app, view);
        }
        (Page::Record, Some(library), _) => records::write_record(library, app, view),
        (Page::Contests, ..) => {
            let contest = session.saved().label.contest.as_ref().filter(|_| session.allows_help());
            view.visible("this-contest", contest.is_some());
            view.text(
                "this-contest-title",
                &contest.map(|it| words.contest(it)).unwrap_or_default(),
            );
        }
        (Page::Players | Page::Rename | Page::SomeoneElse, ..) => players::write(page, app, view),
        (_, _, Some(confirmation)) => {
            view.text("question", &confirmation.question.text(words));
            view.text("confirm", words.get(confirmation.yes));
        }
        (Page::Editor, ..) => editor::write(&app.editor, session.level(), view, words),
        _ => {}
    }
}
