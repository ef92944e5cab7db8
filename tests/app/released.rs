//! What players stored with a release opens whole in every later one. Fixtures are never rewritten:
//! a new format version gets a folder of its own.

use dial2048::app::{Msg, Sheet, view::Property};
use dial2048::store::{Storage, Theme};

use crate::tab::{Device, Tab};

pub const LINKS: &str = include_str!("../fixtures/v1/links.tsv");
pub const STORAGE: &str = include_str!("../fixtures/v1/storage.tsv");
const BACKUP: &str = include_str!("../fixtures/v1/backup.txt");

fn assert_holds_the_fixture(mut tab: Tab) {
    assert_eq!([tab.text("score"), tab.text("best"), tab.text("level")], ["339", "406", "83"]);
    assert_eq!(
        tab.games(),
        [
            "Variable 4×4 Current Assisted today Score 339 · top tile 32 · moves 28",
            "Twin 4×4 Practice today Score 102 · top tile 1073741824 · moves 6",
            "Classic 5×5 Finished today Score 1,352 · top tile 128 · moves 130",
            "Variable 3×3 Won today Score 6,081 · top tile 512 · moves 364",
        ]
    );
    tab.send(Msg::Redo);
    tab.send(Msg::Redo);
    assert_eq!((tab.moves(), tab.text("score")), (30, "406".into()));

    tab.follow("#size=3");
    tab.games();
    assert_eq!(tab.rows("record-rows"), [["<b>张伟</b>", "today", "6,081", "512", "364", "0–10"]]);
    assert_eq!(tab.text("tally"), "Played 1 · won 1");

    tab.send(Msg::Show(Some(Sheet::Menu)));
    assert_eq!(tab.bound("autoplay-speed", Property::Value).unwrap(), "fast");
    tab.send(Msg::Show(Some(Sheet::Settings)));
    let switches =
        ["sound", "vibration", "shortcuts"].map(|id| tab.bound(id, Property::Checked).is_some());
    assert_eq!((tab.app.theme(), switches), (Theme::Dark, [true, false, false]));
    assert_eq!(tab.bound("language", Property::Value).unwrap(), "en");
}

#[test]
fn storage_of_format_1_opens_whole() {
    let device = Device::another();
    for (key, value) in STORAGE.lines().filter_map(|row| row.split_once('\t')) {
        device.set(key, value).unwrap();
    }
    let tab = device.open();
    assert_eq!(tab.text("notice"), "");
    assert_holds_the_fixture(tab);
}

#[test]
fn a_backup_of_format_1_imports_whole() {
    let mut tab = Device::another().open();
    tab.import(BACKUP);
    assert_holds_the_fixture(tab);
}
