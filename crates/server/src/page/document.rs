//! What is around every page: its head, its styles, and how it stays up to date.

use std::sync::LazyLock;

use maud::{DOCTYPE, Markup, html};

use super::{Language, Styles};
use crate::links;

pub const SCRIPT: &str = include_str!("update.js");
const UPDATE_SECONDS: u32 = 10;

/// It changes with the script, which can therefore be cached for good.
static SCRIPT_ADDRESS: LazyLock<String> =
    LazyLock::new(|| format!("standings.js?{}", links::version_of(SCRIPT.as_bytes())));

/// The game's themes, which it passes on in its link to the standings. Each one's word is its value
/// for `theme=`, and for the `data-theme` of styles/colours.css.
#[derive(Clone, Copy, Default, PartialEq, Eq, strum::Display, strum::EnumString)]
#[strum(serialize_all = "lowercase")]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Traditional,
}

/// How any page should look to this reader.
#[derive(Clone, Copy)]
pub struct Look<'a> {
    pub styles: &'a Styles,
    pub words: Language,
    pub theme: Option<Theme>,
}

/// What a page does once it has loaded.
pub enum Then<'a> {
    Stay,
    Update,
    GoTo(&'a str),
}

/// With the whole address of a `picture`, a chat app shows a preview for a link to the page.
pub fn document(
    look: Look,
    title: &str,
    picture: Option<&str>,
    then: Then,
    body: &Markup,
) -> Markup {
    let Look { styles, words, theme } = look;
    let theme = theme.unwrap_or_default();
    html! {
        (DOCTYPE)
        html lang=(words.tag()) data-theme=(theme) data-dark[theme == Theme::Dark] {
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
                @if let Some(picture) = picture {
                    meta property="og:site_name" content="2048 Dial";
                    meta property="og:title" content=(title);
                    meta property="og:description" content=(words.get("standings.preview"));
                    meta property="og:image" content=(picture);
                }
                link rel="stylesheet" href=(styles.address);
                link rel="icon" href="icons/icon.svg" type="image/svg+xml";
            }
            body { (body) }
        }
    }
}
