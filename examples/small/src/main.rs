//! A whole game of 2048 with a dial. To play it: `scripts/serve --config examples/small/Trunk.toml`
//!
//! `dial2048_core` knows the rules, `dial2048_board` draws the tiles, and `dial2048_kit` listens to
//! the player and writes to index.html. Each event changes the `Page`, which then shows itself again.
//! Trunk compiles this to WebAssembly, and the browser calls `main`.

use std::cell::RefCell;

use dial2048_board::{Canvas, Key, Scene};
use dial2048_core::game::{Game, Setup};
use dial2048_core::rules::{Level, Odds, RuleSet, Size, Turn};
use dial2048_core::words::percent;
use dial2048_kit::browser::{by_id, element, on};
use dial2048_kit::input::{self, Input};
use dial2048_kit::{Dom, View};

const RULES: RuleSet = RuleSet::Variable;

struct Page {
    game: Game,
    /// Where the dial stands, from 0 to 100.
    level: Level,
    canvas: Canvas,
    dom: Dom,
}

thread_local! {
    // `main` returns at once, and the listeners live on. Each borrows the page only while it runs.
    static PAGE: RefCell<Page> = RefCell::new(Page::new());
}

fn main() {
    input::listen(|press, _| press.meaning(true), |input| update(|page| page.hear(input)));
    on(&by_id("new-game"), "click", |_| update(|page| page.game = deal(page.level, &page.canvas)));
    update(|_| {});
}

fn update(change: impl FnOnce(&mut Page)) {
    PAGE.with_borrow_mut(|page| {
        change(page);
        page.dom.show(page.view());
    });
}

/// A new game, shown as it is dealt. Its seed decides every tile to come. Each new tile pays a
/// bonus, the first two included, so the score need not start at 0.
fn deal(level: Level, canvas: &Canvas) -> Game {
    let seed = js_sys::Date::now() as u64;
    let game = Game::new(Setup::new(RULES, Size::default(), level, seed));
    canvas.show(Scene::dealt(&game));
    game
}

impl Page {
    fn new() -> Self {
        let (level, canvas) = (Level::default(), Canvas::new(element("board")));
        Self { game: deal(level, &canvas), level, canvas, dom: Dom::default() }
    }

    fn hear(&mut self, input: Input) {
        match input {
            Input::Key(Key::Move(direction)) | Input::HeldMove(direction) => {
                // A blocked move gives no step. Otherwise the game has changed already, and the
                // canvas catches up over the next few frames, so no key ever has to wait.
                if let Some(step) = self.game.play(Turn::new(direction, self.level)) {
                    self.canvas.show(Scene::moved(&self.game, step));
                }
                // After making 2048 a game takes no moves until it is told to go on.
                self.game.keep_going();
            }
            Input::Key(Key::TurnDial(notches)) => self.level = self.level.turned(notches),
            // An exercise: answer `Key::Undo` with `Game::undo` and `Scene::still`.
            Input::Key(_) => {}
            // The dial is this page's only field.
            Input::Field(_, value) => {
                self.level = value.parse().ok().and_then(Level::new).unwrap_or_default();
            }
        }
    }

    /// Everything around the board is ordinary HTML. A view says what each element should hold.
    fn view(&self) -> View {
        let mut view = View::default();
        let score = self.game.position().score().total();
        let label = if self.game.state().is_finished() { "Game over" } else { "Score" };
        view.text("score", &format!("{label}: {score}"));

        let (level, rate) = (self.level.get(), RULES.bonus_rate(self.level));
        view.value("dial", &level.to_string());
        view.text("bonus", &format!("Level {level}: a new tile pays {rate}% of its value"));

        // A new tile is a 2, 4, 8 or 16, and each has a weight.
        let mut odds = Vec::new();
        for (tile, weight) in Odds::TILES.into_iter().zip(RULES.odds(self.level).weights()) {
            odds.push(format!("{}: {}", tile.value(), percent(weight)));
        }
        view.text("odds", &odds.join(" · "));
        view
    }
}
