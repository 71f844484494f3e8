//! What stops a formula from being built: its size, or the limits of the question.

use super::Encoding;
use crate::sat::{Limits, Stop, Work};

/// A formula with more clauses than this is refused. One at the limit takes about 2 GiB to solve.
pub(crate) const MAX_CLAUSES: usize = 40_000_000;
/// With more clauses than this for each unit of work that is left, no engine could load them.
const CLAUSES_PER_WORK: Work = 4;

#[derive(Debug)]
pub(crate) enum Unbuilt {
    /// The formula would have about this many clauses, which is over [`MAX_CLAUSES`].
    TooLarge {
        clauses: usize,
        encoding: Encoding,
    },
    Stopped(Stop),
}

#[derive(Clone, Copy)]
pub(super) struct Bounds<'a> {
    pub limits: &'a Limits,
    pub encoding: Encoding,
}

impl Bounds<'_> {
    /// Fails unless there is still time for a formula of this many clauses, and room.
    pub fn admit(self, clauses: usize) -> Result<(), Unbuilt> {
        if clauses > MAX_CLAUSES {
            return Err(Unbuilt::TooLarge { clauses, encoding: self.encoding });
        }
        let work = clauses as Work / CLAUSES_PER_WORK;
        if self.limits.budgets.iter().any(|budget| budget.left() < work) {
            return Err(Unbuilt::Stopped(Stop::OutOfBudget));
        }
        self.limits.check().map_err(Unbuilt::Stopped)
    }
}
