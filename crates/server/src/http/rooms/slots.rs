//! Counts the open sockets, in all and from each address.

use std::collections::HashMap;
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

use crate::http::rate::Sender;

pub const MAX_SOCKETS: usize = 10_000;
/// More than any school, which shares one address, and too few to shut out everyone else.
const MAX_FROM_ONE_ADDRESS: usize = 4000;

#[derive(Clone, Default)]
pub struct Slots(Arc<Mutex<Counts>>);

#[derive(Default)]
struct Counts {
    last_id: u64,
    open: usize,
    by_sender: HashMap<Sender, usize>,
}

/// It is given back when it is dropped.
pub struct Slot {
    /// A later one has a higher id.
    pub id: u64,
    sender: Sender,
    slots: Slots,
}

impl Slots {
    fn counts(&self) -> MutexGuard<'_, Counts> {
        self.0.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub fn take(&self, sender: Sender, is_own_computer: bool) -> Option<Slot> {
        let counts = &mut *self.counts();
        let from_sender = counts.by_sender.get(&sender).copied().unwrap_or(0);
        if counts.open >= MAX_SOCKETS || from_sender >= MAX_FROM_ONE_ADDRESS && !is_own_computer {
            return None;
        }
        counts.by_sender.insert(sender, from_sender + 1);
        counts.open += 1;
        counts.last_id += 1;
        Some(Slot { id: counts.last_id, sender, slots: self.clone() })
    }
}

impl Drop for Slot {
    fn drop(&mut self) {
        let counts = &mut *self.slots.counts();
        counts.open -= 1;
        if let Some(from_sender @ 2..) = counts.by_sender.remove(&self.sender) {
            counts.by_sender.insert(self.sender, from_sender - 1);
        }
    }
}

#[cfg(test)]
mod tests {
    use std::iter;

    use super::*;

    #[test]
    fn one_address_cannot_take_every_slot_and_a_closed_socket_frees_its_own() {
        let slots = Slots::default();
        let take = |last: u8| {
            slots.take(Sender::of([192, 0, 2, last].into(), &Default::default(), false), false)
        };
        let mut held = [1, 2, 3].map(|last| iter::from_fn(|| take(last)).collect::<Vec<_>>());
        assert_eq!(held[0].len(), MAX_FROM_ONE_ADDRESS);
        assert_eq!(held.iter().map(Vec::len).sum::<usize>(), MAX_SOCKETS);
        held[0].pop();
        assert!(take(1).is_some());
        drop(held);
        assert!(slots.counts().by_sender.is_empty());
    }
}
