//! The standings as HTML that can be read without a script. maud escapes every value, so names
//! stay text.

mod document;
mod join;
mod location;
mod navigation;
pub mod room;
mod rows;
mod styles;
mod words;

use dial2048_core::{contest::Contest, date::Date, words::grouped};
use maud::{Markup, html};

use crate::table::{Phase, Table};
use crate::{address::Addresses, db::reading::Row, error::HttpError, links};
pub use document::{Look, SCRIPT, Theme};
use document::{Then, document};
pub use location::{Location, USUAL_LIMIT};
pub use styles::{Styles, with_fonts_of};
pub use words::Language;

/// Everything that one standings page shows.
pub struct View {
    pub location: Location,
    pub language: Language,
    pub addresses: Addresses,
    pub phase: Phase,
    pub total: u64,
    pub rows: Vec<Row>,
    pub own_rank: Option<u64>,
    pub today: Date,
    pub contests: Vec<Contest>,
}

pub fn standings(look: Look, view: &View) -> Markup {
    let words = view.language;
    let table = &view.location.table;
    let (kind, title) = match table {
        Table::Contest(contest) if contest.date().is_some() => {
            (words.get("standings.daily"), contest.title().into())
        }
        Table::Contest(contest) => (words.get("standings.contest"), contest.title().into()),
        Table::AllTime(mode, _) => (words.get("standings.all-time"), words.mode(*mode)),
    };
    let has_had_attempt = table.contest().is_some() && view.own_rank.is_some();
    let invites = join::invites(view);
    let game = view.addresses.game_link();
    let play = format!("{game}{}", links::play_fragment(table));
    let body = html! {
        header.row {
            a.brand href=(game) { "2048 " span { "Dial" } }
            (navigation::pause(view))
        }
        (navigation::usual_tables(view))
        main {
            div.row.title {
                div {
                    small { (kind) }
                    h1 translate=[table.contest().map(|_| "no")] { bdi { (title) } }
                    (summary(view))
                }
                @if view.phase == Phase::Open && !has_had_attempt {
                    a.button.primary #play href=(play) {
                        (words.get(if table.contest().is_some() { "standings.join" } else { "standings.play" }))
                    }
                }
            }
            (navigation::filters(view))
            // Until there are results, the room needs the code more than the table.
            @if invites && view.total == 0 { (join::invitation(view)) } @else { (rows::table(view)) }
        }
        aside {
            @if invites && view.total > 0 { (join::invitation(view)) }
            (navigation::contests(view))
            (navigation::footer(view))
        }
        // update.js shows it while the server does not answer.
        p.problem #stale role="alert" hidden { (words.get("standings.unavailable")) }
    };
    let body = html! { div.standings.projector[view.location.is_for_host] { (body) } };
    let then = if view.location.is_paused { Then::Stay } else { Then::Update };
    let picture = format!("{}card.png", view.addresses.server);
    document(look, &format!("{kind} {title}"), Some(&picture), then, &body)
}

fn summary(view: &View) -> Markup {
    let words = view.language;
    html! {
        p.row.summary {
            @if view.location.table.contest().is_some() {
                @match view.phase {
                    Phase::NotOpen => span { (words.get("standings.not-open")) }
                    Phase::Open => span { (words.get("standings.open")) }
                    Phase::Closed => span { (words.get("standings.closed")) }
                }
            }
            @match (view.own_rank, view.total) {
                (Some(rank), total) => b {
                    (words.fill("standings.own-rank", &[("rank", &grouped(rank)), ("total", &grouped(total))]))
                }
                (None, 1) => span { (words.get("standings.one-player")) }
                (None, total) => span { (words.count("standings.players", total)) }
            }
        }
    }
}

/// For an address that was mistyped, most likely from a projector.
pub fn mistyped(look: Look) -> Markup {
    let words = look.words;
    let body = html! {
        main.alone {
            h1 { (words.get("standings.bad-address")) }
            a.button.primary href="join" { (words.get("join.title")) }
            a.button href="./" { (words.get("standings.play")) }
        }
    };
    document(look, words.get("standings.bad-address"), None, Then::Stay, &body)
}

/// After a fault of the server's the page updates, so that a projector recovers by itself.
pub fn problem(look: Look, error: &HttpError) -> Markup {
    let words = look.words;
    let is_server_fault = error.status.is_server_error();
    let title =
        words.get(if is_server_fault { "standings.unavailable" } else { "standings.bad-address" });
    let then = if is_server_fault { Then::Update } else { Then::Stay };
    let theme = look.theme.map(|theme| format!("&theme={theme}")).unwrap_or_default();
    let onward = format!("standings?lang={}{theme}", words.code());
    let body = html! {
        main.alone {
            h1 { (title) }
            p lang="en" { (error.message) }
            a.button.primary href=(onward) { (words.get("standings")) }
        }
    };
    document(look, title, None, then, &body)
}

/// Goes on to `address` at once.
pub fn redirect(look: Look, address: &str) -> Markup {
    let title = look.words.get("standings.watch");
    let body = html! { main.alone { a.button.primary href=(address) { (title) } } };
    document(look, title, None, Then::GoTo(address), &body)
}
