//! Runs tasks on idle threads, and takes their results strictly in order.
//!
//! Which task comes next depends only on the results taken so far. Other threads merely work
//! ahead, so the outcome is the same with any number of them.

use std::{
    collections::VecDeque,
    ops::ControlFlow,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread::{self, Scope},
    time::Duration,
};

use super::pool::Pool;
use crate::Cancel;

/// No thread works further ahead than this, which bounds the results that are held.
const LOOKAHEAD: usize = 64;
/// How often the asking thread looks for seats that have come free.
const RECRUITING: Duration = Duration::from_millis(50);
/// With more tasks waiting, new ones go first, so that the queue stops growing.
const LONGEST_QUEUE: usize = 256;

enum Slot<T, R> {
    Waiting(T),
    Running(usize),
    Done(R),
}

struct Queue<T, R, B, F> {
    slots: VecDeque<Slot<T, R>>,
    take: F,
    outcome: Option<B>,
    started: usize,
    /// The tasks taken and the tasks seen, as the pool has been told.
    counts: (isize, isize),
}

struct Schedule<'a, T, R, B, F> {
    queue: Mutex<Queue<T, R, B, F>>,
    has_moved: Condvar,
    pool: Option<&'a Arc<Pool>>,
    work: &'a (dyn Fn(T, &Cancel) -> R + Sync),
    ended: Cancel,
}

/// A task that panics leaves no result, so the run has to end, or it would wait for ever.
struct EndOnPanic<'a, 'run, T, R, B, F>(&'a Schedule<'run, T, R, B, F>);

impl<T, R, B, F> Drop for EndOnPanic<'_, '_, T, R, B, F> {
    fn drop(&mut self) {
        if thread::panicking() {
            self.0.queue.lock().unwrap_or_else(PoisonError::into_inner).slots.clear();
            self.0.ended.cancel();
        }
    }
}

/// Does `work` on each task. `take` gets each result, and either ends the run or adds tasks.
pub(crate) fn run<T: Send, R: Send, B: Send>(
    pool: Option<&Arc<Pool>>,
    tasks: Vec<T>,
    work: impl Fn(T, &Cancel) -> R + Sync,
    take: impl FnMut(R) -> ControlFlow<B, Vec<T>> + Send,
) -> Option<B> {
    let queue = Queue { slots: VecDeque::new(), take, outcome: None, started: 0, counts: (0, 0) };
    let schedule = Schedule {
        queue: Mutex::new(queue),
        has_moved: Condvar::new(),
        pool,
        work: &work,
        ended: Cancel::new(),
    };
    schedule.add(&mut schedule.lock(), 0, tasks);
    thread::scope(|scope| schedule.lead(scope));
    let mut queue = schedule.lock();
    if let Some(pool) = pool {
        pool.count_parts(-queue.counts.0, -queue.counts.1);
    }
    queue.outcome.take()
}

impl<T: Send, R: Send, B: Send, F: FnMut(R) -> ControlFlow<B, Vec<T>> + Send>
    Schedule<'_, T, R, B, F>
{
    fn lock(&self) -> MutexGuard<'_, Queue<T, R, B, F>> {
        self.queue.lock().unwrap_or_else(PoisonError::into_inner)
    }

    /// The asking thread works too, until nothing is left.
    fn lead<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        loop {
            if let Some(task) = self.claim() {
                self.recruit(scope);
                self.perform(task);
                continue;
            }
            let queue = self.lock();
            if queue.slots.is_empty() {
                return;
            }
            drop(self.has_moved.wait_timeout(queue, RECRUITING));
        }
    }

    fn recruit<'scope>(&'scope self, scope: &'scope Scope<'scope, '_>) {
        let is_waiting = |slot: &&Slot<T, R>| matches!(slot, Slot::Waiting(_));
        let wanted = self.lock().slots.iter().take(LOOKAHEAD).filter(is_waiting).count();
        let seat = move || self.pool?.helper_seat();
        for first_seat in std::iter::from_fn(seat).take(wanted) {
            let help = move || {
                for _seat in std::iter::once(first_seat).chain(std::iter::from_fn(seat)) {
                    let Some(task) = self.claim() else { return };
                    self.perform(task);
                }
            };
            // A thread that cannot start only makes the pool smaller.
            if thread::Builder::new().spawn_scoped(scope, help).is_err() {
                return;
            }
        }
    }

    fn claim(&self) -> Option<(usize, T)> {
        let queue = &mut *self.lock();
        let slot =
            queue.slots.iter_mut().take(LOOKAHEAD).find(|slot| matches!(slot, Slot::Waiting(_)))?;
        queue.started += 1;
        match std::mem::replace(slot, Slot::Running(queue.started)) {
            Slot::Waiting(task) => Some((queue.started, task)),
            _ => None,
        }
    }

    fn perform(&self, (ticket, task): (usize, T)) {
        let _guard = EndOnPanic(self);
        let result = (self.work)(task, &self.ended);
        let queue = &mut *self.lock();
        if let Some(slot) =
            queue.slots.iter_mut().find(|slot| matches!(slot, Slot::Running(own) if *own == ticket))
        {
            *slot = Slot::Done(result);
        }
        while let Some(Slot::Done(result)) =
            queue.slots.pop_front_if(|slot| matches!(slot, Slot::Done(_)))
        {
            match (queue.take)(result) {
                ControlFlow::Continue(tasks) => self.add(queue, 1, tasks),
                ControlFlow::Break(outcome) => {
                    queue.outcome = Some(outcome);
                    queue.slots.clear();
                    self.ended.cancel();
                }
            }
        }
        self.has_moved.notify_all();
    }

    fn add(&self, queue: &mut Queue<T, R, B, F>, done: isize, tasks: Vec<T>) {
        let added = tasks.len() as isize;
        queue.counts = (queue.counts.0 + done, queue.counts.1 + added);
        if let Some(pool) = self.pool {
            pool.count_parts(done, added);
        }
        if queue.slots.len() < LONGEST_QUEUE {
            queue.slots.extend(tasks.into_iter().map(Slot::Waiting));
        } else {
            for task in tasks.into_iter().rev() {
                queue.slots.push_front(Slot::Waiting(task));
            }
        }
    }
}

#[cfg(test)]
mod tests {
    use std::{num::NonZeroUsize, sync::Barrier};

    use super::*;

    #[test]
    #[should_panic(expected = "a scoped thread panicked")]
    fn a_panic_in_a_helper_reaches_the_caller() {
        let pool = Arc::new(Pool::new(NonZeroUsize::new(2).unwrap()));
        let (caller, both_have_a_task) = (thread::current().id(), Barrier::new(2));
        let work = |(), _: &Cancel| {
            both_have_a_task.wait();
            assert_eq!(thread::current().id(), caller);
        };
        run::<_, _, ()>(Some(&pool), vec![(); 2], work, |()| ControlFlow::Continue(Vec::new()));
    }
}
