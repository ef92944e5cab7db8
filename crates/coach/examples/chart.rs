//! Draws `docs/difficulty/chart.svg` from the files of `calibrate` results beside it.
//!
//! ```sh
//! cargo run --example chart
//! ```

use std::{error::Error, fmt, fmt::Write, fs, path::Path};

const WIDTH: f64 = 760.0;
const PANEL_HEIGHT: f64 = 330.0;
/// The edges of the plot within a panel.
const LEFT: f64 = 78.0;
const RIGHT: f64 = WIDTH - 32.0;
const TOP: f64 = 84.0;
const BOTTOM: f64 = PANEL_HEIGHT - 56.0;
const BANDS: [&str; 5] = ["Easy", "Normal", "Hard", "Hell", "Chaos"];

/// The chart brings its own background, because a page's theme need not be the system's.
const STYLE: &str = "
svg { --paper: #fdfbf7; --ink: #2b2620; --faint: #6b6257; --cool: #1668b8; --warm: #c2410c }
svg { --fresh: #15803d }
@media (prefers-color-scheme: dark) {
  svg { --paper: #1c1b20; --ink: #f0ece4; --faint: #aaa39a; --cool: #6cb4f7; --warm: #fb9a5b }
  svg { --fresh: #5fd08a }
}
text { font: 12px system-ui, sans-serif; fill: var(--faint); text-anchor: middle }
.paper { fill: var(--paper) }
.title { font-size: 16px; font-weight: 600; fill: var(--ink) }
.title, .note { text-anchor: start }
.scale { text-anchor: end }
.name { fill: var(--ink) }
.band { fill: var(--ink); opacity: 0.045 }
.grid { stroke: var(--ink); opacity: 0.12 }
.variable { color: var(--cool) }
.twin { color: var(--warm) }
.sprint { color: var(--fresh) }
.dial { stroke: var(--ink); stroke-dasharray: 6 4 }
.interval { fill: currentColor; opacity: 0.2 }
.curve { fill: none; stroke: currentColor; stroke-width: 2.5; stroke-linejoin: round }
circle { fill: currentColor; stroke: var(--paper); stroke-width: 1.5 }
.value { fill: var(--ink); font-weight: 600 }
.value { stroke: var(--paper); stroke-width: 3; paint-order: stroke }
";

struct Panel {
    /// The rule set, which names the colour.
    rules: &'static str,
    results: &'static str,
    /// Results with the coach working the dial, drawn as a line across the plot.
    dial_results: Option<&'static str>,
    column: &'static str,
    title: &'static str,
    note: &'static str,
    unit: &'static str,
    grid_step: f64,
}

const PANELS: [Panel; 4] = [
    Panel {
        rules: "variable",
        results: "variable.csv",
        dial_results: None,
        column: "win_percent",
        title: "Variable gets steeply harder after level 60",
        note: "Games that reach 4096, by level. The shading is the 95% confidence interval.",
        unit: "%",
        grid_step: 25.0,
    },
    Panel {
        rules: "twin",
        results: "twin.csv",
        dial_results: None,
        column: "moves",
        title: "Twin has a cliff at level 80",
        note: "Moves survived on average, by level.",
        unit: "",
        grid_step: 250.0,
    },
    Panel {
        rules: "sprint",
        results: "sprint.csv",
        dial_results: Some("sprint-dial.csv"),
        column: "score",
        title: "In a Sprint, a sure player gains from every turn of the dial",
        note: "Mean score by level, with no random moves.",
        unit: "",
        grid_step: 5000.0,
    },
    Panel {
        rules: "sprint",
        results: "sprint-slips.csv",
        dial_results: Some("sprint-slips-dial.csv"),
        column: "score",
        title: "A player who slips gains most by working the dial",
        note: "Mean score by level, with a quarter of the moves made at random.",
        unit: "",
        grid_step: 5000.0,
    },
];

struct Point {
    level: f64,
    value: f64,
    low: f64,
    high: f64,
}

fn main() -> Result<(), Box<dyn Error>> {
    let folder = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs/difficulty");
    let height = PANEL_HEIGHT * PANELS.len() as f64;
    let mut svg = String::new();
    writeln!(svg, r#"<svg xmlns="http://www.w3.org/2000/svg" viewBox="0 0 {WIDTH} {height}">"#)?;
    writeln!(svg, "<title>Measured difficulty by level</title>\n<style>{STYLE}</style>")?;
    writeln!(svg, r#"<rect class="paper" width="{WIDTH}" height="{height}" rx="12"/>"#)?;
    for (index, panel) in PANELS.iter().enumerate() {
        let read =
            |name| read(&folder.join(name), panel.column).map_err(|e| format!("{name}: {e}"));
        let points = read(panel.results)?;
        let dial_points = panel.dial_results.map(read).transpose()?.unwrap_or_default();
        let offset = PANEL_HEIGHT * index as f64;
        writeln!(svg, r#"<g class="{}" transform="translate(0 {offset})">"#, panel.rules)?;
        let highest = points.iter().chain(&dial_points).map(|point| point.high).fold(1.0, f64::max);
        let ceiling = (highest / panel.grid_step).ceil() * panel.grid_step;
        draw_frame(&mut svg, panel, ceiling)?;
        for point in dial_points {
            draw_dial_line(&mut svg, point.value, ceiling)?;
        }
        draw_curve(&mut svg, &points, ceiling)?;
        writeln!(svg, "</g>")?;
    }
    writeln!(svg, "</svg>")?;
    Ok(fs::write(folder.join("chart.svg"), svg)?)
}

/// Reads `column`, and the two after it, which hold its interval.
fn read(path: &Path, column: &str) -> Result<Vec<Point>, Box<dyn Error>> {
    let csv = fs::read_to_string(path)?;
    let mut lines = csv.lines();
    let index = lines.next().and_then(|heading| heading.split(',').position(|name| name == column));
    let index = index.ok_or(format!("no column is called {column}"))?;
    let point = |line: &str| {
        let cells: Vec<f64> = line.split(',').map(str::parse).collect::<Result<_, _>>()?;
        match cells.get(index..index + 3) {
            Some(&[value, low, high]) => Ok(Point { level: cells[0], value, low, high }),
            _ => Err("a line is too short".into()),
        }
    };
    lines.map(point).collect()
}

fn x(level: f64) -> f64 {
    LEFT + (RIGHT - LEFT) * level / 100.0
}

/// `share` is 0 at the foot of the plot and 1 at its top.
fn y(share: f64) -> f64 {
    BOTTOM - (BOTTOM - TOP) * share
}

fn text(svg: &mut String, class: &str, x: f64, y: f64, words: impl fmt::Display) -> fmt::Result {
    writeln!(svg, r#"<text class="{class}" x="{x:.1}" y="{y:.1}">{words}</text>"#)
}

fn draw_frame(svg: &mut String, panel: &Panel, ceiling: f64) -> fmt::Result {
    text(svg, "title", 24.0, 32.0, panel.title)?;
    text(svg, "note", 24.0, 52.0, panel.note)?;
    for (index, name) in BANDS.into_iter().enumerate() {
        let start = 20.0 * index as f64;
        if index % 2 == 1 {
            let (from, to) = (x(start), x(start + 20.0));
            writeln!(
                svg,
                r#"<path class="band" d="M{from:.1} {TOP}H{to:.1}V{BOTTOM}H{from:.1}"/>"#
            )?;
        }
        text(svg, "name", x(start + 10.0), BOTTOM + 36.0, name)?;
    }
    for level in (0..=100).step_by(10) {
        text(svg, "level", x(level.into()), BOTTOM + 18.0, level)?;
    }
    for line in 0..=(ceiling / panel.grid_step) as u32 {
        let value = f64::from(line) * panel.grid_step;
        let y = y(value / ceiling);
        writeln!(svg, r#"<path class="grid" d="M{LEFT} {y:.1}H{RIGHT}"/>"#)?;
        text(svg, "scale", LEFT - 22.0, y + 4.0, format_args!("{value}{}", panel.unit))?;
    }
    Ok(())
}

fn draw_dial_line(svg: &mut String, score: f64, ceiling: f64) -> fmt::Result {
    let y = y(score / ceiling);
    writeln!(svg, r#"<path class="dial" d="M{LEFT} {y:.1}H{RIGHT}"/>"#)?;
    text(svg, "value", x(20.0), y - 8.0, format_args!("The coach working the dial: {score:.0}"))
}

fn draw_curve(svg: &mut String, points: &[Point], ceiling: f64) -> fmt::Result {
    let at = |level, value| format!("{:.1},{:.1} ", x(level), y(value / ceiling));
    let highs = points.iter().map(|point| at(point.level, point.high));
    let lows = points.iter().rev().map(|point| at(point.level, point.low));
    let outline: String = highs.chain(lows).collect();
    let curve: String = points.iter().map(|point| at(point.level, point.value)).collect();
    writeln!(svg, r#"<polygon class="interval" points="{}"/>"#, outline.trim_end())?;
    writeln!(svg, r#"<polyline class="curve" points="{}"/>"#, curve.trim_end())?;
    for (index, point) in points.iter().enumerate() {
        let (x, y) = (x(point.level), y(point.value / ceiling));
        writeln!(svg, r#"<circle cx="{x:.1}" cy="{y:.1}" r="4"/>"#)?;
        // The foot of a cliff is labelled beside the line, which comes down from above.
        let is_crowded = index > 0 && point.level - points[index - 1].level < 5.0;
        let shift = if is_crowded { 14.0 } else { 0.0 };
        text(svg, "value", x + shift, y - 11.0, format_args!("{:.0}", point.value))?;
    }
    Ok(())
}
