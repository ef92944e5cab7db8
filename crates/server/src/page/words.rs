//! The pages' wording, from the files in `words/` that the game uses too.

use std::sync::LazyLock;

use axum::http::{HeaderMap, header};
use dial2048_core::rules::{Band, RuleSet};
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
        Self::named("en").expect("words/ has en.txt")
    }

    /// From a tag such as `en` or `zh-CN`.
    pub fn named(tag: &str) -> Option<Self> {
        let code = tag.split('-').next()?;
        Self::all().find(|language| language.code().eq_ignore_ascii_case(code))
    }

    /// The one that a request's `Accept-Language` asks for.
    pub fn preferred(headers: &HeaderMap) -> Self {
        let accepted = headers.get(header::ACCEPT_LANGUAGE).and_then(|value| value.to_str().ok());
        let tags = accept_language::parse(accepted.unwrap_or_default());
        tags.iter().find_map(|tag| Self::named(tag)).unwrap_or_else(Self::english)
    }

    pub const fn catalogue(self) -> &'static Catalogue {
        self.0
    }

    pub fn others(self) -> impl Iterator<Item = Self> {
        Self::all().filter(move |other| other.code() != self.code())
    }

    /// The name of its file, which is also its value for `lang=`.
    pub fn code(self) -> &'static str {
        self.0.language()
    }

    pub fn rule_set(self, rules: RuleSet) -> &'static str {
        self.0.rules(rules)
    }

    pub fn band_name(self, band: Band) -> &'static str {
        self.0.band(band)
    }
}

/// Gives [`Language`] a method for each text, whose arguments are the text's blanks.
macro_rules! texts {
    ($($method:ident($($blank:ident),*) = $key:literal;)+) => {
        impl Language {
            $(pub fn $method(self $(, $blank: &str)*) -> String {
                self.0.fill($key, &[$((stringify!($blank), $blank)),*])
            })+
        }

        /// Each key with its blanks.
        #[cfg(test)]
        const USED: &[(&str, &[&str])] = &[$(($key, &[$(stringify!($blank)),*])),+];
    };
}

texts! {
    tag() = "language-tag";
    standings() = "standings";
    contests() = "contests";
    name() = "name";
    score() = "score";
    moves() = "moves";
    rules() = "rules";
    own_name() = "standings.language-name";
    daily() = "standings.daily";
    contest() = "standings.contest";
    all_time() = "standings.all-time";
    today() = "standings.today";
    yesterday() = "standings.yesterday";
    players(count) = "standings.players";
    one_player() = "standings.one-player";
    not_open() = "standings.not-open";
    open() = "standings.open";
    closed() = "standings.closed";
    rank() = "standings.rank";
    tile() = "standings.top-tile";
    move_count(count) = "standings.move-count";
    watch() = "standings.watch";
    own_rank(rank, total) = "standings.own-rank";
    not_listed() = "standings.not-listed";
    name_held() = "standings.name-held";
    empty() = "standings.empty";
    how_to_post() = "standings.how-to-post";
    no_more() = "standings.no-more";
    withheld() = "standings.withheld";
    see_the_top() = "standings.see-the-top";
    previous() = "standings.previous";
    next() = "standings.next";
    play() = "standings.play";
    join() = "standings.join";
    scan() = "standings.scan";
    same_tiles() = "standings.same-tiles";
    preview() = "standings.preview";
    local_only() = "standings.local-only";
    size() = "standings.size";
    band() = "standings.lowest-band";
    band_or_higher(band) = "standings.band-or-higher";
    any_band() = "standings.any-band";
    other_tables() = "standings.other-tables";
    download() = "standings.download";
    pause() = "standings.pause";
    resume() = "standings.resume";
    credit() = "standings.credit";
    bad_address() = "standings.bad-address";
    join_a_room() = "join.title";
    unavailable() = "standings.unavailable";
}

#[cfg(test)]
mod tests {
    use std::collections::BTreeSet;

    use super::*;

    #[test]
    fn every_language_has_exactly_the_standings_keys_that_are_used() {
        let is_own = |key: &&str| key.starts_with("standings.");
        let used: BTreeSet<&str> = USED.iter().map(|&(key, _)| key).filter(is_own).collect();
        for words in CATALOGUES.iter() {
            let present: BTreeSet<&str> = words.keys().filter(is_own).collect();
            assert_eq!(present, used, "{}", words.language());
        }
    }

    #[test]
    fn every_text_is_there_with_the_blanks_that_are_filled() {
        for words in CATALOGUES.iter() {
            for &(key, blanks) in USED {
                let text = words.get(key);
                assert!(!text.is_empty(), "{} has no {key}", words.language());
                let present: BTreeSet<&str> = text.split(['{', '}']).skip(1).step_by(2).collect();
                let filled: BTreeSet<&str> = blanks.iter().copied().collect();
                assert_eq!(present, filled, "{key} in {}", words.language());
            }
        }
    }
}
