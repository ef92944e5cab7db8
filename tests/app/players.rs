//! Several players on one device, and the name on a result.

use dial2048_app::{Button, Msg, Page};

use crate::contests::{daily_state, finish_daily, is_practice, streak};
use crate::device::{DAY, Device};
use crate::server::Server;
use crate::tab::{Tab, assert_says};

/// Ada has finished today's Daily after 8 moves.
fn ada() -> Tab {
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
fn ones_own_name_as_the_other_player_is_practice_however_it_is_spelt() {
    for name in ["Ada", " a D a"] {
        let mut tab = ada();
        tab.fill("guest", name);
        tab.press(Button::GuestAttempt);
        tab.finish_after(30);
        assert!(is_practice(&tab) && !tab.is_visible("post"));
        assert_eq!(players(&mut tab), ["Ada"]);
    }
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
fn the_next_player_can_put_their_name_on_an_assisted_result_and_on_its_record() {
    let mut tab = ada();
    tab.press(Button::NewGame);
    tab.play(20);
    tab.take_hint();
    tab.finish_after(5);
    assert_eq!(tab.value("player"), "Ada");
    tab.name("Bo");
    assert!(tab.is_visible("somebody-else"));
    tab.press(Button::SomebodyElse);
    assert_eq!((tab.text("who-name"), tab.records()), ("Bo".into(), vec!["Bo: 20".into()]));
    tab.press(Button::Close);
    assert_says(tab.share(), "by=Bo");
    assert_eq!(
        (players(&mut tab), streak(&mut tab)),
        (vec!["Ada".into(), "Bo".into()], "0".into())
    );
}

#[test]
fn handing_an_attempt_away_returns_it_unless_it_was_posted_or_has_seen_help() {
    for (button, is_returned) in
        [(Button::Close, true), (Button::Post, false), (Button::Review, false)]
    {
        let mut tab = ada();
        tab.become_player("Bo");
        tab.become_player("Ada");
        tab.press(button);
        tab.send(Msg::Back);
        tab.name("bo");
        assert_eq!(tab.warning().is_some(), !is_returned);
        tab.press(Button::Consent);
        assert_eq!([tab.text("who-name"), tab.text("badge"), streak(&mut tab)], ["Bo", "", "1"]);
        let mut other = tab.device.open();
        other.become_player("Ada");
        other.press(Button::Daily);
        assert_eq!((other.moves(), !is_practice(&other)), (0, is_returned), "{button:?}");

        tab.name("Ada");
        tab.press(Button::Consent);
        assert_eq!([tab.text("badge"), streak(&mut tab)], ["", "1"], "a slip can be taken back");
        tab.become_player("Bo");
        assert_eq!(is_practice(&tab), button == Button::Review);
    }
}

#[test]
fn a_contest_handed_to_one_who_has_an_attempt_becomes_practice_after_a_warning() {
    let mut tab = ada();
    let best = tab.text("best");
    tab.fill("guest", "Decoy");
    tab.press(Button::GuestAttempt);
    tab.finish_after(40);
    tab.name("Ada");
    assert_says(tab.warning().unwrap(), "Ada has already played");
    tab.press(Button::DialogBack);
    assert_eq!([tab.value("player"), tab.text("badge")], ["Decoy", ""]);

    tab.name("Ada");
    tab.press(Button::Consent);
    assert!(is_practice(&tab) && !tab.is_visible("post"));
    assert_eq!((tab.text("best"), tab.records()), (best, vec!["Ada: 8".into()]));
    tab.press(Button::Daily);
    assert_eq!(tab.moves(), 8);
}

#[test]
fn handing_practice_to_a_player_who_has_yet_to_play_warns_that_it_costs_their_attempt() {
    let mut tab = ada();
    tab.become_player("Bo");
    tab.become_player("Ada");
    tab.press(Button::PractiseContest);
    tab.finish_after(20);
    tab.name("Bo");
    assert_says(tab.warning().unwrap(), "lose their attempt");
    tab.press(Button::Consent);
    tab.press(Button::Daily);
    assert!(tab.text("who-name") == "Bo" && is_practice(&tab));
}

#[test]
fn a_name_that_is_given_up_after_help_or_a_post_brings_no_new_attempt() {
    for button in [Button::Review, Button::Post] {
        for is_decoy_first in [false, true] {
            let mut tab = ada();
            tab.press(button);
            tab.name("Nobody");
            tab.reload();
            tab.become_player(if is_decoy_first { "Decoy" } else { "ADA" });
            finish_daily(&mut tab);
            tab.name("Ada");
            assert_eq!(tab.warning().is_some(), is_decoy_first);
            tab.press(Button::Consent);
            assert!(is_practice(&tab), "{button:?}");
        }
    }
}

#[test]
fn a_game_reviewed_before_its_first_move_cannot_be_played_by_another_and_handed_back() {
    let mut tab = ada();
    tab.become_player("Bo");
    tab.become_player("Ada");
    tab.follow("#seed=5");
    tab.press(Button::EndGame);
    tab.press(Button::Review);
    assert!(tab.is_visible("report"));
    tab.press(Button::CloseReplay);
    tab.name("Bo");
    tab.press(Button::Reopen);
    tab.finish_after(12);
    assert_eq!((tab.moves(), tab.text("badge")), (12, String::new()));
    tab.name("Ada");
    assert_says(tab.warning().unwrap(), "practice");
    tab.press(Button::Consent);
    assert!(is_practice(&tab));
}

#[test]
fn a_player_whose_name_a_sibling_typed_over_loses_no_attempt_to_their_later_help() {
    let mut tab = ada();
    tab.name("Bo");
    tab.press(Button::Review);
    tab.reload();
    tab.become_player("Ada");
    tab.press(Button::Daily);
    assert_eq!((tab.moves(), is_practice(&tab)), (0, false));
}

#[test]
fn a_brother_who_typed_over_his_sisters_name_takes_neither_her_streak_nor_loses_his_attempt() {
    for she_returns_first in [true, false] {
        let mut tab = ada();
        tab.press(Button::Post);
        tab.press(Button::Review);
        tab.press(Button::PractiseContest);
        tab.finish_after(20);
        tab.press(Button::NewGame);
        tab.finish_after(10);
        tab.name("Bo");
        if she_returns_first {
            tab.become_player("Ada");
            tab.become_player("Bo");
            tab.press(Button::Daily);
        } else {
            tab.press(Button::Daily);
            assert_eq!(tab.notice(), "This was played as Ada.");
            tab.press(Button::SomebodyElse);
        }
        assert_eq!((tab.text("who-name"), tab.moves(), is_practice(&tab)), ("Bo".into(), 0, false));
        tab.become_player("Ada");
        tab.press(Button::Daily);
        assert_eq!((tab.moves(), tab.text("badge"), streak(&mut tab)), (8, "".into(), "1".into()));
    }
}

#[test]
fn a_sibling_who_types_over_a_posted_daily_gets_their_own_turn_and_leaves_the_result() {
    let mut server = Server::default();
    let mut tab = ada();
    tab.press(Button::Post);
    tab.name("Bo");
    server.serve(&mut tab);
    tab.press(Button::Daily);
    assert!(tab.is_visible("somebody-else"));
    tab.press(Button::SomebodyElse);
    server.serve(&mut tab);
    assert_eq!((tab.text("who-name"), tab.moves(), is_practice(&tab)), ("Bo".into(), 0, false));
    tab.become_player("Ada");
    assert_eq!((server.names(), streak(&mut tab)), (vec!["Ada"], "1".into()));
}

#[test]
fn a_daily_just_played_under_a_siblings_name_goes_to_the_one_who_played_it() {
    let mut tab = ada();
    tab.device.wait(DAY);
    finish_daily(&mut tab);
    tab.name("Bo");
    tab.press(Button::SomebodyElse);
    assert_eq!(
        (tab.text("who-name"), tab.moves(), daily_state(&tab)),
        ("Bo".into(), 8, "done".into())
    );
    tab.become_player("Ada");
    assert_eq!(
        (tab.moves(), daily_state(&tab), streak(&mut tab)),
        (0, "unplayed".into(), "1".into())
    );
}

#[test]
fn the_next_player_after_a_daily_gets_the_same_daily_and_is_not_told_that_the_best_is_theirs() {
    let mut tab = ada();
    assert!(tab.is_visible("next-player"));
    tab.become_player("Bo");
    assert_eq!((tab.text("mode"), tab.moves()), ("Daily Jan 15, 2027".into(), 0));
    tab.finish_after(6);
    assert_says(tab.text("result-best"), "of the best here");
}

#[test]
fn adding_either_sibling_after_a_name_was_typed_over_gives_each_their_own() {
    for added in ["Ada", "Bo"] {
        let mut server = Server::default();
        let mut tab = ada();
        tab.press(Button::Post);
        tab.name("Bo");
        tab.become_player(added);
        server.serve(&mut tab);
        assert_eq!((tab.text("who-name"), server.names()), (added.into(), vec!["Ada"]));
        for (name, moves) in [("Ada", 8), ("Bo", 0)] {
            tab.become_player(name);
            tab.press(Button::Daily);
            assert_eq!((tab.moves(), is_practice(&tab)), (moves, false), "{added}, {name}");
        }
    }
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
fn the_coach_waits_for_a_siblings_attempt_but_still_reviews_ones_own() {
    let mut tab = ada();
    tab.fill("guest", "Bo");
    tab.press(Button::GuestAttempt);
    tab.play(3);
    tab.become_player("Ada");
    tab.press(Button::PractiseContest);
    tab.press(Button::Hint);
    assert_says(tab.notice(), "until Bo has finished");
    tab.press(Button::Daily);
    tab.press(Button::Review);
    assert!(tab.question.is_some());
    tab.become_player("Bo");
    tab.finish_after(5);
    assert_eq!((tab.text("badge"), tab.is_visible("reopen")), ("".into(), true));
}

#[test]
fn a_second_player_gets_their_own_verdict_and_sends_back_their_own_game() {
    let mut tab = ada();
    tab.fill("guest", "Bo");
    tab.press(Button::GuestAttempt);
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
    tab.fill("guest", "Bo");
    tab.press(Button::GuestAttempt);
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
    tab.name("Bo");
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
    assert_says(friend.text("replay-note"), "\u{2068}سارة\u{2069} scored");
}
