//! Runs tasks side by side, and hands over their results in the order of the tasks.

use std::{
    collections::BTreeMap,
    iter::{Enumerate, Fuse},
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::{Arc, Condvar, Mutex, MutexGuard, PoisonError},
    thread::{self, Scope},
};

use super::{Permit, Threads};
use crate::sat::Cancel;

/// Results wait behind a slow task only up to this much, and then their threads wait instead.
const MAX_HELD_BYTES: usize = 4 << 20;

/// A result that may have to wait for its turn.
pub trait Weighed {
    /// Roughly how much memory it holds.
    fn bytes(&self) -> usize;
}

/// Does `work` on each task, on this thread and on others up to `threads` in all. `take` gets what
/// the tasks [push](Turn::push), in their order, until it breaks.
///
/// Each thread fetches its own next task, so nothing is read far ahead.
pub fn in_order<T, R: Weighed + Send>(
    threads: NonZeroUsize,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T, &mut Turn<R>) + Sync,
    take: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let threads = Threads::new(threads);
    let _own = threads.owner_permit();
    in_order_on(Some(&threads), tasks, work, take);
}

/// The same, helped by whichever of these threads are idle.
pub(crate) fn in_order_on<T, R: Weighed + Send>(
    threads: Option<&Arc<Threads>>,
    tasks: impl Iterator<Item = T> + Send,
    work: impl Fn(T, &mut Turn<R>) + Sync,
    take: impl FnMut(R) -> ControlFlow<()> + Send,
) {
    let queue =
        Queue { take: Box::new(take), turn: 0, held: BTreeMap::new(), held_bytes: 0, waiting: 0 };
    let results =
        Results { queue: Mutex::new(queue), has_moved: Condvar::new(), ended: Cancel::new() };
    let run = Run { threads, tasks: Mutex::new(tasks.fuse().enumerate()), work, results: &results };
    thread::scope(|scope| run.work_through(scope, None));
}

struct Run<'a, 'take, I, W, R> {
    threads: Option<&'a Arc<Threads>>,
    tasks: Mutex<Enumerate<Fuse<I>>>,
    work: W,
    results: &'a Results<'take, R>,
}

impl<I, W, R> Run<'_, '_, I, W, R>
where
    I: Iterator + Send,
    W: Fn(I::Item, &mut Turn<R>) + Sync,
    R: Weighed + Send,
{
    /// Whoever starts a task also starts a helper for the next one, if a thread is idle.
    fn work_through<'scope>(
        &'scope self,
        scope: &'scope Scope<'scope, '_>,
        helping: Option<Permit>,
    ) {
        while !self.results.ended.is_thrown() && !helping.as_ref().is_some_and(Permit::is_wanted) {
            let Some((index, task)) = lock(&self.tasks).next() else { return };
            if let Some(permit) = self.threads.and_then(Threads::helper_permit) {
                // A thread that cannot start only leaves more for the others.
                let help = || self.work_through(scope, Some(permit));
                let _ = thread::Builder::new().spawn_scoped(scope, help);
            }
            (self.work)(task, &mut Turn { index, pushed: Vec::new(), results: self.results });
        }
    }
}

struct Results<'take, R> {
    queue: Mutex<Queue<'take, R>>,
    has_moved: Condvar,
    ended: Cancel,
}

struct Queue<'take, R> {
    take: Box<dyn FnMut(R) -> ControlFlow<()> + Send + 'take>,
    /// The task whose results are taken next.
    turn: usize,
    /// The results of later tasks, and whether each task is finished.
    held: BTreeMap<usize, (Vec<R>, bool)>,
    held_bytes: usize,
    waiting: usize,
}

/// Where one task's results go.
pub struct Turn<'a, 'take, R: Weighed> {
    index: usize,
    pushed: Vec<R>,
    results: &'a Results<'take, R>,
}

impl<'a, 'take, R: Weighed> Turn<'a, 'take, R> {
    /// The task's place, counting from zero.
    pub fn index(&self) -> usize {
        self.index
    }

    /// Adds a result. It is passed on when the task ends.
    pub fn push(&mut self, result: R) {
        self.pushed.push(result);
    }

    /// Passes on the results so far, for a task that has more to come.
    pub fn stream(&mut self) {
        self.send(false);
    }

    /// Returns once every earlier task is done, so that what happens next cannot depend on timing.
    pub fn wait(&self) {
        drop(self.wait_while(|_| true));
    }

    /// It is thrown when no more results are wanted.
    pub(crate) fn ended(&self) -> &Cancel {
        &self.results.ended
    }

    fn wait_while(
        &self,
        is_held_back: impl Fn(&Queue<R>) -> bool,
    ) -> MutexGuard<'a, Queue<'take, R>> {
        let mut queue = lock(&self.results.queue);
        while queue.turn != self.index && is_held_back(&queue) {
            queue.waiting += 1;
            queue = self.results.has_moved.wait(queue).unwrap_or_else(PoisonError::into_inner);
            queue.waiting -= 1;
        }
        queue
    }

    fn send(&mut self, is_finished: bool) {
        let queue = &mut *self.wait_while(|queue| queue.held_bytes > MAX_HELD_BYTES);
        queue.held_bytes += self.pushed.iter().map(R::bytes).sum::<usize>();
        let held = queue.held.entry(self.index).or_default();
        held.0.append(&mut self.pushed);
        held.1 = is_finished;
        while let Some((results, is_finished)) = queue.held.remove(&queue.turn) {
            queue.turn += usize::from(is_finished);
            for result in results {
                queue.held_bytes -= result.bytes();
                if !self.ended().is_thrown() && (queue.take)(result).is_break() {
                    self.ended().cancel();
                }
            }
        }
        if queue.waiting > 0 {
            self.results.has_moved.notify_all();
        }
    }
}

/// Later tasks wait for this one's turn, so even a task that panics has to end it.
impl<R: Weighed> Drop for Turn<'_, '_, R> {
    fn drop(&mut self) {
        self.send(true);
    }
}

fn lock<T>(mutex: &Mutex<T>) -> MutexGuard<'_, T> {
    mutex.lock().unwrap_or_else(PoisonError::into_inner)
}
