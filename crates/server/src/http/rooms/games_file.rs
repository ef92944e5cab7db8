//! The second CSV: a row for each game of each closed round. Removed players are left out.

use std::{collections::BTreeMap, sync::Arc};

use axum::extract::{Path, State};
use axum::response::IntoResponse;
use dial2048_core::{game::Game, rules::Odds};
use dial2048_room::facts::Facts;
use dial2048_room::round::{self, Round};
use rusqlite::Connection;

use super::{RoomError, Shared, caller::Caller, results::download};
use crate::db::{self, reading};
use crate::room::views;
use crate::spreadsheet::{self, IN_MEMORY};

pub async fn games(
    State(shared): State<Arc<Shared>>,
    Path(code): Path<String>,
    caller: Caller,
) -> Result<impl IntoResponse, RoomError> {
    let room = shared.hosted_room(&code, &caller).await?;
    let turn = Arc::clone(&shared.app.downloads).acquire_owned().await;
    room.store().await?;
    let (names, numbers): (BTreeMap<u32, String>, Vec<u32>) = room.read(|room| {
        let seats = views::totals(room).into_iter().map(|placed| placed.seat);
        let names = seats.map(|seat| (seat.number, spreadsheet::as_text(seat.name())));
        (names.collect(), room.scores.numbers())
    });
    let id = room.id;
    let writing = move |db: &Connection| {
        let mut file = spreadsheet::writer();
        file.write_record(headings()).expect(IN_MEMORY);
        for number in numbers {
            let stored = db::rooms::load_round(db, id, number)?;
            let Some(stored) = stored.filter(|it| it.timing.round.number == number) else {
                continue;
            };
            let round = stored.timing.round;
            let date = reading::local_date(db, round.starts)?;
            for (seat, games) in stored.entrants() {
                let Some(name) = names.get(&seat) else { continue };
                for (index, game) in games.iter().enumerate().filter(|(_, it)| it.moves() > 0) {
                    let (number, index) = (number.to_string(), (index + 1).to_string());
                    let first =
                        [number, date.clone(), round.kind.name().into(), name.clone(), index];
                    let row = first.into_iter().chain(figures(game, &round));
                    file.write_record(row).expect(IN_MEMORY);
                }
            }
        }
        Ok(file.into_inner().expect(IN_MEMORY))
    };
    download(&shared, turn, writing).await
}

fn headings() -> Vec<String> {
    let of_tiles = |what: &str| Odds::TILES.map(|tile| format!("{what} {}", tile.value()));
    let first = ["round", "date", "kind", "name", "game", "moves", "mean level"].map(String::from);
    let last = ["base", "bonus", "expected bonus", "score", "ending"].map(String::from);
    [&first[..], &of_tiles("dealt"), &of_tiles("expected"), &last].concat()
}

fn figures(game: &Game, round: &Round) -> Vec<String> {
    let (facts, score) = (Facts::of(game), game.position().score());
    let ending = match round.is_over(game) {
        _ if round.is_locked(game) => "locked",
        true => "all moves",
        false => "time",
    };
    let mut cells =
        vec![game.moves().to_string(), (facts.mean_level_tenths() as f64 / 10.0).to_string()];
    cells.extend(facts.tiles.dealt.map(|count| count.to_string()));
    cells.extend(facts.tiles.expected().map(|count| count.to_string()));
    let points = [score.base(), score.bonus(), facts.expected_bonus, round::score(game)];
    cells.extend(points.map(|points| points.to_string()));
    cells.push(ending.into());
    cells
}
