//! Keeps the busy threads within their number.
//!
//! A thread that has work of its own is an *owner*, and comes first. *Helpers* work for owners, and
//! only while there are permits to spare.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
};

#[derive(Debug)]
pub(crate) struct Threads {
    most: usize,
    busy: Mutex<Busy>,
    has_room: Condvar,
}

#[derive(Debug, Default)]
struct Busy {
    /// Those that wait for a permit count too.
    owners: usize,
    helpers: usize,
}

/// A thread's leave to run, until it is dropped.
#[derive(Debug)]
pub(crate) struct Permit {
    threads: Arc<Threads>,
    is_helper: bool,
}

impl Threads {
    pub fn new(most: NonZeroUsize) -> Arc<Self> {
        Arc::new(Self { most: most.get(), busy: Mutex::default(), has_room: Condvar::new() })
    }

    /// Whether an owner can ever have a helper.
    pub fn are_several(&self) -> bool {
        self.most > 1
    }

    /// It waits only for helpers to end their tasks, so owners cannot block each other.
    pub fn owner_permit(self: &Arc<Self>) -> Permit {
        let mut busy = self.lock();
        busy.owners += 1;
        drop(self.has_room.wait_while(busy, |busy| self.is_crowded(busy)));
        Permit { threads: self.clone(), is_helper: false }
    }

    pub fn helper_permit(self: &Arc<Self>) -> Option<Permit> {
        let mut busy = self.lock();
        (busy.owners + busy.helpers < self.most).then(|| {
            busy.helpers += 1;
            Permit { threads: self.clone(), is_helper: true }
        })
    }

    fn is_crowded(&self, busy: &Busy) -> bool {
        busy.helpers > 0 && busy.owners + busy.helpers > self.most
    }

    fn lock(&self) -> MutexGuard<'_, Busy> {
        self.busy.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Permit {
    /// Whether an owner is waiting for it.
    pub fn is_wanted(&self) -> bool {
        self.threads.is_crowded(&self.threads.lock())
    }
}

impl Drop for Permit {
    fn drop(&mut self) {
        let mut busy = self.threads.lock();
        if self.threads.is_crowded(&busy) {
            self.threads.has_room.notify_all();
        }
        if self.is_helper {
            busy.helpers -= 1;
        } else {
            busy.owners -= 1;
        }
    }
}
