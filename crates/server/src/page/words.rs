//! The pages' wording, from the files in `words/` that the game uses too. A test sees to it that
//! every language has each key that a page names.

use std::{ops::Deref, sync::LazyLock};

use axum::http::{HeaderMap, header};
use dial2048_core::words::Catalogue;

/// Each file's name and contents. build.rs lists them, so a new language needs no edit here.
const FILES: &[(&str, &str)] = include!(concat!(env!("OUT_DIR"), "/languages.rs"));

static CATALOGUES: LazyLock<Vec<Catalogue>> =
    LazyLock::new(|| FILES.iter().map(|(name, file)| Catalogue::parse(name, file)).collect());

/// One of the files in `words/`.
#[derive(Clone, Copy)]
pub struct Language(&'static Catalogue);

impl Language {
    fn all() -> impl Iterator<Item = Self> {
        CATALOGUES.iter().map(Self)
    }

    /// For a reader who asks for none that there is.
    pub fn english() -> Self {
        Self::of_tag("en").expect("words/ has en.txt")
    }

    /// From a tag such as `en` or `zh-CN`.
    pub fn of_tag(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The one that a request's `Accept-Language` asks for.
    pub fn preferred(headers: &HeaderMap) -> Self {
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let tags = accept_language::parse(accepted.unwrap_or_default());
        tags.iter().find_map(|tag| Self::of_tag(tag)).unwrap_or_else(Self::english)
    }

    pub fn others(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |other| other.code() != self.code())
    }

    /// The name of its file, which is also its value for `lang=`.
    pub fn code(self) -> &'static str {
        self.0.language()
    }

    /// Its value for the attribute `lang`.
    pub fn tag(self) -> &'static str {
        self.0.get("language-tag")
    }
}

impl Deref for Language {
    type Target = Catalogue;

    fn deref(&self) -> &Catalogue {
        self.0
    }
}
