//! `/join`, the page on a player's phone.

use dial2048_core::rules::{Band, Odds};
use maud::{Markup, html};

use super::Page;

/// The page's wasm gets the texts whose keys start with one of these.
const WORDS: &str = "join. why. band. direction. moved spawned empty odds-of all-moves-played";

pub fn join(page: &Page) -> Markup {
    let words = page.language.catalogue();
    let text = |key: &str| words.get(key);
    let body = html! {
        main #status data-code=(page.code) {
            div #round data-state="lobby" data-warm-up {
                header {
                    h1.unseen { (text("join.title")) }
                    form #code-form action="join" {
                        p #brand { "2048 " span { "Dial" } }
                        label for="code" { (text("join.code")) }
                        input.typed #code name="room" value=(page.typed) required
                            autocomplete="off" autocapitalize="characters" autocorrect="off"
                            spellcheck="false" enterkeyhint="go";
                        input type="hidden" name="lang" value=(page.language.code());
                        button.primary { (text("join.go")) }
                    }
                    form #name-form {
                        label #new-name-label for="player" {
                            (text("join.name")) " "
                            b translate="no" { (page.code) }
                        }
                        label #own-name-label for="player" hidden { (text("join.own-name")) }
                        input.typed #player placeholder=(text("player")) dir="auto"
                            maxlength="200" autofocus autocomplete="nickname" autocorrect="off"
                            spellcheck="false" enterkeyhint="go";
                        button.primary #join disabled { (text("join.join")) }
                        button #keep-name type="button" hidden { (text("cancel")) }
                    }
                    div #figures hidden {
                        p #who {
                            bdi #own-name translate="no" {} " "
                            small #waiting { (text("join.waiting")) }
                        }
                        p.figure #clock-box hidden {
                            small { (text("room.time")) } " "
                            b #clock role="timer" {}
                        }
                        p.figure #place-box hidden {
                            small #place-label {} " "
                            span { b #place {} " " span #place-of {} }
                        }
                        p.figure {
                            small.in-round { (text("score")) }
                            small.in-warm-up { (text("join.warm-up")) } " "
                            b #score { "0" }
                        }
                    }
                }
                div #message {
                    p #notice role="status" {}
                    button #this-is-me hidden { (text("join.this-is-me")) }
                    p #tip {}
                    p.unseen #speech aria-live="polite" aria-atomic="true" {}
                }
                div #stage data-band="normal" {
                    div.square #square {
                        canvas #board role="application" tabindex="0" aria-label=(text("board")) {}
                        div #cover hidden {
                            div role="status" { h2 #cover-title {} " " p #cover-detail {} }
                            button.primary #again hidden { (text("play-again")) }
                            button.primary #play-here hidden { (text("join.play-here")) }
                            a.button #replay href="./" target="_blank" hidden {
                                (text("join.replay"))
                            }
                        }
                    }
                    div.unseen {
                        table #cells role="table" aria-label=(text("cells")) {}
                        button #move-left tabindex="-1" { (text("move-left")) }
                        button #move-up tabindex="-1" { (text("move-up")) }
                        button #move-down tabindex="-1" { (text("move-down")) }
                        button #move-right tabindex="-1" { (text("move-right")) }
                    }
                }
                p #breakdown {
                    span { (text("base")) " " b #base { "0" } }
                    span { (text("bonus")) " " b #bonus { "0" } }
                    span { (text("moves")) " " b #moves { "0" } " " (text("join.move-limit")) }
                }
                div #dial data-band="normal" {
                    p.reading {
                        span { (text("dial")) " " b #difficulty-name {} " " span #level {} }
                        span { (text("tiles-pay")) " " b #bonus-rate {} }
                    }
                    div #slider {
                        ul #ladder aria-hidden="true" {
                            @for band in Band::ALL {
                                li data-band=(band.name()) { span { (words.band(band)) } }
                            }
                        }
                        input #difficulty type="range" min="0" max="100" value="20"
                            autocomplete="off" aria-label=(text("difficulty"))
                            aria-describedby="dial-ends";
                        p #dial-ends {
                            span { (text("wager-low")) } " "
                            span { (text("wager-high")) }
                        }
                    }
                    div #odds-row {
                        small aria-hidden="true" { (text("next-tile")) }
                        ul #odds data-template="odds-item" aria-label=(text("odds")) {
                            @for tile in Odds::TILES { li data-tile=(tile.value()) {} }
                        }
                    }
                }
                footer {
                    button #correct-name hidden { (text("join.correct-name")) }
                    button #not-me hidden { (text("join.not-me")) }
                    (page.themes())
                    (page.other_languages())
                    small { (text("standings.credit")) }
                }
            }
        }
        template #odds-item { li {} }
    };
    page.document("join", text("join.title"), WORDS, &body)
}
