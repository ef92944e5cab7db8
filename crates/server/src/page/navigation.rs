//! The links from one table to the others.

use dial2048_core::rules::{Band, RuleSet, Size};
use dial2048_core::{contest::Contest, game::Mode, post};
use maud::{Markup, html};

use super::{location::Location, view::View};
use crate::{links, table::Table};

/// An all-time table's rule set, size and band.
pub fn filters(view: &View) -> Markup {
    let words = view.language;
    let Table::AllTime(mode, band) = view.location.table else { return html! {} };
    let rule_sets = RuleSet::ALL.iter().map(|&rules| {
        let band = if rules.has_dial() { band } else { Band::Easy };
        (words.rule_set(rules).into(), Table::AllTime(Mode { rules, ..mode }, band))
    });
    let sizes = Size::ALL
        .map(|size| (format!("{0}×{0}", size.side()), Table::AllTime(Mode { size, ..mode }, band)));
    let bands = Band::ALL.map(|band| {
        let name = match band {
            Band::Easy => words.any_band(),
            Band::Chaos => words.band_name(band).into(),
            _ => words.band_or_higher(words.band_name(band)),
        };
        (name, Table::AllTime(mode, band))
    });
    html! {
        div.row.filters {
            (choices(view, &words.rules(), rule_sets))
            (choices(view, &words.size(), sizes))
            @if mode.rules.has_dial() { (choices(view, &words.band(), bands)) }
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
    let usual =
        [(words.today(), daily(0)), (words.yesterday(), daily(-1)), (words.all_time(), all_time)];
    html! { div.tabs { (choices(view, &words.other_tables(), usual)) } }
}

pub fn contests(view: &View) -> Markup {
    let label = view.language.contests();
    let named = |contest: &Contest| (contest.title().into(), Table::Contest(contest.clone()));
    html! {
        @if !view.contests.is_empty() {
            div {
                h2 { (label) }
                div translate="no" { (choices(view, &label, view.contests.iter().map(named))) }
            }
        }
    }
}

fn choices(view: &View, label: &str, tables: impl IntoIterator<Item = (String, Table)>) -> Markup {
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
            (if location.is_paused { words.resume() } else { words.pause() })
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
                    (words.download())
                }
            }
            @for other in words.others() {
                @let translated = Location { language: Some(other), ..location.clone() };
                a href=(translated.address()) lang=(other.tag()) { (other.own_name()) }
            }
            small { (words.credit()) }
        }
    }
}
