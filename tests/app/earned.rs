//! What a player has earned stays earned, however hurried they are.

use dial2048::game::State;
use dial2048::rules::Direction;
use dial2048_app::Button;

use crate::device::{DAY, Device};
use crate::tab::{Tab, assert_says};

pub fn play_games(tab: &mut Tab, count: usize, moves: usize) {
    for _ in 0..count {
        tab.press(Button::NewGame);
        tab.play(moves);
    }
}

#[test]
fn an_undo_in_a_stale_tab_leaves_the_finished_game_and_its_record() {
    let mut first = Tab::fresh("#seed=1");
    first.play(80);
    let mut second = first.device.open();
    first.end_game();
    first.fill("player", "Ada");
    first.hide();
    second.press(Button::Undo);
    second.hide();
    assert_says(second.notice(), "Both are in your list");
    let mut later = first.device.open();
    assert_eq!((later.lengths(), later.records()), (vec![79, 80], vec!["Ada: 80".into()]));
    assert_says(&later.games()[1], "Finished Ada");
}

#[test]
fn importing_an_assisted_continuation_leaves_the_finished_game_and_its_record() {
    let mut here = Tab::fresh("#seed=1");
    here.play(60);
    let mut elsewhere = Device::another().open();
    elsewhere.import(here.export());
    elsewhere.take_hint();
    elsewhere.play(10);
    here.end_game();
    here.fill("player", "Ada");
    here.import(elsewhere.export());
    here.reload();
    assert_eq!((here.lengths(), here.records()), (vec![70, 60], vec!["Ada: 60".into()]));
}

#[test]
fn undo_on_a_finished_game_carries_on_in_a_copy_and_the_record_stands() {
    let mut tab = Tab::fresh("#size=3&seed=1");
    tab.play_out();
    let (moves, total) = (tab.moves(), tab.total());
    tab.press(Button::Undo);
    assert_says(tab.notice(), &format!("only your first {total} points count."));
    tab.reload();
    assert_eq!((tab.lengths(), tab.records()), (vec![moves - 1, moves], vec![moves.to_string()]));
    assert!(!tab.games()[1].contains("Assisted"));
}

#[test]
fn the_first_help_of_any_kind_secures_the_record_and_says_so_once() {
    for button in [Button::Undo, Button::Hint, Button::Autoplay] {
        let mut tab = Tab::fresh("#seed=1");
        tab.play(40);
        let total = tab.total();
        tab.press(button);
        if button != Button::Undo {
            tab.advise(Direction::Up);
        }
        assert_says(tab.notice(), &format!("only your first {total} points count."));
        tab.play(10);
        tab.press(Button::Undo);
        assert_eq!(tab.notice(), "");
        tab.reload();
        assert_eq!(tab.records(), ["40"]);
    }
}

#[test]
fn a_handful_of_moves_makes_no_record() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(5);
    tab.press(Button::Undo);
    assert_eq!(
        (tab.notice(), tab.records()),
        ("With help, this game sets no record.".into(), vec![])
    );
}

#[test]
fn a_record_follows_its_game_for_as_long_as_that_is_unassisted() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(20);
    tab.press(Button::NewGame);
    tab.press(Button::BringBack);
    tab.play(10);
    assert_eq!(tab.records(), ["30"]);
}

#[test]
fn games_played_after_the_clock_was_set_back_are_kept_and_come_first() {
    let mut tab = Device::default().open();
    play_games(&mut tab, 20, 1);
    tab.device.wait(-DAY);
    play_games(&mut tab, 3, 2);
    tab.reload();
    assert_eq!(tab.lengths(), [vec![2; 3], vec![1; 20]].concat());
}

#[test]
fn short_games_do_not_push_out_a_long_assisted_one() {
    let mut tab = Tab::fresh("#seed=1");
    tab.take_hint();
    tab.play(80);
    play_games(&mut tab, 25, 1);
    assert_eq!(tab.lengths(), [vec![1; 25], vec![80]].concat());
}

#[test]
fn imported_games_outlast_the_next_new_game() {
    let mut elsewhere = Device::default().open();
    play_games(&mut elsewhere, 5, 2);
    let mut tab = Device::another().open();
    play_games(&mut tab, 20, 1);
    tab.import(elsewhere.export());
    play_games(&mut tab, 1, 1);
    assert_eq!(tab.lengths(), [vec![1; 21], vec![2; 5]].concat());
}

#[test]
fn past_500_games_the_shortest_go_but_never_a_recent_one_and_the_list_says_so() {
    let mut tab = Device::default().open();
    play_games(&mut tab, 2, 9);
    play_games(&mut tab, 3, 2);
    play_games(&mut tab, 480, 3);
    play_games(&mut tab, 15, 1);
    assert_eq!((tab.lengths().len(), tab.is_visible("dropped")), (500, false));
    play_games(&mut tab, 5, 1);
    assert_eq!(tab.lengths(), [vec![1; 20], vec![3; 478], vec![9; 2]].concat());
    assert_says(tab.text("dropped"), "5 so far");
    assert_eq!(tab.tally(), "Played 2 · Won 0");
}

#[test]
fn an_import_into_full_storage_says_that_it_was_not_stored() {
    let mut elsewhere = Device::another().open();
    play_games(&mut elsewhere, 3, 9);
    let mut tab = Tab::fresh("#seed=1");
    tab.device.fill_up(0);
    tab.play(9);
    assert_says(tab.notice(), "Storage is full");
    tab.press(Button::Dismiss);
    assert_says(tab.import(elsewhere.export()), "could not be stored");

    tab.device.quota.set(None);
    tab.hide();
    assert_eq!(tab.notice(), "Saving works again.");
    assert_eq!(tab.device.open().lengths(), [9; 4]);
}

#[test]
fn a_game_keeps_its_own_dial() {
    let mut tab = Tab::fresh("#seed=1&level=50");
    tab.play(3);
    tab.fill("difficulty", "5");
    tab.follow("#seed=2&level=90");
    tab.play(3);
    tab.games();
    tab.press_row(Button::Resume, 1);
    assert_eq!(tab.text("level"), "5");
}

#[test]
fn resuming_the_current_game_in_a_stale_tab_opens_it_as_it_now_stands() {
    let mut first = Tab::fresh("#seed=1");
    first.play(10);
    let mut second = first.device.open();
    first.play(60);
    first.hide();
    second.games();
    second.press(Button::Resume);
    assert_eq!((second.moves(), second.lengths()), (70, vec![70]));
}

#[test]
fn a_record_outlives_its_game_until_it_is_deleted_itself() {
    let mut tab = Tab::fresh("#seed=1");
    tab.finish_after(10);
    tab.games();
    tab.press(Button::Delete);
    assert_eq!((tab.lengths(), tab.records()), (vec![], vec!["10".into()]));
    tab.press(Button::Record);
    tab.press(Button::WatchRecord);
    assert_eq!(tab.attribute("scrub", "max").unwrap(), "10");

    tab.games();
    for (button, records) in [(Button::Undelete, 1), (Button::Close, 0)] {
        tab.press(Button::Record);
        tab.press(Button::DeleteRecord);
        tab.press(button);
        assert_eq!(tab.records().len(), records);
    }
}

#[test]
fn a_game_that_two_tabs_share_is_counted_once() {
    let mut first = Tab::fresh("#size=3&seed=4&level=0");
    let mut game = first.game().clone();
    while game.state() == State::Playing {
        game.play(crate::bot::best_turn(game.position(), game.last_level().unwrap()).unwrap());
    }
    let (last, before) = game.turns().split_last().unwrap();
    before.iter().for_each(|turn| first.swipe(turn.direction));
    first.hide();
    let mut second = first.device.open();
    second.fill("difficulty", "100");
    for tab in [&mut first, &mut second] {
        tab.swipe(last.direction);
        assert_eq!(tab.text("result-title"), "You win!");
        tab.games();
    }
    assert_eq!((second.lengths().len(), second.tally()), (2, "Played 1 · Won 1".into()));
}

#[test]
fn end_game_is_taken_back_by_one_press_and_the_game_stays_unassisted() {
    let mut tab = Tab::fresh("#seed=1");
    tab.finish_after(20);
    tab.reload();
    assert!(tab.is_visible("reopen"));
    tab.press(Button::Reopen);
    tab.play(10);
    assert_eq!((tab.text("badge"), tab.lengths()), ("".into(), vec![30]));
    assert_eq!(tab.records(), ["30"]);
}

#[test]
fn a_game_that_is_undone_to_its_start_cannot_be_ended_and_keeps_its_moves() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(1);
    tab.press(Button::Undo);
    assert!(!tab.is_enabled("end-game"));
    tab.end_game();
    tab.press(Button::NewGame);
    tab.press(Button::BringBack);
    tab.press(Button::Redo);
    assert_eq!((tab.moves(), tab.text("badge")), (1, "Assisted".into()));
}

#[test]
fn back_to_last_game_is_still_offered_after_a_reload() {
    let slips: [fn(&mut Tab); 2] = [
        |tab| _ = tab.press(Button::NewGame),
        |tab| ["5", "6"].into_iter().for_each(|side| tab.fill("size", side)),
    ];
    for slip in slips {
        let mut tab = Tab::fresh("#seed=1");
        tab.play(20);
        slip(&mut tab);
        tab.reload();
        assert!(tab.is_visible("bring-back"));
        tab.press(Button::BringBack);
        assert_eq!(tab.moves(), 20);
    }
}

#[test]
fn undoing_the_deletion_of_the_current_game_puts_it_back_on_the_board() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(9);
    tab.games();
    tab.press(Button::Delete);
    tab.press(Button::Undelete);
    assert_eq!((tab.moves(), tab.is_visible("bring-back")), (9, false));
}

#[test]
fn any_table_can_be_seen_without_starting_a_game_in_it() {
    let mut tab = Tab::fresh("#rules=twin&size=5");
    tab.play(9);
    tab.follow("#seed=1");
    tab.games();
    tab.fill("table-rules", "twin");
    tab.fill("table-size", "5");
    assert_eq!(tab.column("record-rows", "moves"), ["9"]);
    assert_eq!(tab.title(), "2048 Dial");
}

#[test]
fn choosing_rules_or_a_size_again_brings_back_the_unfinished_game_there() {
    for (field, other, first) in [("rules", "classic", "variable"), ("size", "5", "4")] {
        let mut tab = Tab::fresh("#seed=1");
        tab.play(20);
        tab.fill(field, other);
        tab.finish_after(10);
        tab.fill(field, first);
        assert_eq!(tab.moves(), 20);
        tab.fill(field, other);
        assert_eq!(tab.moves(), 0, "that one was finished");
    }
}
