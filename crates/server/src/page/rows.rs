//! The table itself, and the links to its other pages.

use dial2048_core::words::grouped;
use maud::{Markup, html};

use super::{USUAL_LIMIT, View};
use crate::{db::reading::Row, links, table::Phase};

/// More rows than this are split in two, which a projector shows side by side.
const ONE_COLUMN: usize = 12;

pub fn table(view: &View) -> Markup {
    let words = view.language;
    let count = view.rows.len();
    let (left, right) =
        view.rows.split_at(if count > ONE_COLUMN { count.div_ceil(2) } else { count });
    let shows_replays = view.location.table.shows_replays(view.phase);
    html! {
        @if view.location.name.is_some() && view.own_rank.is_none() {
            p.problem { (words.get("standings.not-listed")) }
        }
        @if view.rows.iter().any(|row| Some(row.rank) == view.own_rank && row.name.is_none()) {
            p.problem { (words.get("standings.name-held")) }
        }
        @if view.total == 0 {
            p.empty {
                b { (words.get("standings.empty")) }
                @if view.phase == Phase::Open { " " (words.get("standings.how-to-post")) }
            }
        } @else if count == 0 {
            p.empty { (words.get("standings.no-more")) }
        } @else {
            table #standings .split[!right.is_empty()] {
                thead.unseen { (heading(view)) }
                (column(view, left, shows_replays))
                @if !right.is_empty() { (column(view, right, shows_replays)) }
            }
        }
        div.row {
            @if count > 0 && !shows_replays { small { (words.get("standings.withheld")) } }
            (pages(view))
        }
    }
}

fn heading(view: &View) -> Markup {
    let words = view.language;
    html! {
        tr {
            th scope="col" { (words.get("standings.rank")) }
            th scope="col" { (words.get("name")) }
            th.moves scope="col" { (words.get("moves")) }
            th.top scope="col" { (words.get("standings.top-tile")) }
            th scope="col" { (words.get("score")) }
        }
    }
}

fn column(view: &View, rows: &[Row], shows_replays: bool) -> Markup {
    html! {
        tbody {
            @for (index, row) in rows.iter().enumerate() {
                @let follows_gap = index > 0 && rows[index - 1].rank + 1 < row.rank;
                @let is_own = Some(row.rank) == view.own_rank;
                tr.after-gap[follows_gap] aria-current=[is_own.then_some("true")] {
                    td data-rank=(row.rank) { span.rank { (grouped(row.rank)) } }
                    th.name scope="row" {
                        @let name = html! { bdi translate="no" { (row.name_or_mask()) } };
                        @if shows_replays {
                            a href=(links::replay_of(row, &view.location.table, &view.addresses))
                                title=(view.language.get("standings.watch")) { (name) }
                        } @else {
                            (name)
                        }
                    }
                    td.moves { (view.language.count("standings.move-count", row.moves)) }
                    td.top { span data-tile=(row.tile) { (row.tile) } }
                    td.score { (grouped(row.score)) }
                }
            }
        }
    }
}

fn pages(view: &View) -> Markup {
    let words = view.language;
    let location = &view.location;
    let offset = location.offset.unwrap_or(0);
    let limit = location.limit.unwrap_or(USUAL_LIMIT);
    let is_around_own_row = location.offset.is_none() && view.own_rank.is_some();
    html! {
        @if is_around_own_row {
            @if (view.rows.len() as u64) < view.total {
                a.button href=(location.at_offset(0)) { (words.get("standings.see-the-top")) }
            }
        } @else {
            @if offset > 0 {
                @let previous = offset.min(view.total).saturating_sub(limit);
                a.button rel="prev" href=(location.at_offset(previous)) { (words.get("standings.previous")) }
            }
            @if offset + limit < view.total {
                a.button rel="next" href=(location.at_offset(offset + limit)) { (words.get("standings.next")) }
            }
        }
    }
}
