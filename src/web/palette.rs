//! The canvas's colours, read from the custom properties in style.css.

use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, Element};

use super::browser::{element, media, window};
use crate::app::view::Id;
use crate::rules::Tile;

pub struct Palette {
    style: CssStyleDeclaration,
    /// With forced colours everything is the player's own paper and ink, and tiles get outlines.
    is_forced: bool,
}

impl Palette {
    pub fn read() -> Self {
        let style = window()
            .get_computed_style(&element::<Element>(Id::Status))
            .unwrap_throw()
            .unwrap_throw();
        Self { style, is_forced: media("(forced-colors: active)").matches() }
    }

    pub fn font_family(&self) -> String {
        self.property("font-family")
    }

    pub fn board(&self) -> String {
        self.colour("--board", "background-color")
    }

    pub fn empty_cell(&self) -> String {
        self.colour("--cell", "background-color")
    }

    pub fn fill(&self, tile: Tile) -> String {
        self.tile_colour("--tile-", tile, "background-color")
    }

    pub fn ink(&self, tile: Tile) -> String {
        self.tile_colour("--ink-", tile, "color")
    }

    /// The outline of a tile that has one: 2048, the jewel.
    pub fn rim(&self, tile: Tile) -> Option<String> {
        (self.is_forced || tile.value() == 2048).then(|| self.colour("--jewel-rim", "color"))
    }

    fn tile_colour(&self, prefix: &str, tile: Tile, forced: &str) -> String {
        let own = self.colour(&format!("{prefix}{}", tile.value()), forced);
        if own.is_empty() { self.property(&format!("{prefix}beyond")) } else { own }
    }

    fn colour(&self, themed: &str, forced: &str) -> String {
        self.property(if self.is_forced { forced } else { themed })
    }

    fn property(&self, name: &str) -> String {
        self.style.get_property_value(name).unwrap_or_default()
    }
}
