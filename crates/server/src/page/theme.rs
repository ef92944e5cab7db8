//! The game's themes, which it passes on in its link to the standings.

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub enum Theme {
    #[default]
    System,
    Light,
    Dark,
    Traditional,
}

impl Theme {
    pub fn named(name: &str) -> Option<Self> {
        let all = [Self::System, Self::Light, Self::Dark, Self::Traditional];
        all.into_iter().find(|theme| theme.name() == name)
    }

    /// Its value for `theme=`, and for the `data-theme` of styles/colours.css.
    pub const fn name(self) -> &'static str {
        match self {
            Self::System => "system",
            Self::Light => "light",
            Self::Dark => "dark",
            Self::Traditional => "traditional",
        }
    }
}
