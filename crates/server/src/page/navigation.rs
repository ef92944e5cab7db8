//! The links from one table to the others.

use dial2048_core::rules::{Band, RuleSet, Size};
use dial2048_core::{contest::Contest, game::Mode, post, words::size_name};
use maud::{Markup, Render, html};

use super::{Location, View};
use crate::{links, table::Table};

/// An all-time table's rule set, size and band.
pub fn filters(view: &View) -> Markup {
    let words = view.language;
    let Table::AllTime(mode, band) = view.location.table else { return html! {} };
    let rule_sets = RuleSet::ALL.iter().map(|&rules| {
        let band = if rules.has_dial() { band } else { Band::Easy };
        (words.rules(rules), Table::AllTime(Mode { rules, ..mode }, band))
    });
    let sizes =
        Size::ALL.map(|size| (size_name(size), Table::AllTime(Mode { size, ..mode }, band)));
    let bands = Band::ALL.map(|band| {
        let name = match band {
            Band::Easy => words.get("standings.any-band").into(),
            Band::Chaos => words.band(band).into(),
            _ => words.fill("standings.band-or-higher", &[("band", words.band(band))]),
        };
        (name, Table::AllTime(mode, band))
    });
    html! {
        div.row.filters {
            (choices(view, words.get("rules"), rule_sets))
            (choices(view, words.get("standings.size"), sizes))
            @if mode.rules.has_dial() { (choices(view, words.get("standings.lowest-band"), bands)) }
        }
    }
}

pub fn usual_tables(view: &View) -> Markup {
    let words = view.language;
    let daily = |days| Table::Contest(Contest::daily(view.today.plus(days)));
    let all_time = match &view.location.table {
        Table::Contest(_) => Table::AllTime(Mode::default(), Band::Easy),
        current => current.clone(),
    };
    let usual = [
        (words.get("standings.today"), daily(0)),
        (words.get("standings.yesterday"), daily(-1)),
        (words.get("standings.all-time"), all_time),
    ];
    html! { div.tabs { (choices(view, words.get("standings.other-tables"), usual)) } }
}

pub fn contests(view: &View) -> Markup {
    let label = view.language.get("contests");
    let named = |contest: &Contest| (contest.title().to_owned(), Table::Contest(contest.clone()));
    html! {
        @if !view.contests.is_empty() {
            div {
                h2 { (label) }
                div translate="no" { (choices(view, label, view.contests.iter().map(named))) }
            }
        }
    }
}

fn choices(
    view: &View,
    label: &str,
    tables: impl IntoIterator<Item = (impl Render, Table)>,
) -> Markup {
    html! {
        nav.row aria-label=(label) {
            @for (name, table) in tables {
                @let current = (table == view.location.table).then_some("page");
                a.button href=(view.location.at_table(table)) aria-current=[current] { bdi { (name) } }
            }
        }
    }
}

/// Without JavaScript each update takes a screen reader back to the top, so this comes first.
pub fn pause(view: &View) -> Markup {
    let words = view.language;
    let location = &view.location;
    html! {
        a.pause href=(Location { is_paused: !location.is_paused, ..location.clone() }.address()) {
            (words.get(if location.is_paused { "standings.resume" } else { "standings.pause" }))
        }
    }
}

pub fn footer(view: &View) -> Markup {
    let words = view.language;
    let location = &view.location;
    html! {
        footer.row {
            @if location.is_for_host {
                a href={ (post::table::ROUTE) "?" (links::query(&location.table)) "&format=csv" } {
                    (words.get("standings.download"))
                }
            }
            @for other in words.others() {
                @let translated = Location { language: Some(other), ..location.clone() };
                a href=(translated.address()) lang=(other.tag()) { (other.get("standings.language-name")) }
            }
            small { (words.get("standings.credit")) }
        }
    }
}
