//! What stays, stays: records, attempts, imported games, and the way back to one's own game.

use dial2048_app::{Button, Msg, Page};
use dial2048_store::MAX_GAMES;

use crate::contests::daily;
use crate::device::Device;
use crate::earned::play_games;
use crate::reviews::{ended, review};
use crate::tab::{Tab, assert_says};

#[test]
fn a_finished_record_is_never_replaced_by_a_longer_game() {
    for is_imported in [false, true] {
        let mut tab = Tab::fresh("#seed=1");
        tab.play(10);
        tab.hide();
        let mut other = if is_imported { Device::another().open() } else { tab.device.open() };
        other.import(tab.export());
        tab.end_game();
        tab.name("Ada");
        other.finish_after(10);
        tab.import(other.export());
        let records = tab.records();
        assert!(records.len() == 2 && records[1] == "Ada: 10", "{records:?}");
    }
}

#[test]
fn resume_lets_a_game_carry_its_own_record_further() {
    let mut tab = ended();
    tab.press(Button::Reopen);
    tab.finish_after(10);
    assert_eq!(tab.records(), ["20"]);
}

#[test]
fn an_unfinished_attempt_never_makes_room() {
    let mut tab = Device::default().open();
    play_games(&mut tab, MAX_GAMES, 3);
    tab.press(Button::Daily);
    tab.play(2);
    tab.press(Button::NewGame);
    play_games(&mut tab, 25, 3);
    tab.press(Button::Daily);
    assert_eq!((tab.moves(), tab.text("badge")), (2, "".into()));
}

#[test]
fn an_import_past_the_limit_drops_nothing_and_a_second_changes_nothing() {
    let mut elsewhere = Device::another().open();
    play_games(&mut elsewhere, MAX_GAMES, 2);
    let backup = elsewhere.export();
    let mut tab = Device::default().open();
    play_games(&mut tab, 101, 1);
    tab.import(&backup);
    assert_eq!(tab.games().len(), MAX_GAMES + 101);
    let before = tab.device.dump();
    assert_says(tab.import(&backup), "added or updated: 0.");
    assert_eq!(tab.device.dump(), before);
    tab.press(Button::NewGame);
    tab.play(1);
    assert_eq!(tab.games().len(), MAX_GAMES + 101, "a new game takes the place of one");
}

#[test]
fn an_untouched_tab_catches_up_and_so_does_its_open_list() {
    for hear in [Tab::hear_of_storage, Tab::hide] {
        let mut tab = Tab::fresh("#seed=1");
        tab.play(20);
        tab.games();
        tab.device.open().play(10);
        hear(&mut tab);
        assert_says(&tab.rows("game-rows")[0], "moves 30");
        tab.press(Button::Close);
        tab.play(1);
        assert_eq!(tab.lengths(), [31]);
    }
}

#[test]
fn delete_in_a_stale_list_spares_a_game_that_has_been_played_further() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(20);
    tab.games();
    tab.device.open().finish_after(10);
    tab.press(Button::Delete);
    assert_says(tab.notice(), "was not deleted");
    assert_eq!(tab.lengths(), [30]);
}

#[test]
fn a_stale_tab_joins_an_attempt_as_it_stands_rather_than_fork_it() {
    let mut tab = daily(&Device::default());
    tab.play(5);
    let mut deaf = tab.device.open();
    tab.play(10);
    deaf.press(Button::MoveUp);
    assert_eq!((deaf.game(), deaf.text("badge")), (tab.game(), "".into()));
}

#[test]
fn a_stale_tab_neither_ends_again_nor_posts_a_game_that_was_resumed() {
    for button in [Button::NewGame, Button::Post] {
        let mut tab = Tab::fresh("#seed=1");
        tab.device.has_server.set(true);
        tab.finish_after(10);
        tab.name("Ada");
        let mut stale = tab.device.open();
        tab.press(Button::Reopen);
        stale.press(button);
        tab.reload();
        assert!(!tab.game().state().is_finished() && stale.posts.is_empty());
    }
}

#[test]
fn a_long_retry_of_a_mistake_still_leads_back_to_ones_own_game() {
    let mut tab = ended();
    let game = review(&mut tab);
    tab.press(Button::TakeOver);
    tab.play(10);
    assert_eq!((tab.app.open_screens(), tab.is_visible("close-replay")), (2, true));
    tab.press(Button::CloseReplay);
    assert_eq!(tab.title(), "Review 1/2");
    tab.send(Msg::Back);
    assert_eq!((tab.game(), tab.app.open_screens()), (&game, 0));
}

#[test]
fn back_on_a_page_of_the_menu_goes_one_step() {
    let mut tab = Device::default().open();
    tab.show(Page::Menu);
    tab.show(Page::Settings);
    tab.send(Msg::Back);
    assert_eq!((tab.text("sheet-title"), tab.app.open_screens()), ("Menu".into(), 1));
}

#[test]
fn back_to_last_game_passes_over_one_of_two_swipes() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(40);
    tab.press(Button::NewGame);
    tab.play(2);
    tab.press(Button::NewGame);
    tab.press(Button::BringBack);
    assert_eq!(tab.moves(), 40);
}

#[test]
fn redo_outlasts_end_game_and_resume() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(20);
    (0..10).for_each(|_| _ = tab.press(Button::Undo));
    tab.end_game();
    tab.reload();
    assert!(!tab.is_enabled("redo"));
    tab.press(Button::Reopen);
    (0..10).for_each(|_| _ = tab.press(Button::Redo));
    assert_eq!(tab.lengths(), [20]);
}

#[test]
fn a_backup_whose_open_game_has_no_move_brings_its_rules_and_shows_their_records() {
    let mut elsewhere = Device::another().visit("#rules=classic");
    elsewhere.finish_after(20);
    elsewhere.press(Button::NewGame);
    let backup = elsewhere.export();
    let open_game = backup.lines().nth_back(2).unwrap();
    let of_release_2 = backup.replace(open_game, "");
    for backup in [&backup, &of_release_2] {
        let mut tab = Device::default().open();
        tab.show(Page::Games);
        tab.import(backup);
        assert_eq!((tab.title(), tab.moves()), ("Classic 4×4".into(), 0));
        assert_eq!(tab.rows("record-rows").len(), 1);
    }
}

#[test]
fn undo_restores_only_what_its_notice_counts() {
    let mut tab = Device::default().open();
    for moves in [3, 4] {
        play_games(&mut tab, 1, moves);
    }
    tab.games();
    tab.press(Button::Delete);
    tab.press(Button::Dismiss);
    tab.press(Button::Delete);
    assert_eq!(tab.notice(), "Deleted: 1.");
    tab.press(Button::Undelete);
    assert_eq!(tab.lengths(), [3]);
}
