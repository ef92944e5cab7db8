//! Facts about elements, and rows of lists.

use dial2048_core::rules::{Board, Tile};

use crate::ids::{Id, Slot};
use crate::words::grouped;

/// All that the page should show. Elements that it says nothing about are out of sight.
#[derive(Default)]
pub struct View {
    /// Facts about single elements.
    pub bindings: Vec<Binding>,
    /// The elements that have rows.
    pub lists: Vec<List>,
    /// The board as text, row by row, for screen readers.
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
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Property {
    /// The element's text.
    Text,
    /// The attribute of this name.
    Attribute(&'static str),
    /// The custom property of this name, such as `--row`, for the styles to calculate with.
    Style(&'static str),
    /// What a field holds. A checkbox or a radio button holds `true` or `false`.
    Value,
    /// The cells of a small picture of a board: values between spaces, with `*` after a new tile.
    Tiles,
    /// Whether a dialog is showing.
    Open,
}

/// The children of an element, each made from the `<template>` that its `data-template` names.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct List {
    /// The element.
    pub id: Id,
    /// When this changes, the children are made anew instead of being reused.
    pub edition: usize,
    /// One for each child.
    pub rows: Vec<Row>,
}

/// Facts about the slots of one row.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Row(pub Vec<Binding>);

impl Row {
    pub(super) fn text(self, slot: Slot, text: &str) -> Self {
        self.with(slot, Property::Text, Some(text))
    }

    pub(super) fn attribute(self, slot: Slot, name: &'static str, value: &str) -> Self {
        self.with(slot, Property::Attribute(name), Some(value))
    }

    pub(super) fn flag(self, slot: Slot, name: &'static str, on: bool) -> Self {
        self.with(slot, Property::Attribute(name), on.then_some(""))
    }

    pub(super) fn style(self, name: &'static str, number: usize) -> Self {
        self.with(Slot::Row, Property::Style(name), Some(&number.to_string()))
    }

    /// Draws `board` in [`Slot::Picture`], and marks the tiles in `new_cells`.
    pub(super) fn picture(self, board: &Board, new_cells: &[usize]) -> Self {
        let cell = |(cell, tile): (usize, &Option<Tile>)| {
            let mark = if new_cells.contains(&cell) { "*" } else { "" };
            format!("{}{mark}", tile.map_or(0, Tile::value))
        };
        let cells: Vec<String> = board.cells().iter().enumerate().map(cell).collect();
        self.with(Slot::Picture, Property::Tiles, Some(&cells.join(" ")))
            .style("--side", board.size().side())
    }

    pub(super) fn with(mut self, slot: Slot, property: Property, value: Option<&str>) -> Self {
        self.0.push(Binding { target: slot.into(), property, value: value.map(str::to_owned) });
        self
    }
}

impl View {
    pub(super) fn bind(&mut self, target: &'static str, property: Property, value: Option<&str>) {
        debug_assert!(
            !self.bindings.iter().any(|known| known.target == target && known.property == property),
            "{property:?} of #{target} has two writers"
        );
        self.bindings.push(Binding { target, property, value: value.map(str::to_owned) });
    }

    pub(super) fn text(&mut self, id: Id, text: &str) {
        self.bind(id.into(), Property::Text, Some(text));
    }

    /// Without a text, the element is empty.
    pub(super) fn optional_text(&mut self, id: Id, text: Option<&str>) {
        self.text(id, text.unwrap_or_default());
    }

    pub(super) fn number(&mut self, id: Id, number: u64) {
        self.text(id, &grouped(number));
    }

    pub(super) fn attribute(&mut self, id: Id, name: &'static str, value: &str) {
        self.optional_attribute(id, name, Some(value));
    }

    pub(super) fn optional_attribute(&mut self, id: Id, name: &'static str, value: Option<&str>) {
        self.bind(id.into(), Property::Attribute(name), value);
    }

    /// An attribute that is simply there or not.
    pub(super) fn flag(&mut self, id: Id, name: &'static str, on: bool) {
        self.optional_attribute(id, name, on.then_some(""));
    }

    pub(super) fn style(&mut self, id: Id, name: &'static str, number: usize) {
        self.bind(id.into(), Property::Style(name), Some(&number.to_string()));
    }

    pub(super) fn visible(&mut self, id: Id, visible: bool) {
        self.flag(id, "hidden", !visible);
    }

    pub(super) fn enabled(&mut self, id: Id, enabled: bool) {
        self.flag(id, "disabled", !enabled);
    }

    pub(super) fn value(&mut self, id: Id, value: &str) {
        self.bind(id.into(), Property::Value, Some(value));
    }

    pub(super) fn list(&mut self, id: Id, rows: Vec<Row>) {
        self.fresh_list(id, 0, rows);
    }

    pub(super) fn fresh_list(&mut self, id: Id, edition: usize, rows: Vec<Row>) {
        debug_assert!(!self.lists.iter().any(|known| known.id == id), "{id:?} has two writers");
        self.lists.push(List { id, edition, rows });
    }
}
