//! One device, and what it gets back when it is erased.

use super::*;

#[test]
fn a_visitor_gets_no_cookie_until_a_game_is_finished() {
    let (mut copies, mut tab) = (Copies::default(), device(0).open());
    tab.play(30);
    tab.fill("theme", "dark");
    tab.hide();
    copies.sync(&mut tab);
    assert!(copies.all.is_empty() && tab.device.cookie.get().is_none());
    assert_says(line(&mut tab), "once you finish one");
    assert_eq!(tab.app.delay(Timer::History), None);

    tab.end_game();
    assert!(tab.app.delay(Timer::History).is_some_and(|ms| ms < 1000));
    copies.sync(&mut tab);
    assert_eq!(line(&mut tab), "Your games are kept on the server.");
}

#[test]
fn an_erased_browser_gets_everything_back_and_opens_its_last_game() {
    let (mut copies, mut tab) = (Copies::default(), device(0).open());
    for _ in 0..3 {
        tab.device.wait(DAY);
        tab.follow("#contest=today");
        tab.finish_after(15);
    }
    tab.name("Ada");
    tab.press(Button::Post);
    Server::default().serve(&mut tab);
    copies.sync(&mut tab);
    tab.become_player("Bo");
    tab.fill("sound", "true");
    tab.press(Button::Puzzles);
    tab.press(Button::Hint);
    tab.press(Button::CloseReplay);
    tab.play(9);
    tab.hide();
    copies.serve(&mut tab);
    let (before, game) = (shared(&tab.device), tab.game().clone());
    assert!(before.keys().any(|key| key.contains("five:")));

    let token = tab.device.store().tokens().remove(0);
    assert!(!format!("{:?}", copies.all[0].entries).contains(&token));
    let mut tab = erased(tab);
    copies.serve(&mut tab);
    assert_eq!(shared(&tab.device), before);
    assert!(*tab.game() == game && tab.app.settings().sound);
    assert_eq!(tab.text("who-name"), "Bo");
}

#[test]
fn what_comes_back_takes_no_game_away_that_a_link_or_a_move_has_begun() {
    let (mut copies, phone, laptop) = joined();
    let (mut phone, mut laptop) = (erased(phone), erased(laptop));
    phone.follow("#seed=5");
    laptop.play(2);
    copies.meet(&mut phone, &mut laptop);
    assert_eq!((phone.game().setup().seed(), laptop.moves()), (5, 2));
    assert_eq!(moves_of_games(&phone), [2, 20]);
}

#[test]
fn the_switch_erases_the_copy_for_every_device_and_is_remembered() {
    let (mut copies, mut phone, mut laptop) = joined();
    phone.fill("keep-copy", "false");
    copies.serve(&mut phone);
    play_new(&mut laptop, 9);
    copies.sync(&mut laptop);
    let mut phone = erased(phone);
    phone.finish_after(6);
    copies.sync(&mut phone);
    [&mut phone, &mut laptop].into_iter().for_each(|tab| assert_says(line(tab), "Erased there"));

    // Nor does a browser that has lost its cookie begin a copy.
    let cookie = laptop.device.cookie.take();
    copies.sync(&mut laptop);
    assert!(copies.all.iter().all(|copy| copy.entries.is_empty()));
    laptop.device.cookie.set(cookie);

    laptop.fill("keep-copy", "true");
    copies.serve(&mut laptop);
    assert_agree(&mut copies, &mut phone, &mut laptop);
    assert_eq!(moves_of_games(&phone), [6, 9, 20]);
}

#[test]
fn where_no_server_keeps_the_games_a_backup_is_offered_once() {
    for (has_server, keeps_storage) in [(false, false), (false, true), (true, false)] {
        let (mut copies, device) = (Copies::default(), Device::default());
        device.has_server.set(has_server);
        device.keeps_storage.set(keeps_storage);
        let mut tab = device.open();
        let offers = [(); 5].map(|()| {
            tab.finish_after(7);
            copies.sync(&mut tab);
            assert!(!tab.is_visible("keep-games"));
            tab.press(Button::NewGame);
            tab.is_visible("keep-games")
        });
        assert_eq!(offers, [false, false, !has_server && !keeps_storage, false, false]);
    }
}

#[test]
fn an_installed_game_takes_the_history_over_in_one_press() {
    let mut browser = Tab::fresh("");
    browser.finish_after(12);
    let device = Device::another();
    device.is_installed.set(true);
    device.wait(MINUTE);
    let mut installed = device.open();
    assert!(installed.is_visible("bring-games"));
    installed.press(Button::BringGames);
    assert_says(installed.notice(), "First press Copy backup");

    browser.show(Page::KeepGames);
    browser.press(Button::CopyBackup);
    device.clipboard.replace(browser.device.clipboard.take());
    installed.press(Button::BringGames);
    assert!(installed.game() == browser.game());
    installed.swipe(Direction::Up);
    installed.reload();
    assert!(!installed.is_visible("bring-games"));
}
