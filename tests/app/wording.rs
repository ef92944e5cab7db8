//! Every text exists in both languages, and the page asks for exactly the labels that exist.

use std::collections::BTreeSet;

use dial2048::app::text::{LABEL_NAMES, LABELS, PHRASES, grouped, percent};

#[test]
fn every_text_is_translated_with_the_same_blanks() {
    for [english, chinese] in [PHRASES, LABELS] {
        assert_eq!(english.lines().count(), chinese.lines().count());
        for (english, chinese) in english.lines().zip(chinese.lines()) {
            assert_eq!(english.matches('_').count(), chinese.matches('_').count(), "{english}");
            let has_words = english.contains(|c: char| c.is_ascii_alphabetic());
            assert!(
                !english.is_empty()
                    && (!has_words || chinese.contains(|c| ('一'..='鿿').contains(&c))),
                "{english}"
            );
        }
    }
}

#[test]
fn the_page_uses_every_label_and_no_other() {
    let page = include_str!("../../index.html");
    let after =
        |attribute| page.split(attribute).skip(1).map(|rest: &str| rest.split('"').next().unwrap());
    let used: BTreeSet<&str> = after("data-text=\"").chain(after("data-label=\"")).collect();
    assert_eq!(used, LABEL_NAMES.lines().collect());
    assert_eq!(used.len(), LABELS[0].lines().count());
}

#[test]
fn numbers_are_grouped_and_odds_unrounded() {
    assert_eq!(
        [0, 999, 1204, u64::MAX].map(grouped),
        ["0", "999", "1,204", "18,446,744,073,709,551,615"]
    );
    assert_eq!([0, 3, 166, 41, 400].map(percent), ["0%", "0.75%", "41.5%", "10.25%", "100%"]);
}
