//! Answers questions about Sudoku puzzles with a SAT engine: solve, check, count, explain, minimize,
//! generate, and export as DIMACS. Grids run from 4x4 to 144x144, with or without variant rules.
//!
//! ```
//! use sudoku_sat::{Puzzle, Solver};
//!
//! let puzzle: Puzzle =
//!     "......2....1.9..4..2.1.5..93.....6....68.41.5..427.8.....51.........7.3.79....5..".parse()?;
//! let solution = Solver::new().solve(&puzzle)?.expect("this puzzle has a solution");
//! println!("{solution:#}");
//! # puzzle.verify(&solution)?;
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```
//!
//! Data flows one way, and every grid is checked against the rules before it is returned:
//!
//! ```text
//! text -> Puzzle -> CNF -> engine -> model -> Grid -> text
//! ```
//!
//! | To | Start at | Source |
//! |---|---|---|
//! | Build a puzzle, or judge a grid without SAT | [`Puzzle`] | `puzzle/` |
//! | Read and write text | [`Reader`], [`Drawing`] | `text/` |
//! | Ask a question | [`Solver`] | `analysis/` |
//! | Choose the clauses | [`Encoding`] | `encoding/` |
//! | Work with other SAT tools | [`Formula`], [`Answer`], [`Certificate`] | `analysis/export/`, `sat/` |

mod analysis;
mod encoding;
mod error;
mod puzzle;
mod report;
mod sat;
mod text;

pub use analysis::{
    Ambiguity, Answer, Certificate, Clue, Contradiction, Count, DecodeError, Decoded, Explanation,
    Fix, Formula, Minimized, Minimum, Redundancy, Solutions, Solver, Verdict, Verification,
};
pub use encoding::{Encoding, UnknownEncoding};
pub use error::Error;
pub use puzzle::{
    Cage, Cell, Constraint, ConstraintName, Digit, DigitSet, Entries, Flaw, Grid, Puzzle,
    PuzzleError, Regions, Rule, Shape, Symmetry, Violation,
};
pub use report::{Book, Report, Status};
pub use sat::{AtMostOne, Cancel, Meter, Stats, stop_outside_solvers};
pub use text::{
    About, Drawing, Entry, ReadError, ReadOptions, Reader, Symbols, SymbolsError, read_text,
};
