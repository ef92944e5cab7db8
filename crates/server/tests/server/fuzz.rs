//! Posts sound, bent and broken forms. `FUZZ_SECONDS=600` carries on with further seeds that long.

use std::collections::BTreeMap;
use std::{env, time::Instant};

use dial2048_core::contest::Contest;
use dial2048_core::ext::GameExt;
use dial2048_core::game::{Game, Setup};
use dial2048_core::rules::{Band, Level, RuleSet, Size};
use rand::{RngExt, SeedableRng, rngs::Xoshiro256PlusPlus as Dice, seq::IndexedRandom};

use crate::games::{ended, payload, score, sealed};
use crate::harness::{Folder, Server, form, token};

const POSTS_A_SEED: usize = 1500;
const CONTESTS: [&str; 6] = ["", "", "", "c", "三班", "2020-01-01"];
const CHARACTERS: &str = "aAbB ßİ张=<'\"%&+\u{200b}\u{308}\u{fdfa}\u{202e}\0😀";

#[test]
fn any_post_is_answered_without_a_fault_and_the_tables_stay_in_order() {
    let seconds = env::var("FUZZ_SECONDS").map_or(0, |text| text.parse().unwrap());
    let start = Instant::now();
    let mut answers = BTreeMap::new();
    for seed in (0..).take_while(|&seed| seed == 0 || start.elapsed().as_secs() < seconds) {
        let dice = &mut Dice::seed_from_u64(seed);
        let server = Folder::new().serve(&["--posts-per-minute", "0"]);
        let mut created = 0;
        for _ in 0..POSTS_A_SEED {
            let body = any_form(dice);
            let answer = server.post_body(&[], &body);
            assert!(answer.status < 500, "seed {seed}: {}", String::from_utf8_lossy(&body));
            let word = answer.json()["error"].as_str().unwrap_or("accepted").to_owned();
            *answers.entry((answer.status, word)).or_insert(0) += 1;
            created += usize::from(answer.status == 201);
        }
        approve_held_names(&server.folder);
        check_tables(&server, created);
    }
    println!("{} posts: {answers:?}", answers.values().sum::<u64>());
    assert!(answers.len() >= 18, "the posts reach too few of the checks: {answers:?}");
}

fn any_form(dice: &mut Dice) -> Vec<u8> {
    let contest = *CONTESTS.choose(dice).unwrap();
    let game = any_game(dice, contest);
    let mut code = game.encode();
    if dice.random_ratio(1, 3) {
        let version = if game.setup().mode().rules == RuleSet::Sprint { 2 } else { 1 };
        code = sealed(version, bend(dice, payload(&game)));
    }
    let device = dice.random_range(0..3).to_string();
    let name = match dice.random_range(0..4) {
        0 => any_text(dice),
        _ => format!("{device} {}", dice.random_range(0..20)),
    };
    let contest = if dice.random_ratio(1, 20) { any_text(dice) } else { contest.into() };
    let body = form(&token(&device), &name, &contest, &code).into_bytes();
    if dice.random_ratio(1, 4) { bend(dice, body) } else { body }
}

/// From few seeds, levels and lengths, so that posts often collide.
fn any_game(dice: &mut Dice, contest: &str) -> Game {
    let seed = dice.random_range(0..30);
    let rules = *RuleSet::ALL.choose(dice).unwrap();
    let setup = match (Contest::new(contest), dice.random_range(0..20)) {
        (_, 0) => Setup::practice(rules, "2 2 . / . . . / . . .".parse().unwrap(), seed),
        (_, 1) => Contest::new("c").unwrap().setup(),
        (Ok(contest), _) => contest.setup(),
        _ => Setup::new(rules, *Size::ALL[..2].choose(dice).unwrap(), Level::default(), seed),
    };
    ended(setup, 25 * dice.random_range(0..5), *[0, 1, 9, 30, 600].choose(dice).unwrap())
}

pub fn any_text(dice: &mut Dice) -> String {
    let characters: Vec<char> = CHARACTERS.chars().collect();
    let length = *[0, 1, 1, 2, 3, 24, 50].choose(dice).unwrap();
    (0..length).map(|_| characters.choose(dice).unwrap()).collect()
}

pub fn bend(dice: &mut Dice, mut bytes: Vec<u8>) -> Vec<u8> {
    for _ in 0..dice.random_range(1..4) {
        let at = dice.random_range(0..bytes.len());
        match dice.random_range(0..6) {
            0 => bytes.truncate(at + 1),
            1 => bytes.insert(at, dice.random()),
            2 => drop(bytes.splice(at..at, vec![0xff; dice.random_range(1..12)])),
            3 => bytes.extend_from_within(at..),
            _ => bytes[at] ^= 1 << dice.random_range(0..8),
        }
    }
    bytes
}

/// Random text can look rude. A name as `names` lists it must do for `approve-name`.
fn approve_held_names(folder: &Folder) {
    let listed = folder.run(&["names"]).unwrap();
    for line in listed.lines().filter_map(|line| line.strip_suffix("  (held)")) {
        let (_results, name) = line.trim_start().split_once("  ").unwrap();
        folder.run(&["approve-name", "--", name]).unwrap();
    }
}

/// Replays all that is stored, works out each table the slow way, and compares.
fn check_tables(server: &Server, created: usize) {
    let db = server.folder.database();
    let sql = "SELECT contest, name_id, name, code FROM results
               JOIN tables ON tables.id = table_id ORDER BY results.id";
    let mut statement = db.prepare(sql).unwrap();
    let results = statement.query_map([], |row| row.try_into()).unwrap().map(Result::unwrap);
    let results: Vec<(Option<String>, i64, String, String)> = results.collect();
    assert_eq!(results.len(), created);

    let mut tables = BTreeMap::<String, Vec<(u64, i64, String)>>::new();
    for (contest, name_id, name, code) in results {
        let game = Game::decode(&code).unwrap();
        assert!(game.is_ranked() && game.state().is_finished(), "{code}");
        for query in queries_for(&game, contest) {
            tables.entry(query).or_default().push((score(&game), name_id, name.clone()));
        }
    }
    for (query, mut results) in tables {
        results.sort_by_key(|&(score, ..)| u64::MAX - score);
        let mut seen = std::collections::HashSet::new();
        results.retain(|&(_, name_id, _)| seen.insert(name_id));
        let expected: Vec<String> = results.into_iter().map(|(.., name)| name).collect();
        assert_eq!(server.names(&format!("{query}&limit=1000")), expected, "{query}");
        assert_eq!(server.get(&format!("api/standings?{query}")).json()["total"], expected.len());
    }
}

fn queries_for(game: &Game, contest: Option<String>) -> Vec<String> {
    if let Some(contest) = contest {
        return vec![serde_urlencoded::to_string([("contest", contest)]).unwrap()];
    }
    let rules = game.setup().mode().rules.name();
    let side = game.setup().mode().size.side();
    let highest = game.level_range().map_or(Band::Easy, |(lowest, _)| lowest.band());
    let bands = Band::ALL.into_iter().filter(|&band| band <= highest);
    bands.map(|band| format!("rules={rules}&size={side}&band={}", band.name())).collect()
}
