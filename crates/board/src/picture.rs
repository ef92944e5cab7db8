//! Pictures of an empty cell and of each tile. They are drawn once, since copying one costs a frame
//! far less than filling its shapes.

use dial2048_core::rules::Tile;
use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::browser::document;
use crate::numeral::Numeral;
use crate::palette::Palette;

// As shares of a cell's width.
const CORNER: f64 = 0.14;
/// The shaded side under a tile's face.
const LIP: f64 = 0.055;
const RIM: f64 = 0.045;

/// A square canvas, with the ways to draw on it.
pub struct Picture {
    canvas: HtmlCanvasElement,
    context: CanvasRenderingContext2d,
}

impl Picture {
    /// Clears `canvas`, and makes it so many pixels wide.
    pub fn on(canvas: HtmlCanvasElement, width: f64) -> Self {
        canvas.set_width(width as u32);
        canvas.set_height(width as u32);
        let context = canvas.get_context("2d").unwrap_throw().unwrap_throw().unchecked_into();
        Self { canvas, context }
    }

    fn new(width: f64) -> Self {
        Self::on(document().create_element("canvas").unwrap_throw().unchecked_into(), width)
    }

    /// An empty cell, with `border` pixels of the board around it.
    pub fn of_cell(palette: &Palette, cell: f64, border: f64) -> Self {
        let width = cell + 2.0 * border;
        let picture = Self::new(width);
        picture.fill(&palette.board(), [0.0, 0.0, width, width], 0.0);
        picture.fill(&palette.empty_cell(), [border, border, cell, cell], cell * CORNER);
        picture
    }

    /// `density` of its pixels make a CSS pixel.
    pub fn of_tile(tile: Tile, palette: &Palette, cell: f64, density: f64) -> Self {
        let picture = Self::new(cell);
        let (corner, lip) = (cell * CORNER, (cell * LIP).round());
        let (face, rim) = (palette.fill(tile), palette.rim(tile));
        let outer = rim.as_ref().unwrap_or(&face);
        // The face covers all but the foot, so only that is shaded.
        for colour in [outer, &palette.lip()] {
            picture.fill(colour, [0.0, cell - 2.0 * corner, cell, 2.0 * corner], corner);
        }
        picture.fill(outer, [0.0, 0.0, cell, cell - lip], corner);
        if rim.is_some() {
            let (edge, width) = (cell * RIM, cell * (1.0 - 2.0 * RIM));
            picture.fill(&face, [edge, edge, width, width - lip], corner - edge);
        }
        picture.context.set_fill_style_str(&palette.ink(tile));
        let numeral = Numeral::fit(tile, &picture.context, &palette.font_family(), cell, density);
        numeral.draw(&picture.context, cell / 2.0, (cell - lip) / 2.0);
        picture
    }

    pub fn fill(&self, colour: &str, [x, y, width, height]: [f64; 4], corner: f64) {
        self.context.set_fill_style_str(colour);
        self.context.begin_path();
        self.context.round_rect_with_f64(x, y, width, height, corner.max(0.0)).unwrap_throw();
        self.context.fill();
    }

    /// Copies `other` into the square of this `width`.
    pub fn stamp(&self, other: &Self, x: f64, y: f64, width: f64) {
        self.context
            .draw_image_with_html_canvas_element_and_dw_and_dh(&other.canvas, x, y, width, width)
            .unwrap_throw();
    }
}
