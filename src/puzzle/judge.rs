//! Judges digits against the rules without SAT.
//!
//! The judge never sees the primitives that the encoder works from, so a formula that allows too
//! much shows up as a rejected answer.

use super::{
    Cell, Constraint, ConstraintId, Digit, DigitSet, Grid, House, HouseKind, Puzzle, Value,
    Violation, constraint::Digits,
};

impl Puzzle {
    /// Checks that a grid solves this puzzle. No SAT is involved.
    pub fn verify(&self, grid: &Grid) -> Result<(), Violation> {
        if !grid.shape().has_cells_of(self.shape()) {
            return Err(Violation::WrongSize);
        }
        if let Some(cell) = self.clues_broken_by(grid).next() {
            return Err(Violation::Clue(cell));
        }
        let hidden =
            |cell| grid.hidden(cell).filter(|value| self.domains.of(cell).values().contains(value));
        self.judge(|cell| Some(grid[cell]), hidden)?;
        let is_filled = self.domains.hidden.keys().all(|&cell| hidden(cell).is_some());
        if is_filled { Ok(()) } else { Err(Violation::Unfilled) }
    }

    /// A rule that the digits of a grid break, in words. Hidden cells are left out of it.
    pub(crate) fn breach_by(&self, grid: &Grid) -> Option<String> {
        if let Some(&id) = self.broken_by(grid).first() {
            return Some(self.by_id(id).in_words());
        }
        match self.verify(grid) {
            Err(Violation::Clue(cell)) => Some(format!("the given in {cell}")),
            Err(Violation::Clash { first, second, .. }) => {
                Some(format!("the rule that {first} and {second} differ"))
            }
            _ => None,
        }
    }

    /// Whether the grid breaks a given, a constraint or a region that `earlier` did not have.
    #[cfg(feature = "workbench")]
    pub(crate) fn newly_rules_out(&self, grid: &Grid, earlier: &Self) -> bool {
        let is_new = |id| earlier.in_force().all(|(_, own)| own != self.by_id(id));
        self.clues_broken_by(grid).any(|cell| earlier.allowed(cell).contains(grid[cell]))
            || self.broken_by(grid).into_iter().any(is_new)
            || (self.regions() != earlier.regions() && self.breach_by(grid).is_some())
    }

    /// The puzzle without the clues and constraints that the grid breaks.
    pub(crate) fn obeyed_by(&self, grid: &Grid) -> Self {
        let mut puzzle = self.without(&Vec::from_iter(self.clues_broken_by(grid)));
        // Erasing a dot puts its cells under a negative rule, which the grid may break in turn.
        while let broken @ [_, ..] = &puzzle.broken_by(grid)[..] {
            puzzle = puzzle.erasing(broken);
        }
        puzzle
    }

    fn clues_broken_by(&self, grid: &Grid) -> impl Iterator<Item = Cell> {
        self.clues().filter(|&cell| !self.allowed(cell).contains(grid[cell]))
    }

    fn broken_by(&self, grid: &Grid) -> Vec<ConstraintId> {
        self.in_force().filter(|(_, rule)| self.breaks(grid, rule)).map(|(id, _)| id).collect()
    }

    /// Whether the digits of a grid break one of its constraints.
    pub(crate) fn breaks(&self, grid: &Grid, constraint: &Constraint) -> bool {
        let value_at = |cell: Cell| (!cell.is_hidden()).then(|| self.value(grid[cell]));
        constraint.breach(&self.surroundings(), &Digits(&value_at)).is_some()
    }

    /// Finds a rule that the digits break among themselves. Blank cells break none.
    pub(super) fn judge(
        &self,
        digit_at: impl Fn(Cell) -> Option<Digit>,
        hidden: impl Fn(Cell) -> Option<Value>,
    ) -> Result<(), Violation> {
        let board = self.surroundings();
        let repeats = board.houses().iter().filter_map(|house| repeat_in(house, &digit_at));
        if let Some((kind, second, first)) = repeats.min() {
            let reason = match kind {
                HouseKind::Row => "the same digit twice in a row",
                HouseKind::Column => "the same digit twice in a column",
                _ if board.regions.is_some() => "the same digit twice in a region",
                _ => "the same digit twice in a box",
            };
            return Err(Violation::Clash { first, second, reason });
        }
        let value_at = |cell: Cell| match cell.is_hidden() {
            true => hidden(cell),
            false => digit_at(cell).map(|digit| self.value(digit)),
        };
        let digits = Digits(&value_at);
        let mut in_force = self.in_force().map(|(_, constraint)| constraint);
        in_force.find_map(|constraint| constraint.breach(&board, &digits)).map_or(Ok(()), Err)
    }
}

/// The first cell of a house that repeats a digit, and then the cell that had it before.
fn repeat_in(
    house: &House,
    digit_at: &impl Fn(Cell) -> Option<Digit>,
) -> Option<(HouseKind, Cell, Cell)> {
    let mut seen = DigitSet::default();
    for &second in &house.cells {
        let Some(digit) = digit_at(second) else { continue };
        if seen.contains(digit) {
            let first = house.cells.iter().find(|&&cell| digit_at(cell) == Some(digit))?;
            return Some((house.kind, second, *first));
        }
        seen.insert(digit);
    }
    None
}
