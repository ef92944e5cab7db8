//! One player's seat, and whether its name may be on the wall.

use dial2048_room::host::{Admission, Exposure};

use crate::{names, secret::Hash};

/// What the host has said about a seat's name.
#[derive(Clone, Copy, PartialEq, Eq, strum::AsRefStr, strum::EnumString)]
#[strum(serialize_all = "kebab-case")]
pub enum Naming {
    /// Nothing. It is shown unless it is doubtful.
    Typed,
    /// It waits for approval, whatever it is.
    Held,
    Approved,
    /// The host typed it.
    Given,
    Hidden,
}

#[derive(Clone)]
pub struct Seat {
    /// From 1, in the order of joining.
    pub number: u32,
    name: String,
    /// Kept, since it is needed on every turn.
    is_doubtful: bool,
    pub naming: Naming,
    /// The host has renamed, hidden or removed a name from its phone, so its next names are held.
    pub is_watched: bool,
    pub token: Option<Hash>,
    /// The browser that has that token, if the server knows it by a cookie.
    pub device: Option<i64>,
    pub admission: Admission,
    /// When its phone last came or went.
    pub seen: u64,
}

impl Seat {
    pub fn new(number: u32, name: String, naming: Naming, admission: Admission, seen: u64) -> Self {
        let is_doubtful = names::is_doubtful(&name);
        let (token, device) = (None, None);
        Self {
            number,
            name,
            is_doubtful,
            naming,
            is_watched: false,
            token,
            device,
            admission,
            seen,
        }
    }

    pub fn name(&self) -> &str {
        &self.name
    }

    pub(super) fn rename(&mut self, name: String, naming: Naming) {
        self.is_doubtful = names::is_doubtful(&name);
        self.name = name;
        self.naming = naming;
    }

    pub const fn exposure(&self) -> Exposure {
        match self.naming {
            Naming::Typed | Naming::Held if self.is_doubtful => Exposure::Doubtful,
            Naming::Typed | Naming::Approved | Naming::Given => Exposure::Shown,
            Naming::Held => Exposure::Held,
            Naming::Hidden => Exposure::Hidden,
        }
    }

    /// For the wall, and for a replay, which may open there.
    pub fn shown_name(&self) -> Option<&str> {
        Some(self.name()).filter(|_| self.exposure() == Exposure::Shown)
    }

    /// The host has renamed it or hidden its name, which its player cannot undo.
    pub(super) const fn is_name_decided(&self) -> bool {
        matches!(self.naming, Naming::Given | Naming::Hidden)
    }
}
