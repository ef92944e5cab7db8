//! The canvas's colours, read from custom properties in CSS.

use wasm_bindgen::prelude::*;
use web_sys::{CssStyleDeclaration, Element};

use crate::browser::{media, root, window};
use dial2048_core::rules::Tile;

pub struct Palette {
    style: CssStyleDeclaration,
    /// With forced colours everything is the player's own paper and ink, and tiles get outlines.
    is_forced: bool,
}

impl Palette {
    pub fn read(canvas: &Element) -> Self {
        let is_forced = media("(forced-colors: active)").matches();
        // The canvas has no background of its own, so the paper's colour is the page's.
        let styled = if is_forced { &root() } else { canvas };
        Self { style: window().get_computed_style(styled).unwrap_throw().unwrap_throw(), is_forced }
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

    pub fn lip(&self) -> String {
        self.colour("--lip", "color")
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
