//! A live room's two pages. They show their words at first paint, and their wasm, which is in
//! crates/room-pages, needs no file of words.

mod host;
mod join;

use dial2048_core::rules::{Band, Odds};
use maud::{DOCTYPE, Markup, PreEscaped, html};

use super::Language;
pub use {host::host, join::join};

/// What the site's build has for one page. The styles and scripts go inside the page, and so travel
/// while the browser waits for the wasm.
pub struct Assets {
    /// The address of the build's folder.
    pub build: String,
    pub styles: String,
    pub boot: String,
    pub glue: String,
}

pub struct Page<'a> {
    pub assets: &'a Assets,
    pub language: Language,
    /// The room's code, or nothing if `typed` is no code.
    pub code: &'a str,
    pub typed: &'a str,
    /// It lets the assets, and no other inline code, run.
    pub nonce: &'a str,
}

impl Page<'_> {
    fn document(&self, name: &str, title: &str, key_starts: &str, body: &Markup) -> Markup {
        let Self { assets, language, nonce, .. } = self;
        let text = |key: &str| language.get(key);
        let keys =
            language.keys().filter(|key| key_starts.split(' ').any(|it| key.starts_with(it)));
        html! {
            (DOCTYPE)
            html lang=(language.tag()) {
                head {
                    meta charset="utf-8";
                    meta name="viewport" content="width=device-width, initial-scale=1";
                    meta name="darkreader-lock";
                    title { (title) " · 2048 Dial" }
                    link rel="preload" href={ (assets.build) "/rooms/" (name) "_bg.wasm" }
                        as="fetch" crossorigin;
                    script nonce=(nonce) { (PreEscaped(&assets.boot)) }
                    style nonce=(nonce) { (PreEscaped(&assets.styles)) }
                    link rel="icon" href="icons/icon.svg" type="image/svg+xml";
                }
                body {
                    noscript { p.problem { (text("room.needs-script")) } }
                    p.problem #not-loaded role="alert" hidden { (text("room.not-loaded")) }
                    (body)
                    div #words translate="no" hidden {
                        @for key in keys { (key) " = " (text(key)) "\n" }
                    }
                    script nonce=(nonce) { (PreEscaped(&assets.glue)) }
                }
            }
        }
    }

    fn themes(&self) -> Markup {
        let text = |key: &str| self.language.get(key);
        html! {
            select #theme aria-label=(text("theme")) {
                option value="system" { (text("room.system-theme")) }
                option value="light" { (text("light")) }
                option value="dark" { (text("dark")) }
                option value="traditional" { (text("traditional")) }
            }
        }
    }

    fn other_languages(&self) -> Markup {
        let room = if self.code.is_empty() { "" } else { &format!("room={}&", self.code) };
        html! {
            @for other in self.language.others() {
                a lang=(other.tag()) href={ "?" (room) "lang=" (other.code()) } {
                    (other.get("standings.language-name"))
                }
            }
        }
    }
}

/// As in index.html, since styles/dial.css and the kit serve both.
fn dial(page: &Page) -> Markup {
    let text = |key: &str| page.language.get(key);
    html! {
        div #dial data-band="normal" {
            p.reading {
                b #difficulty-name {} " " span #level {} " "
                span { (text("bonus")) " " b #bonus-rate {} }
            }
            div #slider {
                svg #ticks viewBox="0 0 100 44" preserveAspectRatio="none" aria-hidden="true" {
                    @for (index, band) in Band::ALL.into_iter().enumerate() {
                        path data-band=(band.name()) d={
                            "M" (20 * index) " 13v18m4-13v8m4-8v8m4-8v8m4-8v8"
                            @if band == Band::Chaos { "m4-13v18" }
                        } {}
                    }
                }
                input #difficulty type="range" min="0" max="100" value="20" autocomplete="off"
                    aria-label=(text("difficulty"));
            }
            div #odds-row {
                details { summary { (text("next-tile")) span.unseen { " " (text("odds")) } } }
                ul #odds data-template="odds-item" aria-label=(text("odds")) {
                    @for tile in Odds::TILES { li data-tile=(tile.value()) {} }
                }
            }
        }
        template #odds-item { li {} }
    }
}
