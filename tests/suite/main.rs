//! Behaviour through the public API and the real binary. One test program, so it links once.

mod batches;
mod commands;
mod dimacs;
mod explaining;
mod generating;
mod layouts;
#[cfg(unix)]
mod outside_solvers;
mod reading;
mod solving;
mod support;
mod variants;
