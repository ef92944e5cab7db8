//! Links that arrive broken, the win prompt over a reload, undo, hints in Twin and very long links.

use dial2048::game::{Game, State};
use dial2048::rules::Direction;
use dial2048_app::{Button, Effect};

use crate::device::Device;
use crate::tab::{Tab, assert_says};

/// A replay link, and a place in the middle of its code.
fn shared_game() -> (Game, String, usize) {
    let mut author = Tab::fresh("#seed=1&level=45");
    author.play(40);
    let link = author.share();
    let within_code = link.find('&').unwrap() - 20;
    (author.game().clone(), link, within_code)
}

#[test]
fn a_mangled_link_that_is_all_there_gives_the_same_game() {
    let (game, link, at) = shared_game();
    for whole in [
        format!("{link})."),
        format!("{link}。好玩"),
        format!("{}%0D%0A%3E%20{}", &link[..at], &link[at..]),
        link.to_uppercase(),
    ] {
        assert_eq!(Device::another().visit(&whole).game(), &game, "{whole}");
    }
}

#[test]
fn a_link_that_has_lost_a_part_says_so_and_leaves_the_game() {
    let (_, link, at) = shared_game();
    for broken in [
        link[..link.find('&').unwrap() - 1].into(),
        format!("{}…", &link[..at]),
        format!("{}{}", &link[..at], &link[at + 8..]),
        "#replay".into(),
    ] {
        let mut tab = Device::another().visit("#size=3&seed=2");
        let own = tab.game().clone();
        tab.follow(&broken);
        assert_says(tab.notice(), "cut short");
        assert_eq!(tab.game(), &own, "{broken}");
    }
}

#[test]
fn a_link_from_a_newer_release_says_so() {
    // A sound envelope, with a payload that means nothing to this release.
    let tab = Tab::fresh("#replay=aiaqmztvor2xeznhtgwb4");
    assert_says(tab.notice(), "link is from a newer version");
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

#[test]
fn a_hint_in_twin_that_slides_a_tile_needs_no_note() {
    let mut tab = Tab::fresh("#rules=twin&board=2,0,0,0,0,0,0,0,0");
    tab.press(Button::Hint);
    tab.advise(Direction::Right);
    assert_eq!(tab.attribute("hint-move", "data-direction").unwrap(), "right");
    assert_eq!(tab.text("hint-note"), "");
}

#[test]
fn a_link_that_is_too_long_for_a_chat_is_only_shown_with_the_advice_to_export() {
    let mut tab = Tab::fresh("#size=6&level=0&seed=1");
    // A turn of the dial before each move makes the longest code for the fewest moves.
    let ways = [Direction::Left, Direction::Down, Direction::Right, Direction::Down];
    for (way, level) in ways.into_iter().zip(["5", "0", "5", "0"]).cycle().take(6000) {
        tab.fill("difficulty", level);
        tab.swipe(way);
        if tab.game().state() == State::Won {
            tab.press(Button::KeepGoing);
        }
    }
    let effects = tab.press(Button::Share);
    assert!(tab.value("share-link").len() > 16_384);
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Share { .. } | Effect::Copy(_))));
    assert_says(tab.notice(), "export a backup");
}
