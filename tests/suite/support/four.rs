//! Whole solution sets at 4x4.

use std::collections::BTreeSet;

use sudoku_sat::{Puzzle, Shape};

use super::constraints::assert_holds_everywhere;
use crate::support::{oracle, oracle::Values};

pub fn four(constraints: &str) -> Puzzle {
    let text = format!("[box]\n2x2\n[constraints]\n{constraints}\n");
    text.parse().unwrap_or_else(|error| panic!("{error} in\n{constraints}"))
}

pub fn grids_where(holds: impl Fn(&Values) -> bool) -> BTreeSet<Values> {
    oracle::all(&Puzzle::empty(Shape::new(4).unwrap())).into_iter().filter(holds).collect()
}

/// The rule has to allow some grids and not others, or the comparison would show little.
#[track_caller]
pub fn assert_means(constraints: &str, holds: impl Fn(&Values) -> bool) {
    let expected = grids_where(holds);
    assert!((1..288).contains(&expected.len()), "{} grids for {constraints}", expected.len());
    assert_holds_everywhere((four(constraints), expected));
}

/// Whether some cells of a 4x4 are on, and a flood from the first of them reaches them all.
pub fn is_one_area(is_on: impl Fn(usize) -> bool) -> bool {
    let on: Vec<usize> = (0..16).filter(|&i| is_on(i)).collect();
    let mut reached = Vec::from_iter(on.first().copied());
    let touch = |a: usize, b: usize| (a / 4).abs_diff(b / 4) + (a % 4).abs_diff(b % 4) == 1;
    while let Some(&next) =
        on.iter().find(|&&a| !reached.contains(&a) && reached.iter().any(|&b| touch(a, b)))
    {
        reached.push(next);
    }
    !on.is_empty() && reached.len() == on.len()
}
