//! Disjoint groups: the cells at the same place of their regions differ.

use crate::puzzle::{
    Cell,
    constraint::{Board, Cells, Form, Fpuzzles, Kind, Numbers},
};

pub(crate) static DISJOINT_GROUPS: Kind = Kind {
    name: "disjoint-groups",
    noun: "disjoint-groups rule",
    sentence: "Cells at the same place in their boxes hold different digits.",
    form: Form(Numbers::None, Cells::None),
    fpuzzles: Fpuzzles::Key("disjointgroups"),
    breach: |_, board, digits| {
        groups(board)
            .into_iter()
            .find_map(|cells| digits.repeat(cells, "the same digit at the same place in two boxes"))
    },
    means: |_, board, meaning| {
        for cells in groups(board) {
            meaning.distinct(cells);
        }
    },
    marks: |_, _| Vec::new(),
};

fn groups(board: &Board) -> Vec<Vec<Cell>> {
    let regions: Vec<_> = (0..board.size()).map(|region| board.cells_of_region(region)).collect();
    (0..board.size()).map(|place| regions.iter().map(|region| region[place]).collect()).collect()
}
