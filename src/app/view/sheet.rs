//! The dialog: which page it shows, the menu, and the settings.

use super::{Property, View};
use crate::app::{
    App, Sheet,
    text::{Phrase, digits},
};
use crate::rules::{RuleSet, Size};

const PAGES: [(Sheet, &str, Phrase); 5] = [
    (Sheet::Menu, "menu-page", Phrase::Menu),
    (Sheet::Games, "games-page", Phrase::Games),
    (Sheet::Settings, "settings-page", Phrase::Settings),
    (Sheet::Help, "help-page", Phrase::Help),
    (Sheet::Review, "review-page", Phrase::Review),
];

impl App {
    pub(super) fn view_sheet(&self, view: &mut View) {
        // These are read while the dialog is closed too.
        let is_autoplaying = self.coaching.is_autoplaying();
        view.attribute("autoplay", "aria-pressed", if is_autoplaying { "true" } else { "false" });
        view.switch("shortcuts", Property::Checked, self.settings.shortcuts);

        if let Some(sheet) = self.sheet {
            for (page, id, title) in PAGES {
                view.visible(id, page == sheet);
                if page == sheet {
                    view.phrase("sheet-title", title);
                }
            }
            view.visible("sheet-back", !matches!(sheet, Sheet::Menu | Sheet::Review));
            match sheet {
                Sheet::Menu => self.view_menu(view),
                Sheet::Games => self.view_games(view),
                Sheet::Settings => self.view_settings(view),
                Sheet::Review => self.view_review(view),
                Sheet::Help => {}
            }
        }
        view.switch("sheet", Property::Open, self.sheet.is_some());
    }

    fn view_menu(&self, view: &mut View) {
        let mode = self.mode();
        view.enabled("end-game", self.can_end());
        view.enabled("autoplay", self.live_question().is_some());
        view.value("autoplay-speed", self.settings.speed.name());
        view.visible("share-field", !self.share_link.is_empty());
        view.value("share-link", &self.share_link);
        for (id, &rules) in
            ["rules-variable", "rules-classic", "rules-twin"].into_iter().zip(RuleSet::ALL)
        {
            view.switch(id, Property::Checked, rules == mode.rules);
        }
        for (id, size) in ["size-3", "size-4", "size-5", "size-6"].into_iter().zip(Size::ALL) {
            view.switch(id, Property::Checked, size == mode.size);
        }
        view.text(
            "goal",
            &Phrase::GoalIs.fill(self.language(), &[&digits(mode.size.goal().value())]),
        );
    }

    fn view_settings(&self, view: &mut View) {
        view.value("theme", self.settings.theme.name());
        view.value("language", self.settings.language.map_or("system", |language| language.name()));
        view.switch("sound", Property::Checked, self.settings.sound);
        view.switch("vibration", Property::Checked, self.settings.vibration);
    }
}
