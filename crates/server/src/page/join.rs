//! The card that a room scans to join a contest.

use maud::{Markup, PreEscaped, html};
use qrcode::{QrCode, render::svg};

use super::view::View;
use crate::{links, table::Phase};

pub fn card(view: &View) -> Markup {
    let words = view.language;
    let table = &view.place.table;
    if table.contest().is_none() || view.phase == Phase::Closed {
        return html! {};
    }
    let fragment = links::play_fragment(table);
    let address = format!("{}{fragment}", view.address.url);
    html! {
        section.join {
            h2 { (words.scan()) }
            div.code role="img" aria-label=(words.scan()) { (qr_code(&address).unwrap_or_default()) }
            a #join href=(address) { (view.address.url) span { (fragment) } }
            p { (words.same_tiles()) }
            @if view.address.is_local {
                p.warning { (words.local_only()) " " code { "--listen 0.0.0.0:8048" } }
            }
        }
    }
}

/// `None` if the address is longer than a code can hold.
fn qr_code(address: &str) -> Option<Markup> {
    let file = QrCode::new(address).ok()?.render::<svg::Color>().module_dimensions(1, 1).build();
    // The XML declaration before it has no place in HTML.
    let start = file.find("<svg")?;
    Some(PreEscaped(file[start..].into()))
}
