//! Several players on one device, and the name on a result.

use dial2048_app::{Button, Page};

use crate::contests::{daily_state, finish_daily, streak};
use crate::device::{DAY, Device};
use crate::server::Server;
use crate::tab::{Tab, assert_says};

/// Ada has finished today's Daily after 8 moves.
pub fn ada() -> Tab {
    let device = Device::default();
    device.has_server.set(true);
    let mut tab = device.open();
    finish_daily(&mut tab);
    tab.name("Ada");
    tab
}

pub fn players(tab: &mut Tab) -> Vec<String> {
    tab.show(Page::Players);
    let names = tab.column("player-rows", "player");
    tab.press(Button::Close);
    names
}

#[test]
fn the_page_says_who_is_playing_only_where_there_are_several() {
    let mut tab = ada();
    assert!(!tab.is_visible("who"));
    tab.become_player("Bo");
    tab.reload();
    assert_eq!(
        [tab.text("who-name"), daily_state(&tab), streak(&mut tab)],
        ["Bo", "unplayed", "0"]
    );
    tab.show(Page::Players);
    tab.press_row(Button::ChoosePlayer, 0);
    assert_eq!([tab.text("who-name"), daily_state(&tab), streak(&mut tab)], ["Ada", "done", "1"]);
}

#[test]
fn a_correction_makes_no_new_player_and_no_new_attempt() {
    let mut tab = ada();
    for typed in ["Ada ", "Ada L"] {
        tab.fill("player", typed);
    }
    tab.reload();
    assert_eq!((players(&mut tab), tab.records()), (vec!["Ada L".into()], vec!["Ada L: 8".into()]));
    tab.press(Button::Daily);
    assert_eq!((tab.moves(), streak(&mut tab)), (8, "1".into()));
}

#[test]
fn a_name_on_the_way_to_another_hands_nothing_over() {
    let mut tab = ada();
    tab.become_player("To");
    tab.become_player("Ada");
    for typed in ["T", "To", "Tom"] {
        tab.fill("player", typed);
    }
    assert_eq!(players(&mut tab), ["Tom", "To"]);
    assert_eq!(streak(&mut tab), "1");
}

#[test]
fn adding_a_name_again_however_it_is_spelt_chooses_that_player() {
    let mut tab = ada();
    tab.become_player(" a D a");
    assert_eq!((tab.moves(), players(&mut tab)), (8, vec!["Ada".into()]));
}

#[test]
fn rename_changes_a_players_name_everywhere_unless_it_is_anothers() {
    let mut tab = ada();
    tab.become_player("Bo");
    tab.show(Page::Players);
    tab.press_row(Button::RenamePlayer, 0);
    assert_eq!(tab.value("new-player"), "Ada");
    for (name, is_taken) in [("BO", true), ("Ada L", false)] {
        tab.fill("new-player", name);
        tab.press(Button::AddPlayer);
        assert_eq!(tab.notice().contains("already a player"), is_taken);
    }
    assert_eq!(tab.column("player-rows", "player"), ["Ada L", "Bo"]);
    tab.reload();
    assert_eq!((tab.text("who-name"), tab.records()), ("Bo".into(), vec!["Ada L: 8".into()]));
}

#[test]
fn a_player_who_is_chosen_beside_yesterdays_result_gets_todays_daily() {
    let mut tab = ada();
    tab.device.wait(DAY);
    tab.become_player("Bo");
    assert_eq!(tab.title(), "Daily Jan 16");
}

#[test]
fn nothing_waits_for_another_players_unfinished_attempt() {
    let mut tab = ada();
    tab.become_player("Bo");
    tab.play(3);
    tab.become_player("Ada");
    tab.show(Page::Players);
    tab.press_row(Button::RemovePlayer, 1);
    tab.press(Button::PractiseContest);
    tab.take_hint();
    assert!(tab.attribute("hint-move", "data-direction").is_some());
}

#[test]
fn the_next_player_after_a_daily_gets_the_same_daily() {
    let mut tab = ada();
    tab.show(Page::More);
    assert!(tab.is_visible("next-player"));
    tab.become_player("Bo");
    assert_eq!((tab.title(), tab.moves()), ("Daily Jan 15".into(), 0));
    tab.finish_after(6);
    assert_says(tab.text("result-line"), "short of Bronze");
}

#[test]
fn a_siblings_contest_in_the_list_is_veiled_like_any_rivals() {
    let mut tab = ada();
    tab.become_player("Bo");
    tab.games();
    tab.press(Button::Watch);
    tab.press(Button::Redo);
    assert_eq!((tab.moves(), tab.is_visible("replay-review")), (0, false));
}

#[test]
fn a_second_player_gets_their_own_verdict_and_sends_back_their_own_game() {
    let mut tab = ada();
    tab.become_player("Bo");
    tab.finish_after(40);
    let mut cy = Device::another().visit(&tab.share());
    cy.press(Button::Challenge);
    cy.finish_after(20);
    tab.follow(&cy.share());
    assert_eq!(tab.attribute("verdict", "data-outcome").unwrap(), "won");
    tab.press(Button::SendBack);
    assert_says(tab.shared_link(), "by=Bo");
    tab.become_player("Ada");
    assert_eq!(tab.attribute("verdict", "data-outcome").unwrap(), "lost");
}

#[test]
fn a_removed_player_comes_back_with_their_attempt() {
    let mut tab = ada();
    tab.become_player("Bo");
    tab.finish_after(20);
    tab.become_player("Ada");
    tab.show(Page::Players);
    tab.press_row(Button::RemovePlayer, 1);
    assert!(!tab.is_visible("who"));
    tab.become_player("BO");
    tab.press(Button::Daily);
    assert_eq!((tab.text("who-name"), tab.moves()), ("Bo".into(), 20));
}

#[test]
fn a_backups_players_are_matched_by_name() {
    let mut tab = ada();
    let mut bo = Device::another().open();
    bo.device.wait(-DAY);
    finish_daily(&mut bo);
    bo.device.wait(DAY / 2 + DAY / 4);
    finish_daily(&mut bo);
    bo.name("Bo");
    for _ in 0..2 {
        tab.import(bo.export());
        assert_eq!(
            (players(&mut tab), streak(&mut tab)),
            (vec!["Ada".into(), "Bo".into()], "1".into())
        );
    }
    bo.import(tab.export());
    assert_eq!((players(&mut bo), streak(&mut bo)), (vec!["Bo".into(), "Ada".into()], "2".into()));
}

#[test]
fn an_older_backup_takes_back_neither_a_correction_nor_a_hand_over() {
    let mut tab = ada();
    let backup = tab.export();
    tab.name("Ada L");
    tab.import(&backup);
    assert_eq!(players(&mut tab), ["Ada L"]);
    let backup = tab.export();
    tab.become_player("Bo");
    tab.become_player("Ada L");
    tab.give_to("Bo");
    tab.import(&backup);
    tab.become_player("Ada L");
    assert_eq!((daily_state(&tab), tab.games().len()), ("unplayed".into(), 1));
}

#[test]
fn a_name_has_24_characters_as_the_server_counts_them() {
    let mut tab = ada();
    tab.fill("player", &"🙂".repeat(25));
    assert_says(tab.notice(), "at most 24");
    tab.press(Button::Post);
    let mut server = Server::default();
    server.serve(&mut tab);
    assert_eq!(server.names(), ["🙂".repeat(24)]);
}

#[test]
fn a_right_to_left_name_or_title_is_isolated_from_the_score() {
    let mut tab = Tab::fresh("#contest=صف");
    tab.finish_after(8);
    tab.name("سارة");
    tab.press(Button::Share);
    assert_says(tab.text("share-line"), "\u{2068}صف\u{2069}");
    let friend = Device::another().visit(&tab.shared_link());
    assert_says(friend.caption(), "\u{2068}سارة\u{2069} scored");
}
