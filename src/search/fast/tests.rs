//! A search that is divided at once finds what a single session finds.

use std::{collections::HashSet, num::NonZeroUsize};

use crate::{AtMostOne, Count, Encoding, Grid, Meter, Puzzle, Shape, Solver, Verdict, sat::Work};

fn dividing_after(work: Work, threads: usize) -> Solver {
    let mut solver = Solver::new();
    solver.settings.divide_after = Some(work);
    solver.threads(NonZeroUsize::new(threads).unwrap())
}

fn assert_finds_the_same(divided: &Solver, puzzle: &Puzzle) {
    let all = |solver: &Solver| Vec::from_iter(solver.solutions(puzzle).map(Result::unwrap));
    let (expected, found) = (all(&Solver::new()), all(divided));
    assert_eq!(HashSet::<&Grid>::from_iter(&found), HashSet::from_iter(&expected), "{puzzle}");
    assert_eq!(found.len(), expected.len(), "{puzzle}");
    assert_eq!(divided.count(puzzle, u64::MAX), Ok(Count::Exactly(expected.len() as u64)));
    let verdict = divided.check(puzzle).unwrap();
    assert_eq!(std::mem::discriminant(&verdict), std::mem::discriminant(&Verdict::of(expected)));
}

#[test]
fn cubes_hold_every_solution_once_in_every_formula() {
    let constraints = [
        "anti-knight",
        "anti-king",
        "diagonal; thermo r1c2-r1c4",
        "cage 7 r1c1 r1c2 r2c1; arrow r4c1 / r4c2 r4c3",
        "hidden 6 7 @total; arrow @total / r1c1 r1c2; odd r2c2; odd r3c3",
        "even r1c1; even r1c2; even r1c3",
    ];
    let mut styles = AtMostOne::ALL.iter().cycle();
    for lines in constraints {
        let mut puzzle = Puzzle::empty(Shape::new(4).unwrap());
        lines.split(';').for_each(|line| puzzle.add_constraint(line.parse().unwrap()).unwrap());
        // A textbook formula has variables for the digits that these rule out.
        puzzle.restrict("r4c4".parse().unwrap(), puzzle.shape().digits().skip(1).collect());
        for (&encoding, &style) in Encoding::ALL.iter().zip(&mut styles) {
            let solver = dividing_after(1, 3).encoding(encoding);
            assert_finds_the_same(&solver, &puzzle);
            assert_finds_the_same(&solver.at_most_one(style), &puzzle);
        }
    }
    let many = "123456456123231.....................".parse().unwrap();
    assert_finds_the_same(&dividing_after(300, 3), &many);
}

#[test]
fn neither_the_answer_nor_its_cost_depends_on_the_threads() {
    let puzzle: Puzzle = include_str!("../../../puzzles/classic.txt").parse().unwrap();
    let [one, four] = [1, 4].map(|threads| {
        let meter = Meter::new();
        (dividing_after(300, threads).meter(&meter).check(&puzzle), meter.stats())
    });
    assert!(one == four && one.1.calls > 2, "{one:?} and {four:?}");
    assert_eq!(one.0, Solver::new().check(&puzzle));
}
