//! What the page asks of the server apart from the room's own connection. Each error is a text for the host.

use dial2048_kit::browser::{document, window};
use dial2048_room::host::Opened;
use dial2048_room::{lines::SECRET_HEADER, refused::Refused};
use dial2048_room_pages::words::{self, WORDS};
use serde::de::DeserializeOwned;
use wasm_bindgen::prelude::*;
use web_sys::{Blob, Headers, HtmlAnchorElement, RequestInit, Response, Url};

type Answer<T> = Result<T, String>;

pub async fn get<T: DeserializeOwned>(address: &str, secret: &str) -> Answer<T> {
    json(send("GET", address, secret).await?).await
}

pub async fn get_from<T: DeserializeOwned>(room: &Opened, what: &str) -> Answer<T> {
    get(&format!("rooms/{}/{what}", room.code), &room.key).await
}

/// Each POST gets a new key to a room.
pub async fn post(address: &str, secret: &str) -> Answer<Opened> {
    json(send("POST", address, secret).await?).await
}

/// A plain link could not carry the key.
pub async fn download(room: &Opened, route: &str, file_name: &str) -> Answer<()> {
    let response = send("GET", &format!("rooms/{}/{route}", room.code), &room.key).await?;
    let file: Blob = response.blob().unwrap_throw().await.map_err(unreachable)?.unchecked_into();
    let link: HtmlAnchorElement = document().create_element("a").unwrap_throw().unchecked_into();
    link.set_href(&Url::create_object_url_with_blob(&file).unwrap_throw());
    link.set_download(file_name);
    link.click();
    Ok(())
}

async fn send(method: &str, address: &str, secret: &str) -> Answer<Response> {
    let headers = Headers::new().unwrap_throw();
    headers.set(SECRET_HEADER, secret).unwrap_throw();
    let request = RequestInit::new();
    request.set_method(method);
    request.set_headers(&headers);
    let sent = window().fetch_with_str_and_init(address, &request).await;
    let response: Response = sent.map_err(unreachable)?.unchecked_into();
    if response.ok() {
        return Ok(response);
    }
    let refusal: serde_json::Value = json(response).await?;
    let why = refusal["error"].as_str().and_then(|word| word.parse().ok());
    Err(words::why(why.unwrap_or(Refused::Unreadable)))
}

async fn json<T: DeserializeOwned>(response: Response) -> Answer<T> {
    let text = response.text().unwrap_throw().await.map_err(unreachable)?;
    serde_json::from_str(&text.as_string().unwrap_or_default()).map_err(unreachable)
}

fn unreachable<Cause>(_: Cause) -> String {
    WORDS.get("host.unreachable").into()
}
