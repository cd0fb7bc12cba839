//! Counts connections, in total and by address, and turns away those that are too many.

use std::collections::HashMap;
use std::net::IpAddr;
use std::sync::atomic::{AtomicBool, Ordering};
use std::sync::{Arc, Mutex, MutexGuard, PoisonError};

const MAX_IN_ALL: usize = 800;
/// A browser opens up to six, and a few phones may sit behind one travel router.
const MAX_PER_ADDRESS: usize = 48;
/// Every connection is an open file, and the desk must always be able to open its own.
const FILES_FOR_THE_DESK: usize = 200;

#[derive(Clone)]
pub(crate) struct Limiter {
    most: usize,
    open: Arc<Mutex<HashMap<IpAddr, usize>>>,
    reached: Arc<AtomicBool>,
}

/// Holds a connection's place until it is dropped.
pub(crate) struct Permit {
    limiter: Limiter,
    address: IpAddr,
}

impl Limiter {
    pub(crate) fn new() -> Self {
        // macOS starts a program with room for only 256 files.
        let wanted = (MAX_IN_ALL + FILES_FOR_THE_DESK) as u64;
        let files = rlimit::increase_nofile_limit(wanted).map_or(256, |files| files.min(wanted));
        Self::with_room_for((files as usize).saturating_sub(FILES_FOR_THE_DESK).max(16))
    }

    pub(crate) fn with_room_for(most: usize) -> Self {
        Self { most, open: Arc::default(), reached: Arc::default() }
    }

    fn open(&self) -> MutexGuard<'_, HashMap<IpAddr, usize>> {
        self.open.lock().unwrap_or_else(PoisonError::into_inner)
    }

    pub(crate) fn admit(&self, address: IpAddr) -> Option<Permit> {
        let mut open = self.open();
        // Loopback may be a proxy that speaks for the whole room.
        let share = if address.is_loopback() { self.most } else { MAX_PER_ADDRESS };
        let full = open.values().sum::<usize>() >= self.most
            || open.get(&address).is_some_and(|&count| count >= share);
        (!full).then(|| {
            *open.entry(address).or_default() += 1;
            Permit { limiter: self.clone(), address }
        })
    }

    pub(crate) fn note_other_device(&self) {
        self.reached.store(true, Ordering::Relaxed);
    }

    pub(crate) fn reached(&self) -> bool {
        self.reached.load(Ordering::Relaxed)
    }

    pub(crate) fn addresses(&self) -> usize {
        self.open().len()
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        self.limiter.open().retain(|address, count| {
            *count -= usize::from(*address == self.address);
            *count > 0
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn fill(limiter: &Limiter, address: [u8; 4]) -> Vec<Permit> {
        std::iter::from_fn(|| limiter.admit(address.into())).collect()
    }

    #[test]
    fn one_phone_cannot_take_every_place() {
        let limiter = Limiter::with_room_for(100);
        let permits = [1, 2, 3, 4].map(|phone| fill(&limiter, [192, 0, 2, phone]));
        assert_eq!(permits.each_ref().map(Vec::len), [48, 48, 4, 0]);
        assert_eq!(limiter.addresses(), 3);
    }

    #[test]
    fn places_come_back_and_loopback_may_use_them_all() {
        let limiter = Limiter::with_room_for(100);
        drop(fill(&limiter, [192, 0, 2, 1]));
        assert_eq!(limiter.addresses(), 0);
        assert_eq!(fill(&limiter, [127, 0, 0, 1]).len(), 100);
    }
}
