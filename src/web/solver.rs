//! The page's end of the line to the solver, which is fetched when a screen first needs it.

use std::cell::RefCell;

use dial2048_app::Msg;
use js_sys::{Function, Promise, Uint8Array};
use wasm_bindgen::prelude::*;

use super::send_later;

thread_local! {
    /// From boot.js. It fetches the module, and gives its `serve`, or `undefined`.
    static LOAD: RefCell<Option<Function>> = const { RefCell::new(None) };
    static SERVE: RefCell<Option<Function>> = const { RefCell::new(None) };
}

pub fn set_loader(load: Function) {
    LOAD.set(Some(load));
}

pub fn load() {
    let loading: Promise = call(&LOAD, &JsValue::UNDEFINED).unchecked_into();
    send_later(async move {
        let serve = loading.await.ok().filter(JsValue::is_truthy);
        let has_come = serve.is_some();
        SERVE.set(serve.map(JsCast::unchecked_into));
        Some(Msg::SolverLoaded(has_come))
    });
}

pub fn ask(question: &[u8]) -> Vec<u8> {
    call(&SERVE, &Uint8Array::from(question)).unchecked_into::<Uint8Array>().to_vec()
}

fn call(
    function: &'static std::thread::LocalKey<RefCell<Option<Function>>>,
    argument: &JsValue,
) -> JsValue {
    function
        .with_borrow(|it| it.as_ref().unwrap_throw().call1(&JsValue::NULL, argument).unwrap_throw())
}
