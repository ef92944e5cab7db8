//! The standings as HTML that needs no script. maud escapes every value, so names stay text.

mod join;
mod navigation;
mod place;
mod rows;
mod theme;
mod view;
mod words;

use std::sync::LazyLock;

use dial2048_core::{game::Mode, words::grouped};
use maud::{DOCTYPE, Markup, html};

use crate::table::{Phase, Table};
use crate::{links, refusal::Refusal};
pub use place::{Place, USUAL_LIMIT};
pub use theme::Theme;
pub use view::View;
pub use words::Language;

pub const STYLES: &str = concat!(
    include_str!("../../../../styles/colours.css"),
    include_str!("theme.css"),
    include_str!("layout.css")
);
const REFRESH_SECONDS: &str = "10";

/// It changes with the styles, so they can be cached for good.
static STYLES_ADDRESS: LazyLock<String> =
    LazyLock::new(|| format!("standings.css?{}", links::version_of(STYLES.as_bytes())));

pub fn standings(view: &View) -> Markup {
    let words = view.language;
    let table = &view.place.table;
    let (kind, title) = match table {
        Table::Contest(contest) if contest.date().is_some() => {
            (words.daily(), contest.title().into())
        }
        Table::Contest(contest) => (words.contest(), contest.title().into()),
        Table::AllTime(mode, _) => (words.all_time(), mode_name(words, *mode)),
    };
    let has_had_attempt = table.contest().is_some() && view.own_rank.is_some();
    let play = format!("./{}", links::play_fragment(table));
    let body = html! {
        header {
            a.brand href="./" { img src="icons/icon.svg" alt=""; "2048 Dial" }
            (navigation::pause(view))
        }
        main {
            div.title {
                div {
                    p.kind { (kind) }
                    h1 { bdi { (title) } }
                    (summary(view))
                }
                @if view.phase == Phase::Open && !has_had_attempt {
                    a.button.primary #play href=(play) {
                        (if table.contest().is_some() { words.join() } else { words.play() })
                    }
                }
            }
            (navigation::filters(view))
            (rows::table(view))
            // Until there are results, the room needs the code more than the table.
            @if view.total == 0 { (join::card(view)) }
        }
        aside {
            @if view.total > 0 { (join::card(view)) }
            (navigation::other_tables(view))
            (navigation::footer(view))
        }
    };
    let refresh = if view.place.is_paused { None } else { Some(REFRESH_SECONDS) };
    document(words, view.place.theme, &format!("{kind} {title}"), refresh, &body)
}

fn summary(view: &View) -> Markup {
    let words = view.language;
    html! {
        p.summary {
            @if view.place.table.contest().is_some() {
                @match view.phase {
                    Phase::NotOpen => span.phase { (words.not_open()) }
                    Phase::Open => span.phase.open { (words.open()) }
                    Phase::Closed => span.phase { (words.closed()) }
                }
            }
            @match (view.own_rank, view.total) {
                (Some(rank), total) => strong { (words.own_rank(&grouped(rank), &grouped(total))) }
                (None, 1) => span { (words.one_player()) }
                (None, total) => span { (words.players(&grouped(total))) }
            }
        }
    }
}

/// After a fault of the server's the page reloads, so that a projector recovers by itself.
pub fn problem(words: Language, theme: Option<Theme>, refusal: &Refusal) -> Markup {
    let is_server_fault = refusal.status.is_server_error();
    let title = if is_server_fault { words.unavailable() } else { words.bad_address() };
    let refresh = if is_server_fault { Some(REFRESH_SECONDS) } else { None };
    let mut onward = format!("standings?lang={}", words.code());
    if let Some(theme) = theme {
        onward += &format!("&theme={}", theme.name());
    }
    let body = html! {
        main.alone {
            h1 { (title) }
            p lang="en" { (refusal.message) }
            a.button.primary href=(onward) { (words.standings()) }
        }
    };
    document(words, theme, &title, refresh, &body)
}

/// Goes on to `address` at once.
pub fn redirect(words: Language, address: &str) -> Markup {
    let body = html! { main.alone { a.button.primary href=(address) { (words.watch()) } } };
    document(words, None, &words.watch(), Some(&format!("0; url={address}")), &body)
}

fn document(
    words: Language,
    theme: Option<Theme>,
    title: &str,
    refresh: Option<&str>,
    body: &Markup,
) -> Markup {
    let theme = theme.unwrap_or_default();
    html! {
        (DOCTYPE)
        html lang=(words.tag()) data-theme=(theme.name()) data-dark[theme == Theme::Dark] {
            head {
                meta charset="utf-8";
                meta name="viewport" content="width=device-width, initial-scale=1";
                @if let Some(refresh) = refresh { meta http-equiv="refresh" content=(refresh); }
                title { (title) " · 2048 Dial" }
                link rel="stylesheet" href=(*STYLES_ADDRESS);
                link rel="icon" href="icons/icon.svg" type="image/svg+xml";
            }
            body { (body) }
        }
    }
}

fn mode_name(words: Language, mode: Mode) -> String {
    format!("{} {side}×{side}", words.rule_set(mode.rules), side = mode.size.side())
}
