//! A friend's link, the race against it, and the verdict.

use dial2048::game::State;
use dial2048::rules::Direction;
use dial2048_app::{Button, Effect, Page, Timer};

use crate::device::Device;
use crate::tab::{Tab, assert_says};

/// Follows `link` on a device of their own, and ends that game under their name.
pub fn friend(name: &str, link: &str, moves: usize) -> Tab {
    let mut tab = Device::another().visit(link);
    tab.finish_after(moves);
    tab.fill("player", name);
    tab
}

pub fn verdict(tab: &Tab) -> (String, Option<String>) {
    (tab.text("verdict"), tab.attribute("verdict", "data-outcome"))
}

#[test]
fn a_replay_says_whose_game_it_is_and_how_it_was_played() {
    let mut ada = Device::another().visit("#rules=twin&size=5&level=10");
    ada.finish_after(5);
    ada.fill("player", "Ada");
    ada.press(Button::Reopen);
    ada.fill("difficulty", "80");
    ada.play(5);
    ada.press(Button::Undo);
    let tab = Tab::fresh(&ada.share());
    let caption = format!("Ada scored {}, assisted, unfinished", ada.total());
    assert_eq!([tab.title(), tab.caption()], ["Twin 5×5", &caption]);
    assert_eq!(["challenge", "send-back"].map(|id| tab.is_visible(id)), [true, false]);
}

#[test]
fn the_rival_stays_in_view_with_the_lead_at_the_same_move() {
    let mut ada = friend("Ada", "#seed=5", 30);
    let mut tab = Tab::fresh(&ada.share());
    tab.press(Button::Challenge);
    assert_eq!((tab.moves(), tab.text("lead")), (0, "Even".into()));
    tab.fill("difficulty", "100");
    tab.play(10);
    tab.reload();
    let lead = tab.total() - ada.game().totals()[10];
    assert_eq!(
        ["rival-name", "rival-score", "lead"].map(|id| tab.text(id)),
        ["Ada".into(), format!(" scored {}", ada.total()), format!("{lead} ahead")]
    );
    tab.press(Button::NewGame);
    assert_eq!(tab.text("rival-name"), "");
}

#[test]
fn a_challenge_and_its_answer_give_both_players_the_same_verdict() {
    for start in ["#seed=5", "#contest=today"] {
        let mut ada = friend("Ada", start, 20);
        let mut bo = Tab::fresh(&ada.share());
        bo.press(Button::Challenge);
        bo.finish_after(30);
        bo.fill("player", "Bo");
        let margin = bo.total() - ada.total();
        assert_eq!(verdict(&bo), (format!("You won by {margin}"), Some("won".into())));
        assert_eq!(bo.text("result-share-text"), "Send back");

        ada.follow(&bo.share());
        assert_eq!(verdict(&ada), (format!("You lost by {margin}"), Some("lost".into())));
        ada.press(Button::SendBack);
        bo.follow(&ada.shared_link());
        assert_eq!(verdict(&bo).0, format!("You won by {margin}"));
    }
}

#[test]
fn equal_scores_are_a_tie_but_ones_own_link_has_no_verdict() {
    let link = friend("Ada", "#seed=5", 20).share();
    let mut bo = Tab::fresh("#seed=5");
    bo.finish_after(20);
    let own = bo.share();
    bo.follow(&link);
    assert_eq!(verdict(&bo), ("A tie".into(), Some("tied".into())));
    bo.follow(&own);
    assert_eq!(verdict(&bo), ("".into(), None));
}

#[test]
fn a_friends_contest_is_offered_first_and_shows_no_moves_unasked() {
    let link = friend("Ada", "#contest=office", 20).share();
    let mut tab = Tab::fresh(&link);
    tab.press(Button::Redo);
    tab.press(Button::Hint);
    tab.fill("scrub", "9");
    tab.press(Button::TakeOver);
    tab.press(Button::Review);
    assert!(!tab.is_visible("review"));
    assert_eq!((tab.moves(), tab.question, tab.text("challenge")), (0, None, "Play it".into()));
    assert_says(tab.caption(), "Ada scored");
    tab.press(Button::Unveil);
    tab.press(Button::Confirm);
    assert_eq!(tab.moves(), 20);
}

#[test]
fn a_link_can_open_a_replay_in_its_review_unless_its_moves_are_hidden() {
    let mut tab = Tab::fresh(&format!("{}&review=1", friend("Ada", "#seed=5", 30).share()));
    assert_eq!(tab.title(), "Review");
    tab.press(Button::CloseReplay);
    assert_eq!((tab.moves(), tab.is_visible("challenge")), (30, true));

    let mut ada = Device::another().visit("#contest=office");
    ada.finish_after(30);
    let tab = Tab::fresh(&format!("{}&review=1", ada.share()));
    assert_says(tab.title(), "office");
    assert_eq!((tab.moves(), tab.is_visible("unveil")), (0, true));
}

#[test]
fn a_guests_result_does_not_stand_for_the_players_own_attempt() {
    let link = friend("Ada", "#contest=office", 20).share();
    let mut tab = Tab::fresh("#contest=office");
    tab.become_player("Bo");
    tab.finish_after(30);
    tab.show(Page::Players);
    tab.press(Button::ChoosePlayer);
    tab.follow(&link);
    assert_eq!((verdict(&tab).1, tab.moves(), tab.text("challenge")), (None, 0, "Play it".into()));
}

#[test]
fn a_link_that_lies_about_its_contest_is_an_ordinary_game_and_says_so() {
    let link = friend("Ada", "#rules=sprint&seed=5", 20).share();
    let mut tab = Tab::fresh(&format!("{link}&contest=2027-01-15"));
    assert_says(tab.notice(), "shown as an ordinary game");
    assert_eq!((tab.title(), tab.moves()), ("Sprint 4×4".into(), 20));
    assert!(!tab.share().contains("contest"));
    tab.press(Button::Challenge);
    tab.finish_after(8);
    assert_eq!(tab.attribute("daily", "data-daily").unwrap(), "unplayed");
}

#[test]
fn names_arrive_whole_and_are_held_to_the_fields_limits() {
    for name in ["Class 3B", "三班", "R&D", "Go!", "Why?", "a=b+c #1 100%", "<b>{name}</b>"] {
        let link = friend(name, "#seed=5", 8).share();
        assert_says(Tab::fresh(&link).caption(), &format!("{name} scored"));
    }
    for name in ["Class 3B", "三班", "R&D", "Go!", "Why?"] {
        assert_eq!(Tab::fresh(&format!("#contest={name}")).title(), name);
    }
    let link = friend("", "#seed=5", 8).share();
    let caption = |by: &str| Tab::fresh(&format!("{link}&by={by}")).caption();
    assert!(caption(&"x".repeat(9999)).starts_with(&format!("{} scored", "x".repeat(24))));
    assert!(caption("%20%E2%80%AE%20").starts_with("A friend scored"));
}

#[test]
fn share_and_copy_send_a_line_that_stands_alone_and_then_the_link() {
    let mut tab = Tab::fresh("#contest=today");
    tab.fill("difficulty", "0");
    tab.play(5);
    tab.fill("difficulty", "100");
    tab.finish_after(5);
    let line = format!("2048 Dial · Daily 2027-01-15\n{} · streak 1\n🟩", tab.total());
    let effects = tab.press(Button::Share);
    let link = tab.value("share-link");
    assert_eq!(tab.press(Button::Copy), [Effect::Copy(format!("{line}\n{link}"))]);
    assert!(effects.contains(&Effect::Share(line, link)));

    tab.press(Button::PractiseContest);
    tab.play(5);
    tab.press(Button::Share);
    assert!(tab.text("share-line").contains(" · practice · unfinished\n"));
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
    assert!(!effects.iter().any(|effect| matches!(effect, Effect::Share(..) | Effect::Copy(_))));
    assert_says(tab.notice(), "export a backup");
}

#[test]
fn a_friends_link_opens_as_an_invitation_and_watching_makes_it_a_replay() {
    let mut ada = friend("Ada", "#seed=5", 20);
    let link = ada.share();
    let kind = |tab: &Tab| [tab.attribute("replay", "data-kind").unwrap(), tab.text("badge")];
    let mut tab = Tab::fresh(&link);
    assert_eq!(kind(&tab), ["invitation", ""]);
    assert_eq!(tab.caption(), format!("Ada scored {}", ada.total()));
    assert_eq!(
        ["replay-note", "challenge", "hint-text"].map(|id| tab.text(id)),
        ["Can you beat it, on the same tiles?", "Play it", "Watch"]
    );
    assert_eq!(tab.attribute("challenge", "class").as_deref(), Some("primary"));
    let tools = ["undo", "redo", "dial", "replay-review", "new-game"];
    assert_eq!(tools.map(|id| tab.is_visible(id)), [false; 5]);

    tab.press(Button::Hint);
    assert_eq!((kind(&tab), tab.moves()), (["replay", "Replay"].map(String::from), 0));
    (0..20).for_each(|_| tab.tick(Timer::Replay));
    assert_eq!(kind(&tab), ["replay", "Replay"], "its controls stay under the finger");

    tab.press(Button::Challenge);
    tab.finish_after(8);
    for tab in [&mut tab, &mut ada] {
        tab.follow(&link);
        assert_eq!(kind(tab), ["replay", "Replay"], "they have played these tiles");
    }
    for (tab, name) in [(&tab, "Ada"), (&ada, "You")] {
        assert_eq!(tab.caption(), format!("{name} scored {}", ada.total()));
    }
}
