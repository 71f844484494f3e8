//! Waits for work without the GIL, and lets Ctrl-C end the wait.

use std::{
    sync::mpsc::{self, Receiver, RecvTimeoutError},
    thread,
    time::Duration,
};

use pyo3::{exceptions::PyRuntimeError, prelude::*};

use crate::{Cancel, guard::guarded};

/// Python only notes a signal, and acts on it when its main thread asks.
const BETWEEN_SIGNAL_CHECKS: Duration = Duration::from_millis(40);

/// Does work that is known to end within moments. A panic becomes an ordinary exception.
pub fn briefly<T: Send>(py: Python, work: impl FnOnce() -> T + Send) -> PyResult<T> {
    py.detach(|| guarded(work)).map_err(PyRuntimeError::new_err)
}

/// Does any other work, on a thread that has to end by itself once `cancel` is thrown.
pub fn interruptibly<T: Send + 'static>(
    py: Python,
    work: impl FnOnce(&Cancel) -> T + Send + 'static,
) -> PyResult<T> {
    let ((sender, mut receiver), cancel) = (mpsc::channel(), Cancel::new());
    let watched = cancel.clone();
    thread::Builder::new().spawn(move || sender.send(guarded(|| work(&watched))).ok())?;
    let done = receive(py, &mut receiver).inspect_err(|_| cancel.cancel())?;
    done.expect("the thread always sends").map_err(PyRuntimeError::new_err)
}

/// The next message, or `None` when there will be no more.
pub fn receive<T: Send>(py: Python, receiver: &mut Receiver<T>) -> PyResult<Option<T>> {
    loop {
        // Only a unique borrow of a receiver may leave its thread.
        let receiver = &mut *receiver;
        match py.detach(move || receiver.recv_timeout(BETWEEN_SIGNAL_CHECKS)) {
            Err(RecvTimeoutError::Timeout) => py.check_signals()?,
            message => return Ok(message.ok()),
        }
    }
}
