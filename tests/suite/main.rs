//! Behaviour through the public API and the real binary. One test program, so it links once.

mod accounting;
mod asking;
mod batches;
mod books;
mod canonical;
mod chaos;
mod commands;
mod constraints;
mod dimacs;
mod experiments;
mod explaining;
mod fillings;
mod generating;
mod hinting;
mod inventing;
mod iss;
mod layering;
mod layouts;
mod links;
mod mechanisms;
#[cfg(unix)]
mod outside_solvers;
mod reading;
mod records;
mod releases;
mod round_trips;
mod series;
mod serving;
mod solving;
mod splitting;
mod sudoku_maker;
mod support;
mod tutoring;
mod variants;
mod verifying;
mod workbench;
