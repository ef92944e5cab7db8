//! Two devices that play and change things in turn, or at once.

use super::*;

#[test]
fn a_link_asks_before_it_joins_and_then_both_have_all() {
    let (mut copies, mut phone, mut laptop) =
        (Copies::default(), device(0).open(), device(1).open());
    phone.finish_after(20);
    laptop.finish_after(30);
    copies.meet(&mut phone, &mut laptop);
    laptop.follow("#device=0");
    assert_says(laptop.asks().unwrap(), "each other’s games");
    laptop.press(Button::Close);
    copies.meet(&mut laptop, &mut phone);
    assert_eq!(moves_of_games(&phone), [20]);

    laptop.follow("#device=7");
    laptop.press(Button::Confirm);
    copies.serve(&mut laptop);
    assert_says(laptop.notice(), "does not know that code");

    copies.join(&mut laptop, &mut phone);
    assert_agree(&mut copies, &mut phone, &mut laptop);
    assert_eq!(moves_of_games(&phone), [20, 30]);
}

#[test]
fn two_named_first_players_stay_two_people_with_their_own_streaks_and_puzzles() {
    let mut copies = Copies::default();
    let [mut phone, mut laptop] = [(0, "Ada"), (1, "Bo")].map(|(number, name)| {
        let mut tab = device(number).visit("#contest=today");
        tab.finish_after(10 + number as usize);
        tab.name(name);
        tab.press(Button::Close);
        tab
    });
    laptop.press(Button::Puzzles);
    laptop.press(Button::Hint);
    laptop.press(Button::CloseReplay);
    laptop.press(Button::NewGame);
    copies.join(&mut laptop, &mut phone);
    assert_agree(&mut copies, &mut phone, &mut laptop);
    assert_eq!(names(&phone), ["Ada", "Bo"]);
    assert_eq!([phone.text("who-name"), laptop.text("who-name")], ["Ada", "Bo"]);
    assert_eq!(phone.device.store().results().counted().count(), 2);
    assert!(phone.device.keys_with("five:").iter().all(|key| key.ends_with(":Bo")));
}

#[test]
fn one_player_who_is_added_on_both_devices_is_one() {
    let (mut copies, mut phone, mut laptop) = joined();
    for (tab, name) in [(&mut phone, "Cy"), (&mut laptop, "cy")] {
        tab.become_player(name);
        tab.finish_after(8);
    }
    assert_agree(&mut copies, &mut phone, &mut laptop);
    assert_eq!(names(&laptop), ["Cy"]);
    assert_eq!(laptop.app.own_game().label.player, phone.app.own_game().label.player);
}

#[test]
fn an_undo_a_resume_and_a_new_name_follow_the_player_and_split_nothing() {
    let (mut copies, mut phone, mut laptop) = joined();
    phone.press(Button::Reopen);
    copies.meet(&mut phone, &mut laptop);
    laptop.insist(Button::Undo);
    laptop.tick(Timer::Save);
    copies.meet(&mut laptop, &mut phone);
    assert_eq!((phone.moves(), moves_of_games(&phone)), (19, vec![19]));

    phone.end_game();
    for name in ["Ada", "Ada L"] {
        phone.name(name);
        copies.meet(&mut phone, &mut laptop);
        assert_eq!(names(&laptop), [name]);
    }
}

#[test]
fn an_attempt_played_two_ways_offline_keeps_both_and_counts_once() {
    let (mut copies, mut phone, mut laptop) = joined();
    phone.follow("#contest=today");
    phone.play(5);
    copies.meet(&mut phone, &mut laptop);
    laptop.follow("#contest=today");
    assert_eq!(laptop.moves(), 5);
    laptop.fill("difficulty", "90");
    phone.finish_after(5);
    laptop.finish_after(7);
    assert_agree(&mut copies, &mut phone, &mut laptop);
    assert_eq!(moves_of_games(&phone), [10, 12, 20]);
    assert_eq!((phone.moves(), laptop.moves()), (10, 12));
    assert_eq!([phone.text("badge"), laptop.text("badge")], ["", "Practice"]);
}

#[test]
fn what_is_deleted_stays_deleted_even_where_it_is_open() {
    let (mut copies, mut phone, mut laptop) = joined();
    phone.games();
    phone.press(Button::Record);
    phone.press(Button::DeleteRecord);
    delete_latest(&mut phone);
    laptop.fill("difficulty", "3");
    copies.meet(&mut phone, &mut laptop);
    laptop.press(Button::NewGame);
    assert_agree(&mut copies, &mut laptop, &mut phone);
    let mut phone = erased(phone);
    copies.serve(&mut phone);
    for tab in [&phone, &laptop] {
        assert_eq!(moves_of_games(tab), []);
        assert!(tab.device.store().results().counted().all(|it| it.record.is_none()));
    }
}

#[test]
fn a_deletion_outlasts_an_old_copy_but_not_later_moves_or_undo() {
    let (mut copies, mut phone, mut laptop) = joined();
    let mut tablet = device(2).open();
    tablet.import(phone.export());
    phone.games();
    phone.press(Button::Delete);
    copies.meet(&mut phone, &mut laptop);
    assert_eq!(moves_of_games(&laptop), []);
    phone.press(Button::Undelete);
    copies.meet(&mut phone, &mut laptop);
    assert_eq!(moves_of_games(&laptop), [20]);

    delete_latest(&mut phone);
    copies.join(&mut tablet, &mut phone);
    assert_eq!(moves_of_games(&tablet), []);
    laptop.press(Button::Reopen);
    laptop.play(3);
    assert_agree(&mut copies, &mut laptop, &mut phone);
    assert_eq!(moves_of_games(&phone), [23]);
}

#[test]
fn of_two_changes_to_a_setting_the_later_wins_whichever_arrives_first() {
    for is_later_first in [false, true] {
        let (mut copies, mut earlier, mut later) = joined();
        earlier.fill("theme", "dark");
        later.fill("theme", "traditional");
        later.fill("theme", "system");
        if is_later_first {
            copies.sync(&mut later);
        }
        assert_agree(&mut copies, &mut earlier, &mut later);
        assert_eq!(earlier.value("theme"), "system");
    }
}

#[test]
fn a_post_follows_its_own_moves_in_a_split_and_is_sent_after_an_erasure() {
    let (mut copies, mut phone, mut laptop) = joined();
    phone.press(Button::Reopen);
    copies.meet(&mut phone, &mut laptop);
    laptop.fill("difficulty", "90");
    laptop.finish_after(4);
    copies.sync(&mut laptop);
    phone.finish_after(6);
    phone.name("Ada");
    phone.press(Button::Post);
    assert_agree(&mut copies, &mut phone, &mut laptop);
    assert_eq!(phone.device.store().posts()[0].game_id, phone.app.own_game().id);

    let (mut phone, mut server) = (erased(phone), Server::default());
    copies.serve(&mut phone);
    server.serve(&mut phone);
    assert_eq!(server.rows[0].game.moves(), 26);
}

#[test]
fn a_deletion_that_is_undone_while_it_is_on_its_way_is_undone() {
    let (mut copies, mut phone, _) = joined();
    phone.tick(Timer::History);
    phone.games();
    phone.press(Button::Delete);
    phone.tick(Timer::History);
    copies.answer_one(&mut phone);
    phone.press(Button::Undelete);
    copies.sync(&mut phone);
    assert_eq!(moves_of_games(&phone), [20]);
}
