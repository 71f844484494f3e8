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

use arguments::Arguments;
pub use commands::run;
use folder::Folder;
use input::{Bookmark, Item, NoPuzzle, Source};
use output::{Event, Output};
use progress::{Progress, Workload};
use run::Run;
pub use shutdown::exit_status;
