//! The scores, the board and the dial, which look the same whoever's game is on show.

use super::description::{Property, Row, View};
use super::ids::{Id, Slot};
use crate::words::{Phrase, percent, speech};
use dial2048_core::game::{Game, State};
use dial2048_core::rules::{Direction, Level, Odds};

/// What the board shows.
#[derive(Clone, Copy)]
pub struct Shown<'a> {
    pub game: &'a Game,
    pub state: State,
    pub level: Level,
    /// The player's best score under the same rules and size.
    pub best: u64,
}

/// Also hides everything that comes and goes, for the part whose turn it is to show its own.
pub fn show(view: &mut View, shown: Shown) {
    let state = match shown.state {
        State::Playing => "playing",
        State::Won => "won",
        _ => "over",
    };
    view.attribute(Id::Status, "data-state", state);
    show_scores(view, shown);
    show_cells(view, shown.game);
    show_dial(view, shown);

    for id in [Id::Result, Id::Replay, Id::BringBack, Id::SpeedNow, Id::KeepGoing] {
        view.visible(id, false);
    }
    for id in [
        Id::Badge,
        Id::RivalName,
        Id::RivalScore,
        Id::Lead,
        Id::Verdict,
        Id::ReplayVerdict,
        Id::BandBest,
        Id::HintNote,
    ] {
        view.text(id, "");
    }
    view.bind(Id::Verdict, Property::Attribute("data-outcome"), None);
    view.flag(Id::Breakdown, "data-rival", false);
    view.flag(Id::Hint, "aria-busy", false);
    view.enabled(Id::Difficulty, false);
    show_arrow(view, None);
}

pub fn show_arrow(view: &mut View, arrow: Option<Direction>) {
    view.bind(Id::HintMove, Property::Attribute("data-direction"), arrow.map(Direction::name));
}

/// The words on the three buttons that are Undo, Redo and Hint in the player's own game.
pub fn label_buttons(view: &mut View, [undo, redo, hint]: [Phrase; 3], hint_icon: &str) {
    view.phrase(Id::UndoText, undo);
    view.phrase(Id::RedoText, redo);
    view.phrase(Id::HintText, hint);
    view.attribute(Id::HintIcon, "href", hint_icon);
}

fn show_scores(view: &mut View, Shown { game, best, .. }: Shown) {
    let score = game.position().score();
    for (id, number) in [(Id::Score, score.total()), (Id::Best, best)] {
        view.number(id, number);
        let width = match number {
            ..100_000 => "short",
            100_000..10_000_000 => "long",
            _ => "longest",
        };
        view.attribute(id, "class", width);
    }
    view.number(Id::Base, score.base());
    view.number(Id::Bonus, score.bonus());
    view.number(Id::Moves, game.moves() as u64);
    view.text(Id::MovesLeft, &game.moves_left().map(|left| left.to_string()).unwrap_or_default());
    view.flag(Id::Breakdown, "data-limited", game.moves_left().is_some());
    // Swapping between two copies of an animation restarts it.
    view.attribute(Id::Gain, "class", ["even", "odd"][game.moves() % 2]);
    view.text(Id::Mode, &view.words.mode(game.setup().mode()));
}

fn show_cells(view: &mut View, game: &Game) {
    let board = game.position().board();
    let empty = view.words.get(Phrase::Empty);
    for row in board.cells().chunks(board.size().side()) {
        let text =
            row.iter().map(|tile| tile.map_or(empty.to_owned(), |tile| tile.value().to_string()));
        view.cells.push(text.collect());
    }
}

fn show_dial(view: &mut View, Shown { game, level, .. }: Shown) {
    let (rules, words) = (game.position().rules(), view.words);
    view.value(Id::Difficulty, &level.get().to_string());
    view.attribute(Id::Difficulty, "aria-valuetext", &speech::dial(words, rules, level));
    view.attribute(
        Id::Dial,
        "data-band",
        if rules.has_dial() { level.band().name() } else { "off" },
    );
    view.text(Id::DifficultyName, words.dial_name(rules, level));
    view.number(Id::Level, level.get().into());
    view.text(Id::BonusRate, &format!("{}%", rules.bonus_rate(level)));
    let odds = Odds::TILES.into_iter().zip(rules.odds(level).weights()).map(|(tile, weight)| {
        Row::default()
            .text(Slot::Row, &percent(weight))
            .attribute(Slot::Row, "data-tile", &tile.value().to_string())
            .with(Slot::Row, Property::Attribute("data-never"), (weight == 0).then_some(""))
    });
    view.list(Id::Odds, odds.collect());
}
