//! Saving, records, the list of games, and tabs that share a device.

use dial2048::app::{Msg, Timer};
use dial2048::game::Game;
use dial2048::rules::{Direction, Level, RuleSet};
use dial2048::store::{Refusal, Storage, Theme};

use crate::bot;
use crate::tab::{Device, Tab};

#[test]
fn a_change_is_saved_within_half_a_second_and_then_no_timer_runs() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(1);
    tab.send(Msg::SetLevel(Level::MAX));
    assert!(tab.app.delay(Timer::Save).is_some_and(|delay| delay <= 500));
    tab.send(Msg::Tick(Timer::Save));
    tab.send(Msg::Tick(Timer::Speech));
    assert_eq!(Timer::ALL.map(|timer| tab.app.delay(timer)), [None; 5]);
    assert_eq!(tab.device.open().text("level"), "100");
}

#[test]
fn best_rises_in_play_and_neither_falls_nor_rises_after_an_undo() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(20);
    let best = tab.text("score");
    tab.send(Msg::Undo);
    tab.play(20);
    tab.reload();
    assert_eq!(tab.text("best"), best);
    assert!(tab.games()[0].contains("Assisted"));
    assert!(tab.rows("record-rows").is_empty());
    tab.send(Msg::SetRules(RuleSet::Twin));
    assert_eq!(tab.text("best"), "0");
}

#[test]
fn practice_sets_no_record() {
    let mut tab = Tab::fresh("#board=64,64,0,0,0,0,0,0,0");
    tab.play(2);
    assert!(tab.games()[0].contains("Practice"));
    assert_eq!((tab.text("best"), tab.text("tally")), ("0".into(), "Played 0 · won 0".into()));
}

#[test]
fn the_latest_twenty_and_the_top_ten_are_kept_and_empty_games_are_dropped() {
    let mut tab = Device::default().open();
    for game in 0..45 {
        tab.send(Msg::NewGame);
        tab.send(Msg::NewGame);
        tab.play(if game < 12 { 40 } else { 1 });
    }
    let games = tab.games();
    assert_eq!(games.iter().filter(|game| game.ends_with("moves 40")).count(), 10);
    assert_eq!(games.len(), 30);
    assert_eq!(tab.device.keys().iter().filter(|key| key.contains("game:")).count(), 30);
    assert_eq!(tab.text("tally"), "Played 45 · won 0");
    let totals: Vec<u64> =
        tab.rows("record-rows").iter().map(|row| row[2].parse().unwrap()).collect();
    assert!(totals.len() == 10 && totals.is_sorted_by(|a, b| a >= b), "{totals:?}");
    assert_eq!(totals[0].to_string(), tab.text("best"));
}

#[test]
fn a_record_shows_name_total_tile_moves_and_the_range_of_levels() {
    let mut tab = Tab::fresh("#size=3&seed=4&level=10");
    tab.play(1);
    while let Some(turn) = bot::best_turn(tab.app.shown().position(), Level::MIN) {
        tab.send(Msg::SetLevel(turn.level));
        tab.send(Msg::Move(turn.direction));
        tab.send(Msg::KeepGoing);
    }
    tab.send(Msg::Rename("Ada".into()));
    tab.reload();
    tab.games();
    let highest = tab.app.shown().position().board().highest().unwrap().value().to_string();
    assert_eq!(
        tab.rows("record-rows"),
        [["Ada", "today", &tab.text("score"), &highest, &tab.text("moves"), "0–10"]]
    );
    assert_eq!(tab.text("tally"), "Played 1 · won 1");
}

#[test]
fn the_last_game_comes_back_with_its_level_after_several_restarts() {
    let mut tab = Tab::fresh("#seed=1&level=75");
    tab.play(9);
    let game = tab.app.shown().clone();
    tab.follow("#size=5");
    tab.send(Msg::SetRules(RuleSet::Classic));
    tab.play(2);
    tab.send(Msg::BringBack);
    assert_eq!((tab.app.shown(), tab.text("level")), (&game, "75".into()));
    assert_eq!(tab.games().len(), 2, "the game that it displaced is kept too");
}

#[test]
fn a_deleted_game_can_be_restored_even_the_current_one() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(9);
    tab.games();
    tab.send(Msg::Delete(0));
    assert_eq!((tab.rows("game-rows").len(), tab.moves()), (0, 0));
    tab.send(Msg::Undelete);
    tab.send(Msg::Resume(0));
    tab.reload();
    assert_eq!((tab.moves(), tab.games().len()), (9, 1));
}

#[test]
fn each_tab_reloads_its_own_game_and_keeps_the_others_settings() {
    let mut first = Tab::fresh("#seed=1");
    first.play(5);
    let mut second = first.device.open();
    second.follow("#size=5");
    second.send(Msg::SetTheme(Theme::Dark));
    second.play(8);
    first.send(Msg::SetSound(true));
    first.reload();
    second.reload();
    assert_eq!((first.moves(), second.moves(), first.app.theme()), (5, 8, Theme::Dark));
}

#[test]
fn tabs_that_save_at_the_same_moment_both_keep_their_moves_and_the_higher_best() {
    let mut first = Tab::fresh("#seed=1");
    first.play(5);
    let mut second = first.device.open();
    let unseen = first.device.dump();
    first.play(30);
    let best = first.text("best");
    // The second tab reads storage before the first one's write has reached it.
    first.device.0.values.replace(unseen);
    second.play(1);
    first.send(Msg::StorageChanged);
    first.send(Msg::Tick(Timer::Save));

    let mut later = first.device.open();
    let games = later.games();
    assert!(
        games.len() == 2 && games[0].ends_with("moves 6") && games[1].ends_with("moves 35"),
        "{games:?}"
    );
    assert_eq!(later.text("best"), best);
}

#[test]
fn moves_made_while_storage_was_full_do_not_overwrite_another_tabs() {
    let mut first = Tab::fresh("#seed=1");
    first.play(5);
    let mut second = first.device.open();
    first.device.0.refusal.set(Some(Refusal::Full));
    first.send(Msg::Undo);
    first.send(Msg::SetLevel(Level::MAX));
    first.play(3);
    first.send(Msg::NewGame);
    first.device.0.refusal.set(None);
    second.play(10);
    first.send(Msg::Hidden);
    let games = first.device.open().games();
    assert!(
        games.len() == 2 && games[0].ends_with("moves 15") && games[1].ends_with("moves 7"),
        "{games:?}"
    );
}

#[test]
fn a_game_that_outgrows_the_limit_plays_on_and_keeps_its_first_million_moves() {
    let longest = bot::long_game(Game::MAX_MOVES);
    let mut tab = Tab::fresh(&format!("#replay={}", longest.encode()));
    tab.send(Msg::TakeOver);
    assert_eq!(tab.text("notice"), "");
    tab.play(3);
    assert!(tab.text("notice").contains("only the first 1,000,000 moves"));
    tab.send(Msg::Move(Direction::Up));
    tab.reload();
    assert_eq!(tab.app.shown().position(), longest.position());
}

#[test]
fn two_slips_of_delete_are_both_undone() {
    let mut tab = Tab::fresh("#seed=1");
    for _ in 0..3 {
        tab.send(Msg::NewGame);
        tab.play(2);
    }
    let games = tab.games();
    for msg in [Msg::Delete(1), Msg::Delete(1), Msg::Undelete] {
        tab.send(msg);
    }
    assert_eq!(tab.games(), games);
}

#[test]
fn a_tab_keeps_its_dial_and_a_new_one_opens_the_game_played_last() {
    let mut first = Tab::fresh("#seed=1");
    first.play(3);
    let mut second = first.device.open();
    second.follow("#seed=5&level=90");
    second.send(Msg::Hidden);
    first.reload();
    assert_eq!(first.text("level"), "20");
    first.play(3);
    let later = first.device.open();
    assert_eq!((later.moves(), later.text("level")), (6, "20".into()));
}

#[test]
fn a_game_that_vanished_from_storage_is_stored_again_when_put_aside() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(7);
    tab.device.0.values.take();
    tab.send(Msg::NewGame);
    tab.send(Msg::BringBack);
    assert_eq!(tab.moves(), 7);
}

#[test]
fn naming_one_game_in_two_tabs_leaves_one_record() {
    let mut first = Tab::fresh("#seed=1");
    first.play(7);
    first.send(Msg::EndGame);
    first.reload();
    let mut second = first.device.open();
    for (tab, name) in [(&mut first, "Ada"), (&mut second, "Bo")] {
        tab.send(Msg::Rename(name.into()));
        tab.games();
    }
    assert_eq!(second.rows("record-rows").iter().map(|row| &row[0]).collect::<Vec<_>>(), ["Bo"]);
}
