//! Hints, autoplay and reviews, with the test standing in for the worker.

use dial2048::app::{Effect, Msg, Timer};
use dial2048::coach::protocol::{Advice, Question};
use dial2048::rules::{Direction, Level};
use dial2048::store::Speed;

use crate::tab::Tab;

const LONE_TILE: &str = "#seed=1&board=0,0,0,0,2,0,0,0,0";

fn asked(effects: Vec<Effect>) -> Option<(u32, Question)> {
    effects.into_iter().find_map(|effect| match effect {
        Effect::Ask(id, question) => Some((id, question)),
        _ => None,
    })
}

fn advise(id: u32, best: Direction) -> Msg {
    Msg::Advice(
        id,
        Advice {
            outlooks: Direction::ALL
                .map(|direction| Some(if direction == best { 1000 } else { 10 })),
            dial: None,
        },
    )
}

fn arrow(tab: &Tab) -> Option<String> {
    tab.attribute("hint-move", "data-direction")
}

fn is_autoplaying(tab: &Tab) -> bool {
    tab.attribute("autoplay", "aria-pressed").unwrap() == "true"
}

#[test]
fn a_hint_shows_until_the_next_move_and_marks_the_game() {
    let mut tab = Tab::fresh(LONE_TILE);
    let (id, _) = asked(tab.send(Msg::Hint)).unwrap();
    tab.send(advise(id, Direction::Down));
    tab.send(Msg::Tick(Timer::Speech));
    assert_eq!((arrow(&tab), tab.text("speech")), (Some("down".into()), "Hint: move down.".into()));
    assert!(tab.app.shown().is_assisted());
    tab.play(1);
    assert_eq!(arrow(&tab), None);
}

#[test]
fn an_answer_for_an_old_position_level_or_id_is_dropped() {
    for change in [Msg::Move(Direction::Left), Msg::SetLevel(Level::MAX), Msg::NewGame] {
        let mut tab = Tab::fresh(LONE_TILE);
        let (old, _) = asked(tab.send(Msg::Hint)).unwrap();
        tab.send(change);
        tab.send(Msg::Hint);
        let (new, _) = asked(tab.send(advise(old, Direction::Up))).unwrap();
        tab.send(advise(old, Direction::Up));
        assert_eq!((arrow(&tab), tab.app.shown().is_assisted()), (None, false));
        tab.send(advise(new, Direction::Right));
        assert_eq!(arrow(&tab), Some("right".into()));
    }
}

#[test]
fn autoplay_follows_the_dial_and_stops_on_the_players_move() {
    let mut tab = Tab::fresh(LONE_TILE);
    let (id, _) = asked(tab.send(Msg::ToggleAutoplay)).unwrap();
    tab.send(Msg::SetLevel(Level::MAX));
    let (id, question) = asked(tab.send(advise(id, Direction::Up))).unwrap();
    assert_eq!((tab.moves(), question.level), (0, Level::MAX));

    assert_eq!(asked(tab.send(advise(id, Direction::Up))), None, "it pauses between moves");
    let (id, _) = asked(tab.send(Msg::Tick(Timer::Autoplay))).unwrap();
    tab.send(Msg::Move(Direction::Down));
    tab.send(advise(id, Direction::Up));
    assert_eq!(
        (tab.moves(), is_autoplaying(&tab), tab.app.shown().is_assisted()),
        (2, false, true)
    );
}

#[test]
fn speed_changes_the_pause_and_not_the_budget() {
    let runs = Speed::ALL.iter().map(|&speed| {
        let mut tab = Tab::fresh(LONE_TILE);
        tab.send(Msg::SetSpeed(speed));
        let (id, question) = asked(tab.send(Msg::ToggleAutoplay)).unwrap();
        tab.send(advise(id, Direction::Up));
        (tab.app.delay(Timer::Autoplay), question.budget)
    });
    let (pauses, budgets): (Vec<_>, Vec<_>) = runs.unzip();
    assert!(pauses.is_sorted_by(|a, b| a > b) && pauses[3].is_none(), "{pauses:?}");
    assert_eq!(budgets, [budgets[0]; 4]);
}

#[test]
fn autoplay_stops_at_a_win_and_at_game_over() {
    for (board, state) in
        [("128,128,0,0,0,0,0,0,0", "won"), ("0,32,64,64,128,32,32,64,128", "over")]
    {
        let mut tab = Tab::fresh(&format!("#board={board}"));
        let (id, _) = asked(tab.send(Msg::ToggleAutoplay)).unwrap();
        tab.send(advise(id, Direction::Left));
        assert_eq!(
            (tab.attribute("status", "data-state").unwrap(), is_autoplaying(&tab)),
            (state.into(), false)
        );
    }
}

#[test]
fn a_failed_or_silent_coach_is_reported_and_costs_the_game_nothing() {
    for failure in [Msg::CoachFailed, Msg::Tick(Timer::CoachSilent)] {
        let mut tab = Tab::fresh("#seed=1");
        let (first, _) = asked(tab.send(Msg::ToggleAutoplay)).unwrap();
        assert!(tab.send(failure).contains(&Effect::DropCoach));
        tab.play(2);
        assert!(tab.text("notice").contains("coach"));
        assert!(!is_autoplaying(&tab) && !tab.app.shown().is_assisted());
        assert!(asked(tab.send(Msg::Hint)).unwrap().0 > first, "it tries again, with a new id");
    }
}

#[test]
fn a_review_finds_the_costliest_moves_and_opens_them() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(10);
    tab.send(Msg::EndGame);
    let turns = tab.app.shown().turns().to_vec();
    let mut effects = tab.send(Msg::Review);
    for (turn, loss) in turns.iter().zip([0, 0, 300, 0, 1, 900, 0, 500, 0, 0]) {
        let mut outlooks = [None; 4];
        outlooks[turn.direction as usize] = Some(1000 - loss);
        outlooks[(turn.direction as usize + 1) % 4] = (loss > 0).then_some(1000);
        effects = tab.send(Msg::Advice(asked(effects).unwrap().0, Advice { outlooks, dial: None }));
    }
    assert_eq!(asked(effects), None);
    assert_eq!(tab.text("agreed"), "60% of the moves agreed with the coach.");
    let titles: Vec<String> =
        tab.rows("mistake-rows").into_iter().map(|row| row[0].clone()).collect();
    assert_eq!(titles, ["Move 6 · mistake", "Move 8 · mistake", "Move 3 · mistake"]);

    tab.send(Msg::OpenMistake(0));
    let better = Direction::ALL[(turns[5].direction as usize + 1) % 4];
    assert_eq!(
        (tab.moves(), arrow(&tab), tab.text("take-over")),
        (5, Some(better.name().into()), "Try again from here".into())
    );
    tab.send(Msg::TakeOver);
    tab.play(1);
    let games = tab.games();
    assert!(games[0].contains("Assisted") && !games[1].contains("Assisted"), "{games:?}");
}

#[test]
fn closing_a_review_cancels_it() {
    let mut tab = Tab::fresh("#seed=1");
    tab.play(10);
    tab.send(Msg::EndGame);
    let (id, _) = asked(tab.send(Msg::Review)).unwrap();
    tab.send(Msg::Show(None));
    assert_eq!(asked(tab.send(advise(id, Direction::Up))), None);
}
