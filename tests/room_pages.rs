//! The rooms' pages, their wasm and the files in words/rooms/ agree with one another.
#![cfg(not(target_arch = "wasm32"))]

#[path = "../crates/room-pages/src/bin/host/phrase.rs"]
mod host;
#[path = "../crates/room-pages/src/bin/join/phrase.rs"]
mod join;

use std::collections::BTreeSet;
use std::{fs, path::Path};

use dial2048_core::words::Catalogue;
use dial2048_room::refused::Refused;
use strum::VariantArray;

fn read_all(folder: impl AsRef<Path>) -> String {
    let paths = fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path());
    paths
        .map(|path| if path.is_dir() { read_all(path) } else { fs::read_to_string(path).unwrap() })
        .collect()
}

fn catalogue(path: &str) -> Catalogue {
    Catalogue::parse(path, &fs::read_to_string(path).unwrap())
}

fn between<'a>(text: &'a str, start: &'a str, end: &'a str) -> impl Iterator<Item = &'a str> {
    text.split(start).skip(1).filter_map(move |rest| Some(rest.split_once(end)?.0))
}

#[test]
fn the_english_words_are_exactly_those_that_are_used() {
    let shared = ["words/en.txt", "words/standings/en.txt"].map(catalogue);
    let mut used: BTreeSet<String> =
        Refused::VARIANTS.iter().map(|why| format!("why.{}", why.as_ref())).collect();
    for key in between(&read_all("crates/server/src/page/room"), "text(\"", "\"") {
        if shared.iter().all(|words| words.lookup(key).is_none()) {
            used.insert(key.into());
        }
    }
    used.extend(join::Phrase::VARIANTS.iter().map(|phrase| phrase.as_ref().to_owned()));
    used.extend(host::Phrase::VARIANTS.iter().map(|phrase| phrase.as_ref().to_owned()));
    let present: BTreeSet<String> =
        catalogue("words/rooms/en.txt").keys().map(String::from).collect();
    assert_eq!(used.symmetric_difference(&present).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn each_language_has_the_same_keys_and_blanks_as_english() {
    let blanks = |words: &Catalogue| -> Vec<(String, BTreeSet<String>)> {
        let of = |key| between(words.get(key), "{", "}").map(String::from).collect();
        words.keys().map(|key| (key.into(), of(key))).collect()
    };
    let english = blanks(&catalogue("words/rooms/en.txt"));
    for entry in fs::read_dir("words/rooms").unwrap() {
        assert_eq!(blanks(&catalogue(entry.unwrap().path().to_str().unwrap())), english);
    }
}
