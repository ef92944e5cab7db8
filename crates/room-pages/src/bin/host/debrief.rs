//! The pictures of What happened?, which name nobody. The page's policy allows no inline styles, so
//! they are SVG.

use dial2048_core::rules::Odds;
use dial2048_core::words::grouped;
use dial2048_kit::View;
use dial2048_room::facts::Tiles;
use dial2048_room::host::{Break, Debrief, Dot};
use dial2048_room::round::{EXPERIMENT_LEVELS, Kind};
use dial2048_room_pages::words::WORDS;
use maud::{Markup, html};

use crate::{html, room::Room};

/// The chart of dots, inside its labels.
const LEFT: f64 = 130.0;
const WIDTH: f64 = 830.0;
const BOTTOM: f64 = 400.0;
const HEIGHT: f64 = 345.0;
/// The tallest bar.
const BAR: f64 = 190.0;

pub fn show(view: &mut View, room: &Room) {
    let Debrief { dots, one, groups } = &room.debrief;
    let is_experiment = room.view.round.is_some_and(|round| round.kind == Kind::Experiment);
    if room.view.in_break == Break::Dots {
        html::fill("dots-chart", &chart(dots, is_experiment));
    }
    let shown = match room.view.in_break {
        Break::OnePlayer if one.count() > 0 => &[(None, *one)][..],
        Break::Class => groups,
        _ => &[],
    };
    let panels = html! { @for (level, tiles) in shown { (panel(*level, tiles)) } };
    html::fill("debrief-tiles", &panels);
    view.visible("key-locked", dots.iter().any(|dot| dot.is_locked));
}

/// A round number of which about four make up `highest`.
fn grid_step(highest: u64) -> u64 {
    let mut steps = (0..).flat_map(|power| [1, 2, 5].map(|digit| digit * 10_u64.pow(power)));
    steps.find(|step| 5 * step >= highest).unwrap_or(1)
}

fn chart(dots: &[Dot], is_experiment: bool) -> Markup {
    let highest = dots.iter().map(|dot| dot.score).max().unwrap_or(0).max(1);
    let step = grid_step(highest);
    let top = highest.div_ceil(step) * step;
    let y = |score: u64| (BOTTOM - HEIGHT * score as f64 / top as f64).round();
    // An experiment has only two levels, so each gets a broad column.
    let x = |tenths: u64| match tenths {
        _ if !is_experiment => (LEFT + 20.0 + (WIDTH - 40.0) * tenths as f64 / 1000.0).round(),
        1000 => LEFT + 0.75 * WIDTH,
        _ => LEFT + 0.25 * WIDTH,
    };
    let levels = if is_experiment { &EXPERIMENT_LEVELS[..] } else { &[0, 20, 40, 60, 80, 100] };
    let size = if dots.len() > 60 { 7.0 } else { 13.0 };
    let mut placed: Vec<(f64, f64)> = Vec::new();
    for dot in dots {
        let (x, y) = (x(dot.level_tenths), y(dot.score));
        let is_free = |&x: &f64| placed.iter().all(|it| (it.0 - x).hypot(it.1 - y) >= 2.0 * size);
        let mut beside = (0..(190.0 / size) as u32)
            .flat_map(|far| [-1.0, 1.0].map(|way| x + way * size * f64::from(far)));
        placed.push((if is_experiment { beside.find(is_free).unwrap_or(x) } else { x }, y));
    }
    html! {
        @for score in (0..=top).step_by(step as usize) {
            path.grid d={ "M" (LEFT) " " (y(score)) "h" (WIDTH) } {}
            text.end x=(LEFT - 14.0) y=(y(score) + 10.0) { (grouped(score)) }
        }
        @for &level in levels {
            @let tenths = 10 * u64::from(level);
            text x=(x(tenths)) y=(BOTTOM + 42.0) { (level) }
            @if let Some(mean) = mean_score(dots, tenths).filter(|_| is_experiment) {
                path.mean d={ "M" (x(tenths) - 170.0) " " (y(mean)) "h340" } {}
                text.strong x=(x(tenths)) y="28" { (WORDS.count("host.mean", mean)) }
            }
        }
        text.end x=(LEFT - 14.0) y="24" { (WORDS.get("score")) }
        text.end x=(LEFT - 14.0) y=(BOTTOM + 42.0) { (WORDS.get("difficulty")) }
        g #debrief-dots {
            @for (dot, (x, y)) in dots.iter().zip(placed) {
                @let level = dot.level_tenths as f64 / 10.0;
                @if dot.is_locked {
                    path data-locked data-level=(level) data-score=(dot.score)
                        d=(format!("M{x} {y}m-{size} -{size}l{0} {0}m0 -{0}l-{0} {0}", 2.0 * size)) {}
                } @else {
                    circle data-level=(level) data-score=(dot.score) cx=(x) cy=(y) r=(size) {}
                }
            }
        }
    }
}

fn mean_score(dots: &[Dot], level_tenths: u64) -> Option<u64> {
    let scores = dots.iter().filter(|dot| dot.level_tenths == level_tenths).map(|dot| dot.score);
    let (count, sum) = scores.fold((0, 0), |(count, sum), score| (count + 1, sum + score));
    (sum + count / 2).checked_div(count)
}

/// To two decimal places, without zeros at the end.
fn decimal(value: f64) -> String {
    let hundredths = (100.0 * value).round() as u64;
    let fraction = format!(".{:02}", hundredths % 100);
    grouped(hundredths / 100) + fraction.trim_end_matches('0').trim_end_matches('.')
}

/// The sign of a sum that is written with these figures.
fn equals(figures: &[f64]) -> &'static str {
    let is_exact = |figure: &f64| (100.0 * figure - (100.0 * figure).round()).abs() < 1e-9;
    if figures.iter().all(is_exact) { " =\u{a0}" } else { " ≈\u{a0}" }
}

/// Two bars for each tile that could come, and under them both means, worked out.
fn panel(level: Option<u8>, tiles: &Tiles) -> Markup {
    let (expected, count) = (tiles.expected(), tiles.count());
    let possible = Vec::from_iter((0..Odds::TILES.len()).filter(|&at| tiles.odds[at] > 0));
    let tallest = possible.iter().map(|&at| expected[at].max(tiles.dealt[at] as f64));
    let tallest = tallest.fold(1.0, f64::max);
    let bar = |x: f64, line: u32, class: &str, count: f64| {
        let height = (BAR * count / tallest).round();
        html! {
            rect class=(class) x=(x - 90.0 + 96.0 * f64::from(line)) y=(BAR + 4.0 - height) width="84"
                height=(height) rx="6" {}
            text class=(class) x=(x) y=(316 + 42 * line) { (decimal((10.0 * count).round() / 10.0)) }
        }
    };
    let percents = expected.map(|expected| 100.0 * expected / count as f64);
    let term =
        |&at: &usize| format!("{}\u{a0}×\u{a0}{}%", Odds::TILES[at].value(), decimal(percents[at]));
    let (mean, dealt_mean) = (tiles.expected_mean(), tiles.dealt_value() as f64 / count as f64);
    html! {
        figure {
            @if let Some(level) = level { h2 { (WORDS.get("difficulty")) " " (level) } }
            svg viewBox={ "0 0 " (210 * possible.len()) " 366" } aria-hidden="true" {
                @for (column, &at) in possible.iter().enumerate() {
                    @let (x, value) = (105.0 + 210.0 * column as f64, Odds::TILES[at].value());
                    (bar(x, 0, "expected", expected[at]))
                    (bar(x, 1, "dealt", tiles.dealt[at] as f64))
                    g data-tile=(value) {
                        rect x=(x - 34.0) y="204" width="68" height="68" rx="12" {}
                        text x=(x) y="252" { (value) }
                    }
                }
            }
            p.expected {
                "□ " (WORDS.get("host.expected")) " "
                (Vec::from_iter(possible.iter().map(term)).join(" + "))
                (equals(&[&percents[..], &[mean]].concat())) b { (decimal(mean)) }
            }
            p.dealt {
                "■ " (WORDS.get("host.dealt")) " "
                (grouped(tiles.dealt_value())) " ÷ " (grouped(count))
                (equals(&[dealt_mean])) b { (decimal(dealt_mean)) }
            }
        }
    }
}
