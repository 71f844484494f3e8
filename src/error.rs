//! Why a question about a puzzle got no answer.

use crate::{
    encoding::{Encoding, MAX_CLAUSES},
    sat::Stop,
};

/// A question that could not be answered. "No solution" is an answer, and never an error.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The time allowed by [`Solver::timeout`](crate::Solver::timeout) ran out.
    #[error("out of time")]
    Timeout,
    /// A budget of work ran out. Unlike time, it does so at the same point on every machine.
    #[error("out of work")]
    OutOfBudget,
    /// The switch given to [`Solver::cancel_on`](crate::Solver::cancel_on) was thrown.
    #[error("cancelled")]
    Cancelled,
    /// The formula would pass the size limit, so it was not built.
    #[error("the {encoding} formula would have about {} million clauses, over the limit of {} million: {}", clauses / 1_000_000, MAX_CLAUSES / 1_000_000, smaller_than(*encoding))]
    #[non_exhaustive]
    TooLarge {
        /// The estimated number of clauses.
        clauses: usize,
        /// The encoding that was asked for.
        encoding: Encoding,
    },
    /// The SAT solver is missing, crashed, gave up or gave a false answer.
    #[error("solver {solver:?} {problem}")]
    #[non_exhaustive]
    Solver {
        /// The solver's name or path.
        solver: String,
        /// What it did, in words.
        problem: String,
    },
}

fn smaller_than(encoding: Encoding) -> &'static str {
    if encoding.is_textbook() {
        "the reduced and segments encodings are far smaller"
    } else {
        "more givens, fewer rules or smaller constraints would shrink it"
    }
}

impl From<Stop> for Error {
    fn from(stop: Stop) -> Self {
        match stop {
            Stop::Timeout => Self::Timeout,
            Stop::OutOfBudget => Self::OutOfBudget,
            Stop::Cancelled => Self::Cancelled,
            Stop::Failed { solver, problem } => Self::Solver { solver, problem },
        }
    }
}

/// The answer, or `None` if the budget ran out first.
pub(crate) fn within_budget<T>(outcome: Result<T, Error>) -> Result<Option<T>, Error> {
    match outcome {
        Ok(answer) => Ok(Some(answer)),
        Err(Error::OutOfBudget) => Ok(None),
        Err(error) => Err(error),
    }
}
