//! A room's seats, their names, and which phone holds each.

use std::collections::{BTreeMap, BTreeSet, HashMap};

use dial2048_core::name::{self, NameError};
use dial2048_room::host::{Admission, Settings};
use dial2048_room::refused::Refused;

use crate::{names::name_key, secret::Hash};

const MAX_PLAYERS: usize = 500;
/// This counts the removed too, whose names stay taken.
const MAX_SEATS: usize = 2000;
/// One more declines the oldest, so that old claims never keep a player out.
const MAX_CLAIMS_ON_A_SEAT: usize = 3;

#[derive(Clone)]
pub struct Seat {
    /// From 1, in the order of joining.
    pub number: u32,
    pub name: String,
    pub token: Option<Hash>,
    pub admission: Admission,
    /// When its phone last came or went.
    pub seen: u64,
}

/// A phone that has said "This is me".
#[derive(Clone, Copy)]
pub struct Claim {
    pub number: u32,
    pub seat: u32,
    pub token: Hash,
}

pub struct Roster {
    seats: Vec<Seat>,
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
            by_name_key: seats.iter().map(|seat| (name_key(&seat.name), seat.number)).collect(),
            last_claim: claims.iter().map(|claim| claim.number).max().unwrap_or(0),
            changed: BTreeSet::new(),
            seats,
            claims,
        }
    }

    pub fn seats(&self) -> &[Seat] {
        &self.seats
    }

    pub fn claims(&self) -> &[Claim] {
        &self.claims
    }

    pub fn seat(&self, number: u32) -> Option<&Seat> {
        self.seats.get((number as usize).checked_sub(1)?)
    }

    pub fn seat_of(&self, token: &Hash) -> Option<&Seat> {
        self.seat(*self.by_token.get(token)?)
    }

    pub fn claim_of(&self, token: &Hash) -> Option<&Claim> {
        self.claims.iter().find(|claim| claim.token == *token)
    }

    /// A phone that asks for another seat no longer plays from its own.
    pub fn playing_seat(&self, token: &Hash) -> Option<&Seat> {
        self.seat_of(token).filter(|seat| seat.admission.plays() && self.claim_of(token).is_none())
    }

    pub fn is_own_name(&self, token: &Hash, name: &str) -> bool {
        let own = self.seat_of(token).filter(|seat| seat.admission != Admission::Removed);
        self.claim_of(token).is_none()
            && own.is_some_and(|seat| seat.name == name::single_spaced(name))
    }

    fn named(&self, name: &str) -> Option<&Seat> {
        self.seat(*self.by_name_key.get(&name_key(name))?)
    }

    fn edit(&mut self, number: u32) -> &mut Seat {
        self.changed.insert(number);
        &mut self.seats[number as usize - 1]
    }

    fn check_room_for_one_more(&self) -> Result<(), Refused> {
        let players = self.seats.iter().filter(|seat| seat.admission != Admission::Removed);
        if players.count() < MAX_PLAYERS { Ok(()) } else { Err(Refused::Full) }
    }

    /// Gives the phone a seat with this name. If it has one that `has_played`, that stays in the
    /// room with its scores. Otherwise that one gets the name, so that a typo leaves no empty seat.
    pub fn join(
        &mut self,
        token: &Hash,
        name: &str,
        has_played: bool,
        settings: &Settings,
        now: u64,
    ) -> Result<(), Refused> {
        let name = checked(name)?;
        // Before the lock, because "This is me" is open to a player of a locked room.
        match self.named(&name).map(|seat| seat.admission) {
            Some(Admission::Removed) => return Err(Refused::NameBarred),
            Some(_) => return Err(Refused::NameTaken),
            None if settings.is_locked => return Err(Refused::Locked),
            None => {}
        }
        let own = self.seat_of(token).map(|seat| (seat.number, seat.admission));
        let admission = match own {
            Some((_, Admission::Removed | Admission::Asking)) => Admission::Asking,
            _ if settings.approves_names => Admission::Unapproved,
            _ => Admission::Shown,
        };
        if let Some((number, before)) = own
            && before != Admission::Removed
            && !has_played
        {
            self.claims.retain(|claim| claim.token != *token && claim.seat != number);
            self.rename(number, &name)?;
            return self.admit(number, admission);
        }

        if self.seats.len() >= MAX_SEATS {
            return Err(Refused::Full);
        }
        self.check_room_for_one_more()?;
        let number = self.seats.len() as u32 + 1;
        self.by_name_key.insert(name_key(&name), number);
        self.seats.push(Seat { number, name, token: None, admission, seen: now });
        self.hand_over(number, token);
        Ok(())
    }

    /// After this the phone holds this seat and no other, and no other phone holds it.
    fn hand_over(&mut self, number: u32, token: &Hash) {
        self.claims.retain(|claim| claim.token != *token);
        if let Some(left) = self.by_token.insert(*token, number) {
            let left = self.edit(left);
            left.token = None;
            left.seen = 0;
        }
        if let Some(old) = self.edit(number).token.replace(*token) {
            self.by_token.remove(&old);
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
        self.claims.retain(|claim| claim.token != *token);
        let rivals: Vec<Claim> = self.claims.iter().copied().filter(|it| it.seat == seat).collect();
        if rivals.len() >= MAX_CLAIMS_ON_A_SEAT {
            self.decline(rivals[0].number);
        }
        self.last_claim += 1;
        self.claims.push(Claim { number: self.last_claim, seat, token: *token });
        Ok(())
    }

    /// Any other claim on the same seat is declined.
    pub fn grant(&mut self, number: u32) {
        if let Some(&granted) = self.claims.iter().find(|claim| claim.number == number) {
            self.claims.retain(|claim| claim.seat != granted.seat);
            self.hand_over(granted.seat, &granted.token);
        }
    }

    pub fn decline(&mut self, number: u32) {
        self.claims.retain(|claim| claim.number != number);
    }

    pub fn rename(&mut self, number: u32, name: &str) -> Result<(), Refused> {
        let old = name_key(&self.seat(number).ok_or(Refused::NoSeat)?.name);
        let name = checked(name)?;
        if self.named(&name).is_some_and(|seat| seat.number != number) {
            return Err(Refused::NameTaken);
        }
        self.by_name_key.remove(&old);
        self.by_name_key.insert(name_key(&name), number);
        let seat = self.edit(number);
        seat.name = name;
        // The host has no need to approve a name of their own choosing.
        if seat.admission == Admission::Unapproved {
            seat.admission = Admission::Shown;
        }
        Ok(())
    }

    pub fn admit(&mut self, number: u32, admission: Admission) -> Result<(), Refused> {
        let before = self.seat(number).ok_or(Refused::NoSeat)?.admission;
        if admission == Admission::Removed {
            self.claims.retain(|claim| claim.seat != number);
        } else if before == Admission::Removed {
            self.check_room_for_one_more()?;
        }
        self.edit(number).admission = admission;
        Ok(())
    }

    /// A seat that its phone has left for another is not seen again.
    pub fn note_seen(&mut self, number: u32, now: u64) {
        if self.seat(number).is_some_and(|seat| seat.token.is_some()) {
            self.edit(number).seen = now;
        }
    }

    pub fn collect_changes(&mut self, seats: &mut BTreeMap<u32, Seat>) {
        for number in std::mem::take(&mut self.changed) {
            seats.insert(number, self.seats[number as usize - 1].clone());
        }
    }
}
