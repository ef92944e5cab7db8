//! Today's five, a run, and puzzles from links, against the real solver.

use dial2048::rules::{Board, Direction, Level, Tile};
use dial2048_app::{Button, Effect, Msg, Timer};
use dial2048_core::puzzle::{Goal, Puzzle};
use dial2048_solver::{Solver, legal_moves};

use crate::device::{DAY, Device, HOUR};
use crate::tab::{Tab, assert_says};

const MAKE_128: &str = "#board=0,0,4,64,0,0,16,8,4,0,32,64,0,2,16,16&make=128&in=3";
const SURVIVE_5: &str = "#board=4,8,64,2,8,16,4,0,8,128,32,8,1024,256,8,2&survive=5";

pub fn board_of(tab: &Tab) -> Board {
    *tab.game().position().board()
}

pub fn state(tab: &Tab) -> String {
    tab.attribute("puzzle", "data-state").unwrap_or_default()
}

/// The moves that work, from what the page shows.
fn answers(tab: &Tab) -> Vec<Direction> {
    let tile = tab.attribute("puzzle", "data-tile").and_then(|it| Tile::new(it.parse().unwrap()));
    let moves =
        tab.marks("puzzle-moves", "data-made").iter().filter(|it| it.is_none()).count() as u8;
    let goal = tile.map_or(Goal::Survive, Goal::Make);
    let puzzle = Puzzle { board: board_of(tab), goal, moves, level: Level::MIN };
    Solver::new(u32::MAX).answers(&puzzle).unwrap()
}

pub fn solve(tab: &mut Tab) {
    while state(tab) == "playing" {
        tab.swipe(*answers(tab).last().unwrap());
    }
}

/// Makes a wrong move, and starts again.
pub fn miss(tab: &mut Tab) {
    let (board, answers) = (board_of(tab), answers(tab));
    let mut ways = legal_moves(&board).map(|slide| slide.direction());
    tab.swipe(ways.find(|way| !answers.contains(way)).unwrap());
    assert_eq!(state(tab), "wrong");
    tab.press(Button::Undo);
}

fn marks(tab: &Tab) -> Vec<String> {
    tab.marks("five", "data-mark").into_iter().flatten().collect()
}

/// Solves the day's five, after a miss at each of `missed`.
fn solve_five(tab: &mut Tab, missed: &[usize]) {
    tab.press(Button::Puzzles);
    for nth in 0..5 {
        tab.press_row(Button::Choose, nth);
        if missed.contains(&nth) {
            miss(tab);
        }
        solve(tab);
    }
}

#[test]
fn todays_five_get_harder_and_end_in_five_squares_for_a_chat() {
    let mut tab = Tab::fresh("#puzzle=today");
    assert_eq!([tab.title(), tab.text("puzzle-band")], ["Puzzles Jan 15", "Easy"]);
    for moves in 2..=6 {
        assert_eq!(
            tab.attribute("puzzle", "data-moves").unwrap().parse::<u8>().unwrap().min(6),
            moves
        );
        match moves {
            3 => miss(&mut tab),
            5 => _ = tab.press(Button::Hint),
            _ => {}
        }
        solve(&mut tab);
        let line = if moves == 5 { "That is the way." } else { "Solved!" };
        assert_eq!([state(&tab), tab.line()], ["solved", line]);
        assert_eq!(tab.is_visible("result-share"), moves == 6);
        if moves < 6 {
            tab.press(Button::Redo);
        }
    }
    assert_eq!(
        [tab.text("puzzle-tally"), tab.text("puzzle-next")],
        ["3 of 5 at the first try", "Keep going"]
    );
    tab.press(Button::Share);
    assert_eq!(tab.text("share-line"), "2048 Dial · Puzzles 2027-01-15\n🟩🟨🟩🟨🟩");
    assert_eq!(tab.shared_link(), "#puzzle=today");
}

#[test]
fn everybody_gets_the_same_puzzle_and_the_same_tiles_on_their_own_date() {
    let play = |device: Device, zone, time| {
        device.zone.set(zone);
        device.set_time("2027-01-15", time);
        let mut tab = device.visit("#puzzle=today");
        tab.press_row(Button::Choose, 4);
        solve(&mut tab);
        board_of(&tab)
    };
    let early = play(Device::default(), 13 * HOUR, 0);
    assert_eq!(early, play(Device::another(), -11 * HOUR, DAY - 1));
    assert_ne!(early, play(Device::another(), -11 * HOUR, DAY));
}

#[test]
fn a_wrong_move_is_played_out_until_the_goal_fails() {
    for (link, way, ending) in
        [(MAKE_128, Direction::Up, "Out of moves"), (SURVIVE_5, Direction::Up, "Board full")]
    {
        let mut tab = Tab::fresh(link);
        let start = board_of(&tab);
        tab.swipe(way);
        assert_eq!([state(&tab), tab.line()], ["wrong", "Wrong move. Play on to see why."]);
        Direction::ALL.repeat(5).into_iter().for_each(|way| tab.swipe(way));
        assert_eq!([state(&tab), tab.line()], ["wrong", ending]);
        tab.press(Button::Undo);
        assert_eq!((state(&tab), board_of(&tab)), ("playing".into(), start));
    }
}

#[test]
fn the_answer_leads_to_the_end_even_from_a_wrong_move() {
    let mut tab = Tab::fresh(SURVIVE_5);
    tab.swipe(Direction::Up);
    tab.press(Button::Hint);
    let mut arrows = Vec::new();
    while let Some(arrow) = tab.attribute("hint-move", "data-direction") {
        tab.swipe(Direction::ALL.into_iter().find(|way| way.name() == arrow).unwrap());
        arrows.push(arrow);
    }
    assert_eq!((state(&tab), arrows.len(), &*arrows[0]), ("solved".into(), 5, "right"));
}

#[test]
fn a_screen_reader_hears_the_goal_each_move_and_what_is_left() {
    let mut tab = Tab::fresh(MAKE_128);
    tab.tick(Timer::Speech);
    assert_eq!(tab.text("speech"), "Make 128 in 3 moves");
    tab.swipe(Direction::Left);
    tab.tick(Timer::Speech);
    let said = tab.text("speech");
    assert!(
        said.starts_with("Moved left. Merged 32. New ") && said.ends_with("Moves left: 2."),
        "{said}"
    );
    tab.follow("#lang=zh");
    assert_eq!(tab.text("puzzle-goal"), "3 步内合出 128");
}

#[test]
fn neither_a_reload_nor_a_second_tab_gives_a_first_try_back() {
    let device = Device::default();
    let [mut tab, mut other] = [(); 2].map(|()| device.visit("#puzzle=today"));
    miss(&mut tab);
    let link = tab.open_screen().unwrap();
    tab.reload();
    tab.follow(&link);
    solve(&mut other);
    assert_eq!(marks(&tab)[0], "solved");

    // Nor does playing it again take one away.
    tab.press_row(Button::Choose, 1);
    solve(&mut tab);
    tab.press_row(Button::Choose, 1);
    miss(&mut tab);
    assert_eq!(marks(&tab)[1], "first-try");
    tab.press(Button::Puzzles);
    assert_eq!(tab.text("puzzle-band"), "Hard");
}

#[test]
fn puzzles_that_are_open_at_midnight_count_for_their_own_day() {
    let mut tab = Tab::fresh("#puzzle=today");
    tab.device.wait(DAY);
    solve(&mut tab);
    assert_eq!([tab.title(), marks(&tab).remove(0)], ["Puzzles Jan 15", "first-try"]);
    tab.press(Button::Puzzles);
    assert_eq!([tab.title(), marks(&tab).remove(0)], ["Puzzles Jan 16", "unsolved"]);
}

#[test]
fn a_run_has_one_life_gets_harder_and_keeps_its_best() {
    let mut tab = Tab::fresh("");
    solve_five(&mut tab, &[]);
    let mut bands = Vec::new();
    for _ in 0..4 {
        tab.press(Button::Redo);
        let board = board_of(&tab);
        tab.press(Button::Hint);
        tab.press(Button::Redo);
        assert_eq!((board_of(&tab), tab.attribute("hint-move", "data-direction")), (board, None));
        bands.push(tab.text("puzzle-band"));
        solve(&mut tab);
        // A puzzle that is solved counts once, and can no longer end the run.
        tab.press(Button::Undo);
        miss(&mut tab);
        solve(&mut tab);
    }
    assert_eq!(bands, ["Easy", "Easy", "Easy", "Normal"]);
    tab.press(Button::Redo);
    miss(&mut tab);
    solve(&mut tab);
    assert_eq!(tab.text("puzzle-tally"), "Run over · 4 solved · best 4");
    tab.reload();
    tab.press(Button::Puzzles);
    tab.press(Button::Redo);
    solve(&mut tab);
    assert_eq!(tab.text("puzzle-tally"), "One life · 1 solved · best 4");
}

#[test]
fn marks_and_runs_are_each_players_own_and_a_backup_adds_them_to_the_right_one() {
    let mut tab = Tab::fresh("");
    tab.become_player("Ada");
    solve_five(&mut tab, &[1]);
    tab.press(Button::Redo);
    solve(&mut tab);
    tab.become_player("Bo");
    assert_eq!(marks(&tab), ["unsolved"; 5]);

    let mut elsewhere = Device::another().open();
    elsewhere.finish_after(8);
    elsewhere.name("Cy");
    elsewhere.become_player("ada");
    elsewhere.press(Button::Puzzles);
    miss(&mut elsewhere);
    (0..2).for_each(|_| _ = elsewhere.import(tab.export()));
    elsewhere.become_player("ada");
    elsewhere.press(Button::Puzzles);
    assert_eq!(marks(&elsewhere), ["solved", "solved", "first-try", "first-try", "first-try"]);
    elsewhere.press(Button::Redo);
    assert_says(elsewhere.text("puzzle-tally"), "best 1");
    elsewhere.become_player("Cy");
    assert_eq!(marks(&elsewhere), ["unsolved"; 5]);
}

#[test]
fn puzzles_change_nothing_about_a_game_or_an_attempt() {
    let mut tab = Tab::fresh("#contest=today");
    tab.play(8);
    let game = tab.app.own_game().game.clone();
    for link in ["#puzzle=today", MAKE_128] {
        tab.follow(link);
        tab.press(Button::Hint);
        solve(&mut tab);
        for button in [Button::TakeOver, Button::Autoplay, Button::EndGame, Button::Review] {
            tab.insist(button);
        }
        tab.send(Msg::Back);
        assert!(*tab.game() == game && tab.app.own_game().is_attempt());
    }
}

#[test]
fn any_true_claim_opens_however_its_link_was_sent() {
    let mailed = "board=0%2C0%2C4%2C64%2C0%2C0%2C16%2C8%2C4%2C0%2C32%2C64%2C0%2C2%2C16%2C16&amp;MAKE=128&amp;in=3).";
    for (link, goal) in [
        (MAKE_128, "Make 128 in 3 moves"),
        (mailed, "Make 128 in 3 moves"),
        ("#board=8,8,16,0,0,0,0,0,0&make=16&in=1", "Make another 16 in 1 move"),
        ("#board=8,8,0,0,0,0,0,0,0&make=16&in=40&level=100", "Make 16 in 40 moves"),
        ("#board=2,0,0,0,0,0,0,0,0&survive=8&rules=classic", "Survive 8 moves"),
    ] {
        let mut tab = Tab::fresh(link);
        assert_eq!([tab.text("puzzle-goal"), state(&tab), tab.notice()], [goal, "playing", ""]);
        let shared = tab.share();
        assert_eq!(Tab::fresh(&shared).text("puzzle-goal"), goal);
        assert_eq!(shared.contains("level=100"), link.contains("level=100"));
    }
}

#[test]
fn a_claim_that_is_false_too_deep_or_unreadable_is_refused_with_the_reason() {
    let board = MAKE_128.split('&').next().unwrap();
    for (keys, reason) in [
        ("&make=128&in=2", "no solution"),
        ("&survive=60", "too deep to check"),
        ("&make=128&in=3&rules=twin", "no puzzles in Twin"),
        ("&make=100&in=3", "“make” must be"),
        ("&make=128&in=0", "from 1 to 99"),
        ("&survive=many", "from 1 to 99"),
        ("&make=128", "a puzzle needs"),
        ("&make=128&in=3&survive=3", "a puzzle needs"),
        ("&puzzle=yesterday", "must be “today”"),
    ] {
        let mut tab = Tab::fresh("#seed=1");
        tab.play(3);
        tab.follow(&format!("{board}{keys}"));
        assert_says(tab.notice(), reason);
        assert_eq!((tab.open_screen(), tab.moves()), (None, 3), "{keys}");
    }
    assert_says(Tab::fresh("#survive=3").notice(), "a puzzle needs");
}

#[test]
fn the_solver_is_fetched_only_when_needed_and_again_after_a_failure() {
    let mut tab = Tab::fresh("");
    let effects = Direction::ALL.map(|way| tab.send(Msg::Key(dial2048_board::Key::Move(way))));
    assert!(!effects.concat().contains(&Effect::LoadSolver));

    // Until it comes, the screen is open and takes no keys.
    assert!(tab.app.update(Msg::Click(Button::Puzzles, 0)).contains(&Effect::LoadSolver));
    tab.swipe(Direction::Left);
    tab.press(Button::Redo);
    tab.press_row(Button::Choose, 2);
    assert_eq!((tab.line(), tab.is_visible("puzzle")), ("One moment…".into(), false));
    tab.send(Msg::SolverLoaded(false));
    assert_eq!(tab.open_screen(), None);
    assert_says(tab.notice(), "Check your connection");

    tab.press(Button::Puzzles);
    assert_eq!([state(&tab), tab.notice()], ["playing", ""]);
}

#[test]
fn a_move_that_is_too_deep_to_check_is_made_and_gets_no_verdict() {
    let mut tab = Tab::fresh("#board=256,128,64,16,2,16,32,16,0,0,2,2,0,0,0,2&make=512&in=12");
    let start = board_of(&tab);
    tab.swipe(Direction::Left);
    assert!(state(&tab) == "playing" && board_of(&tab) != start);
    assert_says(tab.notice(), "too deep to check");
}

#[test]
fn outside_an_attempt_the_button_is_always_in_the_header_or_the_menu() {
    let places = |tab: &Tab| ["puzzles", "menu-puzzles"].map(|id| tab.is_visible(id));
    let mut tab = Tab::fresh("#contest=today");
    tab.play(10);
    assert_eq!(places(&tab), [false, false]);
    tab.press(Button::NewGame);
    tab.play(10);
    assert_eq!((places(&tab), tab.text("bring-back-text")), ([true, false], "Your Daily".into()));
    tab.press(Button::NewGame);
    assert_eq!(places(&tab), [false, true]);
    tab.reload();
    assert_eq!(places(&tab), [true, false]);
}
