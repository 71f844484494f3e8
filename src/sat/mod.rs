//! Formulas and the engines that solve them. Knows no Sudoku.

mod answer;
mod builtin;
mod cardinality;
mod cnf;
pub(crate) mod dimacs;
mod engine;
mod limits;
mod meter;
mod outside;
mod process;
pub(crate) mod table;
mod trace;

pub(crate) use answer::{Response, cut_short};
pub(crate) use builtin::{Builtin, Pace, Tuning, prove};
pub use cardinality::AtMostOne;
pub(crate) use cardinality::Grouping;
pub(crate) use cnf::{Cnf, Lit, Model};
pub(crate) use engine::Engine;
pub use limits::Cancel;
pub(crate) use limits::{Budget, Limits, Stop, Work, seconds};
pub use meter::{Meter, Stats};
pub(crate) use outside::{Outside, Program};
pub use process::stop_outside_solvers;
