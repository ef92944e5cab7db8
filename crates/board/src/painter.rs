//! Draws one frame of the board, in device pixels.

use wasm_bindgen::prelude::*;
use web_sys::{CanvasRenderingContext2d, HtmlCanvasElement};

use crate::anim::{Cells, Sprite};
use crate::numeral::Numeral;
use crate::palette::Palette;
use dial2048_core::rules::{Size, Tile};

// As shares of a cell's width.
const GAP: f64 = 0.11;
const CORNER: f64 = 0.14;
/// The shaded side under a tile's face.
const LIP: f64 = 0.055;
const RIM: f64 = 0.045;

/// How one value of tile is drawn.
struct Look {
    tile: Tile,
    fill: String,
    ink: String,
    rim: Option<String>,
    numeral: Numeral,
}

/// Good for one board size, canvas size and theme.
pub struct Painter {
    context: CanvasRenderingContext2d,
    palette: Palette,
    board_colour: String,
    cell_colour: String,
    lip_colour: String,
    looks: Vec<Look>,
    painted: Option<Vec<Sprite>>,
    size: Size,
    /// Device pixels to a CSS pixel.
    density: f64,
    width: f64,
    cell: f64,
    pitch: f64,
    margin: f64,
}

impl Painter {
    pub fn new(canvas: &HtmlCanvasElement, pixels: u32, size: Size) -> Self {
        canvas.set_width(pixels);
        canvas.set_height(pixels);
        let context: CanvasRenderingContext2d =
            canvas.get_context("2d").unwrap_throw().unwrap_throw().unchecked_into();
        context.set_text_align("center");
        // Whole pixels throughout, so that resting tiles have sharp edges.
        let width = f64::from(pixels);
        let side = size.side() as f64;
        let gap = 2.0 * (width * GAP / (side + GAP * (side + 1.0)) / 2.0).ceil();
        let cell = ((width - gap * (side + 1.0)) / side).floor();
        let margin = ((width - cell * side - gap * (side - 1.0)) / 2.0).floor();
        let palette = Palette::read(canvas);
        Self {
            context,
            board_colour: palette.board(),
            cell_colour: palette.empty_cell(),
            lip_colour: palette.lip(),
            palette,
            looks: Vec::new(),
            painted: None,
            size,
            density: width / f64::from(canvas.client_width().max(1)),
            width,
            cell,
            pitch: cell + gap,
            margin,
        }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// Repaints only the cells that look different: filling pixels is most of a frame's cost.
    pub fn paint(&mut self, sprites: Vec<Sprite>) {
        let size = self.size;
        let side = size.side();
        let half_gap = (self.pitch - self.cell) / 2.0;
        let stale = match &self.painted {
            Some(painted) => Cells::that_differ(painted, &sprites, size),
            None => {
                // Any rounder, and the square that clears a cell would stick out of it.
                let corner = 3.4 * (self.margin - half_gap);
                self.context.set_fill_style_str(&self.board_colour);
                self.fill_rounded([0.0, 0.0, self.width, self.width], corner);
                Cells::ALL
            }
        };
        let stale_cells = || (0..size.cells()).filter(|&cell| stale.contains(cell));
        let corner =
            |cell: usize| (self.edge((cell % side) as f64), self.edge((cell / side) as f64));
        self.place(0.0, 0.0, 1.0);
        self.context.set_fill_style_str(&self.board_colour);
        for (x, y) in stale_cells().map(corner) {
            self.context.fill_rect(x - half_gap, y - half_gap, self.pitch, self.pitch);
        }
        self.context.set_fill_style_str(&self.cell_colour);
        for (x, y) in stale_cells().map(corner) {
            self.fill_rounded([x, y, self.cell, self.cell], self.cell * CORNER);
        }
        for sprite in sprites.iter().filter(|sprite| stale.touches(sprite, size)) {
            let look =
                self.looks.iter().position(|look| look.tile == sprite.tile).unwrap_or_else(|| {
                    self.looks.push(self.look(sprite.tile));
                    self.looks.len() - 1
                });
            let centre = |index: f64| self.edge(index) + self.cell / 2.0;
            self.place(centre(sprite.column), centre(sprite.row), sprite.scale);
            self.draw_tile(&self.looks[look]);
        }
        self.painted = Some(sprites);
    }

    fn draw_tile(&self, look: &Look) {
        let (edge, corner) = (-self.cell / 2.0, self.cell * CORNER);
        let lip = (self.cell * LIP).round();
        let outer = look.rim.as_ref().unwrap_or(&look.fill);
        // The face covers all but the foot, so only that is shaded.
        for colour in [outer, &self.lip_colour] {
            self.context.set_fill_style_str(colour);
            self.fill_rounded([edge, -edge - 2.0 * corner, self.cell, 2.0 * corner], corner);
        }
        self.context.set_fill_style_str(outer);
        self.fill_rounded([edge, edge, self.cell, self.cell - lip], corner);
        if look.rim.is_some() {
            let rim = self.cell * RIM;
            let width = self.cell - 2.0 * rim;
            self.context.set_fill_style_str(&look.fill);
            self.fill_rounded([edge + rim, edge + rim, width, width - lip], corner - rim);
        }
        self.context.set_fill_style_str(&look.ink);
        look.numeral.draw(&self.context, -lip / 2.0);
    }

    fn look(&self, tile: Tile) -> Look {
        let palette = &self.palette;
        let family = palette.font_family();
        Look {
            tile,
            fill: palette.fill(tile),
            ink: palette.ink(tile),
            rim: palette.rim(tile),
            numeral: Numeral::fit(tile, &self.context, &family, self.cell, self.density),
        }
    }

    /// Where a column or row begins.
    fn edge(&self, index: f64) -> f64 {
        self.margin + (index * self.pitch).floor()
    }

    /// Tiles are drawn around the origin, which this moves.
    fn place(&self, x: f64, y: f64, scale: f64) {
        self.context.set_transform(scale, 0.0, 0.0, scale, x, y).unwrap_throw();
    }

    fn fill_rounded(&self, [x, y, width, height]: [f64; 4], corner: f64) {
        self.context.begin_path();
        self.context.round_rect_with_f64(x, y, width, height, corner.max(0.0)).unwrap_throw();
        self.context.fill();
    }
}
