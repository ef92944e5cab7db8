//! The standings' style sheet, and how any page of the server's finds the site's typeface.

use crate::links;

const SOURCE: &str = concat!(
    include_str!("../../../../styles/colours.css"),
    include_str!("../../../../styles/type.css"),
    include_str!("../../../../style.css"),
    include_str!("../../../../styles/marks.css"),
    include_str!("../../../../styles/rooms/common.css"),
    include_str!("../../../../styles/rooms/places.css"),
    include_str!("theme.css"),
    include_str!("layout.css"),
    include_str!("table.css"),
    include_str!("projector.css")
);

pub struct Styles {
    pub text: String,
    /// It changes with the text, which can therefore be cached for good.
    pub address: String,
}

impl Styles {
    /// With no `build` the fonts are not found, and the pages have the system's typeface.
    pub fn new(build: Option<&str>) -> Self {
        let text = build.map_or_else(|| SOURCE.into(), |build| with_fonts_of(build, SOURCE));
        Self { address: format!("standings.css?{}", links::version_of(text.as_bytes())), text }
    }
}

/// styles/type.css names its fonts from the build's folder, but the server's pages are beside that.
pub fn with_fonts_of(build: &str, styles: &str) -> String {
    styles.replace("fonts/", &format!("{build}/fonts/"))
}
