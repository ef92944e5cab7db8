//! Lines, dots and areas for the charts, which all plot on 300 by 100 units.

use dial2048_core::game::Game;
use dial2048_core::rules::Band;

const WIDTH: usize = 300;
const HEIGHT: u64 = 100;

/// The part of the area under a game's score that was played on one band.
pub struct Area {
    pub band: Band,
    /// The `d` of its path.
    pub path: String,
    pub moves: usize,
}

/// A game's score over its moves: an area for each band that was played, lowest first.
pub fn areas(game: &Game) -> Vec<Area> {
    let totals = game.totals();
    let top = game.position().score().total();
    let turns = &game.turns()[..game.moves()];
    let columns = turns.len().min(WIDTH);
    let mut areas = Band::ALL.map(|band| Area { band, path: String::new(), moves: 0 });
    turns.iter().for_each(|turn| areas[turn.level.band() as usize].moves += 1);
    for column in 0..columns {
        let [from, to] = [column, column + 1].map(|edge| edge * turns.len() / columns);
        if let [Some(left), Some(right)] = [from, to].map(|index| point(&totals, index, top)) {
            let left_edge = from * WIDTH / turns.len();
            areas[turns[from].level.band() as usize].path +=
                &format!("M{left}{right}V{HEIGHT}H{left_edge}z");
        }
    }
    areas.into_iter().filter(|area| area.moves > 0).collect()
}

/// The `points` of a polyline through `values`, with `top` at the top.
pub fn line(values: &[u64], top: u64) -> String {
    (0..values.len()).filter_map(|index| point(values, index, top)).collect()
}

/// The `d` of a path that marks each of `values`. Round caps turn its empty lines into dots.
pub fn dots(values: &[u64], top: u64) -> String {
    let points = (0..values.len()).filter_map(|index| point(values, index, top));
    points.map(|point| format!("M{point}h0")).collect()
}

fn point(values: &[u64], index: usize, top: u64) -> Option<String> {
    let height = top.min(*values.get(index)?).saturating_mul(HEIGHT) / top.max(1);
    let x = index * WIDTH / (values.len() - 1).max(1);
    Some(format!("{x},{} ", HEIGHT - height))
}
