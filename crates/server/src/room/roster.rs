//! A room's seats, their names, and which phone holds each.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use dial2048_core::name::{self, NameError};
use dial2048_room::host::{Admission, Settings};
use dial2048_room::refused::Refused;

use super::seat::{Naming, Seat};
use crate::{names::name_key, secret::Hash};

/// Removed and cleared seats do not count. Only the host makes those, so they need no limit.
const MAX_PLAYERS: usize = 500;
/// One more declines the oldest, so that old claims never keep a player out.
const MAX_CLAIMS_ON_A_SEAT: usize = 3;

/// A phone that has said "This is me".
#[derive(Clone, Copy)]
pub struct Claim {
    pub number: u32,
    pub seat: u32,
    pub token: Hash,
}

pub struct Roster {
    seats: BTreeMap<u32, Seat>,
    claims: Vec<Claim>,
    last_claim: u32,
    by_token: HashMap<Hash, u32>,
    by_name_key: HashMap<String, u32>,
    changed: BTreeSet<u32>,
}

pub fn checked(name: &str) -> Result<String, Refused> {
    name::check(name).map_err(|error| match error {
        NameError::TooLong => Refused::LongName,
        NameError::Blank | NameError::ControlCharacter => Refused::BadName,
    })
}

impl Roster {
    pub fn new(seats: Vec<Seat>, claims: Vec<Claim>) -> Self {
        Self {
            by_token: seats.iter().filter_map(|seat| Some((seat.token?, seat.number))).collect(),
            by_name_key: seats.iter().map(|seat| (name_key(seat.name()), seat.number)).collect(),
            last_claim: claims.iter().map(|claim| claim.number).max().unwrap_or(0),
            changed: BTreeSet::new(),
            seats: seats.into_iter().map(|seat| (seat.number, seat)).collect(),
            claims,
        }
    }

    pub fn seats(&self) -> impl Iterator<Item = &Seat> {
        self.seats.values()
    }

    /// The seats that take part in rounds.
    pub fn players(&self) -> impl Iterator<Item = &Seat> {
        self.seats().filter(|seat| seat.admission.plays())
    }

    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub fn seat(&self, number: u32) -> Option<&Seat> {
        self.seats.get(&number)
    }

    pub fn seat_of(&self, token: &Hash) -> Option<&Seat> {
        self.seat(*self.by_token.get(token)?)
    }

    pub fn claim_of(&self, token: &Hash) -> Option<&Claim> {
        self.claims.iter().find(|claim| claim.token == *token)
    }

    pub fn is_claimed(&self, number: u32) -> bool {
        self.claims.iter().any(|claim| claim.seat == number)
    }

    /// A phone that asks for another seat no longer plays from its own.
    pub fn playing_seat(&self, token: &Hash) -> Option<&Seat> {
        self.seat_of(token).filter(|seat| seat.admission.plays() && self.claim_of(token).is_none())
    }

    pub fn is_own_name(&self, token: &Hash, name: &str) -> bool {
        let own = self.seat_of(token).filter(|seat| seat.admission != Admission::Removed);
        own.is_some_and(|seat| seat.name() == name::single_spaced(name))
    }

    fn named(&self, name: &str) -> Option<&Seat> {
        self.seat(*self.by_name_key.get(&name_key(name))?)
    }

    fn edit(&mut self, number: u32) -> Result<&mut Seat, Refused> {
        let seat = self.seats.get_mut(&number).ok_or(Refused::NoSeat)?;
        self.changed.insert(number);
        Ok(seat)
    }

    /// The name, tidied, unless a seat other than `own` has it.
    fn free_name(&self, name: &str, own: Option<u32>) -> Result<String, Refused> {
        let name = checked(name)?;
        match self.named(&name).filter(|seat| Some(seat.number) != own) {
            Some(seat) if seat.admission == Admission::Removed => Err(Refused::NameBarred),
            Some(_) => Err(Refused::NameTaken),
            None => Ok(name),
        }
    }

    fn is_watched(&self, token: &Hash) -> bool {
        self.seat_of(token).is_some_and(|seat| seat.is_watched)
    }

    fn naming_for(&self, token: &Hash, settings: &Settings) -> Naming {
        if settings.approves_names || self.is_watched(token) { Naming::Held } else { Naming::Typed }
    }

    /// Gives the phone a new seat. Any that it had stays in the room with its scores.
    pub fn add(
        &mut self,
        token: &Hash,
        name: &str,
        settings: &Settings,
        now: u64,
    ) -> Result<(), Refused> {
        // Before the lock, because "This is me" is open to a player of a locked room.
        let name = self.free_name(name, None)?;
        if settings.is_locked {
            return Err(Refused::Locked);
        }
        let has_place = |seat: &&Seat| matches!(seat.admission, Admission::In | Admission::Asking);
        if self.seats().filter(has_place).count() >= MAX_PLAYERS {
            return Err(Refused::Full);
        }
        let admission = match self.seat_of(token).map(|seat| seat.admission) {
            Some(Admission::Removed | Admission::Asking) => Admission::Asking,
            _ => Admission::In,
        };
        let number = self.seats.keys().next_back().map_or(1, |last| last + 1);
        self.by_name_key.insert(name_key(&name), number);
        let mut seat = Seat::new(number, name, self.naming_for(token, settings), admission, now);
        seat.is_watched = self.is_watched(token);
        self.seats.insert(number, seat);
        self.give(number, token)
    }

    /// Renames the phone's seat, or gives it one if it has none to play from.
    pub fn join(
        &mut self,
        token: &Hash,
        name: &str,
        settings: &Settings,
        now: u64,
    ) -> Result<(), Refused> {
        let Some(own) = self.seat_of(token).filter(|seat| seat.admission != Admission::Removed)
        else {
            return self.add(token, name, settings, now);
        };
        if own.is_name_decided() {
            return Err(Refused::NameDecided);
        }
        let number = own.number;
        self.rename(number, name, self.naming_for(token, settings))?;
        self.withdraw_claim(token);
        self.decline_claims_on(number);
        Ok(())
    }

    /// After this the phone holds this seat and no other, and no other phone holds it.
    fn give(&mut self, number: u32, token: &Hash) -> Result<(), Refused> {
        self.withdraw_claim(token);
        let mut device = None;
        if let Some(left) = self.by_token.insert(*token, number) {
            let left = self.edit(left)?;
            left.token = None;
            left.seen = 0;
            device = left.device.take();
        }
        let seat = self.edit(number)?;
        seat.device = device;
        if let Some(old) = seat.token.replace(*token) {
            self.by_token.remove(&old);
        }
        Ok(())
    }

    /// Gives a phone that has no seat the one that was seen last, of those that `is_its_own`.
    pub fn return_seat(&mut self, token: &Hash, is_its_own: impl Fn(&Seat) -> bool) {
        let latest = self.seats().filter(|seat| is_its_own(seat)).max_by_key(|seat| seat.seen);
        if let (None, Some(&Seat { number, .. })) = (self.seat_of(token), latest) {
            _ = self.give(number, token);
        }
    }

    pub fn note_device(&mut self, token: &Hash, device: i64) {
        let seat = self.seat_of(token).filter(|seat| seat.device != Some(device));
        if let Some(Ok(seat)) = seat.map(|seat| seat.number).map(|number| self.edit(number)) {
            seat.device = Some(device);
        }
    }

    pub fn claim(&mut self, token: &Hash, name: &str) -> Result<(), Refused> {
        let seat = self.named(name).ok_or(Refused::NoSeat)?;
        if seat.admission == Admission::Removed {
            return Err(Refused::NameBarred);
        }
        let seat = seat.number;
        if self.claim_of(token).is_some_and(|claim| claim.seat == seat) {
            return Ok(());
        }
        self.withdraw_claim(token);
        let rivals: Vec<Claim> = self.claims.iter().copied().filter(|it| it.seat == seat).collect();
        if rivals.len() >= MAX_CLAIMS_ON_A_SEAT {
            self.decline(rivals[0].number);
        }
        self.last_claim += 1;
        self.claims.push(Claim { number: self.last_claim, seat, token: *token });
        Ok(())
    }

    pub fn withdraw_claim(&mut self, token: &Hash) {
        self.claims.retain(|claim| claim.token != *token);
    }

    /// Any other claim on the same seat is declined.
    pub fn grant(&mut self, number: u32) -> Result<(), Refused> {
        let Some(&granted) = self.claims.iter().find(|claim| claim.number == number) else {
            return Ok(());
        };
        self.decline_claims_on(granted.seat);
        self.give(granted.seat, &granted.token)
    }

    pub fn decline(&mut self, number: u32) {
        self.claims.retain(|claim| claim.number != number);
    }

    fn decline_claims_on(&mut self, seat: u32) {
        self.claims.retain(|claim| claim.seat != seat);
    }

    pub fn rename(&mut self, number: u32, name: &str, naming: Naming) -> Result<(), Refused> {
        let name = self.free_name(name, Some(number))?;
        let new_key = name_key(&name);
        let seat = self.edit(number)?;
        let old_key = name_key(seat.name());
        seat.rename(name, naming);
        seat.is_watched |= naming == Naming::Given;
        self.by_name_key.remove(&old_key);
        self.by_name_key.insert(new_key, number);
        Ok(())
    }

    /// Only if the seat still has the name that the host read.
    pub fn approve(&mut self, number: u32, name: &str) {
        let Some(seat) = self.edit(number).ok().filter(|seat| seat.name() == name) else { return };
        if seat.naming != Naming::Given {
            seat.naming = Naming::Approved;
        }
        if seat.admission == Admission::Asking {
            seat.admission = Admission::In;
        }
    }

    pub fn hide(&mut self, number: u32) -> Result<(), Refused> {
        let seat = self.edit(number)?;
        seat.naming = Naming::Hidden;
        seat.is_watched = true;
        Ok(())
    }

    pub fn admit(&mut self, number: u32, admission: Admission) -> Result<(), Refused> {
        let seat = self.edit(number)?;
        seat.admission = admission;
        if admission == Admission::Removed {
            seat.is_watched = true;
            self.decline_claims_on(number);
        }
        Ok(())
    }

    pub fn forget(&mut self, number: u32) {
        let Some(seat) = self.seats.remove(&number) else { return };
        self.by_name_key.remove(&name_key(seat.name()));
        if let Some(token) = seat.token {
            self.by_token.remove(&token);
        }
        self.decline_claims_on(number);
        self.changed.remove(&number);
    }

    /// A seat that its phone has left for another is not seen again.
    pub fn note_seen(&mut self, number: u32, now: u64) {
        if let Some(seat) = self.seats.get_mut(&number).filter(|seat| seat.token.is_some()) {
            seat.seen = now;
            self.changed.insert(number);
        }
    }

    pub fn collect_changes(&mut self, seats: &mut BTreeMap<u32, Seat>) {
        for number in std::mem::take(&mut self.changed) {
            seats.insert(number, self.seats[&number].clone());
        }
    }
}
