//! What happened in a closed round, from the game that counted of each player who moved.

use std::collections::BTreeMap;

use dial2048_room::facts::{Facts, Tiles};
use dial2048_room::host::{Debrief, Dot};
use dial2048_room::round::{self, EXPERIMENT_LEVELS, Kind};

use super::Running;
use super::views::Placed;

pub fn of(running: &Running, placings: &[Placed]) -> Debrief {
    let round = running.timing.round;
    let mut dots = Vec::new();
    let mut all: BTreeMap<u32, &Facts> = BTreeMap::new();
    for placed in placings {
        let (Some(game), Some(facts)) =
            (round::best(placed.games), running.facts(placed.seat.number))
        else {
            continue;
        };
        let level_tenths = facts.mean_level_tenths();
        dots.push(Dot { level_tenths, score: placed.score, is_locked: round.is_locked(game) });
        all.insert(placed.seat.number, facts);
    }

    let pooled = |is_in: &dyn Fn(&Facts) -> bool| {
        all.values().filter(|it| is_in(it)).fold(Tiles::default(), |sum, it| sum.and(it.tiles))
    };
    let groups = if round.kind == Kind::Experiment {
        let at = |level: u8| pooled(&|it| it.mean_level_tenths() == 10 * u64::from(level));
        EXPERIMENT_LEVELS.map(|level| (Some(level), at(level))).into()
    } else {
        vec![(None, pooled(&|_| true))]
    };
    // Chosen without a look at the score, since the winner's tiles are likely to have been lucky.
    let one = all.values().max_by_key(|it| (it.tiles.count(), it.levels)).map(|it| it.tiles);
    Debrief {
        dots,
        one: one.unwrap_or_default(),
        groups: groups.into_iter().filter(|(_, tiles)| tiles.count() > 0).collect(),
    }
}
