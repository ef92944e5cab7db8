//! The results of a room's closed rounds, for its host. Removed players are left out.

use std::{cmp::Reverse, collections::BTreeMap};

use axum::{Json, extract::Path};
use dial2048_core::{game::Game, rules::Odds};
use dial2048_room::round::{self, Round};
use dial2048_room::{facts::Facts, host::Played};
use rusqlite::Connection;
use serde::Serialize;

use super::{RoomError, caller::Caller};
use crate::db::{reading::local_date, rooms::load_closed_round};
use crate::live::{OpenRoom, Role};
use crate::room::{Room, Running, views};
use crate::spreadsheet::{Sheet, as_text};
use crate::{error::HttpError, links};

/// Every game of a closed round, the highest score first.
pub async fn round(
    Path((_, number)): Path<(String, u32)>,
    caller: Caller,
) -> Result<Json<Vec<Played>>, RoomError> {
    let room = caller.enter_as(Role::Host).await?;
    // These come from the disk, so there is no list rather than an old one while that is full.
    room.store().await?;
    let (app, id) = (&caller.app, room.id);
    let closed = app.database.read(move |db| Ok(load_closed_round(db, id, number)?)).await?;
    let game_link = app.addresses.game_link();
    Ok(Json(closed.map(|it| room.read(|room| played(room, &it, game_link))).unwrap_or_default()))
}

fn played(room: &Room, closed: &Running, game_link: &str) -> Vec<Played> {
    let mut played = Vec::new();
    for placed in views::placings(room, closed) {
        let mut rank = placed.rank;
        for game in placed.games {
            let score = round::score(game);
            played.push(Played {
                seat: placed.seat.number,
                rank: rank.take_if(|_| score == placed.score),
                score,
                replay: links::room_replay(game.clone(), placed.seat.shown_name(), game_link),
            });
        }
    }
    played.sort_by_key(|game| Reverse(game.score));
    played
}

/// A row for each player and a column for each round. It comes from memory, as the panel does.
pub async fn totals(caller: Caller) -> Result<Sheet, RoomError> {
    let room = caller.enter_as(Role::Host).await?;
    Ok(caller.app.download(move |db| totals_sheet(db, &room)).await?)
}

fn totals_sheet(db: &Connection, room: &OpenRoom) -> Result<Sheet, HttpError> {
    let player = |it: views::Placed| (it.seat.clone(), it.rank, it.score);
    let (players, rounds): (Vec<_>, _) = room.read(|room| {
        (views::totals(room).into_iter().map(player).collect(), room.scores.rounds().to_vec())
    });
    let mut headings = ["rank", "name", "total", "rounds"].map(String::from).to_vec();
    for round in &rounds {
        let note = if round.counts() { "" } else { " not in the total" };
        headings.push(format!("round {} ({}){note}", round.number, local_date(db, round.starts)?));
    }
    let mut sheet = Sheet::new(headings);
    for (seat, rank, total) in players {
        let scores = Vec::from_iter(rounds.iter().map(|round| round.scores.get(&seat.number)));
        let counted =
            rounds.iter().filter(|it| it.counts() && it.scores.contains_key(&seat.number));
        sheet.add((rank, as_text(seat.name()), total, counted.count(), scores));
    }
    Ok(sheet)
}

/// A row for each game of each closed round.
pub async fn games(caller: Caller) -> Result<Sheet, RoomError> {
    let room = caller.enter_as(Role::Host).await?;
    room.store().await?;
    Ok(caller.app.download(move |db| games_sheet(db, &room)).await?)
}

fn games_sheet(db: &Connection, room: &OpenRoom) -> Result<Sheet, HttpError> {
    let name = |it: views::Placed| (it.seat.number, as_text(it.seat.name()));
    let (names, numbers): (BTreeMap<_, _>, _) = room
        .read(|room| (views::totals(room).into_iter().map(name).collect(), room.scores.numbers()));
    let of_tiles = |what: &str| Odds::TILES.map(|tile| format!("{what} {}", tile.value()));
    let mut sheet = Sheet::new((
        ["round", "date", "kind", "name", "game", "moves", "mean level"],
        [of_tiles("dealt"), of_tiles("expected")],
        ["base", "bonus", "expected bonus", "score", "ending"],
    ));
    for number in numbers {
        let Some(closed) = load_closed_round(db, room.id, number)? else { continue };
        let round = closed.timing.round;
        let date = local_date(db, round.starts)?;
        for (seat, games) in closed.entrants() {
            let Some(name) = names.get(&seat) else { continue };
            for (nth, game) in (1..).zip(games).filter(|(_, game)| game.moves() > 0) {
                sheet.add((number, &date, round.kind, name, nth, figures(game, &round)));
            }
        }
    }
    Ok(sheet)
}

/// From `moves` on. Fractions go in as text, or a whole one would end in `.0`.
fn figures(game: &Game, round: &Round) -> impl Serialize {
    let (facts, score) = (Facts::of(game), game.position().score());
    let mean_level = (facts.mean_level_tenths() as f64 / 10.0).to_string();
    let expected = facts.tiles.expected().map(|count| count.to_string());
    let points = [score.base(), score.bonus(), facts.expected_bonus, score.total()];
    let ending = match round.is_over(game) {
        _ if round.is_locked(game) => "locked",
        true => "all moves",
        false => "time",
    };
    (game.moves(), mean_level, facts.tiles.dealt, expected, points, ending)
}
