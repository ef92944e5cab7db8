//! The page's two requests: a language's words, and a post to the standings server.

use wasm_bindgen::prelude::*;
use web_sys::{AbortSignal, Element, RequestInit, Response, UrlSearchParams};

use super::browser::{element, property, window};
use super::send_later;
use dial2048_app::parts::{posting, preferences};
use dial2048_app::{Id, Msg, words::Words};
use dial2048_core::post::{accepted, refused};
use dial2048_store::Answer;

const POST_TIMEOUT_MS: u32 = 20_000;
/// These say nothing about the post, so it is sent again later.
const TOO_SLOW: u16 = 408;
const TOO_MANY: u16 = 429;

/// The address of a file in this build's folder, so that no two builds can be mixed.
pub fn in_build(file: &str) -> String {
    element::<Element>(Id::BuildAddress).get_attribute("content").unwrap_or_default() + file
}

pub fn load_words(language: String) {
    let request = window().fetch_with_str(&in_build(&format!("words/{language}.txt")));
    send_later(async move {
        let file = async {
            let response = request.await.ok()?.unchecked_into::<Response>();
            if !response.ok() {
                return None;
            }
            response.text().ok()?.await.ok()?.as_string()
        };
        let words = file.await.map(|file| Words::parse(&language, &file));
        Some(Msg::Preferences(preferences::Msg::WordsLoaded(words)))
    });
}

pub fn post(address: &str, form: &[(&str, String)]) {
    let body = UrlSearchParams::new().unwrap_throw();
    form.iter().for_each(|(name, value)| body.append(name, value));
    let options = RequestInit::new();
    options.set_method("POST");
    options.set_body(&body);
    options.set_signal(Some(&AbortSignal::timeout_with_u32(POST_TIMEOUT_MS)));
    let request = window().fetch_with_str_and_init(address, &options);
    send_later(async move {
        let answer = async { read_answer(request.await.ok()?.unchecked_into()).await };
        Some(Msg::Posting(posting::Msg::Answered(answer.await.unwrap_or(Answer::Waiting))))
    });
}

/// `None` unless the standings server itself has judged the post.
async fn read_answer(response: Response) -> Option<Answer> {
    let json = response.json().ok()?.await.ok()?;
    let number = |name| property(&json, name).as_f64().map(|number| number as u64);
    match response.status() {
        200 | 201 => {
            let table = property(&json, accepted::TABLE).as_string()?;
            Some(Answer::Accepted {
                rank: number(accepted::RANK)?,
                of: number(accepted::OF)?,
                table,
            })
        }
        TOO_SLOW | TOO_MANY | 500.. => None,
        _ => property(&json, refused::ERROR).as_string().map(Answer::Refused),
    }
}
