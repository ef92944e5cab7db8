//! The panel under a puzzle: its band, and the day's five or the run so far.

use dial2048_core::rules::Band;
use dial2048_kit::{Row, View};

use crate::app::App;
use crate::ids::Slot;
use crate::parts::puzzles::Set;
use crate::screens::OnBoard;
use crate::words::Phrase;

pub fn write(app: &App, view: &mut View) {
    let (store, player, words) = (&app.session.store, app.session.player(), app.words());
    let set = if let OnBoard::Puzzles(it) = app.screens.on_board() { Some(&it.set) } else { None };
    let (band, tally, five) = match set {
        Some(&Set::Five(date, current)) => {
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
            (Some(current), tally, Band::ALL.map(row).into())
        }
        Some(Set::Run(run)) => {
            let [solved, best] = [run.solved, store.best_run(player)].map(|it| it.to_string());
            let phrase = if run.is_over { Phrase::RunIsOver } else { Phrase::RunSoFar };
            let tally = words.fill(phrase, &[("n", &solved), ("best", &best)]);
            (Some(run.band()), Some(tally), Vec::new())
        }
        _ => (None, None, Vec::new()),
    };
    view.optional_text("puzzle-band", band.map(|band| words.band(band)));
    view.optional_text("puzzle-tally", tally.as_deref());
    view.list("five", five);
}
