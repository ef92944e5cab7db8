//! The server's pages, their wasm and the files in words/rooms/ and words/standings/ agree with one another.
#![cfg(not(target_arch = "wasm32"))]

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

const FOLDERS: [&str; 2] = ["words/rooms", "words/standings"];

fn source() -> String {
    let source = read_all("crates/server/src/page") + &read_all("crates/room-pages/src");
    // These take an element's id, and not a key.
    source.replace("view.text(", "").replace("optional_text(", "")
}

fn blanks_of(text: &str) -> BTreeSet<String> {
    between(text, "{", "}").map(String::from).collect()
}

#[test]
fn the_english_words_are_exactly_those_that_are_used() {
    let (source, shared) = (source(), catalogue("words/en.txt"));
    let mut used: BTreeSet<String> =
        Refused::VARIANTS.iter().map(|why| format!("why.{}", why.as_ref())).collect();
    for call in ["text(\"", ".get(\"", ".count(\"", "WORDS.fill(\"", "words.fill(\""] {
        let keys = between(&source, call, "\"").filter(|key| shared.lookup(key).is_none());
        used.extend(keys.map(String::from));
    }
    // A key may be chosen first, and looked up later.
    for family in ["host.", "join.", "standings."] {
        let start = format!("\"{family}");
        let is_key = |name: &&str| name.chars().all(|it| it.is_ascii_lowercase() || it == '-');
        let names = between(&source, &start, "\"").filter(is_key);
        used.extend(names.map(|name| format!("{family}{name}")));
    }
    let english = FOLDERS.map(|folder| catalogue(&format!("{folder}/en.txt")));
    let present = english.iter().flat_map(Catalogue::keys).map(String::from).collect();
    assert_eq!(used.symmetric_difference(&present).collect::<Vec<_>>(), Vec::<&String>::new());
}

#[test]
fn every_text_of_the_standings_has_the_blanks_that_are_filled() {
    let (source, english) = (source(), catalogue("words/standings/en.txt"));
    for key in english.keys() {
        let call = format!(".fill(\"{key}\"");
        let given = between(&source, &call, "])").flat_map(|blanks| between(blanks, "(\"", "\""));
        let counted = source.contains(&format!(".count(\"{key}\"")).then_some("n");
        let filled = given.chain(counted).map(String::from).collect();
        assert_eq!(blanks_of(english.get(key)), filled, "{key}");
    }
}

#[test]
fn each_language_has_the_same_keys_and_blanks_as_english() {
    let blanks = |words: &Catalogue| -> Vec<(String, BTreeSet<String>)> {
        assert!(words.keys().all(|key| !words.get(key).is_empty()));
        words.keys().map(|key| (key.into(), blanks_of(words.get(key)))).collect()
    };
    for folder in FOLDERS {
        let english = blanks(&catalogue(&format!("{folder}/en.txt")));
        for entry in fs::read_dir(folder).unwrap() {
            assert_eq!(blanks(&catalogue(entry.unwrap().path().to_str().unwrap())), english);
        }
    }
}
