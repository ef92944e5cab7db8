//! What a room scans to join a contest, in the host's view.

use dial2048_room::qr;
use maud::{Markup, PreEscaped, html};

use super::view::View;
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
            h2 { (words.scan()) }
            div.qr role="img" aria-label=(words.scan()) { (code) }
            a #join href=(address) { (game) span { (fragment) } }
            small {
                (words.same_tiles())
                @if view.total == 0 && view.phase == Phase::Open { " " (words.how_to_post()) }
            }
            @if view.addresses.game.is_none() && view.addresses.is_local {
                small.problem { (words.local_only()) " " code { "--listen 0.0.0.0:8048" } }
            }
        }
    }
}
