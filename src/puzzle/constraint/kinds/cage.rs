//! Cages, with or without a sum.

use std::ops::RangeInclusive;

use super::*;

pub(crate) static CAGE: Kind = Kind {
    name: "cage",
    noun: "cage",
    sentence: "Digits in a cage differ, and add up to its number if it has one.",
    cues: "killer -little, cage sum|total|add|repeat",
    form: Form(Numbers::MaybeTotal, Cells::Set),
    fpuzzles: Fpuzzles::Key("killercage"),
    breach: |c, _, digits| {
        let is_off_sum = || Some(digits.sum(c.cells())? != *c.values().first()?);
        digits
            .repeat(c.named_cells(), "the same digit twice in a cage")
            .or_else(|| is_off_sum()?.then(|| Violation::CageSum(c.cells()[0])))
    },
    means: |c, _, meaning| match c.values() {
        &[sum] => meaning.distinct_sum(c.cell_set(), sum),
        _ => meaning.distinct(c.cell_set()),
    },
    marks: |c, _| vec![Mark::Outline(c.cell_set(), c.label())],
};

/// The sums that `count` different digits up to `largest` reach, if there are so many digits.
pub(crate) fn reachable_sums(count: usize, largest: usize) -> Option<RangeInclusive<usize>> {
    let least = count * (count + 1) / 2;
    Some(least..=least + count * largest.checked_sub(count)?)
}

impl Constraint {
    pub(crate) fn cage(cells: Vec<Cell>, sum: Value) -> Result<Self, PuzzleError> {
        Self::of(&CAGE, vec![sum], vec![cells])
    }

    pub(crate) fn cage_sum(&self) -> Option<Value> {
        self.values().first().copied().filter(|_| self.is(&CAGE))
    }

    /// "the 17 cage at r1c1", if it is one of a killer's.
    pub(crate) fn as_killer_cage(&self) -> Option<String> {
        let sum = self.cage_sum().filter(|_| self.section == Section::Cages)?;
        Some(format!("the {sum} cage at {}", self.first()?))
    }
}
