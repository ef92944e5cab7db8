//! The card that a room scans to join a contest.

use dial2048_room::qr;
use maud::{Markup, PreEscaped, html};

use super::{place::Place, view::View};
use crate::{links, table::Phase};

pub fn card(view: &View) -> Markup {
    let words = view.language;
    let table = &view.place.table;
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
            @if view.addresses.game.is_none() { (advice(view)) }
        }
    }
}

/// What the host can do if phones cannot open the server's own address.
fn advice(view: &View) -> Markup {
    let words = view.language;
    let others: Vec<_> = view.addresses.others().map(|other| other.ip()).collect();
    html! {
        @if view.addresses.is_local {
            p.warning { (words.local_only()) " " code { "--listen 0.0.0.0:8048" } }
        } @else if view.is_for_host && !others.is_empty() {
            p #other-addresses {
                (words.other_addresses())
                @for other in others {
                    @let place = Place { address: Some(other), ..view.place.clone() };
                    " " a href=(place.address()) { (other) }
                }
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use dial2048_core::{contest::Contest, date::Date};

    use super::*;
    use crate::{address::Addresses, page::Language, table::Table};

    fn card_for(addresses: Addresses, is_for_host: bool) -> String {
        let place = Place {
            table: Table::Contest(Contest::new("C").unwrap()),
            name: None,
            offset: None,
            limit: None,
            language: None,
            theme: None,
            address: None,
            is_paused: false,
        };
        let view = View {
            place,
            language: Language::english(),
            addresses,
            is_for_host,
            phase: Phase::Open,
            total: 0,
            rows: Vec::new(),
            own_rank: None,
            today: Date::from_days(0),
            contests: Vec::new(),
        };
        card(&view).into_string()
    }

    #[test]
    fn the_host_alone_is_offered_the_other_addresses_and_can_switch_the_code_to_one() {
        let both = [[10, 4, 0, 7].into(), [192, 168, 56, 1].into()];
        let addresses = Addresses::among(&both, 8048, None);
        let first = card_for(addresses.clone(), true);
        assert!(first.contains("href=\"http://10.4.0.7:8048/#contest=C"));
        assert!(first.contains("href=\"standings?contest=C&amp;address=192.168.56.1\""));
        assert!(!card_for(addresses.clone(), false).contains("192.168.56.1"));

        let second = card_for(addresses.through(both[1].into()).unwrap(), true);
        assert!(second.contains("href=\"http://192.168.56.1:8048/#contest=C"));
        assert!(second.contains("address=10.4.0.7") && !second.contains("address=192"));

        let elsewhere = Addresses::among(&both, 8048, Some("https://example.org/".into()));
        assert!(!card_for(elsewhere, true).contains("address="));
    }
}
