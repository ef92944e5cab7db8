//! The opening: the game that a first visit plays while the app is on its way. It stores nothing. It
//! keeps a log of the links and controls that would make the same game, and the app follows that.
//! static/boot.js calls the three public functions.

use std::cell::RefCell;

use dial2048_board::{Canvas, Key, Scene};
use dial2048_core::game::{Game, Setup, State};
use dial2048_core::rules::{Direction, Level, RuleSet, Size, Turn};
use dial2048_core::words::Catalogue;
use dial2048_kit::browser::{element, field, media, on, target, window, within};
use dial2048_kit::input::{self, Input};
use dial2048_kit::{Dom, View, game, translate};
use js_sys::Array;
use wasm_bindgen::prelude::*;
use web_sys::{Event, EventInit, HtmlElement};

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const RULES: RuleSet = RuleSet::Variable;
/// Only the app can answer these.
const APP_BUTTONS: [&str; 4] = ["daily", "menu", "undo", "hint"];

struct Opening {
    game: Game,
    level: Level,
    log: String,
    /// The button that waits for the app. To play on takes the press back.
    pressed: Option<&'static str>,
    is_late: bool,
    words: Catalogue,
    canvas: Canvas,
    dom: Dom,
}

thread_local! {
    static OPENING: RefCell<Option<Opening>> = const { RefCell::new(None) };
}

fn main() {}

/// Deals a game, and listens to the player.
#[wasm_bindgen]
pub fn play(words: &str) {
    let words = Catalogue::from_lines("", words);
    translate(&words);
    let (level, mut log, canvas) = (Level::default(), String::new(), Canvas::new(element("board")));
    let (game, dom) = (deal(level, &mut log, &canvas), Dom::default());
    OPENING.set(Some(Opening {
        game,
        level,
        log,
        pressed: None,
        is_late: false,
        words,
        canvas,
        dom,
    }));
    input::listen(|press, _| press.meaning(true), hear);
    input::watch_scrolling();
    on(&window(), "click", |event| {
        if let Some(button) = within(&target(event), "button") {
            update(|opening| opening.press(&button.id()));
        }
    });
    update(|_| {});
}

/// Tells the player that the game is not being saved.
#[wasm_bindgen]
pub fn say_app_is_late() {
    update(|opening| opening.is_late = true);
}

/// Stops. Returns the log, when the board's animation began, and the id of any button that waits.
#[wasm_bindgen]
pub fn hand_over() -> Array {
    let mut pressed = None;
    update(|opening| pressed = opening.pressed.take());
    input::stop();
    let Opening { log, canvas, .. } = OPENING.take().unwrap_throw();
    Array::of3(&log.into(), &canvas.stop().into(), &pressed.into())
}

fn update(change: impl FnOnce(&mut Opening)) {
    OPENING.with_borrow_mut(|opening| {
        let Some(opening) = opening else { return };
        change(opening);
        opening.dom.show(opening.view());
    });
}

fn hear(input: Input) {
    if OPENING.with_borrow(Option::is_some) {
        return update(|opening| opening.hear(input));
    }
    // The app has not seen this finger come down, so its gesture goes there by the page's controls.
    match input {
        Input::Key(Key::Move(way)) => element::<HtmlElement>(button_for(way)).click(),
        Input::Field(_, level) => {
            let bubbling = EventInit::new();
            bubbling.set_bubbles(true);
            let turned = Event::new_with_event_init_dict("input", &bubbling).unwrap_throw();
            field("difficulty").set_value(&level);
            _ = field("difficulty").dispatch_event(&turned);
        }
        _ => {}
    }
}

fn button_for(direction: Direction) -> &'static str {
    ["move-up", "move-right", "move-down", "move-left"][direction as usize]
}

fn deal(level: Level, log: &mut String, canvas: &Canvas) -> Game {
    let mut bytes = [0; 8];
    window().crypto().unwrap_throw().get_random_values_with_u8_array(&mut bytes).unwrap_throw();
    let seed = u64::from_le_bytes(bytes);
    *log += &format!("#seed={seed}&level={} ", level.get());
    let game = Game::new(Setup::new(RULES, Size::default(), level, seed));
    canvas.show(Scene::dealt(&game));
    game
}

impl Opening {
    fn hear(&mut self, input: Input) {
        match input {
            Input::Key(Key::Move(way)) | Input::HeldMove(way) => self.slide(way),
            Input::Key(Key::TurnDial(notches)) => self.turn_dial(self.level.turned(notches)),
            Input::Key(Key::Undo) if self.game.can_undo() => self.press("undo"),
            Input::Key(Key::Hint) => self.press("hint"),
            Input::Key(_) => {}
            Input::Field(_, level) => {
                self.turn_dial(level.parse().ok().and_then(Level::new).unwrap_or_default());
            }
        }
    }

    fn press(&mut self, button: &str) {
        input::release_focus("button:not(:focus-visible)");
        self.pressed = APP_BUTTONS.into_iter().find(|&id| id == button);
        if button == "new-game" {
            self.game = deal(self.level, &mut self.log, &self.canvas);
        } else if let Some(way) = Direction::ALL.into_iter().find(|&it| button_for(it) == button) {
            self.slide(way);
        }
    }

    fn slide(&mut self, direction: Direction) {
        if self.game.state() == State::Won {
            self.game.keep_going();
            self.log += "keep-going ";
        }
        if let Some(step) = self.game.play(Turn::new(direction, self.level)) {
            self.canvas.show(Scene::moved(&self.game, step));
            self.log += &format!("{} ", button_for(direction));
            self.pressed = None;
        }
    }

    fn turn_dial(&mut self, level: Level) {
        self.level = level;
        self.log += &format!("difficulty={} ", level.get());
    }

    fn view(&self) -> View {
        let Self { game, words, .. } = self;
        let mut view = View::default();
        game::show_scores(&mut view, words, game);
        game::show_dial(&mut view, words, RULES, self.level);
        game::show_cells(&mut view, words, game.position().board());
        view.flag("status", "data-opened", true);
        view.attribute("root", "lang", words.get("language-tag"));
        view.attribute("stage", "data-band", self.level.band().name());
        view.visible("not-saved", self.is_late);
        view.enabled("undo", game.can_undo());
        for id in APP_BUTTONS {
            view.optional_attribute(id, "aria-busy", (self.pressed == Some(id)).then_some("true"));
        }
        let line = match game.state() {
            State::Won => "you-win",
            State::Playing if self.is_late => "app-is-late",
            State::Playing if media("(pointer: coarse)").matches() => "tip-swipe",
            State::Playing => "tip-arrows",
            _ => "game-over",
        };
        view.text("line", words.get(line));
        view
    }
}
