//! Indexers: a digit says where, in a house, the number of its own place stands.

use std::collections::BTreeMap;

use super::*;

pub(crate) static COLUMN_INDEXER: Kind = Kind {
    name: "column-indexer",
    noun: "column indexer",
    sentence: "A digit in a red cell is the column, in its row, of its own column's number.",
    cues: "column+index, indicat|index|give|show column row appear|contain|placed|location|position",
    form: Form(Numbers::None, Cells::Set),
    fpuzzles: Fpuzzles::Key("columnindexer"),
    breach: |c, board, digits| breach(c, board, digits, row),
    means: |c, board, meaning| means(c, board, meaning, row),
    marks: |c, _| vec![Mark::Shade(c.cell_set(), "#f6c9c9")],
};

pub(crate) static ROW_INDEXER: Kind = Kind {
    name: "row-indexer",
    noun: "row indexer",
    sentence: "A digit in a blue cell is the row, in its column, of its own row's number.",
    cues: "row+index",
    form: Form(Numbers::None, Cells::Set),
    fpuzzles: Fpuzzles::Key("rowindexer"),
    breach: |c, board, digits| breach(c, board, digits, column),
    means: |c, board, meaning| means(c, board, meaning, column),
    marks: |c, _| vec![Mark::Shade(c.cell_set(), "#c9dcf6")],
};

pub(crate) static BOX_INDEXER: Kind = Kind {
    name: "box-indexer",
    noun: "box indexer",
    sentence: "A digit in a green cell is the place, in its box, of its own place's number.",
    cues: "",
    form: Form(Numbers::None, Cells::Set),
    fpuzzles: Fpuzzles::Key("boxindexer"),
    breach: |c, board, digits| breach(c, board, digits, region),
    means: |c, board, meaning| means(c, board, meaning, region),
    marks: |c, _| vec![Mark::Shade(c.cell_set(), "#cdeccd")],
};

/// The house in which a cell indexes.
type HouseOf = fn(Cell, &Surroundings) -> Vec<Cell>;

fn row(cell: Cell, board: &Surroundings) -> Vec<Cell> {
    line(cell, board.shape, (0, 1))
}

fn column(cell: Cell, board: &Surroundings) -> Vec<Cell> {
    line(cell, board.shape, (1, 0))
}

fn line(cell: Cell, shape: Shape, step: Offset) -> Vec<Cell> {
    let grid = shape.grids().find(|grid| grid.contains(cell));
    shape.across(grid.unwrap_or(shape.bounds()), cell, step)
}

fn region(cell: Cell, board: &Surroundings) -> Vec<Cell> {
    board.region_around(cell)
}

fn breach(c: &Constraint, board: &Surroundings, digits: &Digits, of: HouseOf) -> Option<Violation> {
    c.named_cells().find_map(|cell| {
        let house = of(cell, board);
        // A 0 points nowhere.
        let at_place = |value: usize| house.get(value.wrapping_sub(1)).copied();
        let Some(indexed) = at_place(digits.at(cell)?) else { return c.broken_unless(false) };
        c.broken_unless(at_place(digits.at(indexed)?) == Some(cell))
    })
}

fn means(c: &Constraint, board: &Surroundings, meaning: &mut Meaning, house_of: HouseOf) {
    // Cells at the same place in their houses share their relations, which are costly to build.
    let mut by_place: BTreeMap<usize, Vec<(Cell, Vec<Cell>)>> = BTreeMap::new();
    for cell in c.named_cells() {
        let house = house_of(cell, board);
        if board.domains.lowest == 0 || house.len() < board.digit_count() {
            meaning.allow(cell, |value| (1..=house.len()).contains(&value));
        }
        let own_place = 1 + house.partition_point(|&other| other < cell);
        by_place.entry(own_place).or_default().push((cell, house));
    }
    // Where digits differ, it follows that no other place has the number.
    let are_different = board.shape.has_lines();
    for (own_place, cells) in by_place {
        for place in 1..=board.digit_count() {
            let pairs =
                cells.iter().filter_map(|(cell, house)| Some([*cell, *house.get(place - 1)?]));
            meaning.relate(pairs, |index, digit| match index == place {
                true => digit == own_place,
                false => digit != own_place || !are_different,
            });
        }
    }
}
