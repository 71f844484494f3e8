//! Arguments, batches and output. Everything about puzzles is the library's.

mod arguments;
mod batch;
mod commands;
mod files;
mod folder;
mod grammar;
mod input;
mod output;
mod pipe;
mod progress;
mod run;
mod shutdown;
mod stderr;
mod totals;
mod worker;

pub use commands::run;
pub use shutdown::exit_status;
