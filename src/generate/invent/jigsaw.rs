//! Connected regions. Boxes trade cells, and after each trade the engine refills a few digits, so
//! the regions always have a solution.

use itertools::Itertools;
use rand::{
    rngs::ChaCha8Rng,
    seq::{IteratorRandom, SliceRandom},
};

use crate::{
    Cell, Digit, Error, Grid, Puzzle, Regions, Symmetry,
    generate::grids::{refill, relabelled},
    puzzle::are_connected,
    search::{Context, policy::TRADE_BUDGET},
};

const TRADES_PER_REGION: usize = 4;
/// Most trades that are drawn would cut a region in two.
const TRIES_PER_TRADE: usize = 100;
/// With fewer, a trade seldom has a solution. With more, a large grid is slow to refill.
const REFILLED_DIGITS: usize = 4;

/// The puzzle with new regions, and a solution of it. The regions have the symmetry if the
/// boxes can be traded that way.
pub(crate) fn reshaped(
    context: &Context,
    start: &Puzzle,
    solution: &Grid,
    symmetry: Symmetry,
    random: &mut ChaCha8Rng,
) -> Result<Option<(Puzzle, Grid)>, Error> {
    let (mut puzzle, mut grid) = (start.clone(), solution.clone());
    let (mut trades, wanted) = (0, TRADES_PER_REGION * start.shape().digit_count());
    for _ in 0..TRIES_PER_TRADE * wanted {
        context.limits.charge(start.shape().cell_count())?;
        let Some(pair) = random_trade(&puzzle, random) else { continue };
        let pairs = symmetry.images(start.shape(), pair);
        if let Some(traded) = traded(&puzzle, &pairs)
            && let Some(refilled) = refilled(context, &traded, &grid, &pairs.concat(), random)?
        {
            (puzzle, grid, trades) = (traded, refilled, trades + pairs.len());
            if trades >= wanted && is_all_new(&puzzle, start) {
                let grid = relabelled(grid, &puzzle, random);
                return Ok(Some((puzzle, grid)));
            }
        }
    }
    match symmetry {
        Symmetry::None => Ok(None),
        _ => reshaped(context, start, solution, Symmetry::None, random),
    }
}

/// A solution that differs from `old` only in a few digits, those of these cells among them.
fn refilled(
    context: &Context,
    puzzle: &Puzzle,
    old: &Grid,
    cells: &[Cell],
    random: &mut ChaCha8Rng,
) -> Result<Option<Grid>, Error> {
    let mut digits: Vec<Digit> = puzzle.shape().digits().collect();
    let is_moved = |digit: &Digit| cells.iter().any(|&cell| old[cell] == *digit);
    digits.shuffle(random);
    digits.sort_by_key(|digit| !is_moved(digit));
    digits.truncate(REFILLED_DIGITS.max(digits.partition_point(is_moved)));
    let open = puzzle.shape().cells().filter(|&cell| digits.contains(&old[cell])).collect_vec();
    refill(&context.within(TRADE_BUDGET), puzzle, old, &open, random)
}

/// Two cells, each of which touches the other's region.
fn random_trade(puzzle: &Puzzle, random: &mut ChaCha8Rng) -> Option<[Cell; 2]> {
    let regions = |pair: [Cell; 2]| pair.map(|cell| puzzle.region_of(cell));
    let sides = || puzzle.shape().pairs(&[(0, 1), (1, 0), (0, -1), (-1, 0)]);
    let is_border = |&[a, b]: &[Cell; 2]| puzzle.region_of(a) != puzzle.region_of(b);
    let [given, taker] = sides().filter(is_border).choose(random)?;
    let back = regions([taker, given]);
    let [taken, _] = sides().filter(|&pair| regions(pair) == back).choose(random)?;
    Some([given, taken])
}

/// One region may stay as it was, as the middle one often does in a symmetric grid.
fn is_all_new(puzzle: &Puzzle, start: &Puzzle) -> bool {
    let is_kept = |&own: &Cell| puzzle.board.region_around(own) == start.board.region_around(own);
    start.shape().cells().filter(is_kept).count() <= start.shape().digit_count()
}

/// The puzzle in which the cells of each pair have changed regions, unless a region falls
/// apart or grows into a snake.
fn traded(puzzle: &Puzzle, pairs: &[[Cell; 2]]) -> Option<Puzzle> {
    let (shape, mut traded) = (puzzle.shape(), puzzle.clone());
    let mut labels: Vec<usize> = shape.cells().map(|cell| puzzle.region_of(cell)).collect();
    for &[a, b] in pairs {
        labels[shape.index(a)] = puzzle.region_of(b);
        labels[shape.index(b)] = puzzle.region_of(a);
    }
    traded.set_regions(Regions::from_labels(&labels).ok()?).ok()?;
    let is_sound = |&[a, b]: &[Cell; 2]| {
        [[a, b], [b, a]].into_iter().all(|[gone, come]| {
            let (old, new) = (puzzle.board.region_around(gone), traded.board.region_around(come));
            length(&new) <= length(&old).max(shape.digit_count() / 2 + 1) && are_connected(new)
        })
    };
    pairs.iter().all(is_sound).then_some(traded)
}

/// The most rows or columns that the cells reach across.
fn length(cells: &[Cell]) -> usize {
    let lines = |line: fn(Cell) -> usize| cells.iter().copied().map(line).sorted().dedup().count();
    lines(Cell::row).max(lines(Cell::column))
}
