//! Answers questions about Sudoku puzzles with a SAT engine: solve, check, count, verify, hint, grade,
//! explain, minimize, generate, and export as DIMACS. Grids run from 4x4 to 144x144, with any rules.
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
//! text -> Puzzle -> primitives -> CNF -> engine -> model -> Grid -> text
//! ```
//!
//! | To | Start at | Source |
//! |---|---|---|
//! | Build a puzzle, or judge a grid without SAT | [`Puzzle`] | `puzzle/` |
//! | Add a variant's rule, or one of your own | [`Constraint`] | `puzzle/constraint/` |
//! | Read and write text | [`Reader`], [`Drawing`] | `text/` |
//! | Ask a question, and get a report in any format | [`Question`], [`Solver::ask`] | `app/ask/` |
//! | Ask a question, and get a typed answer | [`Solver`] | `questions/`, `hint/` |
//! | See how an engine is run, bounded and shared | | `search/` |
//! | Put an answer into words, JSON or pictures | [`Report`], [`Book`] | `app/report/` |
//! | Choose the clauses | [`Encoding`], [`AtMostOne`] | `encoding/` |
//! | Work with other SAT tools | [`Formula`], [`Answer`], [`Certificate`] | `exchange/`, `sat/` |
//!
//! # Features
//!
//! - `cli`, on by default, builds the command-line tool. A library user turns it off with
//!   `default-features = false`.
//! - `workbench`, which `cli` turns on, adds `Solver::respond` for the page in the browser. `wasm`
//!   exports it to JavaScript.
//! - `serde` gives puzzles, grids and results `Serialize`, and `Deserialize` too, except for
//!   explanations, hints and grades.

#[macro_use]
mod named;

mod app;
mod encoding;
mod error;
mod exchange;
mod generate;
mod guard;
mod hint;
pub mod parallel;
mod puzzle;
mod questions;
pub mod sat;
mod search;
#[cfg(feature = "serde")]
mod serialize;
mod solver;
mod text;
mod words;

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;

pub use app::*;
pub use encoding::{Encoding, UnknownEncoding};
pub use error::Error;
pub use exchange::{Answer, Certificate, DecodeError, Decoded, Formula};
pub use generate::{Invention, Order, Ordered, UnknownInvention};
pub use hint::{Fact, Grade, Graded, Hint, HouseName, Level, Step, Technique};
pub use puzzle::{
    Cell, Constraint, ConstraintKind, ConstraintName, Digit, DigitSet, Entries, Flaw, Grid, Puzzle,
    PuzzleError, Regions, Rule, Shape, Symmetry, Violation,
};
pub use questions::{
    Ambiguity, Clue, Contradiction, Count, Explanation, Fix, Minimized, Minimum, Redundancy,
    Solutions, Verification,
};
pub use sat::{AtMostOne, Cancel, Meter, Stats, stop_external_solvers};
pub use search::Verdict;
pub use solver::Solver;
pub use text::{
    About, Drawing, Entry, ReadError, ReadOptions, Reader, Symbols, SymbolsError, read_text,
};
