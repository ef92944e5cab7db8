//! How to play: four boards that lie over whatever is on show, and change none of it.

use dial2048::game::State;
use dial2048::rules::Direction::{self, Down, Left, Right, Up};
use dial2048_app::{Button, Msg, Page, Timer};

use crate::contests::{daily, daily_state};
use crate::device::Device;
use crate::rivals::friend;
use crate::tab::{Tab, assert_says};

/// Each board's task, the moves that do it, and what is then said.
const BOARDS: [(&str, &[Direction], &str); 4] = [
    ("Join equal tiles", &[Left], "brings a new tile"),
    ("into 2048", &[Left, Left, Left], "That wins"),
    ("Find the pair", &[Down], "the game is over"),
    ("Turn the dial up", &[Right], "more bonus"),
];

fn is_done(tab: &Tab) -> bool {
    tab.attribute("redo", "class").is_some()
}

fn at_board(nth: usize) -> Tab {
    let mut tab = Tab::fresh("");
    tab.press(Button::Help);
    (1..nth).for_each(|_| _ = tab.press(Button::Redo));
    tab
}

fn go_through(tab: &mut Tab) {
    tab.show(Page::Menu);
    tab.press(Button::Help);
    for (nth, (task, moves, moral)) in (1..).zip(BOARDS) {
        assert_eq!((tab.title(), tab.page()), (format!("How to play {nth}/4"), None));
        assert_eq!(tab.is_visible("dial"), nth == 4);
        assert!(!tab.is_visible("menu"));
        tab.fill("difficulty", "25");
        for &direction in moves {
            assert_says(tab.line(), task);
            assert!(!is_done(tab));
            tab.swipe(direction);
        }
        assert_says(tab.line(), moral);
        assert!(is_done(tab) && !tab.is_visible("result"));
        tab.press(Button::Hint);
        tab.tick(Timer::Save);
        tab.press(Button::Redo);
    }
}

#[test]
fn all_four_boards_can_be_done_and_nothing_of_the_players_changes() {
    for moves in [0, 9] {
        for mut tab in [Tab::fresh("#seed=1&rules=twin&size=5"), daily(&Device::default())] {
            tab.play(moves);
            tab.hide();
            let state = |tab: &Tab| {
                let texts = [tab.title(), tab.text("level"), tab.text("badge"), daily_state(tab)];
                (texts, tab.game().clone(), tab.device.dump())
            };
            let before = state(&tab);
            go_through(&mut tab);
            tab.hide();
            assert_eq!((state(&tab), tab.question, tab.open_screen()), (before, None, None));
        }
    }
}

#[test]
fn a_move_that_misses_the_point_does_not_do_a_board() {
    for (nth, direction) in [(1, Up), (2, Left), (3, Left), (4, Left)] {
        let mut tab = at_board(nth);
        tab.swipe(direction);
        assert!(!is_done(&tab), "board {nth}");
    }
}

#[test]
fn the_full_board_is_over_whichever_way_its_pair_is_joined() {
    for direction in [Up, Down] {
        let mut tab = at_board(3);
        tab.swipe(direction);
        assert_eq!((is_done(&tab), tab.game().state()), (true, State::Over), "{direction:?}");
    }
}

#[test]
fn it_leads_back_to_the_replay_that_it_was_opened_over() {
    let link = friend("Ada", "#seed=5", 20).share();
    let mut tab = Tab::fresh(&link);
    tab.fill("scrub", "7");
    go_through(&mut tab);
    assert_eq!((tab.moves(), tab.open_screen()), (7, Some(link.clone())));
}

#[test]
fn one_step_back_or_a_reload_leaves_it_however_often_it_was_opened() {
    let ways: [fn(&mut Tab); 3] =
        [|tab| _ = tab.send(Msg::Back), |tab| _ = tab.press(Button::CloseReplay), Tab::reload];
    for leave in ways {
        let mut tab = at_board(3);
        tab.press(Button::Undo);
        assert_eq!((tab.title(), tab.is_visible("close-replay")), ("How to play 2/4".into(), true));
        tab.press(Button::Help);
        tab.swipe(Left);
        leave(&mut tab);
        assert_eq!((tab.title(), tab.moves(), tab.open_screen()), ("2048 Dial".into(), 0, None));
    }
}

#[test]
fn a_move_in_another_tab_leaves_it_alone_and_is_there_afterwards() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(3);
    tab.press(Button::Help);
    tab.swipe(Left);
    let before = (tab.cells(), tab.line());
    tab.device.open().play(2);
    let effects = tab.send(Msg::StorageChanged(None));
    assert_eq!(((tab.cells(), tab.line()), effects), (before, vec![]));
    tab.send(Msg::Back);
    assert_eq!(tab.moves(), 5);
}
