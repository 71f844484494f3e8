//! A board that no file can state yet, whose houses need not hold every digit.

use std::{collections::BTreeSet, sync::Arc};

use crate::{Cell, Count, Encoding, Puzzle, Shape, Solver, puzzle::HouseKind};

#[test]
fn a_short_house_forbids_repeats_and_demands_no_digit() {
    let (plain, short) = (Puzzle::empty(Shape::new(4).unwrap()), [(0, 0), (1, 2), (2, 1)]);
    let cells = short.map(|(row, column)| Cell::at(row, column));
    let grids = Solver::new().solutions(&plain).map(Result::unwrap);
    let expected =
        grids.filter(|grid| BTreeSet::from(cells.map(|cell| grid[cell])).len() == 3).count();
    assert!((1..288).contains(&expected));

    let mut puzzle = plain.clone();
    Arc::make_mut(&mut puzzle.board).add_house(HouseKind::Extra, cells.into());
    for &encoding in Encoding::ALL {
        let count = Solver::new().encoding(encoding).count(&puzzle, 1000);
        assert_eq!(count, Ok(Count::Exactly(expected as u64)), "{encoding}");
    }
}
