//! Formulas and the engines that solve them. Knows no Sudoku.

mod answer;
mod builtin;
mod cardinality;
mod cnf;
pub(crate) mod dimacs;
mod engine;
mod outside;
mod process;

pub(crate) use answer::Answer;
pub(crate) use builtin::{Builtin, Pace, Tuning, prove};
pub(crate) use cardinality::AtMostOne;
pub(crate) use cnf::{Cnf, Lit, Model};
pub(crate) use engine::{Effort, Engine, Limits, Stop};
pub(crate) use outside::Outside;
pub use process::stop_outside_solvers;
