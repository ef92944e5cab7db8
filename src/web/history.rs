//! The exchange with the server's copy of the player's history.

use js_sys::Uint8Array;
use wasm_bindgen::prelude::*;
use web_sys::{Headers, RequestCredentials, RequestInit, Response};

use super::browser::window;
use super::{network, send_later};
use dial2048_app::{Msg, parts::history};
use dial2048_core::history::{Answer, HEADER, Question};

/// Browsers refuse a larger request that may outlive its page.
const KEEPALIVE_BYTES: usize = 60_000;

/// Makes a request known to the server by its cookie, also from a static host on the same site.
pub fn add_cookie(options: &RequestInit) {
    let headers = Headers::new().unwrap_throw();
    headers.set(HEADER, "1").unwrap_throw();
    options.set_headers(&headers);
    options.set_credentials(RequestCredentials::Include);
}

pub fn ask(address: &str, question: &Question) {
    let body = question.encode();
    let options = network::posting(&Uint8Array::from(&body[..]));
    add_cookie(&options);
    // web-sys has no setter for it.
    let may_outlive = body.len() < KEEPALIVE_BYTES;
    js_sys::Reflect::set(&options, &"keepalive".into(), &may_outlive.into()).unwrap_throw();
    let request = window().fetch_with_str_and_init(address, &options);
    let (wish, since) = (question.wish, question.since);
    send_later(async move {
        let answer = async {
            let response: Response = request.await.ok()?.unchecked_into();
            let bytes = Uint8Array::new(&response.array_buffer().ok()?.await.ok()?);
            Answer::decode(&bytes.to_vec()).ok().map(Box::new)
        };
        Some(Msg::History(history::Msg::Answered(wish, since, answer.await)))
    });
}
