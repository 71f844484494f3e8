//! The things that an explanation can name.

use std::{collections::BTreeSet, fmt};

use crate::{
    Cell, Constraint, ConstraintName, Puzzle,
    puzzle::{ConstraintId, constraint::kinds::is_spared_by},
};

/// Something that a puzzle states, and that may be mistaken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The given or the pencilmarks of this cell.
    Cell(Cell),
    /// One of the puzzle's [`constraints`](Puzzle::constraints).
    Constraint(ConstraintName),
}

impl Clue {
    /// The cells of `puzzle` that the clue is about.
    pub fn cells(self, puzzle: &Puzzle) -> Vec<Cell> {
        match self {
            Self::Cell(cell) => vec![cell],
            Self::Constraint(name) => {
                puzzle.constraint(name).map_or(Vec::new(), |own| own.places(puzzle.shape()))
            }
        }
    }

    pub(crate) fn id(self) -> Option<ConstraintId> {
        if let Self::Constraint(name) = self { Some(name.id) } else { None }
    }

    /// Every clue of a puzzle. Its rules for the whole grid are not clues.
    pub fn all(puzzle: &Puzzle) -> Vec<Self> {
        let constraints = puzzle.in_force().filter(|(_, own)| !own.is_rule());
        let constraints = constraints.map(|(id, _)| Self::Constraint(puzzle.name_of(id)));
        puzzle.clues().map(Self::Cell).chain(constraints).collect()
    }

    /// The puzzle as a setter would have it who deleted the clues. Unlike [`without`](Self::without),
    /// this puts the cells of a deleted dot under a negative rule.
    pub(super) fn deleted(puzzle: &Puzzle, clues: &[Self]) -> Puzzle {
        let ids = Vec::from_iter(clues.iter().filter_map(|clue| clue.id()));
        Self::without(puzzle, clues).erasing(&ids)
    }

    /// The clues that spare cells from a rule, and those rules.
    pub(super) fn entangled(puzzle: &Puzzle) -> BTreeSet<Self> {
        let mut one_of_each = Vec::from_iter(puzzle.other_constraints());
        one_of_each.dedup_by_key(|constraint| constraint.kind());
        let is_rule = |own: &&Constraint| one_of_each.iter().any(|mark| is_spared_by(own, mark));
        let rules = Vec::from_iter(puzzle.other_constraints().iter().filter(is_rule));
        let is_mark = |own| rules.iter().any(|rule| is_spared_by(rule, own));
        let entangled = puzzle.in_force().filter(|(_, own)| is_rule(own) || is_mark(own));
        entangled.map(|(id, _)| Self::Constraint(puzzle.name_of(id))).collect()
    }

    pub(super) fn without(puzzle: &Puzzle, clues: &[Self]) -> Puzzle {
        let mut rest = puzzle.clone();
        for &clue in clues {
            match clue {
                Self::Cell(cell) => rest.clear(cell),
                Self::Constraint(name) => rest.switch_off(name.id),
            }
        }
        rest
    }
}

/// Shows `r1c2`, or a name such as `cage:r1c2` or `thermo:r1c2`.
impl fmt::Display for Clue {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Cell(cell) => cell.fmt(f),
            Self::Constraint(name) => name.fmt(f),
        }
    }
}
