//! The dial, with the bonus and the odds that it sets. In an endless game its track is a ladder.

use dial2048_core::rules::{Band, Level, RuleSet};
use dial2048_kit::{Property, Row, View, game};
use dial2048_store::Peaks;

use crate::app::App;
use crate::ids::{Id, Slot};
use crate::parts::moments::FIRST_NOTABLE_TILE;
use crate::parts::tips::{Tip, Way, is_nearly_locked};
use crate::shown::has_ladder;
use crate::words::{Phrase, Words};

pub struct Dial<'a> {
    rules: RuleSet,
    level: Level,
    can_turn: bool,
    ladder: Option<&'a Peaks>,
    /// The band that the game counts for.
    climbing_on: Option<Band>,
    /// The way that a tip says to turn it.
    advised: Option<Way>,
    /// Whether a Sprint is about to lock with the dial still up.
    is_in_danger: bool,
}

impl<'a> Dial<'a> {
    pub fn of(app: &'a App) -> Self {
        let shown = app.shown();
        let mode = shown.game.setup().mode();
        let own = app.screens.shows_own_game().then_some(&app.session);
        Self {
            rules: mode.rules,
            level: shown.level,
            can_turn: own.is_some() && mode.rules.has_dial(),
            ladder: own.filter(|_| has_ladder(mode)).map(|session| session.peaks()),
            climbing_on: own.and_then(|session| session.next_band()),
            is_in_danger: shown.game.moves_left().is_some()
                && shown.level.band() > Band::Easy
                && is_nearly_locked(shown.game),
            advised: own.and(app.tips.showing()).and_then(Tip::way),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        game::show_dial(view, words, self.rules, self.level);
        view.enabled(Id::Difficulty, self.can_turn);
        view.visible(Id::Slider, self.can_turn);
        view.optional_attribute(Id::Slider, "data-advised", self.advised.map(Way::into));
        view.flag(Id::DialLow, "data-danger", self.is_in_danger);

        let (low, high, label) = match self.ladder {
            Some(_) => (Phrase::ClimbLow, Phrase::ClimbHigh, Phrase::LadderIs),
            None => (Phrase::WagerLow, Phrase::WagerHigh, Phrase::Bands),
        };
        view.text(Id::DialLow, words.get(low));
        view.text(Id::DialHigh, words.get(high));
        view.attribute(Id::Ladder, "aria-label", words.get(label));
        view.list(Id::Ladder, Band::ALL.map(|band| self.rung(band, words)).into());
    }

    fn rung(&self, band: Band, words: &Words) -> Row {
        let tile =
            self.ladder.map(|ladder| ladder.tile(band)).filter(|&tile| tile >= FIRST_NOTABLE_TILE);
        // Where in its band the knob is, so that the band's name can get out of its way.
        let knob = Some(match self.level.get() {
            100 => "right",
            level if level % 20 < 4 => "left",
            level if level % 20 > 16 => "right",
            _ => "middle",
        });
        Row::default()
            .text(Slot::Title, words.band(band))
            .text(Slot::Highest, &tile.map(|tile| tile.to_string()).unwrap_or_default())
            .attribute(Slot::Row, "data-band", band.name())
            .with(
                Slot::Row,
                Property::Attribute("data-knob"),
                knob.filter(|_| self.level.band() == band),
            )
            .flag(Slot::Row, "data-climbing", self.climbing_on == Some(band))
    }
}
