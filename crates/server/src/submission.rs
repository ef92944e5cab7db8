//! Judges a post by everything that needs no database: its fields, and a replay of its moves.

use std::{collections::HashSet, sync::LazyLock};

use dial2048_core::contest::{self, Contest};
use dial2048_core::post::Cause;
use dial2048_core::rules::{Band, Tile};
use dial2048_core::{date::Date, game::Game, name};
use serde::Deserialize;
use sha2::{Digest, Sha256};

use crate::error::HttpError;
use crate::names::name_key;
use crate::secret::{self, Hash};
use crate::table::Table;

/// The seed of every Daily from 1970 to 2106, whether or not anyone has posted in it.
static DAILY_SEEDS: LazyLock<HashSet<u64>> =
    LazyLock::new(|| (0..50_000).map(|day| Contest::daily(Date::from_days(day)).seed()).collect());

/// A post's fields, as they were sent. A newer page may send others, which are ignored.
#[derive(Deserialize)]
struct Form {
    replay: String,
    name: String,
    token: String,
    contest: Option<String>,
}

/// A game that counts, and who posts it. Every figure comes from the replay.
pub struct Submission {
    pub table: Table,
    pub name: String,
    pub name_key: String,
    pub token_hash: Hash,
    /// That of the browser, whose names it may use too.
    pub history: Option<i64>,
    pub fingerprint: Hash,
    pub seed: u64,
    pub has_daily_seed: bool,
    /// The highest band that it counts for.
    pub band: Band,
    pub score: u64,
    pub tile: u64,
    pub moves: usize,
    /// Written afresh, so that nothing which came around the posted code is kept.
    pub code: String,
}

impl Submission {
    pub fn verify(body: &[u8]) -> Result<Self, HttpError> {
        let form: Form = serde_urlencoded::from_bytes(body)
            .map_err(|error| HttpError::new(Cause::BadRequest, format!("in the form: {error}")))?;
        let name =
            name::check(&form.name).map_err(|error| HttpError::new(Cause::BadName, error))?;
        let token_hash = hash_token(&form.token)?;
        let contest =
            form.contest.as_deref().filter(|it| !it.is_empty()).map(read_contest).transpose()?;
        let game = Game::verify(&form.replay)?;
        check_that_it_counts(&game, contest.as_ref())?;

        // A contest has no bands, so all its games count as the lowest.
        let band = match game.level_range() {
            Some((lowest, _)) if contest.is_none() => lowest.band(),
            _ => Band::Easy,
        };
        let table = match contest {
            Some(contest) => Table::Contest(contest),
            None => Table::AllTime(game.setup().mode(), Band::Easy),
        };
        Ok(Self {
            table,
            name_key: name_key(&name),
            name,
            token_hash,
            history: None,
            fingerprint: fingerprint(&game),
            seed: game.setup().seed(),
            has_daily_seed: DAILY_SEEDS.contains(&game.setup().seed()),
            band,
            score: game.position().score().total(),
            tile: game.position().board().highest().map_or(0, Tile::value),
            moves: game.moves(),
            code: game.encode(),
        })
    }
}

fn hash_token(token: &str) -> Result<Hash, HttpError> {
    secret::read(token).ok_or_else(|| {
        let (shortest, longest) = secret::LENGTH.into_inner();
        let message = format!("a token is {shortest} to {longest} letters and digits");
        HttpError::new(Cause::BadToken, message)
    })
}

fn read_contest(text: &str) -> Result<Contest, HttpError> {
    let contest = Contest::new(text).map_err(|error| HttpError::new(Cause::BadContest, error))?;
    if contest.name() == contest::TODAY {
        let message = "a Daily is posted under its date, not `today`";
        return Err(HttpError::new(Cause::BadContest, message));
    }
    Ok(contest)
}

fn check_that_it_counts(game: &Game, contest: Option<&Contest>) -> Result<(), HttpError> {
    if game.setup().is_practice() {
        Err(HttpError::new(Cause::Practice, "the game started from a practice board"))
    } else if game.is_assisted() {
        Err(HttpError::new(Cause::Assisted, "the game had help from undo, a hint or autoplay"))
    } else if !game.state().is_finished() {
        Err(HttpError::new(Cause::Unfinished, "the game is not finished"))
    } else if contest.is_some_and(|contest| contest.setup() != *game.setup()) {
        Err(HttpError::new(Cause::WrongTiles, "the game was not played with this contest's tiles"))
    } else {
        Ok(())
    }
}

/// One game has many codes, so it is known by its set-up and turns. Databases hold these hashes:
/// what goes into them must not change.
fn fingerprint(game: &Game) -> Hash {
    let setup = game.setup();
    let mode = setup.mode();
    let opening_level = setup.opening_level().unwrap_or_default();
    let turns = game.turns().iter().flat_map(|turn| [turn.direction as u8, turn.level.get()]);
    let hash = Sha256::new()
        .chain_update(mode.rules.name())
        .chain_update([mode.size.side() as u8, opening_level.get()])
        .chain_update(setup.seed().to_le_bytes())
        .chain_update(turns.collect::<Vec<u8>>());
    hash.finalize().into()
}
