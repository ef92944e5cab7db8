//! Facts about elements, and rows of lists.

use super::ids::{Id, Slot};
use crate::words::{Phrase, Words, grouped};

/// One fact about an element.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    /// Its id or, within a row, its slot.
    pub target: &'static str,
    pub property: Property,
    /// `None` removes an attribute, and is false for a property that is on or off.
    pub value: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    Text,
    Attribute(&'static str),
    /// What a field holds. A checkbox or a radio button holds `true` or `false`.
    Value,
    /// Whether a dialog is showing.
    Open,
}

/// The children of an element, each made from the `<template>` that its `data-template` names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    pub id: Id,
    pub rows: Vec<Row>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row(pub Vec<Binding>);

impl Row {
    #[must_use]
    pub fn text(self, slot: Slot, text: &str) -> Self {
        self.with(slot, Property::Text, Some(text))
    }

    #[must_use]
    pub fn attribute(self, slot: Slot, name: &'static str, value: &str) -> Self {
        self.with(slot, Property::Attribute(name), Some(value))
    }

    #[must_use]
    pub fn with(mut self, slot: Slot, property: Property, value: Option<&str>) -> Self {
        self.0.push(Binding { target: slot.into(), property, value: value.map(str::to_owned) });
        self
    }
}

pub struct View<'a> {
    pub words: &'a Words,
    pub bindings: Vec<Binding>,
    pub lists: Vec<List>,
    /// The board as text, row by row, for screen readers.
    pub cells: Vec<Vec<String>>,
}

impl<'a> View<'a> {
    pub const fn new(words: &'a Words) -> Self {
        Self { words, bindings: Vec::new(), lists: Vec::new(), cells: Vec::new() }
    }

    /// A later fact about the same thing replaces an earlier one, so a part can refine a default.
    pub fn bind(&mut self, id: Id, property: Property, value: Option<&str>) {
        self.bind_named(id.into(), property, value);
    }

    /// For a setting, whose control has the setting's name as its id.
    pub fn setting(&mut self, name: &'static str, value: &str) {
        self.bind_named(name, Property::Value, Some(value));
    }

    pub fn text(&mut self, id: Id, text: &str) {
        self.bind(id, Property::Text, Some(text));
    }

    pub fn phrase(&mut self, id: Id, phrase: Phrase) {
        self.text(id, self.words.get(phrase));
    }

    pub fn number(&mut self, id: Id, number: u64) {
        self.text(id, &grouped(number));
    }

    pub fn attribute(&mut self, id: Id, name: &'static str, value: &str) {
        self.bind(id, Property::Attribute(name), Some(value));
    }

    /// An attribute that is simply there or not.
    pub fn flag(&mut self, id: Id, name: &'static str, on: bool) {
        self.bind(id, Property::Attribute(name), on.then_some(""));
    }

    pub fn visible(&mut self, id: Id, visible: bool) {
        self.flag(id, "hidden", !visible);
    }

    pub fn enabled(&mut self, id: Id, enabled: bool) {
        self.flag(id, "disabled", !enabled);
    }

    pub fn value(&mut self, id: Id, value: &str) {
        self.bind(id, Property::Value, Some(value));
    }

    pub fn list(&mut self, id: Id, rows: Vec<Row>) {
        self.lists.push(List { id, rows });
    }

    fn bind_named(&mut self, target: &'static str, property: Property, value: Option<&str>) {
        let value = value.map(str::to_owned);
        let is_same = |known: &&mut Binding| known.target == target && known.property == property;
        match self.bindings.iter_mut().find(is_same) {
            Some(known) => known.value = value,
            None => self.bindings.push(Binding { target, property, value }),
        }
    }
}
