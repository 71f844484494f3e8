//! Cages that cover the grid. Each cell starts as a cage of its own, and walls are taken down.

use rand::{rngs::ChaCha8Rng, seq::SliceRandom};

use super::{draft::Draft, proposals::Proposer};
use crate::{
    Cell, Constraint, Error, Level, Puzzle, Symmetry,
    puzzle::constraint::{Section, kinds::CAGE},
};

/// The side between two cells.
type Wall = [Cell; 2];

const LARGEST_CAGE: usize = 5;
/// For a hundred cells: as many cages as newspapers print, and then fewer until the level is met.
const CAGES_PER_HUNDRED: [usize; 8] = [37, 35, 33, 32, 30, 28, 27, 25];

/// One for each cell that the setter left uncaged.
pub(super) fn single_cages(proposer: &Proposer) -> Vec<Constraint> {
    let start = proposer.start;
    let open = start.shape().cells().filter(|&cell| cage_around(start, cell).is_none());
    open.filter_map(|cell| proposer.clue_on(&CAGE, &[cell])).collect()
}

pub(super) fn join_cages(
    draft: &mut Draft,
    proposer: &Proposer,
    symmetry: Symmetry,
    random: &mut ChaCha8Rng,
) -> Result<(), Error> {
    let shape = proposer.start.shape();
    let mut walls: Vec<Vec<Wall>> =
        shape.pairs(&[(0, 1), (1, 0)]).map(|wall| symmetry.images(shape, wall)).collect();
    walls.retain(|orbit| orbit.iter().all(|&[a, b]| orbit[0] <= [a.min(b), a.max(b)]));
    let is_uncaged = |&cell: &Cell| cage_around(proposer.start, cell).is_none();
    walls.retain(|orbit| orbit.iter().flatten().all(is_uncaged));
    walls.shuffle(random);
    let without = |puzzle: &Puzzle, orbit: &[Wall], largest: usize| {
        let join = |puzzle, &wall| joined(puzzle, wall, largest, proposer);
        let joined = orbit.iter().try_fold(puzzle.clone(), join)?;
        Some(joined).filter(|joined| joined.cages().len() < puzzle.cages().len())
    };

    // A cage of one cell is a given in all but name.
    let wanted = draft.wanted;
    for largest in [2, 3, LARGEST_CAGE] {
        // Pairs alone are hardly ever hard, so they need no grading.
        draft.wanted = wanted.filter(|&level| largest > 2 || level < Level::Hard);
        let sifted = draft.loosen(&walls, |puzzle, orbit| {
            let is_alone = |&cell: &Cell| matches!(cage_around(puzzle, cell), Some([_]));
            if orbit[0].iter().any(is_alone) { without(puzzle, orbit, largest) } else { None }
        })?;
        walls = sifted.passed;
    }
    for share in CAGES_PER_HUNDRED {
        let most = (share * shape.cell_count() + 50) / 100;
        let sifted = draft.loosen(&walls, |puzzle, orbit| {
            if puzzle.cages().len() <= most { None } else { without(puzzle, orbit, LARGEST_CAGE) }
        })?;
        walls = sifted.passed;
        if draft.has_its_level()? {
            break;
        }
    }
    Ok(())
}

fn cage_around(puzzle: &Puzzle, cell: Cell) -> Option<&[Cell]> {
    puzzle.cages().iter().map(|cage| cage.cells()).find(|cells| cells.contains(&cell))
}

/// The puzzle with one cage on both sides of the wall, unless that is too large or repeats a digit.
fn joined(puzzle: Puzzle, wall: Wall, largest: usize, proposer: &Proposer) -> Option<Puzzle> {
    let (first, second) = (cage_around(&puzzle, wall[0])?, cage_around(&puzzle, wall[1])?);
    if first == second {
        return Some(puzzle);
    }
    let cells = Some([first, second].concat()).filter(|cells| cells.len() <= largest)?;
    let cage = proposer.clue_on(&CAGE, &cells)?;
    let is_half =
        |own: &Constraint| own.section == Section::Cages && [first, second].contains(&own.cells());
    let halves = puzzle.in_force().filter(|(_, own)| is_half(own));
    let mut joined = puzzle.erasing(&Vec::from_iter(halves.map(|(id, _)| id)));
    joined.add_constraint(cage).ok()?;
    Some(joined)
}
