//! Tests many items for a property that most of them have, several at a time.

use crate::Error;

/// The items by how they fared, in their original order.
pub(crate) struct Sifted<T> {
    pub passed: Vec<T>,
    pub failed: Vec<T>,
    /// Those whose test ran out of budget.
    pub undecided: Vec<T>,
}

/// Offers the items to `passes` in runs, which shrink on a failure and grow while they pass.
///
/// A run must pass only if its items would, one by one. Only a single item can fail.
pub(crate) fn sift<T: Clone>(
    mut items: &[T],
    mut passes: impl FnMut(&[T]) -> Result<Option<bool>, Error>,
) -> Result<Sifted<T>, Error> {
    let mut sifted = Sifted { passed: Vec::new(), failed: Vec::new(), undecided: Vec::new() };
    let (mut length, mut streak) = (items.len().div_ceil(6), 0);
    while !items.is_empty() {
        let (run, rest) = items.split_at(length.min(items.len()));
        let outcome = passes(run)?;
        streak = if outcome == Some(true) { streak + 1 } else { 0 };
        match outcome {
            Some(true) => {
                sifted.passed.extend_from_slice(run);
                length *= if streak >= 4 && !rest.is_empty() { 2 } else { 1 };
            }
            _ if run.len() > 1 => {
                // Running out of budget is costly, so back off further after it.
                length = run.len().div_ceil(if outcome.is_none() { 4 } else { 2 });
                continue;
            }
            Some(false) => sifted.failed.extend_from_slice(run),
            None => sifted.undecided.extend_from_slice(run),
        }
        items = rest;
    }
    Ok(sifted)
}
