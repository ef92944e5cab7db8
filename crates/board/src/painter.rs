//! Draws one frame of the board, in device pixels.

use dial2048_core::rules::{Size, Tile};
use web_sys::HtmlCanvasElement;

use crate::anim::{Cells, Sprite};
use crate::palette::Palette;
use crate::picture::Picture;

/// As a share of a cell's width.
const GAP: f64 = 0.11;

/// Good for one board size, canvas size and theme.
pub struct Painter {
    board: Picture,
    empty_cell: Picture,
    tiles: Vec<(Tile, Picture)>,
    palette: Palette,
    painted: Option<Vec<Sprite>>,
    size: Size,
    /// Device pixels to a CSS pixel.
    density: f64,
    cell: f64,
    gap: f64,
    margin: f64,
}

impl Painter {
    pub fn new(canvas: &HtmlCanvasElement, pixels: u32, size: Size) -> Self {
        // Whole pixels throughout, so that resting tiles have sharp edges.
        let width = f64::from(pixels);
        let side = size.side() as f64;
        let gap = 2.0 * (width * GAP / (side + GAP * (side + 1.0)) / 2.0).ceil();
        let cell = ((width - gap * (side + 1.0)) / side).floor().max(1.0);
        let margin = ((width - cell * side - gap * (side - 1.0)) / 2.0).floor();
        let palette = Palette::read(canvas);
        let board = Picture::on(canvas.clone(), width);
        // Any rounder, and the picture of a cell would stick out of it.
        board.fill(&palette.board(), [0.0, 0.0, width, width], 3.4 * (margin - gap / 2.0));
        Self {
            board,
            empty_cell: Picture::of_cell(&palette, cell, gap / 2.0),
            tiles: Vec::new(),
            palette,
            painted: None,
            size,
            density: width / f64::from(canvas.client_width().max(1)),
            cell,
            gap,
            margin,
        }
    }

    pub const fn size(&self) -> Size {
        self.size
    }

    /// Repaints only the cells that look different: filling pixels is most of a frame's cost.
    pub fn paint(&mut self, sprites: Vec<Sprite>) {
        let Self { size, cell, gap, .. } = *self;
        let stale = match &self.painted {
            Some(painted) => Cells::that_differ(painted, &sprites, size),
            None => Cells::ALL,
        };
        for index in (0..size.cells()).filter(|&index| stale.contains(index)) {
            let corner = |line: usize| self.edge(line as f64) - gap / 2.0;
            let (x, y) = (corner(index % size.side()), corner(index / size.side()));
            self.board.stamp(&self.empty_cell, x, y, cell + gap);
        }
        for sprite in sprites.iter().filter(|sprite| stale.touches(sprite, size)) {
            let known = self.tiles.iter().position(|(tile, _)| *tile == sprite.tile);
            let index = known.unwrap_or_else(|| {
                let picture = Picture::of_tile(sprite.tile, &self.palette, cell, self.density);
                self.tiles.push((sprite.tile, picture));
                self.tiles.len() - 1
            });
            let width = cell * sprite.scale;
            let corner = |line: f64| self.edge(line) + (cell - width) / 2.0;
            self.board.stamp(
                &self.tiles[index].1,
                corner(sprite.column),
                corner(sprite.row),
                width,
            );
        }
        self.painted = Some(sprites);
    }

    /// Where a column or row begins.
    fn edge(&self, index: f64) -> f64 {
        self.margin + (index * (self.cell + self.gap)).floor()
    }
}
