//! `/join`, the page on a player's phone.

use maud::{Markup, html};

use super::{Page, dial};

/// The page's wasm gets the texts whose keys start with one of these.
const WORDS: &str = "join. why. band. direction. moved spawned empty odds-of \
    review move-unit moves-unit";

pub fn join(page: &Page) -> Markup {
    let text = |key: &str| page.language.get(key);
    let body = html! {
        main #status data-code=(page.code) {
            div #round data-state="lobby" data-warm-up {
                header {
                    h1.unseen { (text("join.title")) }
                    form.row #code-form action="join" {
                        p.brand { "2048 " span { "Dial" } }
                        label for="code" { (text("join.code")) }
                        input.typed #code name="room" value=(page.typed) required
                            autocomplete="off" autocapitalize="characters" autocorrect="off"
                            spellcheck="false" enterkeyhint="go";
                        input type="hidden" name="lang" value=(page.language.code());
                        button.primary { (text("join.go")) }
                    }
                    form.row #name-form {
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
                    (figures(page))
                }
                div #message {
                    p #notice role="status" {}
                    button #this-is-me hidden { (text("join.this-is-me")) }
                    p #tip {}
                    a.button #replay href="./" hidden { (text("join.replay")) }
                    p.unseen #speech aria-live="polite" aria-atomic="true" {}
                }
                div #stage data-band="normal" {
                    div.square {
                        canvas #board role="application" tabindex="0" aria-label=(text("board")) {}
                        div #cover hidden {
                            i.medal #cover-medal {}
                            div role="status" { h2 #cover-title {} " " p #cover-detail {} }
                            button.primary #again hidden { (text("play-again")) }
                            button.primary #play-here hidden { (text("join.play-here")) }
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
                (dial(page))
                footer.row {
                    p.row {
                        button #correct-name hidden { (text("join.correct-name")) }
                        button #not-me hidden { (text("join.not-me")) }
                    }
                    (page.themes())
                    (page.other_languages())
                    small { (text("standings.credit")) }
                }
            }
        }
        dialog #review aria-label=(text("review")) {
            button #back-to-room { "‹ " (text("join.back-to-room")) }
            div #review-frame {}
        }
    };
    page.document("join", text("join.title"), WORDS, &body)
}

fn figures(page: &Page) -> Markup {
    let text = |key: &str| page.language.get(key);
    html! {
        div #figures hidden {
            p {
                b #own-name dir="auto" translate="no" {} " "
                small #waiting { (text("join.waiting")) }
                small #place-box hidden {
                    span #place-label {} " " b #place {} " " span #place-of {}
                }
            }
            p {
                span.unseen { (text("score")) " " } b #score { "0" } " "
                small #warm-up { (text("join.warm-up")) }
                small #clock-box hidden {
                    span.unseen { (text("room.time")) " " } b #clock role="timer" {}
                }
                small #limit-box hidden { b #moves-left {} " " (text("join.moves-left")) }
            }
            small #breakdown {
                span #base { "0" } " + " span #bonus { "0" } " " (text("bonus-unit")) " · "
                span #moves { "0" } " " span #moves-unit { (text("moves-unit")) }
            }
        }
    }
}
