//! The real page, mounted in headless Chrome and driven by DOM events.
#![cfg(target_arch = "wasm32")]

#[path = "../src/web/mod.rs"]
mod web;

use std::sync::Once;

use js_sys::Promise;
use wasm_bindgen::JsCast;
use wasm_bindgen_test::{wasm_bindgen_test, wasm_bindgen_test_configure};
use web_sys::{
    CanvasRenderingContext2d, Event, EventInit, HtmlCanvasElement, HtmlElement, HtmlInputElement,
    KeyboardEvent, KeyboardEventInit, PointerEvent, PointerEventInit, Window,
};

wasm_bindgen_test_configure!(run_in_browser);

const STYLES: [&str; 12] = [
    include_str!("../styles/colours.css"),
    include_str!("../styles/type.css"),
    include_str!("../style.css"),
    include_str!("../styles/marks.css"),
    include_str!("../styles/medals.css"),
    include_str!("../styles/dial.css"),
    include_str!("../styles/board.css"),
    include_str!("../styles/header.css"),
    include_str!("../styles/message.css"),
    include_str!("../styles/result.css"),
    include_str!("../styles/main-screen.css"),
    include_str!("../styles/sheet.css"),
];
const EMPTY: [u8; 4] = [0xd9, 0xd3, 0xc9, 255];
const EIGHT: [u8; 4] = [0xff, 0xbf, 0x75, 255];
const SIXTEEN: [u8; 4] = [0xff, 0x94, 0x33, 255];

fn window() -> Window {
    web_sys::window().unwrap()
}

fn element<T: JsCast>(id: &str) -> T {
    window().document().unwrap().get_element_by_id(id).unwrap().unchecked_into()
}

fn text(id: &str) -> String {
    element::<HtmlElement>(id)
        .text_content()
        .unwrap()
        .split_whitespace()
        .collect::<Vec<_>>()
        .join(" ")
}

/// Mounts the page the first time, and then follows `link`.
fn open(link: &str) {
    static MOUNT: Once = Once::new();
    MOUNT.call_once(|| {
        let (head, body) = include_str!("../index.html").split_once("<body>").unwrap();
        let addresses: String = head.lines().filter(|line| line.contains("<meta id=")).collect();
        let document = window().document().unwrap();
        let root = document.document_element().unwrap();
        root.set_id("root");
        root.set_attribute("data-load", "started").unwrap();
        let page = format!("<style>{}</style>{addresses}{body}", STYLES.concat());
        document.body().unwrap().insert_adjacent_html("afterbegin", &page).unwrap();
        web::recover(js_sys::Function::new_no_args(""));
        web::mount("en".to_owned(), "en", include_str!("../words/en.txt"), None, None);
    });
    window().location().set_hash(link).unwrap();
    window().dispatch_event(&Event::new("hashchange").unwrap()).unwrap();
}

fn press(key: &str) {
    let init = KeyboardEventInit::new();
    init.set_key(key);
    window()
        .dispatch_event(
            &KeyboardEvent::new_with_keyboard_event_init_dict("keydown", &init).unwrap(),
        )
        .unwrap();
}

fn point(kind: &str, x: i32, y: i32) {
    let init = PointerEventInit::new();
    init.set_bubbles(true);
    init.set_is_primary(true);
    init.set_client_x(x);
    init.set_client_y(y);
    element::<HtmlElement>("board")
        .dispatch_event(&PointerEvent::new_with_event_init_dict(kind, &init).unwrap())
        .unwrap();
}

fn cells() -> Vec<String> {
    let cells = element::<HtmlElement>("cells").query_selector_all("td").unwrap();
    (0..cells.length()).map(|cell| cells.item(cell).unwrap().text_content().unwrap()).collect()
}

/// The pixel at these shares of the canvas's width and height.
fn pixel(x: f64, y: f64) -> [u8; 4] {
    let canvas: HtmlCanvasElement = element("board");
    let context: CanvasRenderingContext2d =
        canvas.get_context("2d").unwrap().unwrap().unchecked_into();
    let width = f64::from(canvas.width());
    context.get_image_data(x * width, y * width, 1.0, 1.0).unwrap().data().0.try_into().unwrap()
}

/// Waits until the top row of a 4×4 board has these fills, just above the numerals.
async fn top_row_becomes(fills: &[[u8; 4]]) {
    let seen = || {
        (0..fills.len())
            .map(|column| pixel(0.135 + 0.243 * column as f64, 0.05))
            .collect::<Vec<_>>()
    };
    for _ in 0..600 {
        Promise::new(&mut |resolve, _| _ = window().request_animation_frame(&resolve))
            .await
            .unwrap();
        if seen() == fills {
            return;
        }
    }
    panic!("the top row stayed {:?}", seen());
}

#[wasm_bindgen_test]
async fn a_key_moves_the_tiles_in_the_table_and_on_the_canvas() {
    open("seed=1&level=0&board=8,8,16,0,0,0,0,0,0,0,0,0,0,0,0,0");
    top_row_becomes(&[EIGHT, EIGHT, SIXTEEN, EMPTY]).await;
    press("ArrowLeft");
    assert_eq!(cells()[..3], ["16", "16", "empty"]);
    assert_eq!(["score", "base", "bonus", "moves"].map(text), ["16", "16", "0", "1"]);
    top_row_becomes(&[SIXTEEN, SIXTEEN, EMPTY]).await;
    assert_eq!(pixel(0.0, 0.0)[3], 0, "the board's corner is rounded");

    element::<HtmlElement>("undo").click();
    top_row_becomes(&[EIGHT, EIGHT, SIXTEEN, EMPTY]).await;
}

#[wasm_bindgen_test]
fn a_swipe_fires_once_before_the_pointer_lifts() {
    open("seed=1&board=8,0,0,0,0,0,0,0,0");
    point("pointerdown", 100, 100);
    point("pointermove", 108, 102);
    assert_eq!(text("moves"), "0");
    point("pointermove", 140, 110);
    assert_eq!((text("moves").as_str(), cells()[2].as_str()), ("1", "8"));
    point("pointermove", 140, 300);
    point("pointerup", 140, 300);
    assert_eq!(text("moves"), "1");
}

#[wasm_bindgen_test]
fn the_slider_sets_the_band_the_bonus_and_the_odds() {
    open("seed=1");
    let dial: HtmlInputElement = element("difficulty");
    dial.set_value("83");
    let init = EventInit::new();
    init.set_bubbles(true);
    dial.dispatch_event(&Event::new_with_event_init_dict("input", &init).unwrap()).unwrap();
    assert_eq!(
        ["difficulty-name", "bonus-rate", "odds", "moves"].map(text),
        ["Chaos", "166%", "40% 48.5% 10.75% 0.75%", "0"]
    );
    press("-");
    assert_eq!((dial.value(), text("difficulty-name")), ("78".into(), "Hell".into()));

    open("rules=classic");
    assert!(dial.disabled());
    assert_eq!(["bonus-rate", "odds"].map(text), ["0%", "90% 10% 0% 0%"]);
}

#[wasm_bindgen_test]
fn the_win_prompt_holds_play_until_keep_going() {
    let state = || element::<HtmlElement>("status").get_attribute("data-state").unwrap();
    open("seed=1&board=128,128,0,0,0,0,0,0,0");
    press("ArrowLeft");
    press("ArrowDown");
    assert_eq!([state(), text("result-title"), text("moves")], ["won", "You win!", "1"]);
    element::<HtmlElement>("keep-going").click();
    press("ArrowDown");
    assert_eq!([state(), text("moves")], ["playing", "2"]);
}

#[wasm_bindgen_test]
fn the_table_has_a_cell_for_each_cell_of_the_board() {
    for side in [3, 6, 4] {
        open(&format!("size={side}"));
        assert_eq!(cells().len(), side * side);
        assert_eq!(cells().iter().filter(|cell| *cell != "empty").count(), 2);
    }
}
