//! Behaviour through the public API and the real binary. One test program, so it links once.

mod asking;
mod batches;
mod books;
mod canonical;
mod chaos;
mod commands;
mod constraints;
mod dimacs;
mod engine;
mod explaining;
#[cfg(unix)]
mod external_solvers;
mod fillings;
mod folders;
mod general_kinds;
mod generating;
mod guessing;
mod hinting;
mod inventing;
mod iss;
mod layering;
mod layouts;
mod links;
mod manual;
mod offers;
mod reading;
mod records;
mod releases;
mod round_trips;
#[cfg(feature = "serde")]
mod serializing;
mod series;
mod serving;
mod solving;
mod stats;
mod stopping;
mod strangers;
mod sudoku_maker;
mod support;
mod surviving;
mod tutoring;
mod undecided;
mod variants;
mod verifying;
mod workbench;
