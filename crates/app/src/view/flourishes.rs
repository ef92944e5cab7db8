//! What the styles play over and around the board: the bonus of each new tile, a moment, and the countdown.

use dial2048_board::is_heavy;
use dial2048_core::game::State;
use dial2048_core::medal::Medal;
use dial2048_kit::{Row, View};

use crate::app::App;
use crate::ids::{Id, Slot};
use crate::parts::moments::Moment;
use crate::shown::{Shown, countdown};
use crate::words::spoken::bonus_of;

pub struct Flourishes<'a> {
    landings: Vec<Row>,
    moves: usize,
    moment: Option<&'a Moment>,
    moment_count: usize,
    side: usize,
    countdown: Option<usize>,
}

impl<'a> Flourishes<'a> {
    pub fn of(app: &'a App) -> Self {
        let Shown { game, state, .. } = app.shown();
        let side = game.position().board().size().side();
        let landings = app.last_step.iter().flat_map(|step| step.spawns()).map(|spawn| {
            let bonus = bonus_of(spawn.tile, game).map(|bonus| format!("+{bonus}"));
            Row::default()
                .text(Slot::Total, &bonus.unwrap_or_default())
                .style("--row", spawn.cell / side)
                .style("--column", spawn.cell % side)
                .flag(Slot::Row, "data-heavy", is_heavy(spawn.tile))
        });
        Self {
            landings: landings.collect(),
            moves: game.moves(),
            moment: app.moments.current(),
            moment_count: app.moments.count(),
            side,
            countdown: countdown(game).filter(|_| state == State::Playing),
        }
    }

    pub fn write(self, view: &mut View) {
        // Rows that are made anew play their animations from the start.
        view.fresh_list(Id::Landings, self.moves, self.landings);
        view.visible(Id::Fuse, self.countdown.is_some());
        view.style(Id::Fuse, "--moves-left", self.countdown.unwrap_or(0));

        let burst = self.moment.map(|moment| {
            let cell = moment.tile.map_or(0, |tile| tile.cell);
            Row::default()
                .attribute(Slot::Row, "data-moment", moment.kind())
                .attribute(Slot::Row, "data-medal", moment.medal.map_or("none", Medal::name))
                .flag(Slot::Row, "data-on-tile", moment.tile.is_some())
                .style("--row", cell / self.side)
                .style("--column", cell % self.side)
        });
        view.fresh_list(Id::Burst, self.moment_count, Vec::from_iter(burst));
    }
}
