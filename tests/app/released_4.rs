//! The device of `released_3` a day later, as format 4 stores it and exports it.
//!
//! Ada's Daily was handed to Dee, and Ada then played her own. Fay's was handed to Ada with the
//! server down, so its withdrawal waits. Ada watched Eve's game instead of playing the contest.

use dial2048_app::Button;

use crate::contests::{is_practice, streak};
use crate::device::{Device, HOUR, rows};
use crate::players::players;
use crate::released_3::GAMES;
use crate::tab::Tab;

pub const STORAGE_4: &str = include_str!("../fixtures/v4/storage.tsv");
const BACKUP: &str = include_str!("../fixtures/v4/backup.txt");
const LINKS: &str = include_str!("../fixtures/v4/links.tsv");

fn open(device: Device) -> Tab {
    device.set_time("2027-01-19", 13 * HOUR);
    device.has_server.set(true);
    device.open()
}

fn stored_and_imported() -> [Tab; 2] {
    let mut imported = open(Device::another());
    imported.import(BACKUP);
    [open(Device::holding(STORAGE_4)), imported]
}

#[test]
fn games_players_and_figures_are_kept() {
    for mut tab in stored_and_imported() {
        let games = tab.games();
        assert_eq!(
            games[..4],
            [
                "Variable 4×4 Current Assisted Ada Jan 19, 2027 Score 358 · top tile 32 · moves 29 Resume",
                "Daily Jan 19, 2027 Finished · Practice Ada Jan 19, 2027 Score 96 · top tile 16 · moves 17 Open",
                "Daily Jan 19, 2027 Finished Ada Jan 19, 2027 Score 228 · top tile 32 · moves 33 Open",
                "Daily Jan 19, 2027 Finished Dee Jan 19, 2027 Score 176 · top tile 32 · moves 21 Open",
            ]
        );
        assert_eq!(games[5..], GAMES[1..]);
        assert_eq!(players(&mut tab), ["Ada", "Bo 李", "Dee", "Fay"]);
        assert_eq!(
            [streak(&mut tab), tab.text("best"), tab.value("theme")],
            ["4", "1,603", "traditional"]
        );
        assert_eq!(
            tab.records(),
            ["Ada: 107", "Ada: 56", "Ada: 30", "Ada: 26", "Ada: 20", "Ada: 7"]
        );
    }
}

#[test]
fn a_spent_attempt_stays_spent_and_a_waiting_withdrawal_is_sent() {
    for mut tab in stored_and_imported() {
        assert!(tab.posts[0].contains(&("name", "Fay".into())));
        tab.follow("#contest=Office");
        assert!(is_practice(&tab));
    }
}

#[test]
fn a_link_hides_its_moves_unless_its_contest_is_closed() {
    for (moves, link) in rows(LINKS).skip(1) {
        let mut tab = Tab::fresh(link);
        assert_eq!(tab.moves().to_string(), moves);
        tab.press(Button::Challenge);
        assert_eq!(tab.text("rival-name"), "Eve");
    }
}

/// Another device, on which Ada lost two games and did the puzzles of 2027-01-15.
pub const LEARNING: &str = include_str!("../fixtures/v4/learning.txt");

#[test]
fn reviews_and_puzzles_are_kept() {
    let mut tab = Device::another().open();
    tab.import(LEARNING);
    tab.press(Button::Puzzles);
    assert_eq!(tab.text("puzzle-tally"), "4 of 5 at the first try");
    tab.press(Button::Redo);
    assert_eq!(tab.text("puzzle-tally"), "One life · 0 solved · best 1");
    tab.device.wait(24 * HOUR);
    tab.games();
    assert_eq!([tab.text("accuracy-now"), tab.text("retry")], ["33%", "Retry 5 of your mistakes"]);
}

#[test]
fn a_device_that_shared_a_history_keeps_its_games_and_its_theme() {
    let mut tab = open(Device::holding(include_str!("../fixtures/v4/synced.tsv")));
    assert_eq!(
        tab.games(),
        [
            "Variable 4×4 Current Ada Dec 31, 2026 Score 38 · top tile 8 · moves 9 Resume",
            "Variable 3×3 Finished Ada Dec 31, 2026 Score 233 · top tile 32 · moves 32 Open"
        ]
    );
    assert_eq!(tab.value("theme"), "dark");
}
