//! Every question that has a typed answer, and the settings that it is asked under.

#[cfg(not(target_family = "wasm"))]
use std::{ffi::OsString, path::PathBuf};
use std::{num::NonZeroUsize, time::Duration};

use crate::{
    AtMostOne, Cancel, Certificate, Count, Drawing, Encoding, Entries, Error, Estimate,
    Explanation, Formula, Graded, Grid, Hint, Meter, Minimized, Minimum, Order, Ordered, Puzzle,
    Solutions, Symmetry, Verdict, Verification, exchange, generate, hint,
    parallel::Threads,
    questions,
    search::{Context, Settings},
};

/// Answers questions about puzzles.
///
/// A solver is only settings: it is cheap to clone and can be shared between threads. The same
/// question under the same settings always gets the same answer.
#[derive(Clone, Debug, Default)]
pub struct Solver {
    pub(crate) settings: Settings,
}

impl Solver {
    /// The built-in engine on the calling thread, the fastest encoding for each puzzle, and no time limit.
    pub fn new() -> Self {
        Self::default()
    }

    /// Uses this encoding for every puzzle.
    #[must_use]
    pub fn encoding(self, encoding: Encoding) -> Self {
        Self { settings: Settings { encoding: Some(encoding), ..self.settings } }
    }

    /// States every at-most-one group in this style.
    #[must_use]
    pub fn at_most_one(self, style: AtMostOne) -> Self {
        Self { settings: Settings { at_most_one: Some(style), ..self.settings } }
    }

    /// Runs this program, by name or path, in place of the built-in engine.
    ///
    /// It gets a DIMACS file as its last argument and must answer in the SAT competition's format;
    /// minisat and glucose are recognised by name. WebAssembly cannot run programs, and has no such
    /// method. See also
    /// [`stop_external_solvers`](crate::sat::stop_external_solvers).
    #[cfg(not(target_family = "wasm"))]
    #[must_use]
    pub fn external(self, program: impl Into<PathBuf>) -> Self {
        Self { settings: Settings { external: Some(program.into()), ..self.settings } }
    }

    /// Passes one more argument to the [external](Self::external) solver, before the file.
    #[cfg(not(target_family = "wasm"))]
    #[must_use]
    pub fn external_arg(mut self, argument: impl Into<OsString>) -> Self {
        self.settings.external_args.push(argument.into());
        self
    }

    /// Stops all work and returns [`Error::Timeout`] when one question takes this long.
    #[must_use]
    pub fn timeout(self, timeout: Duration) -> Self {
        Self { settings: Settings { timeout: Some(timeout), ..self.settings } }
    }

    /// Stops the engine and returns [`Error::Cancelled`] once `cancel` is thrown.
    #[must_use]
    pub fn cancel_on(self, cancel: &Cancel) -> Self {
        Self { settings: Settings { cancel: Some(cancel.clone()), ..self.settings } }
    }

    /// Counts what every question costs on `meter`.
    #[must_use]
    pub fn meter(self, meter: &Meter) -> Self {
        Self { settings: Settings { meter: Some(meter.clone()), ..self.settings } }
    }

    /// Lets the engines of a long search run side by side, while fewer than `count` threads are busy
    /// with this solver and its clones. Answers do not depend on the count.
    #[must_use]
    pub fn threads(self, count: NonZeroUsize) -> Self {
        Self { settings: Settings { threads: Some(Threads::new(count)), ..self.settings } }
    }

    /// A solution, or `None` if the puzzle has none.
    pub fn solve(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Error> {
        self.start().solve(puzzle)
    }

    /// The solution that comes first when grids are compared row by row, or `None` if there is none.
    pub fn smallest(&self, puzzle: &Puzzle) -> Result<Option<Grid>, Error> {
        questions::smallest(&self.start(), puzzle)
    }

    /// Whether the puzzle has no solution, one, or several.
    pub fn check(&self, puzzle: &Puzzle) -> Result<Verdict, Error> {
        self.start().check(puzzle)
    }

    /// Every solution once, each found only when it is asked for.
    ///
    /// A timeout runs from this call and covers the whole iteration. An error is the last item.
    pub fn solutions(&self, puzzle: &Puzzle) -> Solutions {
        questions::solutions(&self.start(), puzzle)
    }

    /// Counts solutions, stopping when there are `limit`.
    pub fn count(&self, puzzle: &Puzzle, limit: u64) -> Result<Count, Error> {
        questions::count(&self.start(), puzzle, limit)
    }

    /// Estimates the number of solutions from random ones, drawn by `seed`. It is `None` if there are none.
    ///
    /// Samples always come from the built-in engine. A timeout only widens the interval, unless it
    /// leaves too few of them.
    pub fn estimate(&self, puzzle: &Puzzle, seed: u64) -> Result<Option<Estimate>, Error> {
        questions::estimate(&self.settings, puzzle, seed)
    }

    /// Judges a player's digits and pencilmarks. A given is never blamed, but an entry that
    /// overwrites one is wrong. Panics if an entry lies outside the puzzle's grid.
    pub fn verify(&self, puzzle: &Puzzle, entries: &Entries) -> Result<Verification, Error> {
        questions::verify(&self.start(), puzzle, entries)
    }

    /// Finds the clues to blame, to add or to drop, according to how many solutions there are.
    pub fn explain(&self, puzzle: &Puzzle) -> Result<Explanation, Error> {
        questions::explain(&self.start(), puzzle)
    }

    /// Removes givens and pencilmarks, in an order drawn from `seed`, until none can go.
    ///
    /// Clues that `symmetry` maps onto each other stay or go together. Constraints always stay.
    pub fn minimize(
        &self,
        puzzle: &Puzzle,
        symmetry: Symmetry,
        seed: u64,
    ) -> Result<Minimized, Error> {
        questions::minimize(&self.start(), puzzle, symmetry, seed)
    }

    /// The steps from a player's entries up to the next digit, shade or border, without those that it does not need.
    ///
    /// `puzzle` is a [`&Puzzle`](crate::Puzzle), or a [`Drawing`] to have the words in its alphabet.
    /// Reasons always come from the built-in engine.
    pub fn hint<'a>(
        &self,
        puzzle: impl Into<Drawing<'a>>,
        entries: &Entries,
    ) -> Result<Hint, Error> {
        hint::steps(&self.start(), &puzzle.into(), entries, false)?.in_time()
    }

    /// Like [`hint`](Self::hint), with every step up to the solution.
    pub fn path<'a>(
        &self,
        puzzle: impl Into<Drawing<'a>>,
        entries: &Entries,
    ) -> Result<Hint, Error> {
        hint::steps(&self.start(), &puzzle.into(), entries, true)?.in_time()
    }

    /// Solves the puzzle as a person would, always by singles if there are any, and says what that took.
    pub fn grade(&self, puzzle: &Puzzle) -> Result<Graded, Error> {
        hint::grade(&self.start(), puzzle)
    }

    /// A new unique, minimal puzzle with the shape, rules, regions and constraints of `rules`.
    ///
    /// The same seed gives the same puzzle. It is `None` if no grid can meet the rules.
    pub fn generate(
        &self,
        rules: &Puzzle,
        symmetry: Symmetry,
        seed: u64,
    ) -> Result<Option<Minimum>, Error> {
        generate::generate(&self.start(), rules, symmetry, seed)
    }

    /// Like [`generate`](Self::generate), trying again until a puzzle meets the order. Givens are
    /// put back into a minimal puzzle where that helps.
    pub fn generate_to_order(
        &self,
        rules: &Puzzle,
        order: &Order,
        seed: u64,
    ) -> Result<Ordered, Error> {
        generate::generate_to_order(&self.start(), rules, order, seed)
    }

    /// The formula whose models are the puzzle's solutions. The encoding defaults to `standard`.
    pub fn formula(&self, puzzle: &Puzzle) -> Result<Formula, Error> {
        exchange::formula(&self.settings, &self.start().limits, puzzle)
    }

    /// The formula with one solution blocked: unsatisfiable exactly when the puzzle is unique.
    ///
    /// It is `None` if there is no solution to block.
    pub fn uniqueness_formula(&self, puzzle: &Puzzle) -> Result<Option<Formula>, Error> {
        exchange::uniqueness_formula(&self.settings, puzzle)
    }

    /// Checks a puzzle and proves the verdict. The proof always comes from the built-in engine.
    pub fn certify(&self, puzzle: &Puzzle) -> Result<Certificate, Error> {
        exchange::certify(&self.settings, puzzle)
    }

    /// Starts the clock for one question.
    pub(crate) fn start(&self) -> Context {
        self.settings.start()
    }
}
