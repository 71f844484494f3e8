//! What a puzzle states on top of rows, columns and boxes: its rules, cages and other constraints.

use std::fmt;

use super::{Cage, Cell, Constraint, Puzzle, PuzzleError, Rule, constraint::kinds};

/// A puzzle may have this many constraints besides its rules and cages.
pub(crate) const MAX_CONSTRAINTS: usize = 10_000;

/// The place of a rule, a cage or another constraint in one puzzle.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct StatementId(usize);

/// What a puzzle calls one of its constraints: `thermo:r1c1`, or `thermo:r1c1#2` for a second one
/// that starts there. One without cells goes by its kind alone.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct ConstraintName {
    pub(crate) id: StatementId,
    kind: &'static str,
    first: Option<Cell>,
    ordinal: usize,
}

impl fmt::Display for ConstraintName {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.kind)?;
        self.first.iter().try_for_each(|cell| write!(f, ":{cell}"))?;
        if self.ordinal > 1 { write!(f, "#{}", self.ordinal) } else { Ok(()) }
    }
}

impl Puzzle {
    /// The extra rules in force, in a fixed order.
    pub fn rules(&self) -> &[Rule] {
        &self.rules
    }

    /// Adds a rule. Fails if it makes no sense at this shape.
    pub fn add_rule(&mut self, rule: Rule) -> Result<(), PuzzleError> {
        if !rule.fits(self.shape) {
            return Err(PuzzleError::RuleDoesNotFit { rule, shape: self.shape });
        }
        if let Err(place) = self.rules.binary_search(&rule) {
            self.statements.insert(place, rule.name().parse()?);
            self.rules.insert(place, rule);
        }
        Ok(())
    }

    /// The killer cages, ordered by their first cell.
    pub fn cages(&self) -> &[Cage] {
        &self.cages
    }

    /// Adds a killer cage. Fails if it leaves the grid or overlaps another cage.
    pub fn add_cage(&mut self, cage: Cage) -> Result<(), PuzzleError> {
        for &cell in cage.cells() {
            if !self.shape.contains(cell) {
                return Err(PuzzleError::OutsideGrid(cell));
            }
            if self.cages.iter().any(|other| other.contains(cell)) {
                return Err(PuzzleError::CagesOverlap(cell));
            }
        }
        let place = self.cages.partition_point(|other| other.anchor() < cage.anchor());
        let statement =
            Constraint::new(&kinds::cage::CAGE, vec![cage.sum()], vec![cage.cells().to_vec()])?;
        self.statements.insert(self.rules.len() + place, statement);
        self.cages.insert(place, cage);
        Ok(())
    }

    /// What [`rules`](Self::rules) and [`cages`](Self::cages) cannot say, by kind and first cell.
    pub fn constraints(&self) -> &[Constraint] {
        &self.statements[self.rules.len() + self.cages.len()..]
    }

    /// Adds a constraint. One that a [`Rule`] or a [`Cage`] can say is added as that.
    ///
    /// Fails if it does not fit the grid, or if the puzzle has 10,000 already.
    pub fn add_constraint(&mut self, constraint: Constraint) -> Result<(), PuzzleError> {
        constraint.fit(self.shape)?;
        if let Ok(rule) = constraint.kind().parse() {
            return self.add_rule(rule);
        }
        if let (true, &[sum]) = (constraint.is(&kinds::cage::CAGE), constraint.values())
            && self.add_cage(Cage::new(constraint.cells().iter().copied(), sum)?).is_ok()
        {
            return Ok(());
        }
        let others = self.constraints();
        if others.len() == MAX_CONSTRAINTS {
            return Err(
                constraint.fault(format!("a puzzle has at most {MAX_CONSTRAINTS} constraints"))
            );
        }
        let key = |constraint: &Constraint| (constraint.kind(), constraint.first());
        let later = others.len() - others.partition_point(|other| key(other) <= key(&constraint));
        self.statements.insert(self.statements.len() - later, constraint);
        Ok(())
    }

    /// The constraint with a name that an answer about this puzzle gave.
    pub fn constraint(&self, name: ConstraintName) -> Option<&Constraint> {
        let bears_name =
            |found: &&Constraint| (found.kind(), found.first()) == (name.kind, name.first);
        self.statements.get(name.id.0).filter(bears_name)
    }

    /// Every rule, cage and other constraint that is in force.
    pub(crate) fn statements(&self) -> impl Iterator<Item = (StatementId, &Constraint)> + Clone {
        (0..).map(StatementId).zip(&self.statements).filter(|(_, statement)| !statement.is_off())
    }

    pub(crate) fn statement(&self, id: StatementId) -> &Constraint {
        &self.statements[id.0]
    }

    pub(crate) fn is_rule(&self, id: StatementId) -> bool {
        id.0 < self.rules.len()
    }

    pub(crate) fn cage_of(&self, id: StatementId) -> Option<&Cage> {
        self.cages.get(id.0.checked_sub(self.rules.len())?)
    }

    pub(crate) fn cage_at(&self, anchor: Cell) -> Option<StatementId> {
        let place = self.cages.binary_search_by_key(&anchor, Cage::anchor).ok()?;
        Some(StatementId(self.rules.len() + place))
    }

    pub(crate) fn name_of(&self, id: StatementId) -> ConstraintName {
        let (kind, first) = (self.statement(id).kind(), self.statement(id).first());
        let namesakes = self.statements[..=id.0]
            .iter()
            .filter(|other| other.first() == first && other.kind() == kind);
        ConstraintName { id, kind, first, ordinal: namesakes.count() }
    }

    /// Stops enforcing a constraint. It keeps its place and name, and a dot still exempts its pair
    /// from a negative rule, so the puzzle can only gain solutions.
    pub(crate) fn switch_off(&mut self, id: StatementId) {
        self.statements[id.0].switch_off();
    }

    /// The same puzzle as if a cage or another constraint had never been written.
    pub(crate) fn erasing(&self, id: StatementId) -> Self {
        let mut puzzle = self.clone();
        if self.cage_of(id).is_some() {
            puzzle.cages.remove(id.0 - self.rules.len());
        }
        puzzle.statements.remove(id.0);
        puzzle
    }
}
