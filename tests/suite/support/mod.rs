pub mod constraints;
pub mod four;
pub mod meanings;
pub mod oracle;
pub mod pad;
pub mod puzzles;
pub mod random;
pub mod replay;
pub mod text;
pub mod tool;

use sudoku_sat::{Cell, Constraint, ConstraintKind, Puzzle, Rule};

pub const PUZZLE: &str =
    "......2....1.9..4..2.1.5..93.....6....68.41.5..427.8.....51.........7.3.79....5..";

pub const ENCODINGS: [&str; 4] = ["standard", "minimal", "reduced", "segments"];

/// The shipped puzzle for each variant.
pub const VARIANTS: [&str; 7] =
    ["diagonal", "windoku", "anti-knight", "anti-king", "non-consecutive", "jigsaw", "killer"];

/// The shipped puzzles that have a `[constraints]` section.
pub const CONSTRAINED: [&str; 4] = ["thermo", "arrow", "sandwich", "medley"];

/// The shipped puzzles that use the general kinds.
pub const GENERAL: [&str; 3] = ["yin-yang", "chaos", "own-rule"];

/// That of `PUZZLE`, by brute force.
pub fn solution() -> String {
    oracle::all(&shipped("spaces")).pop_first().unwrap().iter().map(usize::to_string).collect()
}

pub fn fixture(name: &str) -> String {
    format!("{}/tests/fixtures/{name}", env!("CARGO_MANIFEST_DIR"))
}

pub fn shipped_path(name: &str) -> String {
    format!("{}/puzzles/{name}.txt", env!("CARGO_MANIFEST_DIR"))
}

pub fn shipped(name: &str) -> Puzzle {
    std::fs::read_to_string(shipped_path(name)).unwrap().parse().unwrap()
}

pub fn cage(cells: &[Cell], sum: usize) -> Constraint {
    Constraint::new(ConstraintKind::Cage, &[sum], &[cells]).unwrap()
}

fn is_summed_cage(constraint: &Constraint) -> bool {
    constraint.kind() == "cage" && constraint.values().len() == 1
}

/// The cells and the sum of each cage that has one.
pub fn cages(puzzle: &Puzzle) -> Vec<(Vec<Cell>, usize)> {
    let cages = puzzle.constraints().iter().filter(|own| is_summed_cage(own));
    cages.map(|cage| (cage.all_cells().collect(), cage.values()[0])).collect()
}

/// The constraints that are neither such a cage nor a `Rule`.
pub fn other_constraints(puzzle: &Puzzle) -> Vec<Constraint> {
    let is_other = |own: &&Constraint| !is_summed_cage(own) && own.kind().parse::<Rule>().is_err();
    puzzle.constraints().iter().filter(is_other).cloned().collect()
}
