//! The coach in a Web Worker, so that thinking never stalls the page.
//!
//! It posts an empty `Uint8Array` when it is ready, and from then on answers each encoded
//! `Query` with an encoded `Answer`.

#[cfg(target_arch = "wasm32")]
fn main() {
    use dial2048_coach::{Coach, protocol::Query};
    use js_sys::Uint8Array;
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }

    fn post(bytes: &[u8]) {
        scope().post_message(&Uint8Array::from(bytes)).unwrap_throw();
    }

    // It lives as long as the worker, so the code to drop it can stay out of the download.
    let coach = Box::leak(Box::new(Coach::new()));
    let answer = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let bytes = event.data().unchecked_into::<Uint8Array>().to_vec();
        // Thrown rather than ignored: the page hears an `error` event instead of waiting for ever.
        let (id, query) = Query::decode(&bytes).expect_throw("not a query");
        post(&coach.answer(&query).expect_throw("not a game").encode(id));
    });
    scope().set_onmessage(Some(answer.into_js_value().unchecked_ref()));
    post(&[]);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
