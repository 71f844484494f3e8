//! A puzzle as a formula for other solvers.

use crate::{
    About, AtMostOne, Cell, Digit, Encoding, Entry, Error, Grid, Puzzle, Symbols,
    encoding::{self, Encoded, Placements, Recipe, SideConstraint, decode},
    sat::{Cnf, Limits, Lit, Model},
    search::Settings,
};

/// A formula or an answer that is damaged, or a model that is false.
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{0}")]
pub struct DecodeError(pub(super) String);

/// A puzzle as a CNF formula, to be written as DIMACS or parsed back from it.
///
/// ```
/// use sudoku_sat::{Puzzle, Shape, Solver};
///
/// let mut dimacs = Vec::new();
/// Solver::new().formula(&Puzzle::empty(Shape::CLASSIC))?.write(&mut dimacs)?;
/// assert!(String::from_utf8(dimacs)?.contains("\np cnf 729 11988\n"));
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug)]
pub struct Formula {
    pub(super) puzzle: Puzzle,
    pub(super) symbols: Symbols,
    pub(super) about: About,
    pub(super) encoding: Encoding,
    pub(super) at_most_one: Option<AtMostOne>,
    pub(super) cnf: Cnf,
    pub(super) placements: Placements,
    pub(super) blocked: Option<Grid>,
}

pub(crate) fn formula(
    settings: &Settings,
    limits: &Limits,
    puzzle: &Puzzle,
) -> Result<Formula, Error> {
    let encoding = settings.encoding.unwrap_or(Encoding::Standard);
    let recipe = Recipe { at_most_one: settings.at_most_one, ..Recipe::of(encoding) };
    let Encoded { cnf, placements, .. } = encoding::encode(puzzle, recipe, limits)?;
    Ok(Formula {
        puzzle: puzzle.clone(),
        symbols: Symbols::default(),
        about: About::default(),
        encoding,
        at_most_one: settings.at_most_one,
        cnf: cnf.for_other_tools(),
        placements,
        blocked: None,
    })
}

pub(crate) fn uniqueness_formula(
    settings: &Settings,
    puzzle: &Puzzle,
) -> Result<Option<Formula>, Error> {
    // The chosen encoding is that of the file, and need not slow down the solving.
    let context = settings.with_any_formula().start();
    let formula = formula(settings, &context.limits, puzzle)?;
    Ok(context.solve(puzzle)?.map(|solution| formula.blocking(solution)))
}

pub(super) fn judged(
    model: &Model,
    placements: &Placements,
    puzzle: &Puzzle,
) -> Result<Grid, String> {
    let grid = decode(model, placements, puzzle).map_err(|cause| cause.to_string())?;
    puzzle.verify(&grid).map_err(|cause| cause.to_string())?;
    Ok(grid)
}

/// The puzzle with its alphabet and credits, as if it had been read.
impl From<&Formula> for Entry {
    fn from(formula: &Formula) -> Self {
        let mut entry = Self::from(formula.puzzle.clone());
        (entry.symbols, entry.about) = (formula.symbols.clone(), formula.about.clone());
        entry
    }
}

impl Formula {
    /// The puzzle that the formula states.
    pub fn puzzle(&self) -> &Puzzle {
        &self.puzzle
    }

    /// Its clauses, for an [`Engine`](crate::sat::Engine).
    pub fn cnf(&self) -> &Cnf {
        &self.cnf
    }

    /// The literal that says that `cell` holds `digit`. Panics if the cell is outside the grid.
    ///
    /// Where the encoding leaves out what the givens settle, it may be a constant.
    pub fn lit(&self, cell: Cell, digit: Digit) -> Lit {
        self.placements.lit(cell, digit)
    }

    /// The variables that stand for digits in the grid, in ascending order. Two models are the same
    /// solution if they agree on these.
    pub fn cell_variables(&self) -> Vec<usize> {
        self.placements.open_lits().map(Lit::variable).collect()
    }

    /// The grid that a model of the clauses stands for, checked against the puzzle without SAT.
    pub fn decode(&self, model: &Model) -> Result<Grid, DecodeError> {
        judged(model, &self.placements, &self.puzzle).map_err(DecodeError)
    }

    /// The solution that a uniqueness formula rules out.
    pub fn blocked(&self) -> Option<&Grid> {
        self.blocked.as_ref()
    }

    /// The alphabet in which the comments show the puzzle.
    pub fn symbols(&self) -> &Symbols {
        &self.symbols
    }

    /// Shows the puzzle in this alphabet.
    #[must_use]
    pub fn with_symbols(self, symbols: &Symbols) -> Self {
        Self { symbols: symbols.clone(), ..self }
    }

    /// The puzzle's credits and prose, and what the clauses do not enforce.
    pub fn about(&self) -> &About {
        &self.about
    }

    /// Puts these in the comments.
    #[must_use]
    pub fn with_about(self, about: &About) -> Self {
        Self { about: about.clone(), ..self }
    }

    pub(super) fn blocking(mut self, solution: Grid) -> Self {
        for clause in self.placements.clauses(SideConstraint::NotThis(&solution)) {
            self.cnf.add(clause);
        }
        Self { blocked: Some(solution), cnf: self.cnf.for_other_tools(), ..self }
    }
}
