//! The opening: the game that a first visit plays while the app is on its way. It saves no game. It
//! keeps a log of the links and controls that would make the same game, and the app follows that.
//! static/boot.js calls the public functions.

use std::cell::RefCell;

use dial2048_board::{Canvas, Key, Scene};
use dial2048_core::game::{Game, Setup, State};
use dial2048_core::rules::{Direction, Level, RuleSet, Size, Turn};
use dial2048_core::words::Catalogue;
use dial2048_kit::browser::{element, media, on, target, window, within};
use dial2048_kit::game::{self, DIAL_FROM, DIAL_UNTIL, GOAL_FROM};
use dial2048_kit::input::{self, Input, button_for};
use dial2048_kit::{Dom, View, translate};
use js_sys::Array;
use wasm_bindgen::prelude::*;

#[cfg(target_arch = "wasm32")]
#[global_allocator]
static ALLOCATOR: talc::wasm::WasmDynamicTalc = talc::wasm::new_wasm_dynamic_allocator();

const RULES: RuleSet = RuleSet::Variable;
/// Only the app can answer these.
const APP_BUTTONS: [&str; 5] = ["puzzles", "daily", "menu", "undo", "hint"];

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
    input::listen(|press, _| press.meaning(true), |input| update(|opening| opening.hear(input)));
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
    update(|opening| (opening.is_late, opening.pressed) = (true, None));
}

/// The log so far, until the hand-over.
#[wasm_bindgen]
pub fn log() -> Option<String> {
    OPENING.with_borrow(|opening| Some(opening.as_ref()?.log.clone()))
}

/// Stops. Returns the log, when the board's animation began, and the id of any button that waits.
#[wasm_bindgen]
pub fn hand_over() -> Array {
    let mut pressed = None;
    // The buttons are left as index.html has them.
    update(|opening| (opening.is_late, pressed) = (false, opening.pressed.take()));
    input::stop();
    let Opening { mut log, canvas, .. } = OPENING.take().unwrap_throw();
    // The press was meant for this game, so the log must not pass for that of an idle visitor.
    log.extend(pressed.map(|_| "waiting"));
    Array::of3(&log.into(), &canvas.stop().into(), &pressed.into())
}

fn update(change: impl FnOnce(&mut Opening)) {
    OPENING.with_borrow_mut(|opening| {
        let Some(opening) = opening else { return };
        change(opening);
        opening.dom.show(opening.view());
    });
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
            Input::Key(Key::Undo) => self.press("undo"),
            Input::Key(Key::Hint) => self.press("hint"),
            Input::Key(_) => self.pressed = None,
            Input::Field(_, level) => {
                self.turn_dial(level.parse().ok().and_then(Level::new).unwrap_or_default());
            }
        }
    }

    fn press(&mut self, button: &str) {
        input::release_focus("button:not(:focus-visible)");
        self.pressed = APP_BUTTONS.into_iter().find(|&id| id == button && self.may_wait(id));
        if button == "new-game" {
            self.game = deal(self.level, &mut self.log, &self.canvas);
        } else if let Some(way) = Direction::ALL.into_iter().find(|&it| button_for(it) == button) {
            self.slide(way);
        }
    }

    /// A press that acted minutes later would be a surprise.
    fn may_wait(&self, button: &str) -> bool {
        !self.is_late && (button != "undo" || self.game.can_undo())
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
        for id in APP_BUTTONS {
            view.enabled(id, self.may_wait(id));
            view.optional_attribute(id, "aria-busy", (self.pressed == Some(id)).then_some("true"));
        }
        let (line, kind) = self.line();
        let goal = game.setup().mode().size.goal().value().to_string();
        view.text("line", &words.fill(line, &[("tile", &goal)]));
        view.attribute("message", "data-line", kind);
        view
    }

    /// Its key in the words, and its kind for the styles. The tips are those that the app would show.
    fn line(&self) -> (&'static str, &'static str) {
        match (self.game.state(), self.game.moves()) {
            _ if self.pressed.is_some() => ("one-moment", "plain"),
            (State::Won, _) => ("you-win", "moment"),
            (State::Over, _) => ("game-over", "moment"),
            _ if self.is_late => ("app-is-late", "plain"),
            (_, ..GOAL_FROM) if media("(pointer: coarse)").matches() => ("tip-swipe", "plain"),
            (_, ..GOAL_FROM) => ("tip-arrows", "plain"),
            (_, GOAL_FROM..DIAL_FROM) => ("make-tile", "plain"),
            (_, DIAL_FROM..DIAL_UNTIL) => ("tip-dial", "dial"),
            _ => ("", "plain"),
        }
    }
}
