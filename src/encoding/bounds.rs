//! What stops a formula from being built: its size, or the limits of the question.

use super::{Encoding, MAX_CLAUSES};
use crate::{
    Error,
    sat::{Limits, Work},
};

/// With more clauses than this for each unit of work that is left, no engine could load them.
const CLAUSES_PER_WORK: Work = 4;

#[derive(Clone, Copy)]
pub(crate) struct Bounds<'a> {
    pub limits: &'a Limits,
    pub encoding: Encoding,
}

impl Bounds<'_> {
    /// Fails unless there is still time for a formula of this many clauses, and room.
    pub fn admit(self, clauses: usize) -> Result<(), Error> {
        if clauses > MAX_CLAUSES {
            return Err(Error::TooLarge { clauses, encoding: self.encoding });
        }
        let work = clauses as Work / CLAUSES_PER_WORK;
        if self.limits.budgets.iter().any(|budget| budget.left() < work) {
            return Err(Error::OutOfBudget);
        }
        Ok(self.limits.check()?)
    }
}
