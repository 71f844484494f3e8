//! The `sudoku-sat` command-line tool.

mod cli;

/// Loading a formula is mostly small allocations, which mimalloc serves fastest.
#[cfg(not(feature = "python"))]
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::exit_status(cli::run(std::env::args_os().collect(), None)).into()
}
