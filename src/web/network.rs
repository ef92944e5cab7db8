//! The page's requests: a language's words, and all that goes to the standings server.

use js_sys::{Reflect, Uint8Array};
use wasm_bindgen::prelude::*;
use web_sys::{
    AbortSignal, Element, Headers, MouseEvent, RequestCredentials, RequestInit, Response,
    UrlSearchParams,
};

use super::browser::{element, property, window};
use super::send_later;
use dial2048_app::parts::{posting::Reply, standings::Reading};
use dial2048_app::{Id, Msg, words::Words};
use dial2048_core::history::{Answer, HEADER, Question};
use dial2048_core::post::{self, Cause, accepted, refused, table};

const TIMEOUT_MS: u32 = 20_000;
/// The player is waiting for this answer.
const LINK_TIMEOUT_MS: u32 = 5000;
/// These say nothing about the post, so it is sent again later.
const TOO_SLOW: u16 = 408;
const TOO_MANY: u16 = 429;
/// Browsers refuse a larger request that may outlive its page.
const KEEPALIVE_BYTES: usize = 60_000;

/// The address of a file in this build's folder, so that no two builds can be mixed.
pub fn in_build(file: &str) -> String {
    element::<Element>(Id::BuildAddress).get_attribute("content").unwrap_or_default() + file
}

pub fn load_words(language: String) {
    let request = window().fetch_with_str(&in_build(&format!("words/{language}.txt")));
    send_later(async move {
        let file = async {
            let response = request.await.ok()?.unchecked_into::<Response>();
            response.ok().then_some(response)?.text().ok()?.await.ok()?.as_string()
        };
        let words = file.await.map(|file| Words::parse(&language, &file));
        // Some hosts answer a missing file with the page.
        let words = words.filter(|words| words.lookup("language-tag").is_some());
        Some(Msg::WordsLoaded(words))
    });
}

pub fn post(address: &str, form: &[(&str, String)]) {
    let body = UrlSearchParams::new().unwrap_throw();
    form.iter().for_each(|(name, value)| body.append(name, value));
    let request = window().fetch_with_str_and_init(address, &posting(&body));
    send_later(async move {
        let answer = async { read_answer(request.await.ok()?.unchecked_into()).await };
        Some(Msg::Replied(answer.await.unwrap_or(Reply::Failed)))
    });
}

/// `None` unless the standings server itself has judged the post.
async fn read_answer(response: Response) -> Option<Reply> {
    let json = response.json().ok()?.await.ok()?;
    match response.status() {
        200 if property(&json, post::WITHDRAWN).is_truthy() => Some(Reply::Withdrawn),
        200 | 201 => {
            let (rank, of) = (number(&json, accepted::RANK)?, number(&json, accepted::OF)?);
            Some(Reply::Accepted { rank, of, table: property(&json, accepted::TABLE).as_string()? })
        }
        TOO_SLOW | TOO_MANY | 500.. => None,
        _ if property(&json, refused::REMOVED).is_truthy() => {
            Some(Reply::Refused(refused::REMOVED.to_owned()))
        }
        _ => property(&json, refused::ERROR).as_string().map(Reply::Refused),
    }
}

pub fn read_table(address: &str) {
    let request = window().fetch_with_str_and_init(address, &within_time(TIMEOUT_MS));
    send_later(async move {
        let reading = async { read_rows(request.await.ok()?.unchecked_into()).await };
        Some(Msg::TableRead(reading.await.unwrap_or(Reading::Failed)))
    });
}

/// `None` unless the standings server itself has answered.
async fn read_rows(response: Response) -> Option<Reading> {
    let json = response.json().ok()?.await.ok()?;
    if property(&json, refused::ERROR) == Cause::NotFound.word() {
        return Some(Reading::NotListed);
    }
    let row = property(&property(&json, table::ROWS), "0");
    Some(Reading::Table {
        is_closed: property(&json, table::CLOSED).is_truthy(),
        total: number(&json, table::TOTAL)?,
        row: number(&row, table::RANK).zip(number(&row, table::SCORE)),
    })
}

/// Leaves the game for the standings only if they answer: the browser's error page has no way back
/// in an installed game.
pub fn follow_if_reachable(link: &Element, click: &MouseEvent) {
    let opens_elsewhere = click.ctrl_key() || click.meta_key() || click.shift_key();
    let Some(address) = link.get_attribute("href").filter(|_| !opens_elsewhere) else { return };
    click.prevent_default();
    // The pages send no CORS header, and the JSON of the same table does.
    let json = address.replacen("standings?", &format!("{}?limit=1&", table::ROUTE), 1);
    let request = window().fetch_with_str_and_init(&json, &within_time(LINK_TIMEOUT_MS));
    send_later(async move {
        match request.await.map(JsCast::unchecked_into::<Response>) {
            Ok(response) if response.status() < 500 => {
                window().location().assign(&address).ok().and(None)
            }
            _ => Some(Msg::StandingsUnreachable),
        }
    });
}

/// The exchange with the server's copy of the player's history.
pub fn ask_server(address: &str, question: &Question) {
    let body = question.encode();
    let options = posting(&Uint8Array::from(&body[..]));
    // web-sys has no setter for it.
    Reflect::set(&options, &"keepalive".into(), &(body.len() < KEEPALIVE_BYTES).into())
        .unwrap_throw();
    let request = window().fetch_with_str_and_init(address, &options);
    let (wish, since) = (question.wish, question.since);
    send_later(async move {
        let answer = async {
            let response: Response = request.await.ok()?.unchecked_into();
            let bytes = Uint8Array::new(&response.array_buffer().ok()?.await.ok()?);
            Answer::decode(&bytes.to_vec()).ok().map(Box::new)
        };
        Some(Msg::HistoryAnswered(wish, since, answer.await))
    });
}

/// The server's cookie goes along, also from a static host on the same site. It gives the right to a
/// history and its names.
fn posting(body: &JsValue) -> RequestInit {
    let headers = Headers::new().unwrap_throw();
    headers.set(HEADER, "1").unwrap_throw();
    let options = within_time(TIMEOUT_MS);
    options.set_headers(&headers);
    options.set_credentials(RequestCredentials::Include);
    options.set_method("POST");
    options.set_body(body);
    options
}

fn within_time(milliseconds: u32) -> RequestInit {
    let options = RequestInit::new();
    options.set_signal(Some(&AbortSignal::timeout_with_u32(milliseconds)));
    options
}

fn number(json: &JsValue, name: &str) -> Option<u64> {
    property(json, name).as_f64().map(|number| number as u64)
}
