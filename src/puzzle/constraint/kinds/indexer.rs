//! Indexers: a digit says where, in a house, the number of its own place stands.

use std::collections::BTreeMap;

use super::*;

pub(crate) static COLUMN_INDEXER: Kind = Kind {
    name: "column-indexer",
    noun: "column indexer",
    sentence: "A digit in a red cell is the column, in its row, of its own column's number.",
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
    form: Form(Numbers::None, Cells::Set),
    fpuzzles: Fpuzzles::Key("boxindexer"),
    breach: |c, board, digits| breach(c, board, digits, region),
    means: |c, board, meaning| means(c, board, meaning, region),
    marks: |c, _| vec![Mark::Shade(c.cell_set(), "#cdeccd")],
};

/// The house in which a cell indexes.
type HouseOf = fn(Cell, &Surroundings) -> Vec<Cell>;

fn row(cell: Cell, board: &Surroundings) -> Vec<Cell> {
    board.shape.ray(Cell::at(cell.row(), 0), (0, 1))
}

fn column(cell: Cell, board: &Surroundings) -> Vec<Cell> {
    board.shape.ray(Cell::at(0, cell.column()), (1, 0))
}

fn region(cell: Cell, board: &Surroundings) -> Vec<Cell> {
    board.region_around(cell).to_vec()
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
        if board.domains.lowest == 0 {
            meaning.allow(cell, |value| value > 0);
        }
        let house = house_of(cell, board);
        let own_place = 1 + house.partition_point(|&other| other < cell);
        by_place.entry(own_place).or_default().push((cell, house));
    }
    for (own_place, cells) in by_place {
        for place in 1..=board.digit_count() {
            let pairs = cells.iter().map(|(cell, house)| [*cell, house[place - 1]]);
            meaning.relate(pairs, |index, digit| (index == place) == (digit == own_place));
        }
    }
}
