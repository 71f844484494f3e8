//! What stops a formula from being built: its size, or the limits of the question.

use super::{Encoding, MAX_CLAUSES};
use crate::{Error, sat};

/// With more clauses than this for each unit of work that is left, no engine could load them.
const CLAUSES_PER_WORK: sat::Work = 4;

#[derive(Clone, Copy)]
pub(crate) struct Bounds<'a> {
    pub limits: &'a sat::Limits,
    pub encoding: Encoding,
}

impl Bounds<'_> {
    /// Fails unless there is still time for a formula of this many clauses, and room.
    pub fn admit(self, clauses: usize) -> Result<(), Error> {
        if clauses > MAX_CLAUSES {
            return Err(Error::TooLarge { clauses, encoding: self.encoding });
        }
        let work = clauses as sat::Work / CLAUSES_PER_WORK;
        if self.limits.budgets.iter().any(|budget| budget.left() < work) {
            return Err(Error::OutOfBudget);
        }
        Ok(self.limits.check()?)
    }
}
