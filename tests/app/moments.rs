//! What is celebrated, and how the dial is heard and felt.

use dial2048::rules::{Band, Direction, Level};
use dial2048_app::{Button, Effect, Msg};
use dial2048_board::Key;
use dial2048_coach::protocol::{Advice, Answer};

use crate::tab::Tab;

const LEFT: Msg = Msg::Key(Key::Move(Direction::Left));

fn with_row(row: &str) -> Tab {
    let mut tab = Tab::fresh(&format!("#seed=1&board={row},0,0,0,0,0,0,0,0,0,0,0,0"));
    tab.fill("sound", "true");
    tab
}

/// The pieces of confetti and the notes of the fanfare that a move to the left brings.
fn celebration(tab: &mut Tab) -> (usize, u8) {
    let notes = |effect| if let Effect::Fanfare(notes) = effect { Some(notes) } else { None };
    let notes = tab.send(LEFT).into_iter().find_map(notes);
    (tab.rows("confetti").len(), notes.unwrap_or(0))
}

#[test]
fn the_goal_and_each_higher_tile_are_celebrated_more_than_the_one_before() {
    let mut tab = with_row("4096,2048,1024,1024");
    assert_eq!(celebration(&mut tab), (0, 0), "there is a higher tile than 2048");

    let mut last = celebration(&mut with_row("512,512,0,0"));
    assert_eq!(last, (0, 0));
    for half in [1024, 2048, 4096, 8192] {
        let mut tab = with_row(&format!("{half},{half},0,0"));
        let this = celebration(&mut tab);
        assert!(this.0 > last.0 && this.1 > last.1, "{half}: {this:?} after {last:?}");
        if half > 1024 {
            assert_eq!(tab.line(), format!("You made {}!", 2 * half));
            tab.press(Button::Undo);
            assert!(tab.rows("confetti").is_empty());
        }
        last = this;
    }
}

#[test]
fn a_win_shows_its_tile_and_can_be_shared_and_has_no_chart_or_name() {
    let mut practice = with_row("1024,1024,0,0");
    practice.send(LEFT);
    let mut climb = Tab::fresh("#seed=1&size=3&level=0");
    climb.play_well_until(|_| false);
    for (mut tab, tile) in [(practice, "2048"), (climb, "256")] {
        assert_eq!(["result-title", "summit"].map(|id| tab.text(id)), ["You win!", tile]);
        assert_eq!((tab.filled(), tab.name_field()), (vec!["keep-going"], None));
        assert_eq!(["result-share", "more"].map(|id| tab.is_visible(id)), [true, false]);
        assert!(!tab.rows("confetti").is_empty());
        tab.send(Msg::from_click("more", 0).unwrap());
        assert_eq!(tab.page(), None, "the chart is on that page");
        tab.reload();
        assert!(tab.rows("confetti").is_empty());
    }
}

fn detents(effects: Vec<Effect>) -> Vec<Effect> {
    effects.into_iter().filter(|it| matches!(it, Effect::Click(_) | Effect::Vibrate)).collect()
}

fn turn_to(tab: &mut Tab, level: u8) -> Vec<Effect> {
    detents(tab.send(Msg::from_field("difficulty", level.to_string())))
}

fn with_feedback(link: &str, sound: bool, vibration: bool) -> Tab {
    let mut tab = Tab::fresh(link);
    tab.fill("sound", &sound.to_string());
    tab.fill("vibration", &vibration.to_string());
    tab
}

#[test]
fn the_dial_clicks_and_ticks_once_at_each_band_as_far_as_the_settings_allow() {
    for (sound, vibration) in [(true, true), (true, false), (false, true), (false, false)] {
        let at =
            |&band| [sound.then_some(Effect::Click(band)), vibration.then_some(Effect::Vibrate)];
        let mut tab = with_feedback("#level=0", sound, vibration);
        let by_slider = Vec::from_iter((0..=100).flat_map(|level| turn_to(&mut tab, level)));
        assert_eq!(by_slider, Vec::from_iter(Band::ALL[1..].iter().flat_map(at).flatten()));
        let by_key = (0..25).flat_map(|_| tab.send(Msg::Key(Key::TurnDial(-5)))).collect();
        let down = Band::ALL[..4].iter().rev().flat_map(at).flatten();
        assert_eq!(detents(by_key), Vec::from_iter(down));
    }
}

#[test]
fn a_dial_that_the_player_has_not_turned_is_silent() {
    let mut tab = with_feedback("#rules=classic", true, true);
    assert_eq!(detents(tab.send(Msg::Key(Key::TurnDial(-5)))), []);
    assert_eq!(detents(tab.send(Msg::OpenLink("#rules=sprint&level=50".into()))), []);

    tab.fill("autoplay-dial", "true");
    tab.press(Button::Autoplay);
    let advice = Advice { outlooks: [Some(1); 4], dial: Level::new(100), ..Advice::default() };
    let (id, _) = tab.question.take().unwrap();
    assert_eq!(detents(tab.send(Msg::Answer(id, Answer::Advice(advice)))), []);
    assert_eq!(tab.text("level"), "100");
}
