//! Facts about elements, and rows of lists.

use dial2048_core::words::grouped;

/// An element's `id`, or a `data-slot` in a row: a plain text, or a variant of a page's own enum.
pub trait Name: Into<&'static str> {}

impl<T: Into<&'static str>> Name for T {}

/// The slot that is the row's own element.
pub const ROW: &str = "row";

/// All that the page should show. Elements that it says nothing about stay as they are.
#[derive(Default)]
pub struct View {
    /// Facts about single elements.
    pub bindings: Vec<Binding>,
    /// The elements that have rows.
    pub lists: Vec<List>,
    /// The board as text, row by row, for the table `#cells`.
    pub cells: Vec<Vec<String>>,
}

/// One fact about an element.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Binding {
    /// Its id or, within a row, its slot.
    pub target: &'static str,
    /// What about it.
    pub property: Property,
    /// `None` removes an attribute or a text, and is false for a property that is on or off.
    pub value: Option<String>,
}

/// What a [`Binding`] sets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Property {
    /// The element's text.
    Text,
    /// The attribute of this name.
    Attribute(&'static str),
    /// The custom property of this name, such as `--row`, for the styles to calculate with.
    Style(&'static str),
    /// What a field holds. A checkbox or a radio button holds `true` or `false`.
    Value,
    /// Whether a dialog is showing.
    Open,
    /// The id of the element that it is in. It goes in last.
    Parent,
}

/// The children of an element, each made from the `<template>` that its `data-template` names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    /// The element's id.
    pub id: &'static str,
    /// When this changes, the children are made anew instead of being reused.
    pub edition: usize,
    /// One for each child.
    pub rows: Vec<Row>,
}

/// Facts about the slots of one row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row(pub Vec<Binding>);

impl Row {
    /// Sets a slot's text.
    pub fn text(self, slot: impl Name, text: &str) -> Self {
        self.with(slot, Property::Text, Some(text))
    }

    /// Sets an attribute of a slot.
    pub fn attribute(self, slot: impl Name, name: &'static str, value: &str) -> Self {
        self.with(slot, Property::Attribute(name), Some(value))
    }

    /// An attribute that is simply there or not.
    pub fn flag(self, slot: impl Name, name: &'static str, on: bool) -> Self {
        self.with(slot, Property::Attribute(name), on.then_some(""))
    }

    /// Sets a custom property of the row.
    pub fn style(self, name: &'static str, number: usize) -> Self {
        self.with(ROW, Property::Style(name), Some(&number.to_string()))
    }

    /// Adds any fact.
    pub fn with(mut self, slot: impl Name, property: Property, value: Option<&str>) -> Self {
        self.0.push(Binding { target: slot.into(), property, value: value.map(str::to_owned) });
        self
    }
}

impl View {
    /// Adds any fact.
    pub fn bind(&mut self, target: &'static str, property: Property, value: Option<&str>) {
        self.bindings.push(Binding { target, property, value: value.map(str::to_owned) });
    }

    /// Sets an element's text.
    pub fn text(&mut self, id: impl Name, text: &str) {
        self.bind(id.into(), Property::Text, Some(text));
    }

    /// Without a text, the element is empty.
    pub fn optional_text(&mut self, id: impl Name, text: Option<&str>) {
        self.text(id, text.unwrap_or_default());
    }

    /// As in "1,204".
    pub fn number(&mut self, id: impl Name, number: u64) {
        self.text(id, &grouped(number));
    }

    /// Sets an attribute.
    pub fn attribute(&mut self, id: impl Name, name: &'static str, value: &str) {
        self.optional_attribute(id, name, Some(value));
    }

    /// `None` removes it.
    pub fn optional_attribute(&mut self, id: impl Name, name: &'static str, value: Option<&str>) {
        self.bind(id.into(), Property::Attribute(name), value);
    }

    /// An attribute that is simply there or not.
    pub fn flag(&mut self, id: impl Name, name: &'static str, on: bool) {
        self.optional_attribute(id, name, on.then_some(""));
    }

    /// Sets a custom property.
    pub fn style(&mut self, id: impl Name, name: &'static str, number: usize) {
        self.bind(id.into(), Property::Style(name), Some(&number.to_string()));
    }

    /// Shows or hides an element.
    pub fn visible(&mut self, id: impl Name, visible: bool) {
        self.flag(id, "hidden", !visible);
    }

    /// Enables or disables a control.
    pub fn enabled(&mut self, id: impl Name, enabled: bool) {
        self.flag(id, "disabled", !enabled);
    }

    /// Puts an element into another.
    pub fn place(&mut self, id: impl Name, parent: impl Name) {
        self.bind(id.into(), Property::Parent, Some(parent.into()));
    }

    /// Sets what a field holds.
    pub fn value(&mut self, id: impl Name, value: &str) {
        self.bind(id.into(), Property::Value, Some(value));
    }

    /// Gives an element one child for each row.
    pub fn list(&mut self, id: impl Name, rows: Vec<Row>) {
        self.fresh_list(id, 0, rows);
    }

    /// The same, with children that are made anew whenever `edition` changes.
    pub fn fresh_list(&mut self, id: impl Name, edition: usize, rows: Vec<Row>) {
        let id = id.into();
        self.lists.push(List { id, edition, rows });
    }
}
