//! What the player sees in a [`Tab`].

use std::collections::HashSet;
use std::sync::LazyLock;

use dial2048::game::Game;
use dial2048_app::view::{Binding, Property, Row};
use dial2048_app::{Button, Page};
use strum::VariantArray;

use crate::tab::Tab;

/// Every `id` in the markup.
static IDS: LazyLock<HashSet<&str>> = LazyLock::new(|| {
    let markup = concat!(include_str!("../../index.html"), include_str!("../../app.html"));
    markup.split(" id=\"").skip(1).filter_map(|rest| rest.split('"').next()).collect()
});

/// A number as the page writes it, with commas.
pub fn number(text: &str) -> u64 {
    text.replace(',', "").parse().unwrap()
}

impl Tab {
    pub fn game(&self) -> &Game {
        self.app.shown().game
    }

    /// If Back has a screen to close, the fragment in the address bar.
    pub fn open_screen(&self) -> Option<String> {
        (self.app.open_screens() > 0).then(|| self.app.open_link().unwrap_or_default())
    }

    pub fn moves(&self) -> usize {
        self.game().moves()
    }

    pub fn total(&self) -> u64 {
        self.game().position().score().total()
    }

    pub fn text(&self, id: &str) -> String {
        self.bound(id, Property::Text).unwrap()
    }

    pub fn notice(&self) -> String {
        self.text("notice")
    }

    /// The two parts of the heading.
    pub fn title(&self) -> String {
        format!("{} {}", self.text("mode"), self.text("mode-detail")).trim_end().into()
    }

    /// The heading of a replay.
    pub fn caption(&self) -> String {
        self.text("replay-name") + &self.text("replay-caption")
    }

    /// The counts over the top ten, as "Played 2 · Won 1".
    pub fn tally(&self) -> String {
        self.rows("figure-rows")[1..].join(" · ")
    }

    /// The one line under the board.
    pub fn line(&self) -> String {
        self.text("line")
    }

    /// The page that the dialog shows, if it is open.
    pub fn page(&self) -> Option<Page> {
        self.bound("sheet", Property::Open)?;
        Page::VARIANTS.iter().copied().find(|page| self.is_visible(page.element()))
    }

    /// The filled buttons of a result.
    pub fn filled(&self) -> Vec<&'static str> {
        let mut filled = vec!["keep-going", "new-attempt", "result-daily"];
        let is_filled = |id: &&str| self.attribute(id, "class").as_deref() == Some("primary");
        filled.extend(["result-share", "new-game", "post"].into_iter().filter(is_filled));
        filled.retain(|&id| self.is_visible(id) && (id != "post" || self.name_field().is_some()));
        filled
    }

    /// The element in which the field for a name shows, if it does.
    pub fn name_field(&self) -> Option<String> {
        let shows = self.is_visible("posting") && self.is_visible("post-form");
        self.bound("posting", Property::Parent).filter(|_| shows)
    }

    /// The streak beside the score, if it shows.
    pub fn shown_streak(&self) -> Option<u64> {
        self.is_visible("streak-part").then(|| number(&self.text("streak-days")))
    }

    /// The medal of each of the last seven days.
    pub fn week(&self) -> Vec<String> {
        let medals = self.of_each_row("week", "picture", Property::Attribute("data-medal"));
        medals.into_iter().map(Option::unwrap_or_default).collect()
    }

    pub fn value(&self, id: &str) -> String {
        self.bound(id, Property::Value).unwrap()
    }

    pub fn attribute(&self, id: &str, name: &'static str) -> Option<String> {
        self.bound(id, Property::Attribute(name))
    }

    pub fn is_visible(&self, id: &str) -> bool {
        self.attribute(id, "hidden").is_none()
    }

    pub fn is_enabled(&self, id: &str) -> bool {
        self.attribute(id, "disabled").is_none()
    }

    pub fn cells(&self) -> Vec<Vec<String>> {
        self.app.view().cells
    }

    /// The words of each row of a list.
    pub fn rows(&self, id: &str) -> Vec<String> {
        let words = |row: Row| {
            let texts = row.0.into_iter().filter(|binding| binding.property == Property::Text);
            let texts = texts.filter_map(|binding| binding.value).filter(|text| !text.is_empty());
            texts.collect::<Vec<_>>().join(" ")
        };
        self.list(id).into_iter().map(words).collect()
    }

    /// The text in one slot of each row of a list.
    pub fn column(&self, id: &str, slot: &str) -> Vec<String> {
        let text = |row: Row| row.0.into_iter().find(|binding| binding.target == slot)?.value;
        self.list(id).into_iter().map(|row| text(row).unwrap()).collect()
    }

    /// An attribute of each row of a list.
    pub fn marks(&self, id: &str, name: &'static str) -> Vec<Option<String>> {
        self.of_each_row(id, "row", Property::Attribute(name))
    }

    fn of_each_row(&self, id: &str, slot: &str, property: Property) -> Vec<Option<String>> {
        let value = |row: Row| {
            row.0.into_iter().find(|it| (it.target, it.property) == (slot, property))?.value
        };
        self.list(id).into_iter().map(value).collect()
    }

    /// Opens the list of games afresh, and returns each row's words.
    pub fn games(&mut self) -> Vec<String> {
        self.press(Button::Close);
        self.show(Page::Games);
        self.rows("game-rows")
    }

    /// Opens Progress, and returns the highest tile of each band.
    pub fn ladder(&mut self) -> Vec<String> {
        self.games();
        let tiles = self.column("band-rows", "highest");
        self.press(Button::Close);
        tiles
    }

    /// Opens the list afresh, and returns how many moves each game has.
    pub fn lengths(&mut self) -> Vec<usize> {
        self.games().iter().map(|row| number(row.rsplit(' ').nth(1).unwrap()) as usize).collect()
    }

    /// Opens the top ten afresh, and returns each record as "name: moves".
    pub fn records(&mut self) -> Vec<String> {
        self.games();
        let [names, moves] = ["player", "moves"].map(|slot| self.column("record-rows", slot));
        let record = |(name, moves): (String, String)| match name.as_str() {
            "Player 1" => moves,
            _ => format!("{name}: {moves}"),
        };
        names.into_iter().zip(moves).map(record).collect()
    }

    /// Fails if the view names an element that the markup lacks, or two regions write the same thing.
    pub fn check_view(&self) {
        let view = self.app.view();
        let places = view.bindings.iter().filter(|it| it.property == Property::Parent);
        let parents = places.filter_map(|it| it.value.as_deref());
        let targets = view.bindings.iter().map(|it| it.target);
        for id in targets.chain(view.lists.iter().map(|it| it.id)).chain(parents) {
            assert!(IDS.contains(id), "the markup has no #{id}");
        }
        let mut written = HashSet::new();
        for Binding { target, property, .. } in view.bindings {
            assert!(
                written.insert((target, Some(property))),
                "{property:?} of #{target} has two writers"
            );
        }
        for list in view.lists {
            assert!(written.insert((list.id, None)), "#{} has two writers", list.id);
        }
    }

    fn list(&self, id: &str) -> Vec<Row> {
        let list = self.app.view().lists.into_iter().find(|list| list.id == id);
        list.unwrap_or_else(|| panic!("#{id} is not on show")).rows
    }

    fn bound(&self, id: &str, property: Property) -> Option<String> {
        let mut bindings = self.app.view().bindings.into_iter();
        let binding = bindings.find(|binding| (binding.target, binding.property) == (id, property));
        binding.unwrap_or_else(|| panic!("#{id} has no {property:?}")).value
    }
}

#[test]
fn every_page_writes_only_elements_of_the_markup() {
    let mut tab = Tab::fresh("#contest=today");
    tab.play(10);
    tab.press(Button::EndGame);
    assert!(tab.asks().is_some());
    tab.check_view();
    tab.press(Button::Confirm);
    for &page in Page::VARIANTS {
        tab.show(page);
        tab.check_view();
    }
    tab.games();
    tab.press(Button::Record);
    assert!(!tab.text("record-line").is_empty());
    tab.check_view();
}

#[test]
fn both_lists_of_sizes_have_every_size() {
    let mut tab = Tab::fresh("");
    for (page, id) in [(Page::Games, "table-size"), (Page::Editor, "editor-size")] {
        tab.show(page);
        assert_eq!(tab.rows(id), ["3×3", "4×4", "5×5", "6×6"]);
        for side in tab.marks(id, "value").into_iter().map(Option::unwrap) {
            tab.fill(id, &side);
            assert_eq!(tab.value(id), side);
        }
    }
}
