//! Works on many puzzles at once, and prints their answers in input order.

use std::{
    num::NonZeroUsize,
    ops::ControlFlow,
    sync::{Mutex, mpsc},
    thread,
    time::Duration,
};

use sudoku_sat::{Outcome, parallel};

use super::{Event, Output};

/// The longest that a finished answer stays in the buffer.
const TICK: Duration = Duration::from_millis(20);
const MAX_THREADS: NonZeroUsize = NonZeroUsize::new(512).unwrap();

/// Where one puzzle's events go.
pub type Sink<'a, 'b> = parallel::Turn<'a, 'b, Event>;

pub fn run<J>(
    jobs: impl Iterator<Item = J> + Send,
    output: Output,
    threads: NonZeroUsize,
    work: impl Fn(J, &mut Sink) + Sync,
) -> Outcome {
    let output = Mutex::new(output);
    let lock = || output.lock().expect("printing does not panic");
    thread::scope(|scope| {
        // Nothing is ever sent: the channel closes when the work is done.
        let (_working, done) = mpsc::channel::<()>();
        // Without this thread, answers only come out in larger pieces.
        let _ = thread::Builder::new().spawn_scoped(scope, move || {
            while done.recv_timeout(TICK) == Err(mpsc::RecvTimeoutError::Timeout) {
                lock().tick();
            }
        });
        parallel::in_order(threads.min(MAX_THREADS), jobs, work, |event| {
            lock().handle(event);
            ControlFlow::Continue(())
        });
    });
    lock().finish()
}
