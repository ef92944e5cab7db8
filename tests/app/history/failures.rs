//! A server, a network or a storage that fails.

use super::*;

#[test]
fn with_the_server_down_play_goes_on_and_the_switch_springs_back() {
    let (mut copies, mut phone, mut laptop) = joined();
    copies.is_down = true;
    play_new(&mut phone, 9);
    copies.sync(&mut phone);
    assert_eq!(phone.notice(), "");
    assert_says(line(&mut phone), "out of reach");
    assert!(phone.app.delay(Timer::History).is_some_and(|ms| ms < 5000));
    phone.show(Page::Settings);
    phone.fill("keep-copy", "false");
    copies.serve(&mut phone);
    assert_says(phone.notice(), "cannot be reached");
    assert_eq!(phone.value("keep-copy"), "true");
    copies.is_down = false;
    assert_agree(&mut copies, &mut phone, &mut laptop);
    assert_eq!(moves_of_games(&laptop), [9, 20]);
}

#[test]
fn a_page_that_closed_before_its_answer_knows_its_own_moves_again() {
    let (mut copies, mut phone, _) = joined();
    phone.press(Button::NewGame);
    phone.play(10);
    phone.hide();
    copies.loses_answers = true;
    copies.serve(&mut phone);
    copies.loses_answers = false;
    phone.reload();
    phone.insist(Button::Undo);
    copies.sync(&mut phone);
    assert_eq!(moves_of_games(&phone), [9, 20]);
}

#[test]
fn a_server_that_is_restored_from_an_older_backup_gets_back_what_it_lost() {
    let (mut copies, mut phone, mut laptop) = joined();
    let backup = copies.all.clone();
    play_new(&mut phone, 9);
    copies.sync(&mut phone);
    copies.all = backup;
    play_new(&mut laptop, 11);
    assert_agree(&mut copies, &mut laptop, &mut phone);
    assert_eq!(moves_of_games(&laptop), [9, 11, 20]);
}

#[test]
fn what_full_storage_refused_is_fetched_again_after_a_reload() {
    let (mut copies, mut phone, mut laptop) = joined();
    play_new(&mut phone, 40);
    copies.sync(&mut phone);
    laptop.device.fill_up(120);
    copies.sync(&mut laptop);
    laptop.device.quota.set(None);
    let mut laptop = laptop.device.open();
    assert_agree(&mut copies, &mut laptop, &mut phone);
    assert_eq!(moves_of_games(&laptop), [20, 40]);

    let mut laptop = erased(laptop);
    laptop.device.refusal.set(Some(StorageError::Blocked));
    copies.serve(&mut laptop);
    assert_eq!(laptop.games().len(), 2);
}

#[test]
fn a_damaged_entry_is_mended_and_a_newer_one_stops_the_exchange() {
    let (mut copies, phone, mut laptop) = joined();
    let key = format!("v4:game:{}", phone.app.own_game().id);
    let sound = copies.all[0].entries[&key].1.clone();
    copies.all[0].entries.get_mut(&key).unwrap().1.insert(30, 'a');
    laptop.device.values.borrow_mut().remove("dial2048:v4:shadow");
    copies.sync(&mut laptop);
    assert_eq!(copies.all[0].entries[&key].1, sound);

    let newer = dial2048_core::code::Kind { id: 13, version: 9 };
    copies.all[0].entries.get_mut(&key).unwrap().1 =
        dial2048_core::code::seal(newer, &Default::default());
    let before = copies.all[0].entries.clone();
    let mut phone = erased(phone);
    phone.finish_after(7);
    copies.sync(&mut phone);
    assert_says(phone.notice(), "newer version");
    assert_eq!(copies.all[0].entries, before);
}

#[test]
fn a_refusal_is_named_in_the_settings_and_leaves_play_alone() {
    for (refusal, words) in [
        (Status::CopyFull, "Your copy on the server is full"),
        (Status::ServerFull, "The server is full"),
        (Status::Unavailable, "only in this browser"),
    ] {
        let (mut copies, mut phone, _) = joined();
        copies.refusal = Some(refusal);
        play_new(&mut phone, 9);
        copies.sync(&mut phone);
        assert_eq!(phone.notice(), "");
        assert_says(line(&mut phone), words);
    }
}

#[test]
fn a_browser_that_blocks_the_cookie_leaves_no_copy_and_stops_asking() {
    let (mut copies, mut tab) = (Copies::default(), device(0).open());
    copies.blocks_cookies = true;
    tab.finish_after(9);
    copies.sync(&mut tab);
    play_new(&mut tab, 9);
    copies.sync(&mut tab);
    assert!(copies.all.len() == 1 && copies.all[0].entries.is_empty());
    assert_eq!(line(&mut tab), "Your games are only in this browser.");
}
