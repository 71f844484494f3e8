//! Formulas for other solvers, their answers, and proofs for other checkers.

mod answer;
mod certificate;
mod comments;

use std::{io, str::FromStr};

use super::{Solver, search::Context};
use crate::{
    Encoding, Error, Grid, Puzzle, Symbols,
    encoding::{self, Implied, Placements},
    error::Halt,
    sat::{Cnf, dimacs},
};
pub use answer::{Answer, DecodeError, Decoded};
pub use certificate::Certificate;

/// A puzzle as a CNF formula, to be written as DIMACS or parsed back from it.
///
/// ```
/// use sudoku_sat::{Puzzle, Shape, Solver};
///
/// let mut dimacs = Vec::new();
/// Solver::new().formula(&Puzzle::empty(Shape::CLASSIC))?.write(&mut dimacs)?;
/// assert!(String::from_utf8(dimacs)?.contains("\np cnf 729 11988\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    puzzle: Puzzle,
    symbols: Symbols,
    encoding: Encoding,
    cnf: Cnf,
    placements: Placements,
    blocked: Option<Grid>,
}

impl Solver {
    /// The formula whose models are the puzzle's solutions. The encoding defaults to `standard`.
    pub fn formula(&self, puzzle: &Puzzle) -> Result<Formula, Error> {
        let encoding = self.encoding.unwrap_or(Encoding::Standard);
        let (cnf, placements) =
            encoding::encode(puzzle, encoding, Implied::All).map_err(Halt::from)?;
        Ok(Formula {
            puzzle: puzzle.clone(),
            symbols: Symbols::default(),
            encoding,
            cnf,
            placements,
            blocked: None,
        })
    }

    /// The formula with one solution blocked: unsatisfiable exactly when the puzzle is unique.
    ///
    /// It is `None` if there is no solution to block.
    pub fn uniqueness_formula(&self, puzzle: &Puzzle) -> Result<Option<Formula>, Error> {
        let formula = self.formula(puzzle)?;
        Ok(self.start_fastest().solve(puzzle)?.map(|solution| formula.blocking(solution)))
    }

    /// For exports the chosen encoding is that of the file, and need not slow down the solving.
    fn start_fastest(&self) -> Context {
        Self { encoding: None, ..self.clone() }.start()
    }
}

impl Formula {
    /// The puzzle that the formula states.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// The solution that a uniqueness formula rules out.
    pub fn blocked(&self) -> Option<&Grid> {
        self.blocked.as_ref()
    }

    /// The alphabet in which the comments show the puzzle.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Shows the puzzle in this alphabet.
    #[must_use]
    pub fn with_symbols(self, symbols: &Symbols) -> Self {
        Self { symbols: symbols.clone(), ..self }
    }

    /// Writes strict DIMACS, under comments that say what it means. It buffers by itself.
    pub fn write(&self, out: impl io::Write) -> io::Result<()> {
        dimacs::write(out, &comments::write(self), &self.cnf)
    }

    fn blocking(mut self, solution: Grid) -> Self {
        self.cnf.add(self.placements.blocking(&solution));
        Self { blocked: Some(solution), ..self }
    }
}

/// Reads what [`Formula::write`] wrote, in this release or an earlier one.
impl FromStr for Formula {
    type Err = DecodeError;

    fn from_str(text: &str) -> Result<Self, DecodeError> {
        dimacs::parse(text)
            .and_then(|(lines, cnf)| comments::read(&lines, cnf))
            .map_err(DecodeError)
    }
}
