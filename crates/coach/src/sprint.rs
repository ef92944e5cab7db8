//! What a limit on moves changes: risk matters less as the end nears, points matter more, and the
//! dial becomes a wager.

use dial2048_core::rules::{Level, Odds, RuleSet};

use crate::protocol::FINAL_MOVES;

/// With fewer moves than this to go, some of the danger on the board comes too late to matter.
const DANGER_MOVES: f32 = 40.0;
/// About what a move earns at the top of the dial.
const POINTS_A_MOVE: f32 = 40.0;
/// What finishing is worth, so that a few points missed on the last move are a small cost.
const FINISH_POINTS: f32 = 500.0;
/// About how often a new tile is merged, and so scored, in the rest of a long game.
const MERGES_A_TILE: f32 = 8.0;
/// On a board whose outlook is this far short of 1, a risk is taken at face value.
const FAIR_DANGER: f32 = 0.6;
/// On the worst of boards, it counts this many times over.
const MOST_CAUTION: f32 = 4.0;
/// The odds bend at these levels. Between two of them, one end or the other is the best wager.
const STOPS: [u8; 4] = [0, 60, 80, 100];

/// The outlook of a move if the next new tile is each of [`Odds::TILES`].
pub type TileOutlooks = [f32; 4];

/// The points that a full outlook stands for.
fn stake(moves_left: usize) -> f32 {
    FINISH_POINTS + POINTS_A_MOVE * moves_left as f32
}

/// What one point adds to an outlook, if points count yet.
pub fn point_worth(moves_left: usize) -> Option<f32> {
    (moves_left <= FINAL_MOVES).then(|| 1.0 / stake(moves_left))
}

/// The share of a board's danger that can strike within `moves`.
pub fn exposure(moves: usize) -> f32 {
    (moves as f32 / DANGER_MOVES).min(1.0)
}

/// Where to have the dial for one move.
#[derive(Clone, Copy)]
pub struct Wager {
    pub level: Level,
    /// The points that it is expected to earn beyond the level at which the dial stands.
    pub gain: f32,
}

/// The level at which one of `moves` is expected to earn the most.
pub fn best_wager(
    rules: RuleSet,
    present: Level,
    moves_left: usize,
    moves: &[TileOutlooks],
) -> Wager {
    let merges = MERGES_A_TILE * exposure(moves_left.saturating_sub(1));
    let caution = caution(moves);
    let points = |level: Level, outlooks: &TileOutlooks| -> f32 {
        let earnings = merges + f32::from(rules.bonus_rate(level)) / 100.0;
        let weights = rules.odds(level).weights().map(f32::from);
        let points = |i: usize| {
            caution * outlooks[i] * stake(moves_left) + earnings * Odds::TILES[i].value() as f32
        };
        (0..weights.len()).map(|i| weights[i] * points(i)).sum()
    };
    let levels = STOPS.into_iter().filter_map(Level::new);
    let wagers = levels.flat_map(|level| moves.iter().map(move |m| (points(level, m), level)));
    let (most, level) = wagers.max_by(|a, b| a.0.total_cmp(&b.0)).unwrap_or((0.0, Level::MAX));
    let as_it_stands = moves.iter().map(|outlooks| points(present, outlooks)).fold(0.0, f32::max);
    Wager { level, gain: (most - as_it_stands) / f32::from(Odds::TOTAL) }
}

/// How much a risk counts. The board is all that shows who is playing: one in good order is the
/// sign of a player who will cope, and a muddled one of a player who slips.
fn caution(moves: &[TileOutlooks]) -> f32 {
    let danger = 1.0 - moves.iter().map(|outlooks| outlooks[0]).fold(0.0, f32::max);
    let squared = (danger / FAIR_DANGER) * (danger / FAIR_DANGER);
    (squared * squared).min(MOST_CAUTION)
}
