//! Many puzzles on all cores, whose reports come back in order.

use std::{
    fs::File,
    io::{Cursor, Read},
    iter,
    ops::ControlFlow,
    path::PathBuf,
    sync::{Arc, Mutex, PoisonError, mpsc},
    thread,
};

use pyo3::prelude::*;

use super::{asker::Asker, reports::Reply, waiting::receive};
use crate::{
    Cancel, Entry, ReadError, Reader, Report,
    parallel::{self, Turn, Weighed},
};

/// The threads wait when so many answers have not been taken.
const MOST_UNTAKEN: usize = 256;
/// About what a report on a 9x9 holds.
const REPLY_BYTES: usize = 2 << 10;

enum Task {
    /// Text that has to hold one puzzle.
    Text(Vec<u8>),
    Read(Box<Result<Entry, ReadError>>),
    /// Why what was given is no text.
    Refused(String),
}

/// Tasks, with the name of their source.
type Input = (Box<dyn Iterator<Item = Task> + Send>, Arc<str>);

impl Weighed for Vec<Reply> {
    fn bytes(&self) -> usize {
        self.len() * REPLY_BYTES
    }
}

#[pyclass(module = "sudoku_sat._native")]
pub struct Batch {
    asker: Asker,
    inputs: Option<mpsc::Sender<Input>>,
    /// Python may hand an object to any thread.
    replies: Mutex<mpsc::Receiver<Vec<Reply>>>,
    cancel: Cancel,
}

#[pymethods]
impl Batch {
    #[new]
    fn new(asker: &Asker) -> PyResult<Self> {
        let ((inputs, received), (sender, replies)) =
            (mpsc::channel::<Input>(), mpsc::sync_channel(MOST_UNTAKEN));
        let (cancel, own) = (Cancel::new(), asker.clone());
        let solver = asker.solver(&cancel);
        thread::Builder::new().spawn(move || {
            let tasks =
                received.into_iter().flat_map(|(tasks, source)| tasks.zip(iter::repeat(source)));
            let work = |(task, source): (Task, Arc<str>), turn: &mut Turn<_>| {
                turn.push(match task {
                    Task::Text(text) => own.answer(&solver, own.read_item(&text), &source),
                    Task::Read(entry) => own.answer(&solver, *entry, &source),
                    Task::Refused(cause) => vec![own.reply(Report::default().failing(cause))],
                })
            };
            parallel::in_order(own.threads, tasks, work, |replies| match sender.send(replies) {
                Ok(()) => ControlFlow::Continue(()),
                Err(_) => ControlFlow::Break(()),
            });
        })?;
        Ok(Self { asker: asker.clone(), inputs: Some(inputs), replies: replies.into(), cancel })
    }

    fn add(&self, text: &[u8], source: &str) {
        self.send(iter::once(Task::Text(text.to_vec())), source);
    }

    fn add_refusal(&self, cause: String) {
        self.send(iter::once(Task::Refused(cause)), "");
    }

    fn add_each_in(&self, text: &[u8], source: &str) {
        self.read(Cursor::new(text.to_vec()), source);
    }

    fn add_file(&self, path: PathBuf) -> PyResult<()> {
        self.read(File::open(&path)?, &path.to_string_lossy());
        Ok(())
    }

    /// Nothing more will be added.
    fn seal(&mut self) {
        self.inputs = None;
    }

    /// The reports on the next puzzle, if there is one. Unless it `waits`, they have to be ready.
    fn take(&mut self, py: Python, waits: bool) -> PyResult<Option<Vec<Reply>>> {
        let replies = self.replies.get_mut().unwrap_or_else(PoisonError::into_inner);
        match replies.try_recv() {
            Err(_) if waits => receive(py, replies),
            ready => Ok(ready.ok()),
        }
    }

    /// Ends all the work.
    fn stop(&mut self) {
        self.cancel.cancel();
        (self.inputs, self.replies) = (None, mpsc::channel().1.into());
    }
}

impl Batch {
    fn read(&self, bytes: impl Read + Send + 'static, source: &str) {
        let reader = Reader::with_options(bytes, self.asker.question.read_options());
        self.send(reader.map(|entry| Task::Read(entry.into())), source);
    }

    fn send(&self, tasks: impl Iterator<Item = Task> + Send + 'static, source: &str) {
        // Only a batch that was stopped takes no more.
        let _ = self.inputs.as_ref().map(|inputs| inputs.send((Box::new(tasks), source.into())));
    }
}
