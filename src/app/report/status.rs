//! How an answer is summed up, for people and for scripts.

named! {
    /// The word that sums up an answer.
    #[non_exhaustive]
    pub enum Status {
        /// There is a solution, or the entries are one.
        Solved = "solved",
        /// There is exactly one solution.
        Unique = "unique",
        /// There are several.
        Multiple = "multiple",
        /// There is none.
        Unsolvable = "unsolvable",
        /// The entries are right so far.
        Partial = "partial",
        /// Some entries are wrong.
        Wrong = "wrong",
        /// The question could not be read or answered.
        Invalid = "invalid",
        /// Time ran out.
        Timeout = "timeout",
        /// The puzzle has rules that were not read, and they could overturn the answer.
        Undecided = "undecided",
    }
}

/// How a question ended. The greatest of a batch's outcomes is the outcome of the batch.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Outcome {
    /// The answer is yes, or the question was not one of yes or no.
    #[default]
    Yes,
    /// There is no solution, or more than one, or an entry is wrong.
    No,
    /// The answer is not known: the time or the budget ran out, or the puzzle is undecided.
    Timeout,
    /// The input could not be read, or something else failed.
    Failure,
}
