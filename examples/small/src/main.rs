//! A whole game of 2048 with a dial. To play it: `scripts/serve --config examples/small/Trunk.toml`
//!
//! `dial2048_core` knows the rules, and `dial2048_board` draws the tiles and listens to keys and
//! swipes. This file joins the two to index.html: each event changes the `Page`, which then shows
//! itself again. Trunk compiles it to WebAssembly, and the browser calls `main`.

use std::{cell::RefCell, rc::Rc};

use dial2048_board::browser::{by_id, on};
use dial2048_board::{Canvas, Key, Scene, on_key, on_swipe};
use dial2048_core::game::{Game, Setup};
use dial2048_core::rules::{Level, Odds, RuleSet, Size, Turn};
use wasm_bindgen::JsCast;
use web_sys::HtmlInputElement;

const RULES: RuleSet = RuleSet::Variable;

struct Page {
    game: Game,
    /// Where the dial stands, from 0 to 100.
    level: Level,
    canvas: Canvas,
}

fn main() {
    let level = Level::default();
    // The DOM hands out plain `Element`s. We know which kind this one is, so we cast it.
    let canvas = Canvas::new(by_id("board").unchecked_into());
    let page = Page { game: deal(level, &canvas), level, canvas };
    page.show_text();

    // `main` returns at once, and the listeners live on. So each one owns a handle to the page
    // (`Rc`), and borrows the page only while it runs (`RefCell`).
    let page = Rc::new(RefCell::new(page));

    let handle = page.clone();
    on_key(move |key| handle.borrow_mut().press(key));

    let handle = page.clone();
    on_swipe(by_id("board"), move |direction| handle.borrow_mut().press(Key::Move(direction)));

    let handle = page.clone();
    on(&by_id("dial"), "input", move |_| handle.borrow_mut().read_dial());

    on(&by_id("new-game"), "click", move |_| page.borrow_mut().restart());
}

/// A new game, shown as it is dealt. Its seed decides every tile to come. Each new tile pays a
/// bonus, the first two included, so the score need not start at 0.
fn deal(level: Level, canvas: &Canvas) -> Game {
    let seed = js_sys::Date::now() as u64;
    let game = Game::new(Setup::new(RULES, Size::default(), level, seed));
    canvas.show(Scene::dealt(&game));
    game
}

fn dial() -> HtmlInputElement {
    by_id("dial").unchecked_into()
}

impl Page {
    fn press(&mut self, key: Key) {
        match key {
            Key::Move(direction) => {
                // A blocked move gives no step. Otherwise the game has changed already, and the
                // canvas catches up over the next few frames, so no key ever has to wait.
                if let Some(step) = self.game.play(Turn::new(direction, self.level)) {
                    self.canvas.show(Scene::moved(&self.game, step));
                }
                // After making 2048 a game takes no moves until it is told to go on.
                self.game.keep_going();
            }
            Key::TurnDial(notches) => self.level = self.level.turned(notches),
            // An exercise: answer `Key::Undo` with `Game::undo` and `Scene::still`.
            _ => {}
        }
        self.show_text();
    }

    fn read_dial(&mut self) {
        self.level = dial().value().parse().ok().and_then(Level::new).unwrap_or_default();
        self.show_text();
    }

    fn restart(&mut self) {
        self.game = deal(self.level, &self.canvas);
        self.show_text();
    }

    /// Everything around the board is ordinary HTML.
    fn show_text(&self) {
        let set_text = |id, text: String| by_id(id).set_text_content(Some(&text));
        let score = self.game.position().score().total();
        let label = if self.game.state().is_finished() { "Game over" } else { "Score" };
        set_text("score", format!("{label}: {score}"));

        dial().set_value(&self.level.get().to_string());
        let rate = RULES.bonus_rate(self.level);
        set_text(
            "bonus",
            format!("Level {}: a new tile pays {rate}% of its value", self.level.get()),
        );

        // A new tile is a 2, 4, 8 or 16. Each has a weight, and the weights add up to `Odds::TOTAL`.
        let mut odds = Vec::new();
        for (tile, weight) in Odds::TILES.into_iter().zip(RULES.odds(self.level).weights()) {
            let percent = 100.0 * f64::from(weight) / f64::from(Odds::TOTAL);
            odds.push(format!("{}: {percent}%", tile.value()));
        }
        set_text("odds", odds.join(" · "));
    }
}
