//! The card that a room scans to join a contest.

use dial2048_room::qr;
use maud::{Markup, PreEscaped, html};

use super::view::View;
use crate::{links, table::Phase};

pub fn card(view: &View) -> Markup {
    let words = view.language;
    let table = &view.location.table;
    if table.contest().is_none() || view.phase == Phase::Closed {
        return html! {};
    }
    let fragment = links::play_fragment(table);
    let game = view.addresses.game_in_full();
    let address = format!("{game}{fragment}");
    let code = PreEscaped(qr::svg(&address).unwrap_or_default());
    html! {
        section.join {
            h2 { (words.scan()) }
            div.code role="img" aria-label=(words.scan()) { (code) }
            a #join href=(address) { (game) span { (fragment) } }
            p { (words.same_tiles()) }
            @if view.addresses.game.is_none() && view.addresses.is_local {
                p.warning { (words.local_only()) " " code { "--listen 0.0.0.0:8048" } }
            }
        }
    }
}
