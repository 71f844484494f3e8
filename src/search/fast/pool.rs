//! Keeps the threads of one solver within their number.
//!
//! Threads that ask questions come first. Helpers take the seats that those leave free, for one
//! part at a time.

use std::{
    num::NonZeroUsize,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
};

#[derive(Debug)]
pub(crate) struct Pool {
    size: usize,
    state: Mutex<State>,
    has_room: Condvar,
}

#[derive(Debug, Default)]
struct State {
    askers: usize,
    helpers: usize,
    waiting: usize,
    parts_done: isize,
    parts: isize,
}

/// A thread's place in the pool, until it is dropped.
#[derive(Debug)]
pub(crate) struct Seat {
    pool: Arc<Pool>,
    is_helper: bool,
}

impl Pool {
    pub fn new(size: NonZeroUsize) -> Self {
        Self { size: size.get(), state: Mutex::default(), has_room: Condvar::new() }
    }

    /// It waits only for helpers, which never wait themselves, so questions cannot block each other.
    pub fn asker_seat(self: &Arc<Self>) -> Seat {
        let mut state = self.lock();
        state.waiting += 1;
        let is_full =
            |state: &mut State| state.helpers > 0 && state.askers + state.helpers >= self.size;
        state = self.has_room.wait_while(state, is_full).unwrap_or_else(PoisonError::into_inner);
        state.waiting -= 1;
        state.askers += 1;
        Seat { pool: self.clone(), is_helper: false }
    }

    pub fn helper_seat(self: &Arc<Self>) -> Option<Seat> {
        let mut state = self.lock();
        (state.askers + state.helpers + state.waiting < self.size).then(|| {
            state.helpers += 1;
            Seat { pool: self.clone(), is_helper: true }
        })
    }

    pub fn count_parts(&self, done: isize, added: isize) {
        let mut state = self.lock();
        state.parts_done += done;
        state.parts += added;
    }

    pub fn parts(&self) -> Option<(usize, usize)> {
        let state = self.lock();
        (state.parts > 0).then(|| (state.parts_done.unsigned_abs(), state.parts.unsigned_abs()))
    }

    fn lock(&self) -> MutexGuard<'_, State> {
        self.state.lock().unwrap_or_else(PoisonError::into_inner)
    }
}

impl Drop for Seat {
    fn drop(&mut self) {
        let mut state = self.pool.lock();
        *if self.is_helper { &mut state.helpers } else { &mut state.askers } -= 1;
        if state.waiting > 0 {
            self.pool.has_room.notify_all();
        }
    }
}
