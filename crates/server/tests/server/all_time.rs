use dial2048_core::contest::Contest;
use dial2048_core::game::{Game, Setup};
use dial2048_core::rules::{Level, RuleSet, Size};

use crate::games::{VARIABLE, attempt, date, ended, endless, play_on, score, setup};
use crate::harness::serve;

#[test]
fn each_rule_set_and_size_has_a_table_of_its_own() {
    let server = serve();
    for &rules in RuleSet::ALL {
        for size in Size::ALL {
            let game = ended(Setup::new(rules, size, Level::default(), 1), 20, 10);
            assert_eq!(server.post("a", "Ada", "", &game).gist(), "201 rank 1 of 1");
            let rows = server.rows(&format!("rules={}&size={}", rules.name(), size.side()));
            let replay = format!("./#replay={}&by=Ada&rules={}", game.encode(), rules.name());
            assert_eq!(rows[0]["replay"], replay);
        }
    }
}

#[test]
fn a_table_has_each_names_best() {
    let server = serve();
    server.post("b", "Bo", "", &endless(1, 50));
    assert_eq!(server.post("a", "Ada", "", &endless(2, 20)).gist(), "201 rank 2 of 2");
    assert_eq!(server.post("a", "Ada", "", &endless(3, 80)).gist(), "201 rank 1 of 2");
    let worse = server.post("a", "Ada", "", &endless(4, 10));
    assert_eq!(worse.gist(), "201 rank 1 of 2");
    assert_eq!(worse.json()["score"], score(&endless(4, 10)));
    assert_eq!(server.rows(VARIABLE)[0]["score"], score(&endless(3, 80)));
}

#[test]
fn a_band_counts_games_whose_lowest_level_is_in_it_or_above() {
    let server = serve();
    let mut dipped = play_on(play_on(Game::new(setup(1)), 39, 1), 100, 40);
    dipped.end();
    server.post("a", "Ada", "", &dipped);
    server.post("a", "Ada", "", &ended(setup(2), 60, 5));
    let moves = |band| -> Vec<u64> {
        let rows = server.rows(&format!("{VARIABLE}&band={band}"));
        rows.iter().map(|row| row["moves"].as_u64().unwrap()).collect()
    };
    assert_eq!(
        ["easy", "normal", "hard", "hell", "chaos"].map(moves),
        [vec![41], vec![41], vec![5], vec![5], vec![]]
    );
}

#[test]
fn a_table_takes_each_seed_once() {
    let server = serve();
    server.post("a", "Ada", "", &endless(u64::MAX, 20));
    assert_eq!(server.post("a", "Ada", "", &endless(u64::MAX, 40)).gist(), "409 seed-taken");
    assert_eq!(server.post("b", "Bo", "", &endless(u64::MAX, 40)).gist(), "409 seed-taken");
}

#[test]
fn a_contests_tiles_do_not_count_for_all_time() {
    let server = serve();
    server.post("a", "Ada", "c", &attempt("c", 20));
    let same_tiles = endless(Contest::new("c").unwrap().seed(), 20);
    for game in [attempt("c", 20), same_tiles, attempt(&date(0), 20), attempt("2020-02-29", 20)] {
        assert_eq!(server.post("a", "Ada", "", &game).gist(), "422 contest-game");
    }
}
