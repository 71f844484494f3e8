//! Text to read, whole and damaged.

use std::io::Read;

use rand::{RngExt, seq::IndexedRandom};
use sudoku_sat::{Drawing, Entry, Puzzle, ReadOptions, Reader, Solver, text::ReadError};

use crate::support::random::Random;

pub fn read_with(source: impl Read, options: ReadOptions) -> Vec<Result<String, ReadError>> {
    let entries = Reader::with_options(source, options);
    entries
        .map(|entry| entry.map(|entry| Drawing::of(&entry.puzzle).symbols(&entry.symbols).line()))
        .collect()
}

pub fn read(text: impl AsRef<[u8]>) -> Vec<Result<String, ReadError>> {
    read_with(text.as_ref(), ReadOptions::default())
}

#[track_caller]
pub fn assert_reads(text: &str, expected: &[&str]) {
    assert_eq!(
        read(text),
        expected.iter().map(|line| Ok(line.to_string())).collect::<Vec<_>>(),
        "from\n{text}"
    );
}

/// The nine rows of a puzzle, each put through `format` with its index.
pub fn rows(puzzle: &str, format: impl Fn(usize, &str) -> String) -> String {
    (0..9).map(|row| format(row, &puzzle[row * 9..row * 9 + 9]) + "\n").collect()
}

pub fn joined(row: &str, separator: &str, blank: &str) -> String {
    row.chars().map(|c| c.to_string().replace('.', blank)).collect::<Vec<_>>().join(separator)
}

pub fn entry(text: &str) -> Entry {
    match &Reader::new(text.as_bytes()).collect::<Vec<_>>()[..] {
        [Ok(entry)] => entry.clone(),
        other => panic!("{other:?} from\n{text}"),
    }
}

/// Text with a few pieces dropped, doubled or swapped for others.
pub fn mutated(text: &str, separators: &[char], stock: &[&str], source: &mut Random) -> String {
    let mut pieces: Vec<&str> = text.split_inclusive(separators).collect();
    for _ in 0..source.random_range(1..3) {
        let (place, other) =
            (source.random_range(0..pieces.len()), *pieces.choose(source).unwrap());
        match source.random_range(0..4) {
            0 if pieces.len() > 1 => drop(pieces.remove(place)),
            1 => pieces.insert(place, other),
            2 => pieces[place] = pieces[place].get(1..).unwrap_or_default(),
            _ => pieces[place] = stock.choose(source).unwrap(),
        }
    }
    pieces.concat()
}

/// Whatever is read has to be solved, judged and written without a panic or a false model.
pub fn assert_is_survived(text: &str) -> usize {
    let puzzles = Reader::new(text.as_bytes()).flatten().map(|entry| entry.puzzle);
    let survive = |puzzle: &Puzzle| {
        assert!(Solver::new().check(puzzle).is_ok(), "{text}");
        assert_eq!(sudoku_sat::Drawing::of(puzzle).svg().parse().as_ref(), Ok(puzzle), "{text}");
    };
    puzzles.filter(|puzzle| puzzle.shape().size() == 4).inspect(survive).count()
}
