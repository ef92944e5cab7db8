//! Fits a tile's number on the tile, in two lines where one would be too small to read.

use dial2048_core::rules::Tile;
use wasm_bindgen::prelude::*;
use web_sys::CanvasRenderingContext2d;

// As shares of a cell's width.
const HEIGHT: f64 = 0.52;
const HEIGHT_IF_LONG: f64 = 0.43;
const HEIGHT_IN_TWO_LINES: f64 = 0.34;
const WIDTH: f64 = 0.78;
/// A numeral that is hard to read gets most of the margin too.
const WIDTH_IF_SMALL: f64 = 0.86;

/// CSS pixels. A font under this size is hard to read.
const SMALL: f64 = 12.0;
/// Numbers such as 2048 are known by their shape, so they stay whole.
const DIGITS_KEPT_WHOLE: usize = 4;

/// A number, set to fit one size of tile.
pub struct Numeral {
    font: String,
    /// Each line, and how far its baseline is below the tile's centre.
    lines: Vec<(String, f64)>,
}

impl Numeral {
    /// `cell` is the tile's width in device pixels, of which `density` make a CSS pixel.
    pub fn fit(
        tile: Tile,
        context: &CanvasRenderingContext2d,
        family: &str,
        cell: f64,
        density: f64,
    ) -> Self {
        let font = |size: f64| format!("800 {}px {family}", size as u64);
        let measure = |text: &str, size: f64| {
            context.set_font(&font(size));
            context.measure_text(text).unwrap_throw()
        };
        let size_within = |lines: &[String], width: f64, height: f64| {
            let full = (cell * height).floor();
            let widest = lines.iter().map(|line| measure(line, full).width()).fold(0.0, f64::max);
            (full * (cell * width / widest).min(1.0)).floor()
        };

        let digits = tile.value().to_string();
        let mut lines = vec![digits.clone()];
        let height = if digits.len() > 2 { HEIGHT_IF_LONG } else { HEIGHT };
        let mut size = size_within(&lines, WIDTH, height);
        if size < SMALL * density {
            size = size_within(&lines, WIDTH_IF_SMALL, HEIGHT);
        }
        if size < SMALL * density && digits.len() > DIGITS_KEPT_WHOLE {
            lines = in_two_lines(tile.value()).to_vec();
            size = size_within(&lines, WIDTH_IF_SMALL, HEIGHT_IN_TWO_LINES);
        }

        let ink = measure(&digits, size);
        let centred = (ink.actual_bounding_box_ascent() - ink.actual_bounding_box_descent()) / 2.0;
        let first = centred - size * (lines.len() - 1) as f64 / 2.0;
        let place = |(index, line): (usize, String)| (line, first + size * index as f64);
        Self { font: font(size), lines: lines.into_iter().enumerate().map(place).collect() }
    }

    /// Draws it around this point, in the context's fill colour.
    pub fn draw(&self, context: &CanvasRenderingContext2d, x: f64, y: f64) {
        context.set_font(&self.font);
        context.set_text_align("center");
        for (line, baseline) in &self.lines {
            context.fill_text(line, x, y + baseline).unwrap_throw();
        }
    }
}

/// Breaks at the thousands, as in 131 072, unless that would leave the first line much the longer.
fn in_two_lines(number: u64) -> [String; 2] {
    let width = (number.to_string().len() / 2).max(3);
    let unit = 10_u64.pow(width as u32);
    [(number / unit).to_string(), format!("{:0width$}", number % unit)]
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_number_breaks_at_its_thousands_and_a_very_long_one_in_half() {
        assert_eq!(in_two_lines(16384), ["16", "384"]);
        assert_eq!(in_two_lines(131072), ["131", "072"]);
        assert_eq!(in_two_lines(1048576), ["1048", "576"]);
        assert_eq!(in_two_lines(1073741824), ["10737", "41824"]);
    }
}
