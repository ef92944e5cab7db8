//! Setting up a position.

use dial2048::rules::{Direction, RuleSet};
use dial2048_app::parts::editor;
use dial2048_app::{Button, Msg, Page};
use dial2048_coach::Coach;

use crate::contests::{daily, is_practice};
use crate::device::Device;
use crate::tab::{Tab, assert_says};

fn editing() -> Tab {
    let mut tab = Tab::fresh("");
    tab.press(Button::SetUp);
    tab
}

fn press_keys(tab: &mut Tab, keys: impl IntoIterator<Item = impl ToString>) {
    for key in keys {
        tab.send(Msg::Editor(editor::Msg::from_key(&key.to_string()).unwrap()));
    }
}

fn edited(tab: &Tab) -> String {
    let cell = |text: String| if text.is_empty() { ".".into() } else { text };
    Vec::from_iter(tab.rows("editor-board").into_iter().map(cell)).join(" ")
}

#[test]
fn each_tile_that_is_pressed_fills_the_next_cell_on_every_size() {
    let mut tab = editing();
    for side in 3..=6 {
        tab.fill("editor-size", &side.to_string());
        (0..side * side).for_each(|cell| _ = tab.press_row(Button::PutTile, cell % 5));
        tab.press_row(Button::Cell, 1);
        tab.press_row(Button::PutTile, 11);
        assert!(edited(&tab).starts_with(". 2048 4 8 16 . 2 4 8"));
        assert_eq!(tab.rows("editor-board").len(), side * side);
    }
    tab.fill("editor-size", "3");
    assert_eq!(edited(&tab), ". 2048 4 8 16 . 2 4 8", "each size keeps its board");
    tab.press(Button::ClearBoard);
    assert_eq!(edited(&tab), ". . . . . . . . .");
}

#[test]
fn a_tile_can_be_typed_whole_or_by_its_first_digits() {
    let mut tab = editing();
    tab.fill("editor-size", "3");
    press_keys(&mut tab, "2048 2,0 5 12 24 131072 7".chars());
    assert_eq!(edited(&tab), "2048 2 . 512 128 4 131072 . .");
    assert_says(tab.notice(), "No tile begins with 7");
    press_keys(&mut tab, ["Backspace", "ArrowUp", "3"]);
    assert_eq!((edited(&tab), tab.notice()), ("2048 2 . 32 128 4 . . .".into(), "".into()));
}

#[test]
fn an_empty_or_locked_board_gets_a_message_and_is_kept() {
    for (typed, words) in [("", "The board is empty"), ("2 4 2 4 2 4 2 4 2", "No move is possible")]
    {
        for button in [Button::AskCoach, Button::PlayPosition, Button::SharePosition] {
            let mut tab = editing();
            tab.fill("editor-size", "3");
            press_keys(&mut tab, typed.chars());
            let board = edited(&tab);
            tab.press(button);
            assert_says(tab.notice(), words);
            assert_eq!(
                (edited(&tab), tab.page() == Some(Page::Share), tab.question),
                (board, false, None)
            );
        }
    }
    let locked = Tab::fresh("#board=2,4,2,4,2,4,2,4,2");
    assert_eq!(
        (locked.notice(), locked.cells()[0][1].as_str()),
        ("".into(), "4"),
        "a link still opens one"
    );
}

#[test]
fn the_coach_is_asked_without_touching_the_players_game_and_edit_has_their_own_board() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(5);
    let game = tab.game().clone();
    tab.press(Button::SetUp);
    tab.fill("editor-size", "3");
    press_keys(&mut tab, "32 16 0 8 16 8 16 8 32".chars());
    tab.press(Button::AskCoach);
    assert_eq!(tab.question.unwrap().1.rules, RuleSet::Classic);
    tab.consult(&mut Coach::new());
    assert_eq!(tab.rows("ways")[0], "left");
    assert_eq!(tab.rows("ways")[3], "right a mistake");

    tab.swipe(Direction::Down);
    tab.press(Button::SetUp);
    assert_eq!(edited(&tab), "32 16 . 8 16 8 16 8 32");
    tab.press(Button::AskCoach);
    tab.send(Msg::Back);
    assert_eq!((tab.game(), tab.text("badge")), (&game, "".into()));
}

#[test]
fn a_game_from_a_position_never_counts_however_it_begins() {
    let starts: [fn(&mut Tab); 3] = [
        |tab| _ = tab.press(Button::PlayPosition),
        |tab| {
            tab.press(Button::AskCoach);
            tab.press(Button::TakeOver);
        },
        |tab| {
            tab.press(Button::SharePosition);
            let link = tab.shared_link();
            tab.follow(&link);
        },
    ];
    for start in starts {
        let mut tab = editing();
        tab.fill("editor-rules", "variable");
        press_keys(&mut tab, "512 512".chars());
        start(&mut tab);
        tab.finish_after(3);
        assert!(tab.total() >= 1024 && !tab.text("badge").is_empty());
        tab.press(Button::NewGame);
        assert_eq!((tab.text("best"), tab.records()), ("0".into(), vec![]));
    }
}

#[test]
fn a_shared_position_opens_with_its_board_rules_and_level() {
    let mut tab = Tab::fresh("#level=70");
    tab.press(Button::SetUp);
    tab.fill("editor-size", "5");
    tab.fill("editor-rules", "twin");
    press_keys(&mut tab, "0 64 2".chars());
    tab.press(Button::AskCoach);
    let friend = Device::another().visit(&format!("{}.", tab.share()));
    assert_eq!((friend.cells(), friend.title()), (tab.cells(), "Twin 5×5".into()));
    assert_eq!((friend.value("difficulty"), is_practice(&friend)), ("70".into(), true));
}

#[test]
fn it_is_closed_to_a_counted_attempt() {
    let mut tab = daily(&Device::default());
    tab.play(3);
    tab.show(Page::Menu);
    assert!(!tab.is_visible("set-up"));
    tab.press(Button::SetUp);
    assert!(!tab.is_visible("editor-page"));
    press_keys(&mut tab, "2".chars());
    tab.press(Button::AskCoach);
    assert_eq!((tab.question, tab.moves()), (None, 3));
}

#[test]
fn delete_empties_only_the_chosen_cell_and_a_tile_too_large_for_a_link_is_not_shared() {
    let mut tab = editing();
    press_keys(&mut tab, "107 107 ".chars());
    press_keys(&mut tab, ["Delete"]);
    assert!(edited(&tab).starts_with("1073741824 1073741824 ."));
    tab.press(Button::AskCoach);
    tab.swipe(Direction::Left);
    tab.press(Button::Share);
    assert_says(tab.notice(), "cannot start with a tile above");
    assert_eq!(tab.page(), None);
}

#[test]
fn a_comma_and_a_space_together_move_on_by_one_cell() {
    for (typed, board) in [("2, 4, 8", "2 4 8 ."), ("2,4 8", "2 4 8 ."), ("2, , 8", "2 . 8 .")] {
        let mut tab = editing();
        press_keys(&mut tab, typed.chars());
        assert!(edited(&tab).starts_with(board), "{typed}: {}", edited(&tab));
    }
}
