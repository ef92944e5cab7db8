//! Saving, records, the list of games, and tabs that share a device.

use dial2048::game::Game;
use dial2048::rules::{Direction, Level};
use dial2048_app::{Button, Msg, Timer};
use dial2048_store::{StorageError, Theme};
use strum::VariantArray;

use crate::bot;
use crate::device::Device;
use crate::tab::Tab;

#[test]
fn a_change_is_saved_within_half_a_second_and_then_no_timer_runs() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(1);
    tab.fill("difficulty", "100");
    assert!(tab.app.delay(Timer::Save).is_some_and(|delay| delay <= 500));
    tab.tick(Timer::Save);
    // One tick says what was waiting, and the next ends the gap after it.
    tab.tick(Timer::Speech);
    tab.tick(Timer::Speech);
    // The page looks once for a game to review.
    tab.tick(Timer::Review);
    assert!(Timer::VARIANTS.iter().all(|&timer| tab.app.delay(timer).is_none()));
    assert_eq!(tab.device.open().text("level"), "100");
}

#[test]
fn best_rises_in_play_and_neither_falls_nor_rises_after_an_undo() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(20);
    let best = tab.text("score");
    tab.press(Button::Undo);
    tab.play(20);
    tab.reload();
    assert_eq!(tab.text("best"), best);
    assert!(tab.games()[0].contains("Assisted"));
    assert_eq!(tab.records(), ["20"]);
    tab.fill("rules", "twin");
    assert_eq!(tab.text("best"), "0");
}

#[test]
fn practice_sets_no_record() {
    let mut tab = Tab::fresh("#board=64,64,0,0,0,0,0,0,0");
    tab.play(2);
    assert!(tab.games()[0].contains("Practice"));
    assert_eq!((tab.text("best"), tab.tally()), ("0".into(), "Played 0 · Won 0".into()));
}

#[test]
fn played_games_and_the_top_ten_are_kept_and_empty_games_are_dropped() {
    let mut tab = Device::default().open();
    for game in 0..45 {
        tab.press(Button::NewGame);
        tab.press(Button::NewGame);
        tab.play(if game < 12 { 40 } else { 1 });
    }
    assert_eq!(tab.lengths(), [vec![1; 33], vec![40; 12]].concat());
    assert_eq!(tab.device.keys_with("game:").len(), 45);
    assert_eq!(tab.tally(), "Played 12 · Won 0");
    let totals: Vec<u64> =
        tab.column("record-rows", "total").iter().map(|total| total.parse().unwrap()).collect();
    assert!(totals.len() == 10 && totals.is_sorted_by(|a, b| a >= b), "{totals:?}");
    assert_eq!(totals[0].to_string(), tab.text("best"));
}

#[test]
fn a_record_shows_name_total_tile_moves_and_the_range_of_levels() {
    let mut tab = Tab::fresh("#size=3&seed=4&level=10");
    tab.play(1);
    while let Some(turn) = bot::best_turn(tab.game().position(), Level::MIN) {
        tab.fill("difficulty", "0");
        tab.swipe(turn.direction);
        tab.press(Button::KeepGoing);
    }
    tab.fill("player", "Ada");
    tab.reload();
    tab.games();
    let highest = tab.game().position().board().highest().unwrap().value().to_string();
    assert_eq!(
        tab.rows("record-rows"),
        [format!("Ada Jan 15, 2027 {} {highest} {} 0–10", tab.text("score"), tab.text("moves"))]
    );
    assert_eq!(tab.tally(), "Played 1 · Won 1");
}

#[test]
fn the_last_game_comes_back_with_its_level_after_several_restarts() {
    let mut tab = Tab::fresh("#seed=1&level=75");
    tab.play(9);
    let game = tab.game().clone();
    tab.follow("#size=5");
    tab.fill("rules", "classic");
    tab.play(2);
    tab.press(Button::BringBack);
    assert_eq!((tab.game(), tab.text("level")), (&game, "75".into()));
    assert_eq!(tab.games().len(), 2, "the game that it displaced is kept too");
}

#[test]
fn a_deleted_game_can_be_restored_even_the_current_one() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(9);
    tab.games();
    tab.press(Button::Delete);
    assert_eq!((tab.rows("game-rows").len(), tab.moves()), (0, 0));
    tab.press(Button::Undelete);
    tab.press(Button::Resume);
    tab.reload();
    assert_eq!((tab.moves(), tab.games().len()), (9, 1));
}

#[test]
fn each_tab_reloads_its_own_game_and_keeps_the_others_settings() {
    let mut first = Tab::fresh("#seed=1");
    first.play(5);
    let mut second = first.device.open();
    second.follow("#size=5");
    second.fill("theme", "dark");
    second.play(8);
    first.fill("sound", "true");
    first.reload();
    second.reload();
    assert_eq!((first.moves(), second.moves(), first.app.settings().theme), (5, 8, Theme::Dark));
}

#[test]
fn a_theme_or_language_that_is_chosen_in_one_tab_shows_in_the_other() {
    let mut first = Tab::fresh("");
    let mut second = first.device.open();
    for (name, text) in [("theme", "dark"), ("language", "zh")] {
        first.fill(name, text);
        second.send(Msg::StorageChanged(Some(format!("dial2048:{name}"))));
    }
    assert_eq!(second.attribute("root", "data-theme").unwrap(), "dark");
    assert_eq!(second.text("undo-text"), "撤销");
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
    first.device.values.replace(unseen);
    second.fill("difficulty", "100");
    second.play(1);
    first.hear_of_storage();
    first.tick(Timer::Save);

    let mut later = first.device.open();
    let mut lengths = later.lengths();
    lengths.sort_unstable();
    assert_eq!(lengths, [6, 35]);
    assert_eq!(later.text("best"), best);
}

#[test]
fn moves_made_while_storage_was_full_do_not_overwrite_another_tabs() {
    let mut first = Tab::fresh("#seed=1");
    first.play(5);
    let mut second = first.device.open();
    first.device.refusal.set(Some(StorageError::Full));
    first.press(Button::Undo);
    first.fill("difficulty", "100");
    first.play(3);
    first.press(Button::NewGame);
    first.device.refusal.set(None);
    second.play(10);
    first.hide();
    let mut lengths = first.device.open().lengths();
    lengths.sort_unstable();
    assert_eq!(lengths, [7, 15]);
}

#[test]
fn a_game_that_outgrows_the_limit_plays_on_and_keeps_its_first_million_moves() {
    let longest = bot::long_game(Game::MAX_MOVES);
    let mut tab = Tab::fresh(&format!("#replay={}", longest.encode()));
    tab.press(Button::TakeOver);
    assert_eq!(tab.notice(), "");
    tab.play(3);
    assert!(tab.notice().contains("only the first 1,000,000 moves"));
    tab.swipe(Direction::Up);
    tab.reload();
    assert_eq!(tab.game().position(), longest.position());
}

#[test]
fn two_slips_of_delete_are_both_undone() {
    let mut tab = Tab::fresh("#seed=1");
    for _ in 0..3 {
        tab.press(Button::NewGame);
        tab.play(2);
    }
    let games = tab.games();
    tab.press_row(Button::Delete, 1);
    tab.press_row(Button::Delete, 1);
    assert_eq!(tab.rows("game-rows").len(), 1);
    tab.press(Button::Undelete);
    assert_eq!(tab.games(), games);
}

#[test]
fn a_tab_keeps_its_dial_and_a_new_one_opens_the_game_played_last() {
    let mut first = Tab::fresh("#seed=1");
    first.play(3);
    let mut second = first.device.open();
    second.follow("#seed=5&level=90");
    second.hide();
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
    tab.device.values.take();
    tab.press(Button::NewGame);
    tab.press(Button::BringBack);
    assert_eq!(tab.moves(), 7);
}

#[test]
fn naming_one_game_in_two_tabs_leaves_one_record() {
    let mut first = Tab::fresh("#seed=1");
    first.play(7);
    first.end_game();
    first.reload();
    let mut second = first.device.open();
    for (tab, name) in [(&mut first, "Ada"), (&mut second, "Bo")] {
        tab.fill("player", name);
        tab.games();
    }
    assert_eq!(second.records(), ["Bo: 7"]);
}

#[test]
fn a_reload_keeps_the_win_prompt_until_keep_going_and_not_after() {
    let mut tab = Tab::fresh("#board=128,128,0,0,0,0,0,0,0");
    tab.swipe(Direction::Left);
    tab.reload();
    assert_eq!(tab.text("result-title"), "You win!");
    tab.press(Button::KeepGoing);
    tab.reload();
    assert_eq!(tab.attribute("status", "data-state").unwrap(), "playing");
}

#[test]
fn undo_and_the_same_move_bring_the_same_tile_even_after_a_reload() {
    let mut tab = Tab::fresh("#level=100&board=0,0,0,0,64,0,0,0,0");
    assert!(!tab.is_enabled("undo"));
    tab.swipe(Direction::Left);
    let first = (tab.cells(), tab.total());
    tab.press(Button::Undo);
    tab.reload();
    assert_eq!(tab.moves(), 0);
    tab.swipe(Direction::Left);
    assert_eq!((tab.cells(), tab.total()), first);
}
