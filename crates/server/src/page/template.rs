//! Fills in the HTML of a room's page. It then shows its words at first paint, and its wasm needs
//! no file of words.

use maud::{Render, html};

use super::Language;

/// | Blank | Becomes |
/// | --- | --- |
/// | `{{score}}` | The one of `values` with this name, or else the text with this key |
/// | `{{band.*}}` | A line of `key = text` for each key that starts so |
/// | `{{other-languages}}` | A link to this page in each, given the rest of its `query` |
pub fn fill(
    template: &str,
    language: Language,
    values: &[(&str, &dyn Render)],
    query: &str,
) -> String {
    let words = language.catalogue();
    let mut page = String::new();
    let mut rest = template;
    while let Some((before, blank)) = rest.split_once("{{")
        && let Some((name, after)) = blank.split_once("}}")
    {
        let filling = html! {
            @if let Some((_, value)) = values.iter().find(|(known, _)| *known == name) {
                (value)
            } @else if let Some(start) = name.strip_suffix('*') {
                @for key in words.keys().filter(|key| key.starts_with(start)) {
                    (key) " = " (words.get(key)) "\n"
                }
            } @else if name == "other-languages" {
                @for other in language.others() {
                    a lang=(other.tag()) href={ "?" (query) "lang=" (other.code()) } {
                        (other.own_name())
                    }
                }
            } @else {
                (words.get(name))
            }
        };
        page += before;
        page += &filling.into_string();
        rest = after;
    }
    page + rest
}
