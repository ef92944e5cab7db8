//! Storage that may be blocked, full, damaged or written by a newer release, made safe to use.

use crate::game::CodeError;

/// Every site under one Pages domain shares `localStorage`, so all our keys start with this.
const PREFIX: &str = "dial2048:";
const SET_ASIDE: &str = "damaged:";

/// The browser's `localStorage`, or a stand-in.
pub trait Storage {
    fn keys(&self) -> Vec<String>;
    fn get(&self, key: &str) -> Option<String>;
    fn set(&self, key: &str, value: &str) -> Result<(), Refusal>;
    fn remove(&self, key: &str);
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Refusal {
    Blocked,
    Full,
}

/// News about storage, least urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Problem {
    Recovered,
    Forked,
    Newer,
    Damaged,
    Full,
    Blocked,
}

/// A value that storage refused. It is served from memory, so every feature goes on working.
struct Unwritten {
    key: String,
    value: String,
    /// What storage held at the time, to notice if another tab replaces it.
    replaces: Option<String>,
}

pub struct Disk {
    storage: Box<dyn Storage>,
    unwritten: Vec<Unwritten>,
    /// Keys that a newer release wrote. They are never overwritten.
    newer: Vec<String>,
    /// Set from the first refusal until everything is written, so that the player is told once.
    refusing: bool,
    problem: Option<Problem>,
}

impl Disk {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self { storage, unwritten: Vec::new(), newer: Vec::new(), refusing: false, problem: None }
    }

    /// Our keys that start with `kind`.
    pub fn keys(&self, kind: &str) -> Vec<String> {
        let mut keys = Vec::new();
        let stored = self.storage.keys();
        let stored = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        for key in stored.chain(self.unwritten.iter().map(|item| item.key.as_str())) {
            if key.starts_with(kind) && !keys.iter().any(|known| known == key) {
                keys.push(key.to_owned());
            }
        }
        keys
    }

    pub fn get(&self, key: &str) -> Option<String> {
        match self.unwritten.iter().find(|item| item.key == key) {
            Some(item) => Some(item.value.clone()),
            None => self.stored(key),
        }
    }

    /// The value at `key`, decoded. One that does not decode is reported and counts as absent.
    pub fn read<T>(&mut self, key: &str, decode: fn(&str) -> Result<T, CodeError>) -> Option<T> {
        let value = self.get(key)?;
        decode(&value).map_err(|error| self.reject(key, &value, error)).ok()
    }

    pub fn write(&mut self, key: &str, value: String) {
        if self.newer.iter().any(|newer| newer == key) {
            return;
        }
        self.forget(key);
        if let Err(refusal) = self.storage.set(&prefixed(key), &value) {
            self.unwritten.push(Unwritten {
                key: key.to_owned(),
                value,
                replaces: self.stored(key),
            });
            if !self.refusing {
                self.refusing = true;
                self.report(match refusal {
                    Refusal::Blocked => Problem::Blocked,
                    Refusal::Full => Problem::Full,
                });
            }
        }
    }

    pub fn remove(&mut self, key: &str) {
        self.forget(key);
        self.storage.remove(&prefixed(key));
    }

    pub fn has_unwritten(&self) -> bool {
        !self.unwritten.is_empty()
    }

    /// Writes what was refused. Returns the values whose keys have changed underneath them.
    pub fn retry(&mut self) -> Vec<String> {
        let mut overtaken = Vec::new();
        for item in std::mem::take(&mut self.unwritten) {
            let stored = self.stored(&item.key);
            if stored.is_none() || stored == item.replaces {
                self.write(&item.key, item.value);
            } else {
                overtaken.push(item.value);
            }
        }
        overtaken
    }

    pub fn report(&mut self, problem: Problem) {
        self.problem = self.problem.max(Some(problem));
    }

    pub fn take_problem(&mut self) -> Option<Problem> {
        if self.refusing && !self.has_unwritten() {
            self.refusing = false;
            self.report(Problem::Recovered);
        }
        self.problem.take()
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.storage.get(&prefixed(key))
    }

    fn forget(&mut self, key: &str) {
        self.unwritten.retain(|item| item.key != key);
    }

    fn reject(&mut self, key: &str, value: &str, error: CodeError) {
        if error != CodeError::Newer {
            self.set_aside(key, value);
            self.report(Problem::Damaged);
        } else if !self.newer.iter().any(|newer| newer == key) {
            self.newer.push(key.to_owned());
            self.report(Problem::Newer);
        }
    }

    fn set_aside(&mut self, key: &str, value: &str) {
        let mut aside = key.to_owned();
        loop {
            aside = SET_ASIDE.to_owned() + &aside;
            if self.stored(&aside).is_none() {
                break;
            }
        }
        // With no room for the copy, the original is the only one, and stays.
        if self.storage.set(&prefixed(&aside), value).is_ok() {
            self.remove(key);
        }
    }
}

fn prefixed(key: &str) -> String {
    PREFIX.to_owned() + key
}
