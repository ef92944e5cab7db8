//! The panel once the player's own game is won, over or ended: a medal or a tile, and one sentence.
//! On a later morning, the week's medals have their place.

use dial2048_core::date::Date;
use dial2048_core::game::State;
use dial2048_core::medal::Medal;
use dial2048_core::rules::Tile;
use dial2048_kit::{Property, Row, View};

use crate::app::App;
use crate::ids::{Id, Slot};
use crate::parts::calendar::{Day, MINUTE_MS, Played, is_finished_daily};
use crate::session::Session;
use crate::words::{Phrase, Words, grouped};

#[derive(Default)]
pub struct ResultPanel {
    title: String,
    sentence: Option<String>,
    /// A finished Sprint's medal, by its name, or "none".
    medal: Option<&'static str>,
    emblem: Option<Emblem>,
    week: Vec<Row>,
    is_morning: bool,
    hides_head: bool,
    celebrates: bool,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Emblem {
    Medal,
    Tile(Tile),
}

impl ResultPanel {
    pub fn of(app: &App) -> Self {
        let (session, words, today) = (&app.session, app.words(), app.cx.today());
        let (game, earned) = (session.game(), session.shown().medal);
        let is_finished_sprint = game.moves_left().is_some() && game.state().is_finished();
        let is_morning = app.shows_morning();
        let has_week = is_morning || is_finished_daily(session.saved());
        let days = (-6..=0).filter(|_| has_week).map(|back| day_row(today.plus(back), app));
        let common = Self {
            medal: is_finished_sprint.then(|| earned.map_or("none", Medal::name)),
            week: days.collect(),
            is_morning,
            ..Self::default()
        };
        if is_morning {
            return Self { title: words.weekday(today).to_owned(), ..common };
        }
        let title = match (game.state(), earned) {
            (State::Won, _) => words.get(Phrase::YouWin),
            (_, Some(medal)) => words.medal(medal),
            (State::Over, _) if game.moves_left() > Some(0) => words.get(Phrase::BoardFull),
            _ => words.get(Phrase::GameOver),
        };
        // A verdict, which is over the panel, says all but a medal.
        let has_verdict = session.verdict().is_some() && game.state().is_finished();
        Self {
            title: title.to_owned(),
            hides_head: has_verdict && earned.is_none(),
            sentence: sentence(app).filter(|_| !has_verdict),
            emblem: if is_finished_sprint && session.can_earn_medal() {
                Some(Emblem::Medal)
            } else {
                game.position().board().highest().map(Emblem::Tile)
            },
            celebrates: session.has_just_finished() && (earned.is_some() || session.is_new_best()),
            ..common
        }
    }

    pub fn write(self, view: &mut View) {
        view.visible(Id::ResultHead, !self.hides_head);
        view.text(Id::ResultTitle, &self.title);
        view.optional_text(Id::ResultLine, self.sentence.as_deref());
        view.optional_attribute(Id::Medal, "data-medal", self.medal);
        view.visible(Id::Medal, self.emblem == Some(Emblem::Medal));
        let tile = match self.emblem {
            Some(Emblem::Tile(tile)) => Some(tile.value().to_string()),
            _ => None,
        };
        view.visible(Id::Summit, tile.is_some());
        view.optional_text(Id::Summit, tile.as_deref());
        view.optional_attribute(Id::Summit, "data-tile", tile.as_deref());
        view.style(Id::Summit, "--digits", tile.map_or(1, |tile| tile.len()));
        view.visible(Id::Week, !self.week.is_empty());
        view.list(Id::Week, self.week);
        view.flag(Id::Status, "data-morning", self.is_morning);
        view.flag(Id::Result, "data-celebrate", self.celebrates);
    }
}

fn day_row(date: Date, app: &App) -> Row {
    let (day, words) = (Day::of(date, &app.session), app.words());
    let label = format!("{}: {}", words.day(date, app.cx.today()), day.outcome(words));
    Row::default().attribute(Slot::Picture, "aria-label", &label).with(
        Slot::Picture,
        Property::Attribute("data-medal"),
        day.medal_name(),
    )
}

/// The one thing that is most worth saying of the game.
fn sentence(app: &App) -> Option<String> {
    let (session, words) = (&app.session, app.words());
    let (game, total, best) = (session.game(), session.total(), session.best_of_other_games());
    let has_daily_done = Played::daily(app.cx.today(), session) == Played::Done;
    let next_medal = Medal::above(total).filter(|_| session.can_earn_medal());
    Some(if !session.counts() {
        match session.standing_score() {
            Some(total) => words.count(Phrase::EarlierScore, total),
            None => words.get(Phrase::NoRecord).to_owned(),
        }
    } else if game.state() == State::Won {
        return highest_tile(session, words);
    } else if is_finished_daily(session.saved()) && has_daily_done && !session.has_just_finished() {
        let minutes = app.cx.host.ms_until_midnight().div_ceil(MINUTE_MS);
        let [hours, minutes] = [minutes / 60, minutes % 60].map(grouped);
        words.fill(Phrase::NextDailyIn, &[("hours", &hours), ("minutes", &minutes)])
    } else if session.is_new_best() && best > 0 {
        words.count(Phrase::NewBest, total - best)
    } else if let Some(medal) = next_medal {
        let missing = grouped(medal.score() - total);
        words.fill(Phrase::ShortOfMedal, &[("n", &missing), ("medal", words.medal(medal))])
    } else if let Some(share) = total.saturating_mul(100).checked_div(best) {
        words.count(Phrase::ShareOfBest, share)
    } else {
        words.get(Phrase::FirstBest).to_owned()
    })
}

/// "512 on Hard", in a game with tile records.
pub fn highest_tile(session: &Session, words: &Words) -> Option<String> {
    let band = session.lowest_band().and(session.band_of_highest_tile())?;
    Some(words.rung(session.game().position().board().highest()?.value(), band))
}
