//! The standings as HTML that can be read without a script. maud escapes every value, so names
//! stay text.

mod document;
mod join;
mod location;
mod navigation;
pub mod room;
mod rows;
mod styles;
mod theme;
mod view;
mod words;

use dial2048_core::{game::Mode, words::grouped};
use maud::{Markup, html};

use crate::table::{Phase, Table};
use crate::{error::HttpError, links};
pub use document::SCRIPT;
use document::{Preview, Then, document};
pub use location::{Location, USUAL_LIMIT};
pub use styles::{Styles, with_fonts_of};
pub use theme::Theme;
pub use view::View;
pub use words::Language;

pub fn standings(styles: &Styles, view: &View) -> Markup {
    let words = view.language;
    let table = &view.location.table;
    let (kind, title) = match table {
        Table::Contest(contest) if contest.date().is_some() => {
            (words.daily(), contest.title().into())
        }
        Table::Contest(contest) => (words.contest(), contest.title().into()),
        Table::AllTime(mode, _) => (words.all_time(), mode_name(words, *mode)),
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
                        (if table.contest().is_some() { words.join() } else { words.play() })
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
        p.problem #stale role="alert" hidden { (words.unavailable()) }
    };
    let body = html! { div.standings.projector[view.location.is_for_host] { (body) } };
    let then = if view.location.is_paused { Then::Stay } else { Then::Update };
    let picture = format!("{}card.png", view.addresses.server);
    let preview = Preview { description: words.preview(), picture };
    document(
        styles,
        words,
        view.location.theme,
        &format!("{kind} {title}"),
        Some(preview),
        then,
        &body,
    )
}

fn summary(view: &View) -> Markup {
    let words = view.language;
    html! {
        p.row.summary {
            @if view.location.table.contest().is_some() {
                @match view.phase {
                    Phase::NotOpen => span { (words.not_open()) }
                    Phase::Open => span { (words.open()) }
                    Phase::Closed => span { (words.closed()) }
                }
            }
            @match (view.own_rank, view.total) {
                (Some(rank), total) => b { (words.own_rank(&grouped(rank), &grouped(total))) }
                (None, 1) => span { (words.one_player()) }
                (None, total) => span { (words.players(&grouped(total))) }
            }
        }
    }
}

/// For an address that was mistyped, most likely from a projector.
pub fn mistyped(styles: &Styles, words: Language) -> Markup {
    let body = html! {
        main.alone {
            h1 { (words.bad_address()) }
            a.button.primary href="join" { (words.join_a_room()) }
            a.button href="./" { (words.play()) }
        }
    };
    document(styles, words, None, &words.bad_address(), None, Then::Stay, &body)
}

/// After a fault of the server's the page updates, so that a projector recovers by itself.
pub fn problem(
    styles: &Styles,
    words: Language,
    theme: Option<Theme>,
    error: &HttpError,
) -> Markup {
    let is_server_fault = error.status.is_server_error();
    let title = if is_server_fault { words.unavailable() } else { words.bad_address() };
    let then = if is_server_fault { Then::Update } else { Then::Stay };
    let mut onward = format!("standings?lang={}", words.code());
    if let Some(theme) = theme {
        onward += &format!("&theme={}", theme.name());
    }
    let body = html! {
        main.alone {
            h1 { (title) }
            p lang="en" { (error.message) }
            a.button.primary href=(onward) { (words.standings()) }
        }
    };
    document(styles, words, theme, &title, None, then, &body)
}

/// Goes on to `address` at once.
pub fn redirect(styles: &Styles, words: Language, address: &str) -> Markup {
    let body = html! { main.alone { a.button.primary href=(address) { (words.watch()) } } };
    document(styles, words, None, &words.watch(), None, Then::GoTo(address), &body)
}

fn mode_name(words: Language, mode: Mode) -> String {
    format!("{} {side}×{side}", words.rule_set(mode.rules), side = mode.size.side())
}
