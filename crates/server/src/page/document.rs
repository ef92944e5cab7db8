//! What is around every page: its head, its styles, and how it stays up to date.

use std::sync::LazyLock;

use maud::{DOCTYPE, Markup, html};

use super::{styles::Styles, theme::Theme, words::Language};
use crate::links;

pub const SCRIPT: &str = include_str!("update.js");
const UPDATE_SECONDS: u32 = 10;

/// It changes with the script, which can therefore be cached for good.
static SCRIPT_ADDRESS: LazyLock<String> =
    LazyLock::new(|| format!("standings.js?{}", links::version_of(SCRIPT.as_bytes())));

/// What a page does once it has loaded.
pub enum Then<'a> {
    Stay,
    Update,
    GoTo(&'a str),
}

/// What a chat app shows for a link to the page.
pub struct Preview {
    pub description: String,
    /// A whole address.
    pub picture: String,
}

pub fn document(
    styles: &Styles,
    words: Language,
    theme: Option<Theme>,
    title: &str,
    preview: Option<Preview>,
    then: Then,
    body: &Markup,
) -> Markup {
    let theme = theme.unwrap_or_default();
    html! {
        (DOCTYPE)
        html lang=(words.tag()) data-theme=(theme.name()) data-dark[theme == Theme::Dark] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                @match then {
                    Then::Stay => {}
                    Then::Update => {
                        script type="module" src=(*SCRIPT_ADDRESS) data-seconds=(UPDATE_SECONDS) {}
                        noscript { meta http-equiv="refresh" content=(UPDATE_SECONDS); }
                    }
                    Then::GoTo(address) => {
                        meta http-equiv="refresh" content={ "0; url=" (address) };
                    }
                }
                title { (title) " · 2048 Dial" }
                @if let Some(Preview { description, picture }) = preview {
                    meta property="og:site_name" content="2048 Dial";
                    meta property="og:title" content=(title);
                    meta property="og:description" content=(description);
                    meta property="og:image" content=(picture);
                }
                link rel="stylesheet" href=(styles.address);
                link rel="icon" href="icons/icon.svg" type="image/svg+xml";
            }
            body { (body) }
        }
    }
}
