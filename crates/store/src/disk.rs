//! Storage that may be blocked, full, damaged or written by a newer release, made safe to use.

use litemap::LiteMap;

use crate::value::Value;
use dial2048_core::game::CodeError;

/// Every site under one Pages domain shares `localStorage`, so all our keys start with this.
pub const PREFIX: &str = "dial2048:";
pub const SET_ASIDE: &str = "damaged:";

/// The browser's `localStorage`, or a stand-in.
pub trait Storage {
    /// Every key, other sites' included.
    fn keys(&self) -> Vec<String>;
    /// The value at `key`.
    fn get(&self, key: &str) -> Option<String>;
    /// Stores a value, unless storage is blocked or full.
    fn set(&self, key: &str, value: &str) -> Result<(), StorageError>;
    /// Removes `key`, if it is there.
    fn remove(&self, key: &str);
}

/// Why storage would not take a value.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum StorageError {
    /// The browser allows this page no storage.
    Blocked,
    /// There is no room.
    Full,
}

/// News about storage, least urgent first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Problem {
    /// All that storage had refused is now written.
    Recovered,
    /// Another tab played this game another way, and both are kept.
    Forked,
    /// A value is from a newer release, and is left alone.
    Newer,
    /// A value did not read, and is set aside.
    Damaged,
    /// As [`StorageError::Full`].
    Full,
    /// As [`StorageError::Blocked`].
    Blocked,
}

pub struct Disk {
    storage: Box<dyn Storage>,
    /// Values that could not be written. They are served from here, so every feature goes on working.
    memory: LiteMap<String, String>,
    /// For each key that storage refused, what it held then, to notice if another tab replaces that.
    refused: LiteMap<String, String>,
    /// Keys that a newer release wrote. They are never overwritten.
    newer: Vec<String>,
    /// Set from the first refusal until everything is written, so that the player is told once.
    is_refusing: bool,
    problem: Option<Problem>,
}

impl Disk {
    pub fn new(storage: Box<dyn Storage>) -> Self {
        Self {
            storage,
            memory: LiteMap::new(),
            refused: LiteMap::new(),
            newer: Vec::new(),
            is_refusing: false,
            problem: None,
        }
    }

    pub fn keys(&self) -> Vec<String> {
        let stored = self.storage.keys();
        let stored = stored.iter().filter_map(|key| key.strip_prefix(PREFIX));
        let only_stored = stored.filter(|key| !self.memory.contains_key(*key));
        only_stored.chain(self.memory.keys().map(String::as_str)).map(str::to_owned).collect()
    }

    pub fn get(&self, key: &str) -> Option<String> {
        self.memory.get(key).cloned().or_else(|| self.stored(key))
    }

    /// The value at `key`, decoded. One that does not decode is reported, and set aside if it is damaged.
    pub fn check<T>(&mut self, key: &str, decode: fn(&str) -> Result<T, CodeError>) -> Option<T> {
        let value = self.get(key)?;
        decode(&value).map_err(|error| self.reject(key, &value, error)).ok()
    }

    pub fn put(&mut self, value: &impl Value) {
        self.write(&value.key(), value.encode());
    }

    pub fn write(&mut self, key: &str, value: String) {
        if self.must_spare(key) {
            self.memory.insert(key.to_owned(), value);
            return;
        }
        let Err(refusal) = self.storage.set(&prefixed(key), &value) else {
            return self.forget(key);
        };
        if !self.refused.contains_key(key) {
            self.refused.insert(key.to_owned(), self.stored(key).unwrap_or_default());
        }
        self.memory.insert(key.to_owned(), value);
        if !std::mem::replace(&mut self.is_refusing, true) {
            self.report(match refusal {
                StorageError::Blocked => Problem::Blocked,
                StorageError::Full => Problem::Full,
            });
        }
    }

    pub fn remove(&mut self, key: &str) {
        if !self.must_spare(key) {
            self.storage.remove(&prefixed(key));
        }
        self.forget(key);
    }

    /// Writes what was refused. Returns the keys that another tab has written meanwhile, each with
    /// the value that has to be merged instead.
    pub fn retry(&mut self) -> Vec<(String, String)> {
        let mut overtaken = Vec::new();
        // From the end, so that results get the room before games do.
        for key in Vec::from_iter(self.refused.keys().rev().cloned()) {
            let value = self.get(&key).unwrap_or_default();
            if self.is_overtaken(&key) {
                self.forget(&key);
                overtaken.push((key, value));
            } else {
                self.write(&key, value);
            }
        }
        overtaken
    }

    /// How many values live only in memory, because storage refused them.
    pub fn unwritten(&self) -> usize {
        self.refused.len()
    }

    pub fn is_unwritten(&self, key: &str) -> bool {
        self.memory.contains_key(key)
    }

    pub fn take_problem(&mut self) -> Option<Problem> {
        if self.is_refusing && self.refused.is_empty() {
            self.is_refusing = false;
            // A refusal that is over before the player has heard of it is no news.
            if self.problem.take_if(|problem| *problem >= Problem::Full).is_none() {
                self.report(Problem::Recovered);
            }
        }
        self.problem.take()
    }

    pub fn report(&mut self, problem: Problem) {
        self.problem = self.problem.max(Some(problem));
    }

    fn stored(&self, key: &str) -> Option<String> {
        self.storage.get(&prefixed(key))
    }

    fn is_newer(&self, key: &str) -> bool {
        self.newer.iter().any(|newer| newer == key)
    }

    /// Whether another tab has written `key` since storage refused ours.
    fn is_overtaken(&self, key: &str) -> bool {
        let before = self.refused.get(key);
        before.is_some_and(|before| self.stored(key).is_some_and(|stored| stored != *before))
    }

    /// Whether storage holds a value that this tab has not been able to take into account.
    fn must_spare(&self, key: &str) -> bool {
        self.is_newer(key) || self.is_overtaken(key)
    }

    fn forget(&mut self, key: &str) {
        self.memory.remove(key);
        self.refused.remove(key);
    }

    pub fn reject(&mut self, key: &str, value: &str, error: CodeError) {
        if error != CodeError::Newer {
            self.set_aside(key, value);
            self.report(Problem::Damaged);
        } else if !self.is_newer(key) {
            self.newer.push(key.to_owned());
            self.report(Problem::Newer);
        }
    }

    fn set_aside(&mut self, key: &str, value: &str) {
        let mut aside = format!("{SET_ASIDE}{key}");
        while self.stored(&aside).is_some() {
            aside.insert_str(0, SET_ASIDE);
        }
        // With no room for the copy, the original is the only one, and stays.
        if self.storage.set(&prefixed(&aside), value).is_ok() {
            self.remove(key);
        }
    }
}

fn prefixed(key: &str) -> String {
    format!("{PREFIX}{key}")
}
