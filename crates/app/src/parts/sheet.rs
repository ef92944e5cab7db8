//! The one dialog: which of its pages is open, and the menu's choice of rules and size.

use crate::view::{Id, Property, Row, Slot, View};
use crate::words::Phrase;
use dial2048_core::game::Mode;
use dial2048_core::rules::{RuleSet, Size};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Sheet {
    Menu,
    Share,
    Games,
    Record,
    Progress,
    Contests,
    Settings,
    Help,
    Review,
}

/// Each element of the dialog, and the pages that show it.
const PAGES: [(Id, &[Sheet]); 10] = [
    (Id::MenuPage, &[Sheet::Menu]),
    (Id::CalendarPage, &[Sheet::Progress]),
    (Id::ModePicker, &[Sheet::Games, Sheet::Progress]),
    (Id::GamesPage, &[Sheet::Games]),
    (Id::BestsPage, &[Sheet::Progress]),
    (Id::RecordPage, &[Sheet::Record]),
    (Id::ContestPage, &[Sheet::Contests]),
    (Id::SettingsPage, &[Sheet::Settings]),
    (Id::HelpPage, &[Sheet::Help]),
    (Id::ReviewPage, &[Sheet::Review]),
];

impl Sheet {
    /// Where the dialog's back arrow leads.
    pub const fn parent(self) -> Option<Self> {
        match self {
            Self::Menu | Self::Share | Self::Review => None,
            Self::Record => Some(Self::Games),
            _ => Some(Self::Menu),
        }
    }

    pub fn view(self, view: &mut View) {
        let title = match self {
            Self::Menu => Phrase::Menu,
            Self::Share => Phrase::Share,
            Self::Games => Phrase::Games,
            Self::Record => Phrase::Record,
            Self::Progress => Phrase::Progress,
            Self::Contests => Phrase::Contests,
            Self::Settings => Phrase::Settings,
            Self::Help => Phrase::Help,
            Self::Review => Phrase::Review,
        };
        view.phrase(Id::SheetTitle, title);
        view.visible(Id::SheetBack, self.parent().is_some());
        for (id, sheets) in PAGES {
            view.visible(id, sheets.contains(&self));
        }
    }
}

pub fn view_mode_choice(view: &mut View, mode: Mode) {
    let words = view.words;
    let radio = |group: &str, value: &str, is_chosen: bool| {
        Row::default()
            .attribute(Slot::Input, "id", &format!("{group}-{value}"))
            .attribute(Slot::Input, "value", value)
            .with(Slot::Input, Property::Value, Some(if is_chosen { "true" } else { "false" }))
    };
    let rules = RuleSet::ALL.iter().map(|&rules| {
        radio("rules", rules.name(), rules == mode.rules)
            .text(Slot::Title, words.rules(rules))
            .text(Slot::Detail, words.named("rules-is", rules.name()))
    });
    view.list(Id::RuleRows, rules.collect());
    let sizes = Size::ALL.iter().map(|&size| {
        let side = size.side().to_string();
        radio("size", &side, size == mode.size).text(Slot::Title, &format!("{side}×{side}"))
    });
    view.list(Id::SizeRows, sizes.collect());
    let goal =
        if mode.rules.move_limit().is_some() { Phrase::GoalIsPoints } else { Phrase::GoalIs };
    view.text(Id::Goal, &words.fill(goal, &[("n", &mode.size.goal().value().to_string())]));
}
