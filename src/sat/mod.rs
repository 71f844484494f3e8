//! Formulas and the engines that solve them. It knows no Sudoku.
//!
//! ```
//! use sudoku_sat::sat::{Cnf, Engine, Varisat};
//!
//! let mut cnf = Cnf::default();
//! let (a, b) = (cnf.fresh(), cnf.fresh());
//! cnf.add([a, b]);
//! cnf.add([!a, b]);
//!
//! let mut engine = Varisat::new(&cnf);
//! assert!(engine.solve(&[])?.is_some_and(|model| model.holds(b)));
//! assert!(engine.solve(&[!b])?.is_none());
//! # Ok::<(), sudoku_sat::sat::Stop>(())
//! ```
//!
//! [`Formula`](crate::Formula) has the clauses of a puzzle, and says what their variables mean.

mod answer;
mod cardinality;
mod cnf;
pub(crate) mod dimacs;
mod engine;
mod external;
mod limits;
mod lit;
mod meter;
mod model;
mod process;
pub(crate) mod table;
mod trace;
mod varisat;

pub(crate) use answer::{Response, cut_short};
pub use cardinality::AtMostOne;
pub(crate) use cardinality::Grouping;
pub use cnf::Cnf;
pub use engine::Engine;
pub(crate) use external::{External, Program};
pub(crate) use limits::{Budget, Limits, Work, seconds};
pub use limits::{Cancel, Stop};
pub use lit::Lit;
pub use meter::{Meter, Stats};
pub use model::Model;
pub use process::stop_external_solvers;

pub use self::varisat::Varisat;
pub(crate) use self::varisat::{Pace, Tuning, prove};
