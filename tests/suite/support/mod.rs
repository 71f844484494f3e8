pub mod meanings;
pub mod oracle;
pub mod random;
pub mod replay;
pub mod tool;

use sudoku_sat::Puzzle;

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
