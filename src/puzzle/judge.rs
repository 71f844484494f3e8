//! Judges digits against the rules without SAT.
//!
//! This states every rule a second time and shares no geometry with the encoder, so that a mistake
//! in either one shows up as a rejected answer.

use super::{Cell, Digit, Grid, Puzzle, Rule, Shape};

/// A way in which digits break a puzzle's rules.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum Violation {
    /// The grid is not the size of the puzzle.
    #[error("the grid is not the size of the puzzle")]
    WrongSize,
    /// This cell's digit contradicts its given or its pencilmarks.
    #[error("{0} contradicts its clue")]
    Clue(Cell),
    /// Two cells hold digits that cannot stand together.
    #[error("{first} and {second} clash: {reason}")]
    Clash {
        /// The earlier cell.
        first: Cell,
        /// The later cell.
        second: Cell,
        /// The rule they break, in words.
        reason: &'static str,
    },
    /// The cage that starts at this cell does not add up to its sum.
    #[error("the cage at {0} does not add up to its sum")]
    CageSum(Cell),
}

impl Puzzle {
    /// Checks that a grid solves this puzzle. No SAT is involved.
    pub fn verify(&self, grid: &Grid) -> Result<(), Violation> {
        if grid.shape().size() != self.shape.size() {
            return Err(Violation::WrongSize);
        }
        if let Some(cell) = self.clues().find(|&cell| !self.allowed(cell).contains(grid[cell])) {
            return Err(Violation::Clue(cell));
        }
        self.judge(|cell| Some(grid[cell]))
    }

    /// Finds a rule that the digits break among themselves. Blank cells break none.
    pub(super) fn judge(&self, digit_at: impl Fn(Cell) -> Option<Digit>) -> Result<(), Violation> {
        let judge = Judge { shape: self.shape, digit_at };
        let last = self.shape.size() - 1;
        judge.no_repeat("the same digit twice in a row", |cell| Some(cell.row()))?;
        judge.no_repeat("the same digit twice in a column", |cell| Some(cell.column()))?;
        let reason = match self.regions {
            Some(_) => "the same digit twice in a region",
            None => "the same digit twice in a box",
        };
        judge.no_repeat(reason, |cell| Some(self.region_of(cell)))?;

        for rule in &self.rules {
            match rule {
                Rule::Diagonal => {
                    let reason = "the same digit twice on a diagonal";
                    judge.no_repeat(reason, |cell| (cell.row() == cell.column()).then_some(0))?;
                    judge.no_repeat(reason, |cell| {
                        (cell.row() + cell.column() == last).then_some(0)
                    })?;
                }
                Rule::Windoku => judge.no_repeat("the same digit twice in a window", |cell| {
                    self.shape.window_of(cell)
                })?,
                Rule::AntiKnight => judge
                    .no_pair("the same digit a knight's move apart", |down, across, gap| {
                        down * across == 2 && gap == 0
                    })?,
                Rule::AntiKing => judge
                    .no_pair("the same digit a king's move apart", |down, across, gap| {
                        down.max(across) == 1 && gap == 0
                    })?,
                Rule::NonConsecutive => judge
                    .no_pair("consecutive digits side by side", |down, across, gap| {
                        down + across == 1 && gap == 1
                    })?,
            }
        }

        for cage in &self.cages {
            let members = cage.cells().iter().map(|&cell| (cell, 0));
            judge.no_repeat_among("the same digit twice in a cage", 1, members)?;
            let digits = cage.cells().iter().map(|&cell| (judge.digit_at)(cell).map(Digit::value));
            if digits.sum::<Option<usize>>().is_some_and(|sum| sum != cage.sum()) {
                return Err(Violation::CageSum(cage.anchor()));
            }
        }
        Ok(())
    }
}

struct Judge<F> {
    shape: Shape,
    digit_at: F,
}

impl<F: Fn(Cell) -> Option<Digit>> Judge<F> {
    /// No digit stands twice among the cells to which `group_of` gives the same number.
    fn no_repeat(
        &self,
        reason: &'static str,
        group_of: impl Fn(Cell) -> Option<usize>,
    ) -> Result<(), Violation> {
        let members = self.shape.cells().filter_map(|cell| Some((cell, group_of(cell)?)));
        self.no_repeat_among(reason, self.shape.size(), members)
    }

    fn no_repeat_among(
        &self,
        reason: &'static str,
        groups: usize,
        mut members: impl Iterator<Item = (Cell, usize)>,
    ) -> Result<(), Violation> {
        let size = self.shape.size();
        let mut seen_at = vec![None; groups * size];
        members.try_for_each(|(second, group)| {
            match (self.digit_at)(second)
                .and_then(|digit| seen_at[group * size + digit.index()].replace(second))
            {
                Some(first) => Err(Violation::Clash { first, second, reason }),
                None => Ok(()),
            }
        })
    }

    /// No two nearby cells are `forbidden`, given the rows, columns and values between them.
    fn no_pair(
        &self,
        reason: &'static str,
        forbidden: impl Fn(usize, usize, usize) -> bool,
    ) -> Result<(), Violation> {
        let nearby = (0..=2).flat_map(|down| (-2..=2).map(move |right| (down, right)));
        for first in self.shape.cells() {
            for second in nearby.clone().filter_map(|step| self.shape.step(first, step)) {
                let (down, across) =
                    (second.row() - first.row(), second.column().abs_diff(first.column()));
                if let (Some(a), Some(b)) = ((self.digit_at)(first), (self.digit_at)(second))
                    && forbidden(down, across, a.value().abs_diff(b.value()))
                {
                    return Err(Violation::Clash { first, second, reason });
                }
            }
        }
        Ok(())
    }
}
