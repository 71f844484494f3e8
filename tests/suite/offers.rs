//! Each change that `explain` offers is made in the puzzle's text, and does what was promised.

use proptest::prelude::*;
use rand::{
    RngExt,
    seq::{IndexedRandom, IteratorRandom},
};
use sudoku_sat::{Constraint, Explanation, Fix, Puzzle, Solver, questions::Clue};

use crate::support::{
    oracle,
    random::{self, Random},
};

/// A 4x4 with marks that spare their cells from other rules, cages that may overlap, and perhaps a slip.
fn marked_puzzle(source: &mut Random) -> Puzzle {
    let (mut puzzle, values) = random::planted(4, source.random_range(0.0..0.4), source);
    let cells = Vec::from_iter(puzzle.shape().cells());
    let mut lines = vec![
        ["negative-difference", "negative-xv", "negative-ratio", "odd r1c1"]
            .choose(source)
            .unwrap()
            .to_string(),
    ];
    let pairs = (0..16)
        .flat_map(|a| [(a, a + 1), (a, a + 4)])
        .filter(|&(a, b)| b < 16 && (b - a == 4 || b % 4 > 0));
    for (a, b) in pairs {
        let (low, high) = (values[a].min(values[b]), values[a].max(values[b]));
        let kind = match &*lines[0] {
            "negative-difference" if high - low == 1 => "difference".to_owned(),
            "negative-xv" if low + high == 5 => "v".to_owned(),
            "negative-ratio" if high == 2 * low => "ratio".to_owned(),
            _ if source.random_bool(0.15) => {
                format!("cage {}", low + high + usize::from(source.random_bool(0.15)))
            }
            _ if low == 3 && source.random() => {
                lines.extend([a, b].map(|cell| format!("maximum {}", cells[cell])));
                continue;
            }
            _ => continue,
        };
        lines.push(format!("{kind} {} {}", cells[a], cells[b]));
    }
    for line in lines {
        puzzle.add_constraint(line.parse().unwrap()).unwrap();
    }
    if source.random_bool(0.4) {
        puzzle.give(
            cells.into_iter().choose(source).unwrap(),
            random::digit(source.random_range(1..=4)),
        );
    }
    puzzle
}

fn line_of(puzzle: &Puzzle, clue: Clue) -> Option<String> {
    match clue {
        Clue::Constraint(name) => puzzle.constraint(name).map(Constraint::to_string),
        _ => None,
    }
}

/// The solutions, by brute force, once some clues are deleted and some lines added.
fn count_after(puzzle: &Puzzle, deleted: &[Clue], added: &[String]) -> usize {
    let mut lines = Vec::from_iter(puzzle.constraints().iter().map(Constraint::to_string));
    for line in deleted.iter().filter_map(|&clue| line_of(puzzle, clue)) {
        lines.remove(lines.iter().position(|own| *own == line).unwrap());
    }
    let mut changed = Puzzle::empty(puzzle.shape());
    for cell in puzzle.clues().filter(|&cell| !deleted.contains(&Clue::Cell(cell))) {
        changed.restrict(cell, puzzle.allowed(cell));
    }
    let grids = oracle::all(&changed);
    for line in lines.iter().chain(added) {
        changed.add_constraint(line.parse().unwrap()).unwrap();
    }
    let grid = |values: &oracle::Values| {
        sudoku_sat::Grid::from_digits(puzzle.shape(), values.iter().copied().map(random::digit))
    };
    grids.iter().filter(|values| changed.verify(&grid(values).unwrap()).is_ok()).count()
}

fn with_sum(puzzle: &Puzzle, clue: Clue, sum: usize) -> Option<String> {
    Some(format!("cage {sum} {}", line_of(puzzle, clue)?.strip_prefix("cage ")?.split_once(' ')?.1))
}

fn assert_fixes_hold(puzzle: &Puzzle, fixes: &[Fix]) {
    for &fix in fixes {
        let line = match fix {
            Fix::Digit(cell, digit) => format!("one-of {digit} {cell}"),
            Fix::Sum(_, sum) => with_sum(puzzle, fix.clue(), sum).unwrap(),
            _ => panic!("{fix} is not tried"),
        };
        assert_eq!(count_after(puzzle, &[fix.clue()], &[line]), 1, "{fix} in\n{puzzle}");
    }
}

proptest! {
    #![proptest_config(random::cases(120))]

    #[test]
    fn every_offer_is_true(mut source in random::source()) {
        let puzzle = &marked_puzzle(&mut source);
        match Solver::new().explain(puzzle).unwrap() {
            Explanation::Unique(found) => {
                for clue in found.redundant.into_iter().map(Clue::Cell).chain(found.redundant_constraints) {
                    prop_assert_eq!(count_after(puzzle, &[clue], &[]), 1, "{} in\n{}", clue, puzzle);
                }
            }
            Explanation::Multiple(found) => {
                let added = Vec::from_iter(found.add.iter().map(|(cell, digit)| format!("one-of {digit} {cell}")));
                prop_assert_eq!(count_after(puzzle, &[], &added), 1);
                assert_fixes_hold(puzzle, &found.fixes);
            }
            Explanation::Unsolvable(found) => {
                assert_fixes_hold(puzzle, &found.fixes);
                prop_assert!(!found.suspects.is_empty() || count_after(puzzle, &found.remove, &[]) > 0, "{}", puzzle);
                for &clue in &found.remove {
                    let others = Vec::from_iter(found.remove.iter().copied().filter(|&own| own != clue));
                    prop_assert_eq!(count_after(puzzle, &others, &[]), 0, "{} in\n{}", clue, puzzle);
                }
                for &suspect in &found.suspects {
                    prop_assert!(count_after(puzzle, &[suspect], &[]) > 0, "{} in\n{}", suspect, puzzle);
                    for (sum, line) in (3..=7).filter_map(|sum| Some((sum, with_sum(puzzle, suspect, sum)?))) {
                        let is_offered = found.fixes.iter().any(|fix| fix.to_string() == format!("{suspect}={sum}"));
                        prop_assert_eq!(is_offered, count_after(puzzle, &[suspect], &[line]) == 1, "{}", puzzle);
                    }
                }
            }
        }
    }
}

#[test]
fn a_negative_rule_goes_back_once_its_marks_have() {
    let text = "[puzzle]\n...4...3.1......\n[constraints]\ncage 10 r1c2; maximum r2c4; negative-xv; \
                sum 3 r2c4; v r1c1 r1c2; v r1c3 r1c4; v r2c1 r2c2; v r2c2 r3c2; v r2c3 r2c4; \
                v r2c4 r3c4; v r3c2 r3c3; v r4c2 r4c3";
    let Explanation::Unsolvable(found) = Solver::new().explain(&text.parse().unwrap()).unwrap()
    else {
        panic!("it has a solution");
    };
    let removed = Vec::from_iter(found.remove.iter().map(Clue::to_string));
    assert_eq!(removed, ["cage:r1c2", "maximum:r2c4"]);
}
