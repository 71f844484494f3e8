//! What a puzzle states on top of rows, columns and boxes: its rules, cages and other constraints.

use std::{collections::BTreeSet, fmt, sync::LazyLock};

use super::{Cage, Cell, Constraint, Puzzle, PuzzleError, Rule, constraint::kinds};

/// A puzzle may have this many constraints besides its rules and cages.
pub(crate) const MAX_CONSTRAINTS: usize = 10_000;

/// Each of [`Rule::ALL`] as the constraint of the same name.
static RULES: LazyLock<Vec<Constraint>> = LazyLock::new(|| {
    Rule::ALL.iter().map(|rule| rule.name().parse().expect("each rule is a kind")).collect()
});

/// A place among a puzzle's rules, then its cages, then its other constraints.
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
        if let Some(cell) = self.first {
            write!(f, ":{cell}")?;
        }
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
        if !rule.fits(self.shape()) {
            return Err(PuzzleError::RuleDoesNotFit { rule, shape: self.shape() });
        }
        if let Err(place) = self.rules.binary_search(&rule) {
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
            if !self.shape().contains(cell) {
                return Err(PuzzleError::OutsideGrid(cell));
            }
            if self.cages.iter().any(|other| other.cells().binary_search(&cell).is_ok()) {
                return Err(PuzzleError::CagesOverlap(cell));
            }
        }
        let place = self.cages.partition_point(|other| other.anchor() < cage.anchor());
        self.cages.insert(place, cage);
        Ok(())
    }

    /// What [`rules`](Self::rules) and [`cages`](Self::cages) cannot say, by kind and first cell.
    pub fn constraints(&self) -> &[Constraint] {
        &self.constraints
    }

    /// Adds a constraint. One that a [`Rule`] or a [`Cage`] can say is added as that.
    ///
    /// Add `hidden`, `from-zero` and `chaos` before the constraints that need them.
    ///
    /// Fails if it does not fit the grid, or if the puzzle has 10,000 already.
    pub fn add_constraint(&mut self, constraint: Constraint) -> Result<(), PuzzleError> {
        if let Ok(rule) = constraint.kind().parse() {
            return self.add_rule(rule);
        }
        if !constraint.is_declaration() {
            constraint.fit(&self.setting())?;
        }
        let is_killer_cage = constraint.is(&kinds::cage::CAGE) && constraint.values().len() == 1;
        if is_killer_cage && self.add_cage(Cage(constraint.clone())).is_ok() {
            return Ok(());
        }
        if self.constraints.len() == MAX_CONSTRAINTS {
            return Err(
                constraint.fault(format!("a puzzle has at most {MAX_CONSTRAINTS} constraints"))
            );
        }
        if constraint.is_declaration() {
            if self.constraints.contains(&constraint) && constraint.first().is_none() {
                return Ok(());
            }
            self.declare(&constraint)?;
        }
        let key = |constraint: &Constraint| (constraint.kind(), constraint.first());
        let place = self.constraints.partition_point(|other| key(other) <= key(&constraint));
        self.constraints.insert(place, constraint);
        Ok(())
    }

    /// The constraint with a name that an answer about this puzzle gave.
    pub fn constraint(&self, name: ConstraintName) -> Option<&Constraint> {
        let bears_name =
            |found: &&Constraint| (found.kind(), found.first()) == (name.kind, name.first);
        self.all_statements().nth(name.id.0).filter(bears_name)
    }

    /// Every rule, cage and other constraint that is in force.
    pub(crate) fn statements(&self) -> impl Iterator<Item = (StatementId, &Constraint)> + Clone {
        (0..)
            .map(StatementId)
            .zip(self.all_statements())
            .filter(|(_, statement)| !statement.is_off())
    }

    fn all_statements(&self) -> impl Iterator<Item = &Constraint> + Clone {
        let rules = self.rules.iter().map(|&rule| &RULES[rule as usize]);
        rules.chain(self.cages.iter().map(|cage| &cage.0)).chain(&self.constraints)
    }

    pub(crate) fn statement(&self, id: StatementId) -> &Constraint {
        match (self.rules.get(id.0), self.cage_of(id)) {
            (Some(&rule), _) => &RULES[rule as usize],
            (_, Some(cage)) => &cage.0,
            _ => &self.constraints[id.0 - self.rules.len() - self.cages.len()],
        }
    }

    /// Whether it is a part of the game, as opposed to a clue that could be mistaken.
    pub(crate) fn is_rule(&self, id: StatementId) -> bool {
        id.0 < self.rules.len() || self.statement(id).is_declaration()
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
        // Other constraints are in the order of their names, and at most one killer cage shares one.
        let before = &self.constraints[..id.0.saturating_sub(self.rules.len() + self.cages.len())];
        let namesakes = before.len()
            - before.partition_point(|other| (other.kind(), other.first()) < (kind, first));
        let killer = first
            .and_then(|cell| self.cage_at(cell))
            .filter(|&own| own < id && kind == kinds::cage::CAGE.name);
        ConstraintName { id, kind, first, ordinal: 1 + namesakes + usize::from(killer.is_some()) }
    }

    /// Stops enforcing a cage or another constraint. It keeps its place and name, and a dot still exempts its pair
    /// from a negative rule, so the puzzle can only gain solutions.
    pub(crate) fn switch_off(&mut self, id: StatementId) {
        let place = id.0 - self.rules.len();
        match place.checked_sub(self.cages.len()) {
            Some(place) => self.constraints[place].switch_off(),
            None => self.cages[place].0.switch_off(),
        }
    }

    /// The same puzzle as if these statements had never been written.
    pub(crate) fn erasing(&self, ids: &[StatementId]) -> Self {
        let (mut puzzle, mut all) = (self.clone(), (0..).map(StatementId));
        let erased = BTreeSet::from_iter(ids.iter().copied());
        let mut is_kept = || all.next().is_some_and(|id| !erased.contains(&id));
        puzzle.rules.retain(|_| is_kept());
        puzzle.cages.retain(|_| is_kept());
        puzzle.constraints.retain(|_| is_kept());
        puzzle
    }
}
