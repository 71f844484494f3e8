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
//! Every grid is checked against the rules, without SAT, before it is returned.
//!
//! | To | Start at |
//! |---|---|
//! | Build a puzzle, or judge a grid | [`Puzzle`], [`Constraint`] |
//! | Read and write text | [`Reader`], [`Drawing`] |
//! | Ask a question, and get a typed answer | [`Solver`] |
//! | Ask a question, and get a report in words, JSON or pictures | [`Question`], [`Solver::ask`], [`Report`], [`Book`] |
//! | Choose the clauses | [`Encoding`], [`AtMostOne`] |
//! | Add clauses of your own | [`Formula`], [`sat`] |
//! | Work with other SAT tools | [`Formula`], [`Answer`], [`Certificate`] |
//!
//! The names that most programs need are here at the root, and the rest are in the modules. To learn
//! how it works, read `encoding/textbook.rs`, `encoding/decode.rs` and `search/session.rs`.
//!
//! # Features
//!
//! - `cli`, on by default, builds the command-line tool. A library user turns it off with
//!   `default-features = false`.
//! - `workbench`, which `cli` turns on, adds `Solver::respond` for the page in the browser. `wasm`
//!   exports it to JavaScript.
//! - `python` builds the Python module. It is for maturin, and not for other crates.
//! - `serde` gives puzzles, grids and results `Serialize`, and `Deserialize` too, except for
//!   explanations, hints and grades.

#[macro_use]
mod named;

// The Python module has the tool in it, which calls the library by its name.
#[cfg(feature = "python")]
extern crate self as sudoku_sat;

pub mod app;
#[cfg(feature = "python")]
#[allow(unreachable_patterns, reason = "from outside, the library's enums are not exhaustive")]
mod cli;
pub mod encoding;
mod error;
pub mod exchange;
pub mod generate;
mod guard;
pub mod hint;
pub mod parallel;
pub mod puzzle;
#[cfg(feature = "python")]
mod python;
pub mod questions;
pub mod sat;
mod search;
#[cfg(feature = "serde")]
mod serialize;
mod solver;
pub mod text;
mod words;

pub use app::{Book, Document, Format, Outcome, Printer, Question, Report, Series, Status, Topic};
pub use encoding::Encoding;
pub use error::Error;
pub use exchange::{Answer, Certificate, Decoded, Formula};
pub use generate::{Order, Ordered};
pub use hint::{Fact, Grade, Graded, Hint, Level, Step, Technique};
pub use puzzle::{
    Cell, Constraint, ConstraintKind, Digit, Entries, Grid, Puzzle, Rule, Shape, Symmetry,
    Violation,
};
pub use questions::{Count, Estimate, Explanation, Fix, Minimized, Verification};
pub use sat::{AtMostOne, Cancel};
pub use search::Verdict;
pub use solver::Solver;
pub use text::{Drawing, Entry, ReadOptions, Reader, read_text};

// Short paths for the crate's own use.
use self::{
    generate::Invention,
    puzzle::{ConstraintName, DigitSet, Flaw, PuzzleError, Regions},
    questions::{Ambiguity, Clue, Contradiction, Minimum, Redundancy, Solutions},
    sat::{Meter, Stats},
    text::{About, ReadError, Symbols},
};

#[cfg(doctest)]
#[doc = include_str!("../docs/library.md")]
struct Manual;
