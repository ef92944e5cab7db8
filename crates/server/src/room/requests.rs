//! What a phone and the host can have a room do. A request that comes twice is done once, since a
//! phone sends it again when its answer is lost.

use dial2048_core::name;
use dial2048_room::host::{Admission, Command, Switch};
use dial2048_room::lines::FromPhone;
use dial2048_room::refused::Refused;

use super::{Room, Seat, roster, seat::Naming};
use crate::secret::Hash;

impl Room {
    /// Call it before anything that a phone says. A cleared seat comes back even to a full room.
    pub fn welcome(&mut self, token: &Hash) -> Result<(), Refused> {
        match self.roster.seat_of(token) {
            Some(seat) if seat.admission == Admission::Cleared => {
                self.roster.admit(seat.number, Admission::In)
            }
            _ => Ok(()),
        }
    }

    /// Does what the phone with this token says.
    pub fn hear(&mut self, token: &Hash, message: FromPhone, now: u64) -> Result<(), Refused> {
        let seat = self.roster.playing_seat(token).map(|seat| seat.number);
        match message {
            FromPhone::Moves(batch) => {
                let seat = seat.ok_or(Refused::NoSeat)?;
                return self.round.as_mut().ok_or(Refused::NotPlaying)?.take(seat, &batch, now);
            }
            FromPhone::Done(number) => {
                if let (Some(seat), Some(round)) = (seat, &mut self.round) {
                    round.note_done(seat, number, now);
                }
                return Ok(());
            }
            FromPhone::Join(name) | FromPhone::HandOver(name)
                if self.roster.is_own_name(token, &name) =>
            {
                self.roster.withdraw_claim(token);
            }
            // A second seat would be a second try at the round's tiles.
            _ if seat.is_some_and(|seat| self.is_in_open_round(seat)) => {
                return Err(Refused::InRound);
            }
            FromPhone::Join(name) => self.roster.join(token, &name, &self.settings, now)?,
            FromPhone::HandOver(name) => {
                let left = self.roster.seat_of(token).map(|seat| seat.number);
                self.roster.add(token, &name, &self.settings, now)?;
                let left = left.and_then(|number| self.roster.seat(number));
                if let Some(idle) = left.filter(|seat| self.is_idle(seat)) {
                    self.forget(idle.number);
                }
            }
            FromPhone::Claim(name) => self.roster.claim(token, &name)?,
        }
        self.touch(now);
        Ok(())
    }

    /// Does what the host with this key says.
    pub fn obey(&mut self, key: &Hash, command: Command, now: u64) -> Result<(), Refused> {
        match command {
            Command::Start { kind, seconds } => self.start(kind, seconds, now)?,
            Command::End(number) => _ = self.round_numbered(number).map(|round| round.end(now)),
            Command::Pause(number, is_paused) => {
                _ = self.round_numbered(number).map(|round| round.pause(is_paused, now));
            }
            Command::Discard(number) => self.discard(number),
            Command::Rename(seat, name) => self.roster.rename(seat, &name, Naming::Given)?,
            Command::Hide(seat) => self.roster.hide(seat)?,
            Command::Remove(seat) => self.roster.admit(seat, Admission::Removed)?,
            Command::LetBack(seat) => self.roster.admit(seat, Admission::In)?,
            Command::ClearAbsent => {
                for seat in self.seats_that(|seat| self.is_absent(seat)) {
                    self.roster.admit(seat, Admission::Cleared)?;
                }
            }
            Command::ForgetIdle => {
                for seat in self.seats_that(|seat| self.is_idle(seat)) {
                    self.forget(seat);
                }
            }
            Command::Approve(names) => {
                names.iter().for_each(|(seat, name)| self.roster.approve(*seat, name));
            }
            Command::Grant(claims) => {
                claims.into_iter().try_for_each(|it| self.roster.grant(it))?
            }
            Command::Decline(claim) => self.roster.decline(claim),
            Command::Title(title) if name::single_spaced(&title).is_empty() => {
                self.settings.title = None;
            }
            Command::Title(title) => self.settings.title = Some(roster::checked(&title)?),
            Command::Set(Switch::Lock, is_on) => self.settings.is_locked = is_on,
            Command::Set(Switch::ApproveNames, is_on) => self.settings.approves_names = is_on,
            Command::Set(Switch::HideTable, is_on) => self.settings.hides_table = is_on,
            Command::Show(what) => self.in_break = what,
            Command::Pass(true) => self.keys.offer_pass(key, now),
            Command::Pass(false) => self.keys.withdraw_pass(),
            Command::RevokeOthers => self.keys.keep_only(key),
            Command::Delete => self.unstored.is_deleted = true,
        }
        self.touch(now);
        Ok(())
    }

    /// A seat that a phone asks for is not absent.
    pub(super) fn is_absent(&self, seat: &Seat) -> bool {
        seat.admission.plays()
            && !self.connected.contains(&seat.number)
            && !self.roster.is_claimed(seat.number)
    }

    /// Forgetting a seat that the host has ruled on would undo that, so it is never idle.
    pub(super) fn is_idle(&self, seat: &Seat) -> bool {
        let is_ruled_on = seat.is_name_decided()
            || seat.admission == Admission::Removed
            || seat.is_watched && seat.token.is_some();
        !is_ruled_on && !self.has_played(seat.number)
    }

    fn seats_that(&self, is_meant: impl Fn(&Seat) -> bool) -> Vec<u32> {
        self.roster.seats().filter(|seat| is_meant(seat)).map(|seat| seat.number).collect()
    }
}
