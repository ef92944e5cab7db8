//! `/host`, the page on the wall.

use maud::{Markup, html};

use super::Page;

/// The page's wasm gets the texts whose keys start with one of these.
const WORDS: &str = "host. why. band. score difficulty odds-of";
const CONFETTI: usize = 12;

pub fn host(page: &Page) -> Markup {
    let text = |key: &str| page.language.get(key);
    let body = html! {
        main #host data-code=(page.code) {
            p #notice role="status" {}
            section #start hidden {
                h1.brand { "2048 " span { "Dial" } }
                p { (text("host.lead")) }
                button.primary #new-room data-do="new-room" disabled { (text("host.new-room")) }
                p #may-not-make hidden { (text("why.not-owner")) }
                a href="join" { (text("host.join-instead")) }
                h2 #earlier-title hidden { (text("host.earlier")) }
                ul #earlier {}
                small #data-folder {}
            }
            section #wall data-stage="lobby" hidden {
                div.row #invite {
                    div.qr #qr role="img" aria-label=(text("host.qr")) {}
                    div #invite-words {
                        h1 #room-title translate="no" {}
                        p {
                            span.step { (text("host.scan-or-open")) } " "
                            a #room-link target="_blank" translate="no"
                                title=(text("host.play-too")) {}
                        }
                        p {
                            span.step { (text("host.code-is")) } " "
                            b #room-code translate="no" {} " "
                            b.problem #locked hidden { (text("host.is-locked")) }
                        }
                        p.problem #local-only hidden { (text("host.local-only")) }
                    }
                }
                div #lobby {
                    h2 #player-count {}
                    ul.row #room-players {}
                    details #trouble {
                        summary { (text("host.trouble")) }
                        ul {
                            li { (text("host.same-wifi")) }
                            li { (text("host.firewall")) }
                            li { (text("host.own-network")) }
                            li #other-addresses hidden {
                                label { (text("host.other-address")) " " select #address {} }
                            }
                        }
                    }
                }
                h1 #round-title {}
                p #countdown { b #countdown-number {} " " span #how-to-win {} }
                div #confetti aria-hidden="true" { @for _ in 0..CONFETTI { i {} } }
                section #debrief {
                    svg #dots-chart viewBox="0 0 1000 450" role="img" aria-labelledby="round-title" {}
                    div #debrief-tiles {}
                    p.row #debrief-key {
                        span #key-played { "● " (text("host.key-played")) }
                        span #key-locked { "✕ " (text("host.key-locked")) }
                    }
                }
                div #places { ol #room-table {} p #table-note {} }
                div #side {
                    b #clock role="timer" {}
                    p #clock-note {}
                    p #replay-figures {
                        b #replay-score {} " " span.band #replay-band {} " "
                        svg #replay-dial viewBox="0 0 1000 100" preserveAspectRatio="none"
                            aria-hidden="true" {}
                        small #replay-move {}
                    }
                    figure #stage {
                        div.square { canvas #board role="img" aria-label=(text("host.board")) {} }
                        figcaption #leader {}
                    }
                    div #demonstration inert { (super::dial(page)) }
                }
                div.row #controls {
                    button #open-panel data-do="panel" aria-controls="panel"
                        aria-expanded="false" {
                        (text("host.panel")) " "
                        b #waiting-count {}
                    }
                    button #replay-pause data-do="replay-pause" {}
                    button #replay-step data-do="replay-step" { (text("host.one-move")) }
                    button #round-debrief data-do="onward" {}
                    button #debrief-back data-do="back" { (text("back")) }
                    button #show-lobby data-do="show-lobby" { (text("host.lobby")) }
                    button #round-pause data-do="pause" {}
                    span {}
                    button #round-end data-do="end" { (text("host.end")) }
                    select #round-kind aria-label=(text("host.kind")) {
                        option value="match" { (text("host.match")) }
                        option value="race" { (text("host.race")) }
                        option value="experiment" { (text("host.experiment")) }
                    }
                    select #round-length aria-label=(text("host.length")) {
                        option value="60" { (text("host.one-minute")) }
                        option value="120" { (text("host.two-minutes")) }
                        option value="180" { (text("host.three-minutes")) }
                        option value="300" selected { (text("host.five-minutes")) }
                        option value="0" { (text("host.no-clock")) }
                    }
                    button.primary #round-start data-do="start" {}
                }
            }
            aside #panel aria-labelledby="panel-title" hidden {
                header {
                    h2 #panel-title tabindex="-1" { (text("host.panel")) }
                    button data-do="panel" { (text("close")) }
                }
                section #waiting hidden {
                    header {
                        h3 { (text("host.waiting")) }
                        button #read-names data-do="read-names" { (text("host.read-names")) }
                        button.primary #approve-all data-do="approve-all" {
                            (text("host.approve-all"))
                        }
                    }
                    ul #waiting-rows {}
                }
                section.row #wall-choices {
                    button data-do="show-lobby" { (text("host.lobby")) }
                    button #show-podium data-do="show-podium" { (text("host.podium")) }
                    button #show-today data-do="show-today" { (text("host.today")) }
                    button #show-totals data-do="show-totals" { (text("host.totals")) }
                }
                section {
                    label { input #sound type="checkbox"; " " (text("sound")) }
                    label { input #hide-table type="checkbox"; " " (text("host.hide-table")) }
                    label { input #lock type="checkbox"; " " (text("host.lock")) }
                    label { input #approve-names type="checkbox"; " " (text("host.approve-names")) }
                    label {
                        (text("host.room-name")) " "
                        input.typed #title maxlength="200"
                            placeholder=(text("host.room-name-example")) autocomplete="off";
                    }
                }
                details #replays hidden {
                    summary { (text("host.replays")) }
                    select #replay-round aria-label=(text("host.replays")) {}
                    " " button.danger #discard data-do="discard" { (text("host.discard")) }
                    small { (text("host.new-tab")) }
                    ol #replay-rows {}
                }
                details #on-phone {
                    summary { (text("host.on-phone")) }
                    p.doubt { (text("host.pass-warning")) }
                    button #toggle-pass data-do="pass" {}
                    a.qr #pass-link aria-label=(text("host.on-phone")) hidden {}
                    button #revoke data-do="revoke" hidden {}
                }
                section {
                    header {
                        h3 { (text("host.points")) } " "
                        button data-do="csv" { (text("standings.download")) }
                        button data-do="games-csv" { (text("host.games-file")) }
                    }
                    details #everyone {
                        summary { (text("host.everyone")) }
                        ol #room-totals {}
                    }
                    details #remove-many hidden {
                        summary { (text("host.remove-many")) }
                        button #forget-idle data-do="forget-idle" {}
                        button #clear-absent data-do="clear-absent" {}
                    }
                    details #removed hidden {
                        summary { (text("host.removed")) }
                        ul #removed-rows {}
                    }
                }
                section.row {
                    button #full-screen data-do="full-screen" { (text("host.full-screen")) }
                    a.button #play-too target="_blank" { (text("host.play-too")) }
                    a.button href={ "host?lang=" (page.language.code()) } {
                        (text("host.all-rooms"))
                    }
                    button.danger data-do="delete" { (text("host.delete")) }
                }
            }
            footer.row {
                (page.themes())
                span #languages { (page.other_languages()) }
                small { (text("standings.credit")) }
            }
        }
        dialog #player-dialog aria-labelledby="rename-label" {
            form #rename-form {
                label #rename-label for="new-name" { (text("host.new-name")) } " "
                input.typed #new-name dir="auto" maxlength="200" autocomplete="off";
                p #rename-problem role="status" {}
                div.row {
                    button.primary { (text("host.rename")) }
                    button #hide-name type="button" data-do="hide-name" { (text("host.hide-name")) }
                    button #read-name type="button" data-do="read-name" { (text("host.read-name")) }
                    button #show-name type="button" data-do="approve" { (text("host.show-name")) }
                    button.danger type="button" data-do="remove" { (text("host.remove")) }
                    button type="button" data-do="cancel" { (text("cancel")) }
                }
            }
        }
        dialog #question-dialog aria-labelledby="question" {
            p #question {}
            div.row {
                button data-do="cancel" { (text("cancel")) }
                button.danger #confirm data-do="confirm" {}
            }
        }
    };
    page.document("host", text("host.title"), WORDS, &body)
}
