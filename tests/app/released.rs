//! What players stored with a release opens whole in every later one. Fixtures are never rewritten:
//! a new format version gets a folder of its own.

use dial2048_app::Button;
use dial2048_store::Theme;

use crate::device::{Device, rows};
use crate::players::players;
use crate::tab::{Tab, assert_says};

pub const LINKS: &str = include_str!("../fixtures/v1/links.tsv");
pub const STORAGE: &str = include_str!("../fixtures/v1/storage.tsv");
pub const BACKUP: &str = include_str!("../fixtures/v1/backup.txt");
pub const LINKS_2: &str = include_str!("../fixtures/v2/links.tsv");
pub const STORAGE_2: &str = include_str!("../fixtures/v2/storage.tsv");
const BACKUP_2: &str = include_str!("../fixtures/v2/backup.txt");
const LINKS_3: &str = include_str!("../fixtures/v3/links.tsv");
const STORAGE_3: &str = include_str!("../fixtures/v3/storage.tsv");
const BACKUP_3: &str = include_str!("../fixtures/v3/backup.txt");

fn assert_holds_the_fixture(mut tab: Tab) {
    assert_eq!([tab.text("score"), tab.text("best"), tab.text("level")], ["339", "406", "83"]);
    assert_eq!(
        tab.games(),
        [
            "Variable 4×4 Current Assisted <b>张伟</b> Jan 15, 2027 Score 339 · top tile 32 · moves 28 Resume",
            "Twin 4×4 Practice <b>张伟</b> Jan 15, 2027 Score 102 · top tile 1073741824 · moves 6 Resume",
            "Classic 5×5 Finished <b>张伟</b> Jan 15, 2027 Score 1,352 · top tile 128 · moves 130 Open",
            "Variable 3×3 Won <b>张伟</b> Jan 15, 2027 Score 6,081 · top tile 512 · moves 364 Open",
        ]
    );
    tab.press(Button::Redo);
    tab.press(Button::Redo);
    assert_eq!((tab.moves(), tab.text("score")), (30, "406".into()));

    tab.follow("#size=3");
    tab.games();
    assert_eq!(tab.rows("record-rows"), ["<b>张伟</b> Jan 15, 2027 6,081 512 364 0–10"]);
    assert_eq!(tab.tally(), "Played 1 · Won 1");

    let settings = ["autoplay-speed", "sound", "vibration", "shortcuts", "language"];
    assert_eq!(settings.map(|id| tab.value(id)), ["fast", "true", "false", "false", "en"]);
    assert_eq!(tab.app.settings().theme, Theme::Dark);
}

#[test]
fn storage_of_format_1_opens_whole() {
    let tab = Device::holding(STORAGE).open();
    assert_eq!(tab.notice(), "");
    assert_holds_the_fixture(tab);
}

#[test]
fn a_backup_of_format_1_imports_whole() {
    let mut tab = Device::another().open();
    tab.import(BACKUP);
    assert_holds_the_fixture(tab);
}

fn assert_holds_the_second_fixture(mut tab: Tab) {
    assert_eq!(
        ["score", "best", "level", "rival-name", "rival-score", "lead"].map(|id| tab.text(id)),
        ["44", "44", "35", "Bo & 张伟", " scored 17,948", "24 behind"]
    );
    assert_eq!(["theme", "direction-buttons"].map(|id| tab.value(id)), ["traditional", "true"]);
    assert_eq!(
        tab.games(),
        [
            "Sprint 6×6 Current Ada Jan 15, 2027 Score 44 · top tile 8 · moves 4 Resume",
            "Variable 4×4 Assisted Ada Jan 15, 2027 Score 388 · top tile 32 · moves 29 Resume",
            "Contest “r&d 三班” Finished Ada Jan 15, 2027 Score 38 · top tile 8 · moves 9 Open",
            "Daily Jan 15, 2027 Cy Jan 15, 2027 Score 21 · top tile 8 · moves 7 Resume",
            "Daily Jan 15, 2027 Finished Ada Jan 15, 2027 Score 450 · top tile 64 · moves 20 Open",
            "Daily Jan 14, 2027 Finished Ada Jan 15, 2027 Score 61 · top tile 16 · moves 12 Open",
        ]
    );
    tab.press_row(Button::Resume, 1);
    tab.press(Button::Redo);
    assert_eq!(tab.text("badge"), "Assisted");
    assert_eq!((tab.text("best"), tab.records()), (tab.text("score"), vec!["Ada: 30".into()]));

    assert_eq!(tab.posts.len(), 1, "one post was waiting");
    for (day, answer) in [(14, "Rank 2 of 31"), (15, "Somebody else has this name")] {
        tab.follow(&format!("#contest=2027-01-{day}"));
        assert_says(tab.text("standing-text"), answer);
    }
    assert_eq!(tab.shown_streak(), Some(2));
    assert_eq!(tab.records(), ["Ada: 20", "Ada: 12", "Ada: 9", "Cy: 7"]);
    tab.become_player("Cy");
    assert_eq!((tab.moves(), tab.text("badge"), tab.text("who-name")), (7, "".into(), "Cy".into()));
    assert_eq!(players(&mut tab), ["Ada", "Cy"]);
}

#[test]
fn storage_of_format_2_opens_whole() {
    let device = Device::holding(STORAGE_2);
    device.has_server.set(true);
    let mut tab = device.open();
    assert_eq!(tab.notice(), "");
    tab.hide();
    assert_holds_the_second_fixture(tab);
}

#[test]
fn a_backup_of_format_2_imports_whole() {
    let device = Device::another();
    device.has_server.set(true);
    let mut tab = device.open();
    assert_says(tab.import(BACKUP_2), "added or updated: 6.");
    assert_holds_the_second_fixture(tab);
}

/// Fails unless the replay has all that its release put in one caption.
fn assert_shows(tab: &Tab, caption: &str) {
    let parts = Vec::from_iter(caption.split(" · "));
    let [whose, title, level, marks @ ..] = &parts[..] else { panic!("{caption}") };
    let title = title.replace("Contest “", "").replace('”', "").replace("2027-01-15", "Jan 15");
    assert_eq!(tab.title(), title.replace("Variable 4×4", "2048 Dial"));
    assert_eq!(format!("level {}", tab.text("level")), *level);
    let marks = String::from_iter(marks.iter().map(|mark| format!(", {}", mark.to_lowercase())));
    let scored = format!(" scored {}{marks}", tab.text("score"));
    assert_eq!(tab.caption(), whose.replace("’s game", &scored));
}

#[test]
fn links_of_format_2_open_as_they_were_shared() {
    for (moves, rest) in rows(LINKS_2).skip(1) {
        let [total, caption, link] = Vec::from_iter(rest.split('\t'))[..] else { panic!("{rest}") };
        let mut tab = Tab::fresh(link);
        tab.insist(Button::Unveil);
        assert_eq!([tab.moves().to_string(), tab.total().to_string()], [moves, total]);
        // Release 2 did not say this.
        let mark = if tab.game().state().is_finished() { "" } else { " · Unfinished" };
        assert_shows(&tab, &format!("{caption}{mark}"));
    }
}

#[test]
fn storage_and_a_backup_of_format_3_open_whole() {
    for (device, backup) in
        [(Device::holding(STORAGE_3), None), (Device::another(), Some(BACKUP_3))]
    {
        device.has_server.set(true);
        let mut tab = device.open();
        if let Some(backup) = backup {
            assert_says(tab.import(backup), "added or updated: 7.");
        }
        assert_eq!(
            ["who-name", "rival-score", "verdict"].map(|id| tab.text(id)),
            ["张伟", " scored 29, practice, unfinished", "A tie at move 6 (practice)"]
        );
        assert_eq!(
            tab.games(),
            [
                "Variable 4×4 Current Practice 张伟 Jan 15, 2027 Score 31 · top tile 8 · moves 8 Resume",
                "Variable 4×4 Finished 张伟 Jan 15, 2027 Score 30 · top tile 8 · moves 7 Open",
                "Variable 4×4 Finished · Practice 张伟 Jan 15, 2027 Score 80 · top tile 16 · moves 13 Open",
                "Daily Jan 15, 2027 Finished 张伟 Jan 15, 2027 Score 74 · top tile 16 · moves 11 Open",
                "Variable 4×4 Finished · Assisted Ada L Jan 15, 2027 Score 43 · top tile 8 · moves 10 Open",
                "Contest “Class 3B” Finished · Practice Ada L Jan 15, 2027 Score 39 · top tile 8 · moves 9 Open",
                "Contest “Class 3B” Finished Ada L Jan 15, 2027 Score 123 · top tile 16 · moves 20 Open",
            ]
        );
        tab.press_row(Button::Resume, 4);
        tab.press(Button::Reopen);
        assert!(tab.is_enabled("redo") && tab.text("who-name") == "Ada L");
        tab.follow("#contest=class 3b");
        assert_eq!(tab.text("standing-text"), "That contest has closed. (Posted as Ada.)");
    }
}

#[test]
fn a_ladder_and_a_race_against_the_coach_of_format_3_open_whole() {
    let mut tab = Device::another().open();
    tab.import(include_str!("../fixtures/v3/backup-with-ladder.txt"));
    assert_eq!(
        ["rival-name", "rival-score", "moves"].map(|id| tab.text(id)),
        ["Coach", " scored 3,640", "6"]
    );
    tab.follow("#rules=variable");
    assert_eq!(tab.ladder(), ["256", "128", "128", "–", "–"]);
}

#[test]
fn links_of_format_3_open_as_they_were_shared() {
    for (caption, link) in rows(LINKS_3).skip(1) {
        let caption = caption.replace("Taken over", "Practice").replace("Rematch", "Practice");
        let mut tab = Tab::fresh(link);
        tab.insist(Button::Unveil);
        assert_shows(&tab, &caption);
    }
}
