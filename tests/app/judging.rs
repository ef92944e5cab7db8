//! How a Sprint is judged: its medal, the coach's game on its tiles, its line for a chat, and its post.

use dial2048_app::{Button, Msg, Page, Timer};
use dial2048_coach::{Coach, protocol::Answer};
use dial2048_core::words::grouped;

use crate::contests::{daily, is_practice};
use crate::device::{DAY, Device};
use crate::seeing::number;
use crate::server::Server;
use crate::tab::{Tab, assert_says};

fn medal(tab: &Tab) -> String {
    tab.attribute("medal", "data-medal").unwrap()
}

fn score_at_least(tab: &mut Tab, total: u64) {
    tab.play_well_until(|tab| tab.total() >= total);
}

fn chat_lines(tab: &mut Tab) -> Vec<String> {
    tab.press(Button::Share);
    let lines = tab.text("share-line").lines().map(str::to_owned).collect();
    tab.press(Button::Close);
    lines
}

fn bronze_daily() -> Tab {
    let mut tab = daily(&Device::default());
    tab.fill("difficulty", "100");
    score_at_least(&mut tab, 5000);
    tab.end_game();
    tab
}

#[test]
fn the_next_medal_is_the_goal_and_passing_it_is_a_moment() {
    let mut tab = daily(&Device::default());
    tab.fill("difficulty", "100");
    tab.play(4);
    assert_eq!(tab.text("goal-text"), format!("{} to Bronze", grouped(5000 - tab.total())));
    score_at_least(&mut tab, 5000);
    assert_eq!((tab.line(), tab.is_visible("goal")), ("Bronze!".into(), false));
    tab.play_well_until(|tab| tab.is_visible("goal"));
    assert_says(tab.text("goal-text"), "to Silver");
    assert_eq!(tab.attribute("medal", "data-medal"), None, "it is earned only at the end");
    assert!(!chat_lines(&mut tab)[1].contains('🥉'));

    tab.end_game();
    tab.tick(Timer::Speech);
    assert_says(tab.text("speech"), "Bronze");
    tab.reload();
    assert_eq!(medal(&tab), "bronze");
    assert_eq!(chat_lines(&mut tab)[1], format!("🥉 {} · streak 1", tab.text("score")));
}

#[test]
fn help_practice_and_other_sizes_earn_no_medal() {
    let beginnings: [fn(&mut Tab); 3] = [
        |tab| {
            tab.follow("#rules=sprint&seed=1");
            tab.take_hint();
        },
        |tab| {
            tab.follow("#rules=sprint&seed=1");
            tab.play(1);
            tab.follow("#rules=sprint&seed=1");
        },
        |tab| tab.follow("#rules=sprint&seed=1&size=5"),
    ];
    for begin in beginnings {
        let mut tab = Tab::fresh("");
        begin(&mut tab);
        tab.fill("difficulty", "100");
        score_at_least(&mut tab, 5000);
        assert!(!tab.line().contains("Bronze") && !tab.is_visible("goal"));
        tab.end_game();
        assert_eq!((medal(&tab), tab.is_visible("medal")), ("none".into(), false));
        assert!(chat_lines(&mut tab)[1].starts_with(&tab.text("score")));
    }
}

#[test]
fn a_dailys_medal_is_its_players_and_outlasts_its_game() {
    let mut tab = bronze_daily();
    tab.games();
    assert_eq!(tab.column("medal-rows", "total"), ["1", "0", "0", "0"]);
    tab.press(Button::Delete);
    assert_eq!(tab.column("medal-rows", "total"), ["1", "0", "0", "0"]);
    tab.become_player("Bo");
    tab.show(Page::Games);
    assert_eq!(tab.column("medal-rows", "total"), ["0"; 4]);
}

#[test]
fn a_medal_in_the_top_ten_outlasts_its_game() {
    let mut tab = Tab::fresh("#rules=sprint&seed=1&level=100");
    score_at_least(&mut tab, 5000);
    tab.end_game();
    tab.games();
    tab.press(Button::Delete);
    assert_eq!(tab.column("medal-rows", "total"), ["1", "0", "0", "0"]);
}

#[test]
fn the_last_ten_moves_are_counted_down_on_screen_and_aloud() {
    let mut tab = Tab::fresh("#rules=sprint&seed=1&level=0");
    for (left, hurries) in [(11, false), (10, true), (3, true), (0, false)] {
        tab.play_well_until(|tab| tab.moves() == 500 - left);
        tab.tick(Timer::Speech);
        assert_eq!(tab.text("moves-left"), left.to_string());
        assert_eq!(tab.attribute("moves-left-part", "data-hurry").is_some(), hurries);
        assert_eq!(tab.text("speech").ends_with(&format!("Moves left: {left}.")), hurries);
    }
}

#[test]
fn each_square_is_fifty_moves_on_the_band_most_played_and_the_last_shows_a_locked_board() {
    let mut tab = Tab::fresh("#rules=sprint&seed=1");
    for (level, until) in [(0, 24), (45, 50), (70, 100), (20, 130), (100, 150), (100, 201)] {
        tab.fill("difficulty", &level.to_string());
        tab.play_well_until(|tab| tab.moves() == until);
    }
    assert_eq!(chat_lines(&mut tab)[2], "🟧🟥🟨🟪🟪");
    tab.play_out();
    let strip = chat_lines(&mut tab).remove(2);
    assert!(
        strip.ends_with("🟪💥") && strip.chars().count() == tab.moves().div_ceil(50),
        "{strip}"
    );

    tab.follow("#rules=classic&seed=1");
    tab.play_out();
    assert_eq!(chat_lines(&mut tab).len(), 2);
}

#[test]
fn the_coach_plays_the_same_tiles_only_once_the_sprint_is_over_and_its_score_is_no_help() {
    let mut tab = daily(&Device::default());
    tab.play(20);
    assert!(tab.question_of_coach_game.is_none());
    tab.press(Button::EndGame);
    tab.deliver(Msg::Click(Button::Confirm, 0));
    assert_eq!((tab.text("coach-score"), tab.is_enabled("race-coach")), ("".into(), false));

    let mut coach = Coach::new();
    while let Some((id, question)) = tab.question_of_coach_game.take() {
        tab.deliver(Msg::Answer(id, Answer::Advice(coach.advise(&question))));
    }
    let score = tab.text("coach-score");
    assert!(number(&score) > 19_000, "it works the dial: {score}");
    assert!(!is_practice(&tab));

    let setup = *tab.game().setup();
    tab.press(Button::WatchCoach);
    tab.tick(Timer::Replay);
    assert_eq!(tab.moves(), 1, "it plays at once");
    tab.fill("scrub", "500");
    assert_eq!((tab.text("score"), *tab.game().setup()), (score, setup));
}

#[test]
fn racing_or_watching_the_coach_leaves_the_result_as_it_was() {
    for button in [Button::RaceCoach, Button::WatchCoach] {
        let mut tab = Tab::fresh("#rules=sprint&seed=1&level=100");
        score_at_least(&mut tab, 5000);
        tab.end_game();
        tab.wait_for_coach();
        tab.press(button);
        tab.send(if button == Button::RaceCoach {
            Msg::Click(Button::BringBack, 0)
        } else {
            Msg::Back
        });
        assert_eq!((medal(&tab), tab.is_visible("reopen")), ("bronze".into(), true));
    }
}

#[test]
fn a_race_against_the_coach_is_practice_survives_a_reload_and_follows_the_language() {
    let mut tab = bronze_daily();
    tab.wait_for_coach();
    let score = tab.text("coach-score");
    tab.press(Button::WatchCoach);
    tab.press(Button::Challenge);
    tab.fill("difficulty", "100");
    score_at_least(&mut tab, 5000);
    tab.reload();
    assert!(is_practice(&tab));
    assert_eq!(tab.text("rival-name") + &tab.text("rival-score"), format!("Coach scored {score}"));
    tab.end_game();
    assert_says(tab.text("verdict"), "(practice)");
    assert_eq!((medal(&tab), tab.text("result-share-text")), ("none".into(), "Share".into()));
    tab.fill("language", "zh");
    assert_eq!(tab.text("rival-name"), "教练");
}

#[test]
fn the_coachs_game_cannot_be_shared_taken_over_or_kept() {
    let mut tab = bronze_daily();
    tab.wait_for_coach();
    let games = tab.games();
    tab.press(Button::Close);
    tab.press(Button::WatchCoach);
    tab.fill("scrub", "10");
    for button in [Button::Share, Button::TakeOver, Button::Review] {
        tab.press(button);
        assert_eq!((tab.value("share-link"), tab.open_screen()), ("".into(), Some("".into())));
        assert_says(tab.caption(), "Coach scored");
    }
    assert!(!tab.is_visible("share") && !tab.is_visible("take-over"));
    assert_eq!(tab.games(), games);
}

#[test]
fn without_the_coach_the_result_is_whole_and_the_score_comes_with_the_network() {
    let mut tab = bronze_daily();
    tab.send(Msg::CoachFailed);
    assert_eq!((tab.notice(), medal(&tab)), ("".into(), "bronze".into()));
    assert!(!tab.is_visible("coach-line") && !tab.is_enabled("race-coach"));
    assert_eq!(tab.app.delay(Timer::CoachSilent), None);
    tab.send(Msg::Online);
    tab.wait_for_coach();
    assert!(!tab.text("coach-score").is_empty() && tab.is_enabled("race-coach"));
}

/// Ada has posted yesterday's Daily by hand, and today's is open.
pub fn regular() -> (Tab, Server) {
    let device = Device::default();
    device.has_server.set(true);
    let (mut tab, mut server) = (daily(&device), Server::default());
    tab.play_out();
    tab.name("Ada");
    assert!(tab.posts.is_empty(), "a first post is the player's own choice");
    tab.press(Button::Post);
    server.serve(&mut tab);
    device.wait(DAY);
    tab.reload();
    tab.press(Button::Daily);
    (tab, server)
}

#[test]
fn a_contest_played_to_its_end_posts_itself_and_says_so_beforehand() {
    let (mut tab, mut server) = regular();
    assert_eq!(tab.text("attempt-note"), "Will post as Ada");
    server.is_down = true;
    tab.play_out();
    server.serve(&mut tab);
    server.is_down = false;
    tab.reload();
    server.serve(&mut tab);
    assert_eq!(server.names(), ["Ada", "Ada"]);
    assert_says(tab.text("standing-text"), "Rank 1 of 1");
}

#[test]
fn nothing_else_posts_itself() {
    let games: [fn(&mut Tab); 4] = [
        |tab| {
            tab.become_player("Bo");
            tab.become_player("Ada");
            tab.play_out();
        },
        |tab| {
            tab.follow("#rules=sprint&seed=1");
            tab.play_out();
        },
        |tab| {
            tab.follow("#contest=2020-01-01");
            tab.play_out();
        },
        |tab| {
            tab.become_player("Bo");
            tab.press(Button::Daily);
            tab.play_out();
        },
    ];
    for play in games {
        let (mut tab, _) = regular();
        play(&mut tab);
        assert!(tab.posts.is_empty() && tab.game().state().is_finished());
    }
}

#[test]
fn a_post_to_another_server_that_came_with_a_backup_is_no_consent() {
    let device = Device::another();
    device.has_server.set(true);
    *device.address.borrow_mut() = Some("https://example.net/".into());
    let mut tab = device.open();
    tab.import(regular().0.export());
    tab.follow("#contest=another");
    assert_eq!(tab.text("attempt-note"), "Ada’s one attempt");
    tab.play_out();
    assert!(tab.posts.is_empty() && tab.is_visible("post"));
}
