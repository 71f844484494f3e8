//! The things that an explanation can blame.

use std::{collections::BTreeSet, fmt};

use crate::{
    Cell, Constraint, ConstraintName, Puzzle,
    puzzle::{StatementId, constraint::kinds::negative::is_spared_by},
};

/// Something that a puzzle states, and that may be mistaken.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[non_exhaustive]
pub enum Clue {
    /// The given or the pencilmarks of this cell.
    Cell(Cell),
    /// The cage whose [`anchor`](crate::Cage::anchor) is this cell.
    Cage(Cell),
    /// One of the puzzle's other [`constraints`](Puzzle::constraints).
    Constraint(ConstraintName),
}

impl Clue {
    /// The cells of `puzzle` that the clue is about.
    pub fn cells(self, puzzle: &Puzzle) -> Vec<Cell> {
        match self {
            Self::Cell(cell) => vec![cell],
            _ => self
                .statement(puzzle)
                .map(|id| puzzle.statement(id).places(puzzle.shape()))
                .unwrap_or_default(),
        }
    }

    pub(crate) fn statement(self, puzzle: &Puzzle) -> Option<StatementId> {
        match self {
            Self::Cell(_) => None,
            Self::Cage(anchor) => puzzle.cage_at(anchor),
            Self::Constraint(name) => puzzle.constraint(name).map(|_| name.id),
        }
    }

    pub(super) fn of(id: StatementId, puzzle: &Puzzle) -> Self {
        puzzle
            .cage_of(id)
            .map_or_else(|| Self::Constraint(puzzle.name_of(id)), |cage| Self::Cage(cage.anchor()))
    }

    /// Every clue that is in force. The rules are not clues.
    pub(super) fn all(puzzle: &Puzzle) -> Vec<Self> {
        let constraints = puzzle
            .statements()
            .filter(|&(id, _)| !puzzle.is_rule(id))
            .map(|(id, _)| Self::of(id, puzzle));
        puzzle.clues().map(Self::Cell).chain(constraints).collect()
    }

    /// The puzzle as a setter would have it who deleted the clues. Unlike [`without`](Self::without),
    /// this puts the cells of a deleted dot under a negative rule.
    pub(super) fn deleted(puzzle: &Puzzle, clues: &[Self]) -> Puzzle {
        let ids = Vec::from_iter(clues.iter().filter_map(|clue| clue.statement(puzzle)));
        Self::without(puzzle, clues).erasing(&ids)
    }

    /// The clues that spare cells from a rule, and those rules.
    pub(super) fn entangled(puzzle: &Puzzle) -> BTreeSet<Self> {
        let mut one_of_each = Vec::from_iter(puzzle.constraints());
        one_of_each.dedup_by_key(|constraint| constraint.kind());
        let is_rule = |own: &&Constraint| one_of_each.iter().any(|mark| is_spared_by(own, mark));
        let rules = Vec::from_iter(puzzle.constraints().iter().filter(is_rule));
        let is_mark = |own| rules.iter().any(|rule| is_spared_by(rule, own));
        let entangled = puzzle.statements().filter(|(_, own)| is_rule(own) || is_mark(own));
        entangled.map(|(id, _)| Self::of(id, puzzle)).collect()
    }

    pub(super) fn without(puzzle: &Puzzle, clues: &[Self]) -> Puzzle {
        let mut rest = puzzle.clone();
        for &clue in clues {
            match clue {
                Self::Cell(cell) => rest.clear(cell),
                _ => {
                    if let Some(id) = clue.statement(puzzle) {
                        rest.switch_off(id);
                    }
                }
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
            Self::Cage(anchor) => write!(f, "cage:{anchor}"),
            Self::Constraint(name) => name.fmt(f),
        }
    }
}
