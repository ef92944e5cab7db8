//! One much-used device, as release 3 stored it and as it exported it. The expected values are what
//! that release showed in a browser.
//!
//! The device began with release 1's fixture, whose player became Ada. Bo was added, and renamed
//! twice. Cy came with a backup, and was removed. One game was cut short in storage, and set aside.

use dial2048_app::Button;
use dial2048_coach::protocol::Findings;

use crate::contests::streak;
use crate::device::{DAY, Device, HOUR, rows};
use crate::players::players;
use crate::puzzles::board_of;
use crate::reviews::moment;
use crate::server::Server;
use crate::tab::{Tab, assert_says};

const STORAGE: &str = include_str!("../fixtures/v3/released-storage.tsv");
const BACKUP: &str = include_str!("../fixtures/v3/released-backup.txt");

pub const GAMES: [&str; 24] = [
    "Variable 4×4 Current Assisted Ada Jan 18, 2027 Score 299 · top tile 32 · moves 27 Resume",
    "Daily Jan 18, 2027 Finished Ada Jan 18, 2027 Score 2,232 · top tile 128 · moves 112 Open",
    "Variable 4×4 Ada Jan 18, 2027 Score 179 · top tile 32 · moves 20 Resume",
    "Variable 4×4 Ada Jan 18, 2027 Score 28 · top tile 8 · moves 7 Resume",
    "Variable 4×4 Practice Ada Jan 18, 2027 Score 314 · top tile 32 · moves 36 Resume",
    "Variable 4×4 Won · Practice Ada Jan 18, 2027 Score 8,205 · top tile 4096 · moves 5 Resume",
    "Variable 5×5 Finished · Assisted Ada Jan 18, 2027 Score 396 · top tile 64 · moves 33 Open",
    "Daily Jan 17, 2027 Bo 李 Jan 17, 2027 Score 24 · top tile 8 · moves 9 Resume",
    "Twin 4×4 Finished · Practice Bo 李 Jan 17, 2027 Score 477 · top tile 128 · moves 38 Open",
    "Twin 4×4 Finished Bo 李 Jan 17, 2027 Score 247 · top tile 64 · moves 25 Open",
    "Twin 5×5 Finished Bo 李 Jan 17, 2027 Score 767 · top tile 128 · moves 45 Open",
    "Classic 4×4 Finished Dee Jan 17, 2027 Score 1,936 · top tile 128 · moves 179 Open",
    "Contest “Class 3B” Finished Bo 李 Jan 17, 2027 Score 276 · top tile 32 · moves 40 Open",
    "Contest “Class 3B” Finished Ada Jan 17, 2027 Score 1,006 · top tile 64 · moves 89 Open",
    "Daily Jan 17, 2027 Practice Ada Jan 17, 2027 Score 52 · top tile 8 · moves 12 Resume",
    "Daily Jan 17, 2027 Finished · Silver Ada Jan 17, 2027 Score 12,038 · top tile 1024 · moves 500 Open",
    "Contest “Class 3B” Finished Cy Jan 17, 2027 Score 2,426 · top tile 256 · moves 164 Open",
    "Variable 4×4 Finished Ada Jan 16, 2027 Score 1,603 · top tile 128 · moves 107 Open",
    "Variable 4×4 Finished Ada Jan 16, 2027 Score 1,022 · top tile 64 · moves 56 Open",
    "Daily Jan 16, 2027 Finished Ada Jan 16, 2027 Score 1,661 · top tile 128 · moves 136 Open",
    "Variable 4×4 Assisted <b>张伟</b> Jan 15, 2027 Score 339 · top tile 32 · moves 28 Resume",
    "Twin 4×4 Practice <b>张伟</b> Jan 15, 2027 Score 102 · top tile 1073741824 · moves 6 Resume",
    "Classic 5×5 Finished <b>张伟</b> Jan 15, 2027 Score 1,352 · top tile 128 · moves 130 Open",
    "Variable 3×3 Won <b>张伟</b> Jan 15, 2027 Score 6,081 · top tile 512 · moves 364 Open",
];

/// Opens a tab an hour after the device's last move.
fn open(device: Device) -> Tab {
    device.set_time("2027-01-18", 10 * HOUR);
    device.has_server.set(true);
    device.open()
}

fn stored_and_imported() -> [Tab; 2] {
    let mut stored = open(Device::holding(STORAGE));
    assert_eq!(stored.notice(), "");
    stored.hide();
    let mut imported = open(Device::another());
    assert_says(imported.import(BACKUP), "added or updated: 24.");
    [stored, imported]
}

/// Opens the game that has this score, wherever it now is in the list.
fn resume(tab: &mut Tab, score: &str) {
    let row = tab.games().iter().position(|row| row.contains(&format!("Score {score} ·")));
    tab.press_row(Button::Resume, row.unwrap());
}

#[test]
fn the_games_and_the_settings_are_kept() {
    for mut tab in stored_and_imported() {
        assert_eq!(
            ["score", "best", "level", "who-name"].map(|id| tab.text(id)),
            ["299", "1,603", "65", "Ada"]
        );
        for (id, value) in [
            ("theme", "traditional"),
            ("language", "en"),
            ("sound", "true"),
            ("vibration", "false"),
            ("shortcuts", "false"),
            ("direction-buttons", "true"),
            ("autoplay-speed", "slow"),
            ("autoplay-dial", "true"),
        ] {
            assert_eq!(tab.value(id), value, "{id}");
        }
        assert_eq!(tab.games(), GAMES);
    }
}

#[test]
fn undone_moves_can_be_redone_even_after_end_game() {
    for mut tab in stored_and_imported() {
        tab.press(Button::Close);
        for _ in 0..3 {
            tab.press(Button::Redo);
        }
        assert_eq!((tab.moves(), tab.total()), (30, 383));

        resume(&mut tab, "396");
        tab.press(Button::Reopen);
        tab.press(Button::Redo);
        tab.press(Button::Redo);
        assert_eq!((tab.moves(), tab.total()), (35, 401));
    }
}

#[test]
fn each_player_keeps_their_attempts() {
    for mut tab in stored_and_imported() {
        assert_eq!(players(&mut tab), ["Ada", "Bo 李"]);
        assert_eq!(streak(&mut tab), "3");
        tab.follow("#contest=2027-01-17");
        assert_eq!(["score", "result-title"].map(|id| tab.text(id)), ["12,038", "Silver"]);

        tab.become_player("Bo 李");
        tab.follow("#contest=2027-01-17");
        assert_eq!(["score", "badge"].map(|id| tab.text(id)), ["24", ""]);
        assert_eq!(streak(&mut tab), "0");

        for (name, score) in [("Ada", "1,006"), ("Bo 李", "276"), ("Cy", "2,426")] {
            tab.become_player(name);
            tab.follow("#contest=Class+3B");
            assert_eq!(tab.text("score"), score, "{name}");
        }
    }
}

#[test]
fn records_bests_and_the_ladder_are_kept() {
    let tables: [(&str, &str, &[&str]); 8] = [
        (
            "rules=variable",
            "Played 6 · Won 0",
            &[
                "Ada Jan 16, 2027 1,603 128 107 60",
                "Ada Jan 16, 2027 1,022 64 56 90",
                "Ada Jan 18, 2027 383 64 30 25–65",
                "Ada Jan 18, 2027 179 32 20 40",
                "Ada Jan 18, 2027 28 8 7 20",
            ],
        ),
        ("size=3", "Played 1 · Won 1", &["<b>张伟</b> Jan 15, 2027 6,081 512 364 0–10"]),
        ("size=5", "Played 1 · Won 0", &["Ada Jan 18, 2027 239 32 25 30"]),
        (
            "rules=sprint",
            "Played 7",
            &[
                "Ada Jan 17, 2027 12,038 1024 500 45",
                "Cy Jan 17, 2027 2,426 256 164 20",
                "Ada Jan 18, 2027 2,232 128 112 75",
                "Ada Jan 16, 2027 1,661 128 136 20",
                "Ada Jan 17, 2027 1,006 64 89 35",
                "Bo 李 Jan 17, 2027 276 32 40 20",
                "Bo 李 Jan 17, 2027 24 8 9 20",
            ],
        ),
        ("rules=classic", "Played 1 · Won 0", &["Dee Jan 17, 2027 1,936 128 179 –"]),
        ("rules=classic&size=5", "Played 1 · Won 0", &["<b>张伟</b> Jan 15, 2027 1,352 128 130 –"]),
        (
            "rules=twin",
            "Played 2 · Won 0",
            &["Bo 李 Jan 17, 2027 477 128 38 20", "Bo 李 Jan 17, 2027 247 64 25 20"],
        ),
        ("rules=twin&size=5", "Played 1 · Won 0", &["Bo 李 Jan 17, 2027 767 128 45 55"]),
    ];
    for mut tab in stored_and_imported() {
        assert_eq!(tab.ladder(), ["128", "128", "128", "128", "64"]);
        tab.games();
        assert_eq!(tab.column("band-rows", "total"), ["1,603", "1,603", "1,603", "1,603", "1,022"]);
        for (mode, tally, records) in tables {
            tab.follow(&format!("#{mode}"));
            tab.games();
            assert_eq!(tab.tally(), tally, "{mode}");
            assert_eq!(tab.rows("record-rows"), records, "{mode}");
        }
    }
}

#[test]
fn rivals_and_verdicts_are_kept() {
    for mut tab in stored_and_imported() {
        for (score, id, expected) in [
            ("179", "lead", ["Dee", " scored 2,552", "Even"]),
            ("28", "lead", ["Dee", " scored 393, practice, unfinished", "4 ahead"]),
            ("52", "lead", ["Coach", " scored 23,422", "146 behind"]),
            ("247", "verdict", ["Dee", " scored 306", "You lost by 59"]),
            ("477", "verdict", ["Dee", " scored 306", "You won by 171 (practice)"]),
        ] {
            resume(&mut tab, score);
            assert_eq!(["rival-name", "rival-score", id].map(|id| tab.text(id)), expected);
        }
    }
}

#[test]
fn posts_keep_their_answers_and_a_waiting_one_is_sent_with_its_token() {
    let mut server = Server::default();
    server.is_down = true;
    for mut tab in stored_and_imported() {
        let post = tab.posts.first().expect("no post was sent");
        for (field, value) in [
            ("name", "Bo 李"),
            ("contest", "Class 3B"),
            ("token", "6abce2052b1efa830c6dc3d76daf9954"),
        ] {
            assert!(post.contains(&(field, value.into())), "{field} in {post:?}");
        }
        for (score, answer) in [
            ("1,006", "Rank 2 of 2"),
            ("2,426", "Rank 1 of 1"),
            ("1,936", "Somebody else has this name. Try another."),
            ("2,232", "Not sent yet. It is kept, and goes while this page is open."),
            ("276", "Not sent yet. It is kept, and goes while this page is open. (Posted as Bo.)"),
        ] {
            resume(&mut tab, score);
            server.serve(&mut tab);
            assert_says(tab.text("standing-text"), answer);
        }
    }
}

#[test]
fn first_tries_and_tiles_played_are_remembered() {
    for mut tab in stored_and_imported() {
        resume(&mut tab, "1,603");
        // In her lessons Ada found the better move at move 103, and had to be shown it at move 104.
        let mistakes = [102, 103].map(|index| moment(tab.game(), index, 100)).into();
        tab.press(Button::Review);
        let shown = tab.game().clone();
        tab.find(Findings { mistakes, chart: vec![0], ..Findings::default() });
        tab.device.wait(DAY);
        tab.games();
        tab.press(Button::Retry);
        assert_eq!(tab.title(), "Mistakes");
        assert_eq!(board_of(&tab), *moment(&shown, 103, 100).exercise.unwrap().board());

        for (name, badge) in [("Ada", "Practice"), ("Bo 李", "")] {
            tab.become_player(name);
            tab.follow("#seed=31");
            assert_eq!(tab.text("badge"), badge, "{name}");
        }
    }
}

#[test]
fn what_was_set_aside_is_left_alone() {
    let [tab, _] = stored_and_imported();
    let now = tab.device.dump();
    for (key, value) in rows(STORAGE) {
        if key.contains("damaged") {
            assert_eq!(now.get(key).map(String::as_str), Some(value), "{key}");
        }
    }
}
