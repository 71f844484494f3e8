//! A puzzle's list of constraints: all that it states on top of rows, columns and boxes.

use std::{collections::BTreeSet, fmt};

use super::{
    Cell, Constraint, Puzzle, PuzzleError, Rule,
    constraint::{Section, kinds::CAGE},
};

/// A puzzle may have this many constraints besides its rules and killer cages.
pub(crate) const MAX_CONSTRAINTS: usize = 10_000;

/// A place in a puzzle's list of constraints.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct ConstraintId(usize);

/// What a puzzle calls one of its constraints: `thermo:r1c1`, or `thermo:r1c1#2` for a second one
/// that starts there. One without cells goes by its kind alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConstraintName {
    pub(crate) id: ConstraintId,
    kind: &'static str,
    first: Option<Cell>,
    ordinal: usize,
}

impl fmt::Display for ConstraintName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind)?;
        if let Some(cell) = self.first {
            write!(f, ":{cell}")?;
        }
        if self.ordinal > 1 { write!(f, "#{}", self.ordinal) } else { Ok(()) }
    }
}

impl Puzzle {
    /// Its rules for the whole grid, then its killer cages, and then the rest by kind and first cell.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// Those of its constraints that a [`Rule`] names.
    pub fn rules(&self) -> Vec<Rule> {
        self.constraints.iter().map_while(|constraint| constraint.section.rule()).collect()
    }

    /// Adds a rule. Fails if it makes no sense at this shape.
    pub fn add_rule(&mut self, rule: Rule) -> Result<(), PuzzleError> {
        if !rule.fits(self.shape()) {
            return Err(PuzzleError::RuleDoesNotFit { rule, shape: self.shape() });
        }
        if !self.rules().contains(&rule) {
            self.insert(rule.name().parse()?, Section::Rule(rule));
        }
        Ok(())
    }

    /// Adds a cage with a sum to the map of killer cages, which has one at most in each cell.
    pub(crate) fn add_cage(&mut self, cage: Constraint) -> Result<(), PuzzleError> {
        for &cell in cage.cells() {
            if !self.shape().contains(cell) {
                return Err(PuzzleError::OutsideGrid(cell));
            }
            if self.cages().iter().any(|other| other.cells().binary_search(&cell).is_ok()) {
                return Err(PuzzleError::CagesOverlap(cell));
            }
        }
        self.insert(cage, Section::Cages);
        Ok(())
    }

    /// Adds a constraint. Add `hidden`, `from-zero` and `chaos` before those that need them.
    ///
    /// Fails if it does not fit the grid, or if the puzzle has 10,000 already.
    pub fn add_constraint(&mut self, constraint: Constraint) -> Result<(), PuzzleError> {
        if let Ok(rule) = constraint.kind().parse() {
            return self.add_rule(rule);
        }
        if !constraint.is_declaration() {
            constraint.fit(&self.surroundings())?;
        } else if constraint.face().is_some_and(|face| face.style.is_some()) {
            return Err(constraint.fault("a declaration has no mark"));
        }
        let is_killer_cage = constraint.cage_sum().is_some() && constraint.face().is_none();
        if is_killer_cage && self.add_cage(constraint.clone()).is_ok() {
            return Ok(());
        }
        if self.other_constraints().len() == MAX_CONSTRAINTS {
            let problem = format!("a puzzle has at most {MAX_CONSTRAINTS} constraints");
            return Err(constraint.fault(problem));
        }
        if constraint.is_declaration() {
            if self.constraints.contains(&constraint) && constraint.first().is_none() {
                return Ok(());
            }
            self.declare(&constraint)?;
        }
        self.insert(constraint, Section::Constraints);
        Ok(())
    }

    fn insert(&mut self, mut constraint: Constraint, section: Section) {
        constraint.section = section;
        let place = self.constraints.partition_point(|other| other.key() <= constraint.key());
        self.constraints.insert(place, constraint);
    }

    fn section(&self, section: Section) -> &[Constraint] {
        let start = self.constraints.partition_point(|own| own.section < section);
        let rest = &self.constraints[start..];
        &rest[..rest.partition_point(|own| own.section == section)]
    }

    pub(crate) fn cages(&self) -> &[Constraint] {
        self.section(Section::Cages)
    }

    /// Those that are neither rules nor killer cages.
    pub(crate) fn other_constraints(&self) -> &[Constraint] {
        self.section(Section::Constraints)
    }

    /// The constraint with a name that an answer about this puzzle gave.
    pub fn constraint(&self, name: ConstraintName) -> Option<&Constraint> {
        let found = self.constraints.get(name.id.0)?;
        ((found.kind(), found.first()) == (name.kind, name.first)).then_some(found)
    }

    pub(crate) fn by_id(&self, id: ConstraintId) -> &Constraint {
        &self.constraints[id.0]
    }

    /// The constraints that are not switched off.
    pub(crate) fn in_force(&self) -> impl Iterator<Item = (ConstraintId, &Constraint)> + Clone {
        (0..).map(ConstraintId).zip(&self.constraints).filter(|(_, own)| !own.is_off)
    }

    pub(crate) fn name_of(&self, id: ConstraintId) -> ConstraintName {
        let key @ (section, kind, first) = self.by_id(id).key();
        let namesakes = id.0 - self.constraints.partition_point(|own| own.key() < key);
        let is_after_killer = section == Section::Constraints
            && kind == CAGE.name
            && self.cages().binary_search_by_key(&first, Constraint::first).is_ok();
        ConstraintName { id, kind, first, ordinal: 1 + namesakes + usize::from(is_after_killer) }
    }

    /// Stops enforcing a constraint. It keeps its place and name, and a dot still exempts its pair
    /// from a negative rule, so the puzzle can only gain solutions.
    pub(crate) fn switch_off(&mut self, id: ConstraintId) {
        self.constraints[id.0].is_off = true;
    }

    /// The same puzzle as if these constraints had never been written.
    pub(crate) fn erasing(&self, ids: &[ConstraintId]) -> Self {
        let (erased, mut places) = (BTreeSet::from_iter(ids), (0..).map(ConstraintId));
        let mut puzzle = self.clone();
        puzzle.constraints.retain(|_| places.next().is_some_and(|id| !erased.contains(&id)));
        puzzle
    }
}
