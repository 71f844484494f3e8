//! Brute force, with its own statement of every rule.

use std::collections::BTreeSet;

use sudoku_sat::{Cell, Grid, Puzzle, Rule};

pub type Values = Vec<usize>;

pub fn values(grid: &Grid) -> Values {
    grid.iter().map(|(_, digit)| digit.value()).collect()
}

pub fn all(puzzle: &Puzzle) -> BTreeSet<Values> {
    up_to(puzzle, usize::MAX)
}

pub fn is_solvable(puzzle: &Puzzle) -> bool {
    !up_to(puzzle, 1).is_empty()
}

pub fn is_unique(puzzle: &Puzzle) -> bool {
    up_to(puzzle, 2).len() == 1
}

pub fn up_to(puzzle: &Puzzle, limit: usize) -> BTreeSet<Values> {
    let cells: Vec<_> = puzzle.shape().cells().collect();
    let options =
        cells.iter().map(|&cell| puzzle.allowed(cell).iter().map(|digit| digit.value()).collect());
    let mut found = BTreeSet::new();
    let rules = Rules { puzzle, named: puzzle.rules(), cages: super::cages(puzzle) };
    extend(&rules, &cells, options.collect(), &mut vec![0; cells.len()], limit, &mut found);
    found
}

struct Rules<'a> {
    puzzle: &'a Puzzle,
    named: Vec<Rule>,
    cages: Vec<(Vec<Cell>, usize)>,
}

fn extend(
    rules: &Rules,
    cells: &[Cell],
    options: Vec<Values>,
    grid: &mut Values,
    limit: usize,
    found: &mut BTreeSet<Values>,
) {
    let Some(next) = (0..cells.len()).filter(|&i| grid[i] == 0).min_by_key(|&i| options[i].len())
    else {
        found.insert(grid.clone());
        return;
    };
    for &value in &options[next] {
        grid[next] = value;
        if found.len() < limit && sums_hold(rules, grid) {
            let mut narrowed = options.clone();
            for i in (0..cells.len()).filter(|&i| grid[i] == 0) {
                narrowed[i]
                    .retain(|&other| !conflict(rules, (cells[next], value), (cells[i], other)));
            }
            extend(rules, cells, narrowed, grid, limit, found);
        }
    }
    grid[next] = 0;
}

fn sums_hold(Rules { puzzle, cages, .. }: &Rules, grid: &Values) -> bool {
    cages.iter().all(|(cells, sum)| {
        let mut digits =
            cells.iter().map(|cell| grid[cell.row() * puzzle.shape().size() + cell.column()]);
        digits.clone().sum::<usize>() == *sum || digits.any(|digit| digit == 0)
    })
}

fn conflict(
    Rules { puzzle, named, cages }: &Rules,
    (a, x): (Cell, usize),
    (b, y): (Cell, usize),
) -> bool {
    let shape = puzzle.shape();
    let apart = (a.row().abs_diff(b.row()), a.column().abs_diff(b.column()));
    let has = |rule| named.contains(&rule);
    if x != y {
        return has(Rule::NonConsecutive) && x.abs_diff(y) == 1 && matches!(apart, (0, 1) | (1, 0));
    }
    let region = |cell: Cell| match puzzle.regions() {
        Some(regions) => (regions.region_of(cell), 0),
        None => (cell.row() / shape.box_height(), cell.column() / shape.box_width()),
    };
    let spans = if shape.size() == 4 { [1..3, 0..0] } else { [1..4, 5..8] };
    let in_one_span = |i, j| spans.iter().any(|span| span.contains(&i) && span.contains(&j));
    let both = |test: &dyn Fn(Cell) -> bool| test(a) && test(b);
    apart.0 == 0
        || apart.1 == 0
        || region(a) == region(b)
        || cages.iter().any(|(cells, _)| both(&|cell| cells.contains(&cell)))
        || (has(Rule::Diagonal)
            && (both(&|c| c.row() == c.column())
                || both(&|c| c.row() + c.column() + 1 == shape.size())))
        || (has(Rule::Windoku)
            && in_one_span(a.row(), b.row())
            && in_one_span(a.column(), b.column()))
        || (has(Rule::AntiKnight) && matches!(apart, (1, 2) | (2, 1)))
        || (has(Rule::AntiKing) && apart == (1, 1))
}
