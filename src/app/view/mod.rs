//! What the page should show, as plain data. `web::dom` applies whatever differs from last time.

mod lists;
mod main_screen;
mod review;
mod sheet;

use super::{
    App,
    text::{Phrase, grouped},
};
use crate::store::Language;

/// One fact about the element with this id in index.html.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    pub id: &'static str,
    pub property: Property,
    /// `None` removes an attribute, and is false for a property that is on or off.
    pub value: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Text,
    Attribute(&'static str),
    Value,
    Checked,
    /// Whether a dialog is showing.
    Open,
}

/// The rows of the list with this id: for each, the text of every slot in its template.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub id: &'static str,
    pub rows: Vec<Vec<String>>,
}

#[derive(Clone, Debug)]
pub struct View {
    pub bindings: Vec<Binding>,
    pub lists: Vec<List>,
    language: Language,
}

impl App {
    pub fn view(&self) -> View {
        let mut view = View { bindings: Vec::new(), lists: Vec::new(), language: self.language() };
        self.view_main_screen(&mut view);
        self.view_sheet(&mut view);
        view
    }
}

impl View {
    fn bind(&mut self, id: &'static str, property: Property, value: Option<&str>) {
        self.bindings.push(Binding { id, property, value: value.map(str::to_owned) });
    }

    fn text(&mut self, id: &'static str, text: &str) {
        self.bind(id, Property::Text, Some(text));
    }

    fn phrase(&mut self, id: &'static str, phrase: Phrase) {
        self.text(id, phrase.text(self.language));
    }

    fn number(&mut self, id: &'static str, number: u64) {
        self.text(id, &grouped(number));
    }

    fn attribute(&mut self, id: &'static str, name: &'static str, value: &str) {
        self.bind(id, Property::Attribute(name), Some(value));
    }

    fn switch(&mut self, id: &'static str, property: Property, on: bool) {
        self.bind(id, property, on.then_some(""));
    }

    fn visible(&mut self, id: &'static str, visible: bool) {
        self.switch(id, Property::Attribute("hidden"), !visible);
    }

    fn enabled(&mut self, id: &'static str, enabled: bool) {
        self.switch(id, Property::Attribute("disabled"), !enabled);
    }

    fn value(&mut self, id: &'static str, value: &str) {
        self.bind(id, Property::Value, Some(value));
    }

    fn list(&mut self, id: &'static str, rows: Vec<Vec<String>>) {
        self.lists.push(List { id, rows });
    }
}
