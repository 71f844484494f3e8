//! What a puzzle with several solutions leaves open, and what would settle it.

use itertools::Itertools;

use super::{Clue, Fix, fixes};
use crate::{
    Cell, Digit, DigitSet, Error, Grid, Puzzle,
    error::within_budget,
    search::{Context, Seen, Trial, Trials, Varying, policy, sift},
};

/// What a puzzle with several solutions leaves open.
#[derive(Clone, Debug, PartialEq, Eq)]
#[cfg_attr(feature = "serde", derive(serde::Serialize))]
#[non_exhaustive]
pub struct Ambiguity {
    /// Givens that together make the puzzle unique. None of them is needless.
    pub add: Vec<(Cell, Digit)>,
    /// The solution that those givens single out.
    pub solution: Grid,
    /// Changes to one given or one cage's sum that make the puzzle unique, as far as a short search finds them.
    pub fixes: Vec<Fix>,
    /// If false, candidates may be missing and some of `add` may be needless. It still suffices.
    pub is_complete: bool,
    candidates: Vec<DigitSet>,
}

impl Ambiguity {
    /// Exactly the digits that a cell takes in some solution.
    pub fn candidates(&self, cell: Cell) -> DigitSet {
        self.candidates[self.solution.shape().index(cell)]
    }

    pub(super) fn of(context: &Context, puzzle: &Puzzle, known: [Grid; 2]) -> Result<Self, Error> {
        let mut seen = Seen::nothing(puzzle.shape());
        for grid in known {
            seen.record(grid);
        }
        let has_all_candidates =
            within_budget(seen.complete(&context.stage(puzzle), puzzle))?.is_some();

        within_budget(seen.top_up(&context.within(policy::SAMPLING_BUDGET), puzzle))?;
        let solution = most_easily_singled_out(&seen.samples);
        let mut trials = Trials::new(context, puzzle, Varying::Cells);
        let (mut mended, added) = single_out(&mut trials, puzzle, &solution, seen.samples)?;
        trials.next_stage();
        // Taking back an added given restores the cell's pencilmarks, if it had any.
        let sifted = sift(&added, |cells| {
            let trial = mended.reverted(cells, puzzle);
            let is_needless = trials.differ(&trial, &solution, cells)?.is_unsolvable();
            if is_needless == Some(true) {
                mended = trial;
            }
            Ok(is_needless)
        })?;

        let is_complete = has_all_candidates && sifted.undecided.is_empty();
        let needed = sifted.failed.into_iter().chain(sifted.undecided);
        let add = needed.map(|cell| (cell, solution[cell])).sorted().collect_vec();
        let may_be_typo = |clue: &Clue| match *clue {
            Clue::Cell(cell) => puzzle.given(cell).is_some(),
            Clue::Constraint(name) => puzzle.by_id(name.id).cage_sum().is_some(),
        };
        let mut typed = Clue::all(puzzle);
        typed.retain(|clue| add.len() <= policy::MOST_ADDED_FOR_TYPO && may_be_typo(clue));
        let (fixes, _) = fixes::of(&context.within(policy::TYPO_BUDGET), puzzle, &typed)?;
        Ok(Self { add, solution, fixes, is_complete, candidates: seen.digits })
    }
}

/// The sample that is left after choosing, again and again, the rarest placement among the rest.
fn most_easily_singled_out(samples: &[Grid]) -> Grid {
    let shape = samples[0].shape();
    let mut rest: Vec<&Grid> = samples.iter().collect();
    while rest.len() > 1 {
        let rarest_in = |cell: Cell| {
            let mut counts = vec![0_usize; shape.digit_count()];
            for grid in &rest {
                counts[grid[cell].index()] += 1;
            }
            let used = counts.into_iter().zip(shape.digits()).filter(|&(count, _)| count > 0);
            used.min().map(|(count, digit)| (count, cell, digit))
        };
        let (_, cell, digit) = shape.cells().filter_map(rarest_in).min().expect("grids have cells");
        rest.retain(|grid| grid[cell] == digit);
    }
    rest[0].clone()
}

/// Adds givens from `target`, each ruling out the most known rivals, until no rival is left.
fn single_out(
    trials: &mut Trials,
    puzzle: &Puzzle,
    target: &Grid,
    mut rivals: Vec<Grid>,
) -> Result<(Puzzle, Vec<Cell>), Error> {
    let mut open = Vec::from_iter(puzzle.shape().cells());
    open.retain(|&cell| puzzle.given(cell).is_none());
    let (mut mended, mut added) = (puzzle.clone(), Vec::new());
    rivals.retain(|rival| rival != target);
    loop {
        if rivals.is_empty() {
            match trials.differ(&mended, target, &open)? {
                Trial::Solved(rival) => rivals.push(rival),
                Trial::Unsolvable => return Ok((mended, added)),
                Trial::Unknown => return Ok((puzzle.filled(target), [open, added].concat())),
            }
        }
        // Among equals, a cell far from the last one: neighbours tend to tell the engine the same thing.
        let start = added.len() * (open.len() * 5 / 8 + 1);
        let places = (0..open.len()).map(|step| (start + step) % open.len());
        let agreeing = |cell| rivals.iter().filter(|rival| rival[cell] == target[cell]).count();
        let best = places.min_by_key(|&place| agreeing(open[place]));
        let cell = open.remove(best.expect("a rival differs in some open cell"));
        mended.give(cell, target[cell]);
        added.push(cell);
        rivals.retain(|rival| rival[cell] == target[cell]);
    }
}
