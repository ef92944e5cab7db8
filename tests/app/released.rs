//! What players stored with a release opens whole in every later one. Fixtures are never rewritten:
//! a new format version gets a folder of its own.

use dial2048::app::view::Button;
use dial2048::store::Theme;

use crate::device::Device;
use crate::tab::Tab;

pub const LINKS: &str = include_str!("../fixtures/v1/links.tsv");
pub const STORAGE: &str = include_str!("../fixtures/v1/storage.tsv");
const BACKUP: &str = include_str!("../fixtures/v1/backup.txt");

fn assert_holds_the_fixture(mut tab: Tab) {
    assert_eq!([tab.text("score"), tab.text("best"), tab.text("level")], ["339", "406", "83"]);
    assert_eq!(
        tab.games(),
        [
            "Variable 4×4 Current Assisted <b>张伟</b> 2027-01-15 Score 339 · top tile 32 · moves 28 Resume",
            "Twin 4×4 Practice <b>张伟</b> 2027-01-15 Score 102 · top tile 1073741824 · moves 6 Resume",
            "Classic 5×5 Finished <b>张伟</b> 2027-01-15 Score 1,352 · top tile 128 · moves 130 Open",
            "Variable 3×3 Won <b>张伟</b> 2027-01-15 Score 6,081 · top tile 512 · moves 364 Open",
        ]
    );
    tab.press(Button::Redo);
    tab.press(Button::Redo);
    assert_eq!((tab.moves(), tab.text("score")), (30, "406".into()));

    tab.follow("#size=3");
    tab.games();
    assert_eq!(tab.rows("record-rows"), ["<b>张伟</b> 2027-01-15 6,081 512 364 0–10"]);
    assert_eq!(tab.text("tally"), "Played 1 · won 1");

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
