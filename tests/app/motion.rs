//! Animation, and what is announced with it.

use dial2048::game::{Game, Setup};
use dial2048::rules::{Direction, Level, RuleSet, Turn};
use dial2048_app::Timer;
use dial2048_board::{Scene, Sprite};

use crate::tab::Tab;

#[test]
fn tiles_slide_then_pop_and_end_as_the_board_stands() {
    let mut game =
        Game::new(Setup::practice(RuleSet::Classic, ". 8 8 / . . . / . . .".parse().unwrap(), 1));
    let step = game.play(Turn::new(Direction::Left, Level::MIN)).unwrap();
    let scene = Scene::moved(&game, step);
    let of_value = |ms, value| -> Vec<Sprite> {
        scene.sprites(ms).into_iter().filter(|sprite| sprite.tile.value() == value).collect()
    };

    let columns = |ms| of_value(ms, 8).iter().map(|sprite| sprite.column).collect::<Vec<_>>();
    assert_eq!((columns(0.0), scene.sprites(0.0).len()), (vec![1.0, 2.0], 2));
    assert!(columns(16.0)[1] < 2.0 && columns(60.0)[1] < columns(16.0)[1]);
    assert!(of_value(130.0, 16)[0].scale > 1.0 && !scene.has_settled(130.0));
    assert!(scene.has_settled(170.0));
    assert_eq!(scene.sprites(170.0), Scene::still(&game).sprites(0.0));
}

#[test]
fn a_burst_of_moves_is_announced_once_by_its_last() {
    let mut tab = Tab::fresh("#seed=1&board=0,0,0,0,8,8,0,0,0");
    let before = tab.text("speech");
    tab.swipe(Direction::Up);
    tab.swipe(Direction::Left);
    assert_eq!(tab.text("speech"), before);
    tab.tick(Timer::Speech);
    assert!(
        tab.text("speech").starts_with("Moved left. Merged 16. New "),
        "{}",
        tab.text("speech")
    );
}
