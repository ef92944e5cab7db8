//! Start links and replay links.

use dial2048::rules::Direction;
use dial2048_app::{Button, Timer};

use crate::tab::Tab;

fn level(tab: &Tab) -> String {
    tab.value("difficulty")
}

#[test]
fn case_spaces_encoding_punctuation_and_unknown_keys_make_no_difference() {
    let plain = Tab::fresh("#rules=twin&size=5&level=70&seed=42");
    for link in [
        "#RULES=Twin&Size=5&level=70&seed=42",
        "# rules = twin & size=+5 &level=%2070&seed=%34%32",
        "#rules%3Dtwin%26size%3D5%26level%3D70%26seed%3D42",
        "#utm=张&&rules=twin&x&size=5&level=70&seed=42).",
        "#rules=twin&size=5&level=70&seed=42%E3%80%82",
    ] {
        let tab = Tab::fresh(link);
        assert_eq!(
            (tab.game(), level(&tab), tab.notice()),
            (plain.game(), "70".into(), "".into()),
            "{link}"
        );
    }
}

#[test]
fn absent_keys_take_defaults_and_not_the_players_settings() {
    let mut tab = Tab::fresh("#rules=twin&size=6&level=90");
    tab.follow("#seed=7");
    assert_eq!(tab.game(), Tab::fresh("#rules=variable&size=4&level=20&seed=7").game());
    assert_eq!(level(&tab), "20");
}

#[test]
fn level_or_lang_alone_changes_only_that_setting() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(3);
    tab.follow("#level=85&lang=zh");
    assert_eq!(
        (tab.moves(), level(&tab), tab.text("difficulty-name")),
        (3, "85".into(), "混沌".into())
    );
}

#[test]
fn a_bad_value_names_its_key_and_changes_nothing() {
    let mut tab = Tab::fresh("#seed=1&level=30");
    tab.play(3);
    let before = tab.game().clone();
    let bad_values = [
        ("rules", &["hard", ""][..]),
        ("size", &["2", "7", "4.5", "260"]),
        ("level", &["101", "-1", "1e1", "七十", "356"]),
        ("seed", &["18446744073709551616", "-1", "0x10"]),
        (
            "board",
            &[
                "2,2",
                "3,0,0,0,0,0,0,0,0",
                "0,0,0,0,0,0,0,0,0",
                "2147483648,0,0,0,0,0,0,0,0",
                "2,,0,0,0,0,0,0,0",
            ],
        ),
        ("lang", &["fr"]),
        ("replay", &["", "hello"]),
    ];
    for (key, values) in bad_values {
        for value in values {
            tab.follow(&format!("#level=99&{key}={value}"));
            assert!(tab.notice().contains(key), "{key}={value}: {}", tab.notice());
            assert_eq!((tab.game(), level(&tab)), (&before, "30".into()));
        }
    }
    tab.follow("#size=4&board=2,0,0,0,0,0,0,0,0");
    tab.play(1);
    assert!(tab.notice().contains("“size”"), "a problem outlasts a move");
}

#[test]
fn a_replay_steps_scrubs_and_plays_and_leaves_the_own_game_alone() {
    let mut author = Tab::fresh("#seed=5&level=10");
    author.play(10);
    let at_ten = author.cells();
    author.fill("difficulty", "100");
    author.play(10);

    let mut tab = Tab::fresh("#seed=9");
    tab.play(2);
    let (own, best) = (tab.game().clone(), tab.text("best"));
    tab.follow(&author.share());
    assert_eq!(
        (tab.cells(), tab.text("score"), level(&tab)),
        (author.cells(), author.text("score"), "100".into())
    );
    tab.fill("scrub", "11");
    tab.swipe(Direction::Left);
    assert_eq!((tab.cells(), level(&tab)), (at_ten, "10".into()));
    tab.press(Button::Hint);
    while tab.app.delay(Timer::Replay).is_some() {
        tab.tick(Timer::Replay);
    }
    assert_eq!(tab.moves(), 20);
    tab.press(Button::CloseReplay);
    assert_eq!((tab.game(), tab.text("best"), level(&tab)), (&own, best, "20".into()));
}

#[test]
fn a_game_taken_over_sets_no_record_but_a_challenge_does() {
    let mut author = Tab::fresh("#seed=5&level=70");
    author.play(20);
    let link = author.share();

    let mut tab = Tab::fresh(&link);
    tab.fill("scrub", "12");
    tab.press(Button::TakeOver);
    tab.play(3);
    assert_eq!(
        (tab.moves(), tab.text("badge"), tab.text("best")),
        (15, "Practice".into(), "0".into())
    );

    let mut tab = Tab::fresh(&link);
    tab.press(Button::Challenge);
    tab.play(20);
    assert_eq!((tab.game(), tab.text("best")), (author.game(), author.text("score")));
}
