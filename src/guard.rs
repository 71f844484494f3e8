//! Keeps a fault of ours in one puzzle from taking the others with it.

use std::panic::{AssertUnwindSafe, catch_unwind};

/// The result of `work`, or what to say if it panics.
pub(crate) fn guarded<T>(work: impl FnOnce() -> T) -> Result<T, String> {
    catch_unwind(AssertUnwindSafe(work)).map_err(|panic| {
        let words = panic.downcast_ref::<String>().map(String::as_str);
        let cause = words.or(panic.downcast_ref::<&str>().copied()).unwrap_or("no cause is known");
        format!("sudoku-sat failed through a fault of its own: {cause}")
    })
}
