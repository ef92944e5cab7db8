//! The leader's board: live during a round, and from its first move when the wall replays the winner.

use dial2048_board::Scene;
use dial2048_core::game::Game;
use dial2048_core::rules::Turn;
use dial2048_kit::View;
use dial2048_kit::browser::by_id;
use dial2048_room::turns;
use dial2048_room::{host::Leader, round};
use dial2048_room_pages::words::WORDS;
use maud::{Markup, html};

use crate::{CANVAS, html, room::Room};

pub fn show(view: &mut View, room: &Room) {
    let leader = room.table.rows.first().zip(room.table.leader.as_ref());
    view.visible("stage", leader.is_some() || room.is_in_lobby());
    let Some((row, Leader { seed, is_first, turns: log })) = leader else { return };
    let mut turns = turns::read(log).unwrap_or_default();
    let (length, replayed_moves) = (turns.len(), room.replayed_moves());
    if let Some(moves) = replayed_moves {
        html::fill("replay-dial", &dial_line(&turns, moves));
    }
    turns.truncate(replayed_moves.unwrap_or(usize::MAX));
    let Some((game, scene)) = last_move(*seed, &turns) else { return };
    let level = turns.last().map(|turn| turn.level).unwrap_or_default();
    let band = level.band();

    let caption = if *is_first { "host.leads" } else { "host.leads-and-plays-again" };
    let name = html::name(row.seat, row.name.as_deref());
    let caption =
        html! { @if replayed_moves.is_none() { (name) " " span { (WORDS.get(caption)) } } };
    html::fill("leader", &caption);
    view.text("replay-move", &format!("{} / {length}", turns.len()));
    view.number("replay-score", round::score(&game));
    view.text("replay-band", &format!("{} {}", WORDS.band(band), level.get()));
    view.attribute("replay-band", "data-band", band.name());

    view.attribute("stage", "data-band", band.name());
    let shown = format!("{seed} {}", turns::write(&turns));
    html::on_change(&by_id("board"), &shown, || CANVAS.with(|canvas| canvas.show(scene)));
}

/// The dial at each move of the whole game, from 0 at the bottom to 100, with a mark at the move on show.
fn dial_line(turns: &[Turn], moves: usize) -> Markup {
    let x = |moves: usize| 1000 * moves / turns.len().max(1);
    html! {
        path.grid d="M0 0h1000M0 100h1000" {}
        path.mean d={
            "M0 " (100 - turns.first().map_or(0, |turn| turn.level.get()))
            @for (at, turn) in turns.iter().enumerate() { "V" (100 - turn.level.get()) "H" (x(at + 1)) }
        } {}
        path #replay-mark d={ "M" (x(moves)) " 0v100" } {}
    }
}

fn last_move(seed: u64, turns: &[Turn]) -> Option<(Game, Scene)> {
    let Some((&last, earlier)) = turns.split_last() else {
        let game = round::new_game(seed, 0);
        let scene = Scene::dealt(&game);
        return Some((game, scene));
    };
    let mut game = round::replayed(seed, 0, earlier)?;
    let step = round::play(&mut game, last)?;
    let scene = Scene::moved(&game, step);
    Some((game, scene))
}
