//! The page on which a position is set up.

use dial2048_core::rules::{Level, RuleSet, Tile};
use dial2048_kit::{Property, Row, View};

use crate::ids::{Id, Slot};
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
        Row::default().text(Slot::Row, &name).attribute(Slot::Row, "value", rules.name())
    });
    view.list(Id::EditorRules, rules.collect());
    view.value(Id::EditorRules, editor.rules().name());
    view.value(Id::EditorSize, &board.size().side().to_string());

    let cells = board.cells().iter().enumerate().map(|(cell, &tile)| {
        tile_button(tile, "")
            .attribute(Slot::Row, "aria-label", &editor.describe(cell, words))
            .with(
                Slot::Row,
                Property::Attribute("aria-current"),
                (cell == editor.selected()).then_some("true"),
            )
    });
    view.list(Id::EditorBoard, cells.collect());
    view.style(Id::EditorBoard, "--side", board.size().side());

    let empty = words.get(Phrase::EmptyCell);
    let tiles = (0..=HIGHEST_RANK_ON_OFFER).map(|rank| tile_button(Tile::from_rank(rank), empty));
    view.list(Id::EditorTiles, tiles.collect());
}

fn tile_button(tile: Option<Tile>, text_if_empty: &str) -> Row {
    let value = tile.map(|tile| tile.value().to_string());
    Row::default()
        .text(Slot::Row, value.as_deref().unwrap_or(text_if_empty))
        .with(Slot::Row, Property::Attribute("data-tile"), value.as_deref())
        .style("--digits", value.as_ref().map_or(0, String::len))
}
