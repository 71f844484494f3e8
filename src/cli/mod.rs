//! Arguments, batches and output. Everything about puzzles is the library's.

mod answering;
mod batch;
mod commands;
mod entries;
mod exit;
mod files;
mod input;
mod options;
mod output;
mod page;
mod pipe;
mod progress;
mod run;
mod shutdown;
mod stats;
mod stderr;

pub use run::run;
