//! The menu: its buttons, and the choice of rules and size.

use dial2048_core::game::Mode;
use dial2048_core::link;
use dial2048_core::rules::{RuleSet, Size};

use crate::app::App;
use crate::ids::{Id, Slot};
use crate::view::bindings::{Property, Row, View};
use crate::words::{Phrase, Words};

pub struct MenuButtons {
    can_share: bool,
    can_end_game: bool,
    /// Autoplay may be set up between games, but an attempt has none.
    is_in_attempt: bool,
    can_autoplay: bool,
    can_set_up: bool,
    is_autoplaying: bool,
    /// Autoplay turns the dial only where the moves are limited.
    offers_dial_to_autoplay: bool,
    standings: Option<String>,
}

impl MenuButtons {
    pub fn of(app: &App) -> Self {
        let live = app.questions().live;
        Self {
            can_share: !app.screens.replay().is_some_and(|replay| replay.is_coachs()),
            is_in_attempt: app.screens.shows_own_game() && !app.session.allows_help(),
            can_end_game: app
                .own_game_on_board()
                .is_some_and(|own| !own.game.state().is_finished()),
            can_autoplay: live.is_some(),
            can_set_up: app.session.allows_help(),
            is_autoplaying: app.coaching.is_autoplaying(),
            offers_dial_to_autoplay: live.is_some_and(|question| question.moves_left.is_some()),
            standings: app.standings.page(&table_of(app), &app.cx),
        }
    }

    pub fn write(&self, view: &mut View) {
        for (id, can_act) in [
            (Id::Share, self.can_share),
            (Id::EndGame, self.can_end_game),
            (Id::Autoplay, self.can_autoplay),
            (Id::SetUp, self.can_set_up),
        ] {
            view.visible(id, can_act);
            view.enabled(id, can_act);
        }
        view.visible(Id::AutoplaySpeedRow, !self.is_in_attempt);
        view.attribute(
            Id::Autoplay,
            "aria-pressed",
            if self.is_autoplaying { "true" } else { "false" },
        );
        view.visible(Id::AutoplayDialRow, self.offers_dial_to_autoplay);
        view.visible(Id::StandingsLink, self.standings.is_some());
        view.optional_attribute(Id::StandingsLink, "href", self.standings.as_deref());
    }
}

/// The table of the contest on the board, or else the server's first page.
fn table_of(app: &App) -> String {
    let contest = match app.screens.replay() {
        Some(replay) => &replay.recording().contest,
        None => &app.session.saved().contest,
    };
    match contest {
        Some(contest) => format!("standings?contest={}", link::encoded(contest.title())),
        None => "standings".to_owned(),
    }
}

pub fn write_mode_choice(mode: Mode, view: &mut View, words: &Words) {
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

fn radio(group: &str, value: &str, is_chosen: bool) -> Row {
    Row::default()
        .attribute(Slot::Input, "id", &format!("{group}-{value}"))
        .attribute(Slot::Input, "value", value)
        .with(Slot::Input, Property::Value, Some(if is_chosen { "true" } else { "false" }))
}
