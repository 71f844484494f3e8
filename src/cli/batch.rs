//! Works on many puzzles at once, and prints their answers in input order.

use std::{
    collections::BTreeMap,
    num::NonZeroUsize,
    sync::{Condvar, Mutex, MutexGuard, mpsc},
    thread,
    time::Duration,
};

use sudoku_sat::{Document, Outcome};

use super::{
    output::{Event, Output},
    progress::{Progress, Workload},
};

/// Answers wait behind a slow puzzle only up to this much, and then their workers wait instead.
const MAX_HELD_BYTES: usize = 4 << 20;
/// The longest that a finished answer stays in the buffer.
const TICK: Duration = Duration::from_millis(20);
const MAX_THREADS: usize = 512;

struct Queue {
    output: Output,
    /// The puzzle whose events are printed next.
    turn: usize,
    held: BTreeMap<usize, Held>,
    held_bytes: usize,
    waiting_workers: usize,
}

#[derive(Default)]
struct Held {
    events: Vec<Event>,
    is_finished: bool,
}

struct Shared {
    queue: Mutex<Queue>,
    has_moved: Condvar,
}

impl Shared {
    fn lock(&self) -> MutexGuard<'_, Queue> {
        self.queue.lock().expect("no worker panics")
    }
}

/// Where one puzzle's events go.
pub struct Sink<'a> {
    /// The puzzle's place in the batch, counting from zero.
    pub index: usize,
    events: Vec<Event>,
    shared: &'a Shared,
}

impl Sink<'_> {
    pub fn push(&mut self, event: Event) {
        self.events.push(event);
    }

    /// Passes on the events so far, for a puzzle that has more to come.
    pub fn stream(&mut self) {
        self.send(false);
    }

    /// Returns once every earlier puzzle is done, so that what happens next cannot depend on timing.
    pub fn wait_for_turn(&self) {
        drop(self.wait_while(|_| true));
    }

    fn wait_while(&self, is_held_back: impl Fn(&Queue) -> bool) -> MutexGuard<'_, Queue> {
        let mut queue = self.shared.lock();
        while queue.turn != self.index && is_held_back(&queue) {
            queue.waiting_workers += 1;
            queue = self.shared.has_moved.wait(queue).expect("no worker panics");
            queue.waiting_workers -= 1;
        }
        queue
    }

    fn send(&mut self, is_finished: bool) {
        let mut events = std::mem::take(&mut self.events);
        let mut queue = self.wait_while(|queue| queue.held_bytes > MAX_HELD_BYTES);
        queue.held_bytes += events.iter().map(Event::weight).sum::<usize>();
        let held = queue.held.entry(self.index).or_default();
        held.events.append(&mut events);
        held.is_finished = is_finished;
        queue.release();
        if queue.waiting_workers > 0 {
            self.shared.has_moved.notify_all();
        }
    }
}

/// Later puzzles wait for this one's turn, so even a worker that panics has to end it.
impl Drop for Sink<'_> {
    fn drop(&mut self) {
        self.send(true);
    }
}

impl Queue {
    fn release(&mut self) {
        while let Some(held) = self.held.remove(&self.turn) {
            for event in held.events {
                self.held_bytes -= event.weight();
                self.output.handle(event);
            }
            self.turn += usize::from(held.is_finished);
        }
    }
}

/// Runs `work` on every job. Each worker reads its own next job, so nothing is read far ahead.
pub fn run<J>(
    jobs: impl Iterator<Item = J> + Send,
    workload: Workload,
    document: Document,
    threads: NonZeroUsize,
    work: impl Fn(J, &mut Sink) + Sync,
) -> Outcome {
    let jobs = Mutex::new(jobs.fuse().enumerate());
    let output = Output::new(Progress::new(workload), document);
    let queue = Queue { output, turn: 0, held: BTreeMap::new(), held_bytes: 0, waiting_workers: 0 };
    let shared = Shared { queue: Mutex::new(queue), has_moved: Condvar::new() };
    let next_job = || jobs.lock().expect("no worker panics").next();
    let work_through = || {
        while let Some((index, job)) = next_job() {
            work(job, &mut Sink { index, events: Vec::new(), shared: &shared });
        }
    };

    thread::scope(|scope| {
        // Nothing is ever sent: the channel closes when the last worker is done.
        let (working, all_done) = mpsc::channel::<()>();
        let start = |working| {
            let worker = || {
                work_through();
                drop::<mpsc::Sender<()>>(working);
            };
            thread::Builder::new().spawn_scoped(scope, worker).ok()
        };
        // A thread that cannot start only makes the pool smaller.
        if std::iter::repeat_n(working, threads.get().min(MAX_THREADS)).map_while(start).count()
            == 0
        {
            work_through();
        }
        while all_done.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
            let mut queue = shared.lock();
            let puzzles = queue.turn;
            queue.output.tick(puzzles);
        }
    });
    shared.lock().output.finish()
}
