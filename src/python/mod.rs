//! The native half of the Python module, whose other half is in `sudoku_sat/`. Questions come in as
//! JSON and puzzles as bytes, and they go through the same front door as the tool's.

mod asker;
mod batch;
mod reports;
mod waiting;

use std::{ffi::OsString, path::PathBuf};

use pyo3::prelude::*;

use crate::cli;

/// As in the tool. Python keeps its own allocator.
#[global_allocator]
static ALLOCATOR: mimalloc::MiMalloc = mimalloc::MiMalloc;

/// Runs the command-line tool, which `script` starts, and returns its exit status.
#[pyfunction]
fn command(py: Python, script: PathBuf, arguments: Vec<OsString>) -> u8 {
    py.detach(|| cli::exit_status(cli::run(arguments, Some(script))))
}

#[pyfunction]
fn stop_external_solvers() {
    crate::sat::stop_external_solvers();
}

#[pymodule]
fn _native(module: &Bound<PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    module.add_class::<asker::Asker>()?;
    module.add_class::<batch::Batch>()?;
    module.add_class::<reports::Reply>()?;
    module.add_class::<reports::Clauses>()?;
    module.add_function(wrap_pyfunction!(reports::text, module)?)?;
    module.add_function(wrap_pyfunction!(command, module)?)?;
    module.add_function(wrap_pyfunction!(stop_external_solvers, module)?)
}
