//! This was someone else: a game goes to another player, with its attempt and its row.

use dial2048_app::{Button, Msg, Page};

use crate::contests::{is_practice, streak};
use crate::device::{Device, HOUR};
use crate::judging::regular;
use crate::players::{ada, players};
use crate::server::Server;
use crate::tab::{Tab, assert_says};

/// `name` has finished today's Daily on a second device, an hour after [`ada`].
fn elsewhere(name: &str, moves: usize) -> Tab {
    let device = Device::another();
    device.has_server.set(true);
    device.wait(HOUR);
    let mut tab = device.open();
    tab.press(Button::Daily);
    tab.finish_after(moves);
    tab.name(name);
    tab
}

fn post(tab: &mut Tab, server: &mut Server) {
    tab.press(Button::Post);
    server.serve(tab);
}

#[test]
fn a_daily_that_a_sibling_played_and_posted_goes_to_them_and_gives_the_attempt_back() {
    let ways: [fn(&mut Tab); 3] = [
        |tab| tab.give_to("Bo"),
        |tab| {
            tab.fill("player", "Bo");
            tab.press(Button::Share);
            tab.send(Msg::Copied(true));
            assert_says(tab.notice(), "opied");
            tab.press(Button::Close);
            tab.press(Button::NotARename);
        },
        |tab| {
            tab.name("Bo");
            assert!(tab.is_visible("not-a-rename"));
            tab.press(Button::NotARename);
        },
    ];
    for say_so in ways {
        let (mut tab, mut server) = regular();
        tab.play_out();
        server.serve(&mut tab);
        tab.press(Button::PractiseContest);
        tab.play(3);
        tab.press(Button::Daily);
        say_so(&mut tab);
        server.serve(&mut tab);
        assert_eq!([tab.text("who-name"), tab.text("badge"), streak(&mut tab)], ["Bo", "", "1"]);
        assert_eq!(server.names(), ["Ada", "Bo"]);

        tab.reload();
        tab.become_player("Ada");
        assert_eq!((tab.moves(), is_practice(&tab)), (0, false));
        tab.finish_after(12);
        assert!(tab.posts.is_empty(), "with two players nothing posts itself");
        tab.press(Button::Post);
        server.serve(&mut tab);
        assert_eq!((server.names(), streak(&mut tab)), (vec!["Ada", "Bo", "Ada"], "2".into()));
    }
}

#[test]
fn a_game_given_to_one_who_has_an_attempt_becomes_practice_and_its_row_is_withdrawn() {
    let (mut tab, mut server) = (ada(), Server::default());
    let best = tab.text("best");
    tab.become_player("Bo");
    tab.finish_after(40);
    tab.press(Button::Post);
    server.serve(&mut tab);
    tab.give_to("Ada");
    assert_says(tab.asks().unwrap(), "Ada has already played");
    tab.press(Button::Close);
    assert_eq!([tab.value("player"), tab.text("badge")], ["Bo", ""]);

    server.is_down = true;
    tab.give_to("Ada");
    tab.press(Button::Confirm);
    server.serve(&mut tab);
    assert!(is_practice(&tab) && !tab.is_visible("post"));
    server.is_down = false;
    tab.reload();
    server.serve(&mut tab);
    assert_eq!(
        (tab.text("best"), tab.records(), server.rows.len()),
        (best, vec!["Ada: 8".into()], 0)
    );
    tab.become_player("Bo");
    assert_eq!((tab.moves(), is_practice(&tab)), (0, false));
}

#[test]
fn a_game_that_was_given_away_by_a_slip_can_be_given_back() {
    let mut tab = ada();
    tab.press(Button::NewGame);
    tab.play(20);
    tab.take_hint();
    tab.finish_after(5);
    tab.give_to("ada");
    assert_says(tab.notice(), "already under the name");
    for name in ["Bo", "Ada"] {
        tab.give_to(name);
        assert_eq!(
            (tab.text("badge"), tab.records()),
            ("Assisted".into(), vec![format!("{name}: 20")])
        );
    }
}

#[test]
fn another_players_name_in_the_field_asks_and_holds_up_the_post() {
    let mut tab = ada();
    tab.become_player("Bo");
    tab.become_player("Ada");
    tab.fill("player", "bo");
    tab.press(Button::Post);
    assert_says(tab.asks().unwrap(), "Bo is another player");
    assert!(tab.posts.is_empty());
    tab.press(Button::Confirm);
    assert_eq!((tab.text("who-name"), tab.moves(), players(&mut tab).len()), ("Bo".into(), 8, 2));
}

#[test]
fn another_tab_does_not_take_back_a_game_that_was_given_away() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(10);
    let mut deaf = tab.device.open();
    tab.give_to("Bo");
    deaf.play(5);
    assert_eq!(deaf.device.open().records(), ["Bo: 15"]);

    deaf.end_game();
    tab.hear_of_storage();
    tab.give_to("Cy");
    deaf.name("Bob");
    assert_eq!(deaf.device.open().records(), ["Cy: 15"]);
}

#[test]
fn a_backup_takes_a_hand_over_to_another_device_and_an_older_one_does_not_undo_it() {
    let (mut phone, mut laptop) = (ada(), Device::another().open());
    let before = phone.export();
    laptop.import(&before);
    phone.give_to("Bo");
    phone.device.wait(HOUR);
    phone.become_player("Ada");
    phone.finish_after(30);
    laptop.import(phone.export());
    for tab in [&mut laptop, &mut phone] {
        tab.import(&before);
        assert_eq!(players(tab), ["Ada", "Bo"]);
        assert_eq!(tab.records(), ["Ada: 30", "Bo: 8"]);
        assert!(!tab.games().concat().contains("Practice"));
    }
}

#[test]
fn a_second_attempt_counts_again_once_the_first_is_given_away() {
    let mut phone = elsewhere("Ada", 30);
    phone.import(ada().export());
    assert!(is_practice(&phone));
    phone.games();
    phone.press_row(Button::Resume, 1);
    phone.give_to("Bo");
    phone.become_player("Ada");
    assert_eq!((phone.moves(), is_practice(&phone), phone.is_visible("post")), (30, false, true));
}

#[test]
fn a_row_that_cannot_take_the_new_name_is_withdrawn_and_leaves_room_for_the_first_player() {
    let (mut tab, mut server) = (ada(), Server::default());
    post(&mut elsewhere("Bo", 7), &mut server);
    post(&mut tab, &mut server);
    tab.give_to("Bo");
    server.serve(&mut tab);
    assert_eq!(server.names(), ["Bo"]);
    tab.become_player("Ada");
    tab.finish_after(20);
    post(&mut tab, &mut server);
    assert_eq!(tab.text("standing-text"), "Rank 1 of 2");
}

#[test]
fn a_row_is_withdrawn_if_its_game_goes_to_a_player_with_no_name() {
    let (mut tab, mut server) = (ada(), Server::default());
    tab.name("");
    tab.press(Button::NewGame);
    tab.become_player("Bo");
    tab.finish_after(20);
    post(&mut tab, &mut server);
    assert_eq!(server.names(), ["Bo"]);
    tab.show(Page::SomeoneElse);
    tab.press(Button::ChoosePlayer);
    server.serve(&mut tab);
    assert!(server.rows.is_empty() && tab.is_visible("post"));
}

#[test]
fn an_older_backup_does_not_post_a_withdrawn_game_again() {
    let (mut tab, mut server) = (ada(), Server::default());
    tab.become_player("Bo");
    tab.finish_after(10);
    tab.press(Button::Post);
    let backup = tab.export();
    server.serve(&mut tab);
    tab.give_to("Ada");
    tab.press(Button::Confirm);
    server.serve(&mut tab);
    tab.import(backup);
    server.serve(&mut tab);
    assert!(server.rows.is_empty() && is_practice(&tab));
}

#[test]
fn practice_that_had_help_is_no_attempt_under_way_for_its_new_player() {
    let mut tab = ada();
    tab.press(Button::PractiseContest);
    tab.play(10);
    tab.insist(Button::Undo);
    tab.give_to("Bo");
    tab.follow(&elsewhere("Cy", 12).share());
    tab.insist(Button::Unveil);
    assert_eq!(tab.moves(), 12);
}

#[test]
fn an_attempt_is_kept_beside_its_copy_that_had_help_on_another_device() {
    let device = Device::another();
    device.wait(HOUR);
    let mut phone = device.open();
    phone.become_player("Ada");
    phone.press(Button::Daily);
    phone.play(10);

    // On the laptop it is Ada's second attempt, and so may have help. Then her first is given away.
    let mut laptop = ada();
    laptop.import(phone.export());
    laptop.games();
    laptop.press_row(Button::Resume, 0);
    laptop.play(5);
    laptop.insist(Button::Undo);
    assert_eq!((laptop.moves(), is_practice(&laptop)), (14, true));
    laptop.games();
    laptop.press_row(Button::Resume, 1);
    laptop.give_to("Bo");

    for _ in 0..2 {
        phone.import(laptop.export());
        phone.press(Button::Daily);
        assert_eq!((phone.moves(), phone.text("badge"), phone.games().len()), (10, "".into(), 3));
    }
}

#[test]
fn a_daily_can_follow_the_copy_that_undo_made_of_it() {
    let mut tab = Tab::fresh("#contest=today");
    tab.play_out();
    tab.name("Ada");
    tab.insist(Button::Undo);
    tab.give_to("Bo");
    tab.become_player("Ada");
    tab.press(Button::Daily);
    tab.give_to("Bo");
    assert_eq!((tab.asks(), tab.text("badge"), streak(&mut tab)), (None, "".into(), "1".into()));
}
