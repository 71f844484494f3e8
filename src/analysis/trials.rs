//! Many questions about one set of rules, each with different clues.

use super::search::{Context, Search};
use crate::{
    Cell, Error, Grid, Puzzle,
    error::{Halt, within_effort},
    sat::{Effort, Lit},
};

/// Up to this size, and without cages, every question is answered however long it takes.
const LARGEST_UNBOUNDED: usize = 16;
/// Otherwise all the questions of one stage get about this long.
const STAGE_SECONDS: f64 = 15.0;
/// A large grid has many clues, most of them quick to decide. A killer has few, all slow.
const LARGE_QUESTION_SECONDS: f64 = 0.2;
const KILLER_QUESTION_SECONDS: f64 = 2.0;

pub(super) enum Outcome {
    Solved(Grid),
    Unsolvable,
    /// The effort ran out.
    Unknown,
}

impl Outcome {
    pub fn is_unsolvable(&self) -> Option<bool> {
        match self {
            Self::Solved(_) => Some(false),
            Self::Unsolvable => Some(true),
            Self::Unknown => None,
        }
    }
}

pub(super) struct Trials {
    context: Context,
    /// An engine that holds the rules alone, and is given the clues as assumptions.
    ///
    /// Large grids have none, because their rules alone are a far larger formula than any puzzle's.
    /// Killers have none, because the sums that their cages imply change with the cages.
    shared: Option<Search>,
}

impl Context {
    /// This context, with the effort for one stage of work if the puzzle calls for a bound.
    pub(super) fn stage(&self, puzzle: &Puzzle) -> Self {
        if is_bounded(puzzle) {
            self.within(Effort::of_about_seconds(STAGE_SECONDS))
        } else {
            self.clone()
        }
    }
}

fn is_bounded(puzzle: &Puzzle) -> bool {
    puzzle.shape().size() > LARGEST_UNBOUNDED || !puzzle.cages().is_empty()
}

impl Trials {
    /// Trials of puzzles that have `puzzle`'s rules and some or all of its cages.
    pub fn new(context: &Context, puzzle: &Puzzle) -> Result<Self, Error> {
        let shared =
            if is_bounded(puzzle) { None } else { Some(context.search(&puzzle.blanked())?) };
        Ok(Self { context: context.stage(puzzle), shared })
    }

    /// Renews the effort, so that one hard stage does not starve the next.
    pub fn next_stage(&mut self, context: &Context, puzzle: &Puzzle) {
        self.context = context.stage(puzzle);
    }

    pub fn solve(&mut self, puzzle: &Puzzle) -> Result<Outcome, Error> {
        self.ask(puzzle, None)
    }

    /// Looks for a solution that differs from `known` in one of `cells`.
    pub fn differ(
        &mut self,
        puzzle: &Puzzle,
        known: &Grid,
        cells: &[Cell],
    ) -> Result<Outcome, Error> {
        self.ask(puzzle, Some((known, cells)))
    }

    /// After `solve` found `puzzle` unsolvable: the clues that the engine blames, perhaps wrongly.
    pub fn blamed(&self, puzzle: &Puzzle) -> Option<Vec<Cell>> {
        let search = self.shared.as_ref()?;
        let core = search.engine.core_hint()?;
        let is_blamed = |&cell: &Cell| {
            search.placements.stating(cell, puzzle.allowed(cell)).any(|lit| core.contains(&lit))
        };
        Some(puzzle.clues().filter(is_blamed).collect())
    }

    fn ask(
        &mut self,
        puzzle: &Puzzle,
        differing: Option<(&Grid, &[Cell])>,
    ) -> Result<Outcome, Error> {
        let answer = match &mut self.shared {
            Some(search) => solve(search, puzzle, differing),
            None => {
                let is_large = puzzle.shape().size() > LARGEST_UNBOUNDED;
                let seconds =
                    if is_large { LARGE_QUESTION_SECONDS } else { KILLER_QUESTION_SECONDS };
                let context = self.context.within(Effort::of_about_seconds(seconds));
                context.search(puzzle).and_then(|mut search| solve(&mut search, puzzle, differing))
            }
        };
        Ok(match within_effort(answer) {
            Ok(Some(Some(solution))) => Outcome::Solved(solution),
            Ok(Some(None)) => Outcome::Unsolvable,
            Ok(None) | Err(Error::TooLarge { .. }) => Outcome::Unknown,
            Err(error) => return Err(error),
        })
    }
}

fn solve(
    search: &mut Search,
    puzzle: &Puzzle,
    differing: Option<(&Grid, &[Cell])>,
) -> Result<Option<Grid>, Halt> {
    let mut assumptions = search.assuming_clues(puzzle);
    if let Some((known, cells)) = differing {
        let clause: Vec<Lit> =
            cells.iter().map(|&cell| !search.placements.lit(cell, known[cell])).collect();
        assumptions.push(if let [only] = clause[..] {
            only
        } else {
            search.add_switched([clause])
        });
    }
    search.solve_as(puzzle, &assumptions)
}
