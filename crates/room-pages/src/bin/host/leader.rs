//! The leader's board: live during a round, and from its first move when the wall replays the winner.

use dial2048_board::Scene;
use dial2048_core::game::Game;
use dial2048_core::rules::Turn;
use dial2048_kit::View;
use dial2048_kit::browser::by_id;
use dial2048_room::round::{self, Round};
use dial2048_room::turns;
use dial2048_room_pages::words::WORDS;
use maud::html;

use crate::phrase::Phrase;
use crate::{CANVAS, html, room::Room};

pub fn show(view: &mut View, room: &Room, round: &Round) {
    let leader = room.table.rows.first().zip(room.table.leader.as_ref());
    view.visible("stage", leader.is_some());
    let Some((row, (index, log))) = leader else { return };
    let mut turns = turns::read(log).unwrap_or_default();
    let replayed_moves = room.replayed_moves();
    turns.truncate(replayed_moves.unwrap_or(usize::MAX));
    let Some((game, scene)) = last_move(round.seed, *index, &turns) else { return };
    let band = turns.last().map(|turn| turn.level).unwrap_or_default().band();

    let caption = match index {
        _ if replayed_moves.is_some() => Phrase::Won,
        0 => Phrase::Leads,
        _ => Phrase::LeadsAndPlaysAgain,
    };
    let name = html::name(row.seat, row.name.as_deref());
    html::fill("leader", &html! { (name) " " span { (WORDS.get(caption)) } });
    view.number("replay-score", round::score(&game));
    view.text("replay-band", WORDS.named("band", band.name()));
    view.attribute("replay-band", "data-band", band.name());

    view.attribute("stage", "data-band", band.name());
    let shown = format!("{} {index} {}", round.seed, turns::write(&turns));
    html::on_change(&by_id("board"), &shown, || CANVAS.with(|canvas| canvas.show(scene)));
}

fn last_move(seed: u64, index: usize, turns: &[Turn]) -> Option<(Game, Scene)> {
    let Some((&last, earlier)) = turns.split_last() else {
        let game = round::new_game(seed, index);
        let scene = Scene::dealt(&game);
        return Some((game, scene));
    };
    let mut game = round::replayed(seed, index, earlier)?;
    let step = round::play(&mut game, last)?;
    let scene = Scene::moved(&game, step);
    Some((game, scene))
}
