//! The `sudoku-sat` command-line tool.

mod cli;

/// Loading a formula is mostly small allocations, which mimalloc serves fastest.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

fn main() -> std::process::ExitCode {
    cli::exit_status(cli::run()).into()
}
