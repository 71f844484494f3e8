//! A bound on all the constraints of one puzzle together. A short text can stand for very large ones.

use std::time::Duration;

use web_time::Instant;

/// Each of these takes about 16 bytes.
const MAX_BULK: usize = 10_000_000;

/// Under the shortest timeout, an ordinary puzzle is still read, so that its report can show it.
const LEAST_TIME: Duration = Duration::from_millis(200);
pub(crate) const TOO_LATE: &str = "time ran out while the puzzle was read";

/// The room and the time that are left for reading a puzzle.
#[derive(Clone, Copy, Debug, Default)]
pub(crate) struct Allowance {
    spent: usize,
    pub timeout: Option<Duration>,
    deadline: Option<Instant>,
}

impl Allowance {
    /// One for the next puzzle, whose time runs from now.
    pub fn started(self) -> Self {
        let deadline =
            self.timeout.and_then(|timeout| Instant::now().checked_add(timeout.max(LEAST_TIME)));
        Self { spent: 0, deadline, ..self }
    }

    /// Makes room for so many cells, numbers and moves of automata.
    pub fn spend(&mut self, bulk: usize) -> Result<(), String> {
        self.spent = self.spent.saturating_add(bulk);
        if self.spent > MAX_BULK {
            return Err(format!(
                "together, the puzzle's constraints have more than {} million cells, numbers and moves",
                MAX_BULK / 1_000_000
            ));
        }
        if self.is_late() { Err(TOO_LATE.to_owned()) } else { Ok(()) }
    }

    pub fn is_late(&self) -> bool {
        self.deadline.is_some_and(|deadline| Instant::now() > deadline)
    }
}

/// It is no part of what is stated.
impl PartialEq for Allowance {
    fn eq(&self, _: &Self) -> bool {
        true
    }
}
