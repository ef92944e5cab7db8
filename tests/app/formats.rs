//! Formats grow without harm: what is newer is spared, and what is damaged is set aside.

use dial2048_app::Button;
use dial2048_store::Storage;

use crate::device::{Device, rows};
use crate::released::STORAGE;
use crate::sealing::{leb128, seal, unseal};
use crate::tab::{Tab, assert_says};

/// A text as docs/format.md lays it out.
pub fn text(text: &str) -> Vec<u8> {
    text.chars().chain(['\0']).flat_map(|character| leb128(character.into())).collect()
}

/// A device with a named record, a finished Daily, a post and a theme.
fn lived_in() -> Device {
    let device = Device::default();
    device.has_server.set(true);
    let mut tab = device.visit("#contest=today");
    tab.finish_after(10);
    tab.fill("player", "Ada");
    tab.press(Button::Post);
    tab.fill("theme", "dark");
    tab.follow("#seed=1");
    tab.finish_after(20);
    device
}

/// The keys that hold codes, which are all but the notes and the times of settings.
fn codes(device: &Device) -> Vec<String> {
    let is_code = |key: &String| !key.contains(":note:") && !key.contains(":chosen:");
    device.keys_with(":v4:").into_iter().filter(is_code).collect()
}

/// Uses every kind of stored value.
fn use_everything(tab: &mut Tab) {
    tab.fill("sound", "true");
    for link in ["#seed=2", "#contest=office"] {
        tab.follow(link);
        tab.finish_after(30);
        tab.fill("player", "Bo");
        tab.press(Button::Post);
    }
    tab.games();
    tab.hide();
}

#[test]
fn a_value_of_a_newer_version_is_reported_and_never_overwritten() {
    for key in codes(&lived_in()) {
        let device = lived_in();
        let (kind, payload) = unseal(&device.get(&key).unwrap());
        let newer = seal(4, kind, &payload);
        device.set(&key, &newer).unwrap();
        let mut tab = device.open();
        assert_says(tab.notice(), "newer version");
        use_everything(&mut tab);
        assert_eq!((device.get(&key), device.keys_with("damaged")), (Some(newer), vec![]), "{key}");
    }
}

#[test]
fn a_write_that_must_spare_a_newer_value_is_held_in_memory() {
    let device = Device::default();
    device.set("dial2048:v4:player:", &seal(3, 15, b"whatever")).unwrap();
    let mut tab = device.visit("#seed=2");
    tab.finish_after(30);
    tab.name("Ada");
    assert_eq!(tab.records(), ["Ada: 30"]);

    let mut elsewhere = Device::another().visit("#seed=3");
    elsewhere.import(tab.export());
    assert_eq!(elsewhere.records(), ["Ada: 30"]);
}

#[test]
fn a_damaged_value_is_set_aside_whole_and_the_rest_is_intact() {
    for key in codes(&lived_in()) {
        let device = lived_in();
        let damaged = format!("{}x", &device.get(&key).unwrap()[..3]);
        device.set(&key, &damaged).unwrap();
        let mut tab = device.open();
        assert_says(tab.notice(), "set aside");
        assert_eq!(device.get(&key.replacen(':', ":damaged:", 1)), Some(damaged));
        assert_eq!(tab.games().len(), if key.contains("game:") { 1 } else { 2 });
        tab.reload();
        assert_eq!(tab.notice(), "", "{key}");
    }
}

#[test]
fn an_unknown_choice_or_flag_is_newer_but_level_101_is_damage() {
    let key = "dial2048:settings";
    let (kind, payload) = unseal(&Device::holding(STORAGE).get(key).unwrap());
    let (level, theme, flags) = (0, 1, 4);
    for (at, byte, words) in [(theme, 9, "newer"), (flags, 0x80, "newer"), (level, 101, "damaged")]
    {
        let mut payload = payload.clone();
        payload[at] = byte;
        let device = Device::holding(&format!("{key}\t{}", seal(1, kind, &payload)));
        assert_says(device.open().notice(), words);
        assert_eq!(device.get(key).is_some(), words == "newer");
    }
}

#[test]
fn a_value_that_was_set_aside_and_now_reads_comes_back() {
    for source in [lived_in(), Device::holding(STORAGE)] {
        let device = Device::numbered(2);
        for (key, value) in source.dump() {
            let is_note = key.contains(":note:") || key.ends_with("theme");
            device
                .set(&if is_note { key } else { key.replacen(':', ":damaged:", 1) }, &value)
                .unwrap();
        }
        let (mut tab, mut original) = (device.open(), source.open());
        assert_eq!((tab.games(), tab.records()), (original.games(), original.records()));
        assert_eq!((tab.value("theme"), device.keys_with("damaged")), ("dark".into(), vec![]));
    }
}

#[test]
fn settings_and_choices_that_this_release_does_not_know_survive_it_and_its_backups() {
    let unknown = "dial2048:v4:note:haptics\tstrong\ndial2048:theme\tneon";
    let mut tab = Device::holding(unknown).open();
    assert_eq!([tab.notice(), tab.value("theme")], ["", "system"]);
    use_everything(&mut tab);
    let mut elsewhere = Device::default().open();
    elsewhere.import(tab.export());
    for (key, value) in rows(unknown) {
        assert_eq!([tab.device.get(key).unwrap(), elsewhere.device.get(key).unwrap()], [value; 2]);
    }
}

#[test]
fn keys_of_other_sites_and_of_later_releases_are_left_alone() {
    let device = Device::holding("theirs\t1\ndial2048:v5:game:1\t2");
    let before = device.dump();
    use_everything(&mut device.open());
    assert!(before.iter().all(|(key, value)| device.get(key).as_ref() == Some(value)));
}
