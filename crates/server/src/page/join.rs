//! What a room scans to join a contest, in the host's view.

use dial2048_room::qr;
use maud::{Markup, PreEscaped, html};

use super::View;
use crate::{links, table::Phase};

pub fn invites(view: &View) -> bool {
    view.location.is_for_host
        && view.location.table.contest().is_some()
        && view.phase != Phase::Closed
}

pub fn invitation(view: &View) -> Markup {
    let words = view.language;
    let fragment = links::play_fragment(&view.location.table);
    let game = view.addresses.game_in_full();
    let address = format!("{game}{fragment}");
    let code = PreEscaped(qr::svg(&address).unwrap_or_default());
    html! {
        section.join {
            h2 { (words.get("standings.scan")) }
            div.qr role="img" aria-label=(words.get("standings.scan")) { (code) }
            a #join href=(address) { (game) span { (fragment) } }
            small {
                (words.get("standings.same-tiles"))
                @if view.total == 0 && view.phase == Phase::Open { " " (words.get("standings.how-to-post")) }
            }
            @if view.addresses.game.is_none() && view.addresses.is_local {
                small.problem { (words.get("standings.local-only")) " " code { "--listen 0.0.0.0:8048" } }
            }
        }
    }
}
