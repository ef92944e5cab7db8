//! Whole games that must come out the same natively and in wasm, in every release: saves and links
//! are replayed from their inputs.

use dial2048::game::{Game, Setup, State};
use dial2048::rules::{Direction, Level, RuleSet, Size, Turn};
#[cfg(target_arch = "wasm32")]
use wasm_bindgen_test::{wasm_bindgen_test as test, wasm_bindgen_test_configure};

#[cfg(target_arch = "wasm32")]
wasm_bindgen_test_configure!(run_in_browser);

fn rows(table: &str) -> impl Iterator<Item = Vec<&str>> {
    table.lines().skip(1).map(|line| line.split('\t').collect())
}

/// `expected` is moves, base, bonus and board.
fn assert_ends_as(game: &Game, expected: &[&str]) {
    let score = game.position().score();
    let figures =
        [game.moves() as u64, score.base(), score.bonus()].map(|figure| figure.to_string());
    assert_eq!(figures, expected[..3]);
    assert_eq!(*game.position().board(), expected[3].parse().unwrap());
}

/// Tries the directions clockwise from up, and turns the dial a notch after every third try.
#[test]
fn golden_games_end_as_recorded() {
    let table = include_str!("cases/golden-games.tsv");
    assert_eq!(rows(table).count(), 12);
    for row in rows(table) {
        let (rules, size) =
            (RuleSet::from_name(row[0]).unwrap(), Size::new(row[1].parse().unwrap()).unwrap());
        let mut game =
            Game::new(Setup::new(rules, size, Level::default(), row[2].parse().unwrap()));
        for tries in 0.. {
            game.play(Turn::new(
                Direction::ALL[tries % 4],
                Level::new((tries / 3 % 101) as u8).unwrap(),
            ));
            game.keep_going();
            if game.state() == State::Over {
                break;
            }
        }
        assert_ends_as(&game, &row[3..]);
        assert_eq!(Game::decode(&game.encode()), Ok(game));
    }
}

#[test]
fn links_of_format_1_open_as_they_did() {
    let table = include_str!("fixtures/v1/links.tsv");
    assert_eq!(rows(table).count(), 4);
    for row in rows(table) {
        assert_ends_as(&Game::decode(row[4]).unwrap(), &row[..4]);
    }
}
