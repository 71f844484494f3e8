//! The sets of different digits that have a given sum.

use crate::puzzle::{Digit, DigitSet, Value, constraint::kinds::reachable_sums};

/// A cage with more combinations than this is stated as a sum instead.
const MAX_COMBINATIONS: usize = 600;

/// Each set of `count` digits up to `largest` that add up to `sum`, unless there are too many.
pub(crate) fn combinations(count: usize, sum: Value, largest: usize) -> Option<Vec<DigitSet>> {
    let mut found = Vec::new();
    extend(count, sum, largest, DigitSet::default(), &mut found);
    (found.len() <= MAX_COMBINATIONS).then_some(found)
}

fn extend(count: usize, sum: Value, largest: usize, chosen: DigitSet, found: &mut Vec<DigitSet>) {
    let is_reachable = reachable_sums(count, largest).is_some_and(|sums| sums.contains(&sum));
    if !is_reachable || found.len() > MAX_COMBINATIONS {
        return;
    }
    if count == 0 {
        return found.push(chosen);
    }
    for value in 1..=largest.min(sum) {
        let chosen = chosen.union(DigitSet::only(Digit::from_index(value - 1)));
        extend(count - 1, sum - value, value - 1, chosen, found);
    }
}

/// Keeps the sets that have a digit for each cell, and a cell for each digit.
pub fn keep_fitting(sets: &mut Vec<DigitSet>, cells: impl Iterator<Item = DigitSet> + Clone) {
    let anywhere = DigitSet::union_of(cells.clone());
    sets.retain(|&set| (set - anywhere).is_empty() && cells.clone().all(|cell| cell.meets(set)));
}
