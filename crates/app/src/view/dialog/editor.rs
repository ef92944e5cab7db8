//! The page on which a position is set up.

use dial2048_core::rules::{Level, RuleSet, Tile};
use dial2048_kit::{Property, Row, View};

use super::menu::{option, size_options};
use crate::ids::Slot;
use crate::parts::editor::{Editor, HIGHEST_RANK_ON_OFFER};
use crate::words::{Phrase, Words};

/// `level` is where the player's dial stands, which a position under rules with a dial takes.
pub fn write(editor: &Editor, level: Level, view: &mut View, words: &Words) {
    let board = editor.board();
    let rules = RuleSet::ALL.iter().map(|&rules| {
        let mut name = words.rules(rules).to_owned();
        if rules.has_dial() {
            name += &format!(" · {}", words.band(level.band()));
        }
        option(rules.name(), &name)
    });
    view.list("editor-rules", rules.collect());
    view.value("editor-rules", editor.rules.name());
    view.list("editor-size", size_options());
    view.value("editor-size", &board.size().side().to_string());

    let cells = board.cells().iter().enumerate().map(|(cell, &tile)| {
        let current = (cell == editor.selected).then_some("true");
        tile_button(tile, "")
            .attribute(Slot::Row, "aria-label", &editor.describe(cell, words))
            .with(Slot::Row, Property::Attribute("aria-current"), current)
    });
    view.list("editor-board", cells.collect());
    view.style("editor-board", "--side", board.size().side());

    let empty = words.get(Phrase::EmptyCell);
    let tiles = (0..=HIGHEST_RANK_ON_OFFER).map(|rank| tile_button(Tile::from_rank(rank), empty));
    view.list("editor-tiles", tiles.collect());
}

fn tile_button(tile: Option<Tile>, text_if_empty: &str) -> Row {
    let value = tile.map(|tile| tile.value().to_string());
    Row::default()
        .text(Slot::Row, value.as_deref().unwrap_or(text_if_empty))
        .with(Slot::Row, Property::Attribute("data-tile"), value.as_deref())
        .style("--digits", value.as_ref().map_or(0, String::len))
}
