//! The coach in a Web Worker, so that thinking never stalls the page.
//!
//! It posts an empty `Uint32Array` when it is ready, and from then on answers each encoded
//! `Query` with an encoded `Answer`.

#[cfg(target_arch = "wasm32")]
fn main() {
    use dial2048_coach::{Coach, protocol::Query};
    use js_sys::Uint32Array;
    use wasm_bindgen::prelude::*;
    use web_sys::{DedicatedWorkerGlobalScope, MessageEvent};

    fn scope() -> DedicatedWorkerGlobalScope {
        js_sys::global().unchecked_into()
    }

    fn post(words: &[u32]) {
        scope().post_message(&Uint32Array::from(words)).unwrap_throw();
    }

    // It lives as long as the worker, so the code to drop it can stay out of the download.
    let coach = Box::leak(Box::new(Coach::new()));
    let answer = Closure::<dyn FnMut(MessageEvent)>::new(move |event: MessageEvent| {
        let words = event.data().dyn_into().map(|words: Uint32Array| words.to_vec());
        // Thrown rather than ignored: the page hears an `error` event instead of waiting for ever.
        let query = words.ok().and_then(|words| Query::decode(&words));
        let (id, query) = query.expect_throw("not a query");
        post(&coach.answer(&query).encode(id));
    });
    scope().set_onmessage(Some(answer.into_js_value().unchecked_ref()));
    post(&[]);
}

#[cfg(not(target_arch = "wasm32"))]
fn main() {}
