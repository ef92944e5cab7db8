//! The names that the app uses, the markup and the files in words/ agree with one another.
#![cfg(not(target_arch = "wasm32"))]

use std::collections::{BTreeMap, BTreeSet};
use std::fs;

use dial2048::rules::{Band, Direction, RuleSet};
use dial2048_app::words::Phrase;
use dial2048_app::{Button, Field, Id, Page, Slot};
use dial2048_core::medal::Medal;
use dial2048_core::post::Cause;
use dial2048_core::puzzle::{Flaw, Topic};
use dial2048_core::words::{Catalogue, grouped, percent};
use dial2048_store::{Settings, Speed, Theme};
use strum::VariantArray;

type Names = BTreeSet<String>;

struct Element {
    tag: String,
    attributes: BTreeMap<String, String>,
    /// The values of the options inside it.
    options: Vec<String>,
    inner_ids: Vec<String>,
}

impl Element {
    fn get(&self, attribute: &str) -> Option<String> {
        self.attributes.get(attribute).cloned()
    }

    /// What the page calls a control when it tells the app.
    fn name(&self) -> String {
        self.get("name").or(self.get("id")).expect("a control has a name or an id")
    }
}

fn page() -> Vec<Element> {
    let markup = concat!(include_str!("../index.html"), include_str!("../app.html"));
    let dom = tl::parse(markup, tl::ParserOptions::default()).unwrap();
    let attributes = |tag: &tl::HTMLTag| -> BTreeMap<String, String> {
        let pairs = tag.attributes().iter();
        pairs.map(|(name, value)| (name.into(), value.unwrap_or_default().into())).collect()
    };
    let element = |tag: &tl::HTMLTag| {
        let [options, inner_ids] = ["value", "id"].map(|name| {
            let inside = tag.children().all(dom.parser()).iter().filter_map(tl::Node::as_tag);
            inside.filter_map(|inner| attributes(inner).remove(name)).collect()
        });
        Element {
            tag: tag.name().as_utf8_str().into(),
            attributes: attributes(tag),
            options,
            inner_ids,
        }
    };
    dom.nodes().iter().filter_map(tl::Node::as_tag).map(element).collect()
}

fn values_of(attribute: &str) -> Names {
    page().iter().filter_map(|element| element.get(attribute)).collect()
}

fn options_of(id: &str) -> Names {
    let select = page().into_iter().find(|element| element.get("id").as_deref() == Some(id));
    select.unwrap().options.into_iter().collect()
}

fn names<T: VariantArray + Copy + Into<&'static str>>() -> Names {
    T::VARIANTS.iter().map(|&variant| variant.into().to_owned()).collect()
}

fn setting_names() -> Names {
    Settings::default().texts().into_iter().map(|(name, _)| name.to_owned()).collect()
}

#[track_caller]
fn assert_same(used: &Names, present: &Names, place: &str) {
    let (missing, spare) = (used - present, present - used);
    assert!(
        missing.is_empty() && spare.is_empty(),
        "{place} lacks {missing:?}, has {spare:?} spare"
    );
}

#[test]
fn every_id_and_setting_is_in_the_page_once() {
    let ids = values_of("id");
    assert_eq!(&(&names::<Id>() | &setting_names()) - &ids, Names::new());
    assert_eq!(page().iter().filter_map(|element| element.get("id")).count(), ids.len());
}

#[test]
fn every_button_has_a_meaning_and_every_meaning_a_button() {
    let buttons: Names = page().iter().filter(|it| it.tag == "button").map(Element::name).collect();
    let openers = &buttons & &names::<Page>();
    assert_same(&(&names::<Button>() | &openers), &buttons, "the markup");
}

#[test]
fn the_pages_of_the_dialog_are_those_of_the_markup() {
    let shown = Page::VARIANTS.iter().map(|page| page.element().to_owned());
    let pages = page().into_iter().filter(|it| it.get("class").as_deref() == Some("page"));
    let present = pages.filter_map(|it| it.get("id")).collect();
    assert_same(&shown.collect(), &present, "the markup");
}

#[test]
fn every_field_has_a_meaning_and_every_meaning_a_field() {
    let is_field = |element: &&Element| {
        matches!(element.tag.as_str(), "input" | "select" | "textarea")
            && element.get("readonly").is_none()
            && element.get("type").as_deref() != Some("file")
    };
    let fields = page().iter().filter(is_field).map(Element::name).collect();
    assert_same(&(&names::<Field>() | &setting_names()), &fields, "the markup");
}

#[test]
fn every_option_is_a_value_of_its_field() {
    assert_same(&names::<Theme>(), &options_of("theme"), "#theme");
    for id in ["autoplay-speed", "speed-now"] {
        assert_same(&names::<Speed>(), &options_of(id), id);
    }
}

/// `maxlength` counts an emoji twice, and the server once.
#[test]
fn no_field_leaves_its_limit_to_the_browser() {
    assert_eq!(values_of("maxlength"), Names::new());
}

#[test]
fn a_page_translator_leaves_names_alone() {
    let holds_names = |element: &&Element| {
        let ids = ["who", "notice", "replay-note", "share-line"];
        let is_heading = element.tag == "h1" && element.inner_ids.contains(&"mode".into());
        is_heading
            || element.tag == "bdi"
            || ids.contains(&element.get("id").unwrap_or_default().as_str())
    };
    let marks: Vec<_> = page().iter().filter(holds_names).map(|it| it.get("translate")).collect();
    assert_eq!(marks, vec![Some("no".to_owned()); 10]);
}

/// The browser's own bars take their colour from these files, which cannot read a style sheet.
#[test]
fn the_colour_around_the_page_is_the_pages() {
    let colours = include_str!("../styles/colours.css");
    let colour = |name: &str| colours.split_once(name).unwrap().1.split(';').next().unwrap();
    for file in ["index.html", "static/theme.js", "static/manifest.webmanifest"] {
        assert!(fs::read_to_string(file).unwrap().contains(colour("--page: ")), "{file}");
    }
    assert!(include_str!("../static/theme.js").contains(colour("--dark-page: ")));
}

#[test]
fn every_list_has_its_template_and_every_slot_a_place() {
    let templates = page().into_iter().filter(|element| element.tag == "template");
    let templates: Names = templates.filter_map(|template| template.get("id")).collect();
    assert_eq!(&values_of("data-template") - &templates, Names::new());
    let row = Names::from([<&str>::from(Slot::Row).to_owned()]);
    assert_same(&(&names::<Slot>() - &row), &values_of("data-slot"), "the markup");
}

fn languages() -> Vec<Catalogue> {
    let read = |path: std::path::PathBuf| {
        let language = path.file_stem().unwrap().to_str().unwrap();
        Catalogue::parse(language, &fs::read_to_string(&path).unwrap())
    };
    let paths = fs::read_dir("words").unwrap().map(|entry| entry.unwrap().path());
    paths.filter(|path| path.is_file()).map(read).collect()
}

#[test]
fn every_language_has_exactly_the_keys_that_are_used() {
    let rules: Vec<&str> = RuleSet::ALL.iter().map(|rules| rules.name()).collect();
    // The others are temporary, or cannot happen to a post that the page has made.
    let unseen = [Cause::BadRequest, Cause::BadToken];
    let refusals = Cause::ALL.iter().filter(|it| !it.is_temporary() && !unseen.contains(it));
    let families = [
        ("rules", rules.clone()),
        ("rules-is", rules),
        ("band", Band::ALL.map(Band::name).into()),
        ("medal", Medal::ALL.map(Medal::name).into()),
        ("direction", Direction::ALL.map(Direction::name).into()),
        ("daily", vec!["unplayed", "begun", "done", "given-up"]),
        ("mark", vec!["practice", "assisted"]),
        ("flaw", Flaw::ALL.map(Flaw::name).into()),
        ("topic", Topic::ALL.map(Topic::name).into()),
        ("five", vec!["unsolved", "solved", "first-try"]),
        ("grade", vec!["best", "good", "bad"]),
        ("refused", refusals.map(|cause| cause.word()).collect()),
    ];
    let mut used = &names::<Phrase>() | &(&values_of("data-text") | &values_of("data-label"));
    used.extend(names::<Page>());
    // The kit asks for these itself.
    used.extend(["empty", "odds-of", "move-unit", "moves-unit"].map(String::from));
    // Only the opening and boot.js say these.
    used.extend(["app-is-late", "link-is-coming"].map(String::from));
    for (family, members) in families {
        used.extend(members.iter().map(|member| format!("{family}.{member}")));
    }
    for words in languages() {
        assert_same(&used, &words.keys().map(str::to_owned).collect(), words.language());
    }
}

#[test]
fn every_text_is_translated_with_the_same_blanks() {
    fn blanks(text: &str) -> BTreeSet<&str> {
        text.split('{').skip(1).map(|rest| rest.split_once('}').unwrap().0).collect()
    }
    let all = languages();
    let english = all.iter().find(|words| words.language() == "en").unwrap();
    for words in &all {
        for key in english.keys() {
            let (original, text) = (english.lookup(key).unwrap(), words.lookup(key).unwrap_or(""));
            assert!(!text.is_empty(), "{} has no {key}", words.language());
            assert_eq!(blanks(text), blanks(original), "{key} in {}", words.language());

            let prose = original.split(['{', '}']).step_by(2).collect::<String>();
            let has_words = prose.contains(char::is_alphabetic) && key != "language-tag";
            let is_chinese = text.contains(|character| ('一'..='鿿').contains(&character));
            assert!(words.language() != "zh" || !has_words || is_chinese, "{key}: {text}");
        }
    }
}

#[test]
fn each_language_has_its_own_tag() {
    for words in languages() {
        let language = words.get("language-tag").split('-').next();
        assert_eq!(
            language,
            Some(words.language()),
            "language-tag must begin with the file's name"
        );
    }
}

#[test]
fn the_languages_on_offer_are_the_files_in_words() {
    let files = languages().into_iter().map(|words| words.language().to_owned());
    assert_same(&files.chain(["system".into()]).collect(), &options_of("language"), "#language");
}

#[test]
fn numbers_are_grouped_and_odds_unrounded() {
    assert_eq!(
        [0, 999, 1204, u64::MAX].map(grouped),
        ["0", "999", "1,204", "18,446,744,073,709,551,615"]
    );
    assert_eq!([0, 3, 166, 41, 400].map(percent), ["0%", "0.75%", "41.5%", "10.25%", "100%"]);
}

/// scripts/join-scripts takes these lines, and the opening has no others.
#[test]
fn every_language_gives_the_opening_the_same_keys() {
    let keys_of = |language: &str| -> Names {
        let file = fs::read_to_string(format!("words/{language}.txt")).unwrap();
        let lines = file.lines().skip_while(|line| !line.starts_with("# The opening")).skip(1);
        let keys = lines.map_while(|line| line.split_once(" = "));
        keys.map(|(key, _)| key.to_owned()).collect()
    };
    assert!(keys_of("en").contains("link-is-coming"));
    for words in languages() {
        assert_same(&keys_of("en"), &keys_of(words.language()), words.language());
    }
}
