//! The dial, the scores and the cells. Every page that has them gives them the same ids and words.

use dial2048_core::game::Game;
use dial2048_core::rules::{Board, Level, Odds, RuleSet, Tile};
use dial2048_core::words::{Catalogue, percent};

use crate::view::{ROW, Row, View};

/// From this weight, which is 20%, a tile in the strip of odds has room for its figure.
const WIDE_ENOUGH: u16 = 80;

/// The move at which a newcomer's line about moving gives way to the one about the goal.
pub const GOAL_FROM: usize = 4;
/// The move at which that gives way to the one about the dial.
pub const DIAL_FROM: usize = 14;
/// The move at which that one ends.
pub const DIAL_UNTIL: usize = 44;

/// The slider, with the band, the bonus and the odds that it sets.
pub fn show_dial(view: &mut View, words: &Catalogue, rules: RuleSet, level: Level) {
    view.value("difficulty", &level.get().to_string());
    view.attribute("difficulty", "aria-valuetext", &spoken_dial(words, rules, level));
    view.attribute("dial", "data-band", if rules.has_dial() { level.band().name() } else { "off" });
    view.text("difficulty-name", dial_name(words, rules, level));
    view.number("level", level.get().into());
    view.style("dial", "--level", level.get().into());
    view.text("bonus-rate", &format!("{}%", rules.bonus_rate(level)));

    let row = |(tile, weight): (Tile, u16)| {
        Row::default()
            .text(ROW, &percent(weight))
            .attribute(ROW, "data-tile", &tile.value().to_string())
            .style("--weight", weight.into())
            .flag(ROW, "data-narrow", weight < WIDE_ENOUGH)
    };
    view.list("odds", odds(rules, level).map(row).collect());
}

/// The score, its two parts, and the number of moves.
pub fn show_scores(view: &mut View, words: &Catalogue, game: &Game) {
    let score = game.position().score();
    view.number("score", score.total());
    view.number("base", score.base());
    view.number("bonus", score.bonus());
    view.number("moves", game.moves() as u64);
    view.text("moves-unit", words.get(if game.moves() == 1 { "move-unit" } else { "moves-unit" }));
}

/// The board as a table, for screen readers.
pub fn show_cells(view: &mut View, words: &Catalogue, board: &Board) {
    for row in board.cells().chunks(board.size().side()) {
        view.cells.push(row.iter().map(|&tile| spoken_cell(words, tile)).collect());
    }
}

/// A tile's value, or the word for an empty cell.
pub fn spoken_cell(words: &Catalogue, tile: Option<Tile>) -> String {
    tile.map_or_else(|| words.get("empty").to_owned(), |tile| tile.value().to_string())
}

/// "Hell 70, 2: 45%, 4: 50%, 8: 5%"
pub fn spoken_dial(words: &Catalogue, rules: RuleSet, level: Level) -> String {
    let mut said = dial_name(words, rules, level).to_owned();
    if rules.has_dial() {
        said += &format!(" {}", level.get());
    }
    for (tile, weight) in odds(rules, level).filter(|&(_, weight)| weight > 0) {
        let (tile, odds) = (tile.value().to_string(), percent(weight));
        said += &words.fill("odds-of", &[("tile", &tile), ("odds", &odds)]);
    }
    said
}

/// The band, or the rule set if it has no dial.
fn dial_name(words: &Catalogue, rules: RuleSet, level: Level) -> &str {
    if rules.has_dial() { words.band(level.band()) } else { words.rules(rules) }
}

fn odds(rules: RuleSet, level: Level) -> impl Iterator<Item = (Tile, u16)> {
    Odds::TILES.into_iter().zip(rules.odds(level).weights())
}
