//! Export and import.

use dial2048::game::Game;
use dial2048::rules::{Direction, Level, Turn};
use dial2048_app::Button;
use dial2048_core::{contest::Contest, date::Date};
use dial2048_store::{PlayerId, SavedGame, StorageError, Theme};

use crate::contests::streak;
use crate::device::Device;
use crate::sealing::{seal, unseal};
use crate::tab::{Tab, assert_says};

fn seasoned() -> Tab {
    let mut tab = Tab::fresh("#rules=twin&seed=1");
    tab.play(12);
    tab.follow("#seed=2&level=65");
    tab.fill("theme", "dark");
    tab.play(25);
    tab.press(Button::Undo);
    tab
}

fn utf16(text: &str, bytes: fn(u16) -> [u8; 2]) -> Vec<u8> {
    text.encode_utf16().flat_map(bytes).collect()
}

#[test]
fn a_backup_restores_everything_and_a_second_import_changes_nothing() {
    let mut source = seasoned();
    let file = source.export();
    let mut tab = Device::another().open();
    assert!(tab.import(&file).ends_with(": 2."));
    assert_eq!(
        (tab.game(), tab.text("best"), tab.app.settings().theme),
        (source.game(), source.text("best"), Theme::Dark)
    );
    assert_eq!((tab.games(), tab.tally()), (source.games(), source.tally()));

    let before = tab.device.dump();
    assert!(tab.import(&file).ends_with(": 0."));
    assert_eq!(tab.device.dump(), before);
}

#[test]
fn importing_keeps_the_game_in_progress_and_the_choices_made_here() {
    let mut tab = Device::another().open();
    tab.fill("theme", "traditional");
    tab.play(3);
    tab.import(seasoned().export());
    assert_eq!(
        (tab.moves(), tab.app.settings().theme, tab.games().len()),
        (3, Theme::Traditional, 3)
    );
    assert_eq!(tab.text("level"), "20");
}

#[test]
fn importing_many_later_games_drops_none_of_those_here() {
    let mut tab = Tab::fresh("#board=2,0,0,0,0,0,0,0,0");
    tab.play(3);
    tab.press(Button::NewGame);
    tab.reload();
    let mut source = Device::another().open();
    for _ in 0..20 {
        source.press(Button::NewGame);
        source.play(1);
    }
    tab.import(source.export());
    assert_eq!(tab.games().len(), 21);
}

#[test]
fn a_game_played_further_elsewhere_replaces_this_copy_and_an_older_one_does_not() {
    let mut source = Tab::fresh("#seed=1");
    source.play(5);
    let early = source.export();
    let mut tab = Device::another().open();
    tab.import(&early);
    source.play(5);
    tab.import(source.export());
    tab.import(early);
    assert_eq!((tab.moves(), tab.games().len()), (10, 1));
}

#[test]
fn a_game_played_two_ways_is_kept_both_ways_once() {
    let mut source = Tab::fresh("#seed=1");
    source.play(5);
    let mut tab = Device::another().open();
    tab.import(source.export());
    tab.fill("difficulty", "100");
    tab.play(2);
    source.play(4);
    tab.import(source.export());
    tab.import(source.export());
    assert_eq!((tab.moves(), tab.games().len()), (7, 2));
}

#[test]
fn an_ended_attempt_stays_final_when_its_game_is_deleted_and_comes_back_played_further() {
    let mut phone = Tab::fresh("#contest=today");
    phone.play(10);
    let mut laptop = Device::another().open();
    laptop.import(phone.export());
    laptop.press(Button::Daily);
    laptop.play(20);
    phone.end_game();
    phone.press(Button::NewGame);
    phone.games();
    phone.press(Button::Delete);
    assert!(phone.games().is_empty());

    phone.import(laptop.export());
    assert_eq!((phone.records(), streak(&mut phone)), (vec!["10".to_owned()], "1".into()));
    assert_says(phone.games().concat(), "Practice");
}

#[test]
fn a_file_that_went_through_windows_or_an_editor_reads_the_same() {
    let file = seasoned().export();
    let imported = |bytes: Vec<u8>| {
        let mut tab = Device::another().open();
        (tab.import(bytes), tab.device.dump())
    };
    let windows = format!("\u{feff}{}", file.replace('\n', "\r\n"));
    for variant in [
        windows.clone().into_bytes(),
        format!("\n\n{}", file.replace('\n', " \n\n\t")).into_bytes(),
        file.replace('\n', "\r").into_bytes(),
        file.trim_end().to_uppercase().into_bytes(),
        utf16(&windows, u16::to_le_bytes),
        utf16(&windows, u16::to_be_bytes),
        utf16(&file, u16::to_le_bytes),
    ] {
        assert_eq!(imported(variant), imported(file.clone().into_bytes()));
    }
}

#[test]
fn a_wrong_or_damaged_file_says_so_and_changes_nothing() {
    let file = seasoned().export();
    let last_game = file.lines().nth_back(1).unwrap();
    let damaged = format!("Line {} of that backup is damaged", file.lines().count() - 1);
    let (kind, payload) = unseal(last_game);
    let mut tab = Device::another().open();
    tab.play(2);
    tab.hide();
    let before = tab.device.dump();
    for (bytes, words) in [
        (Vec::new(), "not a 2048 Dial backup"),
        (b"\x89PNG\r\n\x1a\n\0\0".to_vec(), "not a 2048 Dial backup"),
        (b"{\"score\": 2048}".to_vec(), "not a 2048 Dial backup"),
        (file[..file.len() - 20].into(), "cut short"),
        (file.replace("end\n", "").into(), "cut short"),
        (file.replace(last_game, &last_game[..30]).into(), &damaged),
        (file.replace(last_game, &seal(4, kind, &payload)).into(), "newer version"),
    ] {
        let notice = tab.import(bytes);
        assert!(notice.contains(words), "{notice}");
        assert_eq!(tab.device.dump(), before);
    }
}

#[test]
fn a_backup_can_be_made_where_storage_is_blocked() {
    let device = Device::default();
    device.refusal.set(Some(StorageError::Blocked));
    let mut blocked = device.open();
    blocked.fill("language", "zh");
    blocked.play(6);
    let mut tab = Device::another().open();
    tab.import(blocked.export());
    assert_eq!((tab.game(), tab.text("undo-text")), (blocked.game(), "撤销".into()));
}

#[test]
fn an_export_is_whole_and_can_be_imported_however_much_a_device_holds() {
    const DAYS: i64 = 10_001;
    let (device, today) = (Device::default(), Date::parse("2027-01-15").unwrap());
    let mut store = device.open_store();
    for number in 1..=201 {
        store.put_player(store.players().newcomer(&format!("Player {number}")));
    }
    for back in 0..DAYS {
        let daily = Contest::daily(today.plus(-back));
        let mut saved = SavedGame::new(back as u64, Game::new(daily.setup()), PlayerId::FIRST);
        (saved.label.contest, saved.label.origin.is_in_open_contest) = (Some(daily), true);
        Direction::ALL.into_iter().find_map(|way| saved.game.play(Turn::new(way, Level::MIN)));
        saved.game.end();
        store.merge_game(&mut saved);
    }

    let mut tab = Device::another().open();
    assert_says(tab.import(store.export()), "added or updated: 10,001.");
    let mut third = Device::numbered(2).open();
    third.import(tab.export());
    let store = third.device.store();
    assert_eq!(store.results().streak(today, &PlayerId::FIRST), DAYS as usize);
    assert_eq!(
        (
            store.games().iter().filter(|game| game.has_own_moves()).count(),
            store.players().listed().count()
        ),
        (DAYS as usize, 202)
    );
}
