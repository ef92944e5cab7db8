//! The dial, with the bonus and the odds that it sets.

use dial2048_core::rules::{Band, Level, Odds, RuleSet};

use super::bindings::{Property, Row, View};
use crate::app::App;
use crate::ids::{Id, Slot};
use crate::words::{Phrase, Words, grouped, percent, spoken};

pub struct Dial {
    rules: RuleSet,
    level: Level,
    can_turn: bool,
    best_to_beat: Option<(Band, u64)>,
}

impl Dial {
    pub fn of(app: &App) -> Self {
        let shown = app.shown();
        let rules = shown.game.position().rules();
        let is_own = app.screens.shows_own_game();
        Self {
            rules,
            level: shown.level,
            can_turn: is_own && rules.has_dial(),
            best_to_beat: app.session.best_to_beat().filter(|_| is_own),
        }
    }

    pub fn write(&self, view: &mut View, words: &Words) {
        let Self { rules, level, can_turn, best_to_beat } = *self;
        view.enabled(Id::Difficulty, can_turn);
        view.value(Id::Difficulty, &level.get().to_string());
        view.attribute(Id::Difficulty, "aria-valuetext", &spoken::dial(words, rules, level));
        view.attribute(
            Id::Dial,
            "data-band",
            if rules.has_dial() { level.band().name() } else { "off" },
        );
        view.text(Id::DifficultyName, words.dial_name(rules, level));
        view.number(Id::Level, level.get().into());
        view.text(Id::BonusRate, &format!("{}%", rules.bonus_rate(level)));
        let best = best_to_beat.map(|(band, best)| {
            words.fill(Phrase::BandBest, &[("band", words.band(band)), ("best", &grouped(best))])
        });
        view.optional_text(Id::BandBest, best.as_deref());

        let odds =
            Odds::TILES.into_iter().zip(rules.odds(level).weights()).map(|(tile, weight)| {
                Row::default()
                    .text(Slot::Row, &percent(weight))
                    .attribute(Slot::Row, "data-tile", &tile.value().to_string())
                    .with(Slot::Row, Property::Attribute("data-never"), (weight == 0).then_some(""))
            });
        view.list(Id::Odds, odds.collect());
    }
}
