//! A cube is the share of a puzzle's solutions in which some cells hold certain digits.
//!
//! Dividing on r1c1 gives the cubes `r1c1=1`, `r1c1=2` and so on. Every solution lies in just one.

use std::{borrow::Cow, sync::Arc};

use super::branching::dividing_cells;
use crate::{
    Cell, Digit, DigitSet, Error, Grid, Puzzle,
    encoding::{SideConstraint, implied::symmetry},
    error::within_budget,
    sat::{Budget, Work},
    search::{
        Context, Session, Trial,
        policy::{self, MAX_BLOCKED, Outlook, SETTLING_BUDGET},
    },
};

#[derive(Clone)]
pub(crate) struct Cube<'a> {
    /// The puzzle as it was given, which every solution is judged against.
    pub puzzle: Arc<Puzzle>,
    /// The digits to which this cube confines some cells.
    pub confined: Vec<(Cell, DigitSet)>,
    /// Its solutions that have been found already.
    pub known: Vec<Grid>,
    /// How many more are wanted.
    pub wanted: u64,
    /// What every solution has to meet besides.
    pub side: Option<SideConstraint<'a>>,
    /// The seed of a random order in which to try placements.
    pub shuffle: Option<u64>,
    /// How many divisions led to this cube.
    pub depth: usize,
}

pub(crate) struct Attempt<'a> {
    pub found: Vec<Grid>,
    /// What remains to be searched, if the engine stopped short.
    pub rest: Option<Cube<'a>>,
}

/// An engine that holds a cube.
pub(crate) struct CubeSession {
    session: Session,
    /// The work that each solution may take.
    budget: Option<(Budget, Work)>,
}

impl CubeSession {
    /// Looks for a solution of the cube that is not known yet. The result is unknown if this engine
    /// has to stop short, because its budget ran out or it has blocked too many.
    pub fn next(&mut self, cube: &Cube, context: &Context) -> Result<Trial, Error> {
        if cube.known.len() >= MAX_BLOCKED {
            return Ok(Trial::Unknown);
        }
        if let Some((left, work)) = &self.budget {
            left.renew(*work);
        }
        let trial = Trial::of(match cube.is_untouched() {
            true => self.first(&cube.narrowed()),
            false => self.session.next().transpose(),
        })?;
        if matches!(trial, Trial::Unknown) {
            context.limits.check()?;
        }
        Ok(trial)
    }

    /// Any one solution will do, so relabellings of it need not be searched.
    fn first(&mut self, puzzle: &Puzzle) -> Result<Option<Grid>, Error> {
        // Classic rules can always be met, so only variants have relabellings worth ruling out.
        if puzzle.is_classic() {
            return self.session.next().transpose();
        }
        let clauses = self.session.placements.clauses(SideConstraint::FreeDigitsAscend(puzzle));
        let ascending = self.session.activation_literal(clauses);
        self.session.solve_and_block(&[ascending])
    }
}

impl<'a> Cube<'a> {
    pub fn whole(puzzle: &Puzzle, wanted: u64) -> Self {
        Self {
            puzzle: Arc::new(puzzle.clone()),
            confined: Vec::new(),
            known: Vec::new(),
            wanted,
            side: None,
            shuffle: None,
            depth: 0,
        }
    }

    /// A puzzle that has just the solutions of this cube.
    pub fn narrowed(&self) -> Cow<'_, Puzzle> {
        let mut puzzle = Cow::Borrowed(&*self.puzzle);
        for &(cell, digits) in &self.confined {
            puzzle.to_mut().narrow(cell, digits);
        }
        puzzle
    }

    fn outlook(&self) -> Outlook {
        match self.known.len() {
            2.. => Outlook::Listing,
            _ if self.depth == 0 && self.shuffle.is_none() => Outlook::FirstTry,
            _ => Outlook::Open,
        }
    }

    /// An engine that gets the usual budget, times `factor`.
    pub fn load(&self, context: &Context, factor: Work) -> Result<CubeSession, Error> {
        let narrowed = self.narrowed();
        let outlook = self.outlook();
        let encoded =
            context.encode_by(&narrowed, policy::recipe(&context.settings, &narrowed, outlook))?;
        let usual =
            policy::division_budget(&context.settings, &self.puzzle, &encoded.cnf, self.depth);
        let budget = usual.map(|work| (Budget::of(Work::MAX), work.saturating_mul(factor)));
        let limited =
            budget.as_ref().map(|(left, _)| context.under(context.limits.with(left.clone())));
        let context = limited.as_ref().unwrap_or(context);
        let mut session =
            context.load(self.puzzle.clone(), &narrowed, encoded, self.shuffle, outlook)?;
        if let Some(side) = self.side {
            session.require(side);
        }
        for grid in &self.known {
            session.block(grid);
        }
        Ok(CubeSession { session, budget })
    }

    /// Solves and blocks, until there are enough solutions or no more, or the engine stops short.
    pub fn attempt(mut self, context: &Context, factor: Work) -> Result<Attempt<'a>, Error> {
        let (mut session, earlier) = (self.load(context, factor)?, self.known.len());
        loop {
            match session.next(&self, context)? {
                Trial::Solved(solution) => {
                    self.known.push(solution);
                    self.wanted -= 1;
                }
                Trial::Unsolvable => self.wanted = 0,
                Trial::Unknown => break,
            }
            if self.wanted == 0 {
                return Ok(Attempt { found: self.known.split_off(earlier), rest: None });
            }
        }
        Ok(Attempt { found: self.known[earlier..].to_vec(), rest: Some(self) })
    }

    /// Whether every solution of the puzzle is still to be had, so that relabelling one gives another.
    pub fn is_untouched(&self) -> bool {
        self.known.is_empty() && self.side.is_none()
    }

    fn is_any_enough(&self) -> bool {
        self.wanted == 1 && self.is_untouched()
    }

    /// Cubes that together hold the solutions that are wanted of this one.
    pub fn divided(&self, context: &Context) -> Result<Vec<Self>, Error> {
        if self.known.len() >= MAX_BLOCKED {
            let settled = within_budget(self.settled(&context.within(SETTLING_BUDGET)))?;
            context.limits.check()?;
            return Ok(settled.as_ref().unwrap_or(self).halved().into());
        }
        let (puzzle, deeper) = (self.narrowed(), Self { depth: self.depth + 1, ..self.clone() });
        let encoded = context.under(context.limits.without_budgets()).encode(&puzzle, false)?;
        let mut cubes = vec![deeper];
        // A textbook formula has variables even for the digits that a clue rules out.
        for cell in dividing_cells(&encoded).filter(|&cell| puzzle.given(cell).is_none()) {
            let digits = encoded.placements.possible(cell).intersection(puzzle.allowed(cell));
            cubes = cubes.iter().flat_map(|cube| cube.for_each_digit(cell, digits)).collect();
            if cubes.len() >= policy::fewest_cubes(self.depth) {
                break;
            }
        }
        Ok(cubes)
    }

    fn for_each_digit(&self, cell: Cell, digits: DigitSet) -> impl Iterator<Item = Self> {
        // For one solution, one of the digits that nothing tells apart stands for them all.
        let free = self.is_any_enough().then(|| symmetry::free_digits(&self.narrowed()));
        let needless = free.unwrap_or_default().intersection(digits).iter().skip(1).collect();
        (digits - needless).iter().map(move |digit| self.confining(cell, DigitSet::only(digit)))
    }

    /// The same solutions, confined in each cell where the engine proves that they all agree.
    fn settled(&self, context: &Context) -> Result<Self, Error> {
        let (puzzle, first) = (self.narrowed(), &self.known[0]);
        let may_be_fixed = |&cell: &Cell| {
            puzzle.given(cell).is_none() && self.known.iter().all(|grid| grid[cell] == first[cell])
        };
        let mut fixed = Vec::from_iter(puzzle.shape().cells().filter(may_be_fixed));
        let mut session = context.session(&puzzle)?;
        while let Some(other) = session.solve_with(SideConstraint::DiffersIn(first, &fixed))? {
            fixed.retain(|&cell| other[cell] == first[cell]);
        }
        let mut settled = self.clone();
        settled.confined.extend(fixed.iter().map(|&cell| (cell, DigitSet::only(first[cell]))));
        Ok(settled)
    }

    /// The solutions without, and those with, the placement that divides the known ones most evenly.
    fn halved(&self) -> [Self; 2] {
        let imbalance = |&(cell, digit): &(Cell, Digit)| {
            let agreeing = self.known.iter().filter(|grid| grid[cell] == digit).count();
            self.known.len().abs_diff(2 * agreeing)
        };
        let (cell, digit) = self.known[0].iter().min_by_key(imbalance).expect("a grid has cells");
        [self.puzzle.allowed(cell) - DigitSet::only(digit), DigitSet::only(digit)]
            .map(|digits| self.confining(cell, digits))
    }

    fn confining(&self, cell: Cell, digits: DigitSet) -> Self {
        let confined = [&self.confined[..], &[(cell, digits)]].concat();
        let known = self.known.iter().filter(|grid| digits.contains(grid[cell])).cloned().collect();
        Self { puzzle: self.puzzle.clone(), confined, known, ..*self }
    }
}
