//! The panel under a puzzle: its band, and the day's five or the run so far.

use dial2048_core::rules::Band;
use dial2048_kit::{Row, View};

use crate::app::App;
use crate::ids::{Id, Slot};
use crate::parts::puzzles::{Puzzles, Set};
use crate::words::{Phrase, Words};

#[derive(Default)]
pub struct PuzzlesPanel {
    band: Option<Band>,
    tally: Option<String>,
    five: Vec<Row>,
}

impl PuzzlesPanel {
    pub fn of(puzzles: &Puzzles, app: &App) -> Self {
        let (store, player, words) = (&app.session.store, app.session.player(), app.words());
        match *puzzles.set() {
            Set::Five(date, current) => {
                let five = store.five(date, player);
                let row = |band: Band| {
                    let mark = match (five.is_first_try(band), five.is_solved(band)) {
                        (true, _) => "first-try",
                        (_, true) => "solved",
                        _ => "unsolved",
                    };
                    let label = [words.band(band), words.named("five", mark)];
                    Row::default()
                        .attribute(Slot::Row, "data-band", band.name())
                        .attribute(Slot::Row, "data-mark", mark)
                        .attribute(Slot::Row, "aria-label", &label.join(words.get(Phrase::Comma)))
                        .attribute(Slot::Row, "aria-current", &(band == current).to_string())
                };
                let count = Band::ALL.into_iter().filter(|&it| five.is_first_try(it)).count();
                let tally = five.is_done().then(|| words.count(Phrase::FirstTries, count as u64));
                Self { band: Some(current), tally, five: Band::ALL.map(row).into() }
            }
            Set::Run(run) => {
                let [solved, best] = [run.solved, store.best_run(player)].map(|it| it.to_string());
                let phrase = if run.is_over { Phrase::RunIsOver } else { Phrase::RunSoFar };
                let tally = words.fill(phrase, &[("n", &solved), ("best", &best)]);
                Self { band: Some(run.band()), tally: Some(tally), five: Vec::new() }
            }
            Set::Given(_) | Set::Retry(..) => Self::default(),
        }
    }

    pub fn write(self, view: &mut View, words: &Words) {
        view.optional_text(Id::PuzzleBand, self.band.map(|band| words.band(band)));
        view.optional_text(Id::PuzzleTally, self.tally.as_deref());
        view.list(Id::Five, self.five);
    }
}
